package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"strconv"
)

func diffSuite(b *bench) error {
	odiff := b.findPeer("odiff", nativeOdiff(), "--version")
	for _, c := range []struct {
		size   image.Point
		target float64
	}{{image.Pt(1920, 1080), 0.9}, {image.Pt(4000, 4000), 0.6}} {
		for _, pair := range imagePairs() {
			work := fmt.Sprintf("%s, %d×%d", pair.name, c.size.X, c.size.Y)
			if pair.ownHeight {
				work = fmt.Sprintf("%s, %d px wide", pair.name, c.size.X)
			}
			same := work + ", identical"
			if !b.wants(work) && !b.wants(same) {
				continue
			}
			before, after := "old."+pair.extension, "new."+pair.extension
			files, err := pair.make(b, c.size)
			if err != nil {
				return err
			}
			for name, data := range map[string][]byte{before: files[0], after: files[1], "copy-of-" + before: files[0]} {
				if err := b.write(name, data); err != nil {
					return err
				}
			}
			changed := race{
				work: work, peer: odiff, target: c.target,
				ours:   b.process(command{args: []string{b.cleave, "diff", before, after, "--json"}, exit: 1}),
				theirs: b.process(command{args: []string{odiff.path, before, after, "--threshold", "0", "--parsable-stdout"}, exit: 22}),
			}
			if pair.extension == "png" { // JPEG decoders round differently, so only their exit statuses must agree
				changed.agree = samePixelCount
			}
			races := []race{changed}
			if pair.alsoIdentical {
				races = append(races, race{
					work: same, peer: odiff, target: 0.2, agree: samePixelCount,
					ours:   b.process(command{args: []string{b.cleave, "diff", before, "copy-of-" + before, "--json"}}),
					theirs: b.process(command{args: []string{odiff.path, before, "copy-of-" + before, "--threshold", "0", "--parsable-stdout"}}),
				})
			}
			if err := b.measure(races...); err != nil {
				return err
			}
		}
	}
	b.note("`cleave diff` beside odiff's native binary (npm's `odiff-bin`) at threshold 0; on PNG both must count the same pixels.")
	b.note("Screens and photographs are generated, and saved by Go's encoders, with adaptive filters for PNG.")
	return nil
}

// nativeOdiff looks behind the launcher that npm puts on the PATH, which would add Node's start-up to odiff's time.
func nativeOdiff() string {
	launcher, _ := exec.LookPath("odiff")
	launcher, _ = filepath.EvalSymlinks(launcher)
	if pkg := filepath.Dir(filepath.Dir(launcher)); filepath.Base(pkg) == "odiff-bin" {
		for _, modules := range []string{filepath.Dir(pkg), filepath.Join(pkg, "node_modules")} {
			if found, _ := filepath.Glob(filepath.Join(modules, "@odiff", "*", "odiff*")); len(found) > 0 {
				return found[0]
			}
		}
		return ""
	}
	return "odiff"
}

func samePixelCount(ours, theirs []byte) error {
	var result struct{ Changes []struct{ Pixels int } }
	if err := json.Unmarshal(ours, &result); err != nil {
		return err
	}
	count := 0
	for _, change := range result.Changes {
		count += change.Pixels
	}
	theirs, _, _ = bytes.Cut(theirs, []byte(";")) // a percentage follows
	return sameOutput([]byte(strconv.Itoa(count)), theirs)
}

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func diffSuite(b *bench) error {
	odiff := b.findPeer("odiff", nativeOdiff(), "--version")
	for _, pair := range imagePairs() {
		if !b.wants(pair.name) {
			continue
		}
		files, err := pair.make(b, image.Pt(4000, 4000))
		if err != nil {
			return err
		}
		err = errors.Join(b.write("old.png", files[0]), b.write("new.png", files[1]))
		err = errors.Join(err, b.measure(race{
			work: pair.name, peer: odiff, target: 0.7, agree: samePixelCount,
			ours:   b.process(command{args: []string{b.cleave, "diff", "old.png", "new.png", "--json"}, exit: 1}),
			theirs: b.process(command{args: []string{odiff.path, "old.png", "new.png", "--threshold", "0", "--parsable-stdout"}, exit: 22}),
		}))
		if err != nil {
			return err
		}
	}
	if err := b.measureScreenshots(odiff); err != nil {
		return err
	}
	b.note("`cleave diff` beside odiff's native binary (npm's `odiff-bin`) at threshold 0; both must count the same pixels.")
	b.note("Screens and photographs are generated, and saved by Go's encoder, with adaptive filters. " +
		"In the folder, odiff runs on each pair, two at a time.")
	return nil
}

func (b *bench) measureScreenshots(odiff peer) error {
	const work, count = "A folder of 40 changed screens, 1920×1080", 40
	if !b.wants(work) {
		return nil
	}
	files, err := screenPair(b, image.Pt(1920, 1080))
	var names []byte
	for i := 0; i < count && err == nil; i++ {
		name := fmt.Sprintf("%d.png", i)
		names = fmt.Appendln(names, name)
		err = errors.Join(b.write("old/"+name, files[0]), b.write("new/"+name, files[1]))
	}
	if err := errors.Join(err, b.write("names.txt", names)); err != nil {
		return err
	}
	each := []string{"xargs", "-P", "2", "-I", "NAME", odiff.path, "old/NAME", "new/NAME", "--threshold", "0", "--parsable-stdout"}
	return b.measure(race{
		work: work, peer: odiff, target: 0.6, agree: samePixelCount,
		ours:   b.process(command{args: []string{b.cleave, "diff", "old", "new", "--json"}, exit: 1}),
		theirs: b.process(command{args: each, stdin: "names.txt", exit: 123}), // xargs's status for a command that failed
	})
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
	theirCount := 0
	for line := range strings.FieldsSeq(string(theirs)) {
		pixels, _, _ := strings.Cut(line, ";") // a percentage follows
		n, err := strconv.Atoi(pixels)
		if err != nil {
			return err
		}
		theirCount += n
	}
	return sameOutput([]byte(strconv.Itoa(count)), []byte(strconv.Itoa(theirCount)))
}

package page

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

// A Memory spares a changed page the figures that have not changed.
type Memory struct {
	PNG  func(svg []byte) []byte // returns the one that an earlier build drew beside the same SVG, or nil
	Runs Runs
}

// Runs are drawn figures by their keys, which last no longer than the process.
type Runs map[string]*figureRun

// Runs returns those that can be used again.
func (p *Page) Runs() Runs {
	runs := Runs{}
	for _, run := range p.figures {
		if run.reusable {
			runs[run.key] = run
		}
	}
	return runs
}

func (p *Page) recall(run *figureRun) bool {
	earlier := p.Earlier.Runs[run.key]
	if earlier == nil || !earlier.followed.stamps().Hold() {
		return false
	}
	drawn := *earlier.picture // rendering sets its caption
	run.instance, run.picture, run.followed, run.reusable = earlier.instance, &drawn, earlier.followed, true
	return true
}

// followed is what a figure's program has read by itself.
type followed struct {
	began time.Time
	sync.Mutex
	read input.Stamps
}

func (f *followed) add(path string) {
	f.Lock()
	defer f.Unlock()
	if _, known := f.read[path]; known {
		return
	} else if f.read == nil {
		f.read = input.Stamps{}
	}
	f.read[path] = input.StampOf(path)
	if info, err := os.Stat(path); err == nil && !info.IsDir() && info.ModTime().After(f.began) {
		f.read[path] = [sha256.Size]byte{} // the program may have read it before it changed
	}
}

func (f *followed) stamps() input.Stamps {
	f.Lock()
	defer f.Unlock()
	return maps.Clone(f.read)
}

func (p *Page) filesFor(run *figureRun) input.Files {
	files := p.Files
	files.Follow = run.followed.add
	return files
}

// Followed returns what the page's programs have read by themselves. Call it after Run.
func (p *Page) Followed() input.Stamps {
	all := input.Stamps{}
	for _, run := range slices.Concat(p.figures, p.deckFigures) {
		for path, stamp := range run.followed.stamps() {
			if other, known := all[path]; known && other != stamp {
				clear(stamp[:])
			}
			all[path] = stamp
		}
	}
	return all
}

// keyOf covers all that the drawing of a figure that is no exercise depends on. It is "" if that cannot be told.
func (p *Page) keyOf(run *figureRun, entries []input.Entry) string {
	hash := sha256.New()
	fmt.Fprintln(hash, run.Kind, p.Language, run.name)
	for _, entry := range entries {
		if entry.Value == nil || entry.Key == "file" && p.copyData(hash, entry.Value.Text) != nil {
			return ""
		}
		if entry.Key != figure.Caption.Name || entry.Value.Shape != input.Scalar {
			describe(hash, entry)
		}
	}
	return string(hash.Sum(nil))
}

func (p *Page) copyData(to io.Writer, name string) error {
	const largestKeyed = 1 << 30
	file, err := p.Files.Open(name, largestKeyed)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, file)
	return err
}

// describe writes an entry without its positions.
func describe(to io.Writer, entry input.Entry) {
	node := entry.Value
	fmt.Fprintf(to, "%q %t %d %q %t %t %d %d\n",
		entry.Key, entry.Inherited, node.Shape, node.Text, node.Quoted, node.HugsComma, len(node.Items), len(node.Entries))
	for _, item := range node.Items {
		describe(to, input.Entry{Value: item})
	}
	for _, inner := range node.Entries {
		describe(to, inner)
	}
}

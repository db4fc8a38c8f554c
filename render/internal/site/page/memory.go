package page

import (
	"crypto/sha256"
	"fmt"
	"io"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

// A Memory spares a changed page the figures that have not changed. They are known by their keys.
type Memory struct {
	PNG  func(key string) []byte // nil if there is no earlier build
	Runs Runs
}

func (m Memory) png(key string) []byte {
	if m.PNG == nil {
		return nil
	}
	return m.PNG(key)
}

// Runs are drawn figures, which last no longer than the process.
type Runs map[string]*figureRun

// Remember returns the key of each figure's PNG by its path, and the runs that can be used again.
func (p *Page) Remember() (keys map[string]string, runs Runs) {
	for _, run := range p.figures {
		if run.key == "" {
			continue
		}
		if keys == nil {
			keys, runs = map[string]string{}, Runs{}
		}
		if keys[p.figurePath(run)+".png"] = run.key; run.reusable {
			runs[run.key] = run
		}
	}
	return keys, runs
}

func (p *Page) recall(run *figureRun) bool {
	earlier := p.Earlier.Runs[run.key]
	if earlier != nil {
		drawn := *earlier.picture // rendering sets its caption
		run.instance, run.picture, run.reusable = earlier.instance, &drawn, true
	}
	return earlier != nil
}

// keyOf covers all that a figure's drawing depends on. It is "" if that cannot be told.
func (p *Page) keyOf(run *figureRun, entries []input.Entry) string {
	hash := sha256.New()
	fmt.Fprintln(hash, run.Kind, p.Language, p.Solutions, p.Meta.Seed, run.name)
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

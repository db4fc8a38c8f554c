package course

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/python"
	"github.com/cleave/cleave/render/internal/site/cache"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
)

// A Cache holds what each page came to. An entry stands for its page if the text and the settings
// are the same, and so are the files that it read and the answers that it had from the site.
type Cache = cache.Cache[entry]

type digest = [sha256.Size]byte

type entry struct {
	Key     digest
	Reads   map[string]digest // by name; zero for a file that did not open
	Answers map[question]digest

	Followed input.Stamps // what its programs read

	Summary  summary
	Files    []storedFile // but for the built-in assets
	BuiltIn  []string     // their paths
	Words    []byte       // its entry in the search index
	Warnings diag.List

	runs     page.Runs
	deferred map[string]page.Deferred
}

// A storedFile is a generated file whose content waits in the cache.
type storedFile struct {
	Path    string
	Content cache.Digest
	data    []byte // only a preview keeps it in memory
}

// NewCache returns an empty cache that stays in memory.
func NewCache() *Cache { return cache.InMemory[entry]() }

// OpenCache returns the user's cache for a source. Builds that users alternate between have one each.
func OpenCache(opts Options) *Cache {
	source, err := filepath.Abs(opts.Source)
	if err != nil {
		return NewCache()
	}
	subject := fmt.Sprintln(source, opts.Source == "", opts.Solutions, opts.SingleFile, opts.PDF, opts.Slides, opts.DeckNotes)
	return cache.Open[entry](subject)
}

func digestOf(parts ...any) digest {
	hash := sha256.New()
	for _, part := range parts {
		text, isText := part.(string)
		if !isText {
			text = fmt.Sprint(part)
		}
		fmt.Fprintln(hash, len(text))
		_, _ = io.WriteString(hash, text) // hashes never fail
	}
	return digest(hash.Sum(nil))
}

// keyOfSettings covers what all pages depend on, beyond their answers from the site.
func (c *Course) keyOfSettings(ctx context.Context) string {
	settings, custom := c.opts.Settings, ""
	if settings.Customisation != nil {
		custom = settings.Customisation.Digest
	}
	settings.Kinds, settings.Customisation = nil, nil
	return fmt.Sprintln(settings, custom, c.opts.Drafts, c.opts.DeckNotes, c.source.IsFolder, c.source.LangPos,
		python.Identify(ctx, settings.Execution), c.source.Code, c.source.Weights)
}

// recall starts to watch what a page depends on, and reports whether its summary is in the cache.
func (c *Course) recall(n *node, content string) bool {
	if c.cache == nil {
		return false
	}
	n.dependencies = &dependencies{files: n.Files.FS, key: digestOf(c.settingsKey, n.Name, n.Lang, n.Course, content)}
	n.Files.FS = n.dependencies
	if n.result = c.cache.Get(n.Output); n.result == nil || n.result.Key != n.dependencies.key || !n.result.Followed.Hold() {
		return false
	}
	for name, was := range n.result.Reads {
		if digestOfFile(n.dependencies.files, name) != was {
			return false
		}
	}
	n.summary, n.cached = n.result.Summary, true
	return true
}

// sameAnswers asks some kinds of the cached page's questions again. That also has its files copied.
func (c *Course) sameAnswers(n *node, kinds ...questionKind) bool {
	for q, was := range n.result.Answers {
		if slices.Contains(kinds, q.Kind) && c.answer(n, q) != was {
			return false
		}
	}
	return true
}

func (c *Course) answer(n *node, q question) digest {
	switch q.Kind {
	case askedTarget:
		return targetAnswer(c.labels.Find(q.Text, n.Output, n.Language))
	case askedNavigation:
		return navigationAnswer(c.navigation(n))
	default:
		return linkAnswer(c.link(n, q))
	}
}

func targetAnswer(target *markdown.Target, address string, err error) digest {
	if err != nil {
		return digest{}
	}
	placeless := *target
	placeless.Pos = diag.Pos{}
	return digestOf(placeless, address)
}

func linkAnswer(address string, err error) digest { return digestOf(address, err) }

func navigationAnswer(n page.Navigation) digest {
	data, _ := json.Marshal(n) // strings always marshal
	return sha256.Sum256(data)
}

func (c *Course) store(file output.File) storedFile {
	if c.opts.Preview {
		return storedFile{Path: file.Path, data: file.Data}
	}
	return storedFile{Path: file.Path, Content: c.cache.PutContent(file.Data)}
}

// load reports false if the cache has lost the content of any of the files.
func (c *Course) load(stored ...storedFile) (files []output.File, whole bool) {
	for _, file := range stored {
		data, kept := file.data, c.opts.Preview
		if !kept {
			if data, kept = c.cache.Content(file.Content); !kept {
				return nil, false
			}
		}
		files = append(files, output.File{Path: file.Path, Data: data, Generated: true})
	}
	return files, true
}

// earlierFigures returns the figures of an outdated entry, which may be nil.
func (c *Course) earlierFigures(e *entry) page.Memory {
	if e == nil {
		return page.Memory{}
	}
	return page.Memory{Runs: e.runs, PNG: func(svg []byte) []byte {
		content := sha256.Sum256(svg)
		i := slices.IndexFunc(e.Files, func(file storedFile) bool { return file.Content == content })
		if i < 0 {
			return nil
		}
		png, _ := c.cache.Content(e.Files[i+1].Content) // a figure's PNG follows its SVG
		return png
	}}
}

// Recall returns the file that Remember was given for a name, if that was made from the same things.
func (c *Course) Recall(name string, from ...any) (output.File, bool) {
	if e := c.cache.Get(name); e != nil && e.Key == digestOf(from...) {
		if files, whole := c.load(e.Files...); whole {
			return files[0], true
		}
	}
	return output.File{}, false
}

// Remember keeps a costly file for the next build, under a name that no page has.
func (c *Course) Remember(file output.File, name string, from ...any) {
	c.cache.Put(name, &entry{Key: digestOf(from...), Files: []storedFile{c.store(file)}})
}

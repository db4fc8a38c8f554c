package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

// fromVersion1 migrates a manifest that did not say which builds hold secrets. The files have to tell.
func fromVersion1(folder string, data []byte) (manifest, error) {
	var old struct {
		Sources  map[string]map[string][]string
		Optional []string
	}
	if err := json.Unmarshal(data, &old); err != nil || old.Sources == nil {
		return manifest{}, errors.New("not a manifest")
	}
	m := manifest{Version: manifestVersion, Sources: map[string]*claim{}}
	for name, files := range old.Sources {
		optional := slices.DeleteFunc(slices.Clone(old.Optional), func(path string) bool { return files[path] == nil })
		m.Sources[name] = &claim{NamedByVersion1: true, Files: files, Optional: optional}
	}
	if m.isSound() {
		for name, c := range m.Sources {
			c.inspect(folder, name, locate(folder, name))
		}
	}
	return m, nil
}

// inspect sets a claim's secrets from its pages and from its source, which may be "".
func (c *claim) inspect(folder, name, source string) {
	if productOf(name) == Report { // its pictures do not say what sort of build they came from
		c.Secrets = Secrets{Solutions: true, Drafts: true}
		return
	}
	c.Secrets, c.MayHaveDrafts = Secrets{}, false
	var (
		showsSolution = regexp.MustCompile(`(?m)class="(statement solution|worked)"|^[> ]*\*\*(Answer\.|Solution|答案|答：|解答)`)
		isDraft       = regexp.MustCompile(`(?im)^draft:\s*["']?true`)
		publishesKeys = regexp.MustCompile(`(?im)^solutions:\s*["']?true`)
	)
	for file := range c.Files {
		// A search index that has lost its head is left from a site that another has replaced.
		if strings.HasPrefix(file, "assets/search-") && c.Files["assets/search.js"] == nil {
			c.Solutions = true
		}
		if !isPage(file) || slices.Contains(c.Optional, file) || strings.HasSuffix(name, explainerName) {
			continue
		}
		page, _ := os.ReadFile(filepath.Join(folder, filepath.FromSlash(file))) // one that is gone shows nothing
		markdown := markdownOf(source, file)
		if markdown == nil && productOf(name).isPublished() && wasBuilt(file, page) {
			c.MayHaveDrafts = true
		}
		c.Secrets = c.And(Secrets{
			Solutions: showsSolution.Match(page) && !publishesKeys.Match(markdown), Drafts: isDraft.Match(frontMatter(markdown)),
		})
	}
}

// wasBuilt tells a page from a linked HTML file that was only copied.
func wasBuilt(file string, page []byte) bool {
	return len(page) > 0 && (path.Ext(file) != ".html" || bytes.Contains(page, []byte("cleave")))
}

// inspectNeighbours looks near this build's source for those that version 1 knew only by their last two names.
func (w *Writer) inspectNeighbours() {
	for name, c := range w.manifest.Sources {
		_, lastTwo, isFar := strings.Cut(name, "…/")
		if !c.MayHaveDrafts || !isFar || w.target.Source == "" {
			continue
		}
		for above := RealPath(w.target.Source); above != filepath.Dir(above); {
			above = filepath.Dir(above)
			source := filepath.Join(above, filepath.FromSlash(lastTwo))
			if _, err := os.Stat(source); err == nil {
				c.inspect(w.target.Folder, name, source)
				break
			}
		}
	}
}

// refuseUnknownDrafts stops a build without drafts from publishing what may be one. With --force the user vouches for it.
func (w *Writer) refuseUnknownDrafts(folder string, sources map[string]*claim, allowed Secrets) error {
	if allowed.Drafts || !w.target.Product.isPublished() {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		if c := sources[name]; w.target.Force {
			c.MayHaveDrafts = false
		} else if c.MayHaveDrafts {
			return diag.Pos{Flag: "output"}.Errorf("an earlier cleave built %s into %s without noting whether it had drafts", name, folder).
				Hintf("build that source again first, or pass --force if its pages may be published")
		}
	}
	return nil
}

// markdownOf returns the text that a page was built from, if that is still there.
func markdownOf(source, page string) []byte {
	stem := filepath.Join(source, filepath.FromSlash(strings.TrimSuffix(page, path.Ext(page))))
	names := []string{source, stem + ".md", stem + ".markdown", stem + ".qmd"}
	if path.Base(page) == "index.html" {
		names = append(names, filepath.Join(filepath.Dir(stem), "README.md"))
	}
	for _, name := range names {
		if text, err := os.ReadFile(name); err == nil && source != "" {
			return text
		}
	}
	return nil
}

func frontMatter(markdown []byte) []byte {
	return regexp.MustCompile(`(?s)\A\x{FEFF}?\s*---.*?\n(---|\.\.\.)`).Find(markdown)
}

// nameInVersion1 is Name without its digest, and with links unresolved.
func (t Target) nameInVersion1() string {
	if t.Source == "" {
		return t.nameWithoutSource()
	}
	source, _ := filepath.Abs(t.Source) // without a working folder, nothing relative opens anyway
	folder, _ := filepath.Abs(t.Folder)
	if route, err := filepath.Rel(filepath.Dir(folder), source); err == nil && filepath.IsLocal(route) {
		return string(t.Product) + filepath.ToSlash(route)
	}
	return string(t.Product) + lastTwoNames(source)
}

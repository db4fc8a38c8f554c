package output

import (
	"encoding/json"
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
			c.Secrets = secretsInVersion1(folder, name, c)
		}
	}
	return m, nil
}

func secretsInVersion1(folder, name string, c *claim) (secrets Secrets) {
	var (
		showsSolution = regexp.MustCompile(`(?m)class="(statement solution|worked)"|^[> ]*\*\*(Answer\.|Solution|答案|答：|解答)`)
		isDraft       = regexp.MustCompile(`(?im)^draft:\s*["']?true`)
		publishesKeys = regexp.MustCompile(`(?im)^solutions:\s*["']?true`)
	)
	source := locate(folder, name)
	for file := range c.Files {
		// A search index that has lost its head is left from a site that another has replaced.
		if strings.HasPrefix(file, "assets/search-") && c.Files["assets/search.js"] == nil {
			secrets.Solutions = true
		}
		if !isPage(file) || slices.Contains(c.Optional, file) || strings.HasSuffix(name, explainerName) {
			continue
		}
		page, _ := os.ReadFile(filepath.Join(folder, filepath.FromSlash(file))) // one that is gone shows nothing
		markdown := markdownOf(source, file)
		secrets = secrets.And(Secrets{showsSolution.Match(page) && !publishesKeys.Match(markdown), isDraft.Match(frontMatter(markdown))})
	}
	return secrets
}

// markdownOf returns the text that a page was built from, if that is still there.
func markdownOf(source, page string) []byte {
	stem := filepath.Join(source, filepath.FromSlash(strings.TrimSuffix(page, path.Ext(page))))
	names := []string{source, stem + ".md", stem + ".markdown"}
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

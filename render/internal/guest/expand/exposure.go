package expand

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/output"
)

// checkExposure refuses what is private in the publisher's site: the sources, and any handout, quiz bank or private build.
func (to publisher) checkExposure(opts Options) (problems diag.List) {
	if !to.findsPages() {
		return nil
	}
	folder := output.RealPath(opts.Output)
	tops, config := to.siteAround(folder)
	for _, top := range tops {
		problems.Add(to.checkFolder(top, folder, config, opts))
	}
	return problems
}

func (to publisher) checkFolder(top, folder string, config jekyllConfig, opts Options) (problems diag.List) {
	isSkipped := func(name string) bool {
		return to.jekyll && config.skips(name) || !to.jekyll && slices.ContainsFunc(strings.Split(name, "/"), isHidden)
	}
	refuse := func(name, what string) {
		problem := diag.Pos{Flag: "output"}.Errorf("%s is inside the site, so it would be published, %s", filepath.Join(top, name), what)
		if problem.Hint = "move it out of the folder"; to.jekyll {
			problem.Hintf("add %s to the list `exclude` in _config.yml, or move it out of the folder", name)
		}
		problems.Add(problem)
	}
	source, isInside := within(top, output.RealPath(opts.Source))
	if source == "." && top != folder { // the site is being converted into another
		return nil
	} else if isInside && opts.Source != "" && !isSkipped(source) {
		refuse(source, "answers and all")
	}
	_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(top, name)
		if err != nil || file == folder || entry.IsDir() && isSkipped(name) && entry.Name() != output.StateFolder {
			return fs.SkipDir // the output folder checks itself
		}
		if place, held := output.Exposes(file, output.Secrets{Solutions: opts.Solutions}); held != "" {
			if name, _ = within(top, place); name != "." && !isSkipped(name) {
				refuse(name, "with "+held)
			}
		}
		return nil
	})
	return problems
}

// within returns a path's slash-separated name inside a folder.
func within(folder, path string) (string, bool) {
	name, err := filepath.Rel(folder, path)
	return filepath.ToSlash(name), err == nil && filepath.IsLocal(name)
}

// siteAround returns the folders in which the publisher looks for pages. That is the output folder, unless settings above it say otherwise.
func (to publisher) siteAround(folder string) (tops []string, config jekyllConfig) {
	holdsOutput := func(top string) bool { _, isInside := within(top, folder); return isInside }
	for above := folder; above != filepath.Dir(above); above = filepath.Dir(above) {
		found, _ := doublestar.Glob(os.DirFS(above), to.settings) // the patterns are valid
		if len(found) == 0 {
			continue
		}
		if tops = nil; to.jekyll {
			readSettings(filepath.Join(above, found[0]), &config)
			tops = []string{config.Source}
		}
		for _, name := range found {
			var settings any
			readSettings(filepath.Join(above, name), &settings)
			tops = append(tops, to.foldersNamedIn(settings)...)
		}
		if tops == nil || to.hugo && holdsOutput(filepath.Join(above, to.pagesFolder)) { // only some languages may have their own
			tops = append(tops, to.pagesFolder)
		}
		if to.hugo {
			tops = append(tops, "static")
		}
		for i, top := range tops {
			if !filepath.IsAbs(top) {
				top = filepath.Join(above, top)
			}
			tops[i] = output.RealPath(top)
		}
		if slices.ContainsFunc(tops, holdsOutput) {
			return slices.Compact(slices.Sorted(slices.Values(tops))), config
		}
		config = jekyllConfig{}
	}
	return []string{folder}, config
}

// foldersNamedIn looks at any depth, since each of Hugo's languages may have a folder, and others may be mounted.
func (to publisher) foldersNamedIn(settings any) (folders []string) {
	switch settings := settings.(type) {
	case []any:
		for _, item := range settings {
			folders = append(folders, to.foldersNamedIn(item)...)
		}
	case map[string]any:
		target, _ := settings["target"].(string)
		isMount := to.hugo && (strings.HasPrefix(target, to.pagesFolder) || strings.HasPrefix(target, "static"))
		for key, value := range settings {
			if strings.EqualFold(key, to.pagesKey) || to.hugo && strings.EqualFold(key, "staticDir") || isMount && key == "source" {
				names, _ := value.([]any)
				for _, name := range append(names, value) {
					if name, ok := name.(string); ok {
						folders = append(folders, name)
					}
				}
			}
			folders = append(folders, to.foldersNamedIn(value)...)
		}
	}
	return folders
}

// readSettings takes a file that cannot be read to say nothing.
func readSettings(file string, into any) {
	const mostBytes = 1 << 20
	if _, text, _ := (input.Files{}).ReadUnicode(file, mostBytes); filepath.Ext(file) == ".toml" {
		_ = toml.Unmarshal([]byte(text), into)
	} else {
		_ = yaml.Load([]byte(text), into, yaml.WithUniqueKeys(false)) // as the publishers allow
	}
}

func isHidden(name string) bool { return name != "." && strings.HasPrefix(name, ".") }

type jekyllConfig struct {
	Source      string    `yaml:"source"`
	Exclude     []string  `yaml:"exclude"`
	Include     []string  `yaml:"include"`
	Collections yaml.Node `yaml:"collections"` // a list of names, or a mapping from them
}

func (c jekyllConfig) skips(inside string) bool {
	read := append([]string{"_posts"}, c.Include...) // despite how they start
	for _, collection := range c.Collections.Content {
		read = append(read, "_"+collection.Value)
	}
	isSetAside := func(name string) bool { return (isHidden(name) || name[0] == '_') && !isListed(read, name) }
	return isListed(c.Exclude, inside) || slices.ContainsFunc(strings.Split(inside, "/"), isSetAside)
}

func isListed(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches || strings.HasPrefix(name+"/", strings.TrimRight(pattern, "/*")+"/")
	})
}

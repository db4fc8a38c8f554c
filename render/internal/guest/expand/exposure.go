package expand

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/output"
)

// checkExposure refuses sources that lie in the output folder or in the site around it, where the publisher would take
// them for pages of its own.
func (to publisher) checkExposure(source, folder string) error {
	if !to.findsPages() || source == "" {
		return nil
	}
	folder = output.RealPath(folder)
	top, config := to.siteAround(folder)
	inside, err := filepath.Rel(top, output.RealPath(source))
	if isConverted := inside == "." && top != folder; err != nil || !filepath.IsLocal(inside) || isConverted {
		return nil
	}
	inside = filepath.ToSlash(inside)
	problem := diag.Pos{Flag: "output"}.Errorf("%s is inside the site in %s, so it would be published as typed, answers and all", source, top)
	switch {
	case to.jekyll && !config.skips(inside):
		return problem.Hintf("add %s to the list `exclude` in _config.yml, or move it out of the folder", inside)
	case !to.jekyll && !slices.ContainsFunc(strings.Split(inside, "/"), isHidden):
		return problem.Hintf("move it out of the folder")
	}
	return nil
}

// siteAround returns the folder in which the publisher looks for pages. That is the output folder, unless settings above it say otherwise.
func (to publisher) siteAround(folder string) (top string, config jekyllConfig) {
	for above := folder; above != filepath.Dir(above); above = filepath.Dir(above) {
		found, _ := doublestar.Glob(os.DirFS(above), to.settings) // the patterns are valid
		if len(found) == 0 {
			continue
		}
		if top = filepath.Join(above, to.pagesFolder); to.jekyll {
			config = readJekyllConfig(filepath.Join(above, found[0]))
			top = filepath.Join(above, config.Source)
		}
		if inside, err := filepath.Rel(top, folder); err == nil && filepath.IsLocal(inside) {
			return top, config
		}
	}
	return folder, jekyllConfig{}
}

func isHidden(name string) bool { return name != "." && strings.HasPrefix(name, ".") }

type jekyllConfig struct {
	Source      string    `yaml:"source"`
	Exclude     []string  `yaml:"exclude"`
	Include     []string  `yaml:"include"`
	Collections yaml.Node `yaml:"collections"` // a list of names, or a mapping from them
}

// readJekyllConfig takes a file that cannot be read to exclude nothing.
func readJekyllConfig(file string) (config jekyllConfig) {
	const mostBytes = 1 << 20
	_, text, _ := input.Files{}.ReadUnicode(file, mostBytes)
	_ = yaml.Load([]byte(text), &config)
	return config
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

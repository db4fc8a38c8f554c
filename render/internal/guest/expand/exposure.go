package expand

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/output"
)

// checkExposure refuses sources that lie in the output folder, where the publisher would take them for pages of its own.
func (to publisher) checkExposure(source, folder string) error {
	inside, err := filepath.Rel(output.RealPath(folder), output.RealPath(source))
	if isInside := err == nil && filepath.IsLocal(inside); !isInside || !to.wholeFolder || source == "" {
		return nil
	}
	inside = filepath.ToSlash(inside)
	problem := diag.Pos{Flag: "output"}.Errorf("%s is inside this folder, so it would be published as typed, answers and all", source)
	switch {
	case to.jekyll && !jekyllSkips(folder, inside):
		return problem.Hintf("add %s to the list `exclude` in _config.yml, or move it out of the folder", inside)
	case !to.jekyll && !slices.ContainsFunc(strings.Split(inside, "/"), isHidden):
		return problem.Hintf("move it out of the folder")
	}
	return nil
}

func isHidden(name string) bool { return name != "." && strings.HasPrefix(name, ".") }

// jekyllSkips reports whether a site leaves out a path. A configuration that cannot be read says nothing.
func jekyllSkips(site, inside string) bool {
	const mostBytes = 1 << 20
	_, text, err := input.Files{}.ReadUnicode(filepath.Join(site, "_config.yml"), mostBytes)
	if err != nil {
		_, text, _ = input.Files{}.ReadUnicode(filepath.Join(site, "_config.yaml"), mostBytes)
	}
	var config struct {
		Exclude     []string  `yaml:"exclude"`
		Include     []string  `yaml:"include"`
		Collections yaml.Node `yaml:"collections"` // a list of names, or a mapping from them
	}
	_ = yaml.Load([]byte(text), &config)
	read := append(config.Include, "_posts") // despite how they start
	for _, collection := range config.Collections.Content {
		read = append(read, "_"+collection.Value)
	}
	isSetAside := func(name string) bool { return (isHidden(name) || name[0] == '_') && !isListed(read, name) }
	return isListed(config.Exclude, inside) || slices.ContainsFunc(strings.Split(inside, "/"), isSetAside)
}

func isListed(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches || strings.HasPrefix(name+"/", strings.TrimRight(pattern, "/*")+"/")
	})
}

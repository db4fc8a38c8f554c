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
	if isInside := err == nil && filepath.IsLocal(inside); !isInside || to.skipsPrefixes == "" || source == "" {
		return nil
	}
	inside = filepath.ToSlash(inside)
	isSkipped := func(name string) bool { return name != "." && strings.IndexAny(name, to.skipsPrefixes) == 0 }
	if slices.ContainsFunc(strings.Split(inside, "/"), isSkipped) || to.jekyll && jekyllExcludes(folder, inside) {
		return nil
	}
	problem := diag.Pos{Flag: "output"}.Errorf("%s is inside this folder, so it would be published as typed, answers and all", source)
	if to.jekyll {
		return problem.Hintf("add %s to the list `exclude` in _config.yml, or move it out of the folder", inside)
	}
	return problem.Hintf("move it out of the folder")
}

// jekyllExcludes reports whether a site's configuration leaves out a path. One that cannot be read leaves out nothing.
func jekyllExcludes(site, name string) bool {
	const mostBytes = 1 << 20
	_, text, err := input.Files{}.ReadUnicode(filepath.Join(site, "_config.yml"), mostBytes)
	if err != nil {
		_, text, _ = input.Files{}.ReadUnicode(filepath.Join(site, "_config.yaml"), mostBytes)
	}
	var config struct {
		Exclude []string `yaml:"exclude"`
	}
	if yaml.Load([]byte(text), &config) != nil {
		return false
	}
	return slices.ContainsFunc(config.Exclude, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches || strings.HasPrefix(name+"/", strings.TrimRight(pattern, "/*")+"/")
	})
}

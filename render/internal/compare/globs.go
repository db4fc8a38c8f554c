package compare

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

// selection returns whether the globs select any of some files. Each glob must match something.
func (s *session) selection(globs []string, groups []group) (func(group) bool, error) {
	var patterns [][]string
	var problems diag.List
	selectedBy := func(pattern []string, g group) bool {
		return slices.ContainsFunc(g, func(p pair) bool {
			names := []string{p.name, stem(p.name)}
			return p.anywhere() && slices.ContainsFunc(names, func(name string) bool { return matches(pattern, strings.Split(name, "/")) })
		})
	}
	for _, glob := range globs {
		written := strings.TrimSuffix(filepath.ToSlash(glob), "/")
		readings := []string{"**/" + written}
		if strings.Contains(written, "/") {
			// The shell completes and expands paths from outside the folders.
			clean := path.Clean(written)
			readings = []string{strings.TrimPrefix(clean, "/")}
			for _, root := range s.roots {
				readings = append(readings, strings.TrimPrefix(clean, path.Clean(filepath.ToSlash(root))+"/"))
			}
		}
		i := slices.IndexFunc(readings, func(reading string) bool {
			return slices.ContainsFunc(groups, func(g group) bool { return selectedBy(strings.Split(reading, "/"), g) })
		})
		if _, err := path.Match(written, ""); i < 0 && err != nil {
			problems.Add(diag.Pos{}.Errorf("%q is not a glob", glob).Hintf(`close each [, or write it as \[`))
		} else if i < 0 {
			problems.Add(diag.Pos{}.Errorf("%q matches no image", glob).Hintf("use a figure's label, or a path as cleave diff prints it"))
		} else {
			patterns = append(patterns, strings.Split(readings[i], "/"))
		}
	}
	return func(g group) bool {
		return len(globs) == 0 || slices.ContainsFunc(patterns, func(pattern []string) bool { return selectedBy(pattern, g) })
	}, problems.Err()
}

// matches reports whether a pattern matches a path, or a folder that holds it.
func matches(pattern, names []string) bool {
	switch {
	case len(pattern) == 0:
		return true
	case len(names) == 0:
		return false
	case pattern[0] == "**":
		return matches(pattern[1:], names) || matches(pattern, names[1:])
	}
	matched, _ := path.Match(pattern[0], names[0]) // a malformed pattern can still be a name
	return (matched || pattern[0] == names[0]) && matches(pattern[1:], names[1:])
}

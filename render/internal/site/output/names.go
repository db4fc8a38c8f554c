package output

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const explainerName = "the built-in explainer"

// shortWayOut matches a path that goes up, and then down by two names at most.
var shortWayOut = regexp.MustCompile(`^\.\.(/\.\.)*(/[^/]+){0,2}$`)

// Name returns what the folder's manifest calls the source. That is its path from the output
// folder's parent, so that the two can move together. The manifest gets published, so a path that
// leaves that parent shows at most its last two names, with a digest to tell it from others.
func (t Target) Name() string {
	if t.Source == "" {
		return t.nameWithoutSource()
	}
	source := RealPath(t.Source)
	route, err := filepath.Rel(filepath.Dir(RealPath(t.Folder)), source)
	if err != nil { // on another drive
		route = source
	}
	if filepath.IsLocal(route) || shortWayOut.MatchString(filepath.ToSlash(route)) {
		return string(t.Product) + filepath.ToSlash(route)
	}
	return string(t.Product) + lastTwoNames(source) + " #" + digest([]byte(filepath.ToSlash(route)))[:12]
}

func (t Target) nameWithoutSource() string {
	if t.Product == Report {
		return string(Report)
	}
	return string(t.Product) + explainerName
}

func lastTwoNames(source string) string {
	return path.Join("…", filepath.Base(filepath.Dir(source)), filepath.Base(source))
}

func productOf(name string) Product {
	for _, product := range []Product{Expansion, Handout, Report} {
		if strings.HasPrefix(name, string(product)) {
			return product
		}
	}
	return Site
}

// locate returns where the source of that name should be, or "" if the name does not say.
func locate(folder, name string) string {
	route := strings.TrimPrefix(name, string(productOf(name)))
	if route == "" || route == explainerName || strings.HasPrefix(route, "…") {
		return ""
	}
	return filepath.Join(filepath.Dir(RealPath(folder)), filepath.FromSlash(route))
}

func hasMoved(folder, name string) bool {
	source := locate(folder, name)
	_, err := os.Lstat(source)
	return source != "" && errors.Is(err, fs.ErrNotExist)
}

// RealPath resolves the links in as much of a path as exists.
func RealPath(path string) string {
	path, _ = filepath.Abs(path) // without a working folder, nothing relative opens anyway
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}

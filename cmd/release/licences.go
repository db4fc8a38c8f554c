package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licences returns the documents that go with a platform's binary: ours, and under licences/ every
// licence that stands in or above the folder of a package that it links.
func (p platform) licences() ([]file, error) {
	goRoot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	packages, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}\t{{$.Dir}}\n{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	sources := map[string]string{"licences/go/LICENSE": filepath.Join(goRoot, "LICENSE")}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) < 3 {
			continue
		}
		module, root := fields[0], fields[1]
		found, err := licencesAbove(root, fields[2])
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		ours := strings.HasPrefix(mainPackage, module+"/")
		for _, name := range append(found, elsewhere(module, ours)...) {
			in := path.Join("licences", module, name)
			if ours {
				if in = name; strings.Contains(name, "/") {
					in = "licences/fonts/" + path.Base(name)
				}
			}
			sources[in] = filepath.Join(root, name)
		}
	}
	var files []file
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		data, err := os.ReadFile(sources[name])
		if err != nil {
			return nil, err
		}
		files = append(files, file{name, 0o644, data})
	}
	return files, nil
}

// elsewhere lists a module's documents that licencesAbove would miss.
func elsewhere(module string, ours bool) []string {
	switch {
	case ours:
		return []string{"README.md"}
	case module == "github.com/golang/freetype":
		return []string{"licenses/ftl.txt"}
	case module == "golang.org/x/image":
		return []string{"font/gofont/ttfs/README"} // the Go fonts' licence
	}
	return nil
}

var licenceName = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|PATENTS|OFL)\b`)

// licencesAbove returns paths from a module's root.
func licencesAbove(root, folder string) (found []string, err error) {
	for ; strings.HasPrefix(folder, root); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				found = append(found, filepath.ToSlash(filepath.Join(folder, entry.Name())[len(root)+1:]))
			}
		}
	}
	return found, nil
}

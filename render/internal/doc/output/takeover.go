package output

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// isPage reports whether a file is one that a source's other files are there to serve.
func isPage(name string) bool {
	return slices.Contains([]string{".html", ".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}

// takeOver ends other sources' claims on what the build wrote, but for assets that they share. One
// that thereby loses its last page is most likely this source under an old name, and is forgotten:
// takeOver returns its other files, to be removed unless this build has them too.
func (c *commit) takeOver() listing {
	optional := map[string]bool{}
	for _, name := range c.manifest.Optional {
		optional[name] = true
	}
	hasPages := func(files listing) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(files)), func(name string) bool { return isPage(name) && !optional[name] })
	}
	orphans := listing{}
	for source, files := range c.manifest.Sources {
		if source == c.source {
			continue
		}
		had, isHandout := hasPages(files), strings.HasPrefix(source, HandoutPrefix)
		maps.DeleteFunc(files, func(name string, contents []string) bool {
			return c.owned[name] != nil && (c.unshared[name] && !isHandout || !slices.Contains(contents, c.owned[name][0]))
		})
		if had && !isHandout && !hasPages(files) {
			delete(c.manifest.Sources, source)
			for name, contents := range files {
				orphans[name] = append(orphans[name], contents...)
			}
		}
	}
	return orphans
}

// Package templates embeds the pages' layouts, style sheets, scripts and fonts, and the explainer.
// It exists for the rest of this module: the files and their names change between releases.
package templates

import (
	"embed"
	"io/fs"
)

// Files holds the layouts and what they link to.
//
//go:embed *.html *.gohtml *.css *.js course fonts/*.woff2 fonts/*.ranges
var Files embed.FS

//go:embed explainer
var explainer embed.FS

// Explainer returns the sources of the built-in course.
func Explainer() fs.FS {
	sources, _ := fs.Sub(explainer, "explainer") // fails only for a malformed name
	return sources
}

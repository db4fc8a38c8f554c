package course

import (
	"context"
	"encoding/xml"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/doc/search"
	"github.com/cleave/cleave/render/internal/doc/source"
)

// These keep their names, so that an edit to one page does not change all those that link to them.
const searchIndex = "assets/search.js"

func (s *side) menu() string { return "assets/" + strings.ReplaceAll(s.prefix, "/", "-") + "pages.js" }

// Files returns all that a course that Build made without errors comes to, sorted.
func (c *Course) Files() ([]output.File, error) {
	copies, problems := c.readCopies()
	files, err := output.Merge(slices.Concat(c.pageFiles(), copies, c.siteFiles()))
	problems.Add(err)
	problems.Add(c.source.CheckTargets(files, c.isSource))
	return files, problems.Err()
}

// isSource reports whether the build was made from a file.
func (c *Course) isSource(name string) bool {
	_, copied := c.copied.Load(name)
	return copied || source.IsMarkdown(name) || c.source.Configures(name) || slices.ContainsFunc(c.nodes, func(n *node) bool {
		_, read := n.result.Reads[name]
		return read
	})
}

func (c *Course) pageFiles() []output.File {
	var files []output.File
	builtIn := map[string]bool{}
	for i, n := range slices.Concat(c.nodes, c.added) {
		if n.result == nil { // a preview shows what it can
			continue
		}
		for _, file := range n.result.Files {
			file.Optional = i >= len(c.nodes) && file.Path == n.Output
			files = append(files, file)
		}
		for _, name := range n.result.BuiltIn {
			builtIn[name] = true
		}
	}
	for name := range builtIn {
		files = append(files, page.BuiltIn()[name])
	}
	if c.opts.Customisation != nil && !c.opts.SingleFile && len(c.nodes) > 0 {
		files = append(files, c.opts.Customisation.Files...)
	}
	return files
}

// siteFiles returns the sitemap, and the data of the menus and of the search box.
func (c *Course) siteFiles() (files []output.File) {
	add := func(name string, data []byte) {
		files = append(files, output.File{Path: name, Data: data, Generated: true, Optional: true})
	}
	// font returns the address of a font for the texts, or "" if they need none.
	font := func(user string, texts ...[]byte) string {
		characters := page.ChineseCharacters(texts...)
		if characters == "" {
			return ""
		}
		file, known := c.Recall(user, characters)
		if !known {
			file = page.ChineseFont(characters)
			c.Remember(file, user, characters)
		}
		files = append(files, file)
		return file.Path
	}
	pages := slices.DeleteFunc(slices.Concat(c.sides[0].pages, c.sides[1].pages), func(n *node) bool { return n.result == nil })
	if c.source.IsFolder && c.source.BaseURL != "" && len(pages) > 0 {
		homes := slices.DeleteFunc(slices.Clone(c.added), func(n *node) bool { return path.Base(n.Output) != indexPage })
		add("sitemap.xml", c.sitemap(append(homes, pages...)))
	}
	if !c.isSite() || len(pages) == 0 {
		return files
	}
	for _, s := range c.sides {
		if items := s.items(""); len(items) > 0 {
			add(s.menu(), search.Script(map[string]any{"items": items, "font": font(s.menu(), search.Script(items))}))
		}
	}
	names := make([]string, len(pages))
	for i, n := range pages {
		names[i] = n.Output
	}
	var parts []string
	var texts [][]byte
	for _, members := range search.Parts(names) {
		entries := make([][]byte, len(members))
		for i, member := range members {
			entries[i] = pages[member].result.Words
		}
		part := page.Asset("search.js", search.Part(entries))
		files, parts, texts = append(files, part), append(parts, part.Path), append(texts, part.Data)
	}
	add(searchIndex, search.Script(map[string]any{"parts": parts, "font": font(searchIndex, texts...)}))
	return files
}

func (c *Course) sitemap(pages []*node) []byte {
	address := func(n *node) string {
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(page.Published(c.source.BaseURL, n.Output))) // writing to memory cannot fail
		return escaped.String()
	}
	sitemap := []byte(xml.Header + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">` + "\n")
	for _, n := range pages {
		sitemap = fmt.Appendf(sitemap, "<url><loc>%s</loc>", address(n))
		if twin := c.twin(n); twin != nil && twin.Language != n.Language {
			for _, version := range []*node{n, twin} {
				sitemap = fmt.Appendf(sitemap, `<xhtml:link rel="alternate" hreflang="%s" href="%s"/>`, version.Language, address(version))
			}
		}
		sitemap = append(sitemap, "</url>\n"...)
	}
	return append(sitemap, "</urlset>\n"...)
}

// made returns a file's content.
type made func(context.Context) ([]byte, error)

// File returns one of the course's files for a preview, or fs.ErrNotExist. Only a page is ready
// at once: the rest are gathered or made when they are first wanted.
func (c *Course) File(ctx context.Context, name string) ([]byte, error) {
	if n := c.byOutput[name]; n != nil && n.result != nil {
		return n.result.Files[0].Data, nil
	}
	if copied, ok := c.copied.Load(name); ok {
		return c.readCopy(copied.(linkedFile))
	}
	if get := c.served()[name]; get != nil {
		return get(ctx)
	}
	return nil, fs.ErrNotExist
}

func (c *Course) index() map[string]made {
	all := map[string]made{}
	for _, file := range append(c.pageFiles(), c.siteFiles()...) {
		all[file.Path] = func(context.Context) ([]byte, error) { return file.Data, nil }
	}
	for _, n := range c.nodes {
		if n.result == nil {
			continue
		}
		for stem, draw := range n.result.deferred {
			for _, extension := range figureExtensions {
				all[stem+extension] = func(ctx context.Context) ([]byte, error) {
					files, err := draw(ctx)
					return files[slices.IndexFunc(files, func(f output.File) bool { return path.Ext(f.Path) == extension })].Data, err
				}
			}
		}
	}
	return all
}

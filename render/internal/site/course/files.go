package course

import (
	"encoding/xml"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/search"
	"github.com/cleave/cleave/render/internal/site/source"
)

// These keep their names, so that an edit to one page does not change all those that link to them.
const searchIndex = "assets/search.js"

func (s *side) menu() string { return "assets/" + strings.ReplaceAll(s.prefix, "/", "-") + "pages.js" }

// Finish adds to the folder the files that pages link to and those that they share. Call it if Build had no errors.
func (c *Course) Finish() error {
	var problems diag.List
	for name, linked := range c.copied.Range {
		data, err := c.readCopy(linked.(linkedFile))
		if err == nil {
			err = c.folder.Add(output.File{Path: name.(string), Data: data, Optional: linked.(linkedFile).raw})
		}
		problems.Add(err)
	}
	c.eachSharedFile(c.write)
	if c.source.IsFolder {
		var pages []string
		for _, n := range c.nodes {
			pages = append(pages, n.path)
		}
		c.folder.NotePages(pages)
	}
	if failure := c.writeFailure.Load(); failure != nil {
		return *failure
	}
	problems.Add(c.source.CheckTargets(c.folder.Replaced(), c.isSource))
	return problems.Err()
}

// isSource reports whether the build was made from a file.
func (c *Course) isSource(name string) bool {
	_, copied := c.copied.Load(name)
	return copied || source.IsMarkdown(name) || c.source.Configures(name) || slices.ContainsFunc(c.nodes, func(n *node) bool {
		_, read := n.result.Reads[name]
		return read
	})
}

// eachSharedFile gives the style, scripts and fonts, the sitemap, and the data of the menus and of the search box.
func (c *Course) eachSharedFile(give func(output.File)) {
	builtIn := map[string]bool{}
	for _, n := range slices.Concat(c.nodes, c.added) {
		if n.result != nil { // a preview shows what it can
			for _, name := range n.result.BuiltIn {
				builtIn[name] = true
			}
		}
	}
	for name := range builtIn {
		give(page.BuiltIn()[name])
	}
	if c.opts.Customisation != nil && !c.opts.SingleFile && len(c.nodes) > 0 {
		for _, file := range c.opts.Customisation.Files {
			give(file)
		}
	}
	pages := slices.DeleteFunc(slices.Concat(c.sides[0].pages, c.sides[1].pages), func(n *node) bool { return n.result == nil })
	if len(pages) == 0 {
		return
	}
	if c.source.IsFolder && c.source.BaseURL != "" {
		homes := slices.DeleteFunc(slices.Clone(c.added), func(n *node) bool { return path.Base(n.Output) != indexPage })
		give(optional("sitemap.xml", c.sitemap(append(homes, pages...))))
	}
	if !c.isSite() {
		return
	}
	for _, s := range c.sides {
		if items := s.items(""); len(items) > 0 {
			font := c.giveFont(give, s.menu(), search.Script(items))
			give(optional(s.menu(), search.Script(map[string]any{"items": items, "font": font})))
		}
	}
	c.giveSearchIndex(give, pages)
}

func optional(name string, data []byte) output.File {
	return output.File{Path: name, Data: data, Generated: true, Optional: true}
}

// giveFont returns the address of a font for the texts, or "" if they need none.
func (c *Course) giveFont(give func(output.File), user string, texts ...[]byte) string {
	characters := page.ChineseCharacters(texts...)
	if characters == "" {
		return ""
	}
	file, known := c.Recall(user, characters)
	if !known {
		file = page.ChineseFont(characters)
		c.Remember(file, user, characters)
	}
	give(file)
	return file.Path
}

func (c *Course) giveSearchIndex(give func(output.File), pages []*node) {
	names, words := make([]string, len(pages)), make([][]byte, len(pages))
	for i, n := range pages {
		names[i], words[i] = n.Output, n.result.Words
	}
	var parts []string
	for _, members := range search.Parts(names) {
		entries := make([][]byte, len(members))
		for i, member := range members {
			entries[i] = words[member]
		}
		part := page.Asset("search.js", search.Part(entries))
		give(part)
		parts = append(parts, part.Path)
	}
	give(optional(searchIndex, search.Script(map[string]any{"parts": parts, "font": c.giveFont(give, searchIndex, words...)})))
}

func (c *Course) sitemap(pages []*node) []byte {
	address := func(n *node) string {
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(page.Published(c.source.BaseURL, n.Output))) // writing to memory cannot fail
		return escaped.String()
	}
	const namespaces = `xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml"`
	sitemap := []byte(xml.Header + "<urlset " + namespaces + ">\n")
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

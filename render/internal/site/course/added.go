package course

import (
	"cmp"
	"fmt"
	"path"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/site/page"
)

const (
	indexPage    = "index.html"
	notFoundPage = "404.html"
)

func (c *Course) isNotFound(output string) bool { return output == notFoundPage && c.isSite() }

// freeName returns an output path that none of the author's pages has.
func (c *Course) freeName(stem string) string {
	name := stem + ".html"
	for i := 1; c.byOutput[name] != nil; i++ {
		name = fmt.Sprintf("%s-%d.html", stem, i)
	}
	return name
}

// addPages gives a site a list of its pages in each language, which serves as the home page where
// there is none, and a page for lost readers.
func (c *Course) addPages() {
	if !c.isSite() {
		return
	}
	var homes []page.Link
	for _, s := range c.sides {
		if len(s.pages) == 0 {
			continue
		}
		language := s.pages[0].Language
		c.addContents(s, s.contents, language)
		if home := c.byOutput[s.prefix+indexPage]; len(homes) == 0 || homes[0].Lang != string(language) {
			homes = append(homes, page.Link{
				Address: home.Output, Title: cmp.Or(c.source.Titles[language], home.Title), Lang: string(language),
			})
		}
	}
	if len(homes) > 0 && c.byOutput[indexPage] == nil { // every page is a translation
		c.addContents(c.sides[1], indexPage, figure.Language(homes[0].Lang))
	}
	if len(homes) > 0 && c.byOutput[notFoundPage] == nil {
		c.add(notFoundPage, figure.Language(homes[0].Lang), fmt.Sprintf("%q", homes), func(source page.Source) *page.Page {
			return page.NotFound(source, c.settingsOf(notFoundPage), c, homes)
		})
	}
}

func (c *Course) addContents(s *side, output string, language figure.Language) {
	items, title := s.items(output), ""
	if path.Base(output) == indexPage {
		title = c.source.Titles[language]
	}
	n := c.add(output, language, fmt.Sprintf("%q %q", title, items), func(source page.Source) *page.Page {
		return page.Contents(source, c.opts.Settings, c, title, items)
	})
	if n.Title == "" {
		unrun, _ := n.parse() // it has no text to go wrong
		n.Title = unrun.PlainTitle()
	}
}

// add makes a page that is known to the cache by its content.
func (c *Course) add(output string, language figure.Language, content string, write func(page.Source) *page.Page) *node {
	n := &node{
		Source:  page.Source{Name: output, Files: c.source.Files, Output: output, Lang: string(language)},
		summary: summary{Language: language},
	}
	n.Files.Dir = path.Dir(output)
	n.parse = func() (*page.Page, diag.List) { return write(n.Source), nil }
	c.recall(n, content)
	c.added, c.byOutput[output] = append(c.added, n), n
	return n
}

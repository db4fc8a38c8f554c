package course

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/site/page"
)

// Navigation implements page.Site.
func (c *Course) Navigation(from *page.Page) page.Navigation {
	n := c.byOutput[from.Output]
	navigation := c.navigation(n)
	n.dependencies.noteAnswer(question{Kind: askedNavigation}, navigationAnswer(navigation))
	return navigation
}

func (c *Course) navigation(from *node) page.Navigation {
	n := page.Navigation{Site: c.source.Titles[from.Language], BaseURL: c.source.BaseURL, NotFound: c.isNotFound(from.Output)}
	if !c.isSite() { // the page will travel alone
		return n
	}
	link := func(to *node) *page.Link {
		if to == nil || to == from {
			return nil
		}
		return &page.Link{Address: page.Relative(from.Output, to.Output), Title: to.Title, Lang: string(to.Language)}
	}
	own, other := c.sideOf(from.Output)
	if n.Home = link(c.byOutput[own.prefix+indexPage]); n.Home != nil {
		n.Home.Title = cmp.Or(n.Site, n.Home.Title)
	}
	if n.NotFound {
		return n
	}
	n.Previous, n.Next = link(from.previous), link(from.next)
	if twin := c.twin(from); twin != nil {
		n.Translation, n.Twin = link(twin), twin.Output
	} else if len(other.pages) > 0 && other.pages[0].Language != from.Language {
		n.Translation = link(c.byOutput[other.prefix+indexPage])
	}
	if from.branch != nil {
		for folder := from.branch.parent; folder != nil && folder.parent != nil; folder = folder.parent {
			n.Trail = append(n.Trail, *cmp.Or(link(folder.page), &page.Link{Title: folder.name}))
		}
		slices.Reverse(n.Trail)
	}
	if len(own.pages) > 0 {
		n.Contents, n.Menu = page.Relative(from.Output, own.contents), page.Relative(from.Output, own.menu())
		n.Search = page.Relative(from.Output, searchIndex)
	}
	return n
}

// twin returns the page at the same path on the other side, or nil.
func (c *Course) twin(n *node) *node {
	own, other := c.sideOf(n.Output)
	return c.byOutput[other.prefix+strings.TrimPrefix(n.Output, own.prefix)]
}

// items returns a folder's pages and folders, with their addresses from an output path.
func items(branches []*branch, from string) []page.Item {
	var all []page.Item
	for _, b := range branches {
		item := page.Item{Title: b.title(), Items: items(b.branches, from)}
		if b.page != nil {
			item.Address = page.Relative(from, b.page.Output)
		}
		all = append(all, item)
	}
	return all
}

// items lists the home page beside the rest, rather than above them.
func (s *side) items(from string) []page.Item {
	if s.root.page == nil {
		return items(s.root.branches, from)
	}
	return items(append([]*branch{{page: s.root.page}}, s.root.branches...), from)
}

package page

import "github.com/cleave/cleave/render/internal/figure"

// An Item is a page or a folder in a site's list of pages.
type Item struct {
	Title   string `json:"title"`
	Address string `json:"address,omitempty"` // none for a folder without an index
	Items   []Item `json:"items,omitempty"`
}

// listing is what templates/listing.html shows.
type listing struct {
	Title     string
	Items     []Item
	Apologies []apology
}

type apology struct {
	Lang, Text string
	Home       Link
}

// Contents returns a page that lists a site's pages. Its title is the usual one unless one is given.
func Contents(source Source, settings Settings, site Site, title string, items []Item) *Page {
	p, _ := Parse(source, settings, site) // the source has no text
	if p.listing = (&listing{Title: title, Items: items}); title == "" {
		p.listing.Title = wordsIn(p.Language)["all"]
	}
	return p
}

// NotFound returns a page that leads a lost reader to the home page in each language.
func NotFound(source Source, settings Settings, site Site, homes []Link) *Page {
	p, _ := Parse(source, settings, site) // the source has no text
	p.listing = &listing{Title: wordsIn(p.Language)["lost"]}
	for _, home := range homes {
		p.listing.Apologies = append(p.listing.Apologies, apology{home.Lang, wordsIn(figure.Language(home.Lang))["moved"], home})
	}
	return p
}

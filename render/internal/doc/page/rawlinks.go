package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/cleave/cleave/render/internal/diag"
)

// A RawSite also hears of the addresses in a page's raw HTML, which stay as they were typed.
type RawSite interface {
	RawLink(from *Page, destination string) error
}

// checkRawLinks finds the addresses of the body that the author wrote as attributes.
func (p *Page) checkRawLinks(body string) (problems diag.List) {
	attributes := []string{"src", "href", "poster", "data"}
	site, listens := p.site.(RawSite)
	if !listens || !slices.ContainsFunc(attributes, func(name string) bool { return strings.Contains(p.Document.Text, name+"=") }) {
		return nil
	}
	seen := map[string]bool{}
	for tokens := html.NewTokenizer(strings.NewReader(body)); tokens.Next() != html.ErrorToken; {
		for _, attribute := range tokens.Token().Attr {
			address := attribute.Val
			if !slices.Contains(attributes, attribute.Key) || address == "" || address[0] == '#' || seen[address] {
				continue
			}
			seen[address] = true
			for _, quote := range []string{`"`, "'", ""} {
				if before := attribute.Key + "=" + quote; strings.Contains(p.Document.Text, before+address) {
					problems.AddAt(p.Document.Source.At(strings.Index(p.Document.Text, before+address)+len(before)), site.RawLink(p, address))
					break
				}
			}
		}
	}
	return problems
}

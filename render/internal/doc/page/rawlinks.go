package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/markdown"
)

// checkRawLinks finds the addresses of the body that the author wrote as attributes.
func (p *Page) checkRawLinks(body string) (problems diag.List) {
	typedAt := map[string]int{}
	for _, address := range slices.Backward(markdown.RawAddresses(p.Document.Text)) {
		if !strings.HasPrefix(address.Text, "#") {
			typedAt[address.Text] = address.Start
		}
	}
	for tokens := html.NewTokenizer(strings.NewReader(body)); len(typedAt) > 0 && tokens.Next() != html.ErrorToken; {
		for _, attribute := range tokens.Token().Attr {
			for _, address := range markdown.AddressesOf(attribute.Key, attribute.Val) {
				if at, typed := typedAt[address]; typed {
					problems.AddAt(p.Document.Source.At(at), p.site.RawLink(p, address))
					delete(typedAt, address)
				}
			}
		}
	}
	return problems
}

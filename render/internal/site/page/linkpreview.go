package page

import (
	"strings"

	"github.com/cleave/cleave/render/internal/site/search"
)

// A linkPreview is what a chat program or a search engine shows of a page. Its addresses are absolute.
type linkPreview struct {
	Address, Twin, Description, Image, ImageAlt string
}

func (p *Page) linkPreview(n Navigation, description string, sections []search.Section) *linkPreview {
	if n.BaseURL == "" || n.NotFound {
		return nil
	}
	for i := 0; description == "" && i < len(sections); i++ {
		description = opening(sections[i].Text)
	}
	preview := &linkPreview{Address: Published(n.BaseURL, p.Output), Description: description}
	if n.Twin != "" {
		preview.Twin = Published(n.BaseURL, n.Twin)
	}
	if len(p.figures) > 0 && p.figures[0].picture != nil {
		first := p.figures[0]
		preview.Image, preview.ImageAlt = Published(n.BaseURL, p.figurePath(first)+".png"), first.picture.Description()
	}
	return preview
}

// opening returns about as much of a text as previews show, cut between words if it has any.
func opening(text string) string {
	const longest, longestWord = 160, 20
	characters := []rune(text[:min(len(text), 4*longest+4)])
	if len(characters) <= longest {
		return text
	}
	text = string(characters[:longest])
	if space := strings.LastIndexByte(text, ' '); space > len(text)-longestWord {
		text = text[:space]
	}
	return text + "…"
}

package page

import (
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// host answers the Markdown's questions about figures and other pages.
type host struct{ *Page }

func (h host) Target(label string) (*markdown.Target, string, error) {
	return h.site.Target(h.Page, label)
}

func (h host) Link(destination string, isImage bool) (string, error) {
	if isImage {
		return h.imageAddress(destination)
	}
	if err := h.checkReachable(destination); err != nil {
		return destination, err
	}
	return h.site.Link(h.Page, destination, false)
}

// checkReachable refuses a link from a handout to a file, since each sheet is handed out alone.
func (p *Page) checkReachable(destination string) error {
	isFile := strings.HasPrefix(strings.ToLower(destination), "file:")
	if local := Local(destination); local != nil {
		isFile = local.Path != ""
	}
	if !p.settings.Handout || !isFile {
		return nil
	}
	return diag.Pos{}.Errorf("%s does not go with a student's sheet, so this would lead nowhere", destination).
		Hintf("publish the file and give its address with https://, or name it without a link")
}

func (h host) Value(quote markdown.Quote) (markdown.Value, error) {
	const mostItems = 10_000
	var nowhere diag.Pos
	run, err := h.labelled(quote.Label)
	if err != nil || run.instance == nil {
		return markdown.Value{}, err
	}
	value, err := run.value(quote)
	if err != nil {
		return markdown.Value{}, err
	}
	for _, index := range quote.Indices {
		switch length, indexed := value.Len(); {
		case value.IsNull():
		case !indexed:
			return markdown.Value{}, nowhere.Errorf("%s is not a list at [%d]", quote.Name, index).Hintf("remove that index")
		case index >= length:
			return markdown.Value{}, nowhere.Errorf("%s has %d items, so none at [%d]", quote.Name, length, index).
				Hintf("indices count from 0")
		default:
			value = value.At(index)
		}
	}
	if value.IsNull() {
		return markdown.Value{}, nowhere.Errorf("%s has no %s with these options", quote.Label, quote.Name).
			Hintf("`cleave kinds %s` says what it depends on", run.Kind)
	}
	if length, _ := value.Len(); length > mostItems {
		return markdown.Value{}, nowhere.Errorf("%s has %d items, and the limit in prose is %d", quote.Name, length, mostItems).
			Hintf("quote one of them, as %s[0]", quote.Name)
	}
	if !value.HasDecimals(quote.Decimals) {
		return markdown.Value{}, nowhere.Errorf("%s is not known to %d decimals", quote.Name, quote.Decimals).
			Hintf("ask for at most 15 digits in all")
	}
	return markdown.Value{Prose: value.ProseIn(h.Language, quote.Decimals), TeX: value.TeX(quote.Decimals), Typeset: value.Typeset()}, nil
}

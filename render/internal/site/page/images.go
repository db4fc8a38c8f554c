package page

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/lazy"
)

const convertHint = "save it as PNG, JPEG or SVG"

// Authors bring these from LaTeX, Word and phones.
var notForBrowsers = []string{".pdf", ".eps", ".ps", ".tif", ".tiff", ".heic", ".emf", ".wmf"}

// webAddress matches one with a host or a scheme. A scheme of one letter is a drive on Windows.
var webAddress = lazy.Regexp(`^(?://|[A-Za-z][A-Za-z\d+.-]+:)`)

// standsAlone reports whether the page must work with no file beside it, as when it is mailed or handed out.
func (p *Page) standsAlone() bool { return p.settings.SingleFile && !p.site.Navigation(p).NotFound }

// imageAddress returns the address to write for an image in Markdown.
func (p *Page) imageAddress(destination string) (string, error) {
	if p.standsAlone() {
		return p.embed(destination)
	}
	address, err := p.site.Link(p, destination, true)
	if local := Local(destination); err == nil && local != nil && slices.Contains(notForBrowsers, extensionOf(local.Path)) {
		err = diag.Pos{}.Warnf("most browsers cannot show %s as an image", local.Path).Hintf(convertHint)
	}
	return address, err
}

// embedRawImages writes into a page that stands alone each image, font and style sheet that its HTML names.
func (p *Page) embedRawImages(markup string) (string, error) {
	hasOwnLayouts := p.settings.Customisation != nil && p.settings.Customisation.layouts != nil
	if !p.standsAlone() || !hasOwnLayouts && !mayHaveRawAddress(p.Document.Text) {
		return markup, nil
	}
	var problems diag.List
	markup = rewriteAddresses(markup, func(address string, use addressUse) string {
		if !use.shown {
			return address
		}
		embedded, err := p.embed(strings.TrimSpace(address))
		if err != nil {
			problems.AddAt(p.whereTyped(address), err)
		}
		return embedded
	})
	return markup, problems.Err()
}

// embed returns an address that holds the file that destination names. One on the web stays as it is.
func (p *Page) embed(destination string) (string, error) {
	var nowhere diag.Pos
	if webAddress().MatchString(destination) && !strings.HasPrefix(strings.ToLower(destination), "file:") {
		return destination, nil
	}
	local := Local(destination)
	if local == nil {
		return destination, nowhere.Errorf("%s is not a path from this page, so the image cannot be written into it", destination).
			Hintf("give a path such as images/a.png, with %%25 for any %%, or an address that starts with https://")
	} else if local.Path == "" {
		return destination, nil
	}
	name := path.Join(path.Dir(p.Output), local.Path)
	if data, err := p.figureImage(name); data != nil || err != nil {
		return DataAddress(name, data) + fragmentOf(local), err
	}
	address, err := p.site.Link(p, destination, true)
	switch {
	case err != nil:
		var problems diag.List
		problems.Add(err)
		problems.FailOnWarnings() // which would leave a broken image
		return destination, problems
	case strings.HasPrefix(address, "data:text/css"):
		css, err := readEmbeddedStyle(p.Files, local.Path)
		return DataAddress(name, css), err
	case strings.HasPrefix(address, "data:"):
		return address + fragmentOf(local), nil
	case strings.HasPrefix(name, "figures/") && mediaTypes[extensionOf(name)] != "":
		return destination, nowhere.Errorf("%s is not a figure of this page, so it cannot be written into it", local.Path).
			Hintf("copy the figure's block into this page, or save its picture with `cleave figure`")
	}
	return destination, nowhere.Errorf("%s is not an image that browsers can show", local.Path).Hintf(convertHint)
}

// figureImage draws the SVG or PNG of one of the page's figures, by its output path. It returns nil for any other path.
func (p *Page) figureImage(name string) ([]byte, error) {
	var data bytes.Buffer
	var err error
	for _, run := range p.figures {
		switch {
		case run.picture == nil:
		case name == p.figurePath(run)+".svg":
			err = run.picture.WriteSVG(&data, theme.Light)
		case name == p.figurePath(run)+".png":
			err = run.picture.WritePNG(context.Background(), &data, theme.Light, picture.BuiltZoom)
		}
	}
	return data.Bytes(), err
}

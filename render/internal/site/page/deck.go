package page

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/encode/svg"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/site/output"
)

// DeckOf returns the output path of a page's slides.
func DeckOf(page string) string { return strings.TrimSuffix(page, ".html") + ".slides.html" }

var (
	deckStyle = sync.OnceValue(func() output.File {
		shared := append([]byte(svg.CSS()), embedded("page.css", "blocks.css", "figure.css", "stepper.css", "exercise.css", "math.css")...)
		return Asset("slides.css", append(withoutPrintRules(shared), embedded("slides.css", "slides-figure.css", "slides-views.css")...))
	})
	deckScript = sync.OnceValue(func() output.File {
		own := []string{"slides-figure.js", "slides-flow.js", "slides-slide.js", "slides-speaker.js", "slides.js"}
		return Asset("slides.js", joinedScript(slices.Concat([]string{"page.js"}, stepperFiles, own)...))
	})
)

// withoutPrintRules turns off the rules for paper, since a slide prints as it is shown.
func withoutPrintRules(css []byte) []byte {
	return bytes.ReplaceAll(css, []byte("@media print"), []byte("@media not all"))
}

// HasDeck reports whether the page has slides beside it.
func (p *Page) HasDeck() bool {
	if p.Meta.Slides != nil {
		return *p.Meta.Slides && !p.settings.Handout
	}
	return p.settings.Slides && p.listing == nil && p.Output != "404.html"
}

// Deck returns the page's slides, and what they link to. Call it after LayOut has succeeded.
// Notes come from a second reading of the source, so that nothing else of the page can hold them.
func (p *Page) Deck(ctx context.Context, withNotes bool) ([]output.File, diag.List) {
	problems := p.CheckForDeck()
	read := p
	if withNotes && p.HasNotes {
		settings := p.settings
		settings.Notes = true
		var found diag.List
		read, found = Parse(p.Source, settings, p.site)
		read.Earlier.Runs = p.Runs()
		problems = append(append(problems, found...), read.Run(ctx)...)
		p.deckFigures = read.figures
	}
	if problems.Failed() || ctx.Err() != nil {
		return nil, problems
	}
	deck := &Page{Source: read.Source, Document: read.Document, Language: read.Language, settings: read.settings, site: p.site}
	deck.isDeck, deck.figures = true, figure.Map(read.figures, (*figureRun).onSlides)
	rendered, found := deck.LayOut()
	return rendered.Files, append(problems, found...)
}

// onSlides returns the figure without its stills, as a stepper if it was a storyboard.
func (run *figureRun) onSlides() *figureRun {
	shown, drawn := *run, *run.picture
	selection := &drawn.Selection
	keys := selection.Stills
	if selection.Show == figure.ShowStoryboard {
		selection.Show = figure.ShowSteps
		selection.Steps, keys = figure.Map(keys, func(frame int) int { return selection.Steps[frame-1] }), nil
	}
	selection.Stills, shown.picture = nil, &drawn
	shown.deckSize = template.CSS(fmt.Sprintf(";--type:%v", smallestType(drawn.Scene)))
	if len(keys) > 0 {
		shown.deckSize += template.CSS(";--key-frames:" + strings.Trim(fmt.Sprint(keys), "[]"))
	}
	return &shown
}

// smallestType is in the scene's units. A line's size is that of its letters, and not of their subscripts.
func smallestType(s *scene.Scene) float64 {
	smallest := 24.0
	for _, panel := range s.Panels {
		for _, item := range panel.Items {
			if item.Text == nil || len(item.Text.Runs) == 0 {
				continue
			}
			size := 0.0
			for _, run := range item.Text.Runs {
				size = max(size, run.Size)
			}
			smallest = min(smallest, size)
		}
	}
	return math.Floor(smallest*100) / 100
}

package page

import (
	"context"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/tex"
)

// figureLayout is what templates/figure.html shows.
type figureLayout struct {
	ID, Show, Alt  string
	Broad          bool // two frames do not fit across a sheet of paper
	Size           template.CSS
	Stage, Caption template.HTML
	Steps          []stepLayout // none unless there is a stepper
	Stills         []stillLayout
	Code           []codeLine
	Pseudo         bool         // the code is typeset
	Download       string       // the address of its files, without the extension
	Saved          *savedLayout // nil if the script is not to save it
	Words          map[string]string
}

// savedLayout is what templates/download.js needs to make a file of the step shown.
type savedLayout struct{ Name, Layout string }

type stepLayout struct {
	Name      string
	Narration template.HTML
	Current   bool
	Focus     int // the panel that it is about, from 0
	Line      int
	Calls     []template.HTML
}

type stillLayout struct {
	Number             int
	Alt                string
	Picture, Narration template.HTML
	Footnotes          []template.HTML
	Units              float64 // across the picture
}

func (h host) Figure(block *markdown.FigureBlock, caption markdown.Caption) string {
	run := h.figures[slices.Index(h.Figures, block)]
	return h.figure(run, run.id(), caption)
}

func (run *figureRun) id() string {
	if run.Label == "" {
		return "fig." + run.name // no heading's id has a full stop
	}
	return run.Label
}

func (h host) figure(run *figureRun, id string, caption markdown.Caption) string {
	drawn := run.picture
	if drawn == nil {
		return ""
	} else if h.student != nil && h.student.Images != nil {
		return h.asImage(run, id, caption)
	}
	h.describe(run, caption)
	selection := drawn.Selection
	if len(selection.Steps) == 1 && selection.Show == figure.ShowSteps {
		selection.Show, selection.Stills = figure.ShowResult, nil
	}
	stills := drawn.Scene.Stills(figure.Map(selection.Stills, func(frame int) int { return selection.Steps[frame-1] }))
	inline := h.inline.Figure(drawn.Scene, selection.Steps, stills)
	l := figureLayout{
		ID: id, Show: selection.Show, Alt: drawn.Description(), Size: run.size() + run.deckSize, Words: wordsIn(h.Language),
		Stage: template.HTML(inline.Stage), Caption: template.HTML(caption.Markup()),
	}
	_, whole := drawn.Scene.Layout()
	l.Broad = whole.X > scene.MaxPanelWidth+scene.Gap
	isOffered := !h.isDeck && !run.unfiled // for readers to save
	if isOffered && !h.settings.SingleFile {
		l.Download = Relative(h.Output, h.figurePath(run))
	}
	if isOffered && !h.settings.guest && h.student == nil && selection.Show != figure.ShowStoryboard {
		l.Saved = run.saved()
	}
	for i, step := range selection.Steps {
		if selection.Show == figure.ShowSteps {
			s := drawn.Steps[step-1]
			l.Steps = append(l.Steps, stepLayout{
				Name: s.Name, Narration: narration(s), Current: i+1 == len(selection.Steps), Focus: inline.Focus[i],
			})
		}
	}
	if code := h.codeOf(run); code != nil {
		l.addCode(run, code)
	}
	l.addStills(drawn.Drawing, stills, inline.Stills)
	markup, err := execute("figure.html", l)
	h.problems.Add(err)
	return markup
}

func (l *figureLayout) addStills(drawn *figure.Drawing, stills []scene.Still, pictures []string) {
	for i, still := range stills {
		_, size := drawn.Scene.Frames(still).Layout()
		l.Stills = append(l.Stills, stillLayout{
			Number: i + 1, Alt: drawn.Describe(still.Step), Units: size.X,
			Picture: template.HTML(pictures[i]), Narration: narration(drawn.Steps[still.Step-1]),
			Footnotes: figure.Map(figure.Footnotes(still), func(note []text.Part) template.HTML { return template.HTML(markupOf(note)) }),
		})
	}
}

// asImage returns a figure for a system that keeps no SVG or script.
func (h host) asImage(run *figureRun, id string, caption markdown.Caption) string {
	kept, known := h.student.Images.Load(run.instance)
	if !known {
		kept = h.AsGuest(context.Background(), Publisher{Format: "png"}).Still(run.FigureBlock, caption, false)
		if run.exercise == nil {
			h.student.Images.Store(run.instance, kept)
		}
	}
	still, escape := kept.(*Still), template.HTMLEscapeString
	markup := fmt.Sprintf(`<figure id="%s"><img src="%s" alt="%s" width="%d">`,
		escape(id), still.Images[0].Address, escape(still.Images[0].Alt), run.picture.Width)
	if still.Listing != nil {
		markup += "<pre>" + escape(still.Listing.Text()) + "</pre>"
	}
	return markup + caption.Markup() + "</figure>"
}

// describe gives a picture its caption and the author's alt text, with their values filled in.
func (h host) describe(run *figureRun, caption markdown.Caption) {
	run.picture.Caption, run.picture.SecretSeed = caption.Plain, h.drawsExercisesFrom(figure.Seed.Or(run.instance.Args, 0))
	if alt := run.instance.Args.Node(figure.Alt); alt != nil {
		filled, problems := markdown.Interpolate(h, alt.Text, alt.TextPos)
		run.picture.AltText, h.problems = filled, append(h.problems, problems...)
	}
}

// size returns the CSS variables from which the style sheet works out the figure's scale.
func (run *figureRun) size() template.CSS {
	_, whole := run.picture.Scene.Layout()
	widest := 0.0
	for _, panel := range run.picture.Scene.Panels {
		widest = max(widest, panel.Width)
	}
	unit := fmt.Sprint(float64(scene.Round(float64(run.picture.Width)/whole.X*1000))/1000, "px")
	if percent := figure.Width.Or(run.instance.Args, figure.Length{}).Percent; percent != 0 {
		// A share of a phone's width would make the type too small to read.
		unit = fmt.Sprintf("max(0.87px,min(100cqw,var(--measure))*%d/100/%v)", percent, whole.X)
	}
	return template.CSS(fmt.Sprintf("--wanted:%s;--whole:%v;--widest:%v", unit, whole.X, widest))
}

func (run *figureRun) saved() *savedLayout {
	origins, size := run.picture.Scene.Layout()
	height, scale := run.picture.Scene.Pixels(run.picture.Width)
	layout := fmt.Sprint(run.picture.Width, height, size.X, scene.Snap(float64(height)/scale))
	for _, origin := range origins {
		layout += fmt.Sprintf(" %v %v", origin.X, origin.Y)
	}
	return &savedLayout{run.name, layout}
}

func narration(step figure.Step) template.HTML { return template.HTML(markupOf(step.Narration)) }

// shortList matches a list such as [7, 5, 6], with the mark that follows it.
var shortList = lazy.Regexp(`\[[^\[\]<>]{1,46}\][,.;:，。；：、]?`)

func markupOf(parts []text.Part) string {
	var b strings.Builder
	for _, part := range parts {
		if part.Formula != nil {
			b.WriteString(tex.MathML(part.Formula, false))
		}
		b.WriteString(shortList.ReplaceAllString(markdown.KeepPointsWhole(part.Prose), `<span class="cv-list">$0</span>`))
	}
	return b.String()
}

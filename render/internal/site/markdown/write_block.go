package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/tex"
)

func (n *Heading) write(w *Writer) {
	if n == w.title {
		return
	}
	w.printf("<h%d%s>", n.Level, IDAttribute(n.ID))
	if n.Target.Number != "" {
		w.printf(`<span class="section-number">%s</span> `, n.Target.Number)
	}
	w.children(n)
	w.printf("</h%d>\n", n.Level)
}

func (n *DisplayMaths) write(w *Writer) {
	formula := w.parseFormula(&n.Formula)
	if len(formula) == 0 && n.Target.Label == "" { // it only defines macros
		return
	}
	w.printf(`<div class="math-display"%s>`, IDAttribute(n.Target.Label))
	w.writeAnchors(&n.Formula)
	w.printf("%s</div>\n", markup(tex.MathML(formula, true)))
}

// CaptionOf renders a target's caption, whose words may be nil.
func (w *Writer) CaptionOf(target *Target, words *Fragment) Caption {
	caption := Caption{Prose: w.prose(words)}
	switch {
	case target.Letter != "":
		caption.Name = "(" + target.Letter + ")"
	case target.Number != "":
		caption.Name = w.NameOf(target)
	}
	return caption
}

// Markup returns the caption as a figcaption element, or "" if it is empty.
func (c Caption) Markup() string {
	switch {
	case c.Name != "":
		return `<figcaption><span class="caption-name">` + c.Name + "</span> " + c.HTML + "</figcaption>"
	case c.HTML != "":
		return "<figcaption>" + c.HTML + "</figcaption>"
	}
	return ""
}

func (n *FigureNode) write(w *Writer) {
	if n.Figure.IsExercise() {
		w.printf("%s\n", markup(w.Host.Exercise(n.Figure, w.CaptionOf(&n.Figure.Target, n.Figure.Caption), w)))
		return
	}
	w.printf("%s\n", markup(w.Host.Figure(n.Figure, w.CaptionOf(&n.Figure.Target, n.Figure.Caption))))
}

func (n *ImageFigure) write(w *Writer) {
	image := n.FirstChild().(*ast.Image)
	w.printf(`<figure class="image"%s>`, IDAttribute(n.Target.Label))
	w.WriteImage(image, n.Alt)
	w.printf("%s</figure>\n", markup(w.CaptionOf(&n.Target, w.At(image)).Markup()))
}

func (n *TableFigure) write(w *Writer) {
	if n.Caption != nil {
		w.printf(`<figure class="table"%s>%s`, IDAttribute(n.Target.Label), markup(w.CaptionOf(&n.Target, n.Caption).Markup()))
		defer w.printf("</figure>\n")
	}
	w.printf(`<div class="table-box">`)
	w.children(n)
	w.printf("</div>\n")
}

// MarksTable holds the place, on a handout's cover, of a table that needs the rest of the page.
const MarksTable = "<cleave-marks>"

func (n *Division) write(w *Writer) {
	if n.box != nil {
		n.writeBox(w)
		return
	}
	if n.pool != nil && n.id == "" { // so that its exercises are laid out as any others are
		w.children(n)
		return
	}
	n.WriteOpening(w)
	w.pseudocode(n.Steps)
	w.WithinSolution(n.Class == "solution", func() { w.children(n) })
	n.WriteClosing(w)
}

// WriteOpening writes all that comes before the block's content.
func (n *Division) WriteOpening(w *Writer) {
	id := IDAttribute(n.Target.Label)
	switch kind, isCallout := strings.CutPrefix(n.Class, "callout-"); {
	case n.SpeakersNotes:
		w.printf("<div class=\"speakers-notes\">\n")
	case n.Class == "":
		w.printf("<div class=\"%s\"%s%s>\n", strings.Join(n.classes, " "), id, n.slideStyle(w))
	case n.Class == "figure":
		w.printf(`<figure class="panels"%s>`, id)
		if n.Target.Prefix == "tbl" {
			w.printf("%s", markup(w.CaptionOf(&n.Target, n.Caption).Markup()))
		}
		w.printf("<div class=\"panel-grid\" style=\"--columns:%d\">\n", n.columns)
	case isCallout && n.Title != nil:
		w.printf("<div class=\"callout %s\"%s><p class=\"block-title\">%s</p>\n", n.Class, id, markup(w.prose(n.Title).HTML))
	case isCallout:
		w.printf("<div class=\"callout %s\"%s><p class=\"block-title\">%s</p>\n", n.Class, id, w.Word(kind))
	default:
		w.printf(`<div class="statement %s"%s><p class="block-title">%s`, n.Class, id, n.Name(w))
		if n.Title != nil && n.Title.Root.HasChildren() {
			w.printf(` <span class="statement-title">%s%s%s</span>`, w.Word("("), markup(w.prose(n.Title).HTML), w.Word(")"))
		}
		w.printf("%s</p>\n", markup(w.MarksNote(n.Marks)))
	}
}

// WriteClosing writes all that comes after the block's content.
func (n *Division) WriteClosing(w *Writer) {
	if n.Class == "exercise" {
		w.finishExercise(n)
	}
	if n.isCover && w.isHandout {
		w.printf(MarksTable)
	}
	w.printf("</div>\n")
	if n.Target.Prefix == "fig" {
		w.printf("%s", markup(w.CaptionOf(&n.Target, n.Caption).Markup()))
	}
	if n.Class == "figure" {
		w.printf("</figure>\n")
	}
}

// Name returns the words that head the block, such as "Lemma 2".
func (n *Division) Name(w *Writer) string {
	if n.Target.Number == "" {
		return w.Word(n.Class)
	}
	return w.NameOf(&n.Target)
}

// IndentsOf lists the distinct indents. Pseudocode is indented by rank among them, so that two
// spaces a level and four look the same.
func IndentsOf(steps []PseudocodeLine) []int {
	var indents []int
	for _, step := range steps {
		indents = append(indents, step.Indent)
	}
	return slices.Compact(slices.Sorted(slices.Values(indents)))
}

func (w *Writer) pseudocode(steps []PseudocodeLine) {
	if len(steps) == 0 {
		return
	}
	indents := IndentsOf(steps)
	w.printf("<ol class=\"pseudocode\">\n")
	for _, step := range steps {
		w.printf("<li style=\"--indent:%d\">%s</li>\n", slices.Index(indents, step.Indent), markup(w.prose(step.Words).HTML))
	}
	w.printf("</ol>\n")
}

package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/doc/highlight"
	"github.com/cleave/cleave/render/internal/tex"
)

func (n *heading) write(w *writer) {
	if n == w.title {
		return
	}
	w.printf("<h%d%s>", n.level, idAttribute(n.id))
	if n.target.Number != "" {
		w.printf(`<span class="section-number">%s</span> `, n.target.Number)
	}
	w.children(n)
	w.printf("</h%d>\n", n.level)
}

func (n *displayMaths) write(w *writer) {
	w.printf("<div class=\"math-display\"%s>%s</div>\n", idAttribute(n.target.Label), markup(tex.MathML(w.parseFormula(&n.formula), true)))
}

func (n *codeNode) write(w *writer) {
	code := strings.Join(highlight.Lines(n.language, n.code), "\n")
	w.printf("<pre><code class=\"language-%s\">%s\n</code></pre>\n", n.language, markup(code))
}

func (w *writer) caption(target *Target, words *fragment) Caption {
	caption := Caption{Prose: w.prose(words)}
	switch {
	case target.Letter != "":
		caption.Name = "(" + target.Letter + ")"
	case target.Number != "":
		caption.Name = w.name(target)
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

func (n *figureNode) write(w *writer) {
	if n.figure.IsExercise() {
		w.printf("%s\n", markup(w.host.Exercise(n.figure, w.caption(&n.figure.Target, n.figure.caption), w.authorsWords)))
		return
	}
	w.printf("%s\n", markup(w.host.Figure(n.figure, w.caption(&n.figure.Target, n.figure.caption))))
}

func (n *imageFigure) write(w *writer) {
	image := n.FirstChild().(*ast.Image)
	w.printf(`<figure class="image"%s>`, idAttribute(n.target.Label))
	w.image(image, n.alt)
	w.printf("%s</figure>\n", markup(w.caption(&n.target, w.at(image)).Markup()))
}

func (n *tableFigure) write(w *writer) {
	if n.caption != nil {
		w.printf(`<figure class="table"%s>%s`, idAttribute(n.target.Label), markup(w.caption(&n.target, n.caption).Markup()))
		defer w.printf("</figure>\n")
	}
	w.printf(`<div class="table-box">`)
	w.children(n)
	w.printf("</div>\n")
}

func (n *division) write(w *writer) {
	n.writeOpening(w)
	w.pseudocode(n.steps)
	w.within(n.class == "solution", func() { w.children(n) })
	n.writeClosing(w)
}

func (n *division) writeOpening(w *writer) {
	id := idAttribute(n.target.Label)
	switch kind, isCallout := strings.CutPrefix(n.class, "callout-"); {
	case n.class == "":
		w.printf("<div class=\"%s\"%s>\n", strings.Join(n.classes, " "), id)
	case n.class == "figure":
		w.printf("<figure class=\"panels\"%s><div class=\"panel-grid\" style=\"--columns:%d\">\n", id, n.columns)
	case isCallout && n.title != nil:
		w.printf("<div class=\"callout %s\"%s><p class=\"block-title\">%s</p>\n", n.class, id, markup(w.prose(n.title).HTML))
	case isCallout:
		w.printf("<div class=\"callout %s\"%s><p class=\"block-title\">%s</p>\n", n.class, id, w.word(kind))
	default:
		w.printf(`<div class="statement %s"%s><p class="block-title">%s`, n.class, id, n.name(w))
		if n.title != nil && n.title.root.HasChildren() {
			w.printf(` <span class="statement-title">%s%s%s</span>`, w.word("("), markup(w.prose(n.title).HTML), w.word(")"))
		}
		w.printf("%s</p>\n", markup(w.MarksNote(n.marks)))
	}
}

func (n *division) writeClosing(w *writer) {
	if n.class == "exercise" {
		w.finishExercise(n)
	}
	w.printf("</div>\n")
	if n.class == "figure" {
		w.printf("%s</figure>\n", markup(w.caption(&n.target, n.caption).Markup()))
	}
}

func (n *division) name(w *writer) string {
	if n.target.Number == "" {
		return w.word(n.class)
	}
	return w.name(&n.target)
}

// indentsOf lists the distinct indents. Pseudocode is indented by rank among them, so that two
// spaces a level and four look the same.
func indentsOf(steps []pseudocodeLine) []int {
	var indents []int
	for _, step := range steps {
		indents = append(indents, step.indent)
	}
	return slices.Compact(slices.Sorted(slices.Values(indents)))
}

func (w *writer) pseudocode(steps []pseudocodeLine) {
	if len(steps) == 0 {
		return
	}
	indents := indentsOf(steps)
	w.printf("<ol class=\"pseudocode\">\n")
	for _, step := range steps {
		w.printf("<li style=\"--indent:%d\">%s</li>\n", slices.Index(indents, step.indent), markup(w.prose(step.words).HTML))
	}
	w.printf("</ol>\n")
}

package markdown

import (
	"errors"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/tex"
)

// overrides are goldmark's nodes that we write ourselves.
func (w *writer) overrides() map[ast.NodeKind]func(ast.Node) {
	return map[ast.NodeKind]func(ast.Node){
		ast.KindLink:  func(node ast.Node) { w.link(node.(*ast.Link)) },
		ast.KindImage: func(node ast.Node) { w.image(node.(*ast.Image), "") },
		extension.KindTaskCheckBox: func(node ast.Node) {
			if node.(*extension.TaskCheckBox).IsChecked {
				w.printf(`<input type="checkbox" checked disabled aria-label="%s"> `, w.word("done"))
			} else {
				w.printf(`<input type="checkbox" disabled aria-label="%s"> `, w.word("to do"))
			}
		},
	}
}

func (w *writer) address(node ast.Node, destination []byte, isImage bool) string {
	address := util.URLEscape(destination, true)
	if w.Safe && goldhtml.IsDangerousURL(address) {
		return ""
	}
	resolved, err := w.host.Link(string(address), isImage)
	if err != nil {
		w.problems.AddAt(w.locate(node.Pos()), err)
	}
	return resolved
}

func titleAttribute(title []byte) markup {
	if title == nil {
		return ""
	}
	return markup(` title="` + html.EscapeString(unescape(title)) + `"`)
}

func (w *writer) link(node *ast.Link) {
	if w.inLink {
		w.children(node)
		return
	}
	w.printf(`<a href="%s"%s>`, w.address(node, node.Destination, false), titleAttribute(node.Title))
	w.inLink = true
	w.children(node)
	w.inLink = false
	w.printf("</a>")
}

func (w *writer) image(node *ast.Image, alt string) {
	if alt == "" {
		alt = w.plain(node, w.plainOf)
	}
	w.printf(`<img src="%s" alt="%s"%s`, w.address(node, node.Destination, true), alt, titleAttribute(node.Title))
	if style, ok := node.AttributeString("style"); ok {
		w.printf(` style="%s"`, style)
	}
	w.printf(">")
}

func (w *writer) value(quote Quote) Value {
	quote.InSolution = w.inSolution
	value, err := w.host.Value(quote)
	w.problems.AddAt(quote.Pos, err)
	return value
}

func (n *quotedValue) write(w *writer) {
	value := w.value(n.quote)
	if formula, err := tex.Parse(value.TeX, tex.Macros{}); value.Typeset && err == nil {
		w.printf("%s", markup(tex.MathML(formula, false)))
		return
	}
	w.printf("%s", markup(KeepPointsWhole(value.Prose)))
}

var shortPoint = lazy.Regexp(`\([−\d.]{1,12}, [−\d.]{1,12}\)`)

// KeepPointsWhole returns text as HTML in which no line breaks inside a point such as (1, 2).
func KeepPointsWhole(words string) string {
	return shortPoint.ReplaceAllString(html.EscapeString(words), `<span class="whole">$0</span>`)
}

// fillValues replaces each {{value}} in source. It also returns a function that takes an offset
// in the result back to one in source.
func (w *writer) fillValues(source string, locate func(int) diag.Pos, show func(v Value, following string) string) (string, func(int) int) {
	var filled strings.Builder
	var ends [][2]int // of each value: in the result, and in the source
	done := 0
	for _, at := range valueAnywhere.FindAllStringIndex(source, -1) {
		quote := newQuote(valueAnywhere.FindStringSubmatch(source[at[0]:at[1]]), locate(at[0]))
		filled.WriteString(source[done:at[0]] + show(w.value(quote), source[at[1]:]))
		done, ends = at[1], append(ends, [2]int{filled.Len(), at[1]})
	}
	return filled.String() + source[done:], func(offset int) int {
		shift := 0
		for _, end := range ends {
			if offset >= end[0] {
				shift = end[1] - end[0]
			}
		}
		return offset + shift
	}
}

// groupValue brackets a value that a power would otherwise bind only part of, as in -12^2.
func groupValue(v Value, following string) string {
	compound := strings.HasPrefix(v.TeX, "-") || strings.Contains(v.TeX, `\times10^`)
	if compound && strings.IndexAny(strings.TrimLeft(following, " "), "^!²³") == 0 {
		return "{(" + v.TeX + ")}"
	}
	return "{" + v.TeX + "}"
}

func (w *writer) parseFormula(f *formula) tex.Row {
	source, original := w.fillValues(f.source(), f.pos, groupValue)
	if at := nearValueAnywhere.FindStringIndex(source); at != nil {
		w.problems.Add(notAValue(f.pos(original(at[0])), source[at[0]:at[1]]))
	}
	if f.target.Number != "" && !strings.Contains(source, `\tag`) {
		source += "\n" + `\tag{` + f.target.Number + "}"
	}
	row, err := tex.Parse(source, w.Meta.macros)
	if fault := (*tex.Error)(nil); errors.As(err, &fault) {
		w.problems.Add(f.pos(original(fault.Offset)).Errorf("%s", fault.Message).Hintf("%s", fault.Hint))
	}
	return row
}

func (n *inlineMaths) write(w *writer) {
	maths := markup(tex.MathML(w.parseFormula(&n.formula), n.display))
	if n.display {
		w.printf(`<span class="math-display"%s>%s</span>`, idAttribute(n.target.Label), maths)
	} else {
		w.printf("%s", maths)
	}
	// Screen readers name a column by its header's text, in which MathML does not count.
	if cell := n.Parent(); cell.ChildCount() == 1 && cell.Parent() != nil && cell.Parent().Kind() == extension.KindTableHeader {
		w.printf(`<span class="spoken">%s</span>`, w.plainOf(n))
	}
}

// resolve returns a reference's words and address.
func (w *writer) resolve(ref reference) (words, address string) {
	target, page := w.Targets[ref.label], ""
	if target == nil {
		var err error
		if target, page, err = w.host.Target(ref.label); err != nil {
			w.problems.AddAt(ref.pos, err)
			return "", ""
		}
	}
	if target.Number == "" {
		w.problems.Add(ref.pos.Errorf("%s has no number to refer to", ref.label).Hintf("link to it instead, as [text](%s#%s)", page, ref.label))
	}
	if ref.bare {
		return target.Number, page + "#" + ref.label
	}
	return w.name(target), page + "#" + ref.label
}

func (n *references) write(w *writer) {
	for i, ref := range n.items {
		if i > 0 {
			w.printf("%s", w.word(", "))
		}
		if words, address := w.resolve(ref); w.inLink {
			w.printf("%s", words)
		} else {
			w.printf(`<a class="reference" href="%s">%s</a>`, address, words)
		}
	}
}

func (n *label) write(w *writer) {
	w.problems.Add(n.pos.Errorf("this label belongs to nothing").
		Hintf("put it at the end of a heading or a table's caption (after a blank line), or right after $$…$$ or an image that stands alone"))
}

func (w *writer) plainOf(node ast.Node) string {
	switch n := node.(type) {
	case *inlineMaths:
		return tex.Plain(w.parseFormula(&n.formula))
	case *displayMaths:
		return tex.Plain(w.parseFormula(&n.formula))
	case *quotedValue:
		return w.value(n.quote).Prose
	case *references:
		names := make([]string, len(n.items))
		for i, ref := range n.items {
			names[i], _ = w.resolve(ref)
		}
		return strings.Join(names, w.word(", "))
	}
	return ""
}

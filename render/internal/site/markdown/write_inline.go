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
func (w *Writer) overrides() map[ast.NodeKind]func(ast.Node) {
	return map[ast.NodeKind]func(ast.Node){
		ast.KindLink:      func(node ast.Node) { w.link(node.(*ast.Link)) },
		ast.KindHTMLBlock: func(node ast.Node) { w.htmlBlock(node.(*ast.HTMLBlock)) },
		ast.KindImage:     func(node ast.Node) { w.WriteImage(node.(*ast.Image), "") },
		extension.KindTaskCheckBox: func(node ast.Node) {
			if node.(*extension.TaskCheckBox).IsChecked {
				w.printf(`<input type="checkbox" checked disabled aria-label="%s"> `, w.Word("done"))
			} else {
				w.printf(`<input type="checkbox" disabled aria-label="%s"> `, w.Word("to do"))
			}
		},
	}
}

func (w *Writer) address(node ast.Node, destination []byte, isImage bool) string {
	address := util.URLEscape(destination, true)
	if w.Safe && goldhtml.IsDangerousURL(address) {
		return ""
	}
	resolved, err := w.Host.Link(string(address), isImage)
	if err != nil {
		w.Problems.AddAt(w.Locate(node.Pos()), err)
	}
	return resolved
}

func titleAttribute(title []byte) markup {
	if title == nil {
		return ""
	}
	return markup(` title="` + html.EscapeString(unescape(title)) + `"`)
}

func (w *Writer) link(node *ast.Link) {
	if w.InLink {
		w.children(node)
		return
	}
	w.printf(`<a href="%s"%s%s>`, w.address(node, node.Destination, false), titleAttribute(node.Title), attributesOf(node))
	w.InLink = true
	w.children(node)
	w.InLink = false
	w.printf("</a>")
}

// WriteImage writes an image, with its description for alt text unless that is given.
func (w *Writer) WriteImage(node *ast.Image, alt string) {
	if alt == "" {
		alt = w.PlainText(node, w.PlainOf)
	}
	w.printf(`<img src="%s" alt="%s"%s`, w.address(node, node.Destination, true), alt, titleAttribute(node.Title))
	w.printf("%s>", attributesOf(node))
}

// ValueOf asks the host for a value, and reports its error.
func (w *Writer) ValueOf(quote Quote) Value {
	quote.InSolution = w.inSolution || quote.Label == w.Choosing
	w.checkDealt(quote.Label, quote.Pos)
	value, err := w.Host.Value(quote)
	w.Problems.AddAt(quote.Pos, err)
	return value
}

func (n *QuotedValue) write(w *Writer) {
	value := w.ValueOf(n.Quote)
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

// FillValues replaces each {{value}} in source. It also returns a function that takes an offset
// in the result back to one in source.
func (w *Writer) FillValues(source string, locate func(int) diag.Pos, show func(v Value, following string) string) (string, func(int) int) {
	var filled strings.Builder
	var ends [][2]int // of each value: in the result, and in the source
	done := 0
	for _, at := range ValuePattern.FindAllStringIndex(source, -1) {
		quote := newQuote(ValuePattern.FindStringSubmatch(source[at[0]:at[1]]), locate(at[0]))
		filled.WriteString(source[done:at[0]] + show(w.ValueOf(quote), source[at[1]:]))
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

// GroupValue brackets a value that a power would otherwise bind only part of, as in -12^2.
func GroupValue(v Value, following string) string {
	compound := strings.HasPrefix(v.TeX, "-") || strings.Contains(v.TeX, `\times10^`)
	if compound && strings.IndexAny(strings.TrimLeft(following, " "), "^!²³") == 0 {
		return "{(" + v.TeX + ")}"
	}
	return "{" + v.TeX + "}"
}

func (w *Writer) parseFormula(f *Formula) tex.Row {
	source, original := w.FillValues(f.TeX(), f.PosAt, GroupValue)
	if at := nearValueAnywhere.FindStringIndex(source); at != nil {
		w.Problems.Add(notAValue(f.PosAt(original(at[0])), source[at[0]:at[1]]))
	}
	if f.Target.Number != "" && !strings.Contains(source, `\tag`) {
		source += "\n" + `\tag{` + f.Target.Number + "}"
	}
	row, err := tex.Parse(w.FillLabels(f, source), w.MacrosAt(f))
	if fault := (*tex.Error)(nil); errors.As(err, &fault) {
		w.Problems.Add(f.PosAt(original(fault.Offset)).Errorf("%s", fault.Message).Hintf("%s", fault.Hint))
	}
	return row
}

func (n *InlineMaths) write(w *Writer) {
	formula := w.parseFormula(&n.Formula)
	if len(formula) == 0 { // it only defines macros
		return
	}
	maths := markup(tex.MathML(formula, n.Display))
	if n.Display {
		w.writeAnchors(&n.Formula)
		w.printf(`<span class="math-display"%s>%s</span>`, IDAttribute(n.Target.Label), maths)
	} else {
		w.printf("%s", maths)
	}
	// Screen readers name a column by its header's text, in which MathML does not count.
	if cell := n.Parent(); cell.ChildCount() == 1 && cell.Parent() != nil && cell.Parent().Kind() == extension.KindTableHeader {
		w.printf(`<span class="spoken">%s</span>`, w.PlainOf(n))
	}
}

// Resolve returns a reference's words and address. One that is left as typed has no address.
func (w *Writer) Resolve(ref reference) (words, address string) {
	w.checkDealt(ref.label, ref.pos)
	target, page := w.Targets[ref.label], ""
	if target == nil {
		var err error
		if target, page, err = w.Host.Target(ref.label); err != nil {
			w.Problems.AddAt(ref.pos, err)
			return "", ""
		}
	}
	if target.isCell {
		w.Problems.Add(ref.pos.Warnf("%s is a code cell, which cleave does not run, so this reference is left as typed", ref.label).
			Hintf("publish the page with Quarto, or save the cell's output as an image"))
		return "@" + ref.label, ""
	}
	if target.Title != "" {
		return ref.word + target.Title, page + "#" + ref.label
	}
	if target.Number == "" {
		w.Problems.Add(ref.pos.Errorf("%s has no number to refer to", ref.label).
			Hintf("link to it instead, as [text](%s#%s)", page, ref.label))
	}
	if ref.bracketed {
		return "(" + target.Number + ")", page + "#" + ref.label
	}
	if ref.bare {
		return ref.word + target.Number, page + "#" + ref.label
	}
	return w.NameOf(target), page + "#" + ref.label
}

func (n *References) write(w *Writer) {
	for i, ref := range n.Items {
		if i > 0 {
			w.printf("%s", w.Word(", "))
		}
		if words, address := w.Resolve(ref); w.InLink || address == "" {
			w.printf("%s", words)
		} else {
			w.printf(`<a class="reference" href="%s">%s</a>`, address, words)
		}
	}
}

func (n *Label) write(w *Writer) {
	if n.isAttached {
		return
	}
	w.Problems.Add(n.pos.Errorf("this label belongs to nothing").
		Hintf("put it at the end of a heading or a table's caption (after a blank line), " +
			"or right after $$…$$ or an image that stands alone"))
}

// PlainOf returns the plain text of one of this package's nodes.
func (w *Writer) PlainOf(node ast.Node) string {
	switch n := node.(type) {
	case *InlineMaths:
		return tex.Plain(w.parseFormula(&n.Formula))
	case *DisplayMaths:
		return tex.Plain(w.parseFormula(&n.Formula))
	case *keys:
		return strings.Join(n.names, "+")
	case *QuotedValue:
		return w.ValueOf(n.Quote).Prose
	case *References:
		names := make([]string, len(n.Items))
		for i, ref := range n.Items {
			names[i], _ = w.Resolve(ref)
		}
		return strings.Join(names, w.Word(", "))
	}
	return ""
}

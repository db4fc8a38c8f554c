package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/cleave/cleave/render/internal/input"
)

// A Transcript is an author's question or answer in a form that two builds can compare.
type Transcript struct {
	Plain string
	// Marked also has what plain text loses, such as which option is bold. It is not for reading.
	Marked string
}

// A WrittenKey is a `::: exercise` block and its solution.
type WrittenKey struct {
	Label            string
	Question, Answer Transcript
}

// TranscribePart transcribes the text or the answer of an exercise's part, which may be nil.
// Rendering reports its faults.
func (d *Document) TranscribePart(host Host, style Style, text *input.Node, isAnswer bool) Transcript {
	if text == nil {
		return Transcript{}
	}
	t := &transcriber{Writer: d.NewWriter(host, style)}
	t.inSolution = isAnswer
	t.addFragment(t.Parsed(text))
	return t.take()
}

// WrittenKeys transcribes the `::: exercise` blocks, and the solutions that belong to none of them.
func (d *Document) WrittenKeys(host Host, style Style) (keys []WrittenKey, others []Transcript) {
	t := &transcriber{Writer: d.NewWriter(host, style)}
	var taken []ast.Node
	answer := func(solutions ...ast.Node) Transcript {
		t.WithinSolution(true, func() {
			for _, solution := range solutions {
				t.add(solution)
			}
		})
		taken = append(taken, solutions...)
		return t.take()
	}
	Walk(d.Body.Root, func(node ast.Node) {
		if exercise, ok := node.(*Division); ok && exercise.Class == "exercise" {
			t.add(exercise)
			question := t.take()
			for _, list := range exercise.lists {
				t.say(list.Dealt(t.Writer).Words(true) + " ")
			}
			keys = append(keys, WrittenKey{exercise.Target.Label, question, answer(solutionsOf(exercise)...)})
		} else if isSolution(node) && !slices.Contains(taken, node) {
			others = append(others, answer(node))
		}
	})
	return keys, others
}

type transcriber struct {
	*Writer
	words, marked strings.Builder
	inFootnote    bool
}

// take returns what has been added, with the breaks between lines forgotten.
func (t *transcriber) take() Transcript {
	defer t.words.Reset()
	defer t.marked.Reset()
	return Transcript{strings.Join(strings.Fields(t.words.String()), " "), strings.Join(strings.Fields(t.marked.String()), " ")}
}

func (t *transcriber) say(words string) {
	t.words.WriteString(words)
	t.marked.WriteString(words)
}

func (t *transcriber) addFragment(f *Fragment) {
	if f != nil {
		outer := t.Fragment
		t.Fragment = f
		t.add(f.Root)
		t.Fragment = outer
	}
}

func (t *transcriber) add(node ast.Node) {
	if isSolution(node) && !t.inSolution {
		return
	}
	if node.Type() != ast.TypeInline {
		t.say(" ")
	}
	if mark := t.markOf(node); mark != "" {
		fmt.Fprintf(&t.marked, "<%x:", mark) // in hexadecimal, so that its spaces are kept
		defer t.marked.WriteString(">")
	}
	switch n := node.(type) {
	case *Division:
		t.addFragment(n.Title)
		t.addFragment(n.Caption)
		for _, step := range n.Steps {
			fmt.Fprintf(&t.marked, "<%d>", step.Indent)
			t.addFragment(step.Words)
		}
	case *TableFigure:
		t.addFragment(n.Caption)
	case *footnoteMark:
		t.addFootnote(n.note)
	}
	if !node.HasChildren() {
		t.say(t.PlainText(node, t.plainOfBlock))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		t.add(child)
	}
}

func (t *transcriber) addFootnote(note *extension.Footnote) {
	if note == nil || t.inFootnote { // it may cite itself
		return
	}
	t.inFootnote = true
	t.addFragment(t.Body.At(note))
	t.inFootnote = false
}

// markOf returns what a node shows besides its words, or "".
func (t *transcriber) markOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.Emphasis:
		return strings.Repeat("*", n.Level)
	case *extension.Strikethrough:
		return "~"
	case *extension.TableRow, *extension.TableCell, *ast.ListItem:
		return "item"
	case *ast.List:
		return fmt.Sprint("list ", n.Start)
	case *ast.Link:
		return string(n.Destination)
	case *ast.Image:
		return string(n.Destination)
	case *InlineMaths:
		return strings.Join(strings.Fields(n.TeX()), " ")
	case *DisplayMaths:
		return strings.Join(strings.Fields(n.TeX()), " ")
	case *ast.HTMLBlock:
		return string(n.Lines().Value(t.Bytes))
	case *CodeNode, *ast.FencedCodeBlock, *ast.CodeBlock, *ast.RawHTML:
		return t.plainOfBlock(n)
	}
	return ""
}

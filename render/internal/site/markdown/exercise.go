package markdown

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

// Written is a `::: exercise` block, which the author wrote out.
type Written struct {
	Target
	Name     string    // its label, or else one made of its number
	Choices  []Choices // of each ticked list
	Marks    figure.Marks
	Question string // as HTML, without its choices; only a handout's key has it
	Solution Prose  // that inside or after it, if that is shown
}

var meantAsAttribute = lazy.Regexp(`(?i)\b(marks?|space)\s*[=:]`)

func (r *reading) readMarksAndSpace(node *Division, title string) {
	if known := []string{"marks", "space", "name", "title"}; node.Class == "exercise" {
		for _, key := range sortedKeys(node.Values) {
			if !slices.Contains(known, key) {
				r.problems.Add(node.pos.Errorf("an exercise has no attribute %q", key).Suggest(key, known))
			}
		}
		if meantAsAttribute.MatchString(title + " " + strings.Join(node.classes, " ")) {
			r.problems.Add(node.pos.Errorf("these marks or this space would not count").Hintf("write them as {marks=2 space=6cm}"))
		}
	}
	for _, key := range []string{"marks", "space"} {
		text, given := node.Values[key]
		value := &input.Node{Shape: input.Scalar, Text: text, Pos: node.pos}
		var err error
		switch {
		case !given:
		case node.Class != "exercise":
			err = node.pos.Errorf("only an exercise has %s", key).Hintf("write ::: exercise {%s=…}", key)
		case key == "marks":
			node.Marks, err = figure.MarksType().Parse(value)
		default:
			node.space, err = figure.SpaceType().Parse(value)
		}
		r.problems.Add(err)
	}
}

// MarksNote returns the HTML that says what a question is worth, or "" if that was not given.
func (s Style) MarksNote(marks figure.Marks) string {
	if words := s.Worth(marks); words != "" {
		return ` <span class="marks">` + words + "</span>"
	}
	return ""
}

// Worth returns the words for marks, or "" if there are none.
func (s Style) Worth(marks figure.Marks) string {
	wording := s.Word("marks")
	switch marks.String() {
	case "0":
		return ""
	case "1":
		wording = s.Word("mark")
	}
	return strings.Replace(wording, "#", marks.String(), 1)
}

// WithinSolution renders something that may be a solution.
func (w *Writer) WithinSolution(isSolution bool, write func()) {
	outer := w.inSolution
	w.inSolution = outer || isSolution
	write()
	w.inSolution = outer
}

// AuthorsWords renders a part's text, or its answer.
func (w *Writer) AuthorsWords(text *input.Node, isAnswer bool) (words Prose) {
	w.WithinSolution(isAnswer, func() { words = w.prose(w.Parsed(text)) })
	return words
}

// Parsed returns a question or an answer that the author wrote in an exercise's block.
func (w *Writer) Parsed(text *input.Node) *Fragment {
	if known := w.wording[text.Pos]; known != nil {
		return known
	}
	return parseLine(text, &w.Problems)
}

func (w *Writer) finishExercise(node *Division) {
	if node.space != "" && !w.Solutions {
		w.printf("<div class=\"answer-space\" style=\"height:%s\"></div>\n", node.space)
	}
	written := Written{Target: node.Target, Name: node.Target.name(), Marks: node.Marks}
	if w.isHandout && w.Solutions { // for the record, from which students' feedback is written
		if title := w.prose(node.Title).HTML; title != "" {
			written.Question = "<p><b>" + title + "</b></p>"
		}
		written.Question += w.excerpt(node)
	}
	var words []string
	w.WithinSolution(true, func() {
		for _, solution := range solutionsOf(node) {
			words = append(words, strings.Fields(w.PlainText(solution, w.plainOfBlock))...)
			if w.isHandout {
				written.Solution.HTML += w.excerpt(solution)
			}
		}
	})
	written.Solution.Plain = strings.Join(words, " ")
	written.Choices = figure.Map(node.lists, func(list *ChoiceList) Choices { return list.Dealt(w) })
	w.written = append(w.written, written)
}

// excerpt renders a node's content again for another page. Choices and hidden solutions are left out, and what needs
// this page, such as a figure or a footnote, is reduced to its words.
func (w *Writer) excerpt(parent ast.Node) (markup string) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		standsAlone := true
		Walk(node, func(inner ast.Node) { standsAlone = standsAlone && !needsItsPage(inner) })
		switch _, isChoices := node.(*ChoiceList); {
		case isChoices, isSolution(node) && !w.inSolution:
		case standsAlone:
			markup += w.Capture(func() { w.Problems.Add(w.goldmark.Render(w.out, w.Bytes, node)) })
		case !node.HasChildren():
			t := &transcriber{Writer: w}
			t.add(node)
			markup += " " + html.EscapeString(t.take().Plain) + " "
		case node.Type() == ast.TypeBlock:
			markup += "<div>" + w.excerpt(node) + "</div>"
		default:
			markup += w.excerpt(node)
		}
	}
	return markup
}

func needsItsPage(node ast.Node) bool {
	switch n := node.(type) {
	case *ChoiceList, *FigureNode, *ImageFigure, *ast.Image, *footnoteMark:
		return true
	case *Division:
		return n.Class == "exercise" || isSolution(n)
	}
	return false
}

func (t *Target) name() string { return cmp.Or(t.Label, "exercise-"+t.Number) }

// solutionsOf returns the solutions inside an exercise, or else the one after it.
func solutionsOf(exercise ast.Node) (solutions []ast.Node) {
	Walk(exercise, func(n ast.Node) {
		if isSolution(n) {
			solutions = append(solutions, n)
		}
	})
	// Several solutions in a row may belong to several exercises, so none of them is taken.
	if next := exercise.NextSibling(); solutions == nil && isSolution(next) && !isSolution(next.NextSibling()) {
		solutions = append(solutions, next)
	}
	return solutions
}

func isSolution(node ast.Node) bool {
	block, ok := node.(*Division)
	return ok && block.Class == "solution"
}

// plainOfBlock keeps blocks apart, and code and raw HTML as they were typed.
func (w *Writer) plainOfBlock(node ast.Node) string {
	switch n := node.(type) {
	case *CodeNode:
		return " " + n.Code
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return " " + string(n.Lines().Value(w.Bytes))
	case *ast.RawHTML:
		return string(n.Segments.Value(w.Bytes))
	}
	if node.Type() == ast.TypeBlock {
		return " " + w.PlainOf(node)
	}
	return w.PlainOf(node)
}

// refuseInSolution keeps a sheet and its key from differing in their exercises.
func (n numbering) refuseInSolution(node ast.Node, target *Target) {
	for ; node != nil && target.Prefix == "exr"; node = node.Parent() {
		if isSolution(node) {
			n.problems.Add(target.Pos.Errorf("students would never see this exercise, since it is inside a solution").
				Hintf("close the solution above it with :::"))
		}
	}
}

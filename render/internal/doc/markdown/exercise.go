package markdown

import (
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
	Marks    figure.Marks
	Solution string // plain text of the solution inside or after it, if that is shown
}

var meantAsAttribute = lazy.Regexp(`(?i)\b(marks?|space)\s*[=:]`)

func (r *reading) readMarksAndSpace(node *division, title string) {
	if known := []string{"marks", "space", "name", "title"}; node.class == "exercise" {
		for _, key := range sortedKeys(node.values) {
			if !slices.Contains(known, key) {
				r.problems.Add(node.pos.Errorf("an exercise has no attribute %q", key).Suggest(key, known))
			}
		}
		if meantAsAttribute.MatchString(title + " " + strings.Join(node.classes, " ")) {
			r.problems.Add(node.pos.Errorf("these marks or this space would not count").Hintf("write them as {marks=2 space=6cm}"))
		}
	}
	for _, key := range []string{"marks", "space"} {
		text, given := node.values[key]
		value := &input.Node{Shape: input.Scalar, Text: text, Pos: node.pos}
		var err error
		switch {
		case !given:
		case node.class != "exercise":
			err = node.pos.Errorf("only an exercise has %s", key).Hintf("write ::: exercise {%s=…}", key)
		case key == "marks":
			node.marks, err = figure.MarksType().Parse(value)
		default:
			node.space, err = figure.SpaceType().Parse(value)
		}
		r.problems.Add(err)
	}
}

// MarksNote returns the HTML that says what a question is worth, or "" if that was not given.
func (s Style) MarksNote(marks figure.Marks) string {
	if words := s.worth(marks); words != "" {
		return ` <span class="marks">` + words + "</span>"
	}
	return ""
}

func (s Style) worth(marks figure.Marks) string {
	wording := s.word("marks")
	switch marks.String() {
	case "0":
		return ""
	case "1":
		wording = s.word("mark")
	}
	return strings.Replace(wording, "#", marks.String(), 1)
}

// within renders something that may be a solution.
func (w *writer) within(isSolution bool, write func()) {
	outer := w.inSolution
	w.inSolution = outer || isSolution
	write()
	w.inSolution = outer
}

func (w *writer) authorsWords(text *input.Node, isAnswer bool) (words Prose) {
	w.within(isAnswer, func() { words = w.prose(w.parsed(text)) })
	return words
}

// parsed returns a question or an answer that the author wrote in an exercise's block.
func (w *writer) parsed(text *input.Node) *fragment {
	if known := w.wording[text]; known != nil {
		return known
	}
	return parseLine(text, &w.problems)
}

func (w *writer) finishExercise(node *division) {
	if node.space != "" && !w.Solutions {
		w.printf("<div class=\"answer-space\" style=\"height:%s\"></div>\n", node.space)
	}
	var words []string
	w.within(true, func() {
		for _, solution := range solutionsOf(node) {
			words = append(words, strings.Fields(w.plain(solution, w.plainOfBlock))...)
		}
	})
	w.written = append(w.written, Written{node.target, node.marks, strings.Join(words, " ")})
}

// solutionsOf returns the solutions inside an exercise, or else the one after it.
func solutionsOf(exercise ast.Node) (solutions []ast.Node) {
	walk(exercise, func(n ast.Node) {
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
	block, ok := node.(*division)
	return ok && block.class == "solution"
}

// plainOfBlock keeps blocks apart, and code and raw HTML as they were typed.
func (w *writer) plainOfBlock(node ast.Node) string {
	switch n := node.(type) {
	case *codeNode:
		return " " + n.code
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return " " + string(n.Lines().Value(w.source))
	case *ast.RawHTML:
		return string(n.Segments.Value(w.source))
	}
	if node.Type() == ast.TypeBlock {
		return " " + w.plainOf(node)
	}
	return w.plainOf(node)
}

// refuseInSolution keeps a sheet and its key from differing in their exercises.
func (n numbering) refuseInSolution(node ast.Node, target *Target) {
	for ; node != nil && target.Prefix == "exr"; node = node.Parent() {
		if isSolution(node) {
			n.problems.Add(target.Pos.Errorf("students would never see this exercise, since it is inside a solution").Hintf("close the solution above it with :::"))
		}
	}
}

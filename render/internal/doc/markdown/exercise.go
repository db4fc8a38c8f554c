package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

// Written is a `::: exercise` block, which the author wrote out.
type Written struct {
	Target
	Marks    figure.Marks
	Solution string // plain text of the solution inside or after it, if that is shown
}

func (r *reading) readMarksAndSpace(node *division) {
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
	wording := s.word("marks")
	switch marks.String() {
	case "0":
		return ""
	case "1":
		wording = s.word("mark")
	}
	return ` <span class="marks">` + strings.Replace(wording, "#", marks.String(), 1) + "</span>"
}

// within renders something that may be a solution.
func (w *writer) within(isSolution bool, write func()) {
	outer := w.inSolution
	w.inSolution = outer || isSolution
	write()
	w.inSolution = outer
}

func (w *writer) authorsWords(text *input.Node, isAnswer bool) (words Prose) {
	w.within(isAnswer, func() { words = w.prose(parseLine(text, &w.problems)) })
	return words
}

func (w *writer) finishExercise(node *division) {
	if node.space != "" && !w.Solutions {
		w.printf("<div class=\"answer-space\" style=\"height:%s\"></div>\n", node.space)
	}
	var paragraphs []string
	collect := func(n ast.Node) {
		if solution, ok := n.(*division); ok && solution.class == "solution" {
			for part := solution.FirstChild(); part != nil; part = part.NextSibling() {
				w.within(true, func() { paragraphs = append(paragraphs, w.plain(part, w.plainOf)) })
			}
		}
	}
	walk(node, collect)
	collect(node.NextSibling())
	w.written = append(w.written, Written{node.target, node.marks, strings.TrimSpace(strings.Join(paragraphs, " "))})
}

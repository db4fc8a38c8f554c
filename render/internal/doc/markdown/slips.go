package markdown

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// Markdown has no syntax errors: whatever is mistyped becomes text. These checks catch the slips
// that would publish an answer or garble a page.

var (
	solutionOpening = regexp.MustCompile(`(?mi)^[ \t>]*[:：]{3,}[ \t]*(?:solution|解答|\{[^}\n]*(?:\.solution|#sol-))`)
	closingFence    = regexp.MustCompile("^[ \t>]*(?:```|~~~)")
)

// checkSolutions refuses a solution's opening that was read as something else, unless it is
// quoted in a fenced block.
func (r *reading) checkSolutions() {
	openings := solutionOpening.FindAllIndex(r.source, -1)
	if openings == nil {
		return
	}
	walk(r.root, func(node ast.Node) {
		if node.Kind() != ast.KindFencedCodeBlock || node.Lines().Len() == 0 {
			return
		}
		if end := node.Lines().At(node.Lines().Len() - 1).Stop; closingFence.Match(r.source[end:]) {
			r.understood = append(r.understood, [2]int{node.Pos(), end})
		}
	})
	for _, at := range openings {
		if !slices.ContainsFunc(r.understood, func(span [2]int) bool { return span[0] < at[1] && at[1] <= span[1] }) {
			r.problems.Add(r.locate(at[0]).Errorf("this does not open a solution, so what follows would be published").
				Hintf("write ::: solution in ASCII, not indented, after a blank line, and close any block above it"))
		}
	}
}

var bareEnvironment = regexp.MustCompile(`^\\begin\{\w+\*?\}`)

// checkRawText warns of values and maths in places where they stay as typed.
func (r *reading) checkRawText() {
	walk(r.root, func(node ast.Node) {
		if node.Kind() != ast.KindHTMLBlock && node.Kind() != ast.KindParagraph || node.Lines().Len() == 0 {
			return
		}
		start := node.Lines().At(0).Start
		if node.Kind() == ast.KindParagraph {
			if bareEnvironment.Match(r.source[start:]) {
				r.problems.Add(r.locate(start).Warnf("this TeX is outside maths, so it is shown as typed").Hintf("put a line of $$ before and after it"))
			}
			return
		}
		raw := r.source[start:node.Lines().At(node.Lines().Len()-1).Stop]
		if at := valueAnywhere.FindIndex(raw); at != nil && !bytes.HasPrefix(raw, []byte("<!--")) {
			r.problems.Add(r.locate(start + at[0]).Warnf("this value is inside HTML, so it is shown as typed").Hintf("put a blank line after the opening tag"))
		}
	})
}

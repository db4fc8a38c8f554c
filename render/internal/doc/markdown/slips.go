package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// Markdown has no syntax errors: whatever is mistyped becomes text. These checks catch the slips
// that would publish an answer or garble a page.

var (
	solutionOpening = lazy.Regexp(`(?mi)^[ \t>]*(?:[:：]{2,}[ \t]*(?:solution|解答|\{[^}\n]*(?:\.solution|#sol-))|\[!(?:solution|answer)\])`)
	exerciseOption  = lazy.Regexp(`(?m)^[ \t>]*(?:#\| )?(?:ask:|label: *exr-)`)
	closingFence    = lazy.Regexp("^[ \t>]*(?:```|~~~)")
)

// checkSolutions refuses a solution's opening that was read as something else, unless it is
// quoted in a fenced block.
func (r *reading) checkSolutions() {
	r.dropCommentedAnswers()
	if !bytes.ContainsAny(r.source, "：!") && !bytes.Contains(r.source, []byte("::")) { // far quicker than the pattern
		return
	}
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

// HoldsAnswers reports whether Markdown seems to have an exercise's block or a solution in it.
func HoldsAnswers(source []byte) bool {
	return exerciseOption.Match(source) || solutionOpening.Match(source)
}

// dropCommentedAnswers removes an exercise or a solution that was commented out, since a comment
// is published with its page.
func (r *reading) dropCommentedAnswers() {
	var comments []ast.Node
	walk(r.root, func(node ast.Node) {
		block, ok := node.(*ast.HTMLBlock)
		if !ok || block.HTMLBlockType != ast.HTMLBlockType2 || !block.HasClosure() {
			return
		}
		if raw := r.source[block.Lines().At(0).Start:block.ClosureLine.Stop]; HoldsAnswers(raw) {
			comments, r.understood = append(comments, node), append(r.understood, [2]int{block.Pos(), block.ClosureLine.Stop})
			r.places.hide(span{block.Lines().At(0).Start, block.ClosureLine.Stop}.trimmed(r.source))
		}
	})
	for _, comment := range comments {
		remove(comment)
	}
}

// checkCode refuses an exercise whose fence names no kind, since its answers would be shown as
// code. Markdown that quotes a whole block is fine.
func (r *reading) checkCode(node *codeNode, pos diag.Pos) {
	quotes := strings.Contains(node.code, "```") || strings.Contains(node.code, "~~~") || node.language == "yaml"
	if exerciseOption.MatchString(node.code) && !quotes {
		r.problems.Add(pos.Errorf("this looks like an exercise, but %q is not a kind, so it would be published as code", node.language).
			Hintf("name a kind on the fence's line, or yaml to show it as it is").Suggest(node.language, r.Kinds))
	}
}

var bareEnvironment = lazy.Regexp(`^\\begin\{\w+\*?\}`)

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

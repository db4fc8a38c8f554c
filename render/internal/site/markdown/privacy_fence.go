package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

var (
	exerciseOption = lazy.Regexp(`(?m)^[ \t>]*(?:#\| )?(?:ask:|label: *exr-)`)
	closingFence   = lazy.Regexp("^[ \t>]*(?:```|~~~)")
	fenceMarks     = lazy.Regexp("`{3,}|~{3,}")
	// fenceLike matches a fence, also one that is short, in the wrong characters or stuck to the end of code.
	fenceLike = lazy.Regexp("(?m)^[ \t>]*(`+|~{2,}|[｀´‘’·～]{2,}) *([\\w{][^`\n]*)?$|```+ *$")

	// Code in these languages may quote a page.
	markdownLanguages = []string{"", "markdown", "md", "qmd", "rmd", "mdx", "text", "txt", "plain", "plaintext", "diff"}
)

// checkFences refuses fenced blocks that are private, or that have run on into something that is.
func (r *reading) checkFences(fences []*ast.FencedCodeBlock) {
	// A fence that is not closed pairs all the later ones wrongly, which leaves the last of them open.
	open, next := false, len(r.Bytes)
	for _, node := range slices.Backward(fences) {
		open, next = open || !r.isClosed(node, next), node.Pos()
		fence, pos, body := r.fenceOf(node), r.Locate(node.Pos()), Span{node.Pos(), node.Pos()}
		if node.Lines().Len() > 0 {
			body = SpanOfLines(node, r.Bytes)
		}
		if node.Info != nil {
			r.understood = append(r.understood, Span{node.Info.Segment.Start, node.Info.Segment.Stop})
			if info := string(node.Info.Segment.Value(r.Bytes)); fence.name != "sol" { // which is Solidity
				r.refuse(private.OfOpening(info), pos)
			}
		}
		switch {
		case slices.Contains(r.Kinds, fence.name):
			r.figureBodies = append(r.figureBodies, body) // whose options drop their own comments
		case fence.name == "math" || strings.HasPrefix(fence.name, "="): // neither is shown as code
		default:
			r.understood = append(r.understood, body)
			r.checkSwallowed(node, body, open)
			if from := r.Locate(body.Start).File; from != pos.File {
				r.checkQuotedPage(from, r.Bytes[body.Start:body.End], pos)
			}
			r.checkCode(fence.name, string(node.Lines().Value(r.Bytes)), pos)
		}
	}
}

// checkQuotedPage refuses to show as code a file of Markdown that has private text, none of which would be left out.
func (r *reading) checkQuotedPage(file string, code []byte, pos diag.Pos) {
	if pageName.MatchString(file) && HoldsPrivate(code) {
		r.problems.Add(pos.Errorf("this shows %s as code, so its private text would be published", file).
			Hintf("to quote a solution or a comment on purpose, type it in the block"))
	}
}

// isClosed reports whether a fence follows the code, before the offset at which the next block opens.
func (r *reading) isClosed(node *ast.FencedCodeBlock, next int) bool {
	_, rest, _ := bytes.Cut(r.Bytes[min(node.Pos(), next):next], []byte("\n"))
	if count := node.Lines().Len(); count > 0 {
		rest = r.Bytes[min(node.Lines().At(count-1).Stop, next):next]
	}
	return closingFence.Match(rest)
}

// checkSwallowed tells code that quotes something private from code whose end was mistyped.
func (r *reading) checkSwallowed(node *ast.FencedCodeBlock, body Span, open bool) {
	code := r.Bytes[body.Start:body.End]
	markers := private.Markers(code)
	first := len(code)
	if len(markers) > 0 {
		first = markers[0].Offset
	}
	if at := bytes.Index(code[:first], commentOpening); at >= 0 {
		first = at
	}
	if at := exerciseOption.FindIndex(code[:first]); at != nil && fenceLike.Match(code) {
		first = at[0]
	}
	if first == len(code) {
		return
	}
	quotesPages := slices.Contains(markdownLanguages, strings.ToLower(r.fenceOf(node).name))
	hasOurBlock := slices.ContainsFunc(markers, func(marker private.Marker) bool { return marker.Colons })
	marks := fenceMarks.Find(r.Bytes[node.Pos():])
	if open || hasOurBlock && !quotesPages || hasStrayFence(code, marks) {
		r.problems.Add(r.Locate(node.Pos()).
			Errorf("this block of code runs on over line %d, which is private and would be published", r.Locate(body.Start+first).Line).
			Hintf("close it with a line of %s; to quote a page, name the language markdown and use a longer fence", marks))
	}
}

// hasStrayFence reports whether code has a line that was meant to close it, or to open the next block.
func hasStrayFence(code, marks []byte) bool {
	inner := fenceLike().FindAllSubmatch(code, -1)
	return len(inner)%2 == 1 || slices.ContainsFunc(inner, func(line [][]byte) bool { return bytes.HasPrefix(line[1], marks) })
}

// checkCode refuses code that is marked as a solution, and an exercise whose fence names no kind,
// since its answers would be shown as code. Markdown that quotes a whole block is fine.
func (r *reading) checkCode(language, code string, pos diag.Pos) {
	if strings.Contains(code, "```") || strings.Contains(code, "~~~") {
		return
	}
	r.refuse(private.OfCode(code), pos)
	if exerciseOption.MatchString(code) && language != "yaml" {
		r.problems.Add(pos.Errorf("this looks like an exercise, but %q is not a kind, so it would be published as code", language).
			Hintf("name a kind on the fence's line, or yaml to show it as it is").Suggest(language, r.Kinds))
	}
}

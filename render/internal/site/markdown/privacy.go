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

// Every command reads pages through Parse, which keeps private things from all of them in two steps.
// Comments and ::: blocks, whose ends are certain, leave the tree. Then whatever is left outside code
// is searched for anything else that says it is private, and each find is an error.

// shows reports whether this reading may publish something.
func (r *reading) shows(kind private.Kind) bool {
	return kind == private.Public || kind == private.Solution && r.Solutions
}

// refuse reports something private that cleave cannot leave out.
func (r *reading) refuse(kind private.Kind, pos diag.Pos) {
	switch {
	case r.shows(kind):
	case kind == private.Solution:
		r.problems.Add(pos.Errorf("this says that it is a solution, but it would be published").
			Hintf("put it between ::: solution and :::, or reword it; `solutions: true` in the front matter publishes all of a page's"))
	default:
		r.problems.Add(pos.Errorf("this says that it is a draft or a private note, but it would be published").
			Hintf("put it between ::: notes and :::, or reword it"))
	}
}

// keepPrivate takes both steps, on a tree that has not been restructured.
func (r *reading) keepPrivate() {
	var blocks []ast.Node
	Walk(r.Root, func(node ast.Node) {
		if node.Type() == ast.TypeBlock {
			blocks = append(blocks, node)
		}
	})
	var fences []*ast.FencedCodeBlock
	var unread []Span // what may be Markdown that was not read as such
	indentsAreSure := true
	for _, node := range blocks {
		switch n := node.(type) {
		case *ast.HTMLBlock:
			indentsAreSure = indentsAreSure && !indentingLine.Match(n.Lines().Value(r.Bytes))
			r.dropComments(n)
		case *ast.FencedCodeBlock:
			fences = append(fences, n)
		case *ast.CodeBlock:
			if indentsAreSure {
				r.checkIndentedCode(n)
			} else {
				unread = append(unread, SpanOfLines(n, r.Bytes))
			}
		case *ast.LinkReferenceDefinition:
			r.dropRemark(n)
		}
	}
	if r.checkFences(fences); r.places != nil {
		r.places.Figures = r.figureBodies
	}
	left := bytes.Clone(r.Bytes)
	blank(left, r.understood...)
	r.checkUnreadExercises(left)
	blank(left, r.codeSpans()...)
	r.checkMarkers(left)
	for _, node := range blocks {
		r.checkLeadIn(node, left)
	}
	blank(left, r.figureBodies...)
	r.checkUnread(append(unread, r.htmlBlocks...), left)
	blank(left, slices.Concat(r.htmlBlocks, r.ownComments)...)
	r.checkStrayComments(left, 0)
}

func (f *Fragment) codeSpans() (spans []Span) {
	Walk(f.Root, func(node ast.Node) {
		if code, ok := node.(*ast.Text); ok && node.Parent().Kind() == ast.KindCodeSpan {
			spans = append(spans, Span{code.Segment.Start, code.Segment.Stop})
		}
	})
	return spans
}

var exerciseOpening = lazy.Regexp(`(?m)^(?:[ \t>]|[-+*] |\d+[.)] )*(?:label: *exr-|:::+ *(?:exercise|\{#exr-))`)

// checkUnreadExercises refuses an exercise that its indentation, or HTML above it, has turned into code or text.
func (r *reading) checkUnreadExercises(left []byte) {
	if !bytes.Contains(left, []byte("exr-")) && !bytes.Contains(left, []byte("exercise")) {
		return
	}
	left = bytes.Clone(left)
	blank(left, r.figureBodies...)
	if at := exerciseOpening.FindIndex(left); at != nil {
		r.problems.Add(r.Locate(at[0]).Errorf("this is not read as an exercise, so it would be published as typed, answers and all").
			Hintf("put a blank line before its block, and do not indent it; to quote one, use a fenced block of markdown"))
	}
}

func (r *reading) checkMarkers(left []byte) {
	for _, marker := range private.Markers(left) {
		if !marker.Colons {
			r.refuse(marker.Kind, r.Locate(marker.Offset))
			continue
		}
		r.problems.Add(r.Locate(marker.Offset).Errorf("this does not open a solution, so what follows would be published").
			Hintf("write ::: solution in ASCII, not indented, after a blank line, and close any block above it"))
	}
	if bytes.Contains(left, []byte("---\n")) || bytes.Contains(left, []byte("+++\n")) {
		at := strayFrontMatter.FindIndex(left)
		if at == nil && r.isQuarto {
			at = laterMetadata.FindIndex(left)
		}
		if at != nil {
			r.problems.Add(r.Locate(at[0]).Errorf("this front matter is not at the top of the file, so it would be published").
				Hintf("move it above everything else"))
		}
	}
}

var strayFrontMatter = lazy.Regexp(`(?mi)^(?:---|\+\+\+)\n(?:[\w-]+ *[:=].*\n|[ \t].*\n)*?` +
	`(?:draft *[:=] *true|published *[:=] *false|seed *[:=] *\d+) *$`)

// laterMetadata matches a block of YAML, which Quarto reads wherever it stands and never shows.
var laterMetadata = lazy.Regexp(`(?m)^---\n[a-z][\w-]*:.*\n(?:.+\n)*?---$`)

// checkStrayComments refuses comments where none is read: in a formula, a link's title or an attribute.
func (r *reading) checkStrayComments(left []byte, from int) {
	for at := from; ; at += len(commentOpening) {
		skipped := bytes.Index(left[at:], commentOpening)
		if skipped < 0 {
			return
		}
		if at += skipped; at == 0 || left[at-1] != '\\' {
			r.problems.Add(r.Locate(at).Errorf("a comment here would be published").Hintf("move it to a line of its own, not indented"))
		}
	}
}

// dropRemark hides a link definition that is used as a comment, as in [//]: # (remark).
func (r *reading) dropRemark(definition *ast.LinkReferenceDefinition) {
	leadsNowhere := len(definition.Destination) == 0 || string(definition.Destination) == "#"
	if leadsNowhere && slices.Contains([]string{"//", "comment", "_"}, string(definition.Label)) {
		whole := SpanOfLines(definition, r.Bytes)
		r.understood = append(r.understood, whole)
		r.places.hide(whole)
	}
}

// checkIndentedCode allows comments in it.
func (r *reading) checkIndentedCode(code *ast.CodeBlock) {
	whole := SpanOfLines(code, r.Bytes)
	r.refuse(private.OfCode(string(r.Bytes[whole.Start:whole.End])), r.Locate(whole.Start))
	r.ownComments = append(r.ownComments, whole)
}

// leadIn matches the words that open a paragraph in bold or before a colon or a full stop, and then its next letter.
var leadIn = lazy.Regexp(`^(?:[*_]{1,3}([^*_\n]{1,60})[*_]{1,3}|【([^】\n]{1,20})】|([^:：.。\n]{1,60})[:：.。])[^_＿\pL\pN]*(\pL|\pN)?`)

// checkLeadIn refuses a heading or a paragraph that is called a solution where that cannot be meant for all.
func (r *reading) checkLeadIn(node ast.Node, left []byte) {
	isHeading := node.Kind() == ast.KindHeading
	if !isHeading && !ast.IsParagraph(node) || !r.expectsNoAnswer(node) {
		return
	}
	at := SpanOfLines(node, r.Bytes)
	words := left[at.Start:at.End]
	if isHeading {
		r.refuse(private.OfTitle(string(words)), r.Locate(at.Start))
		return
	}
	if bytes.HasPrefix(words, []byte("[!")) { // an alert's own line
		_, words, _ = bytes.Cut(words, []byte("\n"))
	}
	match := leadIn.FindSubmatch(bytes.TrimLeft(words, " >"))
	if match == nil {
		return
	}
	// "Answer: ____" is a blank to fill in, but "Solution" alone heads what follows.
	title := string(slices.Concat(match[1], match[2], match[3]))
	headsMore := strings.Contains(strings.ToLower(title), "solution") && node.NextSibling() != nil && !bytes.Contains(words, []byte("___"))
	if len(match[4]) > 0 || headsMore {
		r.refuse(private.OfTitle(title), r.Locate(at.Start))
	}
}

// expectsNoAnswer reports whether a block is on a sheet, in a box, or in or right after an exercise.
// The worked examples of lecture notes are none of these.
func (r *reading) expectsNoAnswer(node ast.Node) bool {
	for ; node.Parent() != nil; node = node.Parent() {
		if r.isExercise(node.PreviousSibling()) {
			return true
		}
		switch parent := node.Parent().(type) {
		case *Division:
			if isInNotes(parent) || parent.privacy != private.Public {
				return false
			}
			if isTab(parent) || parent.box != nil && (parent.box.kind == "example" || parent.box.kind == "proof") {
				continue
			}
			return parent.Class == "exercise" || divisionPrefixes[parent.Class] == "" && parent.Class != "proof"
		case *ast.Blockquote:
			if first := parent.FirstChild(); ast.IsParagraph(first) && bytes.HasPrefix(r.Bytes[first.Pos():], []byte("[!")) {
				return true
			}
		}
	}
	return r.Handout
}

func (r *reading) isExercise(node ast.Node) bool {
	switch n := node.(type) {
	case *Division:
		return n.Class == "exercise"
	case *ast.FencedCodeBlock:
		return slices.Contains(r.Kinds, r.fenceOf(n).name) && exerciseOption.Match(n.Lines().Value(r.Bytes))
	}
	return false
}

// HoldsPrivate reports whether Markdown that cleave will not see has anything in it that cleave would hide.
func HoldsPrivate(source []byte) bool {
	comments, _ := private.Comments(string(source))
	meta, _ := metaOf(string(source))
	inFrontMatter := meta.Draft || meta.Seed != 0
	inOptions := exerciseOption.Match(source) || hidingOption.Match(source)
	return inFrontMatter || inOptions || len(comments) > 0 || len(private.Markers(source)) > 0
}

// blank overwrites ranges with spaces, and keeps their lines.
func blank(text []byte, ranges ...Span) {
	for _, s := range ranges {
		for i := max(s.Start, 0); i < s.End; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
}

func shifted(ranges []Span, by int) []Span {
	moved := make([]Span, len(ranges))
	for i, s := range ranges {
		moved[i] = Span{s.Start + by, s.End + by}
	}
	return moved
}

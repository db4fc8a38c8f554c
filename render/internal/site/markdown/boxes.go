package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

// An indentedBox is what makes a Division one of MkDocs's: a box (!!!), a folded box (???) or a tab (===).
type indentedBox struct {
	marks    string
	kind     string // such as "tip"
	indent   int    // of its marks
	end      int    // of its last line so far
	untitled bool   // its title is ""
}

// boxKinds gives each of Material's types the callout that looks most like it. Any other is a note.
var boxKinds = map[string]string{
	"note": "note", "info": "note", "abstract": "note", "question": "note", "example": "note", "quote": "note",
	"tip": "tip", "hint": "tip", "success": "tip", "check": "tip", "done": "tip", "important": "important",
	"warning": "warning", "attention": "warning", "caution": "caution",
	"failure": "caution", "fail": "caution", "missing": "caution", "danger": "caution", "error": "caution", "bug": "caution",
}

var (
	boxOpening      = lazy.Regexp(`^[ \t]*(!!!|\?\?\?\+?|===[!+]{0,2})[ \t]*(?:([\pL\w][\pL\w-]*)([^"\n]*))?(".*")?[ \t]*\n?$`)
	indentedFollows = lazy.Regexp(`^(?:[ \t>]*\n)*[ \t>]*(?:  |\t)`)
	falseIndent     = lazy.Regexp(`^[ \t]*[^\PZ ]`)
	linkAttributes  = lazy.Regexp(`(\]\([^()]*\))` + attributeListForm)
	boxPlacement    = lazy.Regexp(`^(?:\s+(?:inline|end|annotate)\b)+`)
)

type boxParser struct{}

func (boxParser) Trigger() []byte { return []byte("!?=") }

func (boxParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	r, match := readingOf(pc), boxOpening.FindStringSubmatch(string(line))
	if match == nil {
		return nil, parser.NoChildren
	}
	marks, kind, words, quoted := match[1], match[2], boxPlacement.ReplaceAllString(match[3], ""), match[4]
	isKnownType := boxKinds[strings.ToLower(kind)] != "" && strings.TrimSpace(words) == ""
	isBox := quoted != "" || isKnownType || kind != "" && indentedFollows.Match(r.Bytes[segment.Stop:])
	if !isBox || marks[0] == '=' && kind != "" {
		return nil, parser.NoChildren
	}
	box := &indentedBox{marks: marks, kind: strings.ToLower(kind), indent: pc.BlockIndent(), end: segment.Stop, untitled: quoted == `""`}
	node := &Division{Class: "callout-note", box: box, start: segment.Start}
	if like := boxKinds[box.kind]; like != "" {
		node.Class = "callout-" + like
	}
	node.pos = r.Locate(segment.Start)
	node.Target.Pos = node.pos
	title := strings.TrimSpace(words)
	if quoted != "" {
		title = strings.TrimSpace(quoted[1 : len(quoted)-1])
	}
	node.makePrivate(max(private.OfOpening(kind+words+" "+quoted), private.OfTitle(title), private.OfName(words)))
	if before, _, _ := strings.Cut(string(line), title); title != "" && r.shows(node.privacy) {
		node.Title = parseLine(&input.Node{Text: linkAttributes.ReplaceAllString(title, "$1"), Pos: node.pos.Right(before)}, r.problems)
	}
	if r.Guest && r.shows(node.privacy) { // the line is passed on as it is
		r.checkStrayComments(r.Bytes[:segment.Stop], segment.Start)
	}
	r.understood = append(r.understood, Span{segment.Start, segment.Stop})
	reader.AdvanceToEOL()
	return node, parser.HasChildren
}

// Continue takes any line that is indented further than the marks, so that a slip does not publish part of an answer.
func (boxParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, segment := reader.PeekLine()
	if util.IsBlank(line) {
		reader.AdvanceToEOL()
		return parser.Continue | parser.HasChildren
	}
	box := n.(*Division).box
	indent, _ := util.IndentWidth(line, reader.LineOffset())
	if indent <= box.indent {
		r := readingOf(pc)
		if r.lineAfterBox = segment.Stop; !r.shows(n.(*Division).privacy) && falseIndent.Match(line) {
			r.problems.Add(r.Locate(segment.Start).
				Errorf("a no-break or wide space does not indent, so this line ends the private box, and the rest would be published").
				Hintf("indent it by four plain spaces; or remove the space if the box ends above"))
		}
		return parser.Close
	}
	box.end = segment.Stop
	reader.AdvanceAndSetPadding(util.IndentPosition(line, reader.LineOffset(), min(indent, box.indent+4)))
	return parser.Continue | parser.HasChildren
}

func (boxParser) Close(n ast.Node, _ text.Reader, pc parser.Context) {
	node, r := n.(*Division), readingOf(pc)
	r.judgeOpeningHeading(node)
	if node.Foreign = r.Guest; r.shows(node.privacy) {
		return
	}
	if !node.HasChildren() {
		r.problems.Add(node.pos.Errorf("this private box is empty, so what follows would be published").
			Hintf("indent its text by four spaces"))
	}
	end := node.box.end
	for last := node.LastChild(); last != nil; last = last.LastChild() {
		if ast.IsParagraph(last) { // whose lazy lines no container sees
			end = max(end, SpanOfLines(last, r.Bytes).End)
		}
		if r.isCutShort(last, end) {
			r.problems.Add(r.Locate(end).
				Errorf("this line ends a private box in the middle of its code or formula, and would be published").
				Hintf("indent every line of the box by four spaces, and close each block in it"))
		}
	}
	r.empty(node, end)
}

func (r *reading) isCutShort(node ast.Node, end int) bool {
	switch n := node.(type) {
	case *ast.FencedCodeBlock:
		return !r.isClosed(n, end)
	case *DisplayMaths:
		return n.closer != ""
	}
	return false
}

func (boxParser) CanInterruptParagraph() bool { return true }
func (boxParser) CanAcceptIndentedLine() bool { return false }

// paragraphAfterBox starts a paragraph where CommonMark would let the last one of a box run on.
type paragraphAfterBox struct{ parser.BlockParser }

func (paragraphAfterBox) CanInterruptParagraph() bool { return true }

func (p paragraphAfterBox) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if _, line := reader.PeekLine(); line.Stop != readingOf(pc).lineAfterBox {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

func isTab(node ast.Node) bool {
	division, ok := node.(*Division)
	return ok && division.box != nil && division.box.marks[0] == '='
}

// continuesTabs reports whether a node is a tab of the same set as the one before it.
func continuesTabs(node ast.Node) bool {
	return isTab(node) && isTab(node.PreviousSibling()) && !strings.Contains(node.(*Division).box.marks, "!")
}

// boxTitle is the author's, or else the name of the box's type.
func (n *Division) boxTitle(w *Writer) markup {
	switch _, isWord := words[n.box.kind]; {
	case n.Title != nil:
		return markup(w.prose(n.Title).HTML)
	case n.Class == "solution":
		return markup(w.Word("solution"))
	case n.box.kind == "":
		return markup(w.Word("note"))
	case isWord && w.Chinese && !strings.Contains(w.Word(n.box.kind), "#"):
		return markup(w.Word(n.box.kind))
	}
	letters := []rune(n.box.kind) // which need no escaping
	return markup(strings.ToUpper(string(letters[:1])) + string(letters[1:]))
}

func (n *Division) writeBox(w *Writer) {
	class, closing := "callout "+n.Class, "</div>\n"
	if n.Class == "solution" {
		class = "statement solution"
	}
	isChosen := strings.Contains(n.box.marks, "+")
	switch {
	case isTab(n):
		if !continuesTabs(n) {
			w.printf("<div class=\"tabs\">\n")
		}
		if !continuesTabs(n.NextSibling()) {
			closing += "</div>\n"
		}
		w.printf("<div class=\"tab\"%s><p class=\"block-title\">%s</p>\n", markupIf(isChosen, " data-chosen"), n.boxTitle(w))
	case n.box.marks[0] == '?':
		closing = "</details>\n"
		w.printf(`<details class="folded %s"%s>`, class, markupIf(isChosen || w.isHandout, " open"))
		w.printf("<summary class=\"block-title\">%s</summary>\n", n.boxTitle(w))
	case n.box.untitled:
		w.printf("<div class=\"untitled %s\">\n", class)
	default:
		w.printf("<div class=\"%s\"><p class=\"block-title\">%s</p>\n", class, n.boxTitle(w))
	}
	w.WithinSolution(n.Class == "solution", func() { w.children(n) })
	w.printf("%s", markup(closing))
}

func markupIf(wanted bool, text markup) markup {
	if wanted {
		return text
	}
	return ""
}

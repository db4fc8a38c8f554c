package markdown

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

// The classes of ::: block, with the label prefix of those that are numbered.
var divisionPrefixes = map[string]string{
	"theorem": "thm", "lemma": "lem", "corollary": "cor", "proposition": "prp", "conjecture": "cnj", "definition": "def",
	"example": "exm", "exercise": "exr", "algorithm": "alg", "proof": "", "solution": "",
	"callout-note": "", "callout-tip": "", "callout-important": "", "callout-warning": "", "callout-caution": "",
}

// A Division is a ::: block, an alert, or one of MkDocs's boxes.
type Division struct {
	block
	attributes
	Class   string // a key of divisionPrefixes, "figure" (which may be numbered as a table), or "" for a plain one
	Target  Target
	Title   *Fragment
	closed  bool
	privacy private.Kind
	start   int  // the offset of its first line
	Foreign bool // another publisher's, such as ::: tip, in a page that is being rewritten for it

	SpeakersNotes bool // it is `::: notes`, and those were asked for

	Marks figure.Marks // of an exercise
	space string
	lists []*ChoiceList

	box     *indentedBox
	pool    *Pool
	isCover bool

	columns int       // of a figure's panels
	Caption *Fragment // of a figure
	Steps   []PseudocodeLine
}

// PseudocodeLine is one step of an algorithm.
type PseudocodeLine struct {
	Indent int
	Words  *Fragment
}

type divisionParser struct{}

var (
	divisionOpening = lazy.Regexp(`^[ \t]*:::+[ \t]*(?:([\pL\w-]+)[ \t]*([^{\n]*|[^\n]*[^}\n \t]))?(\{(?:[^"\n]|"[^"\n]*")*\})?[ \t:]*\n?$`)
	quartoLayout    = lazy.Regexp(`^(?:panel-tabset|aside|callout|column-(?:margin|body|page|screen)[a-z-]*)$`)
	divisionClosing = lazy.Regexp(`^[ \t]*:::+[ \t]*\n?$`)
)

func (divisionParser) Trigger() []byte { return []byte{':'} }

func (divisionParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	match := divisionOpening.FindStringSubmatch(string(line))
	if match == nil {
		return nil, parser.NoChildren
	}
	r := readingOf(pc)
	pos := r.Locate(segment.Start)
	if match[1] == "" && match[3] == "" {
		r.problems.Add(pos.Errorf("this ::: closes nothing").Hintf("remove it, or open a block above, as in ::: theorem"))
		return nil, parser.NoChildren
	}
	node := &Division{attributes: parseAttributes(match[3], pos), start: segment.Start}
	r.understood = append(r.understood, Span{segment.Start, segment.Stop})
	titles := []string{strings.TrimSpace(match[2]), node.Values["title"], node.Values["name"]}
	r.classify(node, match[1], titles)
	r.readMarksAndSpace(node, match[2])
	for _, title := range titles {
		if before, _, _ := strings.Cut(string(line), title); title != "" && !node.isOnlyCalled(title) {
			node.Title = parseLine(&input.Node{Text: title, Pos: pos.Right(before)}, r.problems)
		}
	}
	// What goes to another publisher as it is must hold no comment.
	if isPassedOn := r.Guest && (node.Foreign || node.Class == ""); isPassedOn {
		r.checkStrayComments(r.Bytes[:segment.Stop], segment.Start)
	}
	reader.AdvanceToEOL()
	if node.Class == "algorithm" {
		return node, parser.NoChildren
	}
	return node, parser.HasChildren
}

// classify takes the class from the word after the colons, a .class, or the label's prefix.
func (r *reading) classify(node *Division, word string, titles []string) {
	if node.isPlainNotes(word, titles) {
		if r.hasNotes = true; r.Notes {
			node.SpeakersNotes, node.Foreign = true, true
			return
		}
	}
	if (slices.Contains(slideBlocks, word) || quartoLayout.MatchString(word)) && !r.Guest {
		node.classes, word = append(node.classes, word), ""
	}
	known := slices.Sorted(maps.Keys(divisionPrefixes))
	prefix, _, _ := strings.Cut(node.id, "-")
	for _, class := range known {
		isLabelled := node.Class == "" && prefix != "" && prefix == divisionPrefixes[class]
		if word == class || slices.Contains(node.classes, class) || isLabelled {
			node.Class = class
		}
	}
	// These two are plain blocks, so that a class with a name like theirs is not taken for a slip.
	if word == "cover" || word == "pool" {
		node.classes, word = append(node.classes, word), ""
	}
	node.isCover = slices.Contains(node.classes, "cover")
	r.readPool(node)
	node.makePrivate(r.privacyOfNames(node, word))
	for _, title := range titles {
		node.judgeTitle(title)
	}
	if node.privacy == private.Public {
		r.checkNames(node, word, known)
	}
	node.Target = Target{Label: node.id, Prefix: divisionPrefixes[node.Class], Pos: node.pos}
	columns, laidOut := node.Values["layout-ncol"]
	if node.Class == "" && (prefix == "fig" || prefix == "tbl" || laidOut) {
		if node.Class, node.Target.Prefix, node.columns = "figure", "fig", 1; prefix == "tbl" {
			node.Target.Prefix = prefix
		}
		if n, err := strconv.Atoi(columns); err == nil && n >= 1 && n <= 12 {
			node.columns = n
		} else if laidOut {
			r.problems.Add(node.pos.Errorf("layout-ncol is %q", columns).Hintf("use a number from 1 to 12"))
		}
	}
}

// checkNames refuses a name that cleave does not know, unless it may be another publisher's.
func (r *reading) checkNames(node *Division, word string, known []string) {
	if word != "" && !slices.Contains(known, word) {
		isBare := node.id == "" && node.classes == nil
		mayBeMisspelt := mayHideAnswers(word) || isMistypedNotes(word) || diag.Nearest(word, known) != ""
		if node.Foreign = r.Guest && isBare && !mayBeMisspelt; !node.Foreign {
			r.problems.Add(node.pos.Errorf("there is no ::: block named %q", word).
				Suggest(word, slices.Concat(known, slideBlocks, []string{"notes"})))
		}
	}
	for _, class := range node.classes {
		// A misspelt solution or note would be published, so this is no mere warning.
		meant := diag.Nearest(class, append(known, "answer"))
		if isMistypedNotes(class) {
			meant = "notes"
		}
		if meant != "" && meant != class && class != "pool" {
			r.problems.Add(node.pos.Errorf("there is no ::: block named %q", class).Hintf("did you mean %q?", meant))
		}
	}
}

func (divisionParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	node := n.(*Division)
	line, segment := reader.PeekLine()
	if divisionClosing.Match(line) && !holdsOpenFence(node, pc) {
		reader.AdvanceToEOL()
		node.closed = true
		return parser.Close
	}
	if node.Class != "algorithm" {
		return parser.Continue | parser.HasChildren
	}
	node.Lines().Append(segment)
	readingOf(pc).ownComments = append(readingOf(pc).ownComments, Span{segment.Start, segment.Stop}) // each line drops its own comments
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// holdsOpenFence reports whether a ::: belongs to something inside the division.
func holdsOpenFence(node ast.Node, pc parser.Context) bool {
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if open.Node == node {
			break
		}
		inner, nested := open.Node.(*Division)
		if nested && inner.box == nil || open.Node.Kind() == ast.KindFencedCodeBlock || isOpenComment(open.Node, readingOf(pc).Bytes) {
			return true
		}
	}
	return false
}

func (divisionParser) Close(n ast.Node, reader text.Reader, pc parser.Context) {
	node, r := n.(*Division), readingOf(pc)
	r.judgeOpeningHeading(node)
	_, end := reader.Position()
	if node.privacy == private.Note && r.onlyDefinesMacros(r.Bytes[node.start:max(node.start, end.Start)]) {
		node.privacy, node.Class = private.Public, ""
	}
	if node.pool != nil {
		node.pool.end = r.Locate(end.Start)
	}
	if !node.closed && !node.Foreign {
		r.problems.Add(node.pos.Errorf("this ::: block is never closed").Hintf("end it with a line of :::"))
	}
	if !r.shows(node.privacy) {
		r.empty(node, end.Start)
	}
}

// empty comes before a solution's prose is parsed, so that it leaves no footnote or figure behind. The block itself stays
// until the page is parsed, since a blank line would end a list's item that held nothing.
func (r *reading) empty(node *Division, end int) {
	r.understood = append(r.understood, Span{node.start, end})
	r.emptied = append(r.emptied, node)
	node.RemoveChildren(node)
}

func (divisionParser) CanInterruptParagraph() bool { return true }
func (divisionParser) CanAcceptIndentedLine() bool { return false }

// completeDivision takes a title from a leading heading, as Quarto does, and a figure's caption
// from its last paragraph.
func (r *reading) completeDivision(node *Division) {
	wantsTitle := node.Title == nil && node.Class != "" && node.Class != "figure" && node.box == nil
	if first, ok := node.FirstChild().(*ast.Heading); ok && wantsTitle {
		remove(first)
		if node.Title = r.At(first); node.isOnlyCalled(string(first.Lines().Value(r.Bytes))) {
			node.Title.Root.RemoveChildren(first)
		}
	}
	last, ok := node.LastChild().(*ast.Paragraph)
	isProse := ok && last.HasChildren() && last.FirstChild().Kind() != ast.KindImage && !isTableCaption(last, r.Bytes)
	if isProse && node.Class == "figure" && last.PreviousSibling() != nil {
		remove(last)
		node.Caption = r.At(last)
	}
	for _, line := range r.lines(node) {
		words := strings.TrimLeft(line.Text, " \t")
		indent := line.Text[:len(line.Text)-len(words)]
		switch title, isTitle := strings.CutPrefix(words, "## "); {
		case words == "":
		case isTitle && node.Title == nil && node.Steps == nil:
			node.Title = parseLine(&input.Node{Text: title, Pos: line.Pos.Right(indent + "## ")}, r.problems)
		default:
			step := parseLine(&input.Node{Text: words, Pos: line.Pos.Right(indent)}, r.problems)
			if private.WithoutComments(words) != "" {
				node.Steps = append(node.Steps, PseudocodeLine{len(strings.ReplaceAll(indent, "\t", "    ")), step})
			}
		}
	}
}

var alertMarker = lazy.Regexp(`(?i)^\[!(note|tip|important|warning|caution)\]\s*$`)

// alert turns a quotation that starts with [!NOTE] or its kin into a callout.
func (r *reading) alert(quote *ast.Blockquote) ast.Node {
	first, ok := quote.FirstChild().(*ast.Paragraph)
	if !ok || first.Lines().Len() == 0 {
		return quote
	}
	marker := first.Lines().At(0)
	match := alertMarker.FindSubmatch(marker.Value(r.Bytes))
	if match == nil {
		return quote
	}
	for {
		piece, ok := first.FirstChild().(*ast.Text)
		if !ok || piece.Segment.Start >= marker.Stop {
			break
		}
		remove(piece)
	}
	if !first.HasChildren() || first.Lines().Len() == 1 {
		remove(first)
	}
	callout := &Division{Class: "callout-" + strings.ToLower(string(match[1]))}
	moveChildren(quote, callout)
	replace(quote, callout)
	return callout
}

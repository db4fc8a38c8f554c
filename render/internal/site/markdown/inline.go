package markdown

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	labelPrefixes = `fig|tbl|eq|sec|thm|lem|cor|prp|cnj|def|exm|exr|alg`
	labelName     = `[A-Za-z0-9]+(?:[_-]+[A-Za-z0-9]+)*`
	valueForm     = `\{\{ *((?:fig|exr)-` + labelName + `)\.(\w+)((?:\[\d{1,9}\])*)(?::(\d{1,2}))? *\}\}`
	nearValueForm = `\{\{ *(?:fig|exr)-[^{}\n]*\}\}`
	referenceForm = `@(?i:` + labelPrefixes + `)-` + labelName
)

var (
	// ValuePattern matches a quoted value anywhere in a text.
	ValuePattern      = lazy.Regexp(valueForm)
	valueHere         = lazy.Regexp(`^` + valueForm)
	nearValue         = lazy.Regexp(`^` + nearValueForm)
	nearValueAnywhere = lazy.Regexp(nearValueForm)
	attributesHere    = lazy.Regexp(`^\{(?:[#.][\pL\pN_]|-\}|[a-z-]+=)(?:[^{}"\n]|"[^"\n]*")*\}?`)
	labelledHere      = lazy.Regexp(`^\{#(?:` + labelPrefixes + `)-`)
	referenceHere     = lazy.Regexp(`^` + referenceForm)
	referencesHere    = lazy.Regexp(`^\[-?` + referenceForm + `(?:[;,] *-?` + referenceForm + `)*\]`)
	renamedHere       = lazy.Regexp(`^\[(\pL[\pL. ]*?) *-?` + referenceForm + `\](?:[^(\[]|$)`)
	referenceInList   = lazy.Regexp(`-?` + referenceForm)
)

// A Quote asks for a figure's value, as {{fig-a.pair[0]:2}} does.
type Quote struct {
	Label, Name string
	Indices     []int
	Decimals    int // -1 if not given
	Pos         diag.Pos
	InSolution  bool // where an exercise's answer may be quoted
}

func newQuote(match []string, pos diag.Pos) Quote {
	quote := Quote{Label: match[1], Name: match[2], Decimals: -1, Pos: pos}
	for index := range strings.FieldsFuncSeq(match[3], func(r rune) bool { return r == '[' || r == ']' }) {
		n, _ := strconv.Atoi(index) // the pattern allows only digits
		quote.Indices = append(quote.Indices, n)
	}
	if match[4] != "" {
		quote.Decimals, _ = strconv.Atoi(match[4])
	}
	return quote
}

func notAValue(pos diag.Pos, typed string) *diag.Diagnostic {
	return pos.Warnf("%s is not a value, so it is shown as typed", typed).
		Hintf("write {{fig-a.name}}, {{fig-a.name[0]}} or {{fig-a.name:2}}")
}

// QuotedValue is {{fig-a.name}} in prose.
type QuotedValue struct {
	inline
	Quote Quote
}

// A Label is {#id key=value} after a heading, an image, a formula or a table's caption. It is
// removed when it is attached.
type Label struct {
	inline
	attributes
	isList, isAttached bool // see attributeList
}

type bracesParser struct{}

func (bracesParser) Trigger() []byte { return []byte{'{'} }

func (bracesParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	r := readingOf(pc)
	if value := string(valueHere.Find(line)); value != "" {
		reader.Advance(len(value))
		return &QuotedValue{inlineAt(segment.Start, len(value)), newQuote(valueHere.FindStringSubmatch(value), r.Locate(segment.Start))}
	}
	if near := nearValue.Find(line); near != nil {
		r.problems.Add(notAValue(r.Locate(segment.Start), string(near)))
	}
	written := string(attributesHere.Find(line))
	_, afterImage := parent.LastChild().(*ast.Image)
	endsHeading := parent.Kind() == ast.KindHeading && util.IsBlank(line[len(written):]) && !strings.Contains(written, "=")
	endsCaption := isTableCaption(parent, r.Bytes) && util.IsBlank(line[len(written):]) && notASet.MatchString(written)
	isOurs := afterImage || endsHeading || endsCaption || labelledHere.MatchString(written)
	if !strings.HasSuffix(written, "}") || !isOurs {
		return r.attributeList(parent, reader)
	}
	reader.Advance(len(written))
	return &Label{inline: inlineAt(segment.Start, len(written)), attributes: parseAttributes(written, r.Locate(segment.Start))}
}

// References name targets: @fig-a, [@fig-a; @fig-b], or [-@fig-a] for the number alone.
type References struct {
	inline
	Items []reference
}

type reference struct {
	label     string
	word      string // in place of "Figure", as in Quarto's [Fig. @fig-a]
	bare      bool
	bracketed bool // as \eqref writes a number
	pos       diag.Pos
}

type referenceParser struct{}

func (referenceParser) Trigger() []byte { return []byte{'@', '['} }

func (referenceParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	var written []byte
	word := ""
	switch {
	case readingOf(pc).isQuarto && renamedHere.Match(line):
		written, word = line[:bytes.IndexByte(line, ']')+1], string(renamedHere.FindSubmatch(line)[1])+" "
	case line[0] == '[':
		written = referencesHere.Find(line)
		if rest := line[len(written):]; len(rest) > 0 && (rest[0] == '(' || rest[0] == '[') {
			return nil // the text of a link
		}
	case !isWordCharacter(reader.PrecendingCharacter()): // not an address
		written = referenceHere.Find(line)
	}
	if written == nil {
		return nil
	}
	node := &References{inline: inlineAt(segment.Start, len(written))}
	for _, at := range referenceInList.FindAllIndex(written, -1) {
		name, bare := strings.CutPrefix(string(written[at[0]:at[1]]), "-")
		prefix, rest, _ := strings.Cut(name[1:], "-")
		pos := readingOf(pc).Locate(segment.Start + at[0])
		label := strings.ToLower(prefix) + "-" + rest
		node.Items = append(node.Items, reference{label: label, word: word, bare: bare || word != "", pos: pos})
	}
	reader.Advance(len(written))
	return node
}

func isWordCharacter(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
}

package markdown

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// CommonMark's rules assume that spaces part words. These three additions apply only beside
// Chinese or Japanese text, which has none.

func isUnspaced(r rune) bool {
	return isWidePunctuation(r) || r > 0x2e00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func startsWidePunctuation(s []byte) bool {
	r, _ := utf8.DecodeRune(s)
	return isWidePunctuation(r)
}

func isWidePunctuation(r rune) bool { return r >= 0x3001 && r <= 0x303f || r >= 0xff01 && r <= 0xff60 }

// besidePunctuation lets a parser's asterisks or tildes open and close beside punctuation, as in
// **注意：**先排序. Underscores keep their rule, which protects names such as a_b.
type besidePunctuation struct{ parser.InlineParser }

func (p besidePunctuation) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	line, _ := reader.PeekLine()
	node := p.InlineParser.Parse(parent, reader, pc)
	if run, ok := node.(*parser.Delimiter); ok && run.Char != '_' {
		after, size := utf8.DecodeRune(line[run.OriginalLength:])
		touchesBoth := size > 0 && !unicode.IsSpace(before) && !unicode.IsSpace(after)
		if run.Char == '~' && run.OriginalLength == 1 { // as in 1~3 and H~2~O
			isInWord := unicode.In(before, unicode.Letter, unicode.Digit) && unicode.In(after, unicode.Letter, unicode.Digit)
			run.CanOpen = run.CanOpen && !isInWord
		} else if touchesBoth && (isUnspaced(before) || isUnspaced(after)) {
			run.CanOpen, run.CanClose = true, true
		}
	}
	return node
}

// chineseLinkParser finds an address that follows Chinese text directly. goldmark stops only at
// punctuation, so this looks back from the colon.
type chineseLinkParser struct{ linkify parser.InlineParser }

func (chineseLinkParser) Trigger() []byte { return []byte{':'} }

func (p chineseLinkParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	previous, ok := parent.LastChild().(*ast.Text)
	line, here := reader.Position()
	if !ok || previous.Segment.Stop != here.Start {
		return nil
	}
	for _, scheme := range []string{"http", "https"} {
		prose, found := bytes.CutSuffix(previous.Segment.Value(reader.Source()), []byte(scheme))
		start := here.Start - len(scheme)
		if last, _ := utf8.DecodeLastRune(prose); !found || !isUnspaced(last) {
			continue
		}
		reader.SetPosition(line, here.WithStart(start))
		if link := p.linkify.Parse(parent, reader, pc); link != nil {
			previous.Segment.Stop = start
			return link
		}
	}
	return nil
}

// joinChineseLines drops the space that a line break would become inside unspaced text.
func (f *Fragment) joinChineseLines() {
	var last rune
	var broken *ast.Text
	Walk(f.Root, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Text:
			if value := n.Segment.Value(f.Bytes); len(value) > 0 {
				first, _ := utf8.DecodeRune(value)
				if broken != nil && (isUnspaced(last) && isUnspaced(first) || isWidePunctuation(first)) {
					broken.SetSoftLineBreak(false)
				}
				last, _ = utf8.DecodeLastRune(value)
				broken = nil
			}
			if n.SoftLineBreak() && isWidePunctuation(last) {
				n.SetSoftLineBreak(false)
			} else if n.SoftLineBreak() {
				broken = n
			}
		case *ast.Emphasis, *ast.Link:
		default:
			last, broken = 0, nil
		}
	})
}

// MostlyChinese reports whether the page's title, prose and figures' captions have more Chinese characters than other words.
func (d *Document) MostlyChinese() bool {
	parts := []*Fragment{d.Meta.Title, d.Body}
	for _, figure := range d.Figures {
		parts = append(parts, figure.Caption)
	}
	var prose strings.Builder
	for _, part := range parts {
		if part != nil {
			prose.WriteString(part.PlainText(part.Root, func(ast.Node) string { return " " }))
		}
	}
	balance, inWord := 0, false
	for _, r := range prose.String() {
		han := r > 0x2e00 && unicode.Is(unicode.Han, r)
		letter := !han && unicode.IsLetter(r)
		if han {
			balance++
		} else if letter && !inWord {
			balance--
		}
		inWord = letter
	}
	return balance > 0
}

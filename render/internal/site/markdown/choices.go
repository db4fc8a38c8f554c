package markdown

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Choice is one answer that a question offers.
type Choice struct {
	Letter string
	Prose
	Right bool // false throughout unless solutions are shown

	Words *Fragment
	Span  Span // of the words, in their fragment
}

// Choices are those of one question, in the order in which this reader has them.
type Choices struct {
	List    []Choice
	Several bool   // any number of them may be right
	Order   string // differs between readers whose letters may differ, and tells nothing of the author's order
}

// Letters returns those of the right choices, as "A, C".
func (c Choices) Letters() string {
	var letters []string
	for _, choice := range c.List {
		if choice.Right {
			letters = append(letters, choice.Letter)
		}
	}
	return strings.Join(letters, ", ")
}

// Words returns what the choices say, or with onlyRight what the right ones do.
func (c Choices) Words(onlyRight bool) string {
	var words []string
	for _, choice := range c.List {
		if choice.Right || !onlyRight {
			words = append(words, choice.Plain)
		}
	}
	return strings.Join(words, "; ")
}

// Instruction says how many to choose.
func (s Style) Instruction(c Choices) string {
	if c.Several {
		return s.Word("choose all")
	}
	return s.Word("choose one")
}

// An offer is a choice as it was written, with this instance's values.
type offer struct {
	Choice
	Transcript
	quotes bool
	rank   string
}

func (w *Writer) offerOf(words *Fragment, span Span) offer {
	t := &transcriber{Writer: w}
	t.addFragment(words)
	quotes := ValuePattern.Match(words.Bytes[span.Start:span.End])
	return offer{Choice: Choice{Words: words, Span: span}, Transcript: t.take(), quotes: quotes}
}

var asTyped = strings.NewReplacer("−", "-", ", ", ",")

// equals goes by markup too, since that may be all that tells two choices apart. A value has none of its own.
func (o offer) equals(other offer) bool {
	if o.quotes || other.quotes {
		return asTyped.Replace(o.Plain) == asTyped.Replace(other.Plain)
	}
	return o.Marked == other.Marked
}

// Offered returns the choices of a part of an exercise. Value is the answer to the kind's question, if the part asks one.
func (w *Writer) Offered(item figure.Item, value string) Choices {
	if item.Choices == nil {
		return Choices{}
	}
	w.Choosing, _, _ = strings.Cut(item.Label, ".")
	defer func() { w.Choosing = "" }()
	read := func(node *input.Node) offer {
		words := w.Parsed(node)
		return w.offerOf(words, SpanOfLines(words.Root, words.Bytes))
	}
	offers := figure.Map(item.Choices, read)
	mark := func(right offer, pos diag.Pos) {
		if i := slices.IndexFunc(offers, right.equals); i >= 0 {
			offers[i].Right = true
			return
		}
		w.Problems.Add(pos.Errorf("the answer is not among the choices%s", w.forWhom()).
			Hintf("give the right choice's text, or its letter if no choice is itself a letter; a choice may quote a value"))
	}
	for _, right := range item.Right {
		mark(read(right), right.Pos)
	}
	if item.Right == nil {
		mark(offer{Transcript: Transcript{Plain: value}, quotes: true}, item.Question.Pos)
	}
	return w.deal(offers, item.Several, item.Label, item.Choices[0].Pos)
}

func (w *Writer) forWhom() string {
	if w.Hand == nil {
		return ""
	}
	return " on the sheet of " + w.Hand.Student
}

// aboutTheOthers matches a choice that must come after those that it speaks of.
var aboutTheOthers = lazy.Regexp(`(?i)\b(none|all|both|neither) of (the above|these)\b|^(以上|上述).{0,4}[都均皆全]`)

// namesLetters matches "A. Merge sort" and "Both A and B".
var namesLetters = lazy.Regexp(`^(?:A[.)] |\(A\) |A[．、])|^(?:Both|Neither|Either) \(?[A-Za-z]\)? (?:and|n?or) \(?[A-Za-z]\)?\.?$|` +
	`^[A-Z] ?[和与、] ?[A-Z] ?[都均](?:不?对|不?正确)`)

// checkShuffles refuses a choice that depends on its place.
func (w *Writer) checkShuffles(c Choice) {
	pos := c.Words.Locate(c.Span.Start)
	if namesLetters.Match(c.Words.Bytes[c.Span.Start:c.Span.End]) {
		w.Problems.Add(pos.Errorf("this choice has or names a letter, but the choices are shuffled and lettered").
			Hintf("leave its letter out, or say what the others say; write a name as maths, such as $A$"))
	}
	Walk(c.Words.Root, func(node ast.Node) {
		if mark, ok := node.(*footnoteMark); ok && mark.note != nil {
			w.Problems.Add(pos.Errorf("a footnote's number would show where you wrote this choice").Hintf("move it to the question"))
		}
	})
}

// linkText matches the words of a link, such as "Figure 2", which a figure in a solution may change.
var linkText = lazy.Regexp(`(<a [^>]*#[^>]*>).*?</a>`)

// deal merges equal choices, shuffles the rest and letters them.
func (w *Writer) deal(written []offer, several bool, part string, pos diag.Pos) Choices {
	var offers []offer
	for i, o := range written {
		if same := slices.IndexFunc(offers, o.equals); same >= 0 {
			offers[same].Right = offers[same].Right || o.Right
			continue
		}
		w.checkShuffles(o.Choice)
		o.Prose = w.prose(o.Words)
		// A public page has no secret, so its order must owe nothing to the author's, who often writes the right one first.
		// A student's owes nothing to the words, so that mending those leaves the letters as they were.
		basis := fmt.Sprintf("%s\x00%s", part, linkText.ReplaceAllString(o.HTML, "$1"))
		if w.Hand != nil {
			basis = fmt.Sprintf("%d\x00%s\x00%s\x00%d", w.Hand.Seed, w.Hand.Student, part, i)
		}
		if o.rank = fmt.Sprintf("%x", sha256.Sum256([]byte(basis))); aboutTheOthers.MatchString(o.Plain) {
			o.rank = "last"
		}
		offers = append(offers, o)
	}
	if len(offers) < 2 {
		w.Problems.Add(pos.Errorf("these choices are all the same%s", w.forWhom()).Hintf("add one that differs, such as None of these"))
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(a.rank, b.rank) })
	dealt := Choices{Several: several}
	for i, o := range offers {
		o.Letter, o.Right = figure.ChoiceLetter(i), o.Right && w.Solutions
		dealt.List, dealt.Order = append(dealt.List, o.Choice), dealt.Order+o.rank
	}
	return dealt
}

// ChoicesMarkup returns the choices as HTML.
func (s Style) ChoicesMarkup(c Choices) string {
	const short = 14 // characters, of which four choices fit a line
	if c.List == nil {
		return ""
	}
	var b bytes.Buffer
	class := "choices"
	if !slices.ContainsFunc(c.List, func(c Choice) bool { return c.Plain == "" || len([]rune(c.Plain)) > short }) {
		class += " short"
	}
	fmt.Fprintf(&b, "<ol class=\"%s\">\n", class)
	for _, choice := range c.List {
		opening := "<li>"
		if choice.Right {
			opening = `<li class="right">`
		}
		fmt.Fprintf(&b, "%s<span class=\"choice-letter\">%s.</span> <span>%s</span></li>\n", opening, choice.Letter, choice.HTML)
	}
	return b.String() + "</ol>\n"
}

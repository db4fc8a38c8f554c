package curve

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	maxRules   = 26
	maxSymbols = 500
)

// A rule says what replaces a letter.
type rule struct {
	letter rune
	word   string
}

func (r rule) draws() bool { return r.letter == 'F' || r.letter == 'G' }

// A span is part of a scalar's text, which knows where it was written.
type span struct {
	node       *input.Node
	start, end int
}

var comment = lazy.Regexp(`(?m)(^|[ \t])#.*$`)

// spanOf returns all of a scalar, with its comments blanked.
func spanOf(node *input.Node) span {
	blanked := *node
	blanked.Text = comment.ReplaceAllStringFunc(node.Text, func(text string) string {
		return strings.Repeat(" ", len(text))
	})
	return span{&blanked, 0, len(node.Text)}.trimmed()
}

func (s span) text() string { return s.node.Text[s.start:s.end] }

func (s span) pos(offset int) diag.Pos { return s.node.TextPos(s.start + offset) }

func (s span) cut(from, to int) span { return span{s.node, s.start + from, s.start + to}.trimmed() }

func (s span) trimmed() span {
	s.start = s.end - len(strings.TrimLeftFunc(s.text(), unicode.IsSpace))
	s.end = s.start + len(strings.TrimRightFunc(s.text(), unicode.IsSpace))
	return s
}

// inside drops one of the pairs of marks, if it stands round the whole span.
func (s span) inside(pairs ...string) span {
	if text := s.text(); len(text) >= 2 && slices.Contains(pairs, text[:1]+text[len(text)-1:]) {
		return s.cut(1, len(text)-1)
	}
	return s
}

func (s span) unquoted() span { return s.inside(`""`, "''") }

func isLetter(symbol rune) bool { return unicode.IsLetter(symbol) || unicode.IsDigit(symbol) }

// word returns the span's symbols, without spaces.
func (s span) word() (string, error) {
	var word []rune
	var open []int
	for i, symbol := range s.text() {
		switch {
		case unicode.IsSpace(symbol):
			continue
		case len(word) == maxSymbols:
			return "", s.pos(i).Errorf("this is over the limit of %d symbols", maxSymbols).
				Hintf("give a repeated part a letter and a rule of its own")
		case symbol == '−' || symbol == '–':
			symbol = '-'
		case symbol == '[':
			open = append(open, i)
		case symbol == ']' && len(open) == 0:
			return "", s.pos(i).Errorf("this ] has no [ before it").Hintf("brackets must balance within the axiom and within each rule")
		case symbol == ']':
			open = open[:len(open)-1]
		case strings.ContainsRune("=→>:", symbol):
			return "", s.pos(i).Errorf("unexpected %q among the symbols", symbol).
				Hintf("put rules in the rules option, with ; between them")
		case !isLetter(symbol) && !strings.ContainsRune("+-|", symbol):
			return "", s.pos(i).Errorf("the turtle does not know %q", symbol).
				Hintf("use letters, digits and + - | [ ], and ; between rules, all in ASCII")
		}
		word = append(word, symbol)
	}
	if len(open) > 0 {
		return "", s.pos(open[len(open)-1]).Errorf("this [ is never closed").
			Hintf("brackets must balance within the axiom and within each rule")
	}
	return string(word), nil
}

func axiomType() figure.Type[string] {
	axiom := figure.Text("SYMBOLS")
	asText := axiom.Parse
	axiom.Parse = func(node *input.Node) (string, error) {
		if _, err := asText(node); err != nil {
			return "", err
		}
		return spanOf(node).word()
	}
	return axiom
}

// rulesType is literal, since YAML would stumble on the brackets in {F: F[+F]}.
func rulesType() figure.Type[[]rule] {
	schema := map[string]any{"type": []string{"string", "array", "object"}}
	return figure.Type[[]rule]{Form: "RULES", Schema: schema, Literal: true, Parse: func(node *input.Node) ([]rule, error) {
		var r ruleReader
		r.read(node)
		if len(r.rules)+len(r.problems) == 0 {
			return nil, node.Unexpected("rules").Hintf("write them as F=F+F; X=F[+X]")
		}
		return r.rules, r.problems.Err()
	}}
}

type ruleReader struct {
	rules    []rule
	problems diag.List
}

func (r *ruleReader) full() bool { return len(r.rules)+len(r.problems) > maxRules }

func (r *ruleReader) read(node *input.Node) {
	for _, item := range node.Items {
		r.read(item)
	}
	for _, entry := range node.Entries {
		switch entry.Value.Shape {
		case input.Null:
			r.add(entry.Key, entry.Pos, spanOf(new(input.Node)))
		case input.Scalar:
			r.add(entry.Key, entry.Pos, spanOf(entry.Value))
		default:
			r.problems.Add(entry.Value.Unexpected("symbols").Hintf("put a rule that starts with [ in quotes"))
		}
	}
	if node.Shape == input.Scalar {
		r.readText(spanOf(node).inside("{}", "[]"))
	}
}

var (
	arrow = lazy.Regexp(`->|=>|[=→:]`)
	// A space before another rule also ends one, since YAML folds lines into spaces.
	ruleEnd = lazy.Regexp(`[;,\n]|[ \t][\pL\pN][ \t]*(->|[=→:])|$`)
)

func (r *ruleReader) readText(rest span) {
	for rest.text() != "" && !r.full() {
		end := ruleEnd.FindStringIndex(rest.text())[0]
		one := rest.cut(0, end)
		rest = rest.cut(min(end+1, len(rest.text())), len(rest.text()))
		if strings.Count(one.text(), `"`)+strings.Count(one.text(), "'") == 2 {
			one = one.unquoted()
		}
		if at := arrow.FindStringIndex(one.text()); at != nil {
			r.add(one.cut(0, at[0]).unquoted().text(), one.pos(0), one.cut(at[1], len(one.text())).unquoted())
		} else if one.text() != "" {
			r.problems.Add(one.pos(0).Errorf("this rule has no = or arrow").Hintf("write it as F=F+F, F -> F+F or F → F+F"))
		}
	}
}

func (r *ruleReader) add(name string, pos diag.Pos, symbols span) {
	if r.full() {
		return
	}
	letter, size := utf8.DecodeRuneInString(name)
	word, err := symbols.word()
	switch {
	case size != len(name) || !isLetter(letter):
		err = pos.Errorf("a rule replaces one letter, not %.20q", name).Hintf("write it as F=F+F")
	case slices.ContainsFunc(r.rules, func(earlier rule) bool { return earlier.letter == letter }):
		err = pos.Errorf("%c has two rules", letter).Hintf("keep one, or use another letter")
	case len(r.rules) == maxRules:
		err = pos.Errorf("this is over the limit of %d rules", maxRules).Hintf("use fewer letters")
	}
	if r.problems.Add(err); err == nil {
		r.rules = append(r.rules, rule{letter, word})
	}
}

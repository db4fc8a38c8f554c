package highlight

import (
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"
	"github.com/dlclark/regexp2/v2"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

// A machine gives the tokens that chroma.RegexLexer would, but tries only the rules that suit
// the next two characters, and compiles a rule when it is first tried.
type machine struct {
	states   map[string][]*rule
	ensureNL bool
}

type rule struct {
	*grammar.Rule
	regexp func() *regexp2.Regexp
}

func newMachine(g *grammar.Lexer) *machine {
	rules := make([]rule, len(g.Rules))
	for i := range rules {
		rules[i] = rule{&g.Rules[i], sync.OnceValue(func() *regexp2.Regexp {
			re := regexp2.MustCompile(g.Rules[i].Pattern)
			re.MatchTimeout = 250 * time.Millisecond // some patterns backtrack without end
			return re
		})}
	}
	m := &machine{states: make(map[string][]*rule, len(g.States)), ensureNL: g.EnsureNL}
	for name, indices := range g.States {
		state := make([]*rule, len(indices))
		for i, index := range indices {
			state[i] = &rules[index]
		}
		m.states[name] = state
	}
	return m
}

func (m *machine) tokenise(options *chroma.TokeniseOptions, text string) (chroma.Iterator, error) {
	if options == nil {
		options = &chroma.TokeniseOptions{State: "root", EnsureLF: true}
	}
	return chroma.Literator(m.lex(make([]chroma.Token, 0, len(text)/3), *options, text)...), nil
}

// A run is one machine at work on one text.
type run struct {
	*machine
	text     string
	runes    []rune
	offsets  []int // of each rune in text, unless all are ASCII
	stack    []string
	branches [][]string // see haxeConditional
	tokens   []chroma.Token
}

// lex appends the tokens of text.
func (m *machine) lex(tokens []chroma.Token, options chroma.TokeniseOptions, text string) []chroma.Token {
	if text == "" {
		return tokens
	}
	if options.EnsureLF {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	end := utf8.RuneCountInString(text)
	if m.ensureNL && !options.Nested && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	r := run{machine: m, stack: []string{options.State}, tokens: tokens}
	r.read(text)
	// Some rules, on some texts, go round for ever without consuming anything.
	const mostIdleSteps = 1000
	at, idle := 0, 0
	for at < end && len(r.stack) > 0 {
		state, from := r.stack[len(r.stack)-1], at
		switch rule, to, match := r.match(state, at); {
		case rule != nil && idle < mostIdleSteps:
			at = to
			r.move(rule.Moves, state, match)
			r.emit(rule.Emit, r.slice(from, at), match)
		case r.runes[at] == '\n' && state != options.State && idle < mostIdleSteps:
			r.stack = []string{options.State} // an unclosed string spoils one line only
		default:
			at++
			r.add(chroma.Error, r.slice(from, at))
		}
		if idle++; at > from {
			idle = 0
		}
	}
	if len(r.stack) == 0 {
		r.add(chroma.Error, r.slice(at, len(r.runes)))
	}
	return r.tokens
}

func (r *run) read(text string) {
	r.text, r.runes = text, []rune(text)
	if !utf8.ValidString(text) {
		r.text = string(r.runes)
	}
	if len(r.runes) < len(r.text) {
		r.offsets = make([]int, 0, len(r.runes)+1)
		for offset := range r.text {
			r.offsets = append(r.offsets, offset)
		}
		r.offsets = append(r.offsets, len(r.text))
	}
}

func (r *run) slice(from, to int) string {
	if r.offsets != nil {
		from, to = r.offsets[from], r.offsets[to]
	}
	return r.text[from:to]
}

func (r *run) group(match *regexp2.Match, number int) string {
	group := &match.Groups()[number]
	return r.slice(group.RuneIndex, group.RuneIndex+group.RuneLength)
}

// match returns the first rule that matches at a place, and where it ends. A rule with a tail may give no groups.
func (r *run) match(state string, at int) (_ *rule, end int, groups *regexp2.Match) {
	first, second := r.runes[at], utf8.MaxRune
	if at+1 < len(r.runes) {
		second = r.runes[at+1]
	}
	for _, rule := range r.states[state] {
		if !rule.Opening[0].Has(first) || !rule.Opening[1].Has(second) {
			continue
		}
		if rule.Tail != nil && first < utf8.RuneSelf {
			end := at + 1
			for end < len(r.runes) && r.runes[end] < utf8.RuneSelf && rule.Tail.Has(r.runes[end]) {
				end++
			}
			if end == len(r.runes) || r.runes[end] < utf8.RuneSelf { // else only the pattern can tell
				return rule, end, nil
			}
		}
		if match, err := rule.regexp().FindRunesMatchStartingAt(r.runes, at); err == nil && match != nil && match.RuneIndex == at {
			return rule, at + match.RuneLength, match
		}
	}
	return nil, at, nil
}

func (r *run) move(moves []grammar.Move, state string, match *regexp2.Match) {
	for _, move := range moves {
		switch {
		case move.Routine == grammar.HaxeConditional:
			r.haxeConditional(r.group(match, 2))
		case move.Again:
			r.stack = append(r.stack, state)
		case move.Push != "":
			r.stack = append(r.stack, move.Push)
		default:
			r.stack = r.stack[:max(len(r.stack)-move.Pop, 0)]
		}
	}
}

func (r *run) add(kind chroma.TokenType, text string) {
	if text != "" && kind != chroma.Ignore {
		r.tokens = append(r.tokens, chroma.Token{Type: kind, Value: text})
	}
}

// emit adds the tokens for a whole match or, if match is nil, for one of its groups.
func (r *run) emit(e *grammar.Emitter, text string, match *regexp2.Match) {
	switch {
	case e == nil:
	case e.Type != 0:
		r.add(e.Type, text)
	case e.State != "":
		r.tokens = r.lex(r.tokens, chroma.TokeniseOptions{State: e.State, Nested: true}, text)
	case e.Language != "":
		r.embed(lexerOf(e.Language), nested(), text)
	case e.Routine == grammar.GoRawString:
		r.goRawString(text)
	case e.Routine == grammar.CodeDirective:
		r.codeDirective(match)
	case match == nil || match.GroupCount() != len(e.Groups)+1:
		r.add(chroma.Error, text)
	default:
		var named chroma.Lexer
		if e.CodeGroup > 0 {
			named = lexerOf(r.group(match, e.NameGroup))
		}
		for i, part := range e.Groups {
			if text := r.group(match, i+1); named != nil && i+1 == e.CodeGroup {
				r.embed(named, nil, text)
			} else {
				r.emit(part, text, nil)
			}
		}
	}
}

func nested() *chroma.TokeniseOptions { return &chroma.TokeniseOptions{State: "root", Nested: true} }

// embed adds the tokens of text in another language.
func (r *run) embed(l chroma.Lexer, options *chroma.TokeniseOptions, text string) {
	r.tokens = append(r.tokens, tokensOf(l, options, text)...)
}

// tokensOf lexes text, which is one plain token if there is no lexer.
func tokensOf(l chroma.Lexer, options *chroma.TokeniseOptions, text string) []chroma.Token {
	if l != nil {
		if tokens, err := chroma.Tokenise(l, options, text); err == nil {
			return tokens
		}
	}
	return []chroma.Token{{Type: chroma.Text, Value: text}}
}

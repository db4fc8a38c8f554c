package tex

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	maxExpansion = 100_000 // tokens that macros may produce in one formula
	maxMacros    = 2000    // in a page, since each formula that defines one copies the rest
)

// Macros are commands that a document defines for all its formulas. The zero value is none.
type Macros struct{ byName map[string]macro }

type macro struct {
	body       []token // with each parameter as one token, "#1"
	parameters int
	optional   bool // the first argument is in square brackets, and defaults to fallback
	fallback   []token

	fromFormula bool // and not from the front matter
}

var definer = lazy.Regexp(`\\(?:[gex]?def|let|(?:re)?newcommand|providecommand|DeclareMathOperator)\b`)

// MayDefine reports whether Defined could find a macro in a formula.
func MayDefine(source string) bool {
	return strings.Contains(source, `\`) && definer.MatchString(source)
}

// Defined returns the macros that hold after a formula. Its definitions last, with one exception: if a formula that shows
// redefines a built-in command or a macro of the front matter, and not with \gdef, the new meaning ends with it.
func Defined(source string, before Macros) Macros {
	formula, p := parse(source, before)
	after := Macros{map[string]macro{}}
	maps.Copy(after.byName, before.byName)
	for name, m := range p.local {
		earlier, isMacro := before.byName[name]
		shadows := isMacro && !earlier.fromFormula || (&parser{words: p.words}).knows(name)
		if m.fromFormula = true; !shadows || len(formula) == 0 || slices.Contains(p.global, name) {
			after.byName[name] = m
		}
	}
	return after
}

// NewMacros reads definitions such as `\abs`: `\left|#1\right|`. A name's backslash may be
// left out, and a macro takes as many arguments as the highest parameter that it uses.
func NewMacros(definitions map[string]string) (Macros, error) {
	macros := Macros{make(map[string]macro, len(definitions))}
	for _, key := range slices.Sorted(maps.Keys(definitions)) {
		name := `\` + strings.TrimPrefix(key, `\`)
		if s := (scanner{source: name}); s.raw().text != name || s.err != nil {
			return Macros{}, fmt.Errorf(`%q cannot name a macro: use a backslash and letters, as in \R`, key)
		}
		if _, repeated := macros.byName[name]; repeated {
			return Macros{}, fmt.Errorf("macro %s is defined twice", name)
		}
		m, err := readMacro(definitions[key])
		if err != nil {
			return Macros{}, fmt.Errorf("macro %s: %s", name, err.Message)
		}
		macros.byName[name] = m
	}
	return macros, nil
}

func readMacro(definition string) (macro, *Error) {
	s := scanner{source: definition}
	var body []token
	for t := s.raw(); t.text != ""; t = s.raw() {
		body = append(body, t)
		switch t.text {
		case "{":
			body = append(append(body, s.rawUntil(t, "}")...), token{text: "}"})
		case "}":
			s.failStray(t)
		}
	}
	m := s.compile(body, 9)
	return m, s.err
}

// compile finds the parameters in a macro's body, of which there may be at most limit.
func (s *scanner) compile(body []token, limit int) macro {
	var m macro
	for i := 0; i < len(body); i++ {
		t := body[i]
		// A colour such as {#3366cc} would otherwise read as a parameter.
		if t.text == "#" && !startsHexColour(body[:i], body[i:]) {
			i++
			switch {
			case i < len(body) && body[i].text == "#":
			case i < len(body) && body[i].text >= "1" && body[i].text <= strconv.Itoa(limit):
				t.text += body[i].text
				m.parameters = max(m.parameters, int(body[i].text[0]-'0'))
			default:
				s.fail(t, `declare the parameters, as in \newcommand{\f}[2]{#1+#2}, or write \# for the sign`,
					"# is not followed by the number of a parameter")
			}
		}
		m.body = append(m.body, t)
	}
	return m
}

func startsHexColour(before, rest []token) bool {
	const longest = len("#rrggbb}")
	colour, _, closed := strings.Cut(spell(rest[:min(len(rest), longest)]), "}")
	return closed && isHexColour(colour) && strings.HasSuffix(spell(before[max(0, len(before)-2):]), "color{")
}

// next returns the next token after expanding macros.
func (p *parser) next() token {
	for {
		t := p.raw()
		if !t.isCommand() {
			return t
		}
		m, found := p.macro(t.text)
		if !found {
			return t
		}
		p.expand(t, m)
	}
}

func (p *parser) macro(name string) (macro, bool) {
	if m, found := p.local[name]; found {
		return m, true
	}
	if m, found := p.macros.byName[name]; found {
		return m, true
	}
	m, found := p.words.macros[name]
	return m, found
}

// expand replaces a call with the macro's body, whose errors are then reported at the call.
func (p *parser) expand(call token, m macro) {
	var arguments [9][]token
	for i := range m.parameters {
		if i > 0 || !m.optional {
			arguments[i] = p.rawArgument(call)
		} else if given, present := p.rawOption(); present {
			arguments[i] = given
		} else {
			for _, t := range m.fallback {
				arguments[i] = append(arguments[i], token{t.text, call.offset})
			}
		}
	}
	for _, t := range slices.Backward(m.body) {
		replacement := []token{{t.text, call.offset}}
		if len(t.text) == 2 && t.text[0] == '#' {
			replacement = arguments[t.text[1]-'1']
		}
		if p.expanded += max(1, len(replacement)); p.expanded > maxExpansion {
			p.fail(call, "check for a macro that uses itself", "macros expand to more than %d tokens", maxExpansion)
			return
		}
		p.unread(replacement...)
	}
}

// def reads \def\name#1#2{body}.
func (p *parser) def(command token) Node {
	name := p.macroName(command)
	count := 0
	t := p.rawSkippingSpace()
	for t.text == "#" && p.raw().text == strconv.Itoa(count+1) {
		count++
		t = p.rawSkippingSpace()
	}
	if t.text != "{" {
		p.fail(t, `write it as \def\f#1#2{…}`, "expected the parameters of %s in order, then its body in braces", name)
	}
	m := p.compile(p.rawUntil(t, "}"), count)
	m.parameters = count
	return p.define(command, name, m)
}

// newCommand reads \newcommand{\name}[count][default]{body}.
func (p *parser) newCommand(command token) Node {
	p.accept("*")
	name := p.macroName(command)
	count := 0
	if option, present := p.rawOption(); present {
		var err error
		if count, err = strconv.Atoi(spell(option)); err != nil || count < 0 || count > 9 {
			p.fail(command, "", "%s must have from 0 to 9 parameters", name)
		}
	}
	fallback, optional := p.rawOption()
	m := p.compile(p.rawArgument(command), count)
	m.parameters, m.optional, m.fallback = count, optional, fallback
	if command.text == `\providecommand` && p.knows(name) {
		return splice{}
	}
	return p.define(command, name, m)
}

// declareOperator reads \DeclareMathOperator{\name}{text}.
func (p *parser) declareOperator(command token) Node {
	body := []token{{text: `\operatorname`}}
	if p.accept("*") {
		body = append(body, token{text: "*"})
	}
	name := p.macroName(command)
	body = slices.Concat(body, []token{{text: "{"}}, p.rawArgument(command), []token{{text: "}"}})
	return p.define(command, name, p.compile(body, 0))
}

// let reads \let\a=\b. A macro's meaning is copied, and anything else is named.
func (p *parser) let(command token) Node {
	name := p.macroName(command)
	p.accept("=")
	meaning := p.rawArgument(command)
	m, isMacro := p.macro(spell(meaning))
	if !isMacro {
		m = macro{body: meaning}
		if len(meaning) == 1 && p.knows(meaning[0].text) && meaning[0].isCommand() {
			m.body = []token{{text: meaning[0].text + builtInMark}}
		}
	}
	return p.define(command, name, m)
}

// builtInMark follows a name that \let copied, so that it keeps its built-in meaning if a macro takes the name later.
const builtInMark = "\x00"

func (p *parser) defineGlobally(token) Node {
	definition := p.next()
	name := p.rawSkippingSpace()
	p.global = append(p.global, name.text)
	p.unread(definition, name)
	return splice{}
}

func (p *parser) macroName(command token) string {
	name := p.rawArgument(command)
	if len(name) != 1 || !name[0].isCommand() {
		p.fail(command, `a name is a backslash and letters, as in \R`, "%s needs the name of a command", command.text)
	}
	return spell(name)
}

func (p *parser) define(command token, name string, m macro) Node {
	if !p.knows(name) && len(p.macros.byName)+len(p.local) >= maxMacros {
		p.fail(command, "split the page", "the page defines more than %d macros", maxMacros)
		return splice{}
	}
	if p.local == nil {
		p.local = map[string]macro{}
	}
	p.local[name] = m
	return splice{}
}

package tex

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

const colourNames = `black white gray grey darkgray lightgray silver red green blue cyan magenta yellow brown lime olive
orange pink purple teal violet navy maroon gold crimson indigo salmon darkred darkgreen darkblue darkorange forestgreen
royalblue skyblue steelblue`

// colour reads {red}, {#c03} or [HTML]{CC0033}.
func (p *parser) colour(command token) string {
	if model, present := p.rawOption(); present && spell(model) != "HTML" {
		p.fail(command, "give a name, or a colour such as #cc0033", "unknown colour model %s", spell(model))
	}
	at := p.peek()
	name := strings.ToLower(spell(p.rawArgument(command)))
	names := strings.Fields(colourNames)
	switch {
	case isHexColour(name) || slices.Contains(names, name):
		return name
	case len(name) == 6 && isHexColour("#"+name):
		return "#" + name
	}
	p.fail(at, suggest(name, names, "give a name such as red, or a colour such as #cc0033"), "unknown colour %q", name)
	return ""
}

func suggest(word string, candidates []string, otherwise string) string {
	if nearest := diag.Nearest(word, candidates); nearest != "" {
		return "did you mean " + nearest + "?"
	}
	return otherwise
}

func isHexColour(s string) bool {
	return (len(s) == 4 || len(s) == 7) && s[0] == '#' && strings.Trim(s[1:], "0123456789abcdefABCDEF") == ""
}

// textColour reads its body as part of the row around it, so that a coloured sign keeps its spacing.
func (p *parser) textColour(t token) Node {
	colour := p.colour(t)
	opener := p.peek()
	if opener.text != "{" {
		return paint(colour, Row{p.stackBase(t)})
	}
	p.next()
	outer := p.alphabet
	body := p.fractionOrSequence()
	p.alphabet = outer
	p.expect(opener, "}")
	return paint(colour, body)
}

func paint(colour string, row Row) splice {
	for i, n := range row {
		if _, painted := n.(Coloured); !painted && !isSpaceNode(n) {
			row[i] = Coloured{colour, n}
		}
	}
	return splice(row)
}

// skip reads \hspace{1em} or \kern1em.
func (p *parser) skip(t token) Node {
	p.accept("*")
	if p.peek().text == "{" {
		return Space{Em: p.length(t, spell(p.rawArgument(t)))}
	}
	number := p.run(func(text string) bool { return isOneOf(text, "+-. ") || isDigit(text[0]) })
	return Space{Em: p.length(t, strings.ReplaceAll(number, " ", "")+p.raw().text+p.raw().text)}
}

// length converts a length to ems, taking an em as 10 pt.
func (p *parser) length(at token, text string) float64 {
	const longest = 100
	split := max(0, len(text)-2)
	number, err := strconv.ParseFloat(text[:split], 64)
	unit := emsPer(text[split:])
	switch {
	case err != nil || unit == 0 || strings.Trim(text[:split], "+-.0123456789") != "":
		p.fail(at, "give a number and a unit, as in 0.5em, 3mu or 2pt", "%q is not a length", text)
	case math.Abs(number*unit) > longest:
		p.fail(at, "", "%s is longer than the limit of %dem", text, longest)
	}
	return number * unit
}

func emsPer(unit string) float64 {
	switch unit {
	case "em":
		return 1
	case "ex":
		return 0.431
	case "mu":
		return mu
	case "pt", "bp", "px":
		return 0.1
	case "pc":
		return 1.2
	case "mm":
		return 0.2845
	case "cm":
		return 2.845
	case "in":
		return 7.227
	}
	return 0
}

package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// isOurs reports whether a formula has a label or one of the page's macros, and so is written anew.
func (r *rewriter) isOurs(f *formula) bool {
	return f.target.Label != "" || nextMacro(f.source(), r.Meta.definitions) != nil
}

// setsItself reports whether a formula is written as MathML.
func (r *rewriter) setsItself(f *formula) bool {
	return r.HTML && (r.Maths || r.isOurs(f) || valueAnywhere.MatchString(f.source()))
}

func (r *rewriter) inlineMaths(n *inlineMaths) {
	cell := n.Parent()
	for cell.Type() == ast.TypeInline {
		cell = cell.Parent()
	}
	// Other publishers end a table's cell at any bare bar.
	hasBars := cell.Kind() == extension.KindTableCell && strings.Contains(n.source(), "|")
	switch {
	case r.inAlt && r.setsItself(&n.formula):
		r.words(n.span, r.plainOf(n))
	case r.setsItself(&n.formula):
		r.replace(n.span, r.inlineHTML(n))
	case r.isOurs(&n.formula) || hasBars:
		source, width := strings.Join(r.plainTeX(&n.formula), " "), len("$$")
		if hasBars {
			source = strings.NewReplacer(`\|`, `\|`, "|", `\vert{}`).Replace(source)
		}
		if !n.display && r.source[n.start] == '$' {
			width = len("$")
		}
		r.replace(n.span, r.anchor(n.target.Label, "")+string(r.source[n.start:n.start+width])+source+string(r.source[n.end-width:n.end]))
	default:
		r.valuesInTeX(n.span)
	}
}

func (r *rewriter) displayMaths(n *displayMaths) {
	at := r.places.of[n].span
	if !r.setsItself(&n.formula) && !r.isOurs(&n.formula) {
		r.valuesInTeX(at)
		return
	}
	r.whole(n, func() string {
		source := strings.Join(r.plainTeX(&n.formula), "\n")
		if !strings.Contains(source, "%") { // on one line, no = or + can be read as a heading or a list
			source = strings.ReplaceAll(source, "\n", " ")
		}
		if opening := r.source[at.start]; !r.Pandoc && (opening == '`' || opening == '~') {
			return paragraphs(r.anchor(n.target.Label, ""), fenced("math", source))
		}
		return paragraphs(r.anchor(n.target.Label, ""), "$$\n"+source+"\n$$")
	})
}

// valuesInTeX fills in a formula's values, and leaves the rest of it as it was typed.
func (r *rewriter) valuesInTeX(formula span) {
	source := string(r.source[formula.start:formula.end])
	for _, at := range valueAnywhere.FindAllStringIndex(source, -1) {
		locate := func(int) diag.Pos { return r.locate(formula.start + at[0]) }
		filled, _ := r.fillValues(source[at[0]:at[1]], locate, func(v Value, _ string) string { return partBraces(groupValue(v, source[at[1]:])) })
		if strings.HasSuffix(source[:at[0]], "{") {
			filled = " " + filled
		}
		r.replace(span{formula.start + at[0], formula.start + at[1]}, filled)
	}
}

// plainTeX returns the lines of a formula with its values, its macros' meanings and its number.
func (r *rewriter) plainTeX(f *formula) []string {
	filled, _ := r.fillValues(f.source(), f.pos, groupValue)
	source, ends := expandMacros(filled, r.Meta.definitions)
	if !ends {
		r.problems.Add(f.pos(0).Errorf("the macros in this formula expand without end, or past %d calls or %d kB", mostCalls, longestExpansion>>10).
			Hintf("check for a macro that uses itself"))
	}
	var lines []string
	for line := range strings.Lines(partBraces(source)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	switch {
	case f.target.Number == "" || strings.Contains(source, `\tag`):
		return lines
	case r.Pandoc: // which drops \tag from most formats
		return append(lines, `\qquad(`+f.target.Number+")")
	}
	return append(lines, `\tag{`+f.target.Number+"}")
}

var texToken = lazy.Regexp(`(?s)\\[A-Za-z]+|\\.|.`)

// nextMacro returns the range of the first command that is one of the definitions, or nil.
func nextMacro(source string, definitions map[string]string) []int {
	for at := 0; len(definitions) > 0; {
		skipped := strings.IndexByte(source[at:], '\\')
		if skipped < 0 {
			break
		}
		name := texToken.FindString(source[at+skipped:])
		at += skipped + len(name)
		if _, defined := definitions[name]; defined {
			return []int{at - len(name), at}
		}
	}
	return nil
}

const mostCalls, longestExpansion = 10_000, 1 << 17

// expandMacros works on the text, since it is another program that will parse it.
func expandMacros(source string, definitions map[string]string) (expanded string, ends bool) {
	for calls := 0; calls < mostCalls && len(expanded)+len(source) < longestExpansion; calls++ {
		at := nextMacro(source, definitions)
		if at == nil {
			return joinTeX(expanded, source), true
		}
		body, rest := definitions[source[at[0]:at[1]]], source[at[1]:]
		var arguments []string
		meaning := ""
		for i := 0; i < len(body); {
			piece := texToken.FindString(body[i:])
			isColour := strings.HasSuffix(body[:i], "color{")
			if i += len(piece); piece == "#" && !isColour && i < len(body) && body[i] >= '1' && body[i] <= '9' {
				for len(arguments) < int(body[i]-'0') {
					var argument string
					argument, rest = cutArgument(rest)
					arguments = append(arguments, argument)
				}
				piece, i = arguments[body[i]-'1'], i+1
			}
			meaning = joinTeX(meaning, piece)
		}
		expanded, source = joinTeX(expanded, source[:at[0]]), joinTeX(meaning, rest)
	}
	return "", false
}

// cutArgument takes a token, or what is inside a pair of braces.
func cutArgument(source string) (argument, rest string) {
	source = strings.TrimLeft(source, " \t\n")
	end, depth := 0, 0
	for end < len(source) && (end == 0 || depth > 0) {
		token := texToken.FindString(source[end:])
		end, depth = end+len(token), depth+map[string]int{"{": 1, "}": -1}[token]
	}
	if end > 1 && source[0] == '{' && depth == 0 {
		return source[1 : end-1], source[end:]
	}
	return source[:end], source[end:]
}

// joinTeX keeps a command's name from running into the letter after it.
func joinTeX(left, right string) string {
	isLetter := func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
	if stem := strings.TrimRightFunc(left, isLetter); stem != left && strings.HasSuffix(stem, `\`) && right != "" && isLetter(rune(right[0])) {
		return left + " " + right
	}
	return left + right
}

package tex

import (
	"maps"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

func (p *parser) failUnknown(t token) {
	names := slices.Concat(
		slices.Sorted(maps.Keys(p.local)), slices.Sorted(maps.Keys(p.macros.byName)), p.words.names(),
		[]string{`\right`, `\end`, `\over`, `\choose`})
	// Ties go to the first candidate, so \thetaa gives \theta and not \Theta.
	sameInitial := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name[1] != t.text[1] })
	hint := suggest(t.text, append(sameInitial, names...), `define it with \newcommand, or under macros in the front matter`)
	p.fail(t, hint, "unknown command %s", t.text)
}

// suggest names a candidate only if the word is plainly a slip for it. Among a thousand short names, any word is near some other.
func suggest(word string, candidates []string, otherwise string) string {
	const shortestWithASlip = len(`\theta`)
	nearest := diag.Nearest(word, candidates)
	if nearest == "" {
		return otherwise
	}
	typed, meant := []byte(strings.ToLower(word)), []byte(strings.ToLower(nearest))
	for len(typed) > 0 && len(meant) > 0 && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	for len(typed) > 0 && len(meant) > 0 && typed[len(typed)-1] == meant[len(meant)-1] {
		typed, meant = typed[:len(typed)-1], meant[:len(meant)-1]
	}
	isSwap := len(typed) == 2 && len(meant) == 2 && typed[0] == meant[1] && typed[1] == meant[0]
	isOneSlip := len(typed) <= 1 && len(meant) <= 1 && max(len(word), len(nearest)) >= shortestWithASlip
	isHalfAPair := word[:1]+"l"+word[1:] == nearest // \floor is no slip for \lfloor
	if len(typed)+len(meant) == 0 || isSwap || isOneSlip && !isHalfAPair {
		return "did you mean " + nearest + "?"
	}
	return otherwise
}

// addRefusals gives the reason for each command that people use and that a page cannot have.
func addRefusals(add adder) {
	add(`\hline \hdashline`, refused("must start a row of a table", `put it after \\ in an array`))
	add(`\limits \nolimits`, refused("must follow an operator", `write it as in \sum\limits_{i=1}^n`))
	add(`\href \url`, refused("is not supported in a formula", "write a Markdown link beside it"))
	add(`\includegraphics`, refused("is not supported in a formula", "write a Markdown image beside it"))
	add(`\reflectbox \mathreflectbox`, refused("is not supported", "type the mirrored symbol, if Unicode has it"))
	add(`\expandafter \noexpand \futurelet`, refused("is not supported", `define macros with \newcommand or \def alone`))
	add(`\ce \pu`, refused("is not supported", `write the chemistry with \mathrm and subscripts`))
}

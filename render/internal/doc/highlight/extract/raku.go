package main

import "github.com/alecthomas/chroma/v2"

// withRakuStandIns adds patterns for the constructs whose ends chroma finds by rewriting its Raku
// rules as it runs. Those rules cannot be data, and are left out.
func withRakuStandIns(rules chroma.Rules) chroma.Rules {
	const (
		braces    = `\{(?>[^{}]+|\{(?>[^{}]+|\{[^{}]*\})*\})*\}`
		bracketed = `(?:` + braces + `|\((?>[^()]+|\([^()]*\))*\)|\[(?>[^\[\]]+|\[[^\[\]]*\])*\]|<(?>[^<>]+|<[^<>]*>)*>)`
		toSlash   = `(?>\\.|[^\\/])*/`
		delimited = `(?:` + bracketed + `|/` + toSlash + `|![^!]*!|\|[^|]*\|)`
	)
	rules = rules.Clone()
	prepend := func(state string, first ...chroma.Rule) { rules[state] = append(first, rules[state]...) }
	prepend("common",
		chroma.Rule{Pattern: "#[`|=]" + bracketed, Type: chroma.CommentMultiline},
		chroma.Rule{Pattern: `(?<=^ *)=begin +([\w'-]+).*?^ *=end +\1`, Type: chroma.StringDoc},
		chroma.Rule{Pattern: `\b(?:qq|q|Q)(?::\w+)*?:(?:to|heredoc)\W(\w+)\W.*?^\s*\1$`, Type: chroma.String},
		chroma.Rule{Pattern: `\b(?:qq|q|Q)(?:ww|w|x)?(?::\w+)* *(?!\()` + delimited, Type: chroma.String},
	)
	leave := chroma.Default(chroma.Pop(1))
	regex := func(pattern string) chroma.Rule {
		return chroma.Rule{Pattern: pattern, Type: chroma.StringRegex, Mutator: chroma.Pop(1)}
	}
	adverbs := chroma.Include("colon-pair-attribute")
	rules["rx"] = []chroma.Rule{adverbs, regex(delimited), leave}
	rules["substitution"] = []chroma.Rule{adverbs, regex(`/` + toSlash + toSlash), regex(delimited), leave}
	rules["token"] = []chroma.Rule{{Pattern: `\s+|\([^()]*\)`, Type: chroma.Text}, regex(braces), leave}
	return rules
}

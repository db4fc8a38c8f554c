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
		chroma.Rule{Pattern: "#`" + bracketed, Type: chroma.CommentMultiline},
		chroma.Rule{Pattern: `\b(?:qq|q|Q)(?::\w+)*?:(?:to|heredoc)\W(\w+)\W.*?^\s*\1$`, Type: chroma.String},
		chroma.Rule{Pattern: `\b(?:qq|q|Q)(?:ww|w|x)?(?::\w+)* *(?!\()` + delimited, Type: chroma.String},
	)
	prepend("pod", chroma.Rule{Pattern: "#[|=]" + bracketed, Type: chroma.StringDoc})
	prepend("pod-blocks", chroma.Rule{Pattern: `(?<=^ *)=begin +[\w'-]+`, Type: chroma.Keyword, Mutator: chroma.Push("pod-body")})
	rules["pod-body"] = []chroma.Rule{{Pattern: `^ *=end +[\w'-]+`, Type: chroma.Keyword, Mutator: chroma.Pop(1)}, chroma.Include("pod-begin")}
	rules["closure"] = []chroma.Rule{{Pattern: `(?<!\\)\{`, Type: chroma.Punctuation, Mutator: chroma.Push("root")}}
	rules["token-body"] = []chroma.Rule{{Pattern: `\}`, Type: chroma.Punctuation, Mutator: chroma.Pop(1)}, chroma.Include("regex")}
	leave := chroma.Default(chroma.Pop(1))
	regex := func(pattern string) chroma.Rule {
		return chroma.Rule{Pattern: pattern, Type: chroma.StringRegex, Mutator: chroma.Pop(1)}
	}
	adverbs := chroma.Include("colon-pair-attribute")
	rules["rx"] = []chroma.Rule{adverbs, regex(delimited), leave}
	rules["substitution"] = []chroma.Rule{adverbs, regex(`/` + toSlash + toSlash), regex(delimited), leave}
	rules["token"] = []chroma.Rule{{Pattern: `\s+|\([^()]*\)`, Type: chroma.Text}, {Pattern: `\{`, Type: chroma.Punctuation, Mutator: chroma.Push("#pop", "token-body")}, leave}
	return rules
}

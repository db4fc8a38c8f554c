package markdown

import (
	"strings"
	"testing"
)

func TestTeXAcrossAPage(t *testing.T) {
	for source, want := range map[string]string{
		`$\gdef\cost{\mathrm{cost}}$` + "\n\nThe $\\cost(n)$ doubles.":      "The ⟦cost(n)⟧ doubles",
		"$$\\newcommand{\\E}[1]{E(#1)}$$\n\n$\\E x$ $\\def\\E{y}\\E$ $\\E$": "<p>⟦E(x)⟧ ⟦y⟧ ⟦y⟧</p>",
		`$\def\log{L}\log$ $\log$ $\gdef\log{M}\log$ $\log$`:                "⟦L⟧ ⟦log⟧ ⟦M⟧ ⟦M⟧",
		"```box\ncaption: $\\k$\n```\n\n$\\def\\k{7}$":                      "⟦7⟧</figcaption>",

		"See \\eqref{eq:b}.\n\n$$a \\label{a}$$\n\n$$b \\label{eq:b}$$":                  `See <a class="reference" href="#eq-b">(2)</a>.`,
		"$$a \\label{a}$$\n\n$\\ref{a}$, $x \\overset{\\eqref{a}}= y$, @eq-a":            `#eq-a">1</a>, ⟦x=(1)y⟧, <a class="reference" href="#eq-a">`,
		"\\begin{align}\na &= b \\label{x} \\\\\n- c &= d \\label{y}\n\\end{align}\nSo.": `<span id="eq-x"></span><span id="eq-y"></span>⟦a=b(1)−c=d(2)⟧</div>`,
		"$$a \\tag{*} \\label{eq:star}$$\n\n\\eqref{eq:star}":                            `>(*)</a>`,
		"$$a \\label{甲}$$ {#eq-a}\n\n\\ref{甲} `\\ref{none}`":                             `>1</a> <code>\ref{none}</code>`,

		"$$a \\tag{A}$$ {#eq-a}\n\n$$b$$ {#eq-b}\n\n$\\eqref{a}\\eqref{b}.$": "⟦(A)(1).⟧",
		"$$\\label{a} \\def\\k{7} \\def\\log{L} a$$\n\n$\\k\\log$":           "⟦7log⟧",

		`\begin{align} \label{a b} \substack{a \\ b} \tag{$\ast$} \end{align}` + "\n\\eqref{a b}": ">(∗)</a>",

		`$$\begin{align*} \tag{A} \label{a} \\ \tag{B} \label{b} \\ c \label{c} \end{align*}$$ $\ref{a}\ref{b}\ref{c}.$`: "⟦AB1.⟧",
	} {
		if page, problems := convert(source, Style{}); !strings.Contains(brief(page.Body), want) || len(problems) > 0 {
			t.Errorf("%s gives %s %v, want %s", source, brief(page.Body), problems, want)
		}
	}
	for source, want := range map[string]string{
		`$\k$ $\def\k{7}$`: "1:2: unknown command", `a \eqref{none}`: "1:3: nothing is labelled eq-none", `$x \label{a}$`: "displayed formula",
	} {
		if _, problems := convert(source, Style{}); len(problems) == 0 || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("%s gives %v, want %s", source, problems, want)
		}
	}
}

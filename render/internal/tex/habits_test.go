package tex

import (
	"errors"
	"strings"
	"testing"
)

func TestOtherSpellingsSetAsThePlainOnes(t *testing.T) {
	for written, plain := range map[string]string{
		`\\{1, 2\\}`: `\{1, 2\}`, `\lg^\* n`: `\lg^* n`, `\\frac{n}{2} \\le \\lceil n\\rceil`: `\frac{n}{2} \le \lceil n\rceil`,
		`\left\\{ x \right\\}`: `\left\{ x \right\}`, `a &lt; b`: `a < b`, `x\[i\]`: `x[i]`,
		`\\begin{cases} a \\\\ b \\end{cases}`:      `\begin{cases} a \\ b \end{cases}`,
		`\begin{eqnarray} a &=& b+c \end{eqnarray}`: `\begin{alignedat}{1} a &= b+c \end{alignedat}`,
		`\begin{multline} a \\ +b \end{multline}`:   `\begin{gathered} a \\ +b \end{gathered}`,
		`\begin{array}{@{}l@{\;}c} a&b \end{array}`: `\begin{array}{lc} a&b \end{array}`,
		`\genfrac(){0pt}{}{n}{k}`:                   `\binom nk`, `{a \above 1pt b}`: `{a \over b}`, `\color{BrickRed} x`: `\color{red} x`,
		`\color[RGB]{204,0,51} x`: `\color{#cc0033} x`, `\color[rgb]{0.8,0,0.2} x`: `\color{#cc0033} x`,
		`\let\old\log \def\log{\old_2} \log n`: `\log_2 n`, `\verb|a_%|`: `\texttt{a\_\%}`, `\mathchoice{a}{b}{c}{d}`: `b`,
		`f(x)\\,dx`: `f(x)\,dx`, `p = 50\\%`: `p = 50\%`, `\\|x\\|`: `\|x\|`, `\text{a}\\_b`: `\text{a}\_b`,
		`\begin{aligned}[t] a &= b \end{aligned}`:                 `\begin{aligned} a &= b \end{aligned}`,
		`\begin{array}[b]{c} a \end{array}`:                       `\begin{array}{c} a \end{array}`,
		`\begin{gathered}[a] \end{gathered}`:                      `\begin{gathered} [a] \end{gathered}`,
		`\cfrac[l]{1}{2}`:                                         `\dfrac12`,
		`\let\f\lfloor \let\b\textbf \left\f \text{\b a} \right.`: `\left\lfloor \textbf a \right.`,
		`a\\\,b`: `a \\ \,b`, `\\{a\\} \\\; b`: `\{a\} \\ \;b`,
		`\text{a \color{red} b}`: `\text{a \textcolor{red}{ b}}`, `\bgroup a\egroup^2`: `{a}^2`,
	} {
		got, err := Parse(written, Macros{})
		want, _ := Parse(plain, Macros{})
		if err != nil || MathML(got, true) != MathML(want, true) {
			t.Errorf("%s is %s (%v), want %s", written, MathML(got, true), err, MathML(want, true))
		}
	}
	for _, lines := range []string{
		`a\\{b}`, `a\\bc`, `a\\|b|`, `a\\\,b`, `a\\\|b\|`, "a\\\\% remark\nb", `\begin{matrix} a\\log \end{matrix}`,
	} {
		if got, err := Parse(lines, Macros{}); err != nil || strings.Count(MathML(got, true), "<mtr>") != 2 {
			t.Errorf("%s is not two lines: %v", lines, err)
		}
	}
}

func TestAPageHasOnlySoManyMacros(t *testing.T) {
	var definitions strings.Builder
	for i := range maxMacros {
		definitions.WriteString(`\def\x` + string([]rune{rune('A' + i%26), rune('A' + i/26%26), rune('A' + i/676)}) + "{1}")
	}
	full := Defined(`\def\xAAA{2}`, Defined(definitions.String(), Macros{}))
	if got, err := Parse(`\xAAA`, full); err != nil || Plain(got) != "2" {
		t.Errorf("a redefined macro gives %v, %v", got, err)
	}
	if _, err := Parse(`\def\another{1}`, full); err == nil || !strings.Contains(err.Error(), "2000 macros") {
		t.Errorf("one more gives %v", err)
	}
}

func TestHintsNameOnlyPlainSlips(t *testing.T) {
	for typed, want := range map[string]string{
		`\frca`: `\frac`, `\lamda`: `\lambda`, `\LOG`: `\log`, `\mathbff`: `\mathbf`,
		`\cost`: "", `\opt`: "", `\E`: "", `\rank`: "", `\floor`: "", `\abs`: "", `\size`: "", `\poly`: "", `\norm`: "",
	} {
		_, err := Parse(typed, Macros{})
		fault, _ := errors.AsType[*Error](err)
		if got, suggests := strings.CutPrefix(fault.Hint, "did you mean "); suggests != (want != "") || suggests && got != want+"?" {
			t.Errorf("%s: %s", typed, fault.Hint)
		}
	}
}

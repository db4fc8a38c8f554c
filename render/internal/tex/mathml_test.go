package tex

import (
	"encoding/xml"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

// wellFormed checks both renderings of a formula against XML and the grammar of MathML Core.
func wellFormed(t *testing.T, formula Row) {
	t.Helper()
	for _, display := range []bool{false, true} {
		markup := MathML(formula, display)
		var document element
		err := xml.Unmarshal([]byte("<mrow>"+markup+"</mrow>"), &document)
		if err == nil && (len(document.Children) != 1 || document.Children[0].XMLName.Local != "math") {
			t.Fatalf("not one <math> element: %s", markup)
		}
		if err == nil {
			err = document.check()
		}
		if err != nil {
			t.Fatalf("%v in %s", err, markup)
		}
	}
}

func (e element) check() error {
	name, want := e.XMLName.Local, len(e.Children)
	switch name {
	case "mi", "mn", "mo", "mtext":
		want, e.Text = 0, ""
	case "mspace":
		want = 0
	case "mfrac", "mroot", "msub", "msup", "munder", "mover":
		want = 2
	case "msubsup", "munderover":
		want = 3
	case "math", "mrow", "msqrt", "mstyle", "mpadded", "mphantom", "mtable", "mtr", "mtd":
	default:
		return fmt.Errorf("<%s> is not MathML Core", name)
	}
	if len(e.Children) != want || e.Text != "" {
		return fmt.Errorf("<%s> has %d children and the text %q", name, len(e.Children), e.Text)
	}
	allowed := strings.Fields(`accent accentunder class depth voffset display displaystyle form height linethickness lspace
		mathcolor mathsize mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy style symmetric width`)
	for _, attribute := range e.Attributes {
		i := slices.Index(allowed, attribute.Name.Local)
		if i < 0 {
			return fmt.Errorf("<%s> has an unknown or repeated attribute %s", name, attribute.Name.Local)
		}
		allowed = slices.Delete(allowed, i, i+1)
	}
	for _, child := range e.Children {
		if err := child.check(); err != nil {
			return err
		}
	}
	return nil
}

func TestEveryCommandIsWellFormed(t *testing.T) {
	for _, name := range builtIn().names() {
		parsed := false
		for _, form := range []string{
			`%s{a}{b}`, `x^%s{a}{b}_1`, `%s(`, `%s(\right)`, `\left(%s|\right)`, `%s{1em}`, `%s{red}{a}`, `%s\f{a}`, `%s65`,
			`%s{cases}a\end{cases}`, `\sum%s_1`, `\begin{matrix}%s a\end{matrix}`,
			`%s a}`, `{a%s`, `%s{red}{blue}{a}`, `%s(){}{}ab`, `%s{1em}{1em}`, `%s+{1em}{1em}`, `%s|a|`,
		} {
			if formula, err := Parse(fmt.Sprintf(form, name), Macros{}); err == nil {
				parsed = true
				wellFormed(t, formula)
			}
			if _, isSymbol := builtIn().symbols[name]; isSymbol {
				break
			}
		}
		const refusals = `\label \ref \eqref \href \url \includegraphics \reflectbox \mathreflectbox \expandafter \noexpand \futurelet \ce \pu`
		if parsed == slices.Contains(strings.Fields(refusals), name) {
			t.Errorf("%s: parsed is %v", name, parsed)
		}
	}
}

func TestSamplesAreWellFormed(t *testing.T) {
	good, _ := samples(t)
	for _, source := range good {
		wellFormed(t, mustParse(t, source))
	}
}

func TestMathML(t *testing.T) {
	const thinSpace = `<mspace width="0.167em"></mspace>`
	for _, c := range []struct {
		source  string
		display bool
		want    string
	}{
		{`a<b`, false, `<math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math>`},
		{`n\log n`, false, `<mi>n</mi>` + thinSpace + `<mi>log</mi>` + thinSpace + `<mi>n</mi>`},
		{`\log(n)`, false, `<mi>log</mi><mo stretchy="false">(</mo>`},
		{`2^{n+1}`, false, `<mo lspace="0" rspace="0">+</mo>`},
		{`(-1)`, false, `<mo lspace="0" rspace="0">−</mo>`},
		{`\Theta\mathrm d`, false, `<mi mathvariant="normal">Θ</mi><mi mathvariant="normal">d</mi>`},
		{`\mathbf v\bm\alpha\mathbf 1`, false, `<mi>𝐯</mi><mi>𝜶</mi><mn>𝟏</mn>`},
		{`\max_i`, false, `<msub>`},
		{`\max_i`, true, `<munder>`},
		{`\frac{\max_i}2`, true, `<msub>`},
		{`\int_0^1`, true, `<msubsup>`},
		{`\sum\limits_i`, false, `<munder><mo movablelimits="false"`},
		{`\binom nk`, false, `<mo>(</mo><mfrac linethickness="0">`},
		{`\left(x\right)`, false, `<mo stretchy="false">(</mo>`},
		{`\Big(`, false, `minsize="1.8em" maxsize="1.8em"`},
		{`a\pmod p`, false, `width="0.444em"`},
		{`a\pmod p`, true, `width="1em"`},
		{`a\!b`, false, `margin-left:-0.167em`},
		{`\text{ <script>\&"\char0}`, false, "<mtext>\u00a0&lt;script&gt;&amp;&#34;\uFFFD</mtext>"},
		{`x\tag{1}`, true, `<mtext>(1)</mtext></mtd></mtr></mtable></math>`},
		{`\begin{aligned}a&=b\end{aligned}`, true, `<mtd class="tex-right"><mi>a</mi></mtd><mtd class="tex-left"><mo>=</mo>`},
		{`\begin{aligned}&+b\end{aligned}`, true, `<mo lspace="0.222em" rspace="0.222em">+</mo>`},
		{`\frac{左+右}2`, true, `</mtext><mspace width="0.222em"></mspace><mo lspace="0" rspace="0">+</mo><mspace`},
		{`a=b[c+d]+e+f+g`, false, `<mi>d</mi><mo stretchy="false">]</mo><mo lspace="0.222em" rspace="0.222em">+</mo></mrow><mrow>`},
	} {
		if got := MathML(mustParse(t, c.source), c.display); !strings.Contains(got, c.want) {
			t.Errorf("%s\n   got %s\nlacks %s", c.source, got, c.want)
		}
	}
}

// Unicode's compatibility mappings say which letter each styled form is.
func TestAlphabetsAgreeWithUnicode(t *testing.T) {
	for a := italic; a <= typewriter; a++ {
		for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0189ΑΘΡΣΩ∇αρςσω∂ϵϖ" {
			styled := a.block().spell(string(r))
			if norm.NFKC.String(styled) != norm.NFKC.String(string(r)) || r < 0x80 && isLetter(byte(r)) && styled == string(r) {
				t.Errorf("alphabet %d turns %c into %s", a, r, styled)
			}
		}
	}
}

func TestFontsHoldEverySymbolOnce(t *testing.T) {
	fonts := map[rune]int{}
	for _, name := range []string{"math", "math-rare"} {
		data, err := os.ReadFile("../../../templates/fonts/" + name + ".ranges")
		if err != nil {
			t.Fatal(err)
		}
		for span := range strings.SplitSeq(strings.TrimSpace(string(data)), ",") {
			var first, last rune
			if count, _ := fmt.Sscanf(span, "U+%X-%X", &first, &last); count == 1 {
				last = first
			}
			for r := first; r <= last; r++ {
				fonts[r]++
			}
		}
	}
	var needed strings.Builder
	for name, s := range builtIn().symbols {
		if s.Variant == Italic {
			s.Text = italic.block().spell(s.Text)
		}
		if name[0] == '\\' {
			needed.WriteString(s.Text)
		}
	}
	for a := italic; a <= typewriter; a++ {
		needed.WriteString(a.block().spell("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"))
	}
	for _, r := range needed.String() {
		if fonts[r] != 1 {
			t.Errorf("%c (%U) is in %d fonts: run templates/fonts/cut_web.py", r, r, fonts[r])
		}
	}
}

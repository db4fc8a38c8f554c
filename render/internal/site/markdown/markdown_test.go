package markdown

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// plainHost has one kind, "box", whose values are 21, but for minus.
type plainHost struct{}

func (plainHost) Value(q Quote) (Value, error) {
	if q.Name == "minus" {
		return Value{TeX: "-3"}, nil
	}
	return Value{Prose: "21", TeX: "21"}, nil
}
func (plainHost) Target(label string) (*Target, string, error) {
	return nil, "", fmt.Errorf("nothing is labelled %s", label)
}
func (plainHost) Link(destination string, _ bool) (string, error) { return destination, nil }
func (plainHost) Exercise(*FigureBlock, Caption, *Writer) string  { return "" }
func (plainHost) Figure(f *FigureBlock, c Caption) string {
	return fmt.Sprintf("<box %s %d>%s</box>", f.Label, len(f.Entries), c.Markup())
}

func convert(source string, style Style) (Page, diag.List) {
	d, problems := Parse("a.md", source, Options{
		Kinds: []string{"box"}, Literal: func(_, key string) bool { return key == "caption" },
		Files: input.Files{FS: fstest.MapFS{"a.py": {Data: []byte("pass\r\n")}, "empty.md": {}}},
	})
	style.Chinese = style.Chinese || d.Meta.Lang == "zh"
	page, more := d.Render(plainHost{}, style)
	return page, append(problems, more...).Sorted()
}

var (
	formulaElement = regexp.MustCompile(`(?s)<math.*?</math>`)
	tag            = regexp.MustCompile(`<[^>]*>`)
)

// brief shows each formula as its characters in ⟦⟧.
func brief(markup string) string {
	return formulaElement.ReplaceAllStringFunc(markup, func(maths string) string {
		return "⟦" + strings.NewReplacer("\u2061", "", "\u00a0", "").Replace(tag.ReplaceAllString(maths, "")) + "⟧"
	})
}

const box = "```box\nlabel: fig-a\n```\n\n"

func TestDialect(t *testing.T) {
	for source, want := range map[string]string{
		`\(2*len\) 和 \(x+2*len\)`:                                    "<p>⟦2∗len⟧ 和 ⟦x+2∗len⟧</p>",
		"$$\nT(n)\n=\n2T(n/2)\n+ n\n$$":                              `<div class="math-display">⟦T(n)=2T(n/2)+n⟧</div>`,
		"> a\n> \\[\n> x\n> - y\n> \\]\n> b":                         "⟦x−y⟧</div>\n<p>b</p>\n</blockquote>",
		"```math\nx\n```":                                            "⟦x⟧</div>",
		"so $$x\n$$ and $a +\nb$ end":                                `<span class="math-display">⟦x⟧</span> and ⟦a+b⟧ end`,
		"$$\nx\n+ n\n$$.":                                            "⟦x+n.⟧</div>",
		"$$x\n+ n$$，其中 *n*":                                          "⟦x+n，⟧</div>\n<p>其中 <em>n</em></p>",
		"\\[\nx\n\\].":                                               "⟦x.⟧</div>",
		"价格$5和$10元，设$n$为":                                            "$10元，设⟦n⟧为",
		"${{fig-a.minus}}^2 + {{fig-a.minus}}$":                      "⟦(−3)2+−3⟧",
		"## A {#sec-a}\n## B {-}\n### C\n## D":                       "\">C</h3>\n<h2 id=\"d\"><span class=\"section-number\">2<",
		"```\n::: solution\n```":                                     "<code>::: solution",
		"so $$x\n$$\nend":                                            "⟦x⟧</span>\nend",
		`$\text{if $x$} y$`:                                          "y⟧</p>",
		"a|b\n-|-\n$|x|$|$P(A|B)$":                                   "<td>⟦|x|⟧</td>\n<td>⟦P(A|B)⟧</td>",
		"|a|b|\n|-|-|\n|5$|x$|":                                      "<td>5$</td>\n<td>x$</td>",
		"It costs $5 and $10.":                                       "It costs $5 and $10.",
		"$5, or `a$b` and \\$x\\$":                                   "$5, or <code>a$b</code> and $x$",
		`see \[1\]`:                                                  "see [1]",
		"**注意：**先排序":                                                 "<strong>注意：</strong>先排序",
		"用**“分治”**法":                                                 "用<strong>“分治”</strong>法",
		"~~删除。~~好":                                                   "<del>删除。</del>好",
		"先划分，\n再合并":                                                  "先划分，再合并",
		"先划分\n**再**合并":                                               "先划分<strong>再</strong>合并",
		"and\n*recurse*":                                             "and\n<em>recurse</em>",
		"## 棋盘覆盖\n## 棋盘覆盖":                                           `<h2 id="棋盘覆盖">棋盘覆盖</h2>` + "\n" + `<h2 id="棋盘覆盖-1">`,
		"## 示例1：棋盘覆盖":                                                `id="示例1棋盘覆盖"`,
		"## A `b` & *C*-d_e":                                         `id="a-b--c-d_e"`,
		"## Fig a\n" + box:                                           `id="fig-a-1"`,
		"## Sets {a, b}":                                             "Sets {a, b}</h2>",
		"## A\n### B {#sec-b}\n## C {-}\n\n@sec-b":                   `href="#sec-b">Section 1.1</a>`,
		"---\nlang: zh\n---\n" + box + "如@fig-a所示":                   `如<a class="reference" href="#fig-a">图 1</a>所示`,
		box + "[@fig-a], [-@fig-a], me@fig-a.org":                    `Figure 1</a>, <a class="reference" href="#fig-a">1</a>, <a href="mailto:me@fig-a.org">`,
		box + "[see @fig-a](x)":                                      `<a href="x">see Figure 1</a>`,
		"见https://example.com/a。然后":                                  `见<a href="https://example.com/a">https://example.com/a</a>。然后`,
		"{{fig-a.n}} $2^{{fig-a.n}}$ {{x}} `{{fig-a.n}}`":            "21 ⟦221⟧ {{x}} <code>{{fig-a.n}}</code>",
		"```box\ncaption: Tile #3: {{fig-a.count}} in all\n```":      "Figure 1</span> Tile #3: 21 in all</figcaption>",
		"```box\ncaption: 'a < b & \"c\" </svg>'\n```":               "a &lt; b &amp; &quot;c&quot; &lt;/svg&gt;",
		"```box {#fig-b}\n#| fig-cap: *hi*\n```":                     "<box fig-b 2><figcaption><span class=\"caption-name\">Figure 1</span> <em>hi</em>",
		"```{box}\n```":                                              "<box  0></box>",
		"$$x$$ {#eq-a}\n\n@eq-a":                                     `id="eq-a">⟦x(1)⟧</div>`,
		"a|b\n-|-\n\n: *Two* {#tbl-a}\n\n@tbl-a":                     `id="tbl-a"><figcaption><span class="caption-name">Table 1</span> <em>Two</em></figcaption>`,
		"![A $x$](a.png){#fig-i width=50%}":                          `id="fig-i"><img src="a.png" alt="A x" style="width:50%"><figcaption><span class="caption-name">Figure 1</span> A ⟦x⟧`,
		"> [!TIP]\n> Go *on*.":                                       "callout-tip\"><p class=\"block-title\">Tip</p>\n<p>Go <em>on</em>.</p>",
		"::: {#thm-a}\n## Name\n::: proof\nx\n:::\ny\n:::\nz @thm-a": "</div>\n<p>y</p>\n</div>\n<p>z <a class=\"reference\" href=\"#thm-a\">Theorem 1</a>",
		"::: lemma $n$ up\n```\n:::\n```\n:::":                       "Lemma 1 <span class=\"statement-title\">(⟦n⟧ up)</span></p>\n<pre><code>:::",
		"::: algorithm\n**if** $x$\n     y\n:::":                     "<li style=\"--indent:0\"><strong>if</strong> ⟦x⟧</li>\n<li style=\"--indent:1\">y</li>",
		"::: {#fig-g layout-ncol=2}\n![p](a.png)\n\n" + box + "Both\n:::\n@fig-a": "(b)</span> </figcaption></box>\n</div>\n<figcaption><span class=\"caption-name\">Figure 1</span> Both</figcaption></figure>\n<p><a class=\"reference\" href=\"#fig-a\">Figure 1b",
		"```{include=a.py}\n```":                         `<span class="hl-keyword">pass</span>`,
		"---\nmacros:\n  \\R: '\\mathbb{R}'\n---\n$\\R$": "⟦ℝ⟧",
		"- [x] a ~~b~~[^n]\n\n[^n]: c":                   `checked disabled aria-label="done"> a <del>b</del><sup id="fnref:1">`,
	} {
		page, problems := convert(source, Style{})
		if got := brief(page.Body); len(problems) > 0 || !strings.Contains(got, want) {
			t.Errorf("%q\ngave %q %v\nwant %q", source, got, problems, want)
		}
	}
}

func TestProblemsHaveTheirPlace(t *testing.T) {
	for source, want := range map[string]string{
		"中文 $x + \\thetaa$":                      `1:9: `,
		"- $$\n  {{fig-a.n}} \\oops\n  $$":       "2:15: ",
		"$$\nx":                                  "1:1: this $$ is never closed",
		"a\n@fig-b":                              "2:1: nothing is labelled fig-b",
		box + box:                                "5:1: the label fig-a is used twice",
		"> ```box\n> caption: a $\\oops$\n> ```": "2:15: ",
		"text {#fig-a}":                          "1:6: this label belongs to nothing",
		"$$x$$ {#eq-}":                           "1:1: \"eq-\" cannot label this",
		"## A {#fig-a}":                          "1:6: \"fig-a\" cannot label this",
		"::: solutoin\nx\n:::":                   "1:1: there is no ::: block named",
		"::: {.solutoin}\nx\n:::":                "1:1: there is no ::: block named",
		"::: solution\nx":                        "1:1: this ::: block is never closed",
		"x\n\n:::":                               "3:1: this ::: closes nothing",
		"---\ntitle: [a\n---\n":                  "2:8: broken YAML",
		"---\ntitle: a\n":                        "1:1: the front matter is never closed",
		"---\ntitel: a\nformat: x\n---\n":        "2:1: warning: ",
		"---\nweight: x\n---\n":                  "2:9: expected a whole number",
		"```boxx\n```":                           "1:1: warning: ",
		"```{include=../a.py}\n```":              "1:1: ../a.py is outside the source folder",
		"a ${{fig-a.n:.2f}}$":                    "1:4: warning: ",
		"<div>\n{{fig-a.n}}\n</div>":             "2:1: warning: ",
		"\\begin{cases} x \\end{cases}":          "1:1: warning: ",
		"a|b\n-|-\n1|2|3":                        "3:1: this row has more",
		"```box k=2\n```":                        "1:1: \"k=2\" follows",
		"```toolbox\n```":                        "1:1: warning: ",
		"\n---\n\nweight: x\n---\n":              "4:9: expected a whole number",
		"::: exercise {mark=2}\n:::":             "1:1: an exercise has no attribute",
		"::: exercise marks=2\n:::":              "1:1: these marks",
		"::: exercise {marks: 2}\n:::":           "1:1: these marks",
		"---\nsolutions: true\n---\n::: solution\n::: exercise\n:::\n:::": "5:1: students would never see",
		"{{fig-a}}":                      "1:1: warning: ",
		strings.Repeat(">", 5000) + " x": "1:101: the Markdown is nested more than 100 deep",
		strings.Repeat("*", 400) + "x" + strings.Repeat("*", 400): "1:",
	} {
		if _, problems := convert(source, Style{}); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "a.md:"+want) {
			t.Errorf("%.80q\ngave %v\nwant one problem, %s", source, problems, want)
		}
	}
}

func TestSolutionsLeaveNothingBehind(t *testing.T) {
	const source = "::: exercise\nAsk.\n\n::: solution\n## Secret\nsecret[^s]\n" + box + ":::\n:::\n\nAfter.\n\n[^s]: secret\n"
	page, problems := convert(source, Style{})
	if all := strings.ToLower(fmt.Sprint(page)); len(problems) > 0 || strings.Contains(all, "secret") || strings.Contains(all, "<box") || !strings.Contains(all, "after.") {
		t.Errorf("got %v, %v", page, problems)
	}
	if page, _ = convert("---\nsolutions: true\n---\n"+source, Style{}); strings.Count(page.Body, "secret") != 2 {
		t.Errorf("got %s", page.Body)
	}
}

func TestAMistypedSolutionIsHiddenOrRefused(t *testing.T) {
	for _, source := range []string{
		"<details>\n::: solution\nsecret\n:::\n</details>", "::: {#sol-a}\nsecret\n:::", "::: {.content-hidden}\nsecret\n:::",
		"：：： solution\nsecret\n：：：", "::: {.solution .theorem}\nsecret\n:::", "::: algorithm\nx\n::: solution\nsecret\n:::",
		"```\nx\n::: solution\nsecret\n:::", "a\n    ::: solution\n    secret\n    :::", "::: {.solution\nsecret",
		":: solution\nsecret\n::", "::: {.answer}\nsecret\n:::", "> [!SOLUTION]\n> secret", "```bo x\nask: {answer: secret}\n```",
		"<!--\n```box\nask: {answer: secret}\n```\n-->", "<!--\n::: solution\nsecret\n:::\n-->",
	} {
		if page, problems := convert(source, Style{}); !problems.Failed() && strings.Contains(page.Body, "secret") {
			t.Errorf("%q is published", source)
		}
	}
}

func TestWrittenSolutionsAsPlainText(t *testing.T) {
	const exercise = "::: exercise\nAsk.\n:::\n"
	solution := func(text string) string { return "::: solution\n" + text + "\n:::\n" }
	for source, want := range map[string]string{
		exercise + solution("- 12\n- 5\n\n2<sup>3</sup> $n^2$\n```go\nx++\n```"): "12 5 2<sup>3</sup> n² x++",
		exercise + exercise + solution("a") + solution("b"):                      "",
	} {
		if page, _ := convert("---\nsolutions: true\n---\n"+source, Style{}); page.Exercises[len(page.Exercises)-1].Solution.Plain != want {
			t.Errorf("%q gave %+v", source, page.Exercises)
		}
	}
}

func TestSafeLeavesOutScript(t *testing.T) {
	const source = "<script>x()</script>\n\na <img onerror=x()> [b](javascript:x()) ![c](JAVASCRIPT:x()) <javascript:x()>\n\n::: {.a\"onclick=x()}\n:::\n"
	page, _ := convert(source, Style{Safe: true})
	if regexp.MustCompile(`(?i)<script|onerror|="javascript|"onclick`).MatchString(page.Body) {
		t.Errorf("got %s", page.Body)
	}
}

func TestTheTitleComesFromTheFrontMatterOrAnOpeningHeading(t *testing.T) {
	for source, want := range map[string]string{"# One $n^2$\n\n# Two": "One n²", "---\ntitle: '*A* <b>'\n---\n# Two": "A <b>"} {
		if page, _ := convert(source, Style{}); page.Title.Plain != want || strings.Count(page.Body, "<h1") != 1 {
			t.Errorf("%q: title %q, body %s", source, page.Title.Plain, page.Body)
		}
	}
}

func FuzzPage(f *testing.F) {
	for _, seed := range []string{
		"!!! tip \"$a$\"\n\t=== \"b\"\n\t\t--8<-- \"a.py:1:\"\n??? answer\n  c\nd", "<p markdown>\n==a== ++b++ [c](d){ .e }\n{: #f }\n</p>$g$",
		"```{r}\n#| label: fig-a\n```\n```go hl_lines=\"1-2\"\n--8<--\na.py\n--8<--\n```",
		"{{< include _a.qmd >}}\n::: hidden\n$\\def\\a{b}$\n:::\n![a](b)\n\na^[b c] `r 1`\n: d\n\n--- ---\n",
		"```" + strings.Repeat("E", 5000),
		box + "@fig-a {{fig-a.n[0]:2}} $a_{{fig-a.n}}$", "---\ntitle: x\n---\n# a {#sec-a}", "a|b\n-|-\n$|x|$|\\(\n\n: c {#tbl-a}",
		"::: {#fig-a layout-ncol=2}\n![a](b){#fig-b}\n\nc\n:::", "> [!NOTE]\n> $$\n> x\n> $$ {#eq-a}", "-\t\\[\n\tx\\]\n::: algorithm\n\ta\n:::", "见http://a.b**注：**[^a]\n\n[^a]: ::: solution",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		source = strings.ToValidUTF8(strings.ReplaceAll(source, "\r", ""), "")
		files := input.Files{FS: fstest.MapFS{"_a.qmd": {Data: []byte(source)}}}
		_, _ = Parse("a.qmd", source, Options{Files: files, Guest: true, Includes: true}) // which must not panic
		if page, _ := convert(source, Style{Safe: true}); strings.Contains(page.Body, "<script") {
			t.Errorf("got %s", page.Body)
		}
	})
}

func TestATitleOrACaptionTellsTheLanguage(t *testing.T) {
	opts := Options{Kinds: []string{"box"}, Literal: func(_, _ string) bool { return false }}
	for source, want := range map[string]bool{
		"---\ntitle: 作业一\n---\n" + box: true, "```box\ncaption: 棋盘\n```": true, "---\ntitle: 作业\n---\nSort these three numbers.": false,
	} {
		if d, _ := Parse("a.md", source, opts); d.MostlyChinese() != want {
			t.Errorf("%q: Chinese is not %v", source, want)
		}
	}
}

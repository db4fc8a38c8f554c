package markdown

import (
	"strings"
	"testing"
)

func TestWhatCleaveDoesNotDoWarnsOnce(t *testing.T) {
	for source, want := range map[string]string{
		"[@knuth] and @doe2020": "citations", "```{python}\n1\n```": "code cells", "{{< video a >}}": "shortcodes",
		"{% raw %}":            "shortcodes",
		"```wiggle\nn: 3\n```": `"wiggle"`, ":material-check: a": "icons", "a :smile:": "emoji", "a $x $ b": "$x $",
		"[a]{.smallcaps}":   "spans",
		"<p>\n[a](b)\n</p>": "HTML tag", "/// tip\na\n///": "///", "*[DP]: a": "abbreviations", "```{=latex}\na\n```": "raw blocks",
		"a^[b c]": "footnotes", "H~2~O": "subscripts", "^^a^^": "^^text^^", "{++a++}": "tracked", "a\n:   b": "definition lists",
		"+---+\n| a |\n+---+": "grid", "> [!info] a": "alerts", "###a": "headings", "=== 'a'": "tabs", "## {! a.md !}": "shortcodes",
		"```mermaid\ngraph LR\n```": "Mermaid", "`#!py a`": "inline code", "```py\na # (1)!\n```\n1. b": "annotations",
		"<figure markdown>\n    ![a](b)\n</figure>": "indented", "<p markdown=\"1\">*a*</p>": "HTML tag",
	} {
		_, problems := convert(source+"\n\n"+source, Style{})
		if len(problems) != 1 || problems.Failed() || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q gave %v", source, problems)
		}
	}
}

func TestProseThatOnlyLooksLikeAnotherDialect(t *testing.T) {
	for _, source := range []string{
		"a==b and c==d", "a == b == c", "a[i]==x or a[j]==y", "C++ and C++", "i++ + j++", "!!! what a result", "??? really", "ask @alice",
		"From 5$ to 10$ each", "$5 or 6 $ each", "the $ sign and the $ key", "$HOME and $PATH", "a[:mid:] at 10:30:15", "the set\n{n=1}",
		"1~3 and 5~7", "2^n or 3^n", "a. b", "100%% of 50%%", "{#a#}", "!!! really", "{data-set}", `i-- a---b\ c`,
	} {
		if page, problems := convert(source, Style{}); len(problems) > 0 || page.Body != "<p>"+source+"</p>\n" {
			t.Errorf("%q gave %q, %v", source, page.Body, problems)
		}
	}
}

func TestBoxesCellsAndHTML(t *testing.T) {
	for source, want := range map[string]string{
		"::: theorem\n!!! tip\n    a\n:::\nb":                                      "</div>\n</div>\n<p>b</p>",
		"> !!! tip\n>\n> \ta":                                                      "<p>a</p>\n</div>\n</blockquote>",
		"---\nsolutions: true\n---\n??? answer\n    **Answer:** a":                 `<details class="folded statement solution">`,
		"!!! example\n    **Solution.** a":                                         "</strong> a",
		"```\n;--8<-- \"a\"\n```":                                                  "<code>--8&lt;--",
		"```\n--8<-- \"a.py\"\n```":                                                "<code>pass\n</code>",
		"<div><code>$a$</code> <b title='$a$'>$5</b> <b>US$</b> $a$":               "<code>$a$</code> <b title='$a$'>$5</b> <b>US$</b> ⟦a⟧",
		"!!! note\n    --8<-- \"empty.md\"\n":                                      `<p class="block-title">Note</p>`,
		"!!! tip \"[a](b){target=_blank} c\"":                                      `<a href="b">a</a> c</p>`,
		"a|b\n-|-\n\n: Costs {.striped}":                                           "Costs</figcaption>",
		"::: {#prp-a}\n:::\n@prp-a":                                                ">Proposition 1</a>",
		"```{r echo=TRUE,warning=FALSE}\nb\n```":                                   ">b</code>",
		"??? answer\n    ```\n    a\n    ```\n\nb":                                 "<p>b</p>",
		"!!! tip \"Answer (a) or (b) first\"\n    c":                               "<p>c</p>",
		"::: column-margin\na\n:::":                                                `<div class="column-margin">`,
		"::: {.hidden}\n$$\\def\\half{n/2}$$\n:::\n$\\half$":                       "⟦n/2⟧",
		"```{r}\n#| label: fig-a\n#| fig-cap: >\n#|   One\n#|   two: three\n```":   "</span> One two: three</figcaption>",
		"```{haskell}\na\n-- | b\n```":                                             "-- | b",
		"::: {.content-hidden when-format=pdf}\na\n:::":                            "<p>a</p>",
		"## A { data-search-exclude }":                                             ">A</h2>",
		"::: {.content-hidden}\n$$\n% halves\n\\def\\half{n/2}\n$$\n:::\n$\\half$": "⟦n/2⟧",
		"::: panel-tabset\n## A\n:::\n## B {#sec-b}\n@sec-b":                       ">Section 1</a>",
		"<p>$a^^$</p>": "<p>$a^^$</p>",
		"---\nexecute:\n  echo: false\n---\n```{r}\na\n```\n```{r echo=T}\nb\n```": ">b</code>",
	} {
		page, problems := convert(source, Style{})
		if got := strings.ReplaceAll(brief(page.Body), "b\n</code>", "b</code>"); problems.Failed() || !strings.Contains(got, want) {
			t.Errorf("%q\ngave %q %v\nwant %q", source, got, problems, want)
		}
	}
}

func TestPandocsSpellingsWarnInQuartoAlone(t *testing.T) {
	for source, want := range map[string]string{
		"a) one": "lists", "| one": "line blocks", `\noindent a`: "LaTeX", "`<b>`{=html}": "raw code", "`r 1 + 1`": "inline code",
		"a    b\n\n---  ---\n": "without bars", "a\n\n---\nexecute: {}\n---\n": "front matter",
		"a^[b]": "footnotes", "@lst-a": "listings", "---\ndate: today\n---\n": "dates", "---\nabstract: a\n---\n": "abstract",
	} {
		if _, problems := Parse("a.qmd", source, Options{}); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q gave %v", source, problems)
		}
		if _, problems := Parse("a.md", source, Options{}); len(problems) > 0 {
			t.Errorf("%q gave %v in plain Markdown", source, problems)
		}
	}
	const plain = "$\\alpha^[a b]$ and `\\alpha x^2^`: fine\n\n> [!NOTE]\n> a\n\n| a |\n|---|\n| b |\n\n: Costs\n\n<!-- a^[b c] -->"
	if _, problems := Parse("a.qmd", plain, Options{}); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestAReferenceInQuartoMayBringItsOwnWord(t *testing.T) {
	d, problems := Parse("a.qmd", "# Sorts {#sec-a}\n## B {#sec-b}\n[Chapter -@sec-a], [Sect. @sec-b], [see @sec-b](c)", Options{})
	page, more := d.Render(plainHost{}, Style{})
	if got := tag.ReplaceAllString(page.Body, ""); got != "1 B\nChapter Sorts, Sect. 1, see Section 1\n" || len(problems)+len(more) > 0 {
		t.Errorf("got %q, %v, %v", got, problems, more)
	}
}

func TestQuartosDashesTablesAndTitles(t *testing.T) {
	const table = "|a|\n|-|\n\n"
	const pair = table + ": X\n\n" + table + ": Y {#tbl-b}\n\n"
	for source, want := range map[string]string{
		"1--2 a---b Dr.\\ X \\-- `--` $a--b$ http://a.org/b--c":      "1–2 a—b Dr.\u00a0X -- -- ⟦a−−b⟧ http://a.org/b--c",
		"---\ntitle: \"A -- B {#sec-a}\"\n---\n@sec-a":               "sec-a A – B A – B",
		table + ": Z\n\n::: {#tbl-a}\n" + table + "Cap\n:::\n@tbl-a": "Table 1 Z a Table 2 Cap a Table 2",
		"::: {#tbl-a}\n" + table + ": Cap\n:::":                      "Table 1 Cap a",
		"::: {#tbl-a}\n![](a)\n\nCap\n:::":                           "Table 1 Cap",
		"::: {#fig-a}\n![](a)\n\nCap\n:::":                           "Figure 1 Cap",
		"::: {#tbl-a layout-ncol=2}\n" + pair + "Cap\n:::\n@tbl-b":   "Table 1 Cap (a) X a (b) Y a Table 1b",
	} {
		d, problems := Parse("a.qmd", source, Options{})
		page, more := d.Render(plainHost{}, Style{})
		words := tag.ReplaceAllString(page.TitleID+" "+page.Title.Plain+" "+brief(page.Body), " ")
		got := strings.Join(strings.FieldsFunc(words, func(r rune) bool { return r == ' ' || r == '\n' }), " ")
		if got != want || len(problems)+len(more) > 0 {
			t.Errorf("%q gave %q, %v, %v", source, got, problems, more)
		}
	}
}

func TestOtherDialectsPrivateTextIsNeverShown(t *testing.T) {
	for _, source := range []string{
		"a {>>SECRET<<}", "{::comment}\nSECRET\n{:/comment}", "{# SECRET #}", "a %%SECRET%%", "%%\nSECRET\n\nb\n%%", "[SECRET]{.hidden}",
		"[SECRET]{.content-hidden}", "## A {visibility=\"hidden\"}\nSECRET", "=== 'Solution'\n    SECRET",
		"::: hidden\n$\\def\\a{b}\\text{SECRET}$\n:::", "::: hidden\n$\\def\\a{b}$ SECRET $\\def\\c{d}$\n:::",
		"::: hidden\n$\\def\\a{b}$ % SECRET\n$\\def\\c{d}$\n:::", "::: hidden\n$$\n\\def\\a{b}\n\n% SECRET\n$$\n:::",
		"??? answer\n    a\n\n\u00a0 \u00a0 SECRET", "??? answer\n    a\n\u3000\u3000SECRET", "??? answer\n    a\n\u00a0\n    SECRET",
		"===\u00a0\"Answer\"\n    SECRET",
		"::: {.content-hidden when-format=html}\nSECRET\n:::",
		"??? note \"Solution 1 (slow)\"\n    SECRET", "??? note \"参考解答（点击展开）\"\n    SECRET", "??? note \"Answer to Q1\"\n    SECRET",
		"::: {.callout-tip title=\"Solution - by induction\"}\nSECRET\n:::", "??? solution\n    ```py\n    a\nSECRET\n    ```",
		"??? solution\n    $$\n    a\nSECRET\n    $$", "```{r a, echo = FALSE}\nSECRET\n```", "```{r warning=F,include=F}\nSECRET\n```",
		"```{python}\n#| tags: [remove-cell]\nSECRET\n```", "```py title=\"<!-- SECRET -->\"\na\n```",
	} {
		if page, problems := convert(source, Style{}); strings.Contains(brief(page.Body), "SECRET") && !problems.Failed() {
			t.Errorf("%q gave %s", source, page.Body)
		}
	}
	if _, problems := Parse("a.qmd", "::: {.content-hidden when-format=pdf}\na\n:::", Options{Handout: true}); !problems.Failed() {
		t.Error("a sheet shows what is hidden from print")
	}
}

func TestADateMayBeThatOfMaterialsBlog(t *testing.T) {
	d, problems := Parse("a.md", "---\ndate:\n  updated: 2024-02-01\n  created: 2024-01-31\n---\n", Options{})
	if d.Meta.Date != "2024-01-31" || len(problems) > 0 {
		t.Errorf("got %q, %v", d.Meta.Date, problems)
	}
}

package expand

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"
)

func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		name = filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func filesIn(t testing.TB, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(folder, name))
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// expanded returns the files that come of a folder. The source is made of files unless opts names one.
func expanded(t testing.TB, files map[string]string, opts Options) map[string]string {
	t.Helper()
	if opts.Source == "" {
		opts.Source = folderOf(t, files)
	}
	if opts.Output == "" {
		opts.Output = t.TempDir()
	}
	if _, err := Folder(t.Context(), opts); err != nil {
		t.Fatal(err)
	}
	return filesIn(t, opts.Output)
}

const (
	block = "```tromino\nlabel: fig-a\nk: 1\nalt: A\n```"
	image = `<a id="fig-a"></a>![A](figures/a/fig-a.svg)`
	shown = image + "\n\n**Figure 1.**"
)

const latexSetUp = "```{=latex}\n\\AddToHook{env/figure/begin}{%\n" +
	"  \\RenewDocumentCommand\\caption{o}{\\par\\small\\csname phantomsection\\endcsname}%\n" +
	"  \\ifdefined\\usetheme\\textheight=.56\\paperheight\\fi}\n```\n\n"

func TestRewriting(t *testing.T) {
	for _, c := range []struct{ name, to, from, want string }{
		{"untouched", "", "Title  \n===\n* a\t\n\n\n\n`{{fig-a.k}}` \\@fig-a me@fig-a.org $x$ {{other}}\n\n    ```tromino\n\n~~~go\n~~~", ""},
		{"quoted block", "", "````md\n" + block + "\n````\n", ""},
		{"empty", "", "", ""},
		{"figure", "", "Text\n" + block + "\nmore", "Text\n\n" + shown + "\n\nmore"},
		{"unclosed fence", "", strings.TrimSuffix(block, "```"), shown + "\n"},
		{"front matter", "", "---\ntitle:   'x'  # y\n---\n" + block, "---\ntitle:   'x'\n---\n\n" + shown},
		{"TOML", "", "+++\nx = '@fig-b $'\n+++\n" + block, "+++\nx = '@fig-b $'\n+++\n\n" + shown},
		{"TOML as YAML", "mkdocs", "+++\ntitle = '1.10'\nseed = 1\nweight = 2\n+++\nx", "---\ntitle: '1.10'\nweight: 2\n---\nx"},
		{"JSON as YAML", "github", ";;;\n\t\"weight\": 2\n;;;\nx", "---\n{\"weight\":2}\n---\nx"},
		{"YAML's other fence", "pandoc", "---yaml\na: b\n---\nx", "---\na: b\n---\nx"},
		{"values", "", block + "\n\n{{fig-a.count}}. *{{fig-a.k}}* [@fig-a](x) Oh!@fig-a", shown + "\n\n&#49;. *1* [Figure 1](x) Oh\\![Figure 1](#fig-a)"},
		{"value in TeX", "", block + "\n\n$2^{{{fig-a.k}}} +\n1$", shown + "\n\n$2^{ {1}} +\n1$"},
		{"caption", "", "```tromino\nk: 1\nalt: a]*b*\ncaption: <b> `<i>` $a<b$\n```", "![a&#93;&#42;b&#42;](figures/a/tromino-1.svg)\n\n**Figure 1.** &lt;b> `<i>` $a<b$"},
		{"Chinese", "", "如@fig-a所示的棋盘很小很小\n\n" + block, "如[图 1](#fig-a)所示的棋盘很小很小\n\n" + image + "\n\n**图 1**"},
		{"footnote", "", "a[^n]\n\n[^n]: " + strings.ReplaceAll(block, "\n", "\n    "), "a[^n]\n\n[^n]: " + image + "\n\n    **Figure 1.**"},
		{"tab", "", "-\t" + strings.ReplaceAll(block, "\n", "\n\t"), "-\t" + image + "\n\n \t**Figure 1.**"},
		{"headings", "", "## A {#sec-a}\nB\n-\n## C {-}\n", "## <a id=\"sec-a\"></a>1 A\n<a id=\"b\"></a>2 B\n-\n## C\n"},
		{"headings with ids", "hugo", "## A {#sec-a}\n## B ##\n## C {#own .x}\n", "## 1 A {#sec-a}\n## 2 B {#b} ##\n## 3 C {#own .x}\n"},
		{"Hugo's own attributes", "hugo", "## A {.wide}\n## B {#b}\n", ""},
		{"Hugo's lang", "hugo", "---\nlang: en\n---\nx", "---\n# lang: en\n---\nx"},
		{"equation", "", "$$\na\n= b\n$$ {#eq-a} then", "<a id=\"eq-a\"></a>\n\n$$\na = b \\tag{1}\n$$\n\nthen"},
		{"equation in a line", "pandoc", "So $$a$$ {#eq-a}, @eq-a", "So []{#eq-a}$$a \\qquad(1)$$, [Equation 1](#eq-a)"},
		{"tag", "pandoc", `So $$a \tag{<b>]}$$ {#eq-a}, @eq-a`, `So []{#eq-a}$$a \tag{<b>]}$$, [Equation &lt;b>&#93;](#eq-a)`},
		{"macros", "", "---\nmacros: {R: '\\mathbb R', pair: '\\langle#1,#2\\rangle'}\n---\n$\\pair\\R{a{b}}x \\Rho$", "---\nmacros: {R: '\\mathbb R', pair: '\\langle#1,#2\\rangle'}\n---\n$\\langle\\mathbb R,a{b}\\rangle x \\Rho$"},
		{"table", "", "| $|x|$ |\n|-|\n\n: Big *x* {#tbl-a}", "| $\\vert{}x\\vert{}$ |\n|-|\n\n<a id=\"tbl-a\"></a>**Table 1.** Big *x*"},
		{"image", "", "![A *b*](/x.png \"t\"){#fig-x width=50%}\n\n![c](/y.png){width=3}", "<a id=\"fig-x\"></a>![A b](/x.png \"t\")\n\n**Figure 1.** A *b*\n\n![c](/y.png)"},
		{"image with a width", "pandoc", "![A](/x.png){#fig-x width=50%}\n\n![c](/y.png){width=3}", latexSetUp +
			"![**Figure 1.** A](/x.png){#fig-x width=50% alt=\"Figure 1. A\"}\n\n![c](/y.png){width=3}"},
		{"theorem", "", "::: {#thm-a}\n## Name\n  Body\n:::\nnext", "<a id=\"thm-a\"></a>**Theorem 1** (Name)\n\n  Body\n\nnext"},
		{"callout", "github", "::: callout-tip\nBody\n:::", "<blockquote>\n\n**Tip**\n\nBody\n\n</blockquote>"},
		{"divs", "pandoc", "::: {.columns}\n::: exercise {marks=2}\nx\n:::\n:::", "::: {.columns}\n\n::: {.exercise}\n\n**Exercise 1** [2 marks]\n\nx\n\n:::\n\n:::"},
		{"another publisher's blocks", "mkdocs", ":::tip A *title*\nx\n::: solution\ny\n:::\n:::\n\n::: package.module\n    x: 1\n", ":::tip A *title*\nx\n\n:::\n\n::: package.module\n    x: 1\n"},
		{"algorithm", "", "::: algorithm\nif $x$\n  - y\n:::", "**Algorithm 1**\n\n1. if $x$\n2. &emsp;&ensp;&#45; y"},
		{"include", "", "> ```go {include=x.go}\n> ```", "> ````go\n> a\n>\n> ```\n> ````"},
		{"solution", "", "a\n::: solution\nb\n:::\nc\n\n::: solution\n:::\n\nd", "a\n\nc\n\n\nd"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.want == "" {
				c.want = c.from
			}
			for _, form := range []struct{ mark, newline string }{{"", "\n"}, {"\ufeff", "\r\n"}} {
				saved := func(text string) string { return form.mark + strings.ReplaceAll(text, "\n", form.newline) }
				got := expanded(t, map[string]string{"a.md": saved(c.from), "x.go": "a\n\n```\n"}, Options{For: c.to, Strict: true})["a.md"]
				if got != saved(c.want) {
					t.Errorf("got\n%q\nwant\n%q", got, saved(c.want))
				}
			}
		})
	}
}

func TestQuartosOwnLabels(t *testing.T) {
	const title, cell = "---\ntitle: A {#sec-a}\n---\n", "```{r}\n#| label: fig-c\n1\n```\n"
	source, out := folderOf(t, map[string]string{"a.qmd": title + cell, "b.qmd": "[-@fig-c] [@sec-a; @fig-c]"}), t.TempDir()
	result, err := Folder(t.Context(), Options{Source: source, Output: out})
	if err != nil || len(result.Warnings) != 2 {
		t.Fatal(result.Warnings, err)
	}
	got := filesIn(t, out)
	if got["a.qmd"] != title+"\n<a id=\"sec-a\"></a>\n\n"+cell || got["b.qmd"] != "[-@fig-c] [A](a.qmd#sec-a), @fig-c" {
		t.Errorf("got %q", got)
	}
}

func TestMixedLineEndsAndOtherEncodings(t *testing.T) {
	got := expanded(t, map[string]string{"a.md": "a\nb\r\nc\r\r" + block + "\r\n\r\n{{fig-a.k}}\n", "b.md": "\xff\xfeh\x00\xe9\x00"}, Options{})
	if want := "a\nb\r\nc\r\r" + shown + "\r\n\r\n1\n"; got["a.md"] != want {
		t.Errorf("got %q, want %q", got["a.md"], want)
	}
	if got["b.md"] != "hé" {
		t.Errorf("UTF-16 became %q", got["b.md"])
	}
}

// Nesting and expanding commute, as a parser that knows nothing of cleave reads the results.
func TestBlocksStayInTheirListsAndQuotations(t *testing.T) {
	const page = "Before\n" + block + "\n::: proof\n$$a$$ {#eq-a}\n```go {include=x.go}\n```\n:::\n::: solution\nx\n:::\nAfter @fig-a\n\nEnd"
	expand := func(text string) string {
		return expanded(t, map[string]string{"a.md": text, "x.go": "a\n\n  b\n"}, Options{For: "github"})["a.md"]
	}
	read := func(text string) string {
		var b bytes.Buffer
		if err := goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(text), &b); err != nil {
			t.Fatal(err)
		}
		return b.String()
	}
	for _, text := range []string{page, strings.TrimPrefix(page, "Before\n")} {
		flat := expand(text)
		for _, margins := range [][2]string{{"> ", "> "}, {"- ", "  "}, {"10. ", "    "}, {"> - > ", ">   > "}, {"1. - ", "     "}} {
			nest := func(text string) string { return margins[0] + strings.ReplaceAll(text, "\n", "\n"+margins[1]) + "\n" }
			if got, want := read(expand(nest(text))), read(nest(flat)); got != want {
				t.Errorf("in %q, got\n%s\nwant\n%s", margins[0], got, want)
			}
		}
	}
}

const withSecrets = "Open[^open] [link][open].\n\n" +
	"```binary-search\nlabel: exr-a\nask:\n  - {text: Why?, answer: 'SECRET <img src=\"SECRET.svg\">'}\n```\n\n" +
	"- ::: solution\n  SECRET[^a] [x][key] ![](SECRET.svg) <img src=\"SECRET.svg\">\nlazy SECRET\n\n  ```tromino\n  caption: SECRET\n  ```\n  :::\n\n" +
	"> ::: exercise\n> Prove it.\n> ::: {#sol-a}\n> SECRET[^open]\n> :::\n> :::\n\n" +
	"<!--\n::: solution\nCOMMENT\n:::\n-->\n\n" +
	"[^a]: SECRET[^b]\nlazy SECRET\n\n    More SECRET.\n\n[^b]: SECRET\n\n[^open]: Open note.\n\n" +
	"[^unused]: x\n\n    ```hull\n    ask: [{text: a, answer: COMMENT}]\n    ```\n\n" +
	"[key]: https://example.org/SECRET\n[open]: https://example.org/open\n"

func TestSolutionsNeverLeak(t *testing.T) {
	source := map[string]string{"a.md": withSecrets + "\n[draft](draft.md)\n", "SECRET.svg": "<svg/>", "roster.csv": "SECRET", "draft.md": "---\ndraft: true\n---\nSECRET"}
	for to := range publishers {
		files := expanded(t, source, Options{For: to})
		for name, text := range files {
			if strings.Contains(name+text, "SECRET") || strings.Contains(text, "COMMENT") || strings.Contains(name, "tromino") {
				t.Errorf("for %s, %s gives an answer away:\n%s", to, name, text)
			}
		}
		for _, kept := range []string{"Why?", "Prove it.", "[^open]: Open note.", "[open]: https"} {
			if !strings.Contains(files["a.md"], kept) {
				t.Errorf("for %s, %q is lost", to, kept)
			}
		}
	}
	files := expanded(t, source, Options{Solutions: true})
	if got, want := strings.Count(files["a.md"], "SECRET"), strings.Count(withSecrets, "SECRET"); got != want || files["SECRET.svg"] == "" {
		t.Errorf("with solutions, %d of %d secrets are shown:\n%s", got, want, files["a.md"])
	}
}

func TestAddresses(t *testing.T) {
	source := map[string]string{"index.md": "@fig-a", "x/a (1).md": block, "x/_index.md": "", "y/README.md": block[:len("```tromino\n")]}
	for _, c := range []struct {
		opts       Options
		page, want string
	}{
		{Options{}, "index.md", "(x/a%20%281%29.md#fig-a)"},
		{Options{}, "x/a (1).md", "(../figures/x/a%20%281%29/fig-a.svg)"},
		{Options{Format: "png", BaseURL: "/c"}, "y/README.md", "(/c/figures/y/index/tromino-1.png)"},
		{Options{Storyboards: true}, "y/README.md", "(../figures/y/index/tromino-1.storyboard.svg)"},
		{Options{For: "jekyll"}, "index.md", "(x/a%20%281%29.html#fig-a)"},
		{Options{For: "hugo"}, "_index.md", "({{< relref `./x/a (1).md` >}}#fig-a)"},
		{Options{For: "hugo"}, "x/a (1).md", "(../../figures/x/a%20%281%29/fig-a.svg)"},
		{Options{For: "hugo"}, "y/index.md", "(../figures/y/index/tromino-1.svg)"},
	} {
		files := expanded(t, source, c.opts)
		if _, ok := files["x/_index.md"]; !ok || !strings.Contains(files[c.page], c.want) {
			t.Errorf("%+v: %s is %q, want %q in it, among %q", c.opts, c.page, files[c.page], c.want, slices.Sorted(maps.Keys(files)))
		}
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	for _, c := range []struct {
		page string
		opts Options
		want string
	}{
		{"a\r\n\r\n> 图 @fig-b", Options{}, `a\.md:3:5: nothing is labelled fig-b`},
		{"```binary-search\nlabel: exr-a\nask: answer\n```\n{{exr-a.index}}", Options{}, `a\.md:5:1: .* would give an answer away`},
		{"```binary-search\nlabel: exr-a\nask: answer\n```\n$x={{exr-a.index}}$", Options{}, `a\.md:5:4: .* would give an answer away`},
		{"x\n\n    ::: solution\n    y", Options{}, `would be published`},
		{"---\nmacros: {a: '\\a\\a'}\n---\n$\\a$", Options{}, `a\.md:4:2: .* without end`},
		{"![](gone.png)", Options{Strict: true}, `a\.md:1:1: gone.png is not in the source folder`},
		{"x", Options{For: "hugoo"}, `--for: (?s:.*)"hugo"`},
		{"x", Options{Format: "gif"}, `--format: `},
		{"x", Options{BaseURL: "course"}, `--base-url: `},
		{block, Options{Output: ".", Force: true}, `overwrite its source`},
		{block, Options{Output: "other"}, `holds sources`},
	} {
		before := map[string]string{"a.md": c.page, "other/a.md": "mine"}
		c.opts.Source = folderOf(t, before)
		if c.opts.Output == "" {
			c.opts.Output = "out"
		}
		c.opts.Output = filepath.Join(c.opts.Source, c.opts.Output)
		if _, err := Folder(t.Context(), c.opts); err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", c.page, err, c.want)
		}
		if after := filesIn(t, c.opts.Source); !maps.Equal(after, before) {
			t.Errorf("%q: the folder now holds %q", c.page, slices.Sorted(maps.Keys(after)))
		}
	}
}

func TestABlockThatMayHoldAnswersIsNotPassedOn(t *testing.T) {
	for _, name := range []string{"soluton", "anwser", "key"} {
		source := filepath.Join(t.TempDir(), "a.md")
		if err := os.WriteFile(source, []byte("::: "+name+"\n42\n:::\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := Folder(t.Context(), Options{Source: source, Output: t.TempDir()}); err == nil || !strings.Contains(err.Error(), "no ::: block named") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOnlyFilesThatAPageUsesAreCopied(t *testing.T) {
	source := map[string]string{"a.md": "<!-- <a href=\"x1\">later</a> -->\n\n`<img src=\"x2\">` `<!--` and data=x3\n\n    <img src='x4'>\n\n" +
		"```html\n<img src=\"x5\">\n```\n\n~~~\n<img src=\"x6\">\n~~~\n\n" +
		"<IMG SRC = y1 srcset=\"y2 2x,y3\"> <a href=\"y&amp;4\">a</a> {{< figure src=\"y5\" >}}\n"}
	for name := range strings.FieldsSeq("x1 x2 x3 x4 x5 x6 y1 y2 y3 y&4 y5") {
		source[name] = name
	}
	files := expanded(t, source, Options{Strict: true})
	if got := strings.Join(slices.Sorted(maps.Keys(files)), " "); got != ".cleave/lock .cleave/manifest.json a.md y&4 y1 y2 y3 y5" || !strings.HasSuffix(source["a.md"], "-->\n"+files["a.md"]) {
		t.Errorf("wrote %s, with\n%s", got, files["a.md"])
	}
}

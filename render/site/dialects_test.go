package site_test

import (
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

func dialectProject(t *testing.T, folder string) project {
	p := newProject(t, nil)
	p.must(os.CopyFS(p.path("src"), os.DirFS(filepath.Join("testdata", folder))))
	return p
}

// wordsOfMain returns the text of a page's main element.
func wordsOfMain(page string) string {
	main := regexp.MustCompile(`(?s)<main.*</main>`).FindString(page)
	return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(main, ""))
}

func TestOtherPublishersPagesShowTheirWordsAndNoMarkers(t *testing.T) {
	p := dialectProject(t, "dialects")
	p.build(site.Options{Strict: true, Slides: true})
	out := p.read("out")
	for name, text := range out {
		p.holds(name, text, "!SECRET", "!run()")
	}
	markers := regexp.MustCompile(`!!!|\?\?\?|==|8<|\{[ :#]|\+\+|\$|\*\*|\[TOC\]|@sec|linenums|` + "```")
	for name, wanted := range map[string][]string{
		"boxes": {"The cost of n items", "All levels cost", "Draw the tree", "Warning",
			"No title", "为什么", "sort(a)", "Deeper", "Only a title"},
		"tabs":       {"halve.go", "return n / 2", "Each call", "Smaller", "Larger", "Shown second", "Shown first", "!package"},
		"includes":   {"Shared words come first", "come last", "package halve"},
		"attributes": {"With k parts", "with an anchor.", "the section and", "Ctrl+Alt+Delete", "marked words", "这是重点内容"},
		"html":       {"strong words and a link", "The range is [1,m−1]", "a<b", "Searching for 7"},
		"chapter":    {"ℝ", "chapter is Merging"},
		"after":      {"back to Halving n for ℚ"},
	} {
		words := wordsOfMain(out[name+".html"])
		if p.holds(name, words, wanted...); markers.MatchString(words) {
			t.Errorf("%s shows %q", name, markers.FindString(words))
		}
	}
	p.holds("boxes", out["boxes.html"], "</div>\n<p>Outside again", `callout-note" open><summary`, "!<pre><code>", "!tabs-")
	p.holds("tabs", out["tabs.html"], `class="code-line marked" data-number="8"`)
	p.holds("attributes", out["attributes.html"], `<p id="anchored" class="lead">`, `class="md-button" target="_blank"`, "width:40px")
	p.holds("the book's order", out["chapter.html"], `href="after.html"`)
	if index := out["index.html"]; strings.Index(index, "chapter.html") > strings.Index(index, "after.html") {
		t.Error("the chapters are not in the order of _quarto.yml")
	}
}

func TestTheCacheFollowsSnippetsAndMacros(t *testing.T) {
	p := dialectProject(t, "dialects")
	p.build(site.Options{})
	p.write(files{"_parts/shared.md": "Changed.\n"})
	p.build(site.Options{})
	p.holds("the page", p.read("out")["includes.html"], "Changed.")
	p.write(files{"cleave.yaml": `macros: {Reals: '\mathbb{Z}'}`})
	p.build(site.Options{})
	p.holds("the page", p.read("out")["chapter.html"], "ℤ")
}

func TestAProjectOrAFolderHidesItsCells(t *testing.T) {
	const cell, hides = "```{r}\nsecret\n```\n", "execute:\n  echo: false\n"
	p := newProject(t, files{"a.qmd": cell, "week/one/b.qmd": cell})
	p.build(site.Options{})
	p.write(files{"week/_metadata.yml": hides})
	p.build(site.Options{})
	p.holds("the page outside", p.read("out")["a.html"], "secret")
	p.holds("the page inside", p.read("out")["week/one/b.html"], "!secret")
	p.write(files{"_quarto.yml": hides})
	p.build(site.Options{})
	p.holds("the project's page", p.read("out")["a.html"], "!secret")
	for name, settings := range map[string]files{
		"a project above": {"../_quarto.yml": "format:\n  html: {echo: false}\n"},
		"a folder above":  {"../_metadata.yml": hides},
		"a further file":  {"_quarto.yml": "metadata-files: [config/a.yml]\n", "config/a.yml": hides},
	} {
		p := newProject(t, files{"a.qmd": cell})
		p.write(settings)
		p.build(site.Options{})
		p.holds(name, p.read("out")["a.html"], "<main", "!secret")
	}
}

func TestAQuartoBookHasOnlyThePagesThatItLists(t *testing.T) {
	p := newProject(t, files{
		"_quarto.yml": "book:\n  chapters:\n    - w/a.md\n    # - w/exam.md\n",
		"w/a.md":      "Public.\n", "w/exam.md": "SECRET\n", "README.md": "SECRET\n",
	})
	p.build(site.Options{})
	p.holds("the site", fmt.Sprint(p.read("out")), "Public.", "!SECRET")
}

func TestOtherPublishersKnownFaults(t *testing.T) {
	p := dialectProject(t, "faults")
	p.refuses(site.Options{}, "mkdocs.md:13:1: there is no file src/sort.go")
	p.write(files{"sort.go": "package sorting\n"})
	warnings := p.build(site.Options{}).Warnings
	if len(warnings) != 2 {
		t.Errorf("got %v", warnings)
	}
	p.holds("the warnings", fmt.Sprint(warnings), "citations", "code cells")
	out := p.read("out")
	p.holds("mkdocs", wordsOfMain(out["mkdocs.html"]), "All levels cost", "package sorting", "!42", "!!!!", "!===", "!data-toc")
	p.holds("quarto", wordsOfMain(out["quarto.html"]), "@doe2020", "Figure 1", "!plot", "!echo")
	p.holds("maths", wordsOfMain(out["maths-as-text.html"]), "Searching for", "!$")
}

func TestASnippetCannotTakeWhatIsPrivate(t *testing.T) {
	for include, want := range map[string]string{
		"_a.md:4:4": "private text", "_a.md:inner": "private text", "_a.md:9:9": "private text", "_draft.md:4": "private text",
		"a.py:2:2": "private text", "_a.md:none": "no section none", "_a.md:99": "none in 99", "_loop.md": "includes itself",
		"../outside.md": "outside the source folder", "https://example.org/a.md": "does not download",
		"_bad.md": "_bad.md:2:", "_a.Rmd:2:2": "private text",
	} {
		p := newProject(t, files{
			"a.md": "--8<-- \"" + include + "\"\n",
			"_a.md": "Ask.\n::: solution\n<!-- --8<-- [start:inner] -->\nSECRET\n<!-- --8<-- [end:inner] -->\n:::\n" +
				"\n<!--\nSECRET\n-->\n",
			"_draft.md": "---\ndraft: true\n---\nSECRET\n",
			"a.py":      "# BEGIN SOLUTION\nSECRET\n", "_loop.md": `--8<-- "_loop.md"`,
			"../outside.md": "SECRET", "_bad.md": "a\n$\\oops$\n", "_a.Rmd": "::: solution\nSECRET\n:::\n",
		})
		p.refuses(site.Options{}, want)
	}
}

func TestIncludedPagesStayPrivateInCodeAndComments(t *testing.T) {
	for page, want := range map[string]string{
		"```md {include=_a.md}\n```\n": "as code", "```md\n--8<-- \"_a.md\"\n```\n": "as code",
		"<!--\n{{< include _a.md >}}\n-->\n": "would end the comment",
	} {
		newProject(t, files{"a.qmd": page, "_a.md": "<!-- a -->\nSECRET\n"}).refuses(site.Options{}, want)
	}
}

func TestBuildAndExpandIncludeAlike(t *testing.T) {
	p := newProject(t, files{
		"one/a.qmd": "\ufeffSee @fig-a.\r\n\r\n{{< include _part.qmd >}}\r\n\r\n```\r\n;--8<-- \"typed\"\r\n```\r\n",
		"one/_part.qmd": "---\n# SECRET\nexecute:\n  echo: false\n---\n" +
			"Near.\n\n```tromino\nlabel: fig-a\n```\n\n{{< include \"/_part.qmd\" >}}\n",
		"_part.qmd":      "Far. <!-- SECRET -->\n\n::: solution\nSECRET\n:::\n\n```{r}\nunshown\n```\n\n![A square](square.svg)\n",
		"one/square.svg": `<svg xmlns="http://www.w3.org/2000/svg"/>`,
	})
	p.build(site.Options{})
	p.holds("the page", wordsOfMain(p.read("out")["one/a.html"]), "Near.", "Far.", "A square", "!SECRET", "!unshown", "!echo", "!include")
	opts := site.ExpandOptions{Source: p.path("src"), Output: p.path("expanded")}
	_, err := site.Expand(t.Context(), opts)
	p.holds("the error", fmt.Sprint(err), "would show the cells")
	p.write(files{"one/_metadata.yml": "execute: {'echo': false}\n"})
	_, err = site.Expand(t.Context(), opts)
	p.must(err)
	p.holds("the Markdown", p.read("expanded")["one/a.qmd"], "Figure 1", "Near.", "Far.", ";--8<--", "!SECRET", "!include", "!tromino\n")
	p.write(files{"b.md": "--8<-- \"elsewhere.md\"\n"})
	_, err = site.Expand(t.Context(), opts)
	p.holds("the error", fmt.Sprint(err), "there is no file")
}

func TestAnotherPublishersDraftsAreDrafts(t *testing.T) {
	for name, settings := range map[string]files{
		"a folder":  {"w/_metadata.yml": "draft: true\n"},
		"Material":  {"w/.meta.yml": "draft: yes\n"},
		"a cascade": {"w/_index.md": "+++\n[cascade]\ndraft = true\n+++\n"},
		"a list":    {"_quarto.yml": "metadata-files: [more.yml]\n", "more.yml": "website:\n  drafts: [w/exam.qmd]\n"},
		"render":    {"_quarto.yml": "project:\n  render: ['*.qmd', '!exam.qmd']\n"},
		"a book":    {"_quarto.yml": "book:\n  chapters:\n    - a.qmd\n    # - w/exam.qmd\n  appendices: [w/open.qmd]\n"},
		"MkDocs":    {"../mkdocs.yml": "docs_dir: src\na: !!python/name:b.c\nd: !ENV [E, 1]\ndraft_docs: |\n  w/  # later\n  !open.qmd\n"},
	} {
		p := newProject(t, files{"a.qmd": "Public.\n", "w/exam.qmd": "SECRET\n", "w/open.qmd": "---\ndraft: false\n---\nOpened.\n"})
		p.build(site.Options{})
		p.write(settings)
		p.build(site.Options{})
		p.holds(name, fmt.Sprint(p.read("out")), "Public.", "Opened.", "!SECRET")
	}
	newProject(t, files{"a.md": "A.\n", "_quarto.yml": "website: [\n"}).refuses(site.Options{}, "_quarto.yml")
}

func TestExpandPassesOnAPublishersOwnConstructs(t *testing.T) {
	p := dialectProject(t, "dialects")
	opts := site.ExpandOptions{Source: p.path("src"), Output: p.path("out")}
	_, err := site.Expand(t.Context(), opts)
	p.must(err)
	p.holds("tabs.md", p.read("out")["tabs.md"], `=== "Go"`, "===+", "\n    func halve", "!8<")
	for _, name := range []string{"boxes.md", "attributes.md", "html.md"} {
		typed, err := fs.ReadFile(os.DirFS(p.path("src")), name)
		p.must(err)
		want := strings.Fields(strings.Replace(string(typed), "??? success \"Answer\"\n    SECRET\n", "", 1))
		if got := p.read("out")[name]; strings.Join(strings.Fields(got), " ") != strings.Join(want, " ") {
			t.Errorf("%s became\n%s", name, got)
		}
	}
}

func TestTabsByKeyboardAndByLink(t *testing.T) {
	p := dialectProject(t, "dialects")
	p.build(site.Options{})
	tab := browsertest.Open(t)
	const shown = `[...document.querySelectorAll("main > .tabs > .tab:not([hidden])")].map((tab) => tab.ariaLabel.slice(0, 3)).join()`
	tab.Visit(p.path("out/tabs.html"), "")
	tab.Await(shown + ` === "Go,Cho"`)
	browsertest.Eval[bool](tab, `!document.querySelector(".tab-list button").focus()`)
	tab.Do(chromedp.KeyEvent(kb.ArrowRight))
	tab.Await(shown + ` === "Why,Cho"`)
	tab.Do(chromedp.KeyEvent(kb.Home))
	tab.Await(shown + ` === "Go,Cho"`)
	browsertest.Eval[bool](tab, `!document.querySelector("main p a").click()`)
	tab.Await(shown + ` === "Why,Cho"`)
}

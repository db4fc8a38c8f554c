package site_test

import (
	"encoding/xml"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

func titled(title string, weight int) string {
	return fmt.Sprintf("---\ntitle: %s\nweight: %d\n---\nSome words.\n", title, weight)
}

// smallCourse has folders, weights, both languages, a draft and links of every sort.
func smallCourse() files {
	return files{
		"README.md":         "# Algorithms\n\nStart with [the hull](geometry/hull.md#fig-hull:2) and @fig-hull.\n\n![A map](img/a%20map.svg)\n",
		"img/a map.svg":     `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`,
		"about.md":          titled("About", 0),
		"geometry/index.md": titled("Geometry", 2),
		"geometry/hull.md": "---\ntitle: Convex hulls\nweight: 1\n---\nA rubber band.\n\n## Pivots & <b>chords</b>\n\nThe farthest café is a pivot, in $n \\log n$.\n" +
			block("hull", "label: fig-hull", "caption: Four towns", "file: towns.csv") + "\n::: solution\nA zebra.\n:::\n",
		"geometry/towns.csv":  "x,y\n0,0\n4,0\n1,1\n0,3\n",
		"intro.md":            titled("Introduction", 1),
		"weeks/week10.md":     titled("Week ten", 0),
		"weeks/week2.md":      titled("Week two", 0),
		"later.md":            "---\ntitle: Later\ndraft: true\n---\nA giraffe.\n",
		"zh/index.md":         "# 算法\n\n从[凸包](geometry/hull.md)开始。\n",
		"zh/geometry/hull.md": "# 凸包\n\n像一根橡皮筋。\n\n## 最远点\n\n离弦最远的点是枢轴，这是快速凸包的算法。\n",
	}
}

func TestPagesFollowFoldersAndWeights(t *testing.T) {
	p := newProject(t, smallCourse())
	pages := p.build(site.Options{Strict: true}).Pages
	if got, want := strings.ReplaceAll(p.relative(strings.Join(pages, " ")), "out/", ""),
		"index.html intro.html geometry/index.html geometry/hull.html about.html weeks/week2.html weeks/week10.html zh/index.html zh/geometry/hull.html"; got != want {
		t.Errorf("got the order %s", got)
	}
	out := p.read("out")
	p.holds("the files", out.names(), " 404.html ", " contents.html ", " zh/contents.html ", " img/a map.svg ", "!later", "!towns.csv", "!sitemap", "!.md")
	p.holds("the hull", out["geometry/hull.html"], `rel="prev" href="index.html"`, `rel="next" href="../about.html"`, `<li><a href="index.html">Geometry</a></li>`,
		`href="../zh/geometry/hull.html" lang="zh"`, "!og:")
	p.holds("a page without a translation", out["weeks/week10.html"], `href="../zh/index.html" lang="zh"`, "<li>weeks</li>", `!rel="next"`)
	p.holds("the list", out["contents.html"], `<a href="geometry/index.html">Geometry</a><ol>`+"\n"+`<li><a href="geometry/hull.html">`, "!Later", "!凸包")
	for name, text := range out {
		p.holds(name, text, "!zebra", "!giraffe", `!href="/`, `!src="/`, "!"+p.root)
	}
	p.holds("with drafts", p.clean(site.Options{Drafts: true})["contents.html"], "Later")
}

func TestAPageDoesNotGrowWithItsSite(t *testing.T) {
	size := func(pages int) int {
		source := files{"index.md": "# Home"}
		for i := range pages {
			source[fmt.Sprintf("p%04d.md", i)] = fmt.Sprintf("# Page %04d", i)
		}
		return len(newProject(t, source).clean(site.Options{BaseURL: "https://example.org"})["p0001.html"])
	}
	if few, many := size(3), size(300); few != many || few == 0 {
		t.Errorf("%d bytes among 3 pages, and %d among 300", few, many)
	}
}

func TestSitemapAndLinkPreviews(t *testing.T) {
	p := newProject(t, smallCourse())
	p.write(files{"q&a 问.md": "# Q\n\n" + strings.Repeat("Why so? ", 99), "cleave.yaml": "title: {en: A <course>, zh: 课程}\nbase-url: https://example.com\n"})
	out := p.clean(site.Options{BaseURL: "https://example.org/~user/course"})
	var sitemap struct {
		Addresses []string `xml:"url>loc"`
	}
	p.must(xml.Unmarshal([]byte(out["sitemap.xml"]), &sitemap))
	const base = "https://example.org/~user/course/"
	if len(sitemap.Addresses) != 10 || sitemap.Addresses[0] != base || !slices.Contains(sitemap.Addresses, base+"q&a%20%E9%97%AE.html") {
		t.Errorf("got %q", sitemap.Addresses)
	}
	p.holds("the hull", out["geometry/hull.html"], `og:image" content="`+base+`figures/geometry/hull/fig-hull.png"`, `og:description" content="A rubber band."`,
		`hreflang="zh" href="`+base+`zh/geometry/hull.html"`, "summary_large_image", "<title>Convex hulls · A &lt;course&gt;</title>")
	p.holds("a page without figures", out["q&a 问.html"], `so?…"`, "!og:image")
	p.holds("the 404 page", out["404.html"], `<base href="`+base+`">`, `<a href="zh/index.html">课程</a>`)
	p.holds("without the flag", p.clean(site.Options{})["sitemap.xml"], "<loc>https://example.com/geometry/</loc>")
	p.refuses(site.Options{BaseURL: "example.org"}, "cleave: --base-url: ")
}

func TestBrokenLinksHavePositions(t *testing.T) {
	p := newProject(t, smallCourse())
	p.write(files{"cleave.yaml": "exclude: '*.xlsx'", "marks.xlsx": "secret", "raw.png": "png", "links.md": strings.Join([]string{
		"[a](intor.md)", "[b](intro.md#none)", "[c](later.md)", "[d](geometry/hull.md#fig-hull:99)", "[e](figures/geometry/hull/fig-hul.png)", "[f](marks.xlsx)",
		`<img src="gone.png"> <img src='raw.png'>`, `<a href="intro.md">g</a>`,
		"[fine](geometry/hull.md#fig-hull:last) [fine](figures/geometry/hull/fig-hull.svg) [fine](contents.html) [fine](geometry/) [fine](../beyond)",
	}, "\n")})
	var got []string
	for _, warning := range p.build(site.Options{}).Warnings {
		got = append(got, fmt.Sprint(warning.Line, ":", warning.Column, " ", p.relative(warning.Message)))
	}
	if want := []string{
		"1:1 intor.md is not a page of this build", "2:1 src/intro.md has no #none", "3:1 later.md is not a page of this build", `4:1 fig-hull shows no step "99"`,
		"5:1 no figure of this build is figures/geometry/hull/fig-hul.png", "6:1 marks.xlsx is excluded or in the output folder, so it is not copied",
		"7:11 there is no file src/gone.png", "8:10 an address in raw HTML is not rewritten, so this leads nowhere",
	}; !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	p.holds("the files", p.read("out").names(), " raw.png ", "!marks")
	p.refuses(site.Options{Strict: true}, "src/links.md:1:1: ", `did you mean "intro.md"?`) // though the page now comes from the cache
}

func TestOwnStyleAndLayouts(t *testing.T) {
	p := newProject(t, files{
		"cleave.yaml": "version: 1\ntitle: Site\ncss: look/a.css\nlayouts: _layouts\nexclude: [notes/, '**/old-*.md']\n", "notes/x.md": "x", "a/old-1.md": "x",
		"a/page.md": "# Page", "logo.png": "logo", "look/b.css": "b{}", "look/dot (1).png": "dot",
		"look/a.css":           "@import 'b.css';\n/* url(none.png) */ a{background:url('dot%20(1).png'),url(https://example.org/x.png)} i::after{content:'</style>'}",
		"_layouts/footer.html": `<footer><img src="{{.File "logo.png"}}"> {{.Site}} {{.Root}} {{.Path}}</footer>`,
	})
	out := p.clean(site.Options{Strict: true})
	p.holds("the page", out["a/page.html"], `<footer><img src="../logo.png"> Site ../ a/page.html</footer>`)
	p.holds("the files", out.names(), " logo.png ", " index.html ", "!notes", "!a/old-1")
	sheet := regexp.MustCompile(`assets/a-[0-9a-f]{10}\.css`).FindString(out["a/page.html"])
	linked := regexp.MustCompile(`'(b-\w+\.css)'.*\n.*url\('dot%20%281%29(-\w+\.png)'\),url\(https:`).FindStringSubmatch(out[sheet])
	if linked == nil || out["assets/"+linked[1]] != "b{}" || out["assets/dot (1)"+linked[2]] != "dot" {
		t.Errorf("%s holds %s, among %s", sheet, out[sheet], out.names())
	}
	p.holds("one file", p.clean(site.Options{SingleFile: true})["a/page.html"], "url('data:image/png;base64,ZG90')", `<\/style>`, `<img src="data:image/png;base64,bG9nbw==">`)
	p.holds("someone else's source", p.clean(site.Options{Safe: true})["a/page.html"], "!<footer>")

	p.write(files{"_layouts/page.html": `<html lang="{{.Lang}}"><head>{{template "head" .}}</head><body>{{template "bar" .}}<h1>{{.Title}}!</h1>{{.Description}}{{.Body}}{{template "masthead" .}}{{template "pager" .}}`})
	p.holds("a whole layout", p.clean(site.Options{})["a/page.html"], "<h1>Page!</h1>", "@font-face", "!<footer>")
	for layout, want := range map[string]string{
		"\n {{if}}":                             "page.html:2:1: missing value for if",
		"{{template \"head\" .}}\n\n{{.Titel}}": "page.html:3:3: at <.Titel>: can't evaluate field Titel",
		"<p>{{.Body}}":                          "page.html:1:1: this layout leaves out cleave's style",
	} {
		p.write(files{"_layouts/page.html": layout})
		p.refuses(site.Options{}, "src/_layouts/"+want)
	}
}

func TestConfigurationErrors(t *testing.T) {
	for config, want := range map[string]string{
		"titel: A":                 `1:1: cleave.yaml has no key "titel"`,
		"version: 2\nfuture: true": "1:10: this file is for a newer cleave",
		"\nlang: 中文":               "2:7: ",
		"base-url: /course":        `1:11: "/course" is not the address of a site`,
		"css: [none.css]":          "1:7: there is no file src/none.css",
		"css: ../../outside.css":   "1:6: ../../outside.css is outside the source folder",
		"layouts: none":            "1:10: cannot list the folder",
		"exclude: ['[a']":          "1:11: expected a glob",
		"allow-read: [../none]":    "1:14: cannot open the folder ../none",
	} {
		newProject(t, files{"a.md": "a", "cleave.yaml": config}).refuses(site.Options{}, "src/cleave.yaml:"+want, "!future")
	}
}

// The pages that cleave adds must not break a site that had those names first.
func TestAddedPagesGiveWay(t *testing.T) {
	p := newProject(t, files{"index.md": "# Home", "contents.md": "# Mine", "../out/404.html": "my own", "../first/a.md": "a", "../second/index.md": "# Second"})
	p.build(site.Options{})
	out := p.read("out")
	if out["404.html"] != "my own" || !strings.Contains(out["contents.html"], ">Mine</h1>") || !strings.Contains(out["index.html"], `href="contents-1.html"`) {
		t.Errorf("got %s", out.names())
	}
	for _, source := range []string{"first", "second", "first"} {
		p.build(site.Options{Source: p.path(source), Output: p.path("both")})
	}
	p.holds("the home page", p.read("both")["index.html"], ">Second</h1>")

	p.write(files{"404.md": "# Lost\n\nGo [home](index.md)."})
	own := p.clean(site.Options{BaseURL: "https://example.org"})
	p.holds("the author's 404", own["404.html"], ">Lost</h1>", "noindex", `!rel="stylesheet"`)
	p.holds("the lists", own["sitemap.xml"]+own["assets/pages.js"], "!404")
}

func TestInitWritesAWorkflowThatActionlintAccepts(t *testing.T) {
	p := newProject(t, files{".gitignore": "mine"})
	_, err := site.Init(p.path("src"))
	p.must(err)
	source := p.read("src")
	if workflow := source[".github/workflows/pages.yml"]; source[".gitignore"] != "mine" || strings.Count(workflow, "cmd/cleave@") != 1 {
		t.Errorf("got %s with\n%s", source.names(), workflow)
	}
	if out, err := exec.Command(testenv.Program(t, "actionlint"), p.path("src/.github/workflows/pages.yml")).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestRawHTMLBringsItsFiles(t *testing.T) {
	p := newProject(t, files{"a.png": "", "b.png": "", "c&d.png": "", "e.png": "", "f.png": "", "x1.png": "", "x2.png": "",
		"index.md": `<picture><source srcset="a.png 1x, b.png 2x, data:image/png;base64,AA== 3x"><img src="c&amp;d.png"></picture> <IMG SRC = e.png>` +
			"\n\n`<!--` <img src='f.png'> <!-- <img src='x1.png'> --> `<img src='x2.png'>`"})
	p.holds("the files", p.clean(site.Options{Strict: true}).names(), " a.png ", " b.png ", " c&d.png ", " e.png ", " f.png ", "!x1", "!x2")
}

func TestLinksFromTheTopLeadToPages(t *testing.T) {
	p := newProject(t, files{"w/a.md": "[b](/b%20c.md#part) [h](/other/site.html) [x](//example.org/b%20c.md)"})
	p.build(site.Options{Strict: true})
	p.holds("without the page", p.read("out")["w/a.html"], `href="/b%20c.md#part"`)
	p.write(files{"b c.md": "Text.\n\n## Part", "index.md": "# Home", "w/0.md": "Before."})
	p.build(site.Options{Strict: true})
	p.holds("with it", p.read("out")["w/a.html"], `href="../b%20c.html#part"`, `href="/other/site.html"`, `href="//example.org/b%20c.md"`)
}

func TestALabelInAnotherLanguageIsNamed(t *testing.T) {
	p := newProject(t, files{"a.md": "Text.\n\n## A {#sec-a}", "b.md": "这是一页中文的讲义，见@sec-a。"})
	p.refuses(site.Options{}, "src/b.md:1:12: sec-a is a label only in another language, in src/a.md")
}

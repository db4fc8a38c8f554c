package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// Hugo is given the least that makes the same pages: one layout, classes for code, and no feeds or taxonomies.
var hugoSite = map[string]string{
	"hugo.toml": `baseURL = "https://example.org/"
disableKinds = ["taxonomy", "term", "rss"]
uglyURLs = true
[markup.highlight]
noClasses = false
[markup.goldmark.extensions.passthrough]
enable = true
delimiters = {block = [["$$", "$$"]], inline = [["$", "$"]]}
`,
	"layouts/page.html": `<!doctype html><html><head><meta charset="utf-8"><title>{{.Title}}</title></head>` +
		`<body><h1>{{.Title}}</h1>{{.Content}}
{{with .PrevInSection}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}` +
		`{{with .NextInSection}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}</body></html>`,
	"layouts/list.html": `<!doctype html><title>{{.Title}}</title>` +
		`{{range .Pages}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}`,
	"layouts/_markup/render-passthrough.html": `{{transform.ToMath .Inner (dict "displayMode" (eq .Type "block"))}}`,
}

func siteSuite(b *bench) error {
	hugo := b.findPeer("Hugo", "hugo", "version")
	caches := []string{"XDG_CACHE_HOME=" + filepath.Join(b.dir, "cache"), "HUGO_CACHEDIR=" + filepath.Join(b.dir, "cache")}
	build := func(site string, prepare func() error) trial {
		return b.process(command{
			args: []string{b.cleave, "build", site + "/content", "-o", "ours", "--base-url", "https://example.org/"},
			env:  caches, prepare: prepare,
		})
	}
	cold := func(site string) trial { return build(site, b.remove("ours", "cache")) }
	beside := func(work, site string, formulas int, target float64) race {
		return race{
			work: work, ours: cold(site), peer: hugo, target: target,
			theirs: b.process(command{
				args: []string{hugo.path, "--quiet", "-s", site, "-d", "../theirs"},
				env:  caches, prepare: b.remove("theirs", "cache"),
			}),
			agree: func(_, _ []byte) error { return b.sameParts(1000, formulas) },
		}
	}
	for _, s := range []struct {
		name            string
		pages, formulas int
	}{{"plain", 1000, 0}, {"maths", 1000, 5}, {"large", 10_000, 0}} {
		if err := b.writeSite(s.name, s.pages, s.formulas); err != nil {
			return err
		}
	}
	edits := 0
	edit := func() error {
		if edits++; edits == 1 {
			if _, err := cold("plain")(); err != nil {
				return err
			}
		}
		return b.write("plain/content/"+pageName(500)+".md", fmt.Append(nil, sitePage(500, 0), "\nEdit ", edits, "\n"))
	}
	b.note("Each page is about 3 kB, with a table and a block of Python or Go of its own. " +
		"Builds start with no output and no cache, and write one.")
	err := b.measure(
		beside("1,000 pages", "plain", 0, 0.7),
		beside("The same with 5,000 distinct formulas", "maths", 5, 0.15),
		race{
			work: "10,000 pages", ours: cold("large"), target: 12,
			peer: peer{name: "cleave on 1,000", path: b.cleave}, theirs: cold("plain"),
		},
		race{work: "1,000 pages again, with one edited", ours: build("plain", edit)},
	)
	if err != nil {
		return err
	}
	return b.measureEdits()
}

func pageName(i int) string { return fmt.Sprintf("part%d/page%d", i/50, i) }

func (b *bench) writeSite(folder string, pages, formulas int) error {
	for name, text := range hugoSite {
		if err := b.write(folder+"/"+name, []byte(text)); err != nil {
			return err
		}
	}
	for i := range pages {
		if err := b.write(folder+"/content/"+pageName(i)+".md", []byte(sitePage(i, formulas))); err != nil {
			return err
		}
	}
	return nil
}

// sameParts checks that each of both sites' pages has its table, its highlighted code and its formulas.
func (b *bench) sameParts(pages, formulas int) error {
	for i := range pages {
		for site, keyword := range map[string]string{"ours": `class="hl-keyword"`, "theirs": `class="k"`} {
			data, err := os.ReadFile(filepath.Join(b.dir, site, pageName(i)+".html"))
			text := string(data)
			isWhole := strings.Count(text, "<table") == 1 && strings.Contains(text, keyword) && strings.Count(text, "<math") == formulas
			if err != nil || !isWhole {
				return fmt.Errorf("%s/%s.html is missing or lacks a part", site, pageName(i))
			}
		}
	}
	return nil
}

var siteCode = []string{"```python" + `
def search_%[1]d(items, key):
    """Return the index of key, or -1."""
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == key + %[2]d:
            return middle
        if items[middle] < key:
            low = middle + 1
        else:
            high = middle - 1
    return -1
`, "```go" + `
// power%[1]d raises x to n by squaring.
func power%[1]d(x, n int) int {
	if n == 0 {
		return %[2]d
	}
	half := power%[1]d(x, n/2)
	if n%%2 == 1 {
		return half * half * x
	}
	fmt.Println("even", n)
	return half * half
}
`}

var siteFormulas = []string{
	`$T(n) = %dT(n/2) + \Theta(n \log n)$`, `$\frac{%d}{n+1} \binom{2n}{n}$`, `$\sqrt{x_{%d}^2 + y^2} \le \delta$`,
	`$\lfloor \log_2 %d \rfloor + 1$`, "\n\n$$\\sum_{k=0}^{%d} \\left(\\frac{a}{b^d}\\right)^k = O(n^{\\log_b a})$$\n\n",
}

func sitePage(i, formulas int) string {
	random := rand.New(rand.NewPCG(uint64(i), 0))
	words := strings.Fields("the a of each half problem array point level cost split merge solve smaller recursion " +
		"bound tree leaf root strip median key order base case step and is into until")
	sentence := func(length int) string {
		picked := make([]string, length)
		for j := range picked {
			picked[j] = words[random.IntN(len(words))]
		}
		picked[1], picked[length-2] = "*"+picked[1]+"*", "`"+picked[length-2]+"`"
		return "So " + strings.Join(picked, " ") + ". "
	}
	var page strings.Builder
	fmt.Fprintf(&page, "---\ntitle: Page %d\nweight: %d\n---\n", i, i+1)
	for section := range 5 {
		fmt.Fprintf(&page, "\n## Section %d\n\n%s%s%s", section+1, sentence(28), sentence(24), sentence(26))
		if section < formulas {
			fmt.Fprintf(&page, siteFormulas[section], i+2)
		}
		page.WriteString("\n")
	}
	fmt.Fprintf(&page, "\n"+siteCode[i%2]+"```\n\n| Size | Steps | Note |\n|--:|--:|---|\n", i, random.IntN(100))
	for row := range 6 {
		fmt.Fprintf(&page, "| %d | %d | %s |\n", 8<<row, random.IntN(1000), words[random.IntN(len(words))])
	}
	return page.String()
}

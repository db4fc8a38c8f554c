package site_test

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

// hostUnder serves a folder under a path as static hosts do, with its 404 page for what is missing.
func hostUnder(t *testing.T, folder, prefix string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, prefix)
		data, err := fs.ReadFile(os.DirFS(folder), name)
		if !inside || err != nil {
			data, _ = os.ReadFile(filepath.Join(folder, "404.html"))
			w.WriteHeader(http.StatusNotFound)
			_, _ = w.Write(data)
			return
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}))
	t.Cleanup(server.Close)
	return server.URL + prefix
}

type reader struct {
	*testing.T
	*browsertest.Tab
	root string
}

func (r reader) follow(selector, address string) {
	r.Helper()
	r.Do(chromedp.Click(chromedp.CSS(selector)))
	r.Await("decodeURI(location.href) === decodeURI('" + r.root + address + "')")
}

// search returns the addresses found, in order.
func (r reader) search(words string) []string {
	r.Helper()
	browsertest.Eval[bool](r.Tab, "(box => (box.value = `"+words+"`, box.dispatchEvent(new Event('input'))))(document.querySelector('.search-panel input'))")
	r.Await("!document.querySelector('.search-panel [role=status]').textContent.includes('…')")
	return browsertest.Eval[[]string](r.Tab, "[...document.querySelectorAll('.search-panel li a')]"+
		".map(a => decodeURI(a.href.replace(a.search, '')).replace(decodeURI('"+r.root+"'), ''))")
}

func TestAReaderFollowsLinksAndSearches(t *testing.T) {
	t.Parallel()
	p := newProject(t, smallCourse())
	p.write(files{"about.md": titled("About <img src=x onerror=alert(1)>", 0) + "\n`<script>alert(1)</script>` and hulls. One box, one copy, two studies.\n"})
	p.build(site.Options{Strict: true, Output: p.path("my site")})
	tab := browsertest.Open(t)
	seen := watch(tab)
	hosted := hostUnder(t, p.path("my site"), "/~user/course/")
	for _, root := range []string{(&url.URL{Scheme: "file", Path: filepath.ToSlash(p.path("my site")) + "/"}).String(), hosted} {
		r := reader{t, tab, root}
		r.Do(chromedp.EmulateViewport(390, 800), chromedp.Navigate(root+"index.html"))
		r.Await("document.images[0].naturalWidth === 9 && document.querySelectorAll('script[src]').length === 2 && !performance.getEntriesByType('resource').some(e => /search|pages/.test(e.name))")
		r.follow("main p a", "geometry/hull.html#fig-hull:2")
		r.Await("document.querySelector('.cv-controls input').value === '2'")
		r.follow("[rel=next]", "about.html")
		r.Do(chromedp.Click(chromedp.CSS("a.menu")))
		r.Await("document.querySelector('.menu-panel [aria-current]').href.endsWith('about.html')")
		checkAccessibility(t, tab)
		r.follow(".menu-panel a[href$='intro.html']", "intro.html")

		r.Do(chromedp.KeyEvent("/"))
		const hull, chinese = "geometry/hull.html", "zh/geometry/hull.html"
		for words, want := range map[string][]string{
			"HULLS": {hull, "about.html", "index.html"}, "rubber ban": {hull}, "ubber": nil, "rubber week": nil, "zebra": nil, "giraffe": nil, "(*": nil,
			"cafe": {hull + "#pivots--chords"}, "n log n": {hull + "#pivots--chords"}, "four towns": {hull + "#pivots--chords"}, "alert": {"about.html"},
			"boxes": {"about.html"}, "copies": {"about.html"}, "study": {"about.html"}, "stuy": nil,
			"橡皮筋": {chinese}, "枢": {chinese + "#最远点"}, "快速凸包算法": {chinese + "#最远点"}, "凸包": {chinese, "zh/index.html"}, "包凸": nil,
		} {
			if got := r.search(words); !slices.Equal(got, want) {
				t.Errorf("%s: %q finds %q, want %q", root, words, got, want)
			}
		}
		r.search("alert")
		r.Await("!document.querySelector('.search-panel :is(img, script)') && document.querySelector('.search-panel mark').textContent === 'alert'")
		checkAccessibility(t, tab)
		r.search("rubber")
		r.Do(chromedp.KeyEvent(kb.Enter))
		r.Await("location.href.endsWith('/geometry/hull.html') && /^rubber$/i.test(document.querySelector('mark.found').textContent)")

		r.follow(".bar [hreflang=zh]", chinese)
		r.Do(chromedp.Click(chromedp.CSS("button.search")))
		if got := r.search("算法"); len(got) != 2 || got[0] != "zh/index.html" {
			t.Errorf("%s: found %q", root, got)
		}
		r.search("枢轴")
		r.follow(".search-panel li a", chinese+"#最远点")
		r.Await("!document.querySelector('.panel') && document.documentElement.scrollWidth <= 390")
		r.follow(".home", "zh/index.html")
	}
	seen.Lock()
	for _, complaint := range seen.list {
		t.Error(complaint)
	}
	seen.Unlock()

	r := reader{t, tab, hosted}
	r.Do(chromedp.Navigate(hosted + "no/such/page"))
	r.Await("document.querySelector('base')")
	checkAccessibility(t, tab)
	r.follow("main a", "index.html")
}

func TestSearchPrefersTheDefinitionAndLandsOnTheWord(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("Nothing to see.\n\n", 90)
	p := newProject(t, files{"index.md": "# Home\n", "b.md": filler + block("merge-sort", "ask: answer", "practice: 1"),
		"c.md": "# Selection\n\n## Cost\n\nNo log of 1 median is $\\Theta(n)$.\n\n" + filler +
			"The median of medians takes neither $n \\log n$ nor $\\Theta(n^{1.58})$.\n",
		"a.md": "# Sorting\n\n## The idea\n\n" + filler +
			"<details><summary>More</summary>\n\nAn *inversion* costs $n^2$.\n\n</details>\n\n" + filler +
			"## Usual mistakes\n\n### One inversion a pick\n\nCount each inversion.\n\n```quicksort\ncode: python\n```\n"})
	p.build(site.Options{Output: p.path("site")})
	r := reader{t, browsertest.Open(t), hostUnder(t, p.path("site"), "/")}
	r.Do(chromedp.Navigate(r.root+"index.html"), chromedp.KeyEvent("/"))
	for words, want := range map[string]string{"n^2": "a.html#the-idea", "def partition": "a.html#one-inversion-a-pick"} {
		if got := r.search(words); !slices.Equal(got, []string{want}) {
			t.Errorf("%q finds %q, want %s", words, got, want)
		}
	}
	r.search("inversions")
	r.follow(".search-panel li a", "a.html#the-idea")
	r.Await("(box => box.height > 0 && box.top > 0 && box.bottom < innerHeight)(document.querySelector('details[open] mark').getBoundingClientRect())")

	// Each of these words also stands alone, screens above the phrase.
	for words, want := range map[string]string{"n log n": "n log n", "Θ(n^1.58)": "Θ(n^(1.58))", "median of medians": "median of medians"} {
		r.Do(chromedp.Navigate(r.root+"index.html"), chromedp.KeyEvent("/"))
		r.search(words)
		if got := browsertest.Eval[string](r.Tab, "document.querySelector('.search-panel mark')?.textContent ?? ''"); got != want {
			t.Errorf("the result for %q marks %q", words, got)
		}
		r.follow(".search-panel li a", "c.html#cost")
		r.Await("(found => found.length === 1 && scrollY > innerHeight && found[0].getBoundingClientRect().bottom < innerHeight)" +
			"(document.querySelectorAll('.found'))")
	}

	// On screen, a round of practice stands in for the plain exercise, whose words are then hidden.
	r.Do(chromedp.Navigate(r.root + "b.html?find=ascending"))
	r.Await("document.querySelector('mark.found') && scrollY > innerHeight")
}

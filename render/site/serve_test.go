package site_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

type preview struct {
	project
	address          string
	builds, failures *atomic.Int64
	stop             func()
}

func (p project) serve(source string) preview {
	return p.serveWith(site.Options{Source: p.path(source)})
}

func (p project) serveWith(opts site.Options) preview {
	ctx, stop := context.WithCancel(p.Context())
	v := preview{project: p, builds: new(atomic.Int64), failures: new(atomic.Int64), stop: stop}
	ready, ended := make(chan string, 1), make(chan error, 1)
	go func() {
		ended <- site.Serve(ctx, site.ServeOptions{Options: opts, Built: func(address string, _ site.Result, err error) {
			if err != nil {
				v.failures.Add(1)
			}
			if v.builds.Add(1) == 1 {
				ready <- address
			}
		}})
	}()
	select {
	case v.address = <-ready:
	case err := <-ended:
		p.Fatal(err)
	}
	p.Cleanup(func() {
		stop()
		p.must(<-ended)
	})
	return v
}

func (v preview) get(name, host string) string {
	request, err := http.NewRequestWithContext(v.Context(), http.MethodGet, v.address+name, http.NoBody)
	v.must(err)
	request.Host = host
	answer, err := http.DefaultClient.Do(request)
	v.must(err)
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	v.must(err)
	return answer.Status + "\n" + string(body)
}

func (v preview) await(name, wanted string) {
	v.Helper()
	for deadline := time.Now().Add(time.Minute); !strings.Contains(v.get(name, ""), wanted); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.Fatalf("%s never held %q", name, wanted)
		}
	}
}

func TestThePreviewSeesEveryWayOfSaving(t *testing.T) {
	const area = "\nThe area is {{fig-a.area}}.\n"
	p := newProject(t, files{"index.md": "First.", "_data/p.csv": "0,0\n2,0\n0,2\n", "../far/p.csv": "0,0\n8,0\n0,8\n"})
	v := p.serve("src")
	for i := range 3 {
		p.write(files{".index.md.swp": fmt.Sprint("Renamed ", i)})
		p.must(os.Rename(p.path("src/.index.md.swp"), p.path("src/index.md")))
		v.await("", fmt.Sprint("Renamed ", i))
	}
	p.write(files{"new/deep/a.md": block("hull", "label: fig-a", "file: ../../_data/p.csv") + area})
	v.await("new/deep/a", "The area is 2.")
	p.write(files{"_data/p.csv": "0,0\n4,0\n0,4\n"})
	v.await("new/deep/a.html", "The area is 8.")
	v.await("figures/new/deep/a/fig-a.png", "\x89PNG")

	p.must(os.Rename(p.path("src/new"), p.path("src/old")))
	v.await("new/deep/a.html", "404 Not Found")
	p.write(files{"old/deep/a.md": block("hull", "label: fig-a", "file: ../../.late/p.csv") + area})
	v.await("old/deep/a.html", "<title>")
	p.write(files{".late/p.csv": "0,0\n6,0\n0,6\n"})
	v.await("old/deep/a.html", "The area is 18.")

	p.write(files{"cleave.yaml": "allow-read: ../far\ntitle: Site", "index.md": block("hull", "label: fig-a", "file: ../far/p.csv") + area})
	v.await("", "The area is 32.")
	p.write(files{"../far/p.csv": "0,0\n1,0\n0,2\n"})
	v.await("", "The area is 1.")
	v.await("assets/search.js", "parts")
	if _, err := os.Stat(p.path("out")); err == nil {
		t.Error("the preview wrote files")
	}
}

// A preview keeps drawn figures in memory, which must not show in what it serves.
func TestThePreviewServesWhatABuildWrites(t *testing.T) {
	p := newProject(t, smallCourse())
	v := p.serve("src")
	edited := strings.Replace(smallCourse()["geometry/hull.md"], "Four towns", "Four villages", 1)
	p.write(files{"geometry/hull.md": strings.Replace(edited, "band.\n", "band.\n"+block("chocolate", "label: fig-bar"), 1)})
	v.await("geometry/hull.html", "Four villages")
	additions := regexp.MustCompile(`<script src="/.cleave/.*?</script>| data-digest="\w+"`)
	for name, want := range p.clean(site.Options{}) {
		got := strings.TrimPrefix(v.get((&url.URL{Path: name}).EscapedPath(), ""), "200 OK\n")
		if additions.ReplaceAllString(got, "") != want && name != ".cleave/manifest.json" {
			t.Errorf("%s differs", name)
		}
	}
}

func TestThePreviewShowsOnlyTheSiteAndOnlyHere(t *testing.T) {
	p := newProject(t, files{"talk.md": "Words.", "marks.csv": "secret"})
	v := p.serve("src/talk.md")
	p.holds("the top", v.get("", "localhost"), "200 OK", "Words.")
	p.holds("another site's name", v.get("talk.html", "example.org"), "403", "!Words.")
	for _, name := range []string{"marks.csv", "talk.md", "..%2fsrc%2fmarks.csv"} {
		p.holds(name, v.get(name, ""), "404", "!secret", "!Words.")
	}
	digits, onLoopback := strings.CutPrefix(strings.TrimSuffix(v.address, "/"), "http://127.0.0.1:")
	port, _ := strconv.Atoi(digits)
	if err := site.Serve(t.Context(), site.ServeOptions{Port: port}); !onLoopback || !strings.Contains(fmt.Sprint(err), "--port: cannot listen") {
		t.Errorf("a second server at %s: %v", v.address, err)
	}
	if err := site.Serve(t.Context(), site.ServeOptions{Options: site.Options{Source: p.path("none")}}); !strings.Contains(fmt.Sprint(err), "there is no file") {
		t.Errorf("a missing source: %v", err)
	}

	p.write(files{"serve.log": "a line", ".talk.md.swp": "swap"})
	time.Sleep(100 * time.Millisecond)
	if builds := v.builds.Load(); builds != 1 {
		t.Errorf("a log file led to %d builds", builds)
	}
}

func TestThePreviewKeepsTheReadersPlace(t *testing.T) {
	t.Parallel()
	page := func(hole, ending string) files {
		prose := strings.Repeat("A paragraph.\n\n", 40)
		return files{"index.md": "# Talk\n\n![x](a.svg)\n\n" + prose + block("tromino", "label: fig-a", "k: 2", "hole: "+hole) + prose + ending}
	}
	image := func(width int) files {
		return files{"a.svg": fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="9"/>`, width)}
	}
	p := newProject(t, page("1,1", ""))
	p.write(image(9))
	v, tab := p.serve("src"), browsertest.Open(t)
	tab.Do(chromedp.EmulateViewport(1000, 700), chromedp.Navigate(v.address), chromedp.Click(chromedp.CSS(".cv-next")), chromedp.Click(chromedp.CSS(".cv-next")))
	place := browsertest.Eval[int](tab, "document.fonts.ready.then(() => (window.sameLoad = true, scrollTo(0, 1500), Math.round(scrollY)))")
	kept := fmt.Sprintf(" && Math.round(scrollY) === %d && document.querySelector('.cv-count').textContent.startsWith('2 /')", place)
	const problems = "document.querySelector('cleave-problems')"

	p.write(page("1,1", "New prose."))
	tab.Await("document.body.textContent.includes('New prose.') && sameLoad" + kept)
	p.write(page("2,2", "New figure."))
	tab.Await("document.body.textContent.includes('New figure.') && !document.querySelector('[data-frames]:empty, .cv-stills:empty') && sameLoad" + kept)
	p.write(page("9,9", "<b>Broken</b> @fig-none"))
	tab.Await(problems + ".shadowRoot.querySelector('pre').textContent.includes('<b>Broken</b>') && document.body.textContent.includes('New figure.')" + kept)
	p.write(page("2,2", "Mended."))
	tab.Await("!" + problems + " && document.body.textContent.includes('Mended.') && sameLoad" + kept)
	p.write(image(20))
	tab.Await("document.images[0].naturalWidth === 20 && sameLoad" + kept)
	p.write(files{"a.css": "h1 { color: rgb(1, 2, 3) }", "cleave.yaml": "css: a.css"})
	tab.Await("getComputedStyle(document.querySelector('h1')).color === 'rgb(1, 2, 3)' && sameLoad" + kept)
	p.write(page("2,2", "<script>window.ran = true</script>"))
	tab.Await("window.ran" + kept)
	if tab.Do(chromedp.Click(chromedp.CSS(".cv-next"))); frame(tab) != 3 {
		t.Errorf("the stepper went to %d", frame(tab))
	}

	tab.Do(chromedp.Navigate(v.address + "soon.html"))
	p.write(files{"soon.md": "@fig-none"})
	tab.Await(problems)
	p.write(files{"soon.md": "Here."})
	tab.Await("document.querySelector('main').textContent.includes('Here.') && document.querySelector('.scripted')")
}

func TestThePreviewKeepsOpenBoxesAndStepsAndSaysWhenItStops(t *testing.T) {
	t.Parallel()
	page := func(blocks, words string) files {
		return files{"index.md": blocks + "\n<details><summary>More</summary>\n\nFirst.\n\n" + words + "\n\n</details>\n"}
	}
	search := block("binary-search", "array: 1, 3, 5, 7, 9", "key: 9")
	p := newProject(t, page(search, "One."))
	v, tab := p.serve("src"), browsertest.Open(t)
	tab.Do(chromedp.Navigate(v.address), chromedp.Click(chromedp.CSS(".cv-next")), chromedp.Click(chromedp.CSS(".cv-next")))
	tab.Do(chromedp.Click(chromedp.CSS("summary")))
	const stepped = " && [...document.querySelectorAll('.cv-count')].at(-1).textContent.startsWith('2 /')"
	for i, c := range [][2]string{
		{search, stepped}, {"```\nbinary-search\n```\n", ""}, {search, stepped},
		{"<details><summary>Above</summary>\n\nNew.\n\n</details>\n\n" + search, stepped}, {search, stepped},
		{block("binary-search", "array: 2, 4, 6", "key: 2") + search, stepped + " && !document.querySelector('.cv-count').textContent.startsWith('2 /')"},
	} {
		words := fmt.Sprint("Version ", i, ".")
		p.write(page(c[0], words))
		tab.Await("document.querySelector('details[open]')?.textContent.includes('" + words + "')" + c[1])
	}
	v.stop()
	tab.Await("document.querySelector('cleave-problems')?.shadowRoot.textContent.includes('has stopped')")
}

func TestThePreviewKeepsTheChosenTabAndOutlastsAFullScreen(t *testing.T) {
	t.Parallel()
	page := func(title, rows string) files {
		return files{"index.md": "- A list\n\n  === \"First\"\n      One.\n\n  === \"" + title + "\"\n      Two.\n" + block("chocolate", rows)}
	}
	p := newProject(t, page("Second", "rows: 2"))
	v, tab := p.serve("src"), browsertest.Open(t)
	tab.Do(chromedp.Navigate(v.address), press("[role=tab]:last-child"), press(".cv-enlarge"))
	tab.Await("document.fullscreenElement")
	p.write(page("Edited", "rows: 3"))
	tab.Await("document.querySelector('[aria-selected=true]').textContent === 'Edited' && !document.querySelector('[inert]')")
}

// However figures move, the patched page is the one that loading it would give.
func TestThePatchedPageEqualsALoadedOne(t *testing.T) {
	t.Parallel()
	still := func(rows int) string {
		return block("chocolate", "show: result", fmt.Sprint("rows: ", rows), fmt.Sprintf("label: fig-%d", rows), "alt: A bar")
	}
	a, b, stepped := still(2), still(3), block("tromino", "k: 1")
	p := newProject(t, files{"index.md": "Version 0."})
	v, tab, other := p.serve("src"), browsertest.Open(t), browsertest.Open(t)
	tab.Do(chromedp.Navigate(v.address))
	for i, page := range []string{
		a + stepped, "Prose.\n" + a + "\nMore.\n" + stepped, stepped + a, "::: callout-note\n" + stepped + a + ":::\n", "::: callout-note\nProse.\n" + stepped + a + ":::\n",
		stepped + a + b, strings.Repeat("Prose.\n\n", 300) + stepped + a, stepped + a, "",
	} {
		version := fmt.Sprint("Version ", i+1, ".")
		p.write(files{"index.md": page + "\n" + version})
		tab.Await("document.body.textContent.includes('" + version + "') && !document.querySelector('[data-frames]:empty, .cv-stills:empty')")
		other.Do(chromedp.Navigate(v.address))
		if got, want := browsertest.Eval[string](tab, "document.body.outerHTML"), browsertest.Eval[string](other, "document.body.outerHTML"); got != want {
			t.Fatalf("%s has %d bytes when patched, and %d when loaded", version, len(got), len(want))
		}
	}
}

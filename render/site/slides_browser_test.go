package site_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

const laidOut = `document.body.matches(".laid-out")`

func visitDeck(tab *browsertest.Tab, path, fragment string) {
	tab.Visit(path, fragment)
	tab.Await(laidOut)
}

func clickThrough(t *testing.T, tab *browsertest.Tab, path string) {
	tab.Do(chromedp.EmulateViewport(1920, 1080))
	visitDeck(tab, path, "")
	inspect(t, tab, "slideFaults(24)")
	tab.Do(chromedp.EmulateViewport(1024, 768))
	tab.Await(`document.querySelector(".current").getBoundingClientRect().width < 1025`)
	inspect(t, tab, "slideFaults(0)")
	inspect(t, tab, "repeatedIDs()")
	browsertest.Eval[bool](tab, testenv.Axe(t)+"; true")
	tab.Do(chromedp.KeyEvent("o")) // so that axe sees every slide
	inspect(t, tab, "accessibilityFaults('overview')")
}

func TestEachChaptersDeckIsLegibleAndWhole(t *testing.T) {
	t.Parallel()
	tab := browsertest.Open(t)
	seen, decks := watch(tab), explainer(t).Decks
	for _, path := range decks {
		if isChinese := strings.Contains(path, "zh"+string(os.PathSeparator)); !isChinese || strings.Contains(path, "closest-pair") {
			t.Run(path[strings.LastIndexAny(path, `/\`)+1:], func(t *testing.T) { clickThrough(t, tab, path) })
		}
	}
	if seen.Lock(); len(decks) < 36 || len(seen.list) > 0 {
		t.Errorf("%d decks, and complaints %q", len(decks), seen.list)
	}
}

// crowdedTalk has each thing that cannot fit on a slide. Its words w1, w2 and so on come in order.
func crowdedTalk() (text string, words int) {
	repeat := func(times int, pattern string) string {
		return regexp.MustCompile("@").ReplaceAllStringFunc(strings.Repeat(pattern, times), func(string) string {
			words++
			return fmt.Sprint("w", words)
		})
	}
	text = "# Crowded\n\n## Prose\n\n" + repeat(120, "Some *words @* and $x^2$. ") +
		"\n\n## List\n\n" + repeat(22, "1. @\n") + "1. " + repeat(250, "item @ ") + "\n1. Last\n" +
		"\n## Code\n\n```python\n" + repeat(45, "x = f('@')  # and so on\n") + repeat(40, "@ + ") + "1\n```\n" +
		"\n## Table\n\n| Key | Value |\n|---|---|\n" + repeat(25, "| @ | $n$ |\n") + "| Tall | " + repeat(300, "cell @ ") + "|\n" +
		"\n## Boxes\n\n::: algorithm\n" + repeat(24, "**do** @\n") + ":::\n\n::: proof\n> " + repeat(300, "@ holds ") + "\n:::\n" +
		"\n## Columns\n\n::: columns\n::: column\n" + repeat(20, "- @\n") + ":::\n::: column\n" + block("hanoi") + ":::\n:::\n" +
		"\n## Wide\n\n" + strings.Repeat("| Heading ", 30) + "|\n" + strings.Repeat("|---", 30) + "|\n" + repeat(30, "| @ ") + "|\n" +
		"\n$$" + strings.Repeat("a_1 + ", 70) + "b$$\n\n$$\\frac{" + strings.Repeat("abc + ", 20) + "d}{2}$$\n" +
		"\n$$\\begin{aligned}" + strings.Repeat(`T(n) &= n + 1 \\`, 25) + "&= 0\\end{aligned}$$\n" +
		"\n## Pictures\n\n![Tall](tall.svg)\n" + block("merge-sort", "random: 16", "code: true") +
		block("quicksort", "array: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16") +
		block("closest-pair", "show: result", "code: true") +
		"\n::: {#fig-both layout-ncol=2}\n" + block("tromino", "k: 2", "show: result") + block("tromino", "k: 1") + "\nBoth.\n:::\n" +
		block("binary-search", "label: exr-a", "ask: answer")
	return text, words
}

func TestWhatDoesNotFitContinues(t *testing.T) {
	t.Parallel()
	text, words := crowdedTalk()
	p := newProject(t, files{"a.md": text, "tall.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="3000"/>`})
	tab, deck := browsertest.Open(t), p.build(site.Options{Slides: true, Solutions: true}).Decks[0]
	clickThrough(t, tab, deck)
	var want []string
	for i := range words {
		want = append(want, fmt.Sprint("w", i+1))
	}
	// A wide table repeats its first column.
	got := browsertest.Eval[[]string](tab, `[...new Set(document.querySelector("main").textContent.match(/w\d+/g))]`)
	if !slices.Equal(got, want) {
		t.Errorf("the slides have the words %v", got)
	}
	const lastList = `[...document.querySelectorAll("ol:not(.pseudocode, .cv *)")].at(-1)`
	for fact, expression := range map[string]string{
		"the list keeps counting": lastList + ".start + " + lastList + ".children.length === 25",
		"tables keep their heads": `[...document.querySelectorAll("table")].every((table) => table.tHead)`,
		"a tall panel moves":      `!!document.querySelector(".cv-panel.more-above")`,
	} {
		if !browsertest.Eval[bool](tab, expression) {
			t.Errorf("it is not so that %s", fact)
		}
	}
}

// A tall heading or head of a table cannot be repeated, or it would fill slide after slide.
func TestOddContentNeitherStopsADeckNorIsClipped(t *testing.T) {
	t.Parallel()
	const picture = "![A square](a.svg)"
	row := func(cell string) string { return "<tr>" + strings.Repeat("<td>"+cell+"</td>", 20) + "</tr>" }
	p := newProject(t, files{
		"a.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="450"/>`,
		"a.md": "# Odd\n\n## " + picture + " Heading\n\nOne\n\nTwo\n\n## Head\n\n| " + picture + " |\n|-|\n| Three |\n| Four |\n" +
			"\n## Own HTML\n\n<table>" + row("column") + "</table>\n" +
			"\n## Merged\n\n<table id=across><tr><td colspan=20>All</td></tr>" + row("column") + "</table>\n" +
			"\n<table id=down><tr><td rowspan=21>All</td></tr>" + strings.Repeat("<tr><td>row</td></tr>", 20) + "</table>\n",
		"b.md": "# Hidden\n\n## First\n\nOne\n\n<div hidden>\n" + block("hanoi") + "\n</div>\n",
	})
	tab, decks := browsertest.Open(t), p.build(site.Options{Slides: true}).Decks
	visitDeck(tab, decks[0], "")
	inspect(t, tab, "slideFaults(0)")
	if !browsertest.Eval[bool](tab, "across.rows[1].cells.length === 20 && down.rows.length === 21") {
		t.Error("a table was cut through its merged cells")
	}
	visitDeck(tab, decks[1], "")
	tab.Do(chromedp.KeyEvent(" "))
	tab.Await(`location.hash === "#first"`)
}

var shortTalk = "# Talk\n\n## First\n\nOne\n\n. . .\n\n::: incremental\n- Two\n- Three\n:::\n\n::: notes\nSPOKEN\n:::\n\n## Board\n" +
	block("tromino", "label: fig-a", "k: 2") + "\n---\n\nEnd\n"

func shownWords(tab *browsertest.Tab) string {
	shown := browsertest.Eval[string](tab, `location.hash + " " + document.querySelector(".current").innerText`)
	return strings.Join(strings.Fields(shown), " ")
}

func TestPresentingADeck(t *testing.T) {
	t.Parallel()
	p := newProject(t, files{"a.md": shortTalk})
	tab, deck := browsertest.Open(t), p.build(site.Options{Slides: true, Notes: true, PDF: true}).Decks[0]
	visitDeck(tab, deck, "")
	for _, press := range [][2]string{
		{" ", "#first First One"}, {kb.PageDown, "#first/1/2 First One Two"}, {kb.ArrowRight, "#first/1/3 First One Two Three"},
		{".", "#first/1/3 First One Two Three"}, {kb.PageDown, "#first/1/3 First One Two Three"}, {kb.PageUp, "#first/1/2 First One Two"},
		{kb.End, "#board/2 End"}, {kb.Home, " Talk"}, {"o" + kb.ArrowRight + kb.Enter, "#first First One"},
	} {
		if tab.Do(chromedp.KeyEvent(press[0])); !strings.HasSuffix(" "+shownWords(tab), press[1]) {
			t.Errorf("after %q it shows %q", press[0], shownWords(tab))
		}
	}
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: 400, Y: 200}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: 200, Y: 200}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		browsertest.Call(tab, input.DispatchTouchEvent, touch)
	}
	tab.Await(`location.hash === "#first/1/2"`)
	for fragment, want := range map[string]int{"board": 1, "3": 1, "board/1/4": 4, "fig-a:3": 3} {
		visitDeck(tab, deck, fragment)
		if got := browsertest.Eval[int](tab, `document.querySelector(".current .cv-controls input").valueAsNumber`); got != want {
			t.Errorf("#%s shows frame %d", fragment, got)
		}
	}

	// Local files cannot look into each other's windows, so the speaker's is seen by the place that it sends.
	browsertest.Eval[bool](tab, `addEventListener("message", ({ source, data }) => data.cleavePlace && (window.speaker = [source])); true`)
	tab.Do(chromedp.KeyEvent("s"))
	tab.Await("window.speaker")
	browsertest.Eval[bool](tab, `speaker[0].close(); true`)
	tab.Do(chromedp.Navigate("file://" + deck + "?speaker#first"))
	tab.Await(laidOut)
	p.holds("the speaker's view", browsertest.Eval[string](tab, "document.body.innerText"), "SPOKEN", "Board", "2 / 4", "0:0", "!End")
	tab.Do(press(".speaker-clock"), chromedp.KeyEvent(" "))
	tab.Await(`location.hash === "#first/1/2"`)

	browsertest.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.Do(chromedp.Navigate("file://" + deck))
	p.holds("without script", browsertest.Eval[string](tab, "document.body.innerText"), "Three", "Board", "End", "!SPOKEN")

	out := p.read("out")
	printed := browsertest.Poppler(t, []byte(out["a.slides.pdf"]), "pdftotext", "FILE", "-")
	p.holds("the PDF", printed, "Three", "End", "!SPOKEN")
	if pages, keyFrames := strings.Count(printed, "\f"), strings.Count(out["a.html"], `class="cv-still"`); pages != 3+keyFrames {
		t.Errorf("the PDF has %d pages for %d key frames", pages, keyFrames)
	}
}

func TestThePreviewKeepsItsSlideAndBothWindowsInStep(t *testing.T) {
	t.Parallel()
	p := newProject(t, files{"a.md": shortTalk})
	v, tab := p.serveWith(site.Options{Source: p.path("src"), Slides: true}), browsertest.Open(t)
	p.holds("the page", v.get("a.html", ""), "Three", "!SPOKEN")
	tab.Do(chromedp.Navigate(v.address + "a.slides.html#first/1/2"))
	tab.Await(laidOut)
	p.write(files{"a.md": strings.NewReplacer("## First", "## Added\n\nA\n\n## First", "Two", "Edited").Replace(shortTalk)})
	tab.Await(laidOut + ` && document.querySelector(".current").innerText.includes("Edited")`)
	p.holds("the slide", shownWords(tab), "#first/1/2 First One Edited", "!Three")

	tab.Do(chromedp.KeyEvent("s"))
	browsertest.Eval[bool](tab, `new Promise((heard) => addEventListener("message", ({ source }) => heard(!!(window.speaker = source))))`)
	tab.Await(`speaker.document.querySelector(".speaker-notes").textContent.includes("SPOKEN")`)
	browsertest.Eval[bool](tab, `speaker.document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }))`)
	tab.Await(`location.hash === "#board/2"`)
	tab.Do(chromedp.KeyEvent(kb.Home))
	tab.Await(`speaker.document.querySelector(".current.title-slide")`)
}

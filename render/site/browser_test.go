package site_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

func build(t testing.TB, opts site.Options) site.Result {
	t.Helper()
	opts.Output, opts.Strict, opts.NoCache = t.TempDir(), true, true
	result, err := site.Build(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// complaints collects what a page should never cause.
type complaints struct {
	sync.Mutex
	list []string
}

func listen[E any](ctx context.Context, c *complaints, event cdp.Event[E], describe func(E) string) {
	events := chromedp.Events(ctx, event)
	go func() {
		for payload, err := range events {
			if err == nil && describe(payload) != "" {
				c.Lock()
				c.list = append(c.list, describe(payload))
				c.Unlock()
			}
		}
	}()
}

func watch(tab *browsertest.Tab) *complaints {
	c := new(complaints)
	listen(tab.Ctx, c, runtime.ExceptionThrown, func(e runtime.EventExceptionThrown) string { return fmt.Sprint("exception: ", e.ExceptionDetails.Text) })
	listen(tab.Ctx, c, runtime.ConsoleAPICalled, func(e runtime.EventConsoleAPICalled) string { return fmt.Sprint("console: ", e.Type) })
	listen(tab.Ctx, c, log.EntryAdded, func(e log.EventEntryAdded) string { return "log: " + e.Entry.Text + " " + e.Entry.URL })
	listen(tab.Ctx, c, network.RequestWillBeSent, func(e network.EventRequestWillBeSent) string {
		if strings.HasPrefix(e.Request.URL, "file:") || strings.HasPrefix(e.Request.URL, "data:") || strings.HasPrefix(e.Request.URL, "http://127.0.0.1:") {
			return ""
		}
		return "request: " + e.Request.URL
	})
	return c
}

func emulate(tab *browsertest.Tab, media, scheme string) {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	browsertest.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features})
}

// inspect runs a function of testdata/checks.js, which returns a list of faults.
func inspect(t *testing.T, tab *browsertest.Tab, call string) {
	t.Helper()
	file := "testdata/checks.js"
	if strings.HasPrefix(call, "slide") {
		file = "testdata/slides-checks.js"
	} else if strings.HasPrefix(call, "practice") {
		file = "testdata/practice-checks.js"
	}
	checks, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range browsertest.Eval[[]string](tab, "(() => {"+string(checks)+"; return "+call+"})()") {
		t.Errorf("%s: %s", call, fault)
	}
}

func TestPagesInChromium(t *testing.T) {
	t.Parallel()
	tab := browsertest.Open(t)
	seen := watch(tab)
	pages := slices.Concat(explainer(t).Pages, build(t, site.Options{Source: "testdata/dialect.md", SingleFile: true}).Pages)
	for _, path := range pages {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			emulate(tab, "screen", "light")
			tab.Do(chromedp.EmulateViewport(1280, 900))
			tab.Visit(path, "")
			inspect(t, tab, "repeatedIDs()")
			inspect(t, tab, "brokenShapesAndFonts()")
			inspect(t, tab, "steppersThatShiftOrStall()")
			// A translation has its original's markup, so most have only their layout checked.
			isSample := slices.Contains([]string{"index.html", "closest-pair.html", "karatsuba.html"}, filepath.Base(path))
			layoutOnly := filepath.Base(filepath.Dir(path)) == "zh" && !isSample
			if !layoutOnly {
				useAStepper(t, tab)
				checkAccessibility(t, tab)
			}

			tab.Do(chromedp.EmulateViewport(390, 664))
			inspect(t, tab, "stepsThatOverflowTheScreen()")
			if inspect(t, tab, "phoneFaults()"); layoutOnly {
				return
			}
			emulate(tab, "print", "dark")
			inspect(t, tab, "printFaults()")

			emulate(tab, "screen", "light")
			browsertest.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
			tab.Do(chromedp.Reload())
			inspect(t, tab, "faultsWithoutScript()")
			browsertest.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{})
		})
	}
	seen.Lock()
	defer seen.Unlock()
	for _, complaint := range seen.list {
		t.Error(complaint)
	}
}

const firstStepper = "main > figure.cv-steps"

func frame(tab *browsertest.Tab) int {
	return browsertest.Eval[int](tab, "[...document.querySelector('"+firstStepper+" .cv-narration').children].findIndex(p => p.checkVisibility({visibilityProperty: true})) + 1")
}

func useAStepper(t *testing.T, tab *browsertest.Tab) {
	last := frame(tab)
	click := func(class string) chromedp.Action[chromedp.Void] {
		return chromedp.Click(chromedp.CSS(firstStepper + " " + class))
	}
	for i, move := range []struct {
		action chromedp.Action[chromedp.Void]
		want   int
	}{
		{click(".cv-previous"), last - 1}, {click(".cv-next"), last}, {click(".cv-next"), 1},
		{chromedp.KeyEvent(kb.ArrowRight), 2}, {chromedp.KeyEvent(kb.ArrowLeft), 1}, {chromedp.KeyEvent(kb.End), last},
	} {
		if tab.Do(move.action); frame(tab) != move.want {
			t.Errorf("move %d led to frame %d, want %d", i+1, frame(tab), move.want)
		}
	}
}

func checkAccessibility(t *testing.T, tab *browsertest.Tab) {
	t.Run("axe", func(t *testing.T) {
		browsertest.Eval[bool](tab, testenv.Axe(t)+"; true")
		for _, scheme := range []string{"light", "dark"} {
			emulate(tab, "screen", scheme)
			inspect(t, tab, "accessibilityFaults('"+scheme+"')")
		}
	})
}

func TestLinksToStepsPlayingAndTheTheme(t *testing.T) {
	t.Parallel()
	tab, path := browsertest.Open(t), build(t, site.Options{Source: "testdata/dialect.md"}).Pages[0]
	for fragment, want := range map[string]int{"fig-board:2": 2, "fig-board:apart": 4} {
		if tab.Visit(path, fragment); frame(tab) != want {
			t.Errorf("#%s shows frame %d", fragment, frame(tab))
		}
	}
	tab.Visit(path, "fig-board:6")
	running := browsertest.Eval[string](tab, "[...document.querySelectorAll('.cv-marked, .cv-calls .cv-current li')].map(e => e.textContent.trim()).join('|')")
	if want := "pieces = append(pieces, s.centrePiece())|tile(8×8 @ (1, 1))|tile(4×4 @ (1, 1))|tile(2×2 @ (1, 1))"; running != want {
		t.Errorf("the listing shows %q", running)
	}
	tab.Visit(path, "")
	tab.Do(chromedp.Click(chromedp.CSS(firstStepper + " .cv-play")))
	browsertest.Run(tab, chromedp.Poll[bool]("document.querySelector('"+firstStepper+" input').value === '2'"))

	emulate(tab, "screen", "light")
	tab.Do(chromedp.Click(chromedp.CSS("button.theme")))
	if got := browsertest.Eval[string](tab, "getComputedStyle(document.documentElement).backgroundColor"); got != "rgb(22, 24, 29)" {
		t.Errorf("the page is %s after switching to dark", got)
	}
}

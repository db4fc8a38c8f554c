package site_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

func TestSteppersInChromium(t *testing.T) {
	t.Parallel()
	tab, path := browsertest.Open(t), build(t, site.Options{Source: "testdata/steppers.md", SingleFile: true}).Pages[0]
	for name, check := range map[string]func(*testing.T, *browsertest.Tab){
		"motion": checkMotion, "full screen": checkFullScreen, "addresses": checkAddresses, "downloads": checkDownloads,
	} {
		t.Run(name, func(t *testing.T) {
			emulate(tab, "screen", "light")
			tab.Do(chromedp.EmulateViewport(1280, 720))
			tab.Visit(path, "")
			check(t, tab)
		})
	}
}

func press(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}

func stepOf(id string) string { return "document.querySelector('#" + id + " input').valueAsNumber" }

type position struct{ X, Y, Bottom float64 }

func flights(t *testing.T, tab *browsertest.Tab, id string, from, to int) [][]position {
	t.Helper()
	checks, err := os.ReadFile("testdata/checks.js")
	if err != nil {
		t.Fatal(err)
	}
	return browsertest.Eval[[][]position](tab, fmt.Sprintf("(() => {%s; return flights(%q, %d, %d)})()", checks, id, from, to))
}

func checkMotion(t *testing.T, tab *browsertest.Tab) {
	for _, id := range []string{"fig-quick", "fig-merge", "fig-tower"} {
		inspect(t, tab, "strayFlights('"+id+"')")
	}
	discs := flights(t, tab, "fig-tower", 1, 2)
	tip := browsertest.Eval[float64](tab,
		"Math.min(...[...document.querySelectorAll('#fig-tower .cv-speck')].map(peg => peg.getBoundingClientRect().top))")
	if len(discs) != 1 {
		t.Fatalf("%d discs move at once", len(discs))
	}
	isBetweenPegs := func(at position) bool { return math.Abs(at.X-discs[0][0].X) > 1 && math.Abs(at.X-discs[0][10].X) > 1 }
	if !slices.ContainsFunc(discs[0], isBetweenPegs) ||
		slices.ContainsFunc(discs[0], func(at position) bool { return isBetweenPegs(at) && at.Bottom > tip+1 }) {
		t.Errorf("the disc does not pass over the pegs' tips at %v: %v", tip, discs[0])
	}
	for _, step := range []struct {
		id       string
		from, to int
	}{{"fig-board", 3, 4}, {"fig-board", 4, 5}, {"fig-bar", 2, 3}} {
		if moving := len(flights(t, tab, step.id, step.from, step.to)); moving < 2 {
			t.Errorf("%v: %d pieces slide", step, moving)
		}
	}
	tab.Await("!document.getAnimations().length && !document.querySelector('.cv-leaving')")

	calm := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	browsertest.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: calm})
	if moving := flights(t, tab, "fig-tower", 1, 2); len(moving) > 0 {
		t.Error("a disc moves though motion is reduced")
	}
}

func checkFullScreen(t *testing.T, tab *browsertest.Tab) {
	const fills = "(({x, y, width, height}) => !x && !y && width === innerWidth && height === innerHeight)" +
		"(document.getElementById('fig-quick').getBoundingClientRect())"
	last := frame(tab)
	for _, entered := range []string{"document.fullscreenElement", "document.querySelector(':popover-open')"} {
		tab.Do(press("#fig-quick .cv-enlarge"))
		tab.Await(entered + " && document.activeElement.id === 'fig-quick' && " + fills)
		for i, move := range []struct {
			key  string
			want int
		}{{kb.PageUp, 1}, {kb.PageDown, 2}, {" ", 3}, {kb.ArrowUp, 2}, {kb.End, last}, {kb.PageDown, last}, {kb.Home, 1}} {
			if tab.Do(chromedp.KeyEvent(move.key)); frame(tab) != move.want {
				t.Errorf("%s: key %d led to frame %d, want %d", entered, i+1, frame(tab), move.want)
			}
		}
		inspect(t, tab, "stepsThatOverflowTheScreen().then(faults => faults.filter(fault => fault.startsWith('fig-quick')))")
		tab.Do(chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(kb.Escape))
		tab.Await("!document.querySelector('.cv-full, [inert], [popover]') && document.activeElement.matches('.cv-enlarge')")
		browsertest.Eval[bool](tab, "delete Element.prototype.requestFullscreen") // as on an iPhone
	}
}

func checkAddresses(t *testing.T, tab *browsertest.Tab) {
	const state = "`${history.length} ${scrollY}`"
	tab.Do(press("#fig-merge .cv-next"))
	before := browsertest.Eval[string](tab, state)
	tab.Do(chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight))
	tab.Await("location.hash === '#fig-merge:3'")
	if after := browsertest.Eval[string](tab, state); after != before {
		t.Errorf("history and scroll went from %s to %s", before, after)
	}

	inSight := func(id string) string {
		return "(f => f.checkVisibility() && f.getBoundingClientRect().bottom <= innerHeight)(document.getElementById('" + id + "'))"
	}
	for range 2 { // the second time, the hash is unchanged
		tab.Do(press("a[href='#fig-hidden:3']"))
		tab.Await(stepOf("fig-hidden") + " === 3 && " + inSight("fig-hidden"))
		browsertest.Eval[bool](tab, `document.querySelectorAll("details").forEach(box => box.open = false);
			document.getElementById("fig-hidden").dispatchEvent(new CustomEvent("cleave-step", {detail: 1}))`)
	}
	tab.Do(press("a[href='#fig-tabbed:2']"))
	tab.Await(stepOf("fig-tabbed") + " === 2 && " + inSight("fig-tabbed"))
	tab.Do(press("a[href='#fig-in-tab:2']"))
	tab.Await(stepOf("fig-in-tab") + " === 2 && document.querySelector('.tab').hidden && " + inSight("fig-in-tab"))
}

// checkDownloads compares the browser's PNG, which it draws from its SVG, with cleave's own of the same step.
func checkDownloads(t *testing.T, tab *browsertest.Tab) {
	browsertest.Eval[bool](tab, `HTMLAnchorElement.prototype.click = function () { window.saved = this }; true`)
	for _, theme := range []string{"light", "dark"} {
		emulate(tab, "screen", theme)
		browsertest.Eval[bool](tab, `window.saved = null;
			document.getElementById("fig-tower").dispatchEvent(new CustomEvent("cleave-step", {detail: 3}))`)
		tab.Do(press("#fig-tower .cv-downloads > :last-child"))
		tab.Await("window.saved?.download === 'fig-tower-step-3.png'")
		encoded := browsertest.Eval[string](tab, `fetch(saved.href).then(file => file.bytes())
			.then(bytes => btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join("")))`)
		saved, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
		if err != nil {
			t.Fatal(err)
		}
		for step, same := range map[string]bool{"3": true, "4": false} {
			var data bytes.Buffer
			set := map[string]string{"frames": step, "width": fmt.Sprint(saved.Bounds().Dx())}
			if err := render.Figure(t.Context(), &data, "hanoi", render.Options{Format: "png", Theme: theme, Set: set}); err != nil {
				t.Fatal(err)
			}
			own, err := png.Decode(&data)
			if err != nil {
				t.Fatal(err)
			}
			if unlike := unlikePixels(saved, own); (unlike < 50) != same {
				t.Errorf("%s: %d pixels differ from step %s", theme, unlike, step)
			}
		}
	}
}

// unlikePixels counts those that differ by more than anti-aliasing explains.
func unlikePixels(a, b image.Image) (count int) {
	size := a.Bounds().Intersect(b.Bounds()).Size()
	for i := range size.X * size.Y {
		_, _, first, _ := a.At(i%size.X, i/size.X).RGBA()
		_, _, second, _ := b.At(i%size.X, i/size.X).RGBA()
		if max(first, second)-min(first, second) > 0x6000 {
			count++
		}
	}
	return count
}

func TestTheOtherLanguageOpensAtTheSamePlace(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	const gap = "\n\n<div style='height: 200vh'></div>\n\n"
	const figure = "\n\n```hanoi\nlabel: fig-tower\n```" + gap
	for name, text := range map[string]string{
		"index.md": "# Towers\n\n## Rules" + figure + "## Cost" + gap, "zh/index.md": "# 汉诺塔\n\n## 规则" + figure + "## 代价" + gap,
	} {
		path := filepath.Join(source, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const other = "document.querySelector('.bar a[hreflang]')"
	tab := browsertest.Open(t)
	tab.Visit(build(t, site.Options{Source: source}).Pages[0], "fig-tower:2")
	tab.Do(press("#fig-tower .cv-next"))
	tab.Await(other + ".hash === '#fig-tower:3'")
	tab.Do(press(".bar a[hreflang]"))
	tab.Await("document.documentElement.lang.startsWith('zh') && " + stepOf("fig-tower") + " === 3")

	browsertest.Eval[bool](tab, "document.getElementById('代价').scrollIntoView(); true")
	tab.Await(other + ".hash.endsWith(':2/2')")
	tab.Do(press(".bar a[hreflang]"))
	tab.Await("location.hash === '#cost' && scrollY > innerHeight")
}

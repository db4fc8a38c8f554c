// Package snapshot has a browser draw SVG files and HTML pages as PNG.
package snapshot

import (
	"context"
	"fmt"
	"math"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	// Pages seem to come from a host that cannot exist, whose requests we answer from their folder.
	host = "cleave.invalid"

	windowWidth, windowHeight = 1280, 800
	patience                  = 2 * time.Minute
)

// A Browser starts when it is first needed, and draws one thing at a time.
type Browser struct {
	start func() (context.Context, error)
	stop  func()
	turn  sync.Mutex

	serving sync.Mutex // guards the rest
	folder  string
	asked   []string
}

// New returns a browser that runs one of the programs which chromium.Find returned. Close it.
func New(ctx context.Context, programs []string) *Browser {
	b := &Browser{stop: func() {}}
	b.start = sync.OnceValues(func() (context.Context, error) {
		tab, stop, err := chromium.Start(ctx, programs, patience)
		if err != nil {
			return nil, err
		}
		b.stop = stop
		return tab, b.setUp(tab)
	})
	return b
}

// Close ends the browser, if it started.
func (b *Browser) Close() { b.stop() }

func (b *Browser) setUp(tab context.Context) error {
	requests, dialogs := chromedp.Events(tab, fetch.RequestPaused), chromedp.Events(tab, page.JavascriptDialogOpening)
	// A reply that fails has lost its tab, which the drawing reports.
	go func() {
		for request, err := range requests {
			if err == nil {
				_ = b.answer(tab, request)
			}
		}
	}()
	go func() {
		for range dialogs {
			_, _ = chromedp.Call(tab, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	}()
	if _, err := chromedp.Call(tab, fetch.Enable, fetch.EnableParams{}); err != nil {
		return err
	}
	_, err := chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: "light"}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	if err != nil {
		return err
	}
	return chromedp.Do(tab, chromedp.EmulateViewport(windowWidth, windowHeight))
}

// answer gives a page the files of its folder, and refuses all else.
func (b *Browser) answer(tab context.Context, e fetch.EventRequestPaused) error {
	b.serving.Lock()
	defer b.serving.Unlock()
	address, err := url.Parse(e.Request.URL)
	if err != nil || address.Host != host || b.folder == "" {
		refusal := fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: network.ErrorReasonAborted}
		_, err = chromedp.Call(tab, fetch.FailRequest, refusal)
		return err
	}
	reply := fetch.FulfillRequestParams{RequestID: e.RequestID, ResponseCode: http.StatusNotFound}
	name := strings.TrimPrefix(path.Clean(address.Path), "/")
	if local, err := filepath.Localize(name); err == nil && name != "favicon.ico" {
		b.asked = append(b.asked, name)
		if data, err := os.ReadFile(filepath.Join(b.folder, local)); err == nil {
			reply.ResponseCode, reply.Body = http.StatusOK, data
		}
	}
	reply.ResponseHeaders = []*fetch.HeaderEntry{
		{Name: "Content-Type", Value: mime.TypeByExtension(path.Ext(name))},
		{Name: "Cache-Control", Value: "no-store"},
	}
	_, err = chromedp.Call(tab, fetch.FulfillRequest, reply)
	return err
}

// serve changes the folder that is served, and returns what was asked of the last one.
func (b *Browser) serve(folder string) []string {
	b.serving.Lock()
	defer b.serving.Unlock()
	asked := slices.Compact(slices.Sorted(slices.Values(b.asked)))
	b.folder, b.asked = folder, nil
	return asked
}

// use runs work on a blank tab.
func (b *Browser) use(work func(tab context.Context) error) error {
	b.turn.Lock()
	defer b.turn.Unlock()
	tab, err := b.start()
	if err != nil {
		return err
	}
	tab, cancel := context.WithTimeout(tab, patience)
	defer cancel()
	if err := chromedp.Do(tab, chromedp.Navigate("about:blank")); err != nil {
		return err
	}
	return work(tab)
}

// A Page is a screenshot of a whole page.
type Page struct {
	PNG   []byte
	Text  string   // what it says
	Files []string // those of its folder that it asked for, there or not, itself among them
}

// settle waits for all that a reader would see by scrolling, and stills whatever moves.
const settle = `(async () => {
	await Promise.allSettled([...document.images].map(image => { image.loading = "eager"; return image.decode(); }));
	for (const element of document.querySelectorAll("*")) {
		if (getComputedStyle(element).contentVisibility === "auto") element.style.contentVisibility = "visible";
	}
	const height = () => Math.max(document.documentElement.scrollHeight, innerHeight);
	height();
	await document.fonts.ready;
	for (const animation of document.getAnimations()) { try { animation.finish(); } catch { animation.cancel(); } }
	document.activeElement?.blur();
	return { Height: height(), Text: document.body?.innerText ?? "" };
})()`

// Page draws the page at a slash-separated path within a folder. One too tall for a picture is scaled down.
func (b *Browser) Page(folder, name string) (shot Page, err error) {
	err = b.use(func(tab context.Context) error {
		b.serve(folder)
		defer func() { shot.Files = b.serve("") }()
		if err := chromedp.Do(tab, chromedp.Navigate((&url.URL{Scheme: "https", Host: host, Path: "/" + name}).String())); err != nil {
			return err
		}
		type facts struct {
			Height float64
			Text   string
		}
		found, err := chromedp.Run(tab, chromedp.Evaluate[facts](settle, chromedp.EvalAwaitPromise))
		if err != nil {
			return err
		}
		clip := &page.Viewport{Width: windowWidth, Height: found.Height, Scale: 1 / math.Ceil(found.Height/figure.MaxSide)}
		whole := page.CaptureScreenshotParams{Clip: clip, CaptureBeyondViewport: new(true), OptimizeForSpeed: new(true)}
		result, err := chromedp.Call(tab, page.CaptureScreenshot, whole)
		shot.PNG, shot.Text = result.Data, found.Text
		return err
	})
	if err != nil {
		err = fmt.Errorf("the browser could not draw it: %w", err)
	}
	return shot, err
}

package pdf

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// Pages seem to come from this host, which cannot exist. Answering the browser's requests ourselves
// keeps it off the network, and suits browsers that may not read our folders, such as Ubuntu's snap.
const host = "cleave.invalid"

// A4 in inches, for pages that set no size.
const paperWidth, paperHeight = 210 / 25.4, 297 / 25.4

// Each sheet leaves about 4 MB of garbage, of which the browser would let hundreds pile up.
const fillsPerSweep = 12

//go:embed prepare.js
var prepare string

//go:embed fill.js
var fill string

// A job is a page, and the files within its reach.
type job struct {
	page string
	read Reader
}

// A tab prints one job at a time.
type tab struct {
	ctx     context.Context
	browser context.Context // that of the first tab, which stays blank
	close   func()
	setUp   func() error
	job     atomic.Pointer[job]
	crashed atomic.Bool
	shell   []byte        // that is loaded, if any
	dashes  []types.Array // of that shell
	title   string        // of the sheet that fills it
	fills   int
}

func newTab(browser context.Context) *tab {
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(false))
	t := &tab{ctx: ctx, browser: browser, close: sync.OnceFunc(cancel)}
	t.setUp = sync.OnceValue(t.listen)
	return t
}

func send[P, R any](t *tab, command cdp.Command[P, R], params P) error {
	_, err := chromedp.Call(t.ctx, command, params)
	return err
}

// on handles an event for as long as the tab lives.
func on[E any](t *tab, event cdp.Event[E], handle func(E)) {
	events := chromedp.Events(t.ctx, event)
	go func() {
		for e, err := range events {
			if err == nil {
				handle(e)
			}
		}
	}()
}

func (t *tab) listen() error {
	if err := chromedp.Do(t.ctx); err != nil {
		return err
	}
	// A reply that fails has lost its tab, which print reports.
	on(t, fetch.RequestPaused, func(e fetch.EventRequestPaused) { _ = t.answer(e) })
	on(t, page.JavascriptDialogOpening, func(page.EventJavascriptDialogOpening) {
		_ = send(t, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
	})
	on(t, inspector.TargetCrashed, func(inspector.EventTargetCrashed) {
		t.crashed.Store(true)
		t.close()
	})
	_, err := chromedp.Call(t.browser, page.BringToFront, cdp.Empty{}) // so that no time goes on painting this tab
	return errors.Join(err,
		// chromedp turns these on, and they would send every style sheet and font back to us.
		send(t, css.Disable, cdp.Empty{}), send(t, dom.Disable, cdp.Empty{}), send(t, network.Disable, cdp.Empty{}),
		send(t, fetch.Enable, fetch.EnableParams{}),
	)
}

// answer gives a page its style sheets, scripts, fonts and images, and refuses all else.
func (t *tab) answer(e fetch.EventRequestPaused) error {
	if address, err := url.Parse(e.Request.URL); err == nil && address.Host == host {
		j, name := t.job.Load(), strings.TrimPrefix(address.Path, "/")
		contentType, wanted := mime.TypeByExtension(path.Ext(name)), false
		switch e.ResourceType {
		case network.ResourceTypeDocument:
			contentType, wanted = "text/html; charset=utf-8", name == j.page
		case network.ResourceTypeStylesheet:
			contentType, wanted = "text/css; charset=utf-8", true
		case network.ResourceTypeScript, network.ResourceTypeFont, network.ResourceTypeImage:
			wanted = true
		}
		if data, err := j.read(name); wanted && err == nil {
			return send(t, fetch.FulfillRequest, fetch.FulfillRequestParams{
				RequestID: e.RequestID, ResponseCode: http.StatusOK, Body: data,
				ResponseHeaders: []*fetch.HeaderEntry{
					{Name: "Content-Type", Value: contentType}, {Name: "Cache-Control", Value: "no-store"},
				},
			})
		}
	}
	return send(t, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: network.ErrorReasonAborted})
}

// show loads a page, or fills the shell that the tab has already.
func (t *tab) show(j job, html []byte) error {
	own, isSheet := split(html)
	if t.title = own.title; !isSheet {
		t.shell, t.dashes = nil, nil
		return t.load(j)
	}
	if name := shellOf(j.page); !bytes.Equal(t.shell, own.shell) || t.job.Load().page != name {
		solid, dashes := withoutDashes(own.shell)
		t.shell, t.dashes = own.shell, dashes
		read := func(path string) ([]byte, error) {
			if path == name {
				return solid, nil
			}
			return j.read(path)
		}
		if err := t.load(job{name, read}); err != nil {
			return err
		}
	}
	if t.fills++; t.fills%fillsPerSweep == 0 {
		if err := send(t, heapprofiler.CollectGarbage, cdp.Empty{}); err != nil {
			return err
		}
	}
	var argument strings.Builder
	encoder := json.NewEncoder(&argument)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(own); err != nil {
		return err
	}
	call := "(" + strings.TrimRight(fill, ";\r\n") + ")(" + argument.String() + ")"
	return chromedp.Do(t.ctx, chromedp.Evaluate[chromedp.Void](call))
}

// load shows a page with the styles of print.
func (t *tab) load(j job) error {
	t.job.Store(&j)
	err := send(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "light"}},
	})
	if err != nil {
		return err
	}
	return chromedp.Do(t.ctx, chromedp.Navigate((&url.URL{Scheme: "https", Host: host, Path: "/" + j.page}).String()))
}

func (t *tab) print(j job, html []byte) (_ []byte, known descriptions, err error) {
	var result page.PrintToPDFResult
	if err = t.setUp(); err == nil {
		err = t.show(j, html)
	}
	if err == nil {
		known, err = chromedp.Run(t.ctx, chromedp.Evaluate[descriptions](prepare, chromedp.EvalAwaitPromise))
	}
	if err == nil {
		result, err = chromedp.Call(t.ctx, page.PrintToPDF, page.PrintToPDFParams{
			PaperWidth: paperWidth, PaperHeight: paperHeight, PreferCSSPageSize: new(true),
			PrintBackground: new(true), GenerateTaggedPDF: new(true), GenerateDocumentOutline: new(true),
		})
	}
	if err != nil && t.crashed.Load() {
		err = errors.New("the browser's tab crashed")
	}
	known.title, known.dashes = t.title, t.dashes
	return result.Data, known, err
}

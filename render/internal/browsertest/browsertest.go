// Package browsertest drives Chromium for tests, and runs scripts in Firefox and WebKit.
package browsertest

import (
	"context"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/testenv"
)

// A Tab is a browser's one tab. Its methods end the test on any failure.
type Tab struct {
	t   testing.TB
	Ctx context.Context
}

// Program returns the path of a browser that starts.
func Program(t testing.TB) string {
	t.Helper()
	programs, err := chromium.Find("")
	if err != nil {
		testenv.Missing(t, err)
	}
	for _, program := range programs[:len(programs)-1] {
		if _, stop, err := chromium.Start(t.Context(), []string{program}, time.Minute); err == nil {
			stop()
			return program
		}
	}
	return programs[len(programs)-1]
}

// Open starts a browser that ends with the test.
func Open(t testing.TB) *Tab {
	t.Helper()
	ctx, stopWaiting := context.WithTimeout(context.Background(), 13*time.Minute)
	t.Cleanup(stopWaiting)
	ctx, stop, err := chromium.Start(ctx, []string{Program(t)}, 2*time.Minute, "127.0.0.1")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return &Tab{t, ctx}
}

// Do runs actions in order.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.Ctx, steps...); err != nil {
		tab.t.Fatal(err)
	}
}

// Visit loads a file, and waits for its fonts.
func (tab *Tab) Visit(path, fragment string) {
	tab.t.Helper()
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), Fragment: fragment}
	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address.String()))
	Eval[bool](tab, "document.fonts.ready.then(() => true)")
}

// Await waits until an expression is true, in this page or in one that it leads to.
func (tab *Tab) Await(condition string) {
	tab.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		met, err := chromedp.Run(tab.Ctx, chromedp.Evaluate[bool]("document.readyState === 'complete' && !!("+condition+")"))
		if err == nil && met {
			return
		} else if time.Now().After(deadline) {
			tab.t.Fatalf("never true: %s (%v)", condition, err)
		}
	}
}

// Run returns an action's value.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.Ctx, action)
	if err != nil {
		tab.t.Fatal(err)
	}
	return value
}

// Eval returns the value of an expression, awaiting it if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.Ctx, command, params)
	if err != nil {
		tab.t.Fatal(err)
	}
	return result
}

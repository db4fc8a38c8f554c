// Package browsertest drives Chromium for tests, which skip where there is none.
package browsertest

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// A Tab is a browser's one tab. Its methods end the test on any failure.
type Tab struct {
	t   testing.TB
	Ctx context.Context
}

// Open starts a browser that ends with the test.
func Open(t testing.TB) *Tab {
	t.Helper()
	program := ""
	for _, name := range []string{os.Getenv("CLEAVE_BROWSER"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && program == "" {
			program = path
		}
	}
	if program == "" {
		t.Skip("no Chromium is installed")
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopWaiting := context.WithTimeout(context.Background(), 8*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopWaiting() })
	tab := &Tab{t, ctx}
	tab.Do()
	return tab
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
	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(path), Fragment: fragment}).String()))
	Eval[bool](tab, "document.fonts.ready.then(() => true)")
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

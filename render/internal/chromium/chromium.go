// Package chromium finds the user's Chrome, Chromium or Edge, and runs it without a window or a network.
package chromium

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/cleave/cleave/render/internal/diag"
)

// Start runs a program that Find returned, and waits so long for it to answer. It returns the context
// of the first tab, and a function that ends the browser's processes and removes its files. Its pages can
// reach no host but those named.
func Start(ctx context.Context, program string, patience time.Duration, reachable ...string) (tab context.Context, stop func(), err error) {
	folder, err := os.MkdirTemp("", "cleave")
	if err != nil {
		return nil, nil, diag.Pos{}.Errorf("the browser needs a temporary folder: %v", err).Hintf("set TMPDIR to a folder that you can write to")
	}
	var process *exec.Cmd
	life, end := context.WithCancelCause(ctx)
	allocator, release := chromedp.NewExecAllocator(life, append(options(program, folder, reachable), chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
		process = cmd
		isolate(cmd)
	}))...)
	tab, closeTab := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {})) // calls return the errors that matter
	stop = sync.OnceFunc(func() {
		end(nil)
		closeTab()
		release()
		if process != nil && process.Process != nil {
			_ = kill(process) // its children, if the browser died by itself
		}
		remove(folder)
	})
	timer := time.AfterFunc(patience, func() { end(fmt.Errorf("no answer within %v", patience)) })
	defer timer.Stop()
	if err = chromedp.Do(tab); err == nil {
		return tab, stop, nil
	}
	if life.Err() != nil {
		err = context.Cause(life)
	}
	if stop(); ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	return nil, nil, diag.Pos{}.Errorf("%s did not start as a browser: %s", program, lastWords(err)).Hintf(Hint)
}

// These features start processes for each page, draw toolbars that nobody sees, or call home.
const unwanted = "BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess," +
	"InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton," +
	"MediaRouter,OptimizationHints,Translate"

// options leave the sandbox on; chromedp turns it off for root alone, whom it refuses.
func options(program, folder string, reachable []string) []chromedp.ExecAllocatorOption {
	return append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(program), chromedp.UserDataDir(folder), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", strings.Join(append([]string{"MAP * ~NOTFOUND"}, reachable...), ", EXCLUDE ")), // which also covers numeric addresses
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("font-render-hinting", "none"),
		chromedp.Flag("disable-features", unwanted),
	)
}

// remove deletes a profile, and the folder beside it in which a killed browser leaves its socket.
func remove(profile string) {
	if socket, err := os.Readlink(filepath.Join(profile, "SingletonSocket")); err == nil {
		_ = os.Remove(socket)
		_ = os.Remove(filepath.Join(filepath.Dir(socket), "SingletonCookie"))
		_ = os.Remove(filepath.Dir(socket))
	}
	// Dying processes may hold or write files for a moment.
	for tries := 0; os.RemoveAll(profile) != nil && tries < 100; tries++ {
		time.Sleep(30 * time.Millisecond)
	}
}

// lastWords picks the line of a failed browser's output that is likeliest to say why.
func lastWords(err error) string {
	output := strings.TrimSpace(strings.TrimPrefix(err.Error(), "chrome failed to start:"))
	if output == "" {
		return "it ended without a word"
	}
	lines := strings.Split(output, "\n")
	if fatal := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "FATAL") }); fatal >= 0 {
		return lines[fatal]
	}
	return lines[len(lines)-1]
}

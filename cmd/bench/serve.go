package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// awaitText leaves a promise of the time of the first frame after the page holds a text.
const awaitText = `window.shown = new Promise((resolve) => new MutationObserver((_, observer) => {
	if (!document.querySelector("main").lastElementChild.textContent.includes(%q)) return;
	observer.disconnect();
	requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
}).observe(document.body, {childList: true, subtree: true})), true`

// measureEdits times `cleave serve` from a save until Chromium has drawn it.
func (b *bench) measureEdits() error {
	browser := b.findPeer("Chromium", "chromium", "--version")
	if browser.path == "" {
		b.note("Chromium is not installed, so the preview was not timed.")
		return nil
	}
	if _, err := b.output(b.cleave, "init", "course"); err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(browser.path), chromedp.Flag("disable-component-update", true), chromedp.WindowSize(1280, 900))
	allocator, stop := chromedp.NewExecAllocator(b.ctx, options...)
	defer stop()
	tab, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	b.note("The preview is timed from writing a page's file until Chromium %s has drawn the change; its target is 100 ms.", browser.version)
	for _, e := range []struct{ work, source, page, addition string }{
		{"Preview: an edit among 1,000 pages", "plain/content", pageName(500), "\n%s\n"},
		{"Preview: an edit to the prose of the explainer's closest-pair page", "course", "closest-pair", "\n%s\n"},
		{"Preview: a changed figure on that page", "course", "closest-pair", "\n```closest-pair\ncaption: %s\nrandom: 12\nseed: %d\n```\n"},
	} {
		if b.wants(e.work) {
			if err := b.measureEdit(tab, e.work, e.source, e.page, e.addition); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) measureEdit(tab context.Context, work, source, page, addition string) error {
	address, stop, err := b.serve(source)
	if err != nil {
		return err
	}
	defer stop()
	path := filepath.Join(b.dir, source, page+".md")
	original, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := chromedp.Do(tab, chromedp.Navigate(address+page+".html")); err != nil {
		return err
	}
	edits := 0
	return b.measure(race{work: work, ours: func() (sample, error) {
		edits++
		marker := fmt.Sprint("Edit ", time.Now().UnixNano())
		added := strings.NewReplacer("%s", marker, "%d", fmt.Sprint(edits)).Replace(addition)
		time.Sleep(300 * time.Millisecond) // as between two saves
		if _, err := chromedp.Run(tab, chromedp.Evaluate[bool](fmt.Sprintf(awaitText, marker))); err != nil {
			return sample{}, err
		}
		saved := time.Now()
		if err := os.WriteFile(path, append(original, added...), 0o666); err != nil {
			return sample{}, err
		}
		patient, cancel := context.WithTimeout(tab, 30*time.Second)
		defer cancel()
		shown, err := chromedp.Run(patient, chromedp.Evaluate[int64]("shown", chromedp.EvalAwaitPromise))
		return sample{time: time.UnixMilli(shown).Sub(saved)}, err
	}})
}

func (b *bench) serve(source string) (address string, stop func(), err error) {
	server := exec.CommandContext(b.ctx, b.cleave, "serve", source)
	server.Dir = b.dir
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = server.Process.Kill() // it writes nothing
		_ = server.Wait()
	}
	if _, err := fmt.Fscanf(bufio.NewReader(out), "serving %s", &address); err != nil {
		stop()
		return "", nil, fmt.Errorf("cleave serve gave no address: %w", err)
	}
	return address, stop, nil
}

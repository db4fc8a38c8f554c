// Package pdf prints pages through the user's browser, and joins the results.
package pdf

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
)

// How long a browser may take before it counts as hung.
const (
	startPatience = 30 * time.Second
	pagePatience  = 2 * time.Minute
)

// A Document is a PDF file.
type Document struct {
	Data  []byte
	Pages int
}

// A Printer is a running browser.
type Printer struct {
	browser  context.Context
	stop     func()
	tabs     chan *tab // those that are idle; nil stands for one that is yet to be opened
	patience time.Duration
}

// Open starts the named browser, or for "" the one that chromium.Find finds. The caller must call Close.
func Open(ctx context.Context, browser string) (*Printer, error) {
	programs, err := chromium.Find(browser)
	if err != nil {
		return nil, chromium.Needed("--pdf", err)
	}
	// A tab spends part of its time waiting, so there is one more than there are cores.
	p := &Printer{tabs: make(chan *tab, min(runtime.GOMAXPROCS(0)+1, 6)), patience: pagePatience}
	if p.browser, p.stop, err = chromium.Start(ctx, programs, startPatience); err != nil {
		return nil, err
	}
	for range cap(p.tabs) {
		p.tabs <- nil
	}
	return p, nil
}

// Close ends the browser and removes its files.
func (p *Printer) Close() { p.stop() }

func (p *Printer) print(ctx context.Context, name string, j job) (Document, error) {
	if _, err := j.read(j.page); err != nil {
		return Document{}, diag.Pos{}.Errorf("cannot print %s: %v", name, err)
	}
	var t *tab
	select {
	case t = <-p.tabs:
	case <-ctx.Done():
		return Document{}, ctx.Err()
	}
	if t == nil {
		t = newTab(p.browser)
	}
	limited, cancel := context.WithTimeoutCause(ctx, p.patience, fmt.Errorf("the browser did not finish within %v", p.patience))
	defer cancel()
	spare := context.AfterFunc(limited, t.close)
	data, err := t.print(j)
	if !spare() || err != nil {
		go t.close() // which takes a while if the browser hangs
		t = nil
	}
	p.tabs <- t
	switch {
	case err == nil:
		return newDocument(data)
	case ctx.Err() != nil:
		return Document{}, ctx.Err()
	case limited.Err() != nil:
		err = context.Cause(limited)
	case p.browser.Err() != nil || errors.Is(err, context.Canceled):
		err = errors.New("the browser stopped")
	}
	return Document{}, diag.Pos{}.Errorf("cannot print %s: %v", name, err).Hintf("try again, or name another Chrome, Chromium or Edge with --browser")
}

// PrintAll prints those of the files that pages names, and returns them in that order. The files reach
// the browser from memory. If progress is not nil, it is called after each page, one call at a time.
func PrintAll(ctx context.Context, browser string, files []output.File, pages []string, progress func(done int)) ([]Document, error) {
	if len(pages) == 0 {
		return nil, nil
	}
	p, err := Open(ctx, browser)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	read, documents := reader(files), make([]Document, len(pages))
	var next atomic.Int64
	var workers sync.WaitGroup
	var counting sync.Mutex
	done := 0
	for range min(cap(p.tabs), len(pages)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(pages) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				var err error
				if documents[i], err = p.print(ctx, pages[i], job{pages[i], read}); err != nil {
					fail(err)
				} else if progress != nil {
					counting.Lock()
					done++
					progress(done)
					counting.Unlock()
				}
			}
		})
	}
	if workers.Wait(); ctx.Err() == nil {
		return documents, nil
	}
	if problem, ok := errors.AsType[*diag.Diagnostic](context.Cause(ctx)); ok {
		return nil, problem
	}
	return nil, ctx.Err()
}

func reader(files []output.File) func(path string) ([]byte, error) {
	byPath := make(map[string][]byte, len(files))
	for _, file := range files {
		byPath[file.Path] = file.Data
	}
	return func(path string) ([]byte, error) {
		if data, ok := byPath[path]; ok {
			return data, nil
		}
		return nil, fs.ErrNotExist
	}
}

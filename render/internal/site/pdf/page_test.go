package pdf

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleave/cleave/render/internal/browsertest"
)

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o777)); err != nil {
		t.Fatal(err)
	}
	return path
}

func printHTML(t *testing.T, p *Printer, html string) []byte {
	t.Helper()
	document, err := p.Print(t.Context(), write(t, filepath.Join(t.TempDir(), "page.html"), "<!doctype html>"+html))
	if err != nil {
		t.Fatal(err)
	}
	return document.Data
}

func TestPrinter(t *testing.T) {
	p, err := Open(t.Context(), browsertest.Program(t))
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	for _, test := range []struct {
		name string
		run  func(*testing.T, *Printer)
	}{
		{"stand-ins", namesWhatPaperCannotShow}, {"links", keepsOnlyLinksThatWork}, {"network", staysOffTheNetwork},
		{"files", readsFilesAroundThePage}, {"hung page", outlivesAHungPage},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, p) })
	}
	p.Close()
	if _, err := p.Print(t.Context(), "pdf.go"); err == nil || !strings.Contains(err.Error(), "the browser stopped") {
		t.Errorf("printing after Close: %v", err)
	}
}

func namesWhatPaperCannotShow(t *testing.T, p *Printer) {
	data := printHTML(t, p, `<script>alert(1)</script><iframe title=first src="frame.html"></iframe>
		<video><source src=second.mp4></video><div style="height:9000px"></div><img loading=lazy src=absent.png alt=third>`)
	text := browsertest.Poppler(t, data, "pdftotext", "FILE", "-")
	for _, want := range []string{"first frame.html", "second.mp4", "third absent.png"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q lacks %q", text, want)
		}
	}
}

func keepsOnlyLinksThatWork(t *testing.T, p *Printer) {
	data := printHTML(t, p, `<a href="other.html#x">a</a> <a href="">b</a> <a href="/data.csv">c</a> <a href="#absent">d</a>
		<a href="#">e</a> <a href="page.html#here">f</a> <a href="https://example.org/">g</a> <p id=here>h`)
	urls := strings.Fields(browsertest.Poppler(t, data, "pdfinfo", "-url", "FILE"))
	if len(urls) != 6 || urls[5] != "https://example.org/" {
		t.Errorf("links: %q", urls)
	}
	if places := browsertest.Poppler(t, data, "pdfinfo", "-dests", "FILE"); !strings.Contains(places, `"here"`) {
		t.Errorf("places: %s", places)
	}
}

func staysOffTheNetwork(t *testing.T, p *Printer) {
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	var calls atomic.Int32
	go func() {
		for connection, err := server.Accept(); err == nil; connection, err = server.Accept() {
			calls.Add(1)
			connection.Close()
		}
	}()
	printHTML(t, p, strings.ReplaceAll(`<link rel=preconnect href="https://AT"><link rel=stylesheet href="https://AT/a.css">
		<img src="http://AT/a.png"><iframe src="https://AT/"></iframe>
		<script>fetch("https://AT/"); new WebSocket("wss://AT/")</script>`, "AT", server.Addr().String()))
	if calls.Load() != 0 {
		t.Errorf("the browser made %d connections", calls.Load())
	}
}

func readsFilesAroundThePage(t *testing.T, p *Printer) {
	var jobs sync.WaitGroup
	documents := make([]Document, 2*cap(p.tabs))
	for i := range documents {
		folder := t.TempDir()
		write(t, filepath.Join(folder, "a.css"), fmt.Sprintf(`p::after{content:"style %d"}`, i))
		path := write(t, filepath.Join(folder, "第 1 章", "a.html"), `<link rel=stylesheet href="../a.css"><p>`)
		jobs.Go(func() {
			var err error
			if documents[i], err = p.Print(t.Context(), path); err != nil {
				t.Error(err)
			}
		})
	}
	jobs.Wait()
	for i, document := range documents {
		if text := browsertest.Poppler(t, document.Data, "pdftotext", "FILE", "-"); !strings.Contains(text, fmt.Sprint("style ", i, "\n")) {
			t.Errorf("document %d says %q", i, text)
		}
	}
	if _, err := p.Print(t.Context(), "absent.html"); err == nil || !strings.Contains(err.Error(), "cannot print absent.html") {
		t.Errorf("a missing file: %v", err)
	}
}

func outlivesAHungPage(t *testing.T, p *Printer) {
	endless := write(t, filepath.Join(t.TempDir(), "endless.html"), "<script>for (;;);</script>")
	p.patience = 300 * time.Millisecond
	if _, err := p.Print(t.Context(), endless); err == nil || !strings.Contains(err.Error(), "did not finish within 300ms") {
		t.Errorf("out of patience: %v", err)
	}
	p.patience = pagePatience
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(200*time.Millisecond, cancel)
	if _, err := p.Print(ctx, endless); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: %v", err)
	}
	for range cap(p.tabs) {
		printHTML(t, p, "still working")
	}
}

// Print prints an HTML file from the disk.
func (p *Printer) Print(ctx context.Context, htmlPath string) (Document, error) {
	absolute, err := filepath.Abs(htmlPath)
	if err != nil {
		return Document{}, err
	}
	root := filepath.VolumeName(absolute) + string(filepath.Separator)
	return p.print(ctx, htmlPath, job{filepath.ToSlash(strings.TrimPrefix(absolute, root)), func(path string) ([]byte, error) {
		return fs.ReadFile(os.DirFS(root), path)
	}})
}

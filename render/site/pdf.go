package site

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/doc/course"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/pdf"
	"github.com/cleave/cleave/render/internal/progress"
)

// withPDFs adds a PDF beside each page, and prints those that have changed. If that fails, it adds none.
func withPDFs(ctx context.Context, c *course.Course, browser string, files []output.File) ([]output.File, error) {
	// All else that a page links to has its content's hash in its name, or is the page's own.
	shared, pages := sha256.New(), map[string]string{}
	programs, _ := chromium.Find(browser) // printing reports its error
	for _, program := range programs {
		if info, err := os.Stat(program); err == nil {
			fmt.Fprintln(shared, program, info.Size(), info.ModTime().UnixNano())
		}
	}
	for _, file := range files {
		if strings.HasSuffix(file.Path, ".html") {
			pages[file.Path] = string(file.Data)
		}
		if !file.Generated {
			fmt.Fprintln(shared, file.Path, sha256.Sum256(file.Data))
		}
	}
	pdfOf := func(page string) string { return strings.TrimSuffix(page, ".html") + ".pdf" }
	madeFrom := func(page string) []any {
		from := []any{shared.Sum(nil), pages[page]}
		if strings.Contains(pages[page], `src="`+figuresOf(page)) { // it shows other pages' figures
			for _, file := range files {
				if strings.HasPrefix(file.Path, "figures/") {
					from = append(from, sha256.Sum256(file.Data))
				}
			}
		}
		return from
	}
	var printed []output.File
	var changed []string
	for _, page := range c.Tally().Pages {
		if file, known := c.Recall(pdfOf(page), madeFrom(page)...); known {
			printed = append(printed, file)
		} else {
			changed = append(changed, page)
		}
	}
	printing := progress.Begin(ctx, "pdf", len(changed))
	documents, err := pdf.PrintAll(ctx, browser, files, changed, func(int) { printing.Add(1) })
	if err != nil {
		return files, err
	}
	for i, document := range documents {
		file := output.File{Path: pdfOf(changed[i]), Data: document.Data, Generated: true}
		c.Remember(file, file.Path, madeFrom(changed[i])...)
		printed = append(printed, file)
	}
	return append(files, printed...), nil
}

func figuresOf(page string) string {
	return strings.Repeat("../", strings.Count(page, "/")) + "figures/"
}

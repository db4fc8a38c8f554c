package site

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/course"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/pdf"
)

// addPDFs adds a PDF beside each page and deck, and prints those that have changed. If that fails, it adds none.
func addPDFs(ctx context.Context, c *course.Course, browser string, folder *output.Writer) error {
	pdfOf := func(page string) string { return strings.TrimSuffix(page, ".html") + ".pdf" }
	madeFrom := printedFrom(browser, folder)
	var changed, added []string
	add := func(file output.File) error {
		err := folder.Add(file)
		if err == nil {
			added = append(added, file.Path)
		}
		return err
	}
	var err error
	for _, page := range slices.Concat(c.Tally().Pages, c.Tally().Decks) {
		if file, known := c.Recall(pdfOf(page), madeFrom(page)); known {
			err = cmp.Or(err, add(file))
		} else {
			changed = append(changed, page)
		}
	}
	if err == nil {
		printing := progress.Begin(ctx, "pdf", len(changed))
		err = pdf.PrintEach(ctx, browser, changed, folder.Read, func(i int, document pdf.Document) error {
			defer printing.Add(1)
			file := output.File{Path: pdfOf(changed[i]), Data: document.Data, Generated: true}
			c.Remember(file, file.Path, madeFrom(changed[i]))
			return add(file)
		})
	}
	if err != nil {
		folder.Withdraw(added)
	}
	return err
}

// printedFrom returns a function that gives all that a page's PDF depends on: the browser, the page and the copied files.
// All else that a page links to has its content's hash in its name, or is a figure.
func printedFrom(browser string, folder *output.Writer) func(page string) string {
	shared, figures := sha256.New(), sha256.New()
	programs, _ := chromium.Find(browser) // printing reports its error
	for _, program := range programs {
		if info, err := os.Stat(program); err == nil {
			fmt.Fprintln(shared, program, info.Size(), info.ModTime().UnixNano())
		}
	}
	for _, file := range folder.Added() {
		if !file.Generated {
			fmt.Fprintln(shared, file)
		} else if strings.HasPrefix(file.Path, "figures/") {
			fmt.Fprintln(figures, file)
		}
	}
	return func(page string) string {
		html, _ := folder.Read(page) // printing reports its error
		if namesOthersFigures(page, html) {
			html = figures.Sum(html)
		}
		return string(shared.Sum(html))
	}
}

func namesOthersFigures(page string, html []byte) bool {
	// The page holds the shapes of its own figures, and links to their files.
	own := regexp.MustCompile(`figures/` + regexp.QuoteMeta(strings.TrimSuffix(page, ".html")) + `/[\w.-]+"`)
	return bytes.Count(html, []byte("figures/")) > len(own.FindAllIndex(html, -1))
}

package pdf_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/pdf"
	"github.com/cleave/cleave/render/site"
)

// worksheets returns copies of a self-contained file that prints as two pages with four figures.
func worksheets(b *testing.B, n int) (files []output.File, pages []string) {
	text := "# Worksheet\n\n"
	for _, kind := range []string{"tromino", "closest-pair", "hull", "merge-sort"} {
		text += "## Exercise\n\nShow that $T(n) = 2T(n/2) + \\Theta(n)$, and *explain* why.\n\n" +
			"```" + kind + "\nshow: result\ncaption: A run.\n```\n\n"
	}
	source := filepath.Join(b.TempDir(), "sheet.md")
	if err := os.WriteFile(source, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
	result, err := site.Build(b.Context(), site.Options{Source: source, Output: b.TempDir(), SingleFile: true, NoCache: true})
	if err != nil {
		b.Fatal(err)
	}
	html, err := os.ReadFile(result.Pages[0])
	if err != nil {
		b.Fatal(err)
	}
	for i := range n {
		pages = append(pages, fmt.Sprint(i, ".html"))
		own := strings.ReplaceAll(string(html), "Worksheet", fmt.Sprint("Worksheet ", i))
		files = append(files, output.File{Path: pages[i], Data: []byte(own)})
	}
	return files, pages
}

func BenchmarkPrint40(b *testing.B) {
	files, pages := worksheets(b, 40)
	for b.Loop() {
		documents, err := pdf.PrintAll(b.Context(), browsertest.Program(b), files, pages, nil)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(documents[0].Pages), "pages/file")
		b.ReportMetric(float64(len(documents[0].Data))/1000, "PDF-kB/file")
	}
	b.ReportMetric(float64(len(files[0].Data))/1000, "HTML-kB/file")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(pages)), "s/file")
}

func BenchmarkJoin200(b *testing.B) {
	files, pages := worksheets(b, 4)
	documents, err := pdf.PrintAll(b.Context(), browsertest.Program(b), files, pages, nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		joined, err := pdf.Join(slices.Repeat(documents, 50))
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(joined))/1e6, "MB")
	}
}

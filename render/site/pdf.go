package site

import (
	"context"
	"strings"

	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/doc/pdf"
)

// withPDFs adds a PDF beside each page, if they are wanted. If printing fails, it adds none.
func withPDFs(ctx context.Context, opts Options, files []output.File, pages []*page.Page) ([]output.File, error) {
	if !opts.PDF {
		return files, nil
	}
	paths := make([]string, len(pages))
	for i, p := range pages {
		paths[i] = p.Output
	}
	documents, err := pdf.PrintAll(ctx, opts.Browser, files, paths, nil)
	for i, document := range documents {
		files = append(files, output.File{Path: strings.TrimSuffix(paths[i], ".html") + ".pdf", Data: document.Data, Generated: true})
	}
	return files, err
}

package render

import (
	"bytes"
	"context"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure/picture"
)

// FigureFile writes one picture to a file, atomically, in the format that its name ends with
// (.svg or .png). It replaces an edited picture, or a file that cleave did not write, only if opts.Force is set.
func FigureFile(ctx context.Context, path, kind string, opts Options) error {
	var problems diag.List
	format, err := picture.FileFormat(path, opts.Force)
	problems.Add(err)
	opts.Format = format
	var data bytes.Buffer
	if problems.Add(Figure(ctx, &data, kind, opts)); ctx.Err() != nil {
		return ctx.Err()
	}
	if !problems.Failed() {
		problems.Add(picture.WriteFile(path, data.Bytes(), opts.Force))
	}
	return problems.Err()
}

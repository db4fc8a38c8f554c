package render

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/picture"
)

// FigureFile writes one picture to a file, atomically, in the format that its name ends with
// (.svg or .png). It replaces a file that cleave did not write only if opts.Force is set.
func FigureFile(ctx context.Context, path, kind string, opts Options) error {
	var problems diag.List
	pos := diag.Pos{Flag: "output"}
	if opts.Format = strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), "."); opts.Format != "svg" && opts.Format != "png" {
		problems.Add(pos.Errorf("cannot tell the format of %s", path).Hintf("end its name with .svg or .png"))
		opts.Format = ""
	} else if !opts.Force && isSomeoneElses(path) {
		problems.Add(pos.Errorf("%s exists, and cleave did not write it", path).Hintf("choose another name, or pass --force to replace it"))
	}
	var data bytes.Buffer
	if problems.Add(Figure(ctx, &data, kind, opts)); ctx.Err() != nil {
		return ctx.Err()
	}
	if !problems.Failed() {
		problems.AddAt(pos, os.MkdirAll(filepath.Dir(path), 0o777))
	}
	if !problems.Failed() {
		problems.AddAt(pos, output.WriteFile(path, data.Bytes()))
	}
	return problems.Err()
}

// isSomeoneElses reports whether replacing the file would lose something. An empty one is a
// placeholder, such as mktemp makes.
func isSomeoneElses(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return false
	}
	if !info.Mode().IsRegular() {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 512)) // what could not be read is not ours
	return !picture.Ours(start)
}

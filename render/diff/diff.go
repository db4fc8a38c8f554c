// Package diff compares two images.
package diff

import (
	"context"
	"fmt"
	"image"

	"github.com/cleave/cleave/render/internal/pixels"
)

// Options say which differences count. The zero value is exact.
type Options struct {
	Threshold          float64           // how far a colour may move, from 0 to 1, by pixelmatch's YIQ metric
	IgnoreAntialiasing bool              // pass pixels that look like smoothed edges
	MaxPixels          int               // how many pixels of an image may differ
	Ignore             []image.Rectangle // areas of every image in which pixels may differ
}

// A Change is one image that differs.
type Change struct {
	Path    string `json:"path"`
	Summary string `json:"summary"`
	Pixels  int    `json:"pixels"`
}

// A Result is what a comparison found.
type Result struct{ Changes []Change }

// Compare compares two images.
func Compare(ctx context.Context, oldPath, newPath string, opts Options) (Result, error) {
	found, err := pixels.CompareFiles(ctx, oldPath, newPath, pixels.Options{Threshold: opts.Threshold, IgnoreAntialiasing: opts.IgnoreAntialiasing, Ignore: opts.Ignore})
	if err != nil || found.Old == found.New && found.Pixels <= opts.MaxPixels {
		return Result{}, err
	}
	return Result{[]Change{{newPath, fmt.Sprint(found.Pixels, " pixels differ"), found.Pixels}}}, nil
}

// Package pixels compares two PNG or JPEG files.
//
// Only pixels count, not how they are stored. An 8-bit sample v equals the 16-bit sample 257v,
// fully transparent pixels are equal whatever colour they hide, and gamma, colour profiles and
// orientation tags are not applied.
package pixels

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // for image.Decode
	"image/png"
	"io"
	"os"

	"github.com/cleave/cleave/render/internal/figure"
)

// Options say which changes to let pass. The zero value lets none.
type Options struct {
	// Threshold, from 0 to 1, is how far a colour may move, by pixelmatch 7's YIQ metric on 8-bit
	// samples. 0 is exact, to the last bit of a 16-bit sample.
	Threshold float64
	// IgnoreAntialiasing passes pixels that look like the smoothed edge of a shape in either image.
	IgnoreAntialiasing bool
	// Ignore lists areas in which pixels may change colour.
	Ignore []image.Rectangle
}

// A Result says how two images differ.
type Result struct {
	Old, New image.Point // sizes
	// Pixels counts those that differ, with the top left corners together. A pixel that only one
	// image has always differs, so a change of size never gives 0.
	Pixels int
	// Regions are at most 32 disjoint boxes that hold all those pixels, in reading order.
	Regions []image.Rectangle
}

// An UnreadableError says which of the two images cannot be read, and why.
type UnreadableError struct {
	Side string // "old" or "new"
	Err  error
}

func (e *UnreadableError) Error() string {
	return fmt.Sprintf("the %s image is unreadable: %v", e.Side, e.Err)
}

func (e *UnreadableError) Unwrap() error { return e.Err }

// CompareFiles is like Compare for two files.
func CompareFiles(ctx context.Context, oldPath, newPath string, opts Options) (Result, error) {
	oldData, err := os.ReadFile(oldPath)
	if err != nil {
		return Result{}, &UnreadableError{"old", err}
	}
	newData, err := os.ReadFile(newPath)
	if err != nil {
		return Result{}, &UnreadableError{"new", err}
	}
	return Compare(ctx, oldData, newData, opts)
}

// Compare finds the pixels that differ. A bad file gives an *UnreadableError.
func Compare(ctx context.Context, oldData, newData []byte, opts Options) (Result, error) {
	result, _, err := compare(ctx, oldData, newData, opts)
	return result, err
}

// Highlight writes a PNG that covers both images: the new one faded, and changed pixels marked.
func Highlight(ctx context.Context, w io.Writer, oldData, newData []byte, opts Options) error {
	_, marked, err := compare(ctx, oldData, newData, opts)
	if err != nil {
		return err
	}
	return png.Encode(w, marked)
}

// Size reads an image's width and height from its header.
func Size(data []byte) (image.Point, error) {
	c, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && (max(c.Width, c.Height) > figure.MaxSide || c.Width*c.Height > figure.MaxPixels) {
		err = fmt.Errorf("%d×%d pixels is over the limit of 16,384 a side and 134 million in all", c.Width, c.Height)
	}
	return image.Pt(c.Width, c.Height), err
}

func decode(side string, data []byte) (m image.Image, err error) {
	if _, err = Size(data); err == nil {
		m, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, &UnreadableError{side, err}
	}
	return m, nil
}

func straight(c color.Color) color.NRGBA64 {
	if c, ok := c.(color.NRGBA); ok {
		return color.NRGBA64{257 * uint16(c.R), 257 * uint16(c.G), 257 * uint16(c.B), 257 * uint16(c.A)}
	}
	return color.NRGBA64Model.Convert(c).(color.NRGBA64)
}

func compare(ctx context.Context, oldData, newData []byte, opts Options) (Result, image.Image, error) {
	a, err := decode("old", oldData)
	if err != nil {
		return Result{}, nil, err
	}
	b, err := decode("new", newData)
	if err != nil {
		return Result{}, nil, err
	}
	both, either := a.Bounds().Intersect(b.Bounds()), a.Bounds().Union(b.Bounds())
	narrow := func(m image.Image) *window {
		rows := make([][]byte, both.Dy())
		for y := range rows {
			for x := range both.Dx() {
				c := straight(m.At(x, y))
				rows[y] = append(rows[y], byte(c.R>>8), byte(c.G>>8), byte(c.B>>8), byte(c.A>>8))
			}
		}
		return &window{both.Size(), rows}
	}
	before, after := narrow(a), narrow(b)
	result, marked, found := Result{Old: a.Bounds().Size(), New: b.Bounds().Size()}, image.NewGray(either), newClusters(either.Size())
	out := image.NewRGBA(either)
	for y := range either.Dy() {
		for x := range either.Dx() {
			p := image.Pt(x, y)
			changed := p.In(a.Bounds()) != p.In(b.Bounds())
			if p.In(both) {
				c, d := straight(a.At(x, y)), straight(b.At(x, y))
				changed = c != d && c.A|d.A != 0 &&
					(opts.Threshold == 0 || distance(before.at(x, y), after.at(x, y), y*both.Dx()+x) > largestDistance*opts.Threshold*opts.Threshold) &&
					!(opts.IgnoreAntialiasing && (before.antialiased(x, y, after) || after.antialiased(x, y, before)))
				for _, r := range opts.Ignore {
					changed = changed && !p.In(r)
				}
			}
			marked.Set(x, y, b.At(x, y))
			out.Set(x, y, color.Gray{192 + marked.GrayAt(x, y).Y/4})
			if changed {
				result.Pixels++
				found.add(y, x, x+1)
				out.Set(x, y, color.RGBA{220, 0, 60, 255})
			}
		}
	}
	result.Regions = found.boxes()
	return result, out, ctx.Err()
}

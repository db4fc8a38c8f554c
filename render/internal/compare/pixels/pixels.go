// Package pixels compares two PNG or JPEG files.
//
// Only pixels count, not how they are stored. An 8-bit sample v equals the 16-bit sample 257v,
// fully transparent pixels are equal whatever colour they hide, and gamma, colour profiles and
// orientation tags are not applied.
package pixels

import (
	"context"
	"fmt"
	"image"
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

// blame returns the first side's error, if either has one.
func blame(ofOld, ofNew error) error {
	switch {
	case ofOld != nil:
		return &UnreadableError{"old", ofOld}
	case ofNew != nil:
		return &UnreadableError{"new", ofNew}
	}
	return nil
}

// CompareFiles is like Compare. It reads files piece by piece, so a PNG that is not interlaced
// needs memory for a few rows only.
func CompareFiles(ctx context.Context, oldPath, newPath string, opts Options) (Result, error) {
	before, oldErr := openFile(oldPath)
	defer before.close()
	after, newErr := openFile(newPath)
	defer after.close()
	if err := blame(oldErr, newErr); err != nil {
		return Result{}, err
	}
	return compareFiles(ctx, before, after, opts)
}

// Compare finds the pixels that differ. A bad file gives an *UnreadableError. Two copies of the
// same bytes are not decoded, but their structure and any CRCs are checked.
func Compare(ctx context.Context, oldData, newData []byte, opts Options) (Result, error) {
	return compareFiles(ctx, inMemory(oldData), inMemory(newData), opts)
}

func compareFiles(ctx context.Context, before, after file, opts Options) (Result, error) {
	if before.sameBytes(after) {
		p, err := inspect(before)
		if err != nil {
			return Result{}, blame(err, nil)
		}
		return Result{Old: p.size, New: p.size}, ctx.Err()
	}
	c, err := newComparison(before, after, opts)
	if err != nil {
		return Result{}, err
	}
	result, found := Result{Old: c.old.size, New: c.new.size}, newClusters(c.either)
	err = c.run(ctx, func(y int, changes []span) {
		for _, s := range changes {
			result.Pixels += s.right - s.left
			found.add(y, s.left, s.right)
		}
	})
	if err == nil && result.Pixels == 0 {
		err = blame(c.old.partial, c.new.partial)
	}
	if err != nil {
		return Result{}, err
	}
	result.Regions = found.boxes()
	return result, nil
}

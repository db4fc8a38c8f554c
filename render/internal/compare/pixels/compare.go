package pixels

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"math/bits"
	"sync"
)

// blockPixels is how many pixels are passed over at once where their bytes are equal.
const blockPixels = 64

// A span is the pixels of a row from left up to right.
type span struct{ left, right int }

// A comparison reads two pictures in step.
type comparison struct {
	Options
	old, new     *decoder
	both, either image.Point // the sizes of what they share, and of a box round the two
	sameLayout   bool
	// equal says of each recent row that it is the same bytes in both.
	equal   [reach + 1]bool
	changes []span
}

func newComparison(before, after file, opts Options) (*comparison, error) {
	if !(0 <= opts.Threshold && opts.Threshold <= 1) {
		return nil, fmt.Errorf("the threshold must be from 0 to 1, not %v", opts.Threshold)
	}
	c := &comparison{Options: opts, old: &decoder{}, new: &decoder{}}
	var oldErr, newErr error
	var background sync.WaitGroup
	background.Go(func() { c.old.picture, oldErr = inspect(before) })
	c.new.picture, newErr = inspect(after)
	background.Wait()
	if err := blame(oldErr, newErr); err != nil {
		return nil, err
	}
	a, b := image.Rectangle{Max: c.old.size}, image.Rectangle{Max: c.new.size}
	c.both, c.either, c.sameLayout = a.Intersect(b).Max, a.Union(b).Max, c.old.layout == c.new.layout
	return c, nil
}

// run calls visit with the changes in each row, from the top. That row of each picture is still recent.
func (c *comparison) run(ctx context.Context, visit func(y int, changes []span)) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	c.old.start(ctx, &background)
	c.new.start(ctx, &background)
	for y := range c.either.Y + reach {
		err := c.advance(y)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if y >= reach {
			visit(y-reach, c.judge(y-reach))
		}
	}
	return nil
}

// advance reads row y of each picture that has one.
func (c *comparison) advance(y int) error {
	var stored [2][]byte
	var errs [2]error
	for i, d := range [2]*decoder{c.old, c.new} {
		if y < d.size.Y {
			stored[i], errs[i] = d.take()
		}
	}
	if stored[0] != nil {
		errs[0] = c.old.restore(y, stored[0])
	}
	// Under equal rows, equal stored bytes need restoring only once.
	equal := c.sameLayout && (y == 0 || c.equal[(y-1)%len(c.equal)]) && bytes.Equal(stored[0], stored[1])
	if stored[1] != nil && equal {
		copy(c.new.row(y), c.old.row(y))
	} else if stored[1] != nil {
		errs[1] = c.new.restore(y, stored[1])
		equal = c.sameLayout && y < c.both.Y && bytes.Equal(c.old.row(y), c.new.row(y))
	}
	c.equal[y%len(c.equal)] = equal
	return blame(errs[0], errs[1])
}

// judge returns the changes in a row, from the left. They are valid until the next call.
func (c *comparison) judge(y int) []span {
	c.changes = c.changes[:0]
	shared, width := 0, 0
	for _, size := range [2]image.Point{c.old.size, c.new.size} {
		if y < size.Y {
			width = max(width, size.X)
		}
	}
	if y < c.both.Y {
		shared = c.both.X
	}
	if !c.equal[y%len(c.equal)] {
		for x := 0; x < shared; x += blockPixels {
			c.judgeBlock(y, x, min(x+blockPixels, shared))
		}
	}
	if shared < width {
		c.mark(shared, width)
	}
	return c.changes
}

func (c *comparison) judgeBlock(y, left, right int) {
	oldRow, newRow := c.old.row(y), c.new.row(y)
	if from, to := c.old.layout.length(left), c.old.layout.length(right); c.sameLayout && bytes.Equal(oldRow[from:to], newRow[from:to]) {
		return
	}
	var before, after [blockPixels]colour
	c.old.layout.expand(before[:right-left], oldRow, left)
	c.new.layout.expand(after[:right-left], newRow, left)
	for _, r := range c.Ignore {
		r = r.Intersect(image.Rect(left, y, right, y+1))
		for x := r.Min.X; x < r.Max.X; x++ {
			after[x-left] = before[x-left]
		}
	}
	if before == after {
		return
	}
	var changed uint64 // a bit for each pixel
	for i := right - left - 1; i >= 0; i-- {
		changed = changed<<1 | min(1, uint64(before[i]^after[i]), uint64(before[i]|after[i])>>48) // unequal, and visible
	}
	for rest := changed; rest != 0 && (c.Threshold > 0 || c.IgnoreAntialiasing); rest &= rest - 1 {
		if i := bits.TrailingZeros64(rest); c.tolerates(before[i], after[i], left+i, y) {
			changed &^= 1 << i
		}
	}
	for changed != 0 {
		start := bits.TrailingZeros64(changed)
		carried := changed + 1<<start // clears the run of ones, and sets the bit after it
		c.mark(left+start, left+bits.TrailingZeros64(carried))
		changed &= carried
	}
}

func (c *comparison) tolerates(was, is colour, x, y int) bool {
	if c.Threshold > 0 && distance(was, is, y*c.both.X+x) <= largestDistance*c.Threshold*c.Threshold {
		return true
	}
	before, after := &window{c.old, c.both}, &window{c.new, c.both}
	return c.IgnoreAntialiasing && (before.antialiased(x, y, after) || after.antialiased(x, y, before))
}

func (c *comparison) mark(left, right int) {
	if last := len(c.changes) - 1; last >= 0 && c.changes[last].right == left {
		c.changes[last].right = right
	} else {
		c.changes = append(c.changes, span{left, right})
	}
}

package raster

import "image/color"

// full is the coverage of a whole pixel: its height in subpixels times twice its width.
const full = 2 * subpixels * subpixels

// coverage holds, for each pixel of a band, how much more of it is covered than of the pixel to
// its left. Edges add to it, and a running sum along each row gives the coverage.
type coverage struct {
	top, bottom int32 // of the band, in subpixels
	width       int32
	deltas      []int32 // rows of width + 2
	first, last []int32 // the columns touched in each row
	touched     bool
}

func newCoverage(width, rows int) coverage {
	c := coverage{width: int32(width), deltas: make([]int32, (width+2)*rows), first: make([]int32, rows), last: make([]int32, rows)}
	for row := range c.first {
		c.first[row], c.last[row] = c.width+1, -1
	}
	return c
}

func (c *coverage) polygon(points []point) {
	previous := points[len(points)-1]
	for _, p := range points {
		c.edge(previous, p)
		previous = p
	}
}

func (c *coverage) edge(a, b point) {
	sign := int32(1)
	if a.y > b.y {
		a, b, sign = b, a, -1
	}
	y, end := max(a.y, c.top), min(b.y, c.bottom)
	if y >= end {
		return
	}
	c.touched = true
	xAt := func(y int32) int32 {
		if a.x == b.x {
			return a.x
		}
		return a.x + int32(int64(b.x-a.x)*int64(y-a.y)/int64(b.y-a.y))
	}
	for x := xAt(y); y < end; {
		nextY := min((y|(subpixels-1))+1, end)
		nextX := xAt(nextY)
		c.cross((y-c.top)>>subpixelBits, min(x, nextX), max(x, nextX), sign*(nextY-y))
		x, y = nextX, nextY
	}
}

// cross adds the part of an edge that spans left to right within one row, with a signed height.
func (c *coverage) cross(row, left, right, height int32) {
	limit := c.width * subpixels
	left, right = min(max(left, 0), limit), min(max(right, 0), limit)
	deltas := c.deltas[row*(c.width+2):]
	column, lastColumn := left>>subpixelBits, right>>subpixelBits
	c.first[row], c.last[row] = min(c.first[row], column), max(c.last[row], lastColumn+1)
	for x, done := left, int32(0); column <= lastColumn; column++ {
		nextX, reached := right, height
		if column < lastColumn {
			nextX = (column + 1) * subpixels
			reached = int32(int64(height) * int64(nextX-left) / int64(right-left))
		}
		// The trapezium to the edge's right is in this pixel; the rest starts in the next.
		share, twiceMiddle := reached-done, x+nextX-2*column*subpixels
		deltas[column] += share * (2*subpixels - twiceMiddle)
		deltas[column+1] += share * twiceMiddle
		x, done = nextX, reached
	}
}

// paint blends a colour into the band's pixels by coverage, and clears the coverage.
func (c *coverage) paint(pixels []byte, colour color.RGBA) {
	if !c.touched {
		return
	}
	c.touched = false
	width := int(c.width)
	for row := range int((c.bottom - c.top) >> subpixelBits) {
		deltas, line := c.deltas[row*(width+2):][:width+2], pixels[3*row*width:][:3*width]
		first, last := int(c.first[row]), int(c.last[row])
		c.first[row], c.last[row] = c.width+1, -1
		sum := int32(0)
		for x := first; x <= last; {
			sum += deltas[x]
			deltas[x] = 0
			end := x + 1
			for end <= last && deltas[end] == 0 {
				end++
			}
			if sum != 0 && x < width {
				blend(line[3*x:3*min(end, width)], colour, min(max(sum, -sum), full))
			}
			x = end
		}
	}
}

func blend(run []byte, colour color.RGBA, covered int32) {
	if covered == full && len(run) > 24 {
		fillRGB(run, colour)
		return
	}
	mix := func(under, over uint8) uint8 {
		return uint8((int32(under)*(full-covered) + int32(over)*covered + full/2) / full)
	}
	for ; len(run) >= 3; run = run[3:] {
		run[0], run[1], run[2] = mix(run[0], colour.R), mix(run[1], colour.G), mix(run[2], colour.B)
	}
}

package raster

import (
	"image/color"
	"math/bits"
)

// full is the coverage of a whole pixel: its height in subpixels times twice its width.
const full = 2 * subpixels * subpixels

// coverage holds, for each pixel of a band, how much more of it is covered than of the pixel to
// its left. Edges add to it, and a running sum along each row gives the coverage.
type coverage struct {
	top, bottom int32 // of the band, in subpixels
	width       int32
	stride      int32    // of a row: at least width + 2, and whole words of marks
	deltas      []int32  // in rows
	marks       []uint64 // a bit for each pixel that an edge meets: only its delta and the next can be set
	touched     bool
}

func newCoverage(width, rows int) coverage {
	stride := (width + 2 + 63) &^ 63
	return coverage{width: int32(width), stride: int32(stride), deltas: make([]int32, stride*rows), marks: make([]uint64, stride/64*rows)}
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
	if a.x == b.x {
		c.upright(a.x, y, end, sign)
		return
	}
	xAt := func(y int32) int32 {
		switch y { // most edges are short, and need no division
		case a.y:
			return a.x
		case b.y:
			return b.x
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

// upright adds a vertical edge.
func (c *coverage) upright(x, y, end, sign int32) {
	x = min(max(x, 0), c.width*subpixels)
	for at := (y-c.top)>>subpixelBits*c.stride + x>>subpixelBits; y < end; at += c.stride {
		nextY := min((y|(subpixels-1))+1, end)
		c.add(at, sign*(nextY-y), 2*(x&(subpixels-1)))
		y = nextY
	}
}

// add takes the part of an edge within one pixel. The trapezium to its right is in that pixel;
// the rest starts in the next.
func (c *coverage) add(at, height, twiceMiddle int32) {
	c.deltas[at] += height * (2*subpixels - twiceMiddle)
	c.deltas[at+1] += height * twiceMiddle
	c.marks[at>>6] |= 1 << (at & 63)
}

// cross adds the part of an edge that spans left to right within one row, with a signed height.
func (c *coverage) cross(row, left, right, height int32) {
	limit := c.width * subpixels
	left, right = min(max(left, 0), limit), min(max(right, 0), limit)
	column, lastColumn := left>>subpixelBits, right>>subpixelBits
	for x, done := left, int32(0); column <= lastColumn; column++ {
		nextX, reached := right, height
		if column < lastColumn {
			nextX = (column + 1) * subpixels
			reached = int32(int64(height) * int64(nextX-left) / int64(right-left))
		}
		c.add(row*c.stride+column, reached-done, x+nextX-2*column*subpixels)
		x, done = nextX, reached
	}
}

// paint blends a colour into the band's pixels by coverage, and clears the coverage.
func (c *coverage) paint(pixels []byte, colour color.RGBA) {
	if !c.touched {
		return
	}
	c.touched = false
	width, stride := int(c.width), int(c.stride)
	for row := range int((c.bottom - c.top) >> subpixelBits) {
		paintRow(pixels[3*row*width:][:3*width], c.deltas[row*stride:][:stride], c.marks[row*stride/64:][:stride/64], colour)
	}
}

func paintRow(line []byte, deltas []int32, marks []uint64, colour color.RGBA) {
	sum, from := int32(0), 0 // the coverage from this pixel on
	for i, word := range marks {
		if word == 0 {
			continue
		}
		for marks[i] = 0; word != 0; word &= word - 1 {
			x := 64*i + bits.TrailingZeros64(word)
			if x > from {
				sum, deltas[from] = sum+deltas[from], 0
				if sum != 0 {
					blend(line[3*from:3*x], colour, coveredBy(sum))
				}
			}
			sum, deltas[x] = sum+deltas[x], 0
			if from = x + 1; 3*from <= len(line) {
				mix(line[3*x:3*from], colour, coveredBy(sum))
			}
		}
	}
	deltas[from] = 0 // outlines are closed, so nothing is covered past the last edge
}

func coveredBy(sum int32) uint32 { return uint32(min(max(sum, -sum), full)) }

func blend(run []byte, colour color.RGBA, covered uint32) {
	switch {
	case covered < full:
		for ; len(run) >= 3; run = run[3:] {
			mix(run, colour, covered)
		}
	case len(run) > 96:
		fillRGB(run, colour)
	default:
		for ; len(run) >= 3; run = run[3:] {
			run[0], run[1], run[2] = colour.R, colour.G, colour.B
		}
	}
}

func mix(pixel []byte, colour color.RGBA, covered uint32) {
	bare := full - covered
	pixel[2] = uint8((uint32(pixel[2])*bare + uint32(colour.B)*covered + full/2) / full)
	pixel[1] = uint8((uint32(pixel[1])*bare + uint32(colour.G)*covered + full/2) / full)
	pixel[0] = uint8((uint32(pixel[0])*bare + uint32(colour.R)*covered + full/2) / full)
}

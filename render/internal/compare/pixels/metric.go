package pixels

import "image"

// This file gives the verdicts of pixelmatch 7. Its colour distance is from Kotsarenko and Ramos
// (2010), and its test for anti-aliasing from Vyšniauskas (2009). Every product is rounded before
// it is added, as in JavaScript, since a fused one could tip a pixel over the threshold.

// largestDistance is what a threshold of 1 allows.
const largestDistance = 35215

// shift returns how far red, green and blue move between two colours. Translucent ones are seen
// against a backdrop that varies with the pixel's index, so that no colour can hide in it.
func shift(c, d colour, index int) (r, g, b float64) {
	if (c & d).sample(3) == 0xff {
		return float64(c.sample(0) - d.sample(0)), float64(c.sample(1) - d.sample(1)), float64(c.sample(2) - d.sample(2))
	}
	blended := func(i, stripe int) float64 {
		backdrop := 48 + 159*(stripe&1)
		return float64((c.sample(i)-backdrop)*c.sample(3)-(d.sample(i)-backdrop)*d.sample(3)) / 255
	}
	const phi, phiSquared = 1.618033988749895, 2.618033988749895
	offset := float64(4 * index)
	return blended(0, 0), blended(1, int(offset/phi)), blended(2, int(offset/phiSquared))
}

func weigh(r, g, b, ofRed, ofGreen, ofBlue float64) float64 {
	return float64(r*ofRed) + float64(g*ofGreen) + float64(b*ofBlue)
}

func luma(r, g, b float64) float64 { return weigh(r, g, b, 0.29889531, 0.58662247, 0.11448223) }

// distance returns the weighted square of the distance between two colours in YIQ space.
func distance(c, d colour, index int) float64 {
	r, g, b := shift(c, d, index)
	y := luma(r, g, b)
	i := weigh(r, g, b, 0.59597799, -0.27417610, -0.32180189)
	q := weigh(r, g, b, 0.21147017, -0.52261711, 0.31114694)
	return weigh(0.5053*y, 0.299*i, 0.1957*q, y, i, q)
}

// neighbours go column by column: the order settles ties for darkest and brightest.
var neighbours = [8]image.Point{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// A window is the part of an image that both images cover.
type window struct {
	*decoder
	size image.Point
}

// at returns the high bytes of a pixel in a recent row.
func (w *window) at(x, y int) colour {
	var pixel [1]colour
	w.layout.expand(pixel[:], w.row(y), x)
	return pixel[0] & 0xff00_ff00_ff00_ff00
}

// alikeNeeded returns how many like neighbours put a pixel in a flat area.
func (w *window) alikeNeeded(p image.Point) int {
	if p.X == 0 || p.Y == 0 || p.X == w.size.X-1 || p.Y == w.size.Y-1 {
		return 2
	}
	return 3
}

// antialiased reports whether a pixel lies on a slope of brightness, one end of which is flat in
// both images. It reads up to two rows away.
func (w *window) antialiased(x, y int, other *window) bool {
	p, centre := image.Pt(x, y), w.at(x, y)
	needed := w.alikeNeeded(p)
	var rise, fall float64
	var brightest, darkest image.Point
	for _, step := range neighbours {
		n := p.Add(step)
		if !n.In(image.Rectangle{Max: w.size}) {
			continue
		}
		switch above := luma(shift(centre, w.at(n.X, n.Y), y*w.size.X+x)); {
		case above == 0:
			if needed--; needed == 0 {
				return false
			}
		case above > fall:
			fall, darkest = above, n
		case -above > rise:
			rise, brightest = -above, n
		}
	}
	if rise <= 0 || fall <= 0 {
		return false
	}
	return w.flat(darkest) && other.flat(darkest) || w.flat(brightest) && other.flat(brightest)
}

func (w *window) flat(p image.Point) bool {
	needed, centre := w.alikeNeeded(p), w.at(p.X, p.Y)
	for _, step := range neighbours {
		if n := p.Add(step); n.In(image.Rectangle{Max: w.size}) && w.at(n.X, n.Y) == centre {
			needed--
		}
	}
	return needed <= 0
}

package pegs

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A piece is one shape on a peg: a disc, or a run of discs that tapers upward.
type piece struct {
	discs    []Disc
	box      scene.Rect
	topWidth float64
}

func (v *View) width(d Disc) float64 {
	const gap, largestStep = 10, 22
	widest := max(v.pitch-gap, v.pitch/2)
	step := min((widest-min(narrowest, widest/3))/float64(max(v.discs-1, 1)), largestStep)
	return widest - float64(step*float64(v.discs-d.Size))
}

// runs cuts a stack into the groups that are each drawn as one piece.
func (v *View) runs(discs []Disc) (runs [][]Disc) {
	continues := func(below, above Disc) bool {
		return v.discs > mostSeparate && below.Status == above.Status && below.Size == above.Size+1
	}
	start := 0
	for i := range discs {
		if i+1 == len(discs) || !continues(discs[i], discs[i+1]) {
			runs, start = append(runs, discs[start:i+1]), i+1
		}
	}
	return runs
}

func (v *View) thickness(run []Disc) float64 { return max(float64(float64(len(run))*v.unit), thinnest) }

// summit returns the height of a stack.
func (v *View) summit(discs []Disc) (height float64) {
	for _, run := range v.runs(discs) {
		height += v.thickness(run)
	}
	return height
}

// pile returns the pieces of discs that stand on a peg, from a height above the ground.
func (v *View) pile(peg int, height float64, discs []Disc) (pieces []piece) {
	for _, run := range v.runs(discs) {
		thickness := v.thickness(run)
		centre := scene.Pt(v.tip(peg).X, v.ground-height-thickness/2)
		pieces = append(pieces, piece{run, scene.Around(centre, v.width(run[0]), thickness), v.width(run[len(run)-1])})
		height += thickness
	}
	return pieces
}

// silhouette returns the outline of a pile: up its left side, and down its right.
func silhouette(pieces []piece) []scene.Point {
	var left, right []scene.Point
	for _, p := range pieces {
		top := scene.Pt(p.box.Centre().X, p.box.Min.Y)
		left = append(left, scene.Pt(p.box.Min.X, p.box.Max.Y), top.Shift(-p.topWidth/2, 0))
		right = append(right, p.box.Max, top.Shift(p.topWidth/2, 0))
	}
	slices.Reverse(right)
	return append(left, right...)
}

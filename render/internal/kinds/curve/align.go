package curve

import (
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A similarity may mirror, then turns and scales by a complex factor, then shifts.
type similarity struct {
	mirrored      bool
	factor, shift scene.Point
}

func scaling(k float64) similarity { return similarity{factor: scene.Pt(k, 0)} }

func (m similarity) apply(p scene.Point) scene.Point {
	if m.mirrored {
		p.Y = -p.Y
	}
	return m.factor.Scale(p.X).Sub(m.factor.Left().Scale(p.Y)).Add(m.shift)
}

// then returns m followed by next.
func (m similarity) then(next similarity) similarity {
	linear := similarity{mirrored: next.mirrored, factor: next.factor}
	return similarity{m.mirrored != next.mirrored, linear.apply(m.factor), next.apply(m.shift)}
}

// taking returns m, shifted so that it takes one point to another.
func (m similarity) taking(from, to scene.Point) similarity {
	m.shift = m.shift.Add(to.Sub(m.apply(from)))
	return m
}

// exactFit returns a similarity that takes each point to its image, if there is one.
func exactFit(points, images []scene.Point) (similarity, bool) {
	const tolerance = 1e-4
	var run, image scene.Point // the longest reach from the first point decides
	for i, p := range points {
		if d := p.Sub(points[0]); d.Length() > run.Length()+tolerance {
			run, image = d, images[i].Sub(images[0])
		}
	}
	if run.Length() < tolerance || image.Length() < tolerance {
		return similarity{}, false
	}
	for _, mirrored := range []bool{false, true} {
		along := similarity{mirrored: mirrored, factor: scene.Pt(1, 0)}.apply(run)
		factor := scene.Pt(image.Dot(along), -image.Dot(along.Left())).Scale(1 / run.Dot(run))
		fit, fits := similarity{mirrored: mirrored, factor: factor}.taking(points[0], images[0]), true
		for i, p := range points {
			fits = fits && fit.apply(p).Sub(images[i]).Length() < tolerance
		}
		if fits {
			return fit, true
		}
	}
	return similarity{}, false
}

// align returns what lays a level beneath a finer one. Where each segment has become an equal
// run of segments between the same two points, those points decide, however the curve has turned.
// Otherwise a plant keeps its root, and any other curve its box, with half a segment round it:
// that puts each point of a space-filling curve at the centre of those that replace it.
func align(coarse, fine *stage, branches bool) similarity {
	if fine.segments%coarse.segments == 0 {
		stride := max(coarse.segments/64, 1)
		points, images := coarse.joints(stride, !branches), fine.joints(stride*(fine.segments/coarse.segments), !branches)
		fit, fits := exactFit(points, images)
		if upright := fit.factor.X > 0 && scene.Snap(fit.factor.Y) == 0; fits && (upright || !branches) {
			return fit
		}
	}
	if branches {
		return scaling(extent(fine.box) / extent(coarse.box))
	}
	return scaling((extent(fine.box)+1)/(extent(coarse.box)+1)).taking(coarse.box.Centre(), fine.box.Centre())
}

func extent(box scene.Rect) float64 { return max(box.Width(), box.Height()) }

package curve

import (
	"iter"

	"github.com/cleave/cleave/algos/curve"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A stage is one level, checked. Its segments are walked again each time, and never stored.
type stage struct {
	level, segments int
	strokes         iter.Seq2[scene.Point, scene.Point] // with y down
	box             scene.Rect
	place           similarity // into the panel
}

// newStage panics if the check fails, which Instance.Draw reports as an internal error.
func (s *subject) newStage(level, count int) *stage {
	segments, check := s.walk(level, nil)
	if err := check(level, segments); err != nil {
		panic(err)
	}
	st := &stage{level: level, segments: count, strokes: onPage(segments), place: scaling(1)}
	st.box = st.bounds()
	return st
}

func onPage(segments iter.Seq[curve.Segment]) iter.Seq2[scene.Point, scene.Point] {
	return func(yield func(from, to scene.Point) bool) {
		segments(func(s curve.Segment) bool { return yield(scene.Pt(s.From.X, -s.From.Y), scene.Pt(s.To.X, -s.To.Y)) })
	}
}

// bounds returns the box round the level as placed.
func (st *stage) bounds() (box scene.Rect) {
	empty := true
	for from, to := range st.strokes {
		stroke := scene.Between(st.place.apply(from), st.place.apply(to))
		if empty {
			box, empty = stroke, false
		}
		box = box.Union(stroke)
	}
	return box
}

// joints returns the start of every so many segments, and perhaps the end of the last.
func (st *stage) joints(stride int, withEnd bool) (points []scene.Point) {
	i := 0
	for from, to := range st.strokes {
		if i%stride == 0 {
			points = append(points, from)
		}
		if i++; i == st.segments && withEnd {
			points = append(points, to)
		}
	}
	return points
}

// stride returns the length of a segment as placed.
func (st *stage) stride() float64 { return scene.Snap(st.place.factor.Length()) }

// path returns the level as placed. With a grain, it leaves out each stroke that starts and ends
// in the same squares of that size as another, so that a million of them cost only what shows.
func (st *stage) path(grain float64) *scene.Path {
	type square struct{ x, y int32 }
	squareOf := func(p scene.Point) square {
		return square{int32(scene.Round(p.X / grain)), int32(scene.Round(p.Y / grain))}
	}
	path, seen := &scene.Path{Fine: st.stride() < 1 && grain < 0.2}, map[[2]square]bool{}
	pen, start, reached := scene.Pt(-1, -1), scene.Point{}, scene.Pt(-1, -1)
	for from, to := range st.strokes {
		if from, to = st.place.apply(from), st.place.apply(to); from != reached {
			start = from
		}
		reached, from = to, start
		if grain > 0 {
			key := [2]square{squareOf(from), squareOf(to)}
			if key[0] == key[1] && from == pen {
				continue
			}
			if start = to; seen[key] {
				continue
			}
			seen[key] = true
		}
		if from != pen {
			path.MoveTo(from)
		}
		path.LineTo(to)
		pen, start = to, to
	}
	return path
}

// stages returns the levels to show. A classic stops at the finest that can be read. The user's
// own system may not converge, so its last level is always shown, after those that are cheap.
func (s *subject) stages(resolution float64) (stages []*stage) {
	budget := crowd * 2
	for level := 0; level <= s.level; level++ {
		n, err := s.count(level)
		if err != nil || n == 0 || s.name == "" && n > budget && level < s.level {
			continue
		}
		budget -= n
		st := s.newStage(level, n)
		if len(stages) > 0 && scene.Snap(largest/extent(st.box)*resolution) < s.finest {
			break
		}
		stages = append(stages, st)
	}
	return stages
}

// arrange aligns the stages, fits them all into a size with its corner at the origin, and
// returns how much of that size they take.
func (s *subject) arrange(stages []*stage, room scene.Point) scene.Point {
	for i := len(stages) - 2; i >= 0; i-- {
		stages[i].place = align(stages[i], stages[i+1], s.branches()).then(stages[i+1].place)
	}
	var all scene.Rect
	turn := s.upright(stages[0].place)
	for i, st := range stages {
		st.place = st.place.then(turn)
		box := st.bounds()
		if i == 0 {
			all = box
		}
		all = all.Union(box)
	}
	scale := 1 / max(all.Width()/room.X, all.Height()/room.Y)
	for _, st := range stages {
		st.place = st.place.then(scaling(scale).taking(all.Min, scene.Point{}))
	}
	return all.Max.Sub(all.Min).Scale(scale)
}

// upright returns the quarter turns that make a plant grow upwards, or a classic that turns with
// each level still run from left to right.
func (s *subject) upright(first similarity) similarity {
	turn := scaling(1)
	if s.branches() {
		turn.factor = turn.factor.Left()
	}
	for s.name != "" && first.then(turn).factor.Unit().X < 0.7 {
		turn.factor = turn.factor.Left()
	}
	return turn
}

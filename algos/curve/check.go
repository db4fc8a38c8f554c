package curve

import (
	"fmt"
	"iter"
	"math"
	"math/cmplx"

	"github.com/cleave/cleave/algos/geom"
)

// A motion is the whole effect of a word, in complex numbers, seen from where it starts.
type motion struct {
	shift, turn complex128
	segments    float64
	ends        complex128 // the sum of the segments' far ends
}

func (m motion) then(next motion) motion {
	return motion{
		shift: m.shift + m.turn*next.shift, turn: m.turn * next.turn, segments: m.segments + next.segments,
		ends: m.ends + m.turn*next.ends + m.shift*complex(next.segments, 0),
	}
}

func (s System) motionOf(word string, rewritten map[rune]motion) motion {
	left, stroke := cmplx.Rect(1, s.Angle*math.Pi/180), motion{1, 1, 1, 1}
	plain := map[rune]motion{'F': stroke, 'G': stroke, 'f': {shift: 1, turn: 1}, '+': {turn: left}, '-': {turn: 1 / left}, '|': {turn: -1}}
	total := motion{turn: 1}
	var forks []motion
	for _, symbol := range word {
		if m, found := rewritten[symbol]; found {
			total = total.then(m)
		} else if m, found := plain[symbol]; found {
			total = total.then(m)
		} else if symbol == '[' {
			forks = append(forks, total)
		} else if last := len(forks) - 1; symbol == ']' {
			total.shift, total.turn, forks = forks[last].shift, forks[last].turn, forks[:last]
		}
	}
	return total
}

// Check returns nil if the segments have length 1, and the number and the centre of mass that the
// level must have. It finds those by composing rigid motions, with no turtle and no rewriting.
func (s System) Check(level int, segments iter.Seq[Segment]) (err error) {
	const tolerance = 1e-6
	if _, err := s.Count(level); err != nil {
		return err
	}
	var got motion
	reach := 1.0
	for segment := range segments {
		dx, dy := segment.To.X-segment.From.X, segment.To.Y-segment.From.Y
		if !(math.Abs(dx*dx+dy*dy-1) <= tolerance) {
			return fmt.Errorf("curve: segment %.0f does not have length 1", got.segments)
		}
		got.segments++
		got.ends += complex(segment.To.X, segment.To.Y)
		reach = max(reach, math.Abs(segment.To.X), math.Abs(segment.To.Y))
	}
	switch want := fold(s, level, s.motionOf); {
	case got.segments != want.segments:
		return fmt.Errorf("curve: %.0f segments, not %.0f", got.segments, want.segments)
	case cmplx.Abs(got.ends-want.ends) > tolerance*reach*got.segments:
		return fmt.Errorf("curve: the segments' ends sum to %v, not %v", got.ends, want.ends)
	}
	return nil
}

// CheckZOrder returns nil if the segments join all the cells of a level in the order of their
// numbers, whose bits are those of the row and the column interleaved.
func CheckZOrder(level int, segments iter.Seq[Segment]) (err error) {
	want, err := CountZOrder(level)
	if err != nil {
		return err
	}
	var from geom.Point
	n := 0
	for segment := range segments {
		n++
		row, col := 0, 0
		for bit := range level {
			row |= n >> (2*bit + 1) & 1 << bit
			col |= n >> (2 * bit) & 1 << bit
		}
		if segment != (Segment{from, geom.Point{X: float64(col), Y: float64(-row)}}) {
			return fmt.Errorf("curve: segment %d does not lead on to row %d, column %d", n-1, row, col)
		}
		from = segment.To
	}
	if n != want {
		return fmt.Errorf("curve: %d segments, not %d", n, want)
	}
	return nil
}

// Package curve draws recursive curves: Lindenmayer systems read by a turtle, and the Z-order
// curve. Segments come one at a time, so memory grows with the level and not with the curve.
package curve

import (
	"iter"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
)

// A Segment is one stroke of a curve.
type Segment struct{ From, To geom.Point }

// A System is an L-system. Level 0 is the axiom, and each further level replaces every symbol
// that has a rule, all at once.
//
// A turtle starts at the origin, facing along the x axis with y up, and reads the result. F and G
// draw a segment of length 1, f moves as far without drawing, + turns left by the angle, - turns
// right, | turns round, [ remembers the turtle's state and ] returns to it. Other symbols do nothing.
type System struct {
	Axiom string
	Rules map[rune]string // brackets must balance within each, and have no rule themselves
	Angle float64         // in degrees, from -360 to 360
}

// Draw returns a level's segments in the order drawn, or Count's error. They are the same to the
// last bit on every CPU. Reading them takes time in proportion to the symbols rewritten.
//
// Each reading records "expand" (levels left) on entering a word, "rewrite" (the symbol) before
// replacing a symbol, and "obey" (the symbol) once the turtle has read one.
func (s System) Draw(level int, rec *trace.Recorder) (iter.Seq[Segment], error) {
	if _, err := s.Count(level); err != nil {
		return nil, err
	}
	return func(yield func(Segment) bool) {
		s.expand(s.Axiom, level, &turtle{angle: s.Angle, pen: pen{yield: yield}}, rec)
	}, nil
}

// expand draws what a word becomes after so many levels, without ever writing that out.
func (s System) expand(word string, level int, t *turtle, rec *trace.Recorder) {
	rec.Enter("expand", level)
	defer rec.Leave()
	for _, symbol := range word {
		if level > 0 && s.hasRule(symbol) {
			rec.Note("rewrite", int(symbol))
			// The same problem, one level lower.
			s.expand(s.Rules[symbol], level-1, t, rec)
		} else {
			t.obey(symbol) // draw, turn or do nothing
			rec.Note("obey", int(symbol))
		}
	}
}

func (s System) hasRule(symbol rune) bool {
	_, has := s.Rules[symbol]
	return has
}

// Named returns a classic system, and whether the name is one of these:
//
//	koch        4^level segments
//	snowflake   3 × 4^level, closed
//	dragon      2^level (Heighway's)
//	sierpinski  3^level (the arrowhead curve)
//	gosper      7^level
//	peano       9^level − 1, through every point of a square grid
//	moore       4^level − 1, likewise, ending next to its start
func Named(name string) (System, bool) {
	system, known := map[string]System{
		"koch":       {"F", map[rune]string{'F': "F+F--F+F"}, 60},
		"snowflake":  {"+F--F--F", map[rune]string{'F': "F+F--F+F"}, 60},
		"dragon":     {"F", map[rune]string{'F': "F+G", 'G': "F-G"}, 90},
		"sierpinski": {"F", map[rune]string{'F': "+G-F-G+", 'G': "-F+G+F-"}, 60},
		"gosper":     {"F", map[rune]string{'F': "F-G--G+F++FF+G-", 'G': "+F-GG--G-F++F+G"}, 60},
		"peano":      {"+X", map[rune]string{'X': "XFYFX-F-YFXFY+F+XFYFX", 'Y': "YFXFY+F+XFYFX-F-YFXFY"}, 90},
		"moore":      {"+M", map[rune]string{'M': "LFL-F-LFL", 'L': "+RF-LFL-FR+", 'R': "-LF+RFR+FL-"}, 90},
	}[name]
	return system, known
}

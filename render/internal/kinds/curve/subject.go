package curve

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/algos/curve"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
)

const zOrder = "z-order"

// A classic is a named curve.
type classic struct {
	name    string
	level   int     // the default
	formula string  // TeX for its segments, given the level
	finest  float64 // the fewest pixels along a segment at which it still reads
	grid    int     // for one that fills a square, how many times finer each level's grid is
}

func classics() []classic {
	return []classic{
		{"koch", 4, "4^{%d}", 1.2, 0}, {"snowflake", 3, `3\times4^{%d}`, 1.2, 0}, {"dragon", 10, "2^{%d}", 2.5, 0},
		{"sierpinski", 5, "3^{%d}", 2.5, 0}, {"peano", 3, "9^{%d}-1", 2.5, 3}, {"moore", 4, "4^{%d}-1", 2.5, 2},
		{"gosper", 3, "7^{%d}", 2.5, 0}, {zOrder, 3, "4^{%d}-1", 4, 2},
	}
}

func classicNames() []string { return figure.Map(classics(), func(c classic) string { return c.name }) }

// A subject is the curve to draw. Its name is empty if it is the user's own.
type subject struct {
	classic
	system   curve.System
	rules    []rule // in the order written
	segments int
}

func named(name string) *subject {
	s := &subject{classic: classics()[slices.Index(classicNames(), name)]}
	s.system, _ = curve.Named(name)
	for _, letter := range slices.Sorted(maps.Keys(s.system.Rules)) {
		r := rule{letter, s.system.Rules[letter]}
		if s.rules = append(s.rules, r); strings.ContainsRune(s.system.Axiom, letter) {
			s.rules = append([]rule{r}, s.rules[:len(s.rules)-1]...)
		}
	}
	return s
}

func (s *subject) count(level int) (int, error) {
	if s.name == zOrder {
		return curve.CountZOrder(level)
	}
	return s.system.Count(level)
}

// draws reports whether a level is within the limits and has something to show.
func (s *subject) draws(level int) bool {
	n, err := s.count(level)
	return err == nil && n > 0
}

// walk returns the segments of a level that is within the limits, and their checker.
func (s *subject) walk(level int, rec *trace.Recorder) (iter.Seq[curve.Segment], func(int, iter.Seq[curve.Segment]) error) {
	draw, check := s.system.Draw, s.system.Check
	if s.name == zOrder {
		draw, check = curve.ZOrder, curve.CheckZOrder
	}
	segments, err := draw(level, rec)
	if err != nil {
		panic(err)
	}
	return segments, check
}

func (s *subject) branches() bool {
	return strings.Contains(s.system.Axiom, "[") || slices.ContainsFunc(s.rules, func(r rule) bool { return strings.Contains(r.word, "[") })
}

func (s *subject) angle() figure.Value {
	return figure.Decimal(strconv.FormatFloat(s.system.Angle, 'g', -1, 64))
}

func (s *subject) writtenRules() string {
	return strings.Join(figure.Map(s.rules, func(r rule) string { return string(r.letter) + "=" + r.word }), "; ")
}

func (s *subject) title() figure.Message { return words.Say("name-" + s.name) }

// tally words a level's segments, by their formula where there is one.
func (s *subject) tally(level, segments int) figure.Message {
	if s.formula == "" {
		return words.Say("segments", "n", figure.Grouped(segments))
	}
	return words.Say("formula", "formula", figure.Maths(fmt.Sprintf(s.formula, level)), "n", figure.Grouped(segments))
}

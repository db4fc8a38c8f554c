package picture

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
)

// evidence is what a program and its run show of whether a range includes its upper bound.
type evidence struct {
	includes bool // a call uses the cell at the bound, or the program is written for that
	pastEnd  bool // the bound is the length of the list
	excludes bool // a weaker sign: calls share a bound, or the program takes a[lo:hi] or a[hi - 1]
	shifted  bool // the lower bound is not the range's first place, as where it starts from -1
}

// last returns the last place of a range, unless the evidence is lacking or at odds.
func (e *evidence) last(high int) (place int, known bool) {
	switch {
	case e.shifted, e.includes && e.pastEnd:
		return high, false
	case e.includes:
		return high, true
	}
	return high - 1, e.pastEnd || e.excludes
}

// bounds returns a pair's values in a call, at the time of a moment.
func (p *pair) bounds(c *call, m *moment) (low, high int, set bool) {
	low, lowSet := integer(c.values[p.low].asOf(m.at))
	high, highSet := integer(c.values[p.high].asOf(m.at))
	return low, high, lowSet && highSet
}

// live returns the first and last places of the widest range that the running call has bounds for, if it is known where that ends.
func (x *indexing) live(m *moment) (first, last int, known bool) {
	found := false
	for i := 0; x != nil && i < len(x.pairs); i++ {
		low, high, set := x.pairs[i].bounds(m.call, m)
		if end, isKnown := x.pairs[i].last(high); set && (!found || end-low > last-first) {
			first, last, known, found = low, end, isKnown, true
		}
	}
	return first, last, known
}

// A stretch is the range of a list that a call begins with.
type stretch struct {
	*pair
	call     *call
	list     record.Value
	from, to int
}

// weighRanges gathers the evidence of every pair of bounds.
func (p *Picture) weighRanges() {
	type use struct {
		call *call
		pair *pair
	}
	ordered, begun := map[*pair]bool{}, map[use]stretch{}
	for i, m := range p.moments {
		if len(m.Variables) == 0 {
			continue
		}
		for _, v := range m.variables(m.call) {
			x, size := p.axes[axis{m.call.Function, v.Name, 0}], m.size(v.Value)
			for k := 0; x != nil && k < len(x.pairs); k++ {
				pair := x.pairs[k]
				low, high, set := pair.bounds(m.call, m)
				if !set {
					continue
				}
				if !ordered[pair] && low > high && high >= 0 { // it was read from (hi + lo) // 2
					pair.low, pair.high, low, high = pair.high, pair.low, high, low
				}
				ordered[pair] = ordered[pair] || low != high
				pair.pastEnd = pair.pastEnd || high == size && size > 0
				pair.shifted = pair.shifted || low == -1 && high > low
				if _, has := begun[use{m.call, pair}]; has || low >= high {
					continue
				}
				s := stretch{pair, m.call, v.Value, low, high}
				begun[use{m.call, pair}] = s
				pair.includes = pair.includes || s.uses(high, p.moments[i+1:])
				pair.shifted = pair.shifted || low == 1 && high == size && s.uses(0, p.moments[i+1:]) // it counts from 1
				for _, sibling := range m.call.parent.children {
					earlier, has := begun[use{sibling, pair}]
					pair.excludes = pair.excludes || has && earlier.to == low && m.call.parent.Function == m.call.Function
				}
			}
		}
	}
	for a, x := range p.axes {
		for _, pair := range x.pairs {
			pair.readCode(a, body(p.recording, a.function))
		}
	}
}

// uses reports whether the call, or one beneath it, uses a cell before its upper bound moves or the bounds meet.
func (s stretch) uses(cell int, later []*moment) bool {
	for _, m := range later {
		if m.call.within(s.call) && m.uses(s.list, cell) {
			return true
		}
		if low, high, _ := s.bounds(s.call, m); high != s.to || low >= high || m == s.call.last {
			break
		}
	}
	return false
}

// uses reports whether an event reads or changes a cell. That of a long run has no accesses, but shows the list afterwards.
func (m *moment) uses(list record.Value, cell int) bool {
	covers := func(a record.Access) bool { return a.Of == list && a.Index <= cell && cell < a.Index+a.Count }
	if slices.ContainsFunc(m.Reads, covers) || slices.ContainsFunc(m.Writes, covers) {
		return true
	}
	before, after := m.before(list.Ref), m.object(list)
	if before == nil || len(before.Items) != len(after.Items) || cell < 0 || cell >= len(after.Items) {
		return false
	}
	return before.Items[cell] != after.Items[cell]
}

var oneLess = lazy.Regexp(`[\w)] ?- ?1\s*$`)

// readCode adds what a function's text shows, which holds even for a run that ends too soon to show it.
func (p *pair) readCode(a axis, lines []string) {
	var given []string // to the upper bound
	for _, arguments := range callsOf(a.function, lines) {
		given = append(given, arguments[p.high])
	}
	for _, line := range lines {
		given = append(given, assignments(line)[p.high])
		line = squeezed(line)
		takes := func(index string) bool { return strings.Contains(line, a.list+"["+index+"]") }
		p.includes = p.includes || strings.HasPrefix(line, "while"+p.low+"<="+p.high+":")
		p.excludes = p.excludes || takes(p.low+":"+p.high) || takes(p.high+"-1")
	}
	for _, value := range given { // such as mid - 1 or len(a) - 1; either kind of range may shrink to hi - 1
		p.includes = p.includes || oneLess.MatchString(value) && !mentions(value, p.high)
	}
}

func squeezed(code string) string { return strings.Join(strings.Fields(code), "") }

package picture

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
)

// An axis is a list as a function names it, or the rows or columns of a grid.
type axis struct {
	function *record.Function
	list     string
	number   int
}

// indexing is which variables stand for places along an axis, and which pairs of them bound a range.
type indexing struct {
	pointers []string
	pairs    []*pair
	offsets  map[string]int // of a variable that only ever indexes as i - 1, say
}

// A pair is two bounds. Functions that hand it on share it.
type pair struct {
	low, high string
	*evidence
}

var (
	offsetName  = lazy.Regexp(`^\s*([\pL_][\pL\d_]*)\s*(?:([-+])\s*(\d+)\s*)?$`)
	assignment  = lazy.Regexp(`^\s*([\pL_][^=(\[]*?)\s*=([^=#][^#]*)`)
	midpoint    = lazy.Regexp(`\((\w+) ?\+ ?(\w+)(?: ?\+ ?1)?\) ?(?://|>>)|(\w+) ?\+ ?\((\w+) ?- ?\w+(?: ?\+ ?1)?\) ?(?://|>>)`)
	rangeLoop   = lazy.Regexp(`^\s*for (\w+) in range\(([^,()]+),([^,()]+)\)`)
	closingLoop = lazy.Regexp(`^\s*while (\w+) ?<=? ?(\w+):`)
	slicing     = lazy.Regexp(`([\w.]+)\[([^\[\]:]+):([^\[\]:]+)\]`)
	calling     = lazy.Regexp(`(\w+)\(((?:[^()]|\([^()]*\))*)\)`)
	innerCall   = lazy.Regexp(`(\w+)\(([^()]*)\)`)
)

// nameIn returns the variable of an expression such as j or j + 1, or "".
func nameIn(expression string) string {
	if found := offsetName.FindStringSubmatch(expression); found != nil {
		return found[1]
	}
	return ""
}

func (x *indexing) has(name string) bool { return x != nil && slices.Contains(x.pointers, name) }

func (x *indexing) point(names ...string) {
	for _, name := range names {
		if name != "" && !x.has(name) {
			x.pointers = append(x.pointers, name)
		}
	}
}

func (x *indexing) subscript(index record.Index) {
	found := offsetName.FindStringSubmatch(index.Text)
	if found == nil {
		return
	}
	offset, _ := strconv.Atoi(found[2] + found[3])
	if index.Bound || x.has(found[1]) && x.offsets[found[1]] != offset {
		offset = 0
	}
	x.offsets[found[1]] = offset
	x.point(found[1])
}

func (x *indexing) bound(low, high string, e *evidence) {
	known := slices.ContainsFunc(x.pairs, func(p *pair) bool { return p.low == low && p.high == high })
	if !known && nameIn(low) != "" && nameIn(high) != "" && low != high {
		x.point(low, high)
		x.pairs = append(x.pairs, &pair{low, high, e})
	}
}

// findIndexing starts from the subscripts, and follows their variables back through assignments and calls.
func findIndexing(recording *record.Recording) map[axis]*indexing {
	const rounds = 4 // of calls that a bound is followed through
	axes := map[axis]*indexing{}
	var order []axis
	along := func(a axis) *indexing {
		if axes[a] == nil {
			axes[a], order = &indexing{offsets: map[string]int{}}, append(order, a)
		}
		return axes[a]
	}
	for i := range recording.Functions {
		for _, index := range recording.Functions[i].Indexes {
			x := along(axis{&recording.Functions[i], index.Of, index.Axis})
			x.subscript(index)
			x.halve(index.Text)
		}
	}
	for range rounds {
		for _, a := range order {
			for _, line := range body(recording, a.function) {
				axes[a].follow(line, a.list)
			}
			for i := range recording.Functions {
				for _, arguments := range callsOf(a.function, body(recording, &recording.Functions[i])) {
					axes[a].handBack(arguments, along(axis{&recording.Functions[i], passedAs(a.list, arguments), a.number}))
				}
			}
		}
	}
	return axes
}

func body(recording *record.Recording, f *record.Function) []string {
	end := min(f.EndLine, len(recording.Lines))
	return recording.Lines[min(f.Line, end):end]
}

// halve takes the two ends of a midpoint as bounds.
func (x *indexing) halve(expression string) {
	if found := midpoint.FindStringSubmatch(expression); found != nil {
		x.bound(found[1]+found[3], found[2]+found[4], new(evidence))
	}
}

// assignments returns the expression that a line gives to each of its targets.
func assignments(line string) map[string]string {
	given := map[string]string{}
	if found := assignment.FindStringSubmatch(line); found != nil {
		targets, values := strings.Split(found[1], ","), strings.Split(found[2], ",")
		for i := 0; i < len(targets) && len(targets) == len(values); i++ {
			given[nameIn(targets[i])] = values[i]
		}
	}
	return given
}

// follow adds what one line of the function shows.
func (x *indexing) follow(line, list string) {
	given := assignments(line)
	for _, target := range slices.Sorted(maps.Keys(given)) {
		if source := nameIn(given[target]); x.has(target) {
			x.point(source)
			x.halve(given[target])
		} else if x.has(source) {
			x.point(target)
		}
	}
	if found := rangeLoop.FindStringSubmatch(line); found != nil && x.has(found[1]) && x.has(nameIn(found[2])) {
		x.bound(nameIn(found[2]), nameIn(found[3]), new(evidence))
	}
	if found := closingLoop.FindStringSubmatch(line); found != nil && x.has(found[1]) && x.has(found[2]) {
		x.bound(found[1], found[2], new(evidence))
	}
	for _, found := range slicing.FindAllStringSubmatch(line, -1) {
		low, high := strings.TrimSpace(found[2]), strings.TrimSpace(found[3])
		if found[1] == list && nameIn(low) == low && nameIn(high) == high {
			x.bound(low, high, new(evidence))
		}
	}
}

// callsOf returns the arguments of each call of a function in some lines, by parameter.
func callsOf(f *record.Function, lines []string) (calls []map[string]string) {
	parameters := f.Parameters
	if f.Class != "" && len(parameters) > 0 && parameters[0] == "self" {
		parameters = parameters[1:]
	}
	for _, line := range lines {
		if !strings.Contains(line, f.Name+"(") {
			continue
		}
		for _, found := range slices.Concat(calling.FindAllStringSubmatch(line, -1), innerCall.FindAllStringSubmatch(line, -1)) {
			if written := strings.Split(found[2], ","); found[1] == f.Name && len(written) <= len(parameters) {
				arguments := map[string]string{}
				for i, argument := range written {
					arguments[parameters[i]] = strings.TrimSpace(argument)
				}
				calls = append(calls, arguments)
			}
		}
	}
	return calls
}

// passedAs returns the caller's name for a list, which for a global or a field is the same.
func passedAs(list string, arguments map[string]string) string {
	if argument, passed := arguments[list]; passed {
		if nameIn(argument) != argument {
			return "" // a slice, say, whose places are not the caller's
		}
		return argument
	}
	return list
}

// handBack tells a caller which of its variables became pointers and bounds.
func (x *indexing) handBack(arguments map[string]string, caller *indexing) {
	for _, name := range x.pointers {
		caller.point(nameIn(arguments[name]))
	}
	for _, p := range x.pairs {
		if low, high := arguments[p.low], arguments[p.high]; nameIn(low) == low && nameIn(high) == high && caller != x {
			caller.bound(low, high, p.evidence)
		}
	}
}

// A pointer is a variable at a place.
type pointer struct {
	name, label string // the label is markup
	at          int
	active      bool // it has just moved
}

// placed returns the pointers that stand on an axis of so many places, or just off an end.
func (x *indexing) placed(m *moment, size int) (pointers []pointer) {
	for _, name := range m.call.names {
		at, set := integer(m.value(name))
		if !set || !x.has(name) {
			continue
		}
		label, offset := variable(name), x.offsets[name]
		if offset != 0 {
			label += signed(fmt.Sprintf("%+d", offset))
		}
		if at += offset; -1 <= at && at <= size {
			pointers = append(pointers, pointer{name, label, at, m.sets(name)})
		}
	}
	return pointers
}

// sets reports whether this statement gave a variable a new value.
func (m *moment) sets(name string) bool {
	return m.Kind == record.Line && slices.ContainsFunc(m.Variables, func(v record.Variable) bool { return v.Name == name })
}

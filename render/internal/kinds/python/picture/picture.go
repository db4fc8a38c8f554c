// Package picture turns the recording of a Python run into a figure, with no annotation: it chooses the steps, words them,
// and gives each variable to the view that suits it.
package picture

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/story"
)

// Options are the author's choices. The zero value leaves all to the defaults.
type Options struct {
	Call  string            // as it was written, for when the inputs are too long to write out
	Steps string            // one of StepChoices
	Views map[string]string // one of ViewChoices, by variable

	Globals []record.Input // inputs that are not written in the call
}

// The ways to draw a variable.
const (
	asArray = "array"
	asGrid  = "grid"
	asTree  = "tree"
	asPlane = "plane"
	asTable = "table"
	asNone  = "none"
)

// ViewChoices returns the ways to draw a variable.
func ViewChoices() []string { return []string{asArray, asGrid, asTree, asPlane, asTable, asNone} }

// StepChoices returns the sizes of step, from the coarsest.
func StepChoices() []string { return []string{"calls", "changes", "lines"} }

// Frames returns the names of steps.
func Frames() []figure.Term {
	return []figure.Term{{Name: "call", Help: "the call and its inputs"}, {Name: "result", Help: "how the run ends"}}
}

// A Picture is a run that is ready to draw.
type Picture struct {
	*history
	recording *record.Recording
	run       *record.Run
	options   Options
	axes      map[axis]*indexing
	chosen    map[int]string // the views of objects that the author named, which hold under their other names too
	repeat    *moment        // where a run that never stops is first back in an earlier state

	// What isShared, narrows and repeats have found.
	shared    map[axis]bool
	narrowing map[record.Value]bool
	repeated  map[*call]bool
}

// New reads the first run of a recording. An error is about Options.Views, and has no position.
func New(recording *record.Recording, options Options) (*Picture, error) {
	p := &Picture{recording: recording, run: &recording.Runs[0], options: options, chosen: map[int]string{}}
	p.history, p.axes = replay(recording.Functions, p.run.Events), findIndexing(recording)
	p.shared, p.narrowing = map[axis]bool{}, map[record.Value]bool{}
	p.stopEarly()
	p.weighRanges()
	for _, name := range slices.Sorted(maps.Keys(options.Views)) {
		if err := p.choose(name, options.Views[name]); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// choose checks that a variable exists, and that it can be drawn as the author asks.
func (p *Picture) choose(name, view string) error {
	var names []string
	suited, unsuited := false, false
	for _, m := range p.moments {
		for _, v := range m.variables(m.call) {
			if !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
			if v.Name == name && m.suits(v.Value, view) {
				p.chosen[v.Value.Ref], suited = view, true
			} else if v.Name == name && v.Value.Type != "NoneType" {
				unsuited = true
			}
		}
	}
	delete(p.chosen, 0)
	word := lastWord(name)
	if !slices.Contains(names, name) && !slices.ContainsFunc(p.recording.Lines, func(line string) bool { return mentions(line, word) }) {
		return diag.Pos{}.Errorf("the program has no variable %q", name).Suggest(name, names).
			OrHintf("name one of its variables: %s", strings.Join(names, ", "))
	}
	if unsuited && !suited {
		return diag.Pos{}.Errorf("%s cannot be drawn as %q: it is not %s", name, view, needs[view]).
			Hintf("choose another view, or take it out of views")
	}
	return nil
}

var needs = map[string]string{
	asArray: "a list, a tuple, a string or a dict", asGrid: "a list of rows",
	asTree: "an object that links to others of its class, or a list that holds a heap", asPlane: "a list of pairs of numbers",
}

func lastWord(name string) string { return name[strings.LastIndex(name, ".")+1:] }

func mentions(source, name string) bool {
	return slices.Contains(codeToken().FindAllString(source, -1), name)
}

func (m *moment) suits(v record.Value, view string) bool {
	object := m.object(v)
	switch view {
	case asArray:
		return v.Type == "str" || object != nil && object.Shape != record.Instance
	case asGrid:
		return object != nil && !slices.ContainsFunc(object.Items, func(row record.Value) bool { return !m.suits(row, asArray) })
	case asTree:
		return object != nil && (m.all.isNode(object) || object.Shape == record.List)
	case asPlane:
		return object != nil && !slices.ContainsFunc(object.Items, func(item record.Value) bool { return m.point(item) == point{} })
	}
	return true
}

// viewOf returns how to draw a variable of a call.
func (p *Picture) viewOf(m *moment, c *call, v record.Variable) string {
	const longestString, largestDict = 20, 16
	for _, view := range []string{p.options.Views[v.Name], p.chosen[v.Value.Ref]} {
		if view != "" && m.suits(v.Value, view) {
			return view
		}
	}
	object, x := m.object(v.Value), p.axes[axis{c.Function, v.Name, 0}]
	hasPointers := x != nil && len(x.pointers) > 0
	switch {
	case object == nil && v.Value.Type == "str" && (hasPointers || x != nil && m.size(v.Value) <= longestString):
		return asArray
	case object == nil:
		return asTable
	case m.all.isNode(object):
		return asTree
	case object.Shape == record.Dict && len(m.all.final(object).Items) <= largestDict:
		return asArray
	case object.Shape != record.List && object.Shape != record.Deque && (object.Shape != record.Tuple || !hasPointers):
		return asTable
	case m.isGrid(object):
		return asGrid
	case p.hasPlane() && p.last().suits(v.Value, asPlane):
		return asTable
	}
	return asArray
}

func (p *Picture) hasPlane() bool {
	return slices.Contains(slices.Collect(maps.Values(p.options.Views)), asPlane)
}

// final returns an object as it was last.
func (h *history) final(object *record.Object) *record.Object {
	versions := h.objects[object.Ref]
	return versions[len(versions)-1].value
}

// A shot is a moment as one step shows it.
type shot struct {
	*moment
	since    *moment // that of the step before
	closing  bool
	answered bool            // a view shows the result
	quiet    bool            // only the inputs show, with no pointers, since nothing is running
	drawn    map[string]bool // the running call's variables that a view has taken, and the table therefore leaves out
}

// A part is a view that has been fitted to all the shots.
type part struct {
	panel *draw.Panel
	draw  func(frame story.Frame, shot int)
}

// inputs returns the variables that the run began with.
func (p *Picture) inputs() (*call, []record.Variable) {
	first := p.top
	if len(p.calls) > 0 {
		first = p.calls[0]
	}
	return first, first.first.variables(first)
}

func (p *Picture) last() *moment { return p.moments[len(p.moments)-1] }

// result returns the run's result in the last step, if it went well, and otherwise the zero Value.
func (p *Picture) result(s *shot) record.Value {
	if !s.closing || p.run.Failure != nil {
		return record.Value{}
	}
	if _, inputs := p.inputs(); p.run.InPlace && p.last().Value.Ref == 0 {
		if i := slices.IndexFunc(inputs, func(v record.Variable) bool { return len(p.objects[v.Value.Ref]) > 1 }); i >= 0 {
			return inputs[i].Value
		}
	}
	return p.last().Value
}

// shownAs returns the variables that a view draws in a shot: the inputs, which always show, and then the running call's own.
func (p *Picture) shownAs(view string, s *shot) (inputs, own []record.Variable) {
	first, given := p.inputs()
	for _, v := range given {
		if p.viewOf(first.first, first, v) == view && !slices.ContainsFunc(inputs, holds(v.Value)) {
			inputs = append(inputs, v)
		}
	}
	if s.quiet {
		return inputs, nil
	}
	for _, v := range s.variables(s.call) {
		if p.viewOf(s.moment, s.call, v) == view {
			own = append(own, v)
		}
	}
	return inputs, own
}

func called(name string) func(record.Variable) bool {
	return func(v record.Variable) bool { return v.Name == name }
}

func holds(value record.Value) func(record.Variable) bool {
	return func(v record.Variable) bool { return v.Value == value }
}

func (p *Picture) fitData(canvas *figure.Canvas, shots []*shot) []part {
	return slices.Concat(p.fitPoints(canvas, shots), p.fitRows(canvas, shots), p.fitGrids(canvas, shots), p.fitNodes(canvas, shots))
}

// Draw draws every step.
func (p *Picture) Draw(canvas *figure.Canvas) {
	shots, coarsened := p.shots()
	script := story.Script[int]{Canvas: canvas}
	keys := p.keyShots(shots)
	for i, s := range shots {
		step := story.Step{Key: keys[i], Calls: p.stack(s)}
		switch {
		case s.closing:
			step.Name, step.Says = "result", p.ending()
		case i == 0:
			step.Name, step.Says = "call", p.opening(coarsened)
		default:
			step.Says = p.sentence(s)
		}
		if s.Line > 0 {
			step.Hook = strconv.Itoa(s.Line)
		}
		script.Add(step, i)
	}
	data := p.fitData(canvas, shots)
	calls := p.fitCalls(canvas, shots)
	parts := slices.Concat(data, calls, p.fitTables(canvas, shots, data, len(calls) > 0))
	show := func(frame story.Frame, i int) {
		for _, part := range parts {
			part.draw(frame, i)
		}
	}
	show(story.Blank, 0)
	script.Play(show)
}

// StepAt returns the first step, from 0, that shows the run at or after one of its events, or -1 for the last.
func (p *Picture) StepAt(event int) int {
	shots, _ := p.shots()
	return slices.IndexFunc(shots, func(s *shot) bool { return s.at >= event })
}

// Blank draws the inputs alone, as a figure to work on.
func (p *Picture) Blank(canvas *figure.Canvas) {
	first, _ := p.inputs()
	parts := p.fitData(canvas, []*shot{{moment: first.first, since: first.first, quiet: true, drawn: map[string]bool{}}})
	for _, part := range parts {
		part.draw(story.Always, 0)
	}
	if len(parts) == 0 {
		p.writeCall(canvas)
	}
}

// Alt describes the figure by how its run ends.
func (p *Picture) Alt() figure.Message { return figure.Then(words.Say("alt"), p.ending()) }

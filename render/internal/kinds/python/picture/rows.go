package picture

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/array"
)

const mostRows = 6

var character = lazy.Regexp(`\\x..|\\u....|\\U........|\\.|.`)

// cells returns the items of a list, or the characters of a string.
func (m *moment) cells(v record.Value) []record.Value {
	if object := m.object(v); object != nil {
		return object.Items
	}
	if v.Type != "str" || len(v.Repr) < 2 {
		return nil
	}
	return figure.Map(character().FindAllString(v.Repr[1:len(v.Repr)-1], -1), func(c string) record.Value {
		return record.Value{Type: "str", Repr: "'" + c + "'"}
	})
}

func (m *moment) size(v record.Value) int {
	if object := m.object(v); object != nil {
		return len(object.Items) + object.More
	}
	return len(m.cells(v)) + v.More
}

// rows gathers the lists of all steps, as states of the array view.
type rows struct {
	*Picture
	*keys
	canvas   *figure.Canvas
	columns  map[record.Value]int          // where each list begins, beneath the input
	slots    map[*record.Function][]string // the variables that have rows of their own, from the top
	dictKeys map[int][]string
	rebound  map[string]bool // names of inputs that other lists take too
}

func (p *Picture) fitRows(canvas *figure.Canvas, shots []*shot) []part {
	r := rows{Picture: p, keys: newKeys(), canvas: canvas, slots: map[*record.Function][]string{}, rebound: map[string]bool{}}
	r.columns, r.dictKeys = p.alignSlices(), map[int][]string{}
	for _, s := range shots {
		inputs, own := p.shownAs(asArray, s)
		for _, v := range slices.Concat(inputs, own) {
			r.listKeys(s, v.Value)
		}
		for _, v := range own {
			if slots := r.slots[s.call.Function]; !slices.ContainsFunc(inputs, holds(v.Value)) && !slices.Contains(slots, v.Name) {
				slots = append(slots, v.Name)
				slices.SortStableFunc(slots, func(a, b string) int { return rank(s.call, a) - rank(s.call, b) })
				r.slots[s.call.Function], r.rebound[v.Name] = slots, true
			}
		}
	}
	states := figure.Map(shots, r.state)
	if !slices.ContainsFunc(states, func(state array.State) bool { return len(state.Rows) > 0 }) {
		return nil
	}
	numbered := !slices.ContainsFunc(states, func(state array.State) bool { return len(state.Rows) > 0 && len(state.Rows[0].Notes) > 0 })
	options := array.Options{Items: r.items(), Indices: numbered, Stacked: true}
	states = wrapped(canvas, options, states)
	view := array.Fit(canvas, options, states)
	return []part{{view.Panel, func(frame story.Frame, i int) { view.Draw(frame, states[i]) }}}
}

// wrapped breaks long rows into a few lines, unless their numbers move about, which bars show better.
func wrapped(canvas *figure.Canvas, options array.Options, states []array.State) []array.State {
	const mostWrapped = 60
	for _, state := range states {
		for i, row := range state.Rows {
			moves := i > 0 && len(row.Runs) > 0 && row.Runs[0].First > 0 || len(row.Swaps)+len(row.Copies) > 0
			if moves && options.Items.Rank != nil || len(row.Runs) > 0 && row.Runs[0].Last >= mostWrapped {
				return states
			}
		}
	}
	lines := array.Wrap(canvas, options, states)
	if slices.ContainsFunc(lines, func(state array.State) bool { return len(state.Rows) > mostRows }) {
		return states
	}
	return lines
}

// rank puts parameters first, in their order.
func rank(c *call, name string) int {
	if i := slices.Index(c.Parameters, name); i >= 0 {
		return i
	}
	return len(c.Parameters)
}

func (r *rows) state(s *shot) (state array.State) {
	inputs, own := r.shownAs(asArray, s)
	for _, input := range inputs {
		name := input.Name
		if i := slices.IndexFunc(own, holds(input.Value)); i >= 0 {
			name = own[i].Name
		} else if r.rebound[name] && !s.quiet {
			name = ""
		}
		row := r.row(s, name, input.Value)
		row.Name = cmp.Or(row.Name, r.canvas.Words(words.Say("label-input")))
		state.Rows = append(state.Rows, row)
	}
	result := r.result(s)
	for _, v := range own {
		slot := len(inputs) + slices.Index(r.slots[s.call.Function], v.Name)
		if slices.ContainsFunc(inputs, holds(v.Value)) {
			s.drawn[v.Name] = true
		} else if slot < mostRows {
			state.Rows = append(state.Rows, make([]array.Row, max(slot+1-len(state.Rows), 0))...)
			state.Rows[slot] = r.row(s, v.Name, v.Value)
		}
	}
	if result.Ref == 0 || r.viewOf(r.last(), r.top, record.Variable{Value: result}) != asArray {
		return state
	}
	at := slices.IndexFunc(inputs, holds(result))
	if at < 0 && !r.isLikeTheRest(r.last().object(result)) {
		return state
	}
	if at < 0 {
		last := &shot{moment: r.last(), since: r.last(), quiet: true, drawn: s.drawn}
		at, state.Rows = len(inputs), append(state.Rows[:len(inputs)], r.row(last, "", result))
		state.Rows[at].Name = r.canvas.Words(words.Say("label-result"))
	}
	state.Rows[at].Runs[0], s.answered = state.Rows[at].Runs[0].As(draw.Settled), true
	state.Rows[at].Outlines = []array.Outline{{Span: state.Rows[at].Runs[0].Span, Role: scene.Answer}}
	return state
}

// isLikeTheRest reports whether a result can have a row without widening the cells that there are, or being the only one.
func (r *rows) isLikeTheRest(result *record.Object) bool {
	if len(r.labels) == 0 || result.Shape == record.Dict || result.More > 0 {
		return false
	}
	widest := slices.Max(figure.Map(r.labels, length))
	return !slices.ContainsFunc(result.Items, func(item record.Value) bool { return length(r.last().bare(item, inCell)) > widest+2 })
}

// dictRow has each value above its key. Keys that come later have their room already.
func (r *rows) dictRow(s *shot, name string, v record.Value) array.Row {
	object, places := s.object(v), r.dictKeys[v.Ref]
	keys, slots := r.of(s.moment, v, object.Items), slices.Repeat([]story.Slot{{Item: story.Empty}}, len(places))
	row, touched := array.Row{Runs: []array.Run{array.Whole(slots)}}, r.touched(s, v)
	for i, key := range object.Keys {
		label := s.bare(key, inSentence)
		place := slices.Index(places, label)
		slots[place] = story.Slot{Item: keys[i], Status: active(slices.Contains(touched, i))}
		note := array.Region{Span: array.At(place), Label: text.Literal(elide(label, inCell)), Status: draw.Discarded}
		row.Notes = append(row.Notes, note)
	}
	if name != "" {
		row.Name, s.drawn[name] = variable(name), true
	}
	return row
}

// listKeys gives each key of a dict a place: in order of size if they are numbers, and otherwise as they come.
func (r *rows) listKeys(s *shot, v record.Value) {
	object := s.object(v)
	if object == nil || object.Shape != record.Dict {
		return
	}
	places := r.dictKeys[v.Ref]
	for _, key := range object.Keys {
		if label := s.bare(key, inSentence); !slices.Contains(places, label) {
			places = append(places, label)
		}
	}
	if !slices.ContainsFunc(places, func(label string) bool { return strings.Trim(label, "0123456789") != "" }) {
		slices.SortFunc(places, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	}
	r.dictKeys[v.Ref] = places
}

func (r *rows) row(s *shot, name string, v record.Value) array.Row {
	if _, isDict := r.dictKeys[v.Ref]; isDict {
		return r.dictRow(s, name, v)
	}
	size, column, keys := s.size(v), r.columns[identity(v)], r.of(s.moment, v, s.cells(v))
	r.partial = r.partial || len(keys) < size
	span := func(first, last int) array.Span { return array.From(column+max(first, 0), column+min(last, size-1)) }
	touched, found := map[int]bool{}, r.found(s, v)
	for _, i := range r.touched(s, v) {
		touched[i] = true
	}
	row, live := array.Row{}, array.From(0, size-1)
	if name != "" {
		row.Name, s.drawn[name] = variable(name), true
	}
	if x := r.axes[axis{s.call.Function, name, 0}]; !s.quiet {
		if first, last, bounded := x.live(s.moment); bounded {
			if row.Range = []array.Span{span(first, last)}; r.narrows(v) {
				live = array.From(first, last)
			}
		}
		for _, at := range x.placed(s.moment, size) {
			row.Pointers = append(row.Pointers, array.Pointer{At: column + at.at, Name: at.label, Status: active(at.active)})
			s.drawn[at.name] = s.drawn[at.name] || size <= mostNumbered
		}
	}
	row.Runs = []array.Run{{Span: span(0, size), Slot: func(i int) story.Slot {
		i -= column
		slot := story.Slot{Item: keys[min(i, len(keys)-1)]} // a list that was recorded in part is only a strip
		switch {
		case i == found:
			slot.Status = draw.Answer
		case touched[i]:
			slot.Status = draw.Active
		case !live.Has(i):
			slot.Status = draw.Discarded
		}
		return slot
	}}}
	row.Swaps, row.Copies = arcs(s, v, column)
	return row
}

// arcs returns the swap or the copy that a step makes within a list.
func arcs(s *shot, v record.Value, column int) (swaps, copies []array.Span) {
	between := func(from, to int) []array.Span {
		if min(from, to) < 0 || max(from, to) >= s.size(v) || s.closing {
			return nil
		}
		return []array.Span{array.From(column+from, column+to)}
	}
	if first, second, swapped := s.swap(); swapped && first.Of == v {
		return between(first.Index, second.Index), nil
	}
	if len(s.Writes) == 1 && s.Writes[0].Of == v && s.Writes[0].From.Ref == v.Ref {
		return nil, between(s.Writes[0].From.Index, s.Writes[0].Index)
	}
	return nil, nil
}

// mostNumbered is the longest row whose cells have their indices.
const mostNumbered = 20

func active(is bool) draw.State {
	if is {
		return draw.Active
	}
	return draw.Pending
}

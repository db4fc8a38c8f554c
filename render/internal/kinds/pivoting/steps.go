package pivoting

import (
	"slices"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

// What brackets say of their regions.
const (
	less, atMost     = `$<x$`, `$\le x$`
	greater, atLeast = `$>x$`, `$\ge x$`
	equal, unseen    = `$=x$`, "?"
)

func region(first, last int, label string) view.Region {
	return view.Region{Span: view.From(first, last), Label: label}
}

// Row returns a part as its partition left it. The first has its regions bracketed.
func (r *Run) Row(p Part) view.Row {
	row := view.Row{Runs: []view.Run{p.Cells(p.Span).With(draw.Settled, p.Middle)}}
	if r.Scheme == Hoare {
		row.Runs = []view.Run{p.Cells(p.Left), p.Cells(p.Right)}
	}
	if p.Call.Level > 0 || p.IsShort() {
		return row
	}
	row.Pointers = []view.Pointer{{At: slices.Index(p.After, p.Pivot), Name: "$x$"}}
	row.Regions = map[string][]view.Region{
		Lomuto:   {{Span: p.Left, Label: atMost}, {Span: p.Right, Label: greater}},
		Hoare:    {{Span: p.Left, Label: atMost}, {Span: p.Right, Label: atLeast}},
		ThreeWay: {{Span: p.Left, Label: less}, {Span: p.Right, Label: greater}},
	}[r.Scheme]
	if p.Middle.Len() > 1 {
		row.Regions = append(row.Regions, view.Region{Span: p.Middle, Label: equal})
	}
	return row
}

// Open adds the steps of the first partition, if the array is in cells. The swap nearest its middle is a key frame.
func (r *Run) Open(add func(story.Step, view.State)) {
	if !r.InCells() || r.Parts[0].IsShort() {
		return
	}
	var steps []story.Step
	var rows []view.Row
	var swaps []view.Span // since the step before
	var crossings []int   // the steps in which two items change places
	keys := r.Keys()      // by place, as the swaps leave them
	at := func(i int) string { return r.Label(keys[i]) }
	for _, m := range r.Parts[0].Call.Moments {
		if m.Fact == trace.Swapped {
			i, j := m.Args[0], m.Args[1]
			keys[i], keys[j], swaps = keys[j], keys[i], append(swaps, view.From(i, j))
		}
		says, row := r.step(m, swaps, at)
		if says.ID == "" {
			continue
		}
		pivot := slices.Index(keys, r.Parts[0].Pivot)
		row.Runs, row.Swaps = []view.Run{view.Keyed(slices.Clone(keys), r.All()).With(draw.Active, view.At(pivot))}, swaps
		row.Pointers = append(row.Pointers, view.Pointer{At: pivot, Name: "$x$"})
		if len(swaps) > 0 && swaps[0].First != swaps[0].Last {
			crossings = append(crossings, len(steps))
		}
		steps, rows, swaps = append(steps, story.Step{Says: says, At: m, Task: r.stepTask(m, swaps, at)}), append(rows, row), nil
	}
	steps[0].Name = "pivot"
	if len(crossings) > 0 {
		steps[crossings[(len(crossings)-1)/2]].Key = true
	}
	for i, step := range steps {
		add(step, view.State{Rows: []view.Row{r.Given(), rows[i]}})
	}
}

// step returns a moment's sentence, fingers and regions, or nothing if it is no step. The swaps have been made.
func (r *Run) step(m *story.Moment, swaps []view.Span, at func(place int) string) (figure.Message, view.Row) {
	a, last := m.Args, r.Len()-1
	switch m.Label {
	case "pivot":
		says := words.Say("pivot-"+r.Rule, "pivot", at(a[0]))
		if last == 1 && r.Rule == "median-of-three" {
			says = words.Say("pivot-of-two", "pivot", at(a[0]))
		}
		if len(swaps) > 0 {
			says = figure.Then(says, words.Say("bring", "other", at(swaps[0].First)))
		}
		others := view.From(1, last)
		if a[0] == last {
			others = view.From(0, last-1)
		}
		return says, view.Row{Regions: []view.Region{{Span: others, Label: unseen}}}
	case "tested":
		return lomutoStep(a[0], a[1], last, len(swaps) > 0, at)
	case "place":
		row := view.Row{Regions: []view.Region{region(0, a[0]-1, atMost), region(a[0]+1, last, greater)}}
		row.Pointers = []view.Pointer{{At: a[0] - 1, Name: "$i$"}}
		return words.Say("place"), row
	case "stopped", "exchange":
		return hoareStep(a[0], a[1], last, m.Label == "exchange", at)
	case "sifted":
		return threeWayStep(a[0], a[1], a[2], last, swaps, at)
	}
	return figure.Message{}, view.Row{}
}

func lomutoStep(i, j, last int, swapped bool, at func(int) string) (figure.Message, view.Row) {
	row := view.Row{
		Pointers: []view.Pointer{{At: i, Name: "$i$"}, {At: j, Name: "$j$", Status: draw.Active}},
		Regions:  []view.Region{region(0, i, atMost), region(i+1, j, greater), region(j+1, last-1, unseen)},
	}
	if swapped {
		return words.Say("small", "item", at(i), "pivot", at(last)), row
	}
	return words.Say("large", "item", at(j), "pivot", at(last)), row
}

func hoareStep(i, j, last int, swapped bool, at func(int) string) (figure.Message, view.Row) {
	says, left, right := words.Say("stopped", "low", at(j), "high", at(i)), i-1, j+1
	switch {
	case swapped:
		says, left, right = words.Say("exchange", "low", at(i), "high", at(j)), i, j
	case i >= j:
		says, left = figure.Then(says, words.Say("crossed")), j
	}
	return says, view.Row{
		Pointers: []view.Pointer{{At: i, Name: "$i$", Status: draw.Active}, {At: j, Name: "$j$", Status: draw.Active}},
		Regions:  []view.Region{region(0, left, atMost), region(left+1, right-1, unseen), region(right, last, atLeast)},
	}
}

func threeWayStep(lt, i, gt, last int, swaps []view.Span, at func(int) string) (figure.Message, view.Row) {
	row := view.Row{
		Pointers: []view.Pointer{{At: lt, Name: "lt"}, {At: i, Name: "$i$", Status: draw.Active}, {At: gt, Name: "gt"}},
		Regions:  []view.Region{region(0, lt-1, less), region(lt, i-1, equal), region(i, gt, unseen), region(gt+1, last, greater)},
	}
	switch {
	case len(swaps) == 0:
		return words.Say("same", "item", at(i-1)), row
	case swaps[0].First < lt:
		return words.Say("lower", "item", at(lt-1), "pivot", at(lt)), row
	}
	return words.Say("raise", "item", at(gt+1), "pivot", at(lt)), row
}

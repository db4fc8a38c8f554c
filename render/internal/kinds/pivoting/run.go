// Package pivoting is what the kinds that partition share: the choice of pivot, the limit on a
// quadratic run, a partition's steps and row, and the making of exercises.
package pivoting

import (
	"cmp"
	"slices"

	"github.com/cleave/cleave/algos/partition"
	"github.com/cleave/cleave/algos/quicksort"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

// The limits of a run. A shuffle of the most items takes about half of the most comparisons.
const (
	MostRandom      = 1_000_000
	MostComparisons = 50_000_000
	Limit           = "A run is refused once it passes 50,000,000 comparisons, as bad pivots do on more than about 10,000 items."

	mostCells  = 20 // items that are drawn as cells, with every partition
	MostLevels = 6  // levels of partitions that are drawn for more
)

// The schemes, as options name them.
const (
	Lomuto   = "lomuto"
	Hoare    = "hoare"
	ThreeWay = "three-way"
)

var rules = map[string]partition.Rule{
	"last": partition.Last, "first": partition.First, "median-of-three": partition.MedianOfThree, "random": partition.Random,
}

// PivotOption returns the option that names a rule for pivots.
func PivotOption(help, byDefault string) figure.Option[string] {
	return figure.Option[string]{
		Name: "pivot", Type: figure.Choice("last", "first", "median-of-three", "random"), Help: help, Default: byDefault,
	}
}

// Pivot returns the rule of that name, which draws on the seed if it is random.
func Pivot(name string, args *figure.Args) partition.Pivot {
	return partition.Pivot{Rule: rules[name], Between: args.Random().Between}
}

// TooSlow reports a run that passed MostComparisons. The kind adds the remedy.
func TooSlow(args *figure.Args) *diag.Diagnostic {
	return args.Errorf(array.ArrayOption,
		"this run passes the limit of 50,000,000 comparisons, because its pivots split the array so unevenly")
}

// CountSort returns the comparisons that quicksort makes with its default options.
func CountSort(a []int) int64 {
	result, _ := quicksort.Sort(a, cmp.Compare, quicksort.Options{}, nil) // which set no limit
	return result.Comparisons
}

// A Run is an array, and the partitions of it that were recorded.
type Run struct {
	array.Input
	Scheme string
	Rule   string // as the option names it; "" if the kind chooses pivots in its own way
	Parts  []Part // by call
}

// A Part is the range of one call, and how its partition left it.
type Part struct {
	view.Span
	Call *story.Call
	At   *story.Moment // the end of the partition

	Pivot               int       // its key
	Before, After       []int     // the keys in the range
	Left, Middle, Right view.Span // the middle is in its final place
}

// InCells reports whether the array is short enough to draw as cells.
func (r *Run) InCells() bool { return r.Len() <= mostCells }

// Recorder returns a recorder of as much as will be drawn.
func (r *Run) Recorder() *trace.Recorder {
	if r.InCells() {
		return new(trace.Recorder)
	}
	omitted := []string{"small", "tested", "sifted", "lower", "raise", "stopped", "exchange", "insert"}
	return &trace.Recorder{MaxDepth: MostLevels, Omit: omitted}
}

// Replay sets the parts. A range that was too short to partition is all middle.
func (r *Run) Replay(rec *trace.Recorder) {
	for _, m := range story.Replay(rec).Labelled("parted", "short") {
		l, last := m.Call.Args[0], m.Call.Args[1]
		p := Part{Span: view.From(l, last), Call: m.Call, At: m, After: m.Values[0].([]int)}
		left, right := l-1, last+1
		if !p.IsShort() {
			left, right, p.Pivot = m.Args[0], m.Args[1], m.Call.Find("pivot").Values[0].(int)
		}
		p.Left, p.Middle, p.Right = view.From(l, left), view.From(left+1, right-1), view.From(right, last)
		switch grouped := m.Call.Find("grouped"); {
		case grouped != nil:
			p.Before = grouped.Values[0].([]int)
		case m.Call.Parent != nil:
			p.Before = r.Parts[m.Call.Parent.Index].Keys(p.Span)
		default:
			p.Before = r.Keys()
		}
		r.Parts = append(r.Parts, p)
	}
}

// IsShort reports whether the range was sorted, instead of being partitioned.
func (p Part) IsShort() bool { return p.At.Label == "short" }

// Keys returns the items that the partition left in some of its places.
func (p Part) Keys(places view.Span) []int {
	return slices.Clip(p.After[places.First-p.First : places.Last+1-p.First])
}

// Cells returns some of its places as a run.
func (p Part) Cells(places view.Span) view.Run {
	return view.Run{Span: places, Slot: func(i int) story.Slot { return story.Slot{Item: p.After[i-p.First]} }}
}

// Outcome words what a partition gave.
func (r *Run) Outcome(p Part) figure.Message {
	listed := func(places view.Span) any {
		if places.Len() == 0 {
			return words.Say("nothing")
		}
		return r.Listed(p.Keys(places))
	}
	return words.Say("gives-"+r.Scheme, "items", r.Listed(p.Before), "pivot", r.Label(p.Pivot),
		"left", listed(p.Left), "middle", listed(p.Middle), "right", listed(p.Right))
}

package array

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

// The options of a kind on an array. A Source gives the first two their help and their limit.
var (
	ArrayOption  = figure.Option[List]{Name: "array", Type: ListType(), Default: "an example, or from the seed"}
	RandomOption = figure.Option[int]{Name: "random"}
	BaseOption   = figure.Option[int]{Name: "base", Type: figure.Integer(0, 1), Help: "the index of the first item", Default: "0"}
)

// A Source is how a kind gets its array: typed, shuffled by the seed, or its own example.
type Source struct {
	ArrayHelp, RandomHelp   string
	LeastRandom, MostRandom int
	Example                 []int
	// Number picks each item of a random array. If it is nil, the array is a shuffle of 1 to n.
	Number func(*figure.Random) int
}

// Options returns array, random, the kind's own options, and base.
func (s Source) Options(own ...figure.Spec) []figure.Spec {
	typed, random := ArrayOption, RandomOption
	typed.Help, random.Help, random.Type = s.ArrayHelp, s.RandomHelp, figure.Integer(s.LeastRandom, s.MostRandom)
	return append(append([]figure.Spec{typed, random}, own...), BaseOption)
}

// Limits states the limits on the array, and then the kind's own.
func (s Source) Limits(own ...string) []string {
	most := strings.ReplaceAll(string(figure.Grouped(s.MostRandom)), `\,`, ",")
	return append([]string{TypedLimit, "`random` is at most " + most + "."}, own...)
}

// Read returns the array that the options ask for.
func (s Source) Read(args *figure.Args) (Input, error) {
	args.AtMostOne(ArrayOption, RandomOption)
	if err := args.Err(); err != nil {
		return Input{}, err
	}
	list, typed := ArrayOption.Get(args)
	base := BaseOption.Or(args, 0)
	switch {
	case typed:
	case args.Given(RandomOption) || args.Seeded():
		return Input{Ranks: s.ranks(RandomOption.Or(args, len(s.Example)), args.Random()), Base: base}, nil
	default:
		list.Items = figure.Map(s.Example, Int)
	}
	return Input{Ranks(list.Items), base, list.Items}, nil
}

func (s Source) ranks(n int, random *figure.Random) []int {
	if s.Number == nil {
		return random.Perm(n)
	}
	ranks := make([]int, n)
	for i := range ranks {
		ranks[i] = s.Number(random) - 1
	}
	return ranks
}

// An Input is an array to work on. An item's key is its place in the input, counted from 0.
type Input struct {
	Ranks []int // by key: small integers that compare as the items do, for an algorithm to run on
	Base  int

	typed []Item // nil for a generated array, to keep it small
}

// Len returns the number of items.
func (in Input) Len() int { return len(in.Ranks) }

// Generated reports whether the array came from the seed. Each item is then its rank plus 1.
func (in Input) Generated() bool { return in.typed == nil }

// Item returns the item with a key.
func (in Input) Item(key int) Item {
	if in.typed == nil {
		return Int(in.Ranks[key] + 1)
	}
	return in.typed[key]
}

// Label returns an item as a figure or a sentence sets it.
func (in Input) Label(key int) string { return in.Item(key).Label() }

// Value returns an item as a result.
func (in Input) Value(key int) figure.Value {
	if in.typed == nil {
		return figure.Int(in.Ranks[key] + 1)
	}
	return in.typed[key].Value()
}

// Keys returns every key, in order.
func (in Input) Keys() []int {
	keys := make([]int, in.Len())
	for i := range keys {
		keys[i] = i
	}
	return keys
}

// Compare orders two items by their keys.
func (in Input) Compare(a, b int) int { return cmp.Compare(in.Ranks[a], in.Ranks[b]) }

// Values returns some items as a result.
func (in Input) Values(keys []int) figure.Value { return figure.List(keys, in.Value) }

// Listed returns some items for a sentence.
func (in Input) Listed(keys []int) string { return Listed(figure.Map(keys, in.Item)) }

// Askable returns an error with no position unless the array is one to work with by hand.
func (in Input) Askable(least, most int) error {
	if err := AskableLength(in.Len(), least, most); err != nil {
		return err
	}
	return Askable(figure.Map(in.Keys(), in.Item), least, most)
}

// View returns the options that draw the items under their indices.
func (in Input) View() view.Options {
	items := view.Items{Count: in.Len(), Label: in.Label, Rank: func(key int) int { return in.Ranks[key] }}
	return view.Options{Items: items, Indices: true, Base: in.Base}
}

// All returns the span of every place.
func (in Input) All() view.Span { return view.From(0, in.Len()-1) }

// Given returns the row of the items as they came.
func (in Input) Given() view.Row { return view.Row{Runs: []view.Run{view.Unmoved(in.All())}} }

// Script returns an empty script for a run whose calls have a range of places as their arguments.
func (in Input) Script(canvas *figure.Canvas, function string) *story.Script[view.State] {
	return &story.Script[view.State]{Canvas: canvas, NameCall: func(call *story.Call) string {
		return fmt.Sprintf("%s(%d, %d)", function, call.Args[0]+in.Base, call.Args[1]+in.Base)
	}}
}

func (in Input) input() Input { return in }

// Declare lists the inputs random, array and base, and then a kind's own inputs and results. Its runs embed an Input.
func Declare[S interface{ input() Input }](own ...figure.Declared[S]) figure.Declarations[S] {
	return append(figure.Declare(
		figure.Input(figure.PlainField("random", "random items"), func(s S) figure.Value { return s.input().generated() }),
		figure.Input(figure.SequenceField("array", "array", "item", "items").AsMinor(),
			func(s S) figure.Value { return s.input().items() }),
		figure.Input(figure.PlainField("base", "base"), func(s S) figure.Value { return figure.Int(s.input().Base) }),
	), own...)
}

func (in Input) generated() figure.Value { return figure.When(in.Generated(), figure.Int(in.Len())) }

func (in Input) items() figure.Value {
	if in.typed != nil {
		return figure.List(in.typed, Item.Value)
	}
	return figure.List(in.Ranks, func(rank int) figure.Value { return figure.Int(rank + 1) })
}

// Sample returns random options for an array of at least so many items, with ties and at times negative numbers.
func Sample(random *figure.Random, least int) map[string]string {
	if random.Between(1, 10) == 1 {
		return map[string]string{"random": fmt.Sprint(random.Between(least, 80)), "seed": fmt.Sprint(random.Between(0, 99))}
	}
	items, lowest := make([]Item, random.Between(least, 12)), figure.Pick(random, 1, -20, 90)
	for i := range items {
		items[i] = Int(random.Between(lowest, lowest+30))
	}
	return map[string]string{"array": Flag(items), "base": fmt.Sprint(random.Between(0, 1))}
}

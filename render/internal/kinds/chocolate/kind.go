// Package chocolate is the kind that breaks a bar into its squares.
package chocolate

import (
	"context"
	_ "embed"
	"fmt"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
)

const maxSide = 1000

//go:generate go run ../listing chocolate splitCode=split

//go:embed doc.md
var doc string

var (
	rowsOption     = figure.Option[int]{Name: "rows", Type: figure.Integer(1, maxSide), Help: "the bar's height in squares", Default: "3, or from the seed"}
	colsOption     = figure.Option[int]{Name: "cols", Type: figure.Integer(1, maxSide), Help: "the bar's width in squares", Default: "4, or from the seed"}
	strategyOption = figure.Option[string]{Name: "strategy", Type: figure.Choice("halves", "rows", "random"), Help: "where to break each piece", Default: "halves"}
)

// Kind declares the chocolate figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "chocolate",
		Summary: "Break a bar into squares, which takes equally long by any strategy",
		Doc:     doc,
		Options: []figure.Spec{rowsOption, colsOption, strategyOption},
		Values:  []figure.Term{{Name: "breaks", Help: "the number of breaks made"}},
		Frames: []figure.Term{
			{Name: "bar", Help: "the whole bar"},
			{Name: "first", Help: "the first break, about to be made"},
			{Name: "squares", Help: "the single squares"},
		},
		Limits: []string{"rows and cols are at most 1000 each: 999,999 breaks."},
		Examples: []figure.Example{
			{Shows: "a 4×6 bar, row by row", Block: "rows: 4\ncols: 6\nstrategy: rows"},
			{Shows: "a large bar, broken at random", Block: "rows: 20\ncols: 30\nstrategy: random\nseed: 7"},
		},
		Words: words, Changes: changes, Run: run, Sample: sample, Counter: counter(), Exercises: exercises(),
	}
}

// A problem is the options, with their defaults.
type problem struct {
	whole    chocolate.Piece
	strategy string
	args     *figure.Args
}

func read(args *figure.Args) problem {
	rows, cols := 3, 4
	if args.Seeded() {
		random := args.Random()
		rows = random.Between(2, 5)
		cols = rows + random.Between(1, 2)
	}
	whole := chocolate.Piece{Rows: rowsOption.Or(args, rows), Cols: colsOption.Or(args, cols)}
	return problem{whole, strategyOption.Or(args, "halves"), args}
}

// solve returns the checked breaks of a strategy.
func solve(whole chocolate.Piece, name string, random *figure.Random, rec *trace.Recorder) ([]chocolate.Break, error) {
	strategy := map[string]chocolate.Strategy{
		"halves": chocolate.Halves, "rows": chocolate.Rows,
		"random": chocolate.Random(func(n int) int { return random.Between(0, n-1) }),
	}[name]
	breaks, err := chocolate.Split(whole.Rows, whole.Cols, strategy, rec)
	if err != nil {
		return nil, err
	}
	return breaks, chocolate.Check(whole.Rows, whole.Cols, breaks)
}

func run(_ context.Context, args *figure.Args) (*figure.Outcome, error) {
	p := read(args)
	rec := &trace.Recorder{Budget: 4 * (maxStepwise + 1)} // two events a break, and two a square
	breaks, err := solve(p.whole, p.strategy, args.Random(), rec)
	if err != nil {
		return nil, err
	}
	return &figure.Outcome{
		Inputs:  figure.Values{"rows": figure.Int(p.whole.Rows), "cols": figure.Int(p.whole.Cols), "strategy": figure.String(p.strategy)},
		Values:  figure.Values{"breaks": figure.Int(len(breaks))},
		Alt:     words.Say("alt", "rows", p.whole.Rows, "cols", p.whole.Cols, "breaks", len(breaks), "pieces", len(breaks)+1),
		Listing: splitCode,
		Draw:    func(canvas *figure.Canvas) { newStory(p, breaks, canvas).tell(stacks(rec)) },
		Worksheet: func(questions []string) (*figure.Worksheet, error) {
			return worksheet(p.whole, breaks, questions), nil
		},
	}, nil
}

// stacks returns the calls under way at each recorded break.
func stacks(rec *trace.Recorder) (all [][]string) {
	var stack []string
	for _, event := range rec.Events {
		switch a := event.Args; event.Label {
		case "split":
			stack = append(stack[:event.Depth-1:event.Depth-1], fmt.Sprintf("split(%d×%d @ (%d, %d))", a[2], a[3], a[0]+1, a[1]+1))
		case "break":
			all = append(all, stack)
		}
	}
	return all
}

func sample(random *figure.Random) map[string]string {
	return map[string]string{
		"rows": fmt.Sprint(random.Between(1, 6)), "cols": fmt.Sprint(random.Between(1, 9)),
		"strategy": figure.Pick(random, strategyOption.Type.Choices...), "seed": fmt.Sprint(random.Between(0, 99)),
	}
}

func counter() *figure.Counter {
	return &figure.Counter{
		Name: words.Say("counter-name"), Size: words.Say("counter-size"), Unit: words.Say("counter-unit"),
		Theory: "n^2", Sizes: []int{2, 4, 8, 16, 32, 64, 128, 256}, MinSize: 2, MaxSize: maxSide,
		Count: func(_ context.Context, n int, random *figure.Random) (int64, error) {
			breaks, err := solve(chocolate.Piece{Rows: n, Cols: n}, "random", random, nil)
			return int64(len(breaks)), err
		},
	}
}

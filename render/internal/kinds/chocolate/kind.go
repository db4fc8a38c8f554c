// Package chocolate is the kind that breaks a bar into its squares.
package chocolate

import (
	"context"
	"fmt"

	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const maxSide = 1000

var (
	rowsOption = figure.Option[int]{Name: "rows", Type: sideType, Help: "the bar's height in squares", Default: "3, or from the seed"}
	colsOption = figure.Option[int]{Name: "cols", Type: sideType, Help: "the bar's width in squares", Default: "4, or from the seed"}
	sideType   = figure.Integer(1, maxSide)

	strategyOption = figure.Option[string]{
		Name: "strategy", Type: figure.Choice("halves", "rows", "random"), Help: "where to break each piece", Default: "halves",
	}
)

var values = figure.Declare(
	figure.Input(figure.PlainField("rows", "rows"), func(s *solution) figure.Value { return figure.Int(s.whole.Rows) }),
	figure.Input(figure.PlainField("cols", "columns"), func(s *solution) figure.Value { return figure.Int(s.whole.Cols) }),
	figure.Input(figure.PlainField("strategy", "strategy"), func(s *solution) figure.Value { return figure.String(s.strategy) }),
	figure.Result(figure.PlainField("breaks", "breaks"), "the number of breaks made",
		func(s *solution) figure.Value { return figure.Int(len(s.breaks)) }),
)

// Kind declares the chocolate figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "chocolate",
		Summary: "Break a bar into squares, which takes equally long by any strategy",
		Options: []figure.Spec{rowsOption, colsOption, strategyOption},
		Values:  values,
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
		Words: words, Code: codeFolder, Run: run, Sample: sample, Counter: counter, Exercises: exercises,
	}
}

// A solution is the options, with their defaults, and their checked run.
type solution struct {
	whole    chocolate.Piece
	strategy string
	args     *figure.Args
	breaks   []chocolate.Break
	run      *story.Story // as far as breaks are steps
}

func read(args *figure.Args) *solution {
	rows, cols := 3, 4
	if args.Seeded() {
		random := args.Random()
		rows = random.Between(2, 5)
		cols = rows + random.Between(1, 2)
	}
	whole := chocolate.Piece{Rows: rowsOption.Or(args, rows), Cols: colsOption.Or(args, cols)}
	return &solution{whole: whole, strategy: strategyOption.Or(args, "halves"), args: args}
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
	s := read(args)
	rec := &trace.Recorder{Budget: 4 * (maxStepwise + 1)} // two events a break, and two a square
	breaks, err := solve(s.whole, s.strategy, args.Random(), rec)
	if err != nil {
		return nil, err
	}
	s.breaks, s.run = breaks, story.Replay(rec)
	return values.Of(s, figure.Outcome{
		Alt:     words.Say("alt", "rows", s.whole.Rows, "cols", s.whole.Cols, "breaks", len(breaks), "pieces", len(breaks)+1),
		Listing: splitCode, Draw: s.draw,
		Worksheet: func(questions []string) (*figure.Worksheet, error) { return worksheet(s.whole, breaks, questions), nil },
	}), nil
}

func sample(random *figure.Random) map[string]string {
	return map[string]string{
		"rows": fmt.Sprint(random.Between(1, 6)), "cols": fmt.Sprint(random.Between(1, 9)),
		"strategy": figure.Pick(random, strategyOption.Type.Choices...), "seed": fmt.Sprint(random.Between(0, 99)),
	}
}

var counter = words.Counter(figure.Counter{
	Theory: "n^2", Sizes: []int{2, 4, 8, 16, 32, 64, 128, 256}, MinSize: 2, MaxSize: maxSide,
	Count: func(_ context.Context, n int, random *figure.Random) (int64, error) {
		breaks, err := solve(chocolate.Piece{Rows: n, Cols: n}, "random", random, nil)
		return int64(len(breaks)), err
	},
})

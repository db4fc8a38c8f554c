// Package python is the trace kind, which runs a user's own Python and draws what it did.
package python

import (
	"context"
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/python/picture"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

const (
	defaultSize = 8
	largestSize = 1_000_000
)

var (
	fileOption   = figure.Option[string]{Name: "file", Type: figure.Word("PATH"), Help: "a Python program"}
	sourceOption = figure.Option[string]{Name: "source", Type: figure.Text("CODE"), Help: "the program itself, in place of `file`"}
	givenOption  = figure.Option[string]{
		Name: "given", Type: figure.Text("CODE"), Help: "Python statements that make the call's inputs, with `n` and a seeded `random`",
	}
	callOption = figure.Option[string]{Name: "call", Type: figure.Text("CODE"), Help: "the Python expression to run"}
	sizeOption = figure.Option[int]{
		Name: "n", Type: figure.Integer(0, largestSize), Help: "the size of the inputs", Default: fmt.Sprint(defaultSize),
	}
	againstOption = figure.Option[string]{
		Name: "against", Type: figure.Text("CODE"), Help: "an expression for the right result; the smallest input that fails is drawn",
	}
	stepsOption = figure.Option[string]{
		Name: "steps", Type: figure.Choice(picture.StepChoices()...), Help: "what makes a step", Default: "the finest that fits",
	}
	viewsOption = figure.Option[map[string]string]{
		Name: "views", Type: viewsType(), Default: "suit the variables",
		Help: "how to draw some variables: " + strings.Join(picture.ViewChoices(), ", "),
	}
)

func viewsType() figure.Type[map[string]string] {
	choice := figure.Choice(picture.ViewChoices()...)
	parse := func(node *input.Node) (map[string]string, error) {
		if node.Shape != input.Mapping {
			return nil, node.Unexpected("views by name").OrHintf("write it as {a: array, pts: plane}")
		}
		var problems diag.List
		views := map[string]string{}
		for _, entry := range node.Entries {
			view, err := choice.Parse(entry.Value)
			problems.Add(err)
			views[entry.Key] = view
		}
		return views, problems.Err()
	}
	schema := map[string]any{"type": "object", "additionalProperties": choice.Schema}
	return figure.Type[map[string]string]{Form: "{NAME: VIEW}", Schema: schema, Parse: parse}
}

// Kind declares the trace figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "trace",
		Summary: "Run your own Python, draw what it does, and find the smallest input that breaks it",
		Options: []figure.Spec{fileOption, sourceOption, callOption, givenOption, sizeOption, againstOption, stepsOption, viewsOption},
		Limits: []string{
			"A program has at most 1 MB.",
			"A run may take 2,000,000 steps, each a call or a turn of a loop, and a figure's runs 30 seconds in all.",
			"It may go 1,000 calls deep, or up to 10,000 with `sys.setrecursionlimit`, and print 1 MB.",
			"It may use 1 GB of memory (not enforced on macOS), and write files of 64 MB (not enforced on Windows).",
			"`against` tries at most 5,000 inputs, and takes a run of over 3 seconds as not stopping.",
			"An exercise has at most 200 steps.",
		},
		Examples: []figure.Example{
			{Shows: "a function of your own", Block: "file: sort.py\ncall: quicksort([5, 2, 4, 1], 0, 3)"},
			{
				Shows: "the smallest input that breaks it",
				Block: "file: sort.py\ngiven: a = random.choices(range(9), k=n)\ncall: quicksort(a, 0, len(a) - 1)\nagainst: sorted(a)",
			},
		},
		Frames: picture.Frames(), Words: words, Values: values, Run: run, Sample: sample, Exercises: exercises, Programs: programs,
	}
}

func sample(random *figure.Random) map[string]string {
	return map[string]string{"n": fmt.Sprint(random.Between(2, 8)), "seed": fmt.Sprint(random.Between(0, 999))}
}

// A solution is one recorded run.
type solution struct {
	*program
	record.Run
	recording *record.Recording
	picture   *picture.Picture
}

func run(ctx context.Context, args *figure.Args) (*figure.Outcome, error) {
	args.AtMostOne(figure.Ask, againstOption) // an exercise takes its answers from the program
	p, err := read(args)
	if err != nil {
		return nil, err
	}
	p.job.Against, p.job.Draw = againstOption.Or(args, ""), record.Draw{N: sizeOption.Or(args, defaultSize), Seed: p.seed()}
	recording, err := record.Trace(ctx, p.job)
	if err := p.after(recording, err); err != nil {
		return nil, err
	}
	s := &solution{program: p, Run: recording.Runs[0], recording: recording}
	s.Globals = s.globalsOf(s.Run)
	options := picture.Options{Call: p.job.Call, Steps: stepsOption.Or(args, ""), Views: viewsOption.Or(args, nil), Globals: s.Globals}
	drawn, err := picture.New(recording, options)
	if args.Report(viewsOption, err); err != nil {
		return nil, args.Err()
	}
	s.picture = drawn
	return values.Of(s, figure.Outcome{
		Alt: drawn.Alt(), Draw: drawn.Draw, Program: strings.Join(recording.Lines, "\n"), Listing: listingOf(recording, s.listed(), false),
		Worksheet: s.worksheet, Generate: s.generator(ctx),
	}), nil
}

package python

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

var countOption = figure.Option[string]{
	Name: "count", Type: figure.Choice("comparisons", "calls", "steps"),
	Help: "what to count in the program's runs; a step is a call or a turn of a loop", Default: "comparisons, or steps if there are none",
}

var programs = &figure.Programs{Options: []figure.Spec{fileOption, sourceOption, callOption, givenOption, countOption}, Measure: measure}

// measure runs each of the calls, which have commas between them, at each size.
func measure(ctx context.Context, args *figure.Args, sizes []int64) ([]figure.Measured, error) {
	p, err := read(args)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(identifier().FindAllString(p.job.Given+"\n"+p.job.Call, -1), "n") {
		args.Errorf(callOption, "neither call nor given uses n, so the input cannot grow").
			Hintf("make the input from n, as in given: a = random.sample(range(n), n)")
		return nil, args.Err()
	}
	calls, _ := (&input.Node{Shape: input.Scalar, Text: p.job.Call}).List() // a scalar always is one
	runs := make([][]record.Run, len(calls))
	for i, call := range calls {
		p.job.Call = call.Text
		if runs[i], err = p.runAt(ctx, sizes); err != nil {
			return nil, err
		}
	}
	unit := "comparisons"
	if slices.ContainsFunc(runs, func(runs []record.Run) bool { return runs[len(runs)-1].Comparisons == 0 }) {
		unit = "steps"
	}
	unit = countOption.Or(args, unit)
	for _, ofCall := range runs {
		checkCounted(args, ofCall)
	}
	if err := args.Err(); err != nil {
		return nil, err
	}
	all := make([]figure.Measured, len(calls))
	for i := range all {
		all[i] = figure.Measured{Name: nameOf(calls[i], calls), Unit: words.Say("unit-" + unit)}
		for _, run := range runs[i] {
			count := map[string]int{"comparisons": run.Comparisons, "calls": run.Calls, "steps": run.Steps}[unit]
			all[i].Sizes, all[i].Counts = append(all[i].Sizes, run.N), append(all[i].Counts, int64(count))
		}
	}
	return all, nil
}

// checkCounted keeps a chart from showing as a program's work what is only the part that cleave can see.
func checkCounted(args *figure.Args, runs []record.Run) {
	const remedy = "write the comparisons out with < or >, or choose count: calls or count: steps"
	partial := slices.IndexFunc(runs, func(run record.Run) bool { return run.Uncounted != "" })
	switch asked := countOption.Or(args, ""); {
	case asked == "calls" || asked == "steps":
	case partial >= 0:
		run := runs[partial]
		args.Errorf(callOption, "at n = %d, cleave cannot count the comparisons that `%s` makes", run.N, run.Uncounted).Hintf(remedy)
	case runs[len(runs)-1].Comparisons == 0 && asked != "":
		args.Errorf(countOption, "the program makes no comparison that cleave can count").Hintf(remedy)
	}
}

// nameOf returns the function's name, or the whole call if that does not tell it from the others.
func nameOf(call *input.Node, all []*input.Node) string {
	name, _, _ := strings.Cut(call.Text, "(")
	sharesName := func(other *input.Node) bool { return other != call && strings.HasPrefix(other.Text, name+"(") }
	if name == "" || slices.ContainsFunc(all, sharesName) {
		return call.Text
	}
	return name
}

// runAt returns a run for each size. Given no sizes, it doubles them until the program reaches a limit.
func (p *program) runAt(ctx context.Context, sizes []int64) (runs []record.Run, err error) {
	chosen := sizes == nil
	if chosen {
		sizes, p.job.MaxSteps = []int64{4, 8, 16, 32, 64, 128, 256, 512}, 200_000
	}
	draws := figure.Map(sizes, func(n int64) record.Draw { return record.Draw{N: int(n), Seed: p.seed()} })
	recording, err := record.Batch(ctx, p.job, draws, false)
	if err := p.after(recording, err); err != nil {
		return nil, err
	}
	for i, run := range recording.Runs {
		if run.Failure == nil {
			continue
		}
		if chosen && i > 1 && run.Failure.Cause == record.Endless {
			return recording.Runs[:i], nil
		}
		problem := p.explain(run.Failure)
		problem.Message = fmt.Sprintf("at n = %d: %s", sizes[i], problem.Message)
		return nil, problem
	}
	return recording.Runs, nil
}

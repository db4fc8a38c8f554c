package python

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

// checkSheets refuses an exercise whose keys do not follow from its sheets.
func (s *solution) checkSheets(ctx context.Context) error {
	const checked, repeated = 100, 8 // the last draws repeat the first, so that a program's random choices show
	job, draws := s.job, make([]record.Draw, checked+repeated)
	job.MaxSteps, job.Path = mostTried, s.recording.Path
	for i := range draws {
		draws[i] = record.Draw{N: s.N, Seed: s.seed() + uint64(i%checked), Chance: uint64(i + 1)}
	}
	whole, err := record.Batch(ctx, job, draws, false)
	if err := s.after(whole, err); err != nil {
		return err
	}
	for i, again := range whole.Runs[checked:] {
		first := whole.Runs[i]
		differs := again.Result != first.Result || s.args.Asks("calls", "changes") && s.workOf(again) != s.workOf(first)
		if differs && again.Written == first.Written {
			return s.notShown(first)
		}
	}
	shown, err := s.asShown(ctx, job, draws, whole.Runs)
	if _, failed := errors.AsType[*record.Failure](err); failed {
		return s.notShown(s.Run)
	} else if err != nil {
		return atBlock(s.args, err)
	}
	for i, key := range whole.Runs {
		run := shown.Runs[i]
		if key.Failure == nil && (run.Result != key.Result || s.workOf(run) != s.workOf(key) || len(s.globalsOf(run)) > 0) {
			return s.notShown(key)
		}
	}
	return nil
}

// asShown repeats some runs with only what their sheets show.
// Python cannot read back an object, or the order of a set, so given makes the inputs where there may be those.
func (s *solution) asShown(ctx context.Context, job record.Job, draws []record.Draw, runs []record.Run) (*record.Recording, error) {
	code := s.Written
	if slices.ContainsFunc(runs, func(run record.Run) bool { return !isLiteral(run) || strings.Contains(run.Written, "{") }) {
		code += "\n" + job.Given + "\n" + job.Call
	} else {
		job.Given = ""
		for i, run := range runs {
			draws[i].Written = run.Written
		}
	}
	lines, _ := excerpt(s.recording.Lines, needed(s.recording.Statements, namesIn(code)), false)
	job.Source = []byte("\n\n" + strings.Join(lines, "\n")) // only the first two lines can declare an encoding, and these are decoded
	return record.Batch(ctx, job, draws, false)
}

func (s *solution) notShown(run record.Run) error {
	return s.args.Pos(figure.Ask).Errorf("students could not work out %s: it depends on what the sheet does not show", run.Written).
		Hintf(`pass each input as an argument, make random choices only in given, and put tests under if __name__ == "__main__":`)
}

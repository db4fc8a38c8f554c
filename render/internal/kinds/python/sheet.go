package python

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

// checkSheets refuses an exercise whose key does not follow from its sheet. For a few of the inputs, it runs only what a student sees.
func (s *solution) checkSheets(ctx context.Context, f *family) error {
	const mostChecked = 2
	seeds := []record.Draw{{Seed: 1}, {Seed: 2}, {Seed: 3}, {Seed: 4}} // so that a program's random choices show
	for _, t := range f.members[:min(len(f.members), mostChecked)] {
		if !t.isLiteral() {
			continue
		}
		lines, _ := excerpt(s.recording.Lines, needed(s.recording.Statements, namesIn(t.Written)), false)
		job := s.job
		job.Given, job.Call = "", t.Written
		job.Source = []byte("\n\n" + strings.Join(lines, "\n")) // only the first two lines can declare an encoding, and these are decoded
		recording, err := record.Batch(ctx, job, seeds, false)
		if _, failed := errors.AsType[*record.Failure](err); err != nil && !failed {
			return atBlock(s.args, err)
		}
		differs := func(run record.Run) bool {
			return run.Result != t.Result || s.args.Asks("calls", "changes") && s.workOf(run) != s.workOf(t.Run)
		}
		if err != nil || slices.ContainsFunc(recording.Runs, differs) {
			return s.args.Pos(figure.Ask).Errorf("students could not work out %s: it depends on what the sheet does not show", t.Written).
				Hintf(`pass each input as an argument, make random choices only in given, and put tests under if __name__ == "__main__":`)
		}
	}
	return nil
}

package python

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
)

// These settle which inputs students get, so they never change.
const (
	surveyed      = 200  // draws that show what work is usual
	smallSurveyed = 2000 // draws that list most of a small family of inputs
	mostRounds    = 4    // of draws for one student
	mostSeed      = 1 << 48
	mostTried     = 50 * mostAsked // steps, since the program's loading may take some too
)

// A trial is a run, and the seed that gives it.
type trial struct {
	seed uint64
	record.Run
}

// isForPractice keeps an eighth of all calls from the students, whatever the block and however it spaces them.
func (t trial) isForPractice() bool {
	return sha256.Sum256([]byte(strings.ReplaceAll(t.Written, " ", "")))[0]%8 == 0
}

// work is what must be equal for two students.
type work struct {
	steps, calls, writes int
	changed              bool // so that no student has to sort what is sorted, and answer None
}

func (s *solution) workOf(run record.Run) work {
	w := work{steps: run.Steps, calls: run.Calls, changed: run.Changed}
	if s.args.Asks("changes") {
		w.writes = run.Writes
	}
	return w
}

// A family is the inputs that take some amount of work.
type family struct {
	work
	members []trial // those seen, each once
	draws   int     // that fell in it
	dealt   bool    // some member is not kept for practice
	results map[string]bool
}

// isSmall reports whether draws repeat so often that the members can be listed.
func (f *family) isSmall() bool { return 20*(f.draws-len(f.members)) > f.draws }

// generator returns what draws a student's seed. It learns the usual work once, when it is first called.
func (s *solution) generator(ctx context.Context) func(*figure.Random) (figure.Drawn, error) {
	usual := sync.OnceValues(func() (*family, error) {
		f, err := s.survey(ctx, surveyed)
		if err == nil && f.isSmall() && 4*len(f.members) > f.draws {
			f, err = s.survey(ctx, smallSurveyed)
		}
		if err != nil {
			return nil, err
		}
		return f, s.checkSheets(ctx)
	})
	return func(random *figure.Random) (figure.Drawn, error) {
		if err := s.askable(); err != nil {
			return nil, atBlock(s.args, err)
		}
		f, err := usual()
		if err != nil {
			return nil, err
		}
		return s.drawFrom(ctx, f, random)
	}
}

var literal = lazy.Regexp(`^(?:[\[\](){},: ]|-?\d+(?:\.\d+)?(?:e[+-]\d+)?|'(?:[^'\\]|\\.)*'|True|False|None)+$`)

// isLiteral reports whether Python can read the inputs back as they are written.
func isLiteral(run record.Run) bool {
	return !slices.ContainsFunc(run.Inputs, func(input record.Input) bool { return !literal.MatchString(input.Repr) })
}

// drawn pins the inputs by their values where it can, since another Python may draw others from the seed.
func (s *solution) drawn(t trial) figure.Drawn {
	drawn, given := figure.Drawn{figure.Seed.Name: fmt.Sprint(t.seed)}, strings.TrimSpace(s.job.Given)
	for _, input := range t.Inputs {
		given += "\n" + input.Name + " = " + input.Repr
	}
	if s.job.Given != "" && isLiteral(t.Run) {
		drawn[givenOption.Name] = given
	}
	return drawn
}

func (s *solution) drawFrom(ctx context.Context, f *family, random *figure.Random) (figure.Drawn, error) {
	isOthers := func(t trial) bool { return t.isForPractice() != random.ForPractice }
	members := slices.DeleteFunc(slices.Clone(f.members), isOthers)
	switch {
	case random.ForPractice && (len(members) == 0 || len(members) == len(f.members)):
		return nil, nil
	case len(members) == 0: // the block allows no other input
		members = f.members
	}
	for round := 0; round < mostRounds && !f.isSmall(); round++ {
		trials, err := s.try(ctx, min(4*surveyed/f.draws, surveyed), func(int) uint64 { return uint64(random.Below(mostSeed)) })
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(trials, func(t trial) bool { return s.workOf(t.Run) == f.work && !isOthers(t) }); i >= 0 {
			return s.drawn(trials[i]), nil
		}
	}
	return s.drawn(figure.Pick(random, members...)), nil
}

// survey returns the family with the most inputs, favouring one whose results differ.
func (s *solution) survey(ctx context.Context, draws int) (*family, error) {
	const enoughResults = 10
	trials, err := s.try(ctx, draws, func(i int) uint64 { return s.seed() + uint64(i) })
	if err != nil {
		return nil, err
	}
	best, families, seen := &family{members: []trial{{s.seed(), s.Run}}, draws: draws}, map[work]*family{}, map[string]bool{}
	worth := func(f *family) int { return len(f.members) * min(len(f.results), enoughResults) }
	for _, t := range trials {
		w := s.workOf(t.Run)
		if families[w] == nil {
			families[w] = &family{work: w, results: map[string]bool{}}
		}
		f := families[w]
		if f.draws++; !seen[t.Written] {
			f.members, seen[t.Written], f.results[t.Result] = append(f.members, t), true, true
			f.dealt = f.dealt || !t.isForPractice()
		}
		if f.dealt && worth(f) > worth(best) {
			best = f
		}
	}
	return best, nil
}

// try returns those of some draws that a student could work by hand.
func (s *solution) try(ctx context.Context, count int, seed func(int) uint64) (trials []trial, err error) {
	job, draws := s.job, make([]record.Draw, count)
	job.MaxSteps = mostTried
	for i := range draws {
		draws[i] = record.Draw{N: s.N, Seed: seed(i)}
	}
	recording, err := record.Batch(ctx, job, draws, false)
	if err := s.after(recording, err); err != nil {
		return nil, err
	}
	for i, run := range recording.Runs {
		if run.Failure == nil && run.Steps <= mostAsked && (run.Writes > 0 || !s.args.Asks("changes")) {
			trials = append(trials, trial{draws[i].Seed, run})
		}
	}
	return trials, nil
}

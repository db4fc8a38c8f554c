package handout

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/doc/parallel"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/roster"
	"github.com/cleave/cleave/render/internal/progress"
)

const maxRosterBytes = 64 << 20

func readClass(ctx context.Context, opts Options) (students []roster.Student, err error) {
	variants := diag.Pos{Flag: "variants"}
	switch {
	case opts.Seed != nil && *opts.Seed < 0:
		return nil, diag.Pos{Flag: "seed"}.Errorf("the seed is negative").Hintf("use a whole number from 0")
	case (opts.Roster == "") == (opts.Variants == 0):
		return nil, diag.Pos{}.Errorf("a handout needs either a roster or a number of variants").Hintf("give --roster class.csv or --variants 30, but not both")
	case opts.Variants < 0 || opts.Variants > roster.Limit:
		return nil, variants.Errorf("%d variants is out of range", opts.Variants).Hintf("use a number from 1 to %d", roster.Limit)
	case opts.Roster == "" && opts.Columns != nil:
		return nil, diag.Pos{Flag: "columns"}.Errorf("there is no roster to have columns").Hintf("remove this flag")
	case opts.Roster != "":
		// The roster may be a pipe that never ends.
		if students, err = progress.UnlessCancelled(ctx, func() ([]roster.Student, error) { return readRoster(ctx, opts) }); err != nil {
			return nil, err
		}
	}
	for i := range opts.Variants {
		students = append(students, roster.Student{ID: strconv.Itoa(i + 1), Pos: variants})
	}
	var ids []string
	for _, student := range students {
		ids = append(ids, student.ID)
	}
	if opts.Only != "" && !slices.Contains(ids, opts.Only) {
		return nil, diag.Pos{Flag: "only"}.Errorf("no student has the id %q", opts.Only).Hintf("write it as the roster does, with any leading zeros").Suggest(opts.Only, ids)
	}
	return students, nil
}

func readRoster(ctx context.Context, opts Options) (students []roster.Student, err error) {
	var problems diag.List
	name, data, err := input.Files{}.Read(opts.Roster, maxRosterBytes)
	if problems.AddAt(diag.Pos{Flag: "roster"}, err); err == nil {
		students, err = roster.Read(ctx, name, data, roster.Options{Encoding: opts.Encoding, Columns: opts.Columns})
		problems.AddAt(diag.Pos{Flag: "columns"}, err)
	}
	return students, problems.Err()
}

// warnOfWideIDs leaves the ids as they are, since another id would be dealt another sheet.
func warnOfWideIDs(students []roster.Student) (warnings diag.List) {
	for _, s := range students {
		if strings.ContainsAny(s.ID, "０１２３４５６７８９") {
			warnings.Add(s.Pos.Warnf("the id %q has full-width digits, so it is not the id %q", s.ID, width.Fold.String(s.ID)).
				Hintf("retype it in ASCII, unless this student's sheet has been handed out"))
		}
	}
	return warnings
}

// A class is the students and what has been made for them.
type class struct {
	Options
	sheet, key *page.Page // the masters
	members    []*member
}

type member struct {
	page.Student
	sheet, key []byte
	answers    []page.Answer
	instances  map[string]string // by label
}

func (c *class) make(ctx context.Context, students []roster.Student) error {
	for _, s := range students {
		c.members = append(c.members, &member{Student: page.Student{ID: s.ID, Name: s.Name, Numbered: c.Variants > 0, Pos: s.Pos, Drawn: map[string]figure.Drawn{}}})
	}
	exercises := c.key.Exercises()
	quiet, dealing := progress.Over(ctx, "dealing", len(exercises)*len(c.members))
	for _, label := range slices.Sorted(maps.Keys(exercises)) {
		if err := c.draw(quiet, label, exercises[label], dealing); err != nil {
			return err
		}
	}
	sheets := progress.Begin(ctx, "sheets", len(c.members))
	return parallel.Each(len(c.members), func(i int) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		defer sheets.Add(1)
		return c.render(quiet, c.members[i])
	})
}

// draw gives every student their inputs for one exercise.
func (c *class) draw(ctx context.Context, label string, exercise *figure.Exercise, dealing *progress.Stage) error {
	seed := c.key.Meta.Seed
	if c.Seed != nil {
		seed = *c.Seed
	}
	if c.Variants > 0 {
		return c.dealVariants(ctx, label, exercise, seed, dealing)
	}
	return parallel.Each(len(c.members), func(i int) (err error) {
		if ctx.Err() == nil {
			c.members[i].Drawn[label], err = exercise.Draw(seed, c.members[i].ID, 0)
			dealing.Add(1)
		}
		return err
	}).Err()
}

// dealVariants draws a variant again while it shows what an earlier one does, so more variants
// leave the earlier ones as they were. Like the generators, this is the same in every release.
func (c *class) dealVariants(ctx context.Context, label string, exercise *figure.Exercise, seed int64, dealing *progress.Stage) error {
	const patience = 2000 // failures in a row that show the pool to be used up
	used, pool := map[string]bool{}, 0
	fingerprints := map[string]string{} // by the inputs, since a small pool is drawn from many times over
	for _, m := range c.members {
		if len(used) == pool { // deal the whole pool again
			clear(used)
		}
		for attempt := 0; ; attempt++ {
			if attempt > patience {
				attempt, pool = 0, len(used)
				clear(used)
			}
			drawn, err := exercise.Draw(seed, m.ID, attempt)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			inputs := drawn.String()
			shown, known := fingerprints[inputs]
			if !known {
				posed, err := exercise.Pose(ctx, drawn)
				if err != nil {
					return err
				}
				shown = posed.Fingerprint()
				fingerprints[inputs] = shown
			}
			if !used[shown] {
				m.Drawn[label], used[shown] = drawn, true
				dealing.Add(1)
				break
			}
		}
	}
	return nil
}

func (c *class) render(ctx context.Context, m *member) diag.List {
	sheet, problems := c.sheet.For(ctx, &m.Student)
	key, found := c.key.For(ctx, &m.Student)
	if problems.Add(found); problems.Failed() {
		return problems
	}
	m.sheet, found = sheet.RenderHTML()
	problems.Add(found)
	m.key, found = key.RenderHTML()
	m.answers, m.instances = key.Answers(), key.Fingerprints()
	return append(problems, found...)
}

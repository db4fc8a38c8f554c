// Package deal draws each student's inputs for an exercise. A student who holds an instance keeps it.
package deal

import (
	"cmp"
	"context"
	"maps"
	"strconv"

	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
)

// A Deck is an exercise and the seed that shuffles it.
type Deck struct {
	Exercise *figure.Exercise
	Seed     int64
	Held     map[string]record.Instance // by id, what was dealt with this seed and label before
}

// draw returns what a student holds if it is an instance of the exercise as that stands, and otherwise what the seed gives.
func (d Deck) draw(ctx context.Context, id string, attempt int) (drawn figure.Drawn, kept bool, err error) {
	drawn, err = d.Exercise.Draw(d.Seed, id, attempt)
	held, holds := d.Held[id]
	sameBlock := held.Block == "" || held.Block == d.Exercise.Digest() // an instance that was read from a page has no digests
	switch {
	case err != nil || !holds || !sameBlock || len(drawn) == 0:
		return drawn, false, err
	case maps.Equal(drawn, held.Drawn):
		return drawn, true, nil
	}
	// The questions may need other inputs by now, or a file that the block reads may have changed.
	if posed, err := d.Exercise.Pose(ctx, held.Drawn); err == nil && (held.Digest == "" || held.Digest == posed.Digest()) {
		return held.Drawn, true, nil
	}
	return drawn, false, ctx.Err()
}

// ToStudents draws for each id by itself, so that nobody's inputs depend on the rest of the class.
func (d Deck) ToStudents(ctx context.Context, ids []string, dealing *progress.Stage) ([]figure.Drawn, error) {
	hands := make([]figure.Drawn, len(ids))
	return hands, parallel.UntilError(ctx, len(ids), func(i int) (err error) {
		defer dealing.Add(1)
		hands[i], _, err = d.draw(ctx, ids[i], 0)
		return err
	})
}

// ToVariants draws a variant again while it shows what an earlier one does, so more variants
// leave the earlier ones as they were.
func (d Deck) ToVariants(ctx context.Context, ids []string, dealing *progress.Stage) ([]figure.Drawn, error) {
	const patience = 2000 // failures in a row that show the pool to be used up
	hands := make([]figure.Drawn, len(ids))
	used, pool := map[string]bool{}, 0
	fingerprints := map[string]string{} // by the inputs, since a small pool is drawn from many times over
	for i, id := range ids {
		if len(used) == pool { // deal the whole pool again
			clear(used)
		}
		for attempt := 0; ; attempt++ {
			if attempt > patience {
				attempt, pool = 0, len(used)
				clear(used)
			}
			drawn, kept, err := d.draw(ctx, id, attempt)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return nil, err
			}
			inputs := drawn.String()
			shown, known := fingerprints[inputs]
			if !known {
				posed, err := d.Exercise.Pose(ctx, drawn)
				if err != nil {
					return nil, err
				}
				shown = posed.Fingerprint()
				fingerprints[inputs] = shown
			}
			if kept || !used[shown] {
				hands[i], used[shown] = drawn, true
				dealing.Add(1)
				break
			}
		}
	}
	return hands, nil
}

// Repeats reports whether two decks give every student the same value of some input that differs between students.
func (d Deck) Repeats(ctx context.Context, other Deck) bool {
	const probes = 24 // enough that a choice of two does not agree by chance
	ids := make([]string, probes)
	for i := range ids {
		ids[i] = strconv.Itoa(i)
	}
	ours, err := d.ToStudents(ctx, ids, nil)
	theirs, theirErr := other.ToStudents(ctx, ids, nil)
	if err != nil || theirErr != nil {
		return false
	}
	for input, first := range ours[0] {
		agrees, varies := true, false
		for i := range ids {
			agrees = agrees && ours[i][input] == theirs[i][input]
			varies = varies || ours[i][input] != first
		}
		if agrees && varies {
			return true
		}
	}
	return false
}

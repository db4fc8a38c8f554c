package contest

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/progress"
)

const (
	blockMetres = 10
	// mostProblems keeps a long file of some other kind from flooding the terminal.
	mostProblems = 100
)

// A query asks how far apart two houses are. They count from 0.
type query struct {
	level    int
	from, to int64
}

func solveCity(ctx context.Context, r *reader) ([]byte, error) {
	queries := r.queries(ctx)
	if err := cmp.Or(ctx.Err(), r.problems.Err()); err != nil {
		return nil, err
	}
	var answer []byte
	spacing := big.NewRat(blockMetres, 1)
	stage := progress.Begin(ctx, "solving", len(queries))
	for _, q := range queries {
		stage.Add(1)
		from, errFrom := hilbert.CellOf(q.level, q.from, nil)
		to, errTo := hilbert.CellOf(q.level, q.to, nil)
		if err := errors.Join(errFrom, errTo, ctx.Err()); err != nil {
			return nil, err
		}
		answer = append(hilbert.Distance(from, to, spacing).Append(answer, 10), '\n')
	}
	return answer, nil
}

func (r *reader) queries(ctx context.Context) []query {
	const form = "the first line is the number of queries, and each line after it is: level A B"
	if r.done() {
		r.errorf(0, "the input is empty").Hintf(form)
		return nil
	}
	if r.wordsOnLine(4) == 3 {
		r.errorf(r.peek().offset, "the input starts with three values, not with the count").Hintf(form)
		return nil
	}
	head := r.next()
	count, counted := r.between(head, "the count", 0, maxBytes)
	var queries []query
	progress.Begin(ctx, "reading", 0)
	for !r.done() && ctx.Err() == nil {
		if len(r.problems) >= mostProblems {
			r.errorf(r.peek().offset, "there are too many errors to read on from here").Hintf(form)
			return nil
		}
		queries = append(queries, r.query())
	}
	if counted && count != int64(len(queries)) {
		r.errorf(head.offset, "the count is %d, but the number of queries after it is %d", count, len(queries)).Hintf(form)
	}
	return queries
}

func (r *reader) query() query {
	words, ok := r.triple("level A B")
	if !ok {
		return query{}
	}
	level, ok := r.between(words[0], "level", 1, hilbert.MaxLevel)
	if !ok {
		level = hilbert.MaxLevel // so that the houses are blamed only for their own faults
	}
	from, _ := r.between(words[1], "house A", 1, 1<<(2*level))
	to, _ := r.between(words[2], "house B", 1, 1<<(2*level))
	return query{int(level), from - 1, to - 1}
}

package main

import (
	_ "embed"
	"fmt"

	"github.com/cleave/cleave/algos/closestpair"
	"github.com/cleave/cleave/algos/geom"
)

//go:embed peers/pair.py
var scipySource string

func closestPairSuite(b *bench) error {
	var scipy peer
	for _, python := range []string{"python3", "/usr/bin/python3", "python"} {
		if scipy = b.findPeer("scipy", python, "-c", "import scipy; print(scipy.__version__)"); scipy.path != "" {
			break
		}
	}
	solve := func(points []geom.Point) (closestpair.Pair, error) {
		result, err := closestpair.FindLarge(b.ctx, points, nil)
		return result.Pair, err
	}
	for _, c := range []cloud{{6, inSquare}, {7, inSquare}} {
		theirs := []string{scipy.path, "-c", scipySource}
		err := b.raceInProcess(c, race{peer: scipy, target: 0.2}, theirs, func(points []geom.Point) (func() []byte, error) {
			pair, err := solve(points)
			return func() []byte { return fmt.Appendln(nil, pair[0], pair[1]) }, err
		})
		if err != nil {
			return err
		}
	}
	if err := awkwardRaces(b, solve, closestpair.Check); err != nil {
		return err
	}
	b.note("Rows without a command time `closestpair.FindLarge` beside an unbalanced `cKDTree` with `query_pairs`, in process.")
	return b.measure(race{
		work: "`cleave run closest-pair --random 1000000`",
		ours: b.process(command{args: []string{b.cleave, "run", "closest-pair", "--random", "1000000"}}),
	}, race{
		work: "`cleave figure closest-pair --random 1000000`, 2048 px PNG",
		ours: b.process(command{
			args:    []string{b.cleave, "figure", "closest-pair", "--random", "1000000", "--width", "2048", "-o", "a.png"},
			prepare: b.remove("a.png"),
		}),
	})
}

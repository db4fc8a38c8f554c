package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/hull"
)

//go:embed peers/hull.cpp
var cgalSource []byte

func hullSuite(b *bench) error {
	if err := b.write("hull.cpp", cgalSource); err != nil {
		return err
	}
	// Without a compiler or CGAL's headers there is no program, and so no peer.
	program := executable(b.dir, "cgal")
	_, _ = b.output("c++", "-O3", "-DNDEBUG", "-std=c++17", "-o", program, "hull.cpp", "-lmpfr", "-lgmp")
	cgal := b.findPeer("CGAL", program)
	solve := func(points []geom.Point) ([]int, error) { return hull.Vertices(b.ctx, points, hull.Drop) }
	for _, c := range []struct {
		cloud
		target float64
	}{{cloud{6, inSquare}, 0.15}, {cloud{7, inSquare}, 0.15}, {cloud{6, inDisk}, 0.6}, {cloud{7, inDisk}, 0.6}, {cloud{6, onCircle}, 1.5}} {
		againstCGAL := race{peer: cgal, target: c.target}
		err := b.raceInProcess(c.cloud, againstCGAL, []string{program}, func(points []geom.Point) (func() []byte, error) {
			vertices, err := solve(points)
			return func() (text []byte) {
				for _, v := range vertices {
					text = fmt.Appendf(text, "%.16e %.16e\n", points[v].X, points[v].Y)
				}
				return text
			}, err
		})
		if err != nil {
			return err
		}
	}
	check := func(points []geom.Point, vertices []int) error { return hull.Check(points, hull.Drop, vertices) }
	if err := awkwardRaces(b, solve, check); err != nil {
		return err
	}
	b.note("Rows without a command time `hull.Vertices` beside CGAL's `convex_hull_2` with exact predicates, in process.")
	points := cloud{6, inSquare}.points()
	if err := b.write("points.txt", rboxText(points)); err != nil {
		return err
	}
	qconvex := b.findPeer("qconvex", "qconvex", "-V")
	return b.measure(race{
		work: "`cleave run hull --file` on 10^6 points as text", target: 0.35, peer: qconvex,
		ours:   b.process(command{args: []string{b.cleave, "run", "hull", "--file", "points.txt", "--json"}}),
		theirs: b.process(command{args: []string{qconvex.path, "Fx"}, stdin: "points.txt"}),
		agree:  func(ours, theirs []byte) error { return sameCorners(points, ours, theirs) },
	}, race{
		work: "`cleave figure hull --random 1000000`, 2048 px PNG",
		ours: b.process(command{
			args:    []string{b.cleave, "figure", "hull", "--random", "1000000", "--width", "2048", "-o", "a.png"},
			prepare: b.remove("a.png"),
		}),
	})
}

// sameCorners compares our JSON with qconvex's count and indices, which may start at any corner.
func sameCorners(points []geom.Point, ours, theirs []byte) error {
	var values struct{ Vertices [][2]float64 }
	if err := json.Unmarshal(ours, &values); err != nil {
		return err
	}
	_, indices, _ := bytes.Cut(theirs, []byte("\n"))
	var corners [][2]float64
	for field := range bytes.FieldsSeq(indices) {
		i, err := strconv.Atoi(string(field))
		if err != nil {
			return err
		}
		corners = append(corners, [2]float64{points[i].X, points[i].Y})
	}
	for start := range corners {
		if slices.Equal(values.Vertices, slices.Concat(corners[start:], corners[:start])) {
			return nil
		}
	}
	return fmt.Errorf("%v against %v", values.Vertices, corners)
}

package pointset

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/view/plane"
)

// A Judge counts what keeps some points from being a good exercise. They are distinct, have
// whole coordinates, and come in x order. It may stop counting once it is past the limit.
type Judge func(points []geom.Point, limit int) (faults int)

// Generator returns a kind's Exercises.Generate. Unless the block gives the points, it searches
// for a set in which a student's judge finds no fault. It lists them in x order, which reveals nothing.
func Generator(newJudge func(*figure.Random) Judge) func(*figure.Args, *figure.Random) map[string]string {
	const usual = 10
	return func(args *figure.Args, random *figure.Random) map[string]string {
		n := randomOption.Or(args, usual)
		if args.Given(pointsOption) || args.Given(fileOption) || n > plane.MostNamed {
			return nil
		}
		shape, shift := shapeOption.Or(args, "square"), 0
		found := search(n, shape, random, newJudge(random))
		if random.ForPractice { // a student's x is at least 1 in a square, and at least 0 in the other shapes
			if shift = int(found[0].X); shape != "square" {
				shift++
			}
		}
		written := figure.Map(found, func(p geom.Point) string { return fmt.Sprintf("[%d,%d]", int(p.X)-shift, int(p.Y)) })
		return map[string]string{pointsOption.Name: "[" + strings.Join(written, ",") + "]", randomOption.Name: "", shapeOption.Name: ""}
	}
}

// search returns the best set that it meets. Very few random sets are good, so it
// moves a point at a time and keeps each move that does no harm. Moves would spoil any shape but
// the square, so those are only drawn afresh.
func search(n int, shape string, random *figure.Random, judge Judge) []geom.Point {
	const mostStarts, mostMoves = 40, 400
	return figure.Best(mostStarts, func() ([]geom.Point, int) {
		var points []geom.Point
		moves := 0
		if shape == "square" {
			for moves = mostMoves; len(points) < n; {
				points = addPoint(points, n, random)
			}
		} else {
			points = Generate(n, shape, random)
			slices.SortFunc(points, geom.Compare)
		}
		faults := judge(points, math.MaxInt)
		for ; moves > 0 && faults > 0; moves-- {
			i := random.Between(0, n-1)
			moved := addPoint(slices.Delete(slices.Clone(points), i, i+1), n, random)
			if now := judge(moved, faults); now <= faults {
				points, faults = moved, now
			}
		}
		return points, faults
	})
}

// addPoint inserts a point in a free row and a free column of a grid that suits n points.
func addPoint(points []geom.Point, n int, random *figure.Random) []geom.Point {
	for {
		p := geom.Point{X: float64(random.Between(1, max(2*n, 12))), Y: float64(random.Between(1, max(n+4, 10)))}
		if !slices.ContainsFunc(points, func(q geom.Point) bool { return p.X == q.X || p.Y == q.Y }) {
			at, _ := slices.BinarySearchFunc(points, p, geom.Compare)
			return slices.Insert(points, at, p)
		}
	}
}

// Square returns the squared distance between two points that a Judge is given.
func Square(p, q geom.Point) int {
	dx, dy := int(p.X-q.X), int(p.Y-q.Y)
	return dx*dx + dy*dy
}

// PairsWithin counts the pairs whose squared distance is at most square.
func PairsWithin(points []geom.Point, square int) (count int) {
	for i, p := range points {
		for _, q := range points[:i] {
			if Square(p, q) <= square {
				count++
			}
		}
	}
	return count
}

// Unmet counts the wishes that are false.
func Unmet(wishes ...bool) (count int) {
	for _, met := range wishes {
		if !met {
			count++
		}
	}
	return count
}

// Off returns how far a count is from the one wanted.
func Off(count, wanted int) int { return max(count-wanted, wanted-count) }

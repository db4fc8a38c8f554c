package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/cleave/cleave/algos/geom"
)

// A cloud is a seeded set of 10^power points.
type cloud struct {
	power int
	shape shape
}

type shape struct {
	name  string
	place func(r *rand.Rand, i int) (x, y float64)
}

var (
	inSquare = shape{"in a square", func(r *rand.Rand, _ int) (x, y float64) { return r.Float64(), r.Float64() }}
	onCircle = shape{"on a circle", func(r *rand.Rand, _ int) (x, y float64) { return math.Sincos(2 * math.Pi * r.Float64()) }}
	inDisk   = shape{"in a disk", func(r *rand.Rand, i int) (x, y float64) {
		x, y = onCircle.place(r, i)
		radius := math.Sqrt(r.Float64())
		return radius * x, radius * y
	}}
)

func (c cloud) String() string { return fmt.Sprintf("10^%d points %s", c.power, c.shape.name) }

func (c cloud) points() []geom.Point {
	r, points := rand.New(rand.NewPCG(1, 1)), make([]geom.Point, int(math.Pow10(c.power)))
	for i, place := range r.Perm(len(points)) {
		points[place].X, points[place].Y = c.shape.place(r, i)
	}
	return points
}

// awkwardRaces holds an algorithm on degenerate inputs to five times its own time on evenly spread
// points. Its answers go to check, untimed.
func awkwardRaces[T any](b *bench, solve func([]geom.Point) (T, error), check func([]geom.Point, T) error) error {
	checked := func(points []geom.Point) trial {
		return func() (sample, error) {
			var answer T
			s, err := inProcess(func() (err error) { answer, err = solve(points); return err }, nil)()
			if err != nil {
				return s, err
			}
			return s, check(points, answer)
		}
	}
	even := checked(cloud{6, inSquare}.points())
	for _, awkward := range []shape{
		{"in a grid", func(_ *rand.Rand, i int) (x, y float64) { return float64(i % 1000), float64(i / 1000) }},
		{"in 16 places", func(_ *rand.Rand, i int) (x, y float64) { return float64(i % 4), float64(i / 4 % 4) }},
		{"in 4 distant clusters", func(r *rand.Rand, i int) (x, y float64) {
			return 1e6*float64(i%2) + r.NormFloat64(), 1e6*float64(i/2%2) + r.NormFloat64()
		}},
		{"on a vertical line", func(_ *rand.Rand, i int) (x, y float64) { return 7, float64(i) }},
		{"on a sloping line", func(_ *rand.Rand, i int) (x, y float64) { return float64(3 * i), float64(-4 * i) }},
		{"on a line but for rounding", func(r *rand.Rand, _ int) (x, y float64) {
			x = r.Float64()
			return x, x/3 + 1
		}},
	} {
		if c := (cloud{6, awkward}); b.wants(c.String()) {
			inSquare := peer{name: "cleave, in a square", path: b.cleave}
			if err := b.measure(race{work: c.String(), ours: checked(c.points()), peer: inSquare, theirs: even, target: 5}); err != nil {
				return err
			}
		}
	}
	return nil
}

// doubles is the form in which the peers' programs read points.
func doubles(points []geom.Point) []byte {
	data := make([]byte, 0, 16*len(points))
	for _, p := range points {
		data = binary.NativeEndian.AppendUint64(binary.NativeEndian.AppendUint64(data, math.Float64bits(p.X)), math.Float64bits(p.Y))
	}
	return data
}

// rboxText writes points as qhull's rbox does, but with all their digits.
func rboxText(points []geom.Point) []byte {
	text := fmt.Appendf(nil, "2\n%d\n", len(points))
	for _, p := range points {
		text = append(strconv.AppendFloat(text, p.X, 'g', -1, 64), ' ')
		text = append(strconv.AppendFloat(text, p.Y, 'g', -1, 64), '\n')
	}
	return text
}

// raceInProcess completes and runs a race on a cloud. The peer's program gets the name of a file of
// doubles and times itself; solve returns a function that words our answer in the same way.
func (b *bench) raceInProcess(c cloud, r race, program []string, solve func([]geom.Point) (answer func() []byte, err error)) error {
	if r.work = c.String(); !b.wants(r.work) {
		return nil
	}
	points := c.points()
	if err := b.write("points.bin", doubles(points)); err != nil {
		return err
	}
	var answer func() []byte
	r.ours = inProcess(func() (err error) { answer, err = solve(points); return err }, func() []byte { return answer() })
	r.theirs, r.agree = selfTimed(b.process(command{args: append(program, "points.bin")})), sameOutput
	return b.measure(r)
}

package hull

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
)

func pointsOf(coordinates ...float64) []geom.Point {
	var points []geom.Point
	for pair := range slices.Chunk(coordinates, 2) {
		points = append(points, geom.Point{X: pair[0], Y: pair[1]})
	}
	return points
}

// cross is exact for small whole coordinates, so the oracles need nothing from geom.
func cross(a, b, c geom.Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func between(a, p, b geom.Point) bool {
	return cross(a, b, p) == 0 && (a.X-p.X)*(b.X-p.X)+(a.Y-p.Y)*(b.Y-p.Y) < 0
}

// bruteForce walks from the smallest point, trying every other as the end of the next edge.
func bruteForce(points []geom.Point, collinear Collinear) []int {
	if len(points) == 0 {
		return nil
	}
	isEdge := func(a, b geom.Point) bool {
		return a != b && !slices.ContainsFunc(points, func(p geom.Point) bool {
			return cross(a, b, p) < 0 || collinear == Keep && between(a, p, b) || collinear == Drop && between(a, b, p)
		})
	}
	walk := []int{slices.Index(points, slices.MinFunc(points, geom.Compare))}
	for {
		next := slices.IndexFunc(points, func(b geom.Point) bool {
			return isEdge(points[walk[len(walk)-1]], b) && !slices.Contains(walk, slices.Index(points, b))
		})
		if next < 0 {
			return walk
		}
		walk = append(walk, next)
	}
}

// pivotsByDefinition measures every point against every chord, and breaks ties by the angle itself.
func pivotsByDefinition(points []geom.Point, a, b geom.Point) []int {
	angle := func(p geom.Point) float64 { return math.Atan2(cross(a, b, p), (b.X-a.X)*(p.X-a.X)+(b.Y-a.Y)*(p.Y-a.Y)) }
	best, pivot := -1, a
	for i, p := range points {
		if gain := cross(a, b, p) - cross(a, b, pivot); gain > 0 || gain == 0 && best >= 0 && angle(p) > angle(pivot) {
			best, pivot = i, p
		}
	}
	if best < 0 {
		return nil
	}
	return slices.Concat([]int{best}, pivotsByDefinition(points, a, pivot), pivotsByDefinition(points, pivot, b))
}

// awkward returns a few points of a small grid or of one line, so repeats and ties abound.
func awkward(random *rand.Rand) []geom.Point {
	points, side := make([]geom.Point, random.IntN(25)), 1+random.IntN(12)
	onLine, dx, dy := random.IntN(5) == 0, random.IntN(5)-2, random.IntN(5)-2
	for i := range points {
		x, y := random.IntN(side)-2, random.IntN(side)-2
		if onLine {
			x, y = x*dx, x*dy
		}
		points[i] = geom.Point{X: float64(x), Y: float64(y)}
	}
	return points
}

func TestAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 4000 {
		points := awkward(random)
		given := slices.Clone(points)
		var pivots []int
		if len(points) > 0 {
			a, b := slices.MinFunc(points, geom.Compare), slices.MaxFunc(points, geom.Compare)
			pivots = append(pivotsByDefinition(points, a, b), pivotsByDefinition(points, b, a)...)
		}
		for _, collinear := range []Collinear{Drop, Keep} {
			got, err := Quickhull(points, collinear, nil)
			want := bruteForce(given, collinear)
			if err != nil || !slices.Equal(got.Vertices, want) || !slices.Equal(got.Pivots, pivots) || !slices.Equal(points, given) {
				t.Fatalf("%v, collinear %d: %+v, %v; want %v with pivots %v", given, collinear, got, err, want, pivots)
			}
			fan := 0.0
			for i := 2; i < len(got.Vertices); i++ {
				fan += cross(points[got.Vertices[0]], points[got.Vertices[i-1]], points[got.Vertices[i]]) / 2
			}
			if area := Area(points, got.Vertices); area.Cmp(new(big.Rat).SetFloat64(fan)) != 0 {
				t.Fatalf("%v: area %v, want %v", points, area, fan)
			}
		}
	}
}

func TestCheckAcceptsTheHullAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		points, collinear := awkward(random), Collinear(random.IntN(2))
		right := bruteForce(points, collinear)
		candidates := [][]int{right, nil, bruteForce(points, 1-collinear)}
		if h := len(right); h > 0 {
			i, j, other := random.IntN(h), random.IntN(h), random.IntN(len(points)+2)-1
			reversed, swapped, replaced, star := slices.Clone(right), slices.Clone(right), slices.Clone(right), make([]int, h)
			slices.Reverse(reversed[1:])
			swapped[i], swapped[j], replaced[i] = right[j], right[i], other
			for k := range star {
				star[k] = right[2*k%h]
			}
			candidates = append(candidates, reversed, swapped, replaced, star, slices.Concat(right[i:], right[:i]),
				slices.Delete(slices.Clone(right), i, i+1), slices.Insert(slices.Clone(right), i+1, other))
		}
		for _, vertices := range candidates {
			if err := Check(points, collinear, vertices); (err == nil) != slices.Equal(vertices, right) {
				t.Fatalf("%v, collinear %d: %v gives %v, and the hull is %v", points, collinear, vertices, err, right)
			}
		}
	}
}

func TestScalingByAPowerOfTwoChangesOnlyTheArea(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		points, power := awkward(random), []int{-1074, -997, -500, 500, 997, 1019}[random.IntN(6)]
		scaled := slices.Clone(points)
		for i, p := range points {
			scaled[i] = geom.Point{X: math.Ldexp(p.X, power), Y: math.Ldexp(p.Y, power)}
		}
		got, _ := Quickhull(scaled, Keep, nil)
		want, factor := bruteForce(points, Keep), new(big.Rat).SetFloat64(math.Ldexp(1, power))
		area := Area(points, want)
		area.Mul(area.Mul(area, factor), factor)
		if !slices.Equal(got.Vertices, want) || Check(scaled, Keep, want) != nil || Area(scaled, want).Cmp(area) != 0 {
			t.Fatalf("%v times 2^%d: %v, want %v", points, power, got.Vertices, want)
		}
	}
}

func TestHugeAndTinyCoordinatesTogether(t *testing.T) {
	points := pointsOf(-1e300, 0, 1e300, 0, 0, 1e-300, 0, 5e-301, 3, -5e-324)
	got, _ := Quickhull(points, Drop, nil)
	if !slices.Equal(got.Vertices, []int{0, 4, 1, 2}) || Check(points, Drop, got.Vertices) != nil {
		t.Errorf("vertices %v", got.Vertices)
	}
	want := new(big.Rat).Add(new(big.Rat).SetFloat64(1e-300), new(big.Rat).SetFloat64(5e-324))
	if area := Area(points, got.Vertices); area.Cmp(want.Mul(want, new(big.Rat).SetFloat64(1e300))) != 0 {
		t.Errorf("area %v", area)
	}
}

func TestPointsMustBeFinite(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(-1)} {
		points := pointsOf(0, 0, 1, bad)
		if _, err := Quickhull(points, Drop, nil); err == nil || Check(points, Drop, []int{0, 1}) == nil {
			t.Errorf("%v was accepted", bad)
		}
	}
}

func TestTraceAndCount(t *testing.T) {
	rec := new(trace.Recorder)
	got, _ := Quickhull(pointsOf(0, 0, 4, 0, 2, 3, 2, 1), Drop, rec)
	const want = "[{chord 2 [0 1 2]} {pivot 2 [2]} {chord 3 [0 2 0]} {chord 3 [2 1 0]} {chord 2 [1 0 0]}]"
	// Two points against the first chord, one comparison, and one point against each new chord.
	facts := slices.DeleteFunc(rec.Events, func(e trace.Event) bool { return len(e.Args) == 0 })
	if events := fmt.Sprint(facts); events != want || got.Tests != 2+1+2 {
		t.Errorf("%s, after %d tests", events, got.Tests)
	}
}

func ExampleQuickhull() {
	points := []geom.Point{{X: 0, Y: 0}, {X: 2, Y: 1}, {X: 4, Y: 0}, {X: 2, Y: 3}}
	result, _ := Quickhull(points, Drop, nil)
	fmt.Println(result.Vertices, Area(points, result.Vertices).RatString())
	// Output: [0 2 3] 6
}

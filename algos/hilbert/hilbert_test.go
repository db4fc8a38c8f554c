package hilbert_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/algos/trace"
)

func Example() {
	a, _ := hilbert.CellOf(3, 3, nil)
	b, _ := hilbert.CellOf(3, 32, nil)
	fmt.Println(a, b, hilbert.Distance(a, b, big.NewRat(10, 1)))
	// Output: {1 0} {4 4} 50
}

func cellOf(t *testing.T, level int, house int64) hilbert.Cell {
	t.Helper()
	cell, err := hilbert.CellOf(level, house, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cell
}

// walk follows Hilbert's L-system with a turtle that starts by facing down the page.
func walk(level int) []hilbert.Cell {
	program := "A"
	for range level {
		program = strings.NewReplacer("A", "+BF-AFA-FB+", "B", "-AF+BFB+FA-").Replace(program)
	}
	cells, down, right := []hilbert.Cell{{}}, 1, 0
	for _, command := range program {
		switch at := cells[len(cells)-1]; command {
		case '+':
			down, right = -right, down
		case '-':
			down, right = right, -down
		case 'F':
			cells = append(cells, hilbert.Cell{Row: at.Row + down, Col: at.Col + right})
		}
	}
	return cells
}

func TestSmallCitiesMatchTheLSystem(t *testing.T) {
	for level := range 9 {
		want := walk(level)
		if road, err := hilbert.Road(level); err != nil || !slices.Equal(road, want) {
			t.Fatalf("level %d: the road differs (%v)", level, err)
		}
		for i, cell := range want {
			house, err := hilbert.HouseAt(level, cell, nil)
			if err != nil || house != int64(i) || cellOf(t, level, house) != cell || hilbert.Check(level, house, cell) != nil {
				t.Fatalf("level %d: house %d at %v came back as %d (%v)", level, i, cell, house, err)
			}
		}
	}
}

func TestRoundTripsAndNeighboursAtEveryLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for level := 1; level <= hilbert.MaxLevel; level++ {
		for range 500 {
			// Clearing low digits lands on the joins between copies of every size.
			shift := 2 * random.IntN(level)
			house := max(random.Int64N(1<<(2*level))>>shift<<shift, 1)
			cell, before := cellOf(t, level, house), cellOf(t, level, house-1)
			if back, err := hilbert.HouseAt(level, cell, nil); err != nil || back != house {
				t.Fatalf("level %d: house %d came back as %d (%v)", level, house, back, err)
			}
			if rows, cols := int64(cell.Row-before.Row), int64(cell.Col-before.Col); rows*rows+cols*cols != 1 {
				t.Fatalf("level %d: house %d is at %v, after %v", level, house, cell, before)
			}
			if hilbert.Check(level, house, cell) != nil || hilbert.Check(level, house, before) == nil || hilbert.Check(level, house-1<<(2*level), cell) == nil {
				t.Fatalf("level %d: Check misjudges house %d", level, house)
			}
		}
	}
}

func TestDistancesMatchLongFloats(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for level := 1; level <= hilbert.MaxLevel; level++ {
		for i := range 100 {
			a, b := cellOf(t, level, random.Int64N(1<<(2*level))), cellOf(t, level, random.Int64N(1<<(2*level)))
			spacing := big.NewRat(1+random.Int64N(1<<random.IntN(62)), 1<<(i%3))
			rows, cols := int64(a.Row-b.Row), int64(a.Col-b.Col)
			long := new(big.Float).SetPrec(400).SetInt64(rows*rows + cols*cols)
			want, _ := long.Sqrt(long).Mul(long, new(big.Float).SetRat(spacing)).Add(long, big.NewFloat(0.5)).Int(nil)
			if got := hilbert.Distance(a, b, spacing); got.Cmp(want) != 0 {
				t.Fatalf("%v to %v at %v: %v, want %v", a, b, spacing, got, want)
			}
			for off := int64(-1); off <= 1; off++ {
				if err := hilbert.CheckDistance(a, b, spacing, new(big.Int).Add(want, big.NewInt(off))); (err == nil) != (off == 0) {
					t.Fatalf("%v to %v at %v, off by %d: %v", a, b, spacing, off, err)
				}
			}
		}
	}
}

func TestContestAnswers(t *testing.T) {
	lines := func(name string) []string {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Split(strings.TrimSpace(string(data)), "\n")
	}
	queries := lines("city.in")[1:]
	for i, want := range lines("city.out") {
		var level int
		var a, b int64
		if _, err := fmt.Sscan(queries[i], &level, &a, &b); err != nil {
			t.Fatal(err)
		}
		if got := hilbert.Distance(cellOf(t, level, a-1), cellOf(t, level, b-1), big.NewRat(10, 1)); got.String() != want {
			t.Errorf("%s: %v, want %s", queries[i], got, want)
		}
	}
}

func TestTheTraceHoldsTheDigits(t *testing.T) {
	var there, back trace.Recorder
	cell, _ := hilbert.CellOf(3, 0b11_00_10, &there)
	_, _ = hilbert.HouseAt(3, cell, &back)
	digits := func(rec trace.Recorder, label string) (found string) {
		for _, event := range rec.Events {
			if event.Label == label {
				found += fmt.Sprint(event.Depth, event.Args)
			}
		}
		return found
	}
	if want := "1 [3 3]2 [2 0]3 [1 2]"; digits(there, "locate") != want || digits(back, "number") != want {
		t.Errorf("recorded %v and %v", there.Events, back.Events)
	}
}

func TestOutOfRangeIsAnError(t *testing.T) {
	second := func(_ any, err error) error { return err }
	for i, err := range []error{
		second(hilbert.CellOf(1, 4, nil)), second(hilbert.CellOf(1, -1, nil)), second(hilbert.CellOf(32, 0, nil)),
		second(hilbert.HouseAt(1, hilbert.Cell{Row: 2}, nil)), second(hilbert.HouseAt(1, hilbert.Cell{Col: -1}, nil)),
		second(hilbert.HouseAt(-1, hilbert.Cell{}, nil)), second(hilbert.Road(13)), hilbert.Check(-1, 0, hilbert.Cell{}),
	} {
		if err == nil {
			t.Errorf("case %d was accepted", i)
		}
	}
}

func BenchmarkCellOf(b *testing.B) {
	for b.Loop() {
		_, _ = hilbert.CellOf(hilbert.MaxLevel, 3074457345618258602, nil)
	}
}

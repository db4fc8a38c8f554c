package hanoi

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

var routes = [][2]Peg{{A, B}, {A, C}, {B, A}, {B, C}, {C, A}, {C, B}}

func ExampleSolve() {
	moves, _ := Solve(3, A, C, nil)
	fmt.Println(moves)
	// Output: [{1 A C} {2 A B} {1 C B} {3 A C} {1 B A} {2 B C} {1 A C}]
}

// shortest searches all positions breadth first.
func shortest(n int, from, to Peg) int {
	tower := func(p Peg) string { return string(slices.Repeat([]byte{byte(p)}, n)) }
	distance := map[string]int{tower(from): 0}
	for queue := []string{tower(from)}; len(queue) > 0; queue = queue[1:] {
		for disk := range n {
			for peg := range byte(3) {
				next := []byte(queue[0])
				blocked := slices.Contains(next[:disk], next[disk]) || slices.Contains(next[:disk], peg)
				next[disk] = peg
				if _, seen := distance[string(next)]; !seen && !blocked {
					distance[string(next)], queue = distance[queue[0]]+1, append(queue, string(next))
				}
			}
		}
	}
	return distance[tower(to)]
}

func TestSolutionsAreLegalAndShortestAndPositionsFollowThem(t *testing.T) {
	for n := range 8 {
		for _, route := range routes {
			from, to := route[0], route[1]
			moves, _ := Solve(n, from, to, nil)
			if err := Check(n, from, to, moves); err != nil || len(moves) != shortest(n, from, to) {
				t.Fatalf("%d disks, %v: %d moves, %v", n, route, len(moves), err)
			}
			played := slices.Repeat([]Peg{from}, n)
			for i, move := range moves {
				played[move.Disk-1] = move.To
				on, _ := Position(n, from, to, uint64(i+1), nil)
				if err := CheckPosition(from, to, uint64(i+1), on); err != nil || !slices.Equal(on, played) {
					t.Fatalf("%d disks, %v, move %d: %v, want %v (%v)", n, route, i+1, on, played, err)
				}
			}
		}
	}
}

func TestPositionsOf64Disks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		k, route := []uint64{math.MaxUint64, 1 << 63, random.Uint64()}[min(i, 2)], routes[i%6]
		on, err := Position(64, route[0], route[1], k, nil)
		if err != nil || CheckPosition(route[0], route[1], k, on) != nil {
			t.Fatalf("move %d: %v, %v", k, on, err)
		}
		if on[i%64] = (on[i%64] + 1) % 3; CheckPosition(route[0], route[1], k, on) == nil {
			t.Fatalf("move %d: a misplaced disk passes", k)
		}
	}
}

func TestCountFollowsItsRecurrence(t *testing.T) {
	want := new(big.Int)
	for n := range 300 {
		if Count(n).Cmp(want) != 0 {
			t.Fatalf("%d disks take %v, want %v", n, Count(n), want)
		}
		want.Add(want, want).Add(want, big.NewInt(1))
	}
}

func TestCheckRefusesWrongMoves(t *testing.T) {
	for name, moves := range map[string][]Move{
		"a buried disk":     {{2, A, C}, {1, A, B}, {1, B, C}},
		"on a smaller disk": {{1, A, C}, {2, A, C}, {1, C, C}},
		"the wrong peg":     {{1, A, C}, {2, A, B}, {1, C, B}},
		"a fourth peg":      {{1, A, 3}, {2, A, C}, {1, 3, C}},
		"a detour":          {{1, A, C}, {1, C, B}, {2, A, C}, {1, B, C}},
	} {
		if Check(2, A, C, moves) == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func TestRefusals(t *testing.T) {
	_, tall := Solve(MaxListed+1, A, C, nil)
	_, negative := Solve(-1, A, C, nil)
	_, still := Solve(3, B, B, nil)
	_, late := Position(3, A, C, 8, nil)
	if errs := []error{tall, negative, still, late}; slices.Contains(errs, nil) {
		t.Error(errs)
	}
}

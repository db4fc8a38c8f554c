package tromino

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// A painting is the textbook's solution: each cell holds its piece's number.
type painting struct {
	number map[[2]int]int
	tiles  [][3]int
	sides  []int // of the square that each piece is the centre of
}

func paint(side, base int, hole [2]int) *painting {
	p := &painting{number: map[[2]int]int{}}
	p.fill(base, base, side, hole)
	return p
}

func (p *painting) fill(top, left, side int, hole [2]int) {
	if side == 1 {
		return
	}
	half, open := side/2, 0
	var holes [4][2]int
	for q := range 4 {
		holes[q] = [2]int{top + half - 1 + q/2, left + half - 1 + q%2}
		if (hole[0] >= top+half) == (q >= 2) && (hole[1] >= left+half) == (q%2 == 1) {
			holes[q], open = hole, q
		} else {
			p.number[holes[q]] = len(p.tiles) + 1
		}
	}
	p.tiles, p.sides = append(p.tiles, [3]int{holes[3-open][0], holes[3-open][1], open + 1}), append(p.sides, side)
	for q := range 4 {
		p.fill(top+q/2*half, left+q%2*half, half, holes[q])
	}
}

func (p *painting) partners(cell [2]int) (found [][2]int) {
	for i := range 9 {
		if other := [2]int{cell[0] - 1 + i/3, cell[1] - 1 + i%3}; other != cell && p.number[other] == p.number[cell] {
			found = append(found, other)
		}
	}
	return found
}

func decode[T any](t *testing.T, value figure.Value) (decoded T) {
	t.Helper()
	if err := json.Unmarshal(value.JSON(), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestAClassGetsRightKeysThatDependOnTheHole(t *testing.T) {
	for _, block := range []string{"", "k: 4\nbase: 0", "k: 2", "cell: 1,1", "cell: 4,4", "hole: 3,3"} {
		work := map[int]bool{}
		for student := 1; student <= 200 && !t.Failed(); student++ {
			posed := kindtest.Pose(t, Kind(), block+"\nask: answer, partners, pieces, tiles", student)
			side, base := 1<<decode[int](t, posed.Given["k"]), decode[int](t, posed.Given["base"])
			hole, cell := decode[[2]int](t, posed.Given["hole"]), decode[[2]int](t, posed.Given["cell"])
			p := paint(side, base, hole)
			var first [][3]int
			for i, tile := range p.tiles {
				if p.sides[i] >= side/2 {
					first = append(first, tile)
				}
			}
			for i, want := range []any{p.partners(cell), p.partners(cell), first, p.tiles} {
				if text, _ := json.Marshal(want); string(posed.Parts[i].Answer.JSON()) != string(text) {
					t.Errorf("%q, hole %v, cell %v: part %d is %s, want %s", block, hole, cell, i, posed.Parts[i].Answer, text)
				}
			}
			across := paint(side, base, [2]int{side - 1 + 2*base - hole[0], side - 1 + 2*base - hole[1]})
			if !strings.HasPrefix(block, "hole") && slices.Equal(p.partners(cell), across.partners(cell)) {
				t.Errorf("%q: the partners of %v do not depend on the hole %v", block, cell, hole)
			}
			work[p.sides[p.number[cell]-1]] = true
		}
		if len(work) != 1 {
			t.Errorf("%q: searches end in squares of sides %v", block, work)
		}
	}
}

func TestThePoolIsAsDocumented(t *testing.T) {
	sheets, answers := map[string]bool{}, map[string]bool{}
	for student := range 2000 {
		posed := kindtest.Pose(t, Kind(), "ask: answer", student)
		sheets[posed.Fingerprint()], answers[posed.Parts[0].Answer.String()] = true, true
	}
	if len(sheets) != 144 || len(answers) != 24 {
		t.Errorf("%d sheets with %d answers", len(sheets), len(answers))
	}
}

func TestPartialInputsArePinned(t *testing.T) {
	kindtest.Pinned(t, Kind(), map[string]string{
		"hole: 3,3":     "map[cell:7,1]\nmap[cell:1,1]\nmap[cell:4,2]\n",
		"cell: 12,5":    "map[hole:12,6]\nmap[hole:11,5]\nmap[hole:12,6]\n",
		"k: 6\nbase: 0": "map[cell:49,1 hole:49,3]\nmap[cell:25,25 hole:25,27]\nmap[cell:25,14 hole:26,15]\n",
	})
}

func TestACellThatIsNotAskedAboutLeavesNoTrace(t *testing.T) {
	var blanks []any
	for _, cell := range []string{"1,1", "6,7"} {
		drawing, err := kindtest.Pose(t, Kind(), "hole: 3,3\nask: pieces\ncell: "+cell, 1).Question.Draw(figure.English)
		if err != nil {
			t.Fatal(err)
		}
		blanks = append(blanks, drawing.Scene)
	}
	if !reflect.DeepEqual(blanks[0], blanks[1]) {
		t.Error("the blank boards differ")
	}
}

func TestEverySizeIsDrawnCleanlyOrRefused(t *testing.T) {
	for _, k := range []int{1, 2, 4, 5, 10} {
		for question, allowed := range map[string]bool{"partners": true, "pieces": k > 1 && k <= 4, "tiles, partners": k <= 4} {
			if block := fmt.Sprintf("k: %d\nask: %s", k, question); allowed {
				kindtest.DrawExercise(t, Kind(), block)
			} else {
				kindtest.RefusesToAsk(t, Kind(), block, "use k")
			}
		}
	}
	kindtest.RefusesToAsk(t, Kind(), "view: shapes\nask: answer", "remove view")
}

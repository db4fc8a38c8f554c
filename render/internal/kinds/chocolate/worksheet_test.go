package chocolate

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// fewestBreaks tries every groove of every piece.
func fewestBreaks(rows, cols int, known map[[2]int]int) int {
	if best, ok := known[[2]int{rows, cols}]; ok || rows*cols == 1 {
		return best
	}
	best := rows * cols * 2
	for r := 1; r < rows; r++ {
		best = min(best, 1+fewestBreaks(r, cols, known)+fewestBreaks(rows-r, cols, known))
	}
	for c := 1; c < cols; c++ {
		best = min(best, 1+fewestBreaks(rows, c, known)+fewestBreaks(rows, cols-c, known))
	}
	known[[2]int{rows, cols}] = best
	return best
}

func TestAClassGetsUnequalSidesAndRightKeys(t *testing.T) {
	known := map[[2]int]int{}
	for student := 1; student <= 200; student++ {
		posed := kindtest.Pose(t, Kind(), "ask: answer, breaks", student)
		rows, _ := strconv.Atoi(posed.Given["rows"].String())
		cols, _ := strconv.Atoi(posed.Given["cols"].String())
		if rows == cols || min(rows, cols) < 3 || max(rows, cols) > 9 {
			t.Fatalf("student %d gets %d×%d", student, rows, cols)
		}
		for _, part := range posed.Parts {
			if want := fmt.Sprint(fewestBreaks(rows, cols, known)); part.Answer.String() != want {
				t.Errorf("%d×%d: the key says %s, want %s", rows, cols, part.Answer, want)
			}
		}
	}
}

func TestPartialInputsArePinned(t *testing.T) {
	kindtest.Pinned(t, Kind(), map[string]string{
		"rows: 5":          "map[cols:8]\nmap[cols:3]\nmap[cols:4]\n",
		"cols: 40":         "map[rows:8]\nmap[rows:5]\nmap[rows:5]\n",
		"rows: 2\ncols: 2": "map[]\nmap[]\nmap[]\n",
	})
}

func TestExtremeBlanksAreClean(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 1000}, {1000, 1}, {43, 43}, {80, 80}} {
		kindtest.DrawExercise(t, Kind(), fmt.Sprintf("rows: %d\ncols: %d\nask: answer", size[0], size[1]))
	}
}

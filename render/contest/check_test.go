package contest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func judged(t testing.TB, input, answer string) Verdict {
	t.Helper()
	files := fstest.MapFS{"in": {Data: []byte(input)}, "out": {Data: []byte(answer)}}
	verdict, err := Check(t.Context(), "tromino", "in", "out", Options{FS: files})
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func TestAnyValidTilingIsAccepted(t *testing.T) {
	model, other := sample(t, "tromino.out"), sample(t, "backtracked.out")
	if slices.Equal(slices.Sorted(strings.Lines(model)), slices.Sorted(strings.Lines(other))) {
		t.Fatal("the two tilings are the same")
	}
	for _, answer := range append(spellings(other), strings.Join(slices.Sorted(strings.Lines(model)), "")) {
		if verdict := judged(t, "3 3 3", answer); !verdict.Accepted {
			t.Errorf("%q: %v", answer, verdict)
		}
	}
}

func TestTheFirstFaultIsNamed(t *testing.T) {
	for answer, want := range map[string]struct {
		fault, place   string
		line, row, col int
	}{
		"3 3 1\n\n2 2 5":             {"bad shape", "3:1", 3, 2, 2},
		"4 4 4":                      {"off the board", "1:1", 1, 5, 4},
		"3 3 1\n 2 1 2":              {"on the hole", "2:2", 2, 1, 1},
		"3 3 1\n2 3 2\nrubbish":      {"covered twice", "2:1", 2, 2, 3},
		"3 3 1\n2 2 1\n":             {"never covered", "2:6", 0, 1, 3},
		" \n":                        {"malformed", "1:1", 1, 0, 0},
		"3 3 1\n2 2\n3 3 1":          {"malformed", "2:4", 2, 0, 0},
		"3 3 1\n2 2 L":               {"malformed", "2:5", 2, 0, 0},
		"3 3 1\n2 99999999999 1":     {"malformed", "2:3", 2, 0, 0},
		"3 3 1\n2 2 1\n1 4 3\n4\x00": {"malformed", "4:2", 4, 0, 0},
		"3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\ndone": {"malformed", "6:1", 6, 0, 0},
	} {
		v := judged(t, "2 1 1", answer)
		if v.Accepted || v.Fault != want.fault || v.Line != want.line || v.Row != want.row || v.Col != want.col ||
			!strings.HasPrefix(v.String(), "rejected: out:"+want.place+": "+want.fault) {
			t.Errorf("%q: %#v", answer, v)
		}
	}
}

// spoil changes one line of a right answer in a way that must make it wrong.
func spoil(random *rand.Rand, lines []string, side int) {
	i := random.IntN(len(lines))
	fields := strings.Fields(lines[i])
	edges := []int{-1_000_000_000, -1, 0, 1, side, side + 1, side + 2}
	spoilt := []string{
		"", "?", lines[i] + "\n" + lines[i], fields[0] + " " + fields[1] + " 0",
		fmt.Sprint(edges[random.IntN(len(edges))], edges[random.IntN(len(edges))], 1+random.IntN(4)),
		fmt.Sprint(1+random.IntN(side), 1+random.IntN(side), 1+random.IntN(4)),
	}[random.IntN(6)]
	if spoilt == lines[i] {
		spoilt = ""
	}
	lines[i] = spoilt
}

func TestSpoiltAnswersAreRejectedAndDrawnCleanly(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for round := range 300 {
		k := 1 + round%6
		if round%150 == 0 {
			k = 10
		}
		input := fmt.Sprint(k, 1+random.IntN(1<<k), 1+random.IntN(1<<k))
		model, _ := solved(t, "tromino", input)
		lines := strings.Split(strings.TrimSpace(model), "\n")
		spoil(random, lines, 1<<k)
		b, _ := (&reader{text: input}).board()
		verdict, attempt := judge(b, &reader{text: strings.Join(lines, "\n")})
		seen[verdict.Fault] = true
		if kindtest.Draw(t, attempt.Kind(), ""); verdict.Accepted || t.Failed() {
			t.Fatalf("%s: %v", input, verdict)
		}
	}
	if len(seen) != 6 {
		t.Errorf("only these faults were met: %v", seen)
	}
}

func BenchmarkCheck(b *testing.B) {
	answer, _ := solved(b, "tromino", "10 300 700")
	for b.Loop() {
		if verdict := judged(b, "10 300 700", answer); !verdict.Accepted {
			b.Fatal(verdict)
		}
	}
}

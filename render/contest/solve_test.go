package contest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render"
)

func solved(t testing.TB, problem, input string) (string, error) {
	t.Helper()
	var out strings.Builder
	err := Solve(t.Context(), &out, problem, "-", Options{Stdin: strings.NewReader(input)})
	return out.String(), err
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// spellings returns a text as editors and shells save it.
func spellings(text string) []string {
	return []string{
		text, strings.TrimSpace(text), "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\x1a",
		strings.NewReplacer(" ", " \t\u00a0", "\n", "\u3000\n\n ").Replace(text), strings.ReplaceAll(text, "\n", " "),
		"\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
	}
}

func TestSamplesMatchHoweverTheyAreSaved(t *testing.T) {
	for problem, name := range map[string]string{"tromino": "tromino", "hilbert": "city"} {
		text := sample(t, name+".in")
		commented := "# input\n" + strings.NewReplacer(" ", ", ", "\n", " // remark\n").Replace(text)
		for _, input := range append(spellings(text), commented, strings.NewReplacer(" ", "；", "3", "３").Replace(text)) {
			if got, err := solved(t, problem, input); err != nil || got != sample(t, name+".out") {
				t.Errorf("%q gave %q, %v", input, got, err)
			}
		}
	}
}

func TestStampingAgreesWithThePlainRecursion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 30 {
		k := 1 + round%10
		b := board{k, tromino.Cell{Row: random.IntN(1 << k), Col: random.IntN(1 << k)}}
		got, _ := (&reader{text: string(b.answer())}).tiling(b)
		if want, err := tromino.Tile(k, b.hole, nil); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v differs (%v)", b, err)
		}
	}
}

func TestFaultyInputsGiveEveryErrorAndNoOutput(t *testing.T) {
	for _, c := range []struct{ problem, input, places, words string }{
		{"tromino", "", "1:1", "ends where k"},
		{"tromino", "3\n3\n", "2:2", "ends where the hole's column"},
		{"tromino", "11\n0 x 4", "1:1 2:1 2:3 2:5", "from 1 to 10"},
		{"tromino", "2\n5 4", "2:1", "from 1 to 4"},
		{"tromino", "３\n1.0 1", "2:1", "whole number"},
		{"hilbert", "\n", "1:1", "empty"},
		{"hilbert", "1 1 2\n2 16 1\n", "1:1", "not with the count"},
		{"hilbert", "2\n1 1 2\n", "1:1", "after it is 1"},
		{"hilbert", "1\n1 1 2\n1 1 2\n", "1:1", "after it is 2"},
		{"hilbert", "3\n1 1\n32 0 9\n1 1 5", "2:4 3:1 3:4 4:5", "ends where B"},
		{"hilbert", "1\n31 4611686018427387905 99999999999999999999", "2:4 2:24", "to 4611686018427387904"},
	} {
		out, err := solved(t, c.problem, c.input)
		var places []string
		for _, d := range render.Diagnostics(err) {
			if d.File == "stdin" && d.Hint != "" {
				places = append(places, fmt.Sprint(d.Line, ":", d.Column))
			}
		}
		if out != "" || !slices.Equal(places, strings.Fields(c.places)) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%q wrote %q and gave\n%v", c.input, out, err)
		}
	}
}

func TestAFloodOfErrorsIsCutShort(t *testing.T) {
	_, err := solved(t, "hilbert", "5000\n"+strings.Repeat("1 1 x\n", 5000))
	if all := render.Diagnostics(err); len(all) != mostProblems+1 || !strings.Contains(all[mostProblems].Message, "too many") {
		t.Errorf("%d errors", len(all))
	}
}

// A stalledReader cancels a context and then has nothing to say until the test ends.
type stalledReader struct {
	cancel func()
	ended  <-chan struct{}
}

func (s stalledReader) Read([]byte) (int, error) {
	s.cancel()
	<-s.ended
	return 0, io.EOF
}

func TestWaitingForStdinCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stalled := Options{Stdin: stalledReader{cancel, t.Context().Done()}}
	if err := Solve(ctx, io.Discard, "tromino", "-", stalled); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for problem, input := range map[string]string{
		"tromino": "10\n300 700\n",
		"hilbert": "10000\n" + strings.Repeat("31 1947933492090711109 3143874828819281569\n", 10000),
	} {
		b.Run(problem, func(b *testing.B) {
			for b.Loop() {
				if err := Solve(b.Context(), io.Discard, problem, "-", Options{Stdin: strings.NewReader(input)}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

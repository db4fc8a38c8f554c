package power

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"":                          {"x": `"3"`, "n": `"13"`, "value": `"1594323"`, "multiplications": "5"},
		"x: 7\nn: 560\nmod: 561":    {"value": `"1"`, "multiplications": "11"},
		"x: 5\nn: 0":                {"value": `"1"`, "multiplications": "0"},
		"x: 0\nn: 0":                {"value": `"1"`},
		"x: 5\nn: 0\nmod: 1":        {"value": `"0"`},
		"x: 12\nn: 1\nmod: 5":       {"value": `"2"`, "multiplications": "0"},
		"x: -2\nn: 3":               {"value": `"-8"`},
		"x: -2\nn: 3\nmod: 5":       {"value": `"2"`},
		"x: 2\nn: 64":               {"value": `"18446744073709551616"`, "multiplications": "6"},
		"x: -1\nn: 100000000000001": {"value": `"-1"`},
		"seed: 1":                   {"x": `"2"`, "n": `"9"`},
	} {
		kindtest.Values(t, Kind(), block, want)
		kindtest.Draw(t, Kind(), block)
	}
}

func mersenne(bits uint) *big.Int {
	return new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), bits), big.NewInt(1))
}

func TestRSADecryptsWhatItEncrypted(t *testing.T) {
	p, q, e, one := mersenne(1279), mersenne(2203), big.NewInt(65537), big.NewInt(1)
	mod := new(big.Int).Mul(p, q)
	d := new(big.Int).ModInverse(e, new(big.Int).Mul(p.Sub(p, one), q.Sub(q, one)))
	message := strings.Repeat("1234567", 100)
	cipher := kindtest.Run(t, Kind(), fmt.Sprintf("x: %s\nn: %v\nmod: %v", message, e, mod)).Values["value"]
	block := fmt.Sprintf("x: %v\nn: %v\nmod: %v", cipher, d, mod)
	kindtest.Values(t, Kind(), block, map[string]string{"value": strconv.Quote(message)})
	kindtest.Runs(t, Kind(), block, "halve", "w.power(x, half)", "power(x, "+d.String()[:4]+"…"+d.String()[len(d.String())-4:]+")")
	kindtest.Draw(t, Kind(), block)
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"n: -1", "1:4", "negative"},
		{"n: 2.5", "1:4", "a whole number"},
		{"mod: 0", "1:6", "not positive"},
		{"x: 2\nn: 2000001", "2:4", "at most 2000000"},
		{"n: " + strings.Repeat("9", maxDigits), "1:4", "add mod"},
		{"mod: " + strings.Repeat("9", maxDigits+1), "1:6", "5001 digits"},
	} {
		kindtest.Refuses(t, Kind(), c[0], c[1], c[2])
	}
}

func TestNumbersOfEveryLengthFit(t *testing.T) {
	for _, digits := range []int{1, 4, 9, 10, 11, 40} {
		nines := strings.Repeat("9", digits)
		for _, n := range []string{"1", "7", "131071", "131072", "9999999999", strings.Repeat("9", 30)} {
			block := fmt.Sprintf("x: -%s\nn: %s\nmod: %s", nines[1:]+"7", n, nines)
			for _, item := range kindtest.Draw(t, Kind(), block).Scene.Panels[0].Items {
				if item.Text != nil && strings.HasSuffix(item.Text.Plain, "…") {
					t.Fatalf("%s: %s is cut to %q", block, item.ID, item.Text.Plain)
				}
			}
		}
		kindtest.Draw(t, Kind(), "n: 999\nx: -"+nines)
	}
}

func TestStepsHoldTheRealNumbersAndFollowTheCode(t *testing.T) {
	steps := kindtest.Draw(t, Kind(), "mod: 100").Steps
	for step, want := range map[int]string{
		2: "13isodd", 3: "6iseven", 6: ":3²≡9", 7: "9×3≡27", 8: "27²≡29", 10: "41×3≡23", 11: "5multiplications,against12",
	} {
		if got := strings.Join(strings.Fields(text.Plain(steps[step-1].Narration)), ""); !strings.Contains(got, want) {
			t.Errorf("step %d says %s, want %s", step, got, want)
		}
	}
	kindtest.Runs(t, Kind(), "", "extra", "times(y, x)", "power(x, 13) > power(x, 6) > power(x, 3)")
}

func TestCountersFollowTheirClosedForms(t *testing.T) {
	for bits := 2; bits < 12; bits++ {
		n := 1<<bits - 1
		for c, want := range map[*figure.Counter]int{counter: 2 * (bits - 1), counter.Rival: n - 1} {
			if got, err := c.Count(t.Context(), n, nil); err != nil || got != int64(want) {
				t.Errorf("%s at %d: %d (%v), want %d", c.Theory, n, got, err, want)
			}
		}
	}
}

func TestUsualMistakesGiveWrongAnswers(t *testing.T) {
	for student := range 100 {
		posed, drawn, err := kindtest.TryPose(t, Kind(), "ask: answer", student)
		var x, n, mod int
		if _, unread := fmt.Sscan(drawn["x"]+" "+drawn["n"]+" "+drawn["mod"], &x, &n, &mod); err != nil || unread != nil {
			t.Fatal(err, unread)
		}
		right, backwards, squaresOnly := 1, 1, x
		for range n {
			right = right * x % mod
		}
		for ; n > 0; n /= 2 {
			backwards = backwards * backwards * max(n%2*x, 1) % mod
			if n > 1 {
				squaresOnly = squaresOnly * squaresOnly % mod
			}
		}
		if posed.Parts[0].Answer.String() != fmt.Sprint(right) || backwards == right || squaresOnly == right {
			t.Errorf("%v: key %v, power %d, mistakes %d and %d", drawn, posed.Parts[0].Answer, right, backwards, squaresOnly)
		}
	}
}

func TestAuthorsExercises(t *testing.T) {
	if got := kindtest.Pose(t, Kind(), "x: 3\nn: 13\nask: powers", 1).Parts[0].Answer.String(); got != "[3, 27, 729, 1594323]" {
		t.Errorf("the calls return %s", got)
	}
	kindtest.DrawExercise(t, Kind(), "n: 4095\nmod: 9999999967\nask: answer")
	kindtest.RefusesToAsk(t, Kind(), "n: 1\nask: answer", "from 2 to 4095")
	kindtest.RefusesToAsk(t, Kind(), "n: 4096\nask: answer", "from 2 to 4095")
	kindtest.RefusesToAsk(t, Kind(), "x: 7\nn: 560\nask: answer", "at most 10 digits")
}

func TestTheFigureStatesItsBaseAndModulus(t *testing.T) {
	kindtest.Shows(t, Kind(), map[string]string{
		"x: 123456": "123456.", "x: 123": "not The base", "mod: 97": "modulo 97", "n: 1": "not squaring",
	})
}

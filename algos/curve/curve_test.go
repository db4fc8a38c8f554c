package curve

import (
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/trace"
)

func ExampleSystem_Draw() {
	dragon, _ := Named("dragon")
	segments, _ := dragon.Draw(2, nil)
	for segment := range segments {
		fmt.Print(segment.To)
	}
	// Output: {1 0}{1 1}{0 1}{0 2}
}

func drawn(t *testing.T, name string, level int) []Segment {
	t.Helper()
	system, _ := Named(name)
	segments, err := system.Draw(level, nil)
	check := system.Check
	if name == "z-order" {
		segments, err = ZOrder(level, nil)
		check = CheckZOrder
	}
	if err = errors.Join(err, check(level, segments)); err != nil {
		t.Fatal(name, level, err)
	}
	return slices.Collect(segments)
}

func complexOf(p geom.Point) complex128 { return complex(p.X, p.Y) }

func TestNamedCurvesHaveTheirClosedForms(t *testing.T) {
	for name, c := range map[string]struct {
		first, factor int
		end, growth   complex128
	}{
		"koch": {1, 4, 1, 3}, "snowflake": {3, 4, 0, 3}, "dragon": {1, 2, 1, 1 + 1i},
		"sierpinski": {1, 3, 1, 2}, "gosper": {1, 7, 1, complex(2.5, -math.Sqrt(3)/2)},
	} {
		for level, count, end := 0, c.first, c.end; count < 20_000; level, count, end = level+1, count*c.factor, end*c.growth {
			segments := drawn(t, name, level)
			if got := complexOf(segments[len(segments)-1].To); len(segments) != count || cmplx.Abs(got-end) > 1e-8 {
				t.Errorf("%s %d: %d segments to %v, want %d to %v", name, level, len(segments), got, count, end)
			}
		}
	}
}

func TestSpaceFillingCurvesVisitEveryCellOnce(t *testing.T) {
	for name, factor := range map[string]int{"peano": 3, "moore": 2, "z-order": 2} {
		for level, side := 1, factor; side < 100; level, side = level+1, side*factor {
			seen, low, high := map[geom.Point]bool{{}: true}, geom.Point{}, geom.Point{}
			var at geom.Point
			for _, s := range drawn(t, name, level) {
				if s.From != at || seen[s.To] || s.To.X != math.Round(s.To.X) || s.To.Y != math.Round(s.To.Y) {
					t.Fatalf("%s %d: %v after %v", name, level, s, at)
				}
				at, seen[s.To] = s.To, true
				low, high = geom.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, geom.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
			}
			far := float64(side - 1)
			end := map[string]geom.Point{"peano": {X: far, Y: far}, "moore": {X: 1}, "z-order": {X: far, Y: -far}}[name]
			if len(seen) != side*side || high.X-low.X != far || high.Y-low.Y != far || at != end {
				t.Errorf("%s %d: %d cells from %v to %v, ending at %v", name, level, len(seen), low, high, at)
			}
		}
	}
}

// rewritten writes the word out in full and reads it with the standard library's sines.
func rewritten(s System, level int) (ends [][2]complex128) {
	var pairs []string
	for symbol, word := range s.Rules {
		pairs = append(pairs, string(symbol), word)
	}
	word := s.Axiom
	for range level {
		word = strings.NewReplacer(pairs...).Replace(word)
	}
	at, degrees := []complex128{0}, []float64{0}
	for _, symbol := range word {
		top := len(at) - 1
		degrees[top] += map[rune]float64{'+': s.Angle, '-': -s.Angle, '|': 180}[symbol]
		switch next := at[top] + cmplx.Rect(1, degrees[top]*math.Pi/180); symbol {
		case 'F', 'G':
			ends, at[top] = append(ends, [2]complex128{at[top], next}), next
		case 'f':
			at[top] = next
		case '[':
			at, degrees = append(at, at[top]), append(degrees, degrees[top])
		case ']':
			at, degrees = at[:top], degrees[:top]
		}
	}
	return ends
}

func randomWord(random *rand.Rand) string {
	word := ""
	for range random.IntN(7) {
		if word += string([]rune("FFGfXé+-|")[random.IntN(9)]); random.IntN(6) == 0 {
			cut := random.IntN(2) * len(word)
			word = word[:cut] + "[+F" + word[cut:] + "]"
		}
	}
	return word
}

func TestRandomSystemsAgreeWithStringRewriting(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		s := System{randomWord(random), map[rune]string{}, random.Float64()*720 - 360}
		for _, symbol := range "FXéf" {
			s.Rules[symbol] = randomWord(random)
		}
		level := random.IntN(5)
		want := rewritten(s, level)
		count, _ := s.Count(level)
		segments, _ := s.Draw(level, nil)
		same := slices.EqualFunc(slices.Collect(segments), want, func(a Segment, b [2]complex128) bool {
			return cmplx.Abs(complexOf(a.From)-b[0])+cmplx.Abs(complexOf(a.To)-b[1]) < 1e-8
		})
		if err := s.Check(level, segments); !same || count != len(want) || err != nil {
			t.Fatalf("%+v at level %d: same %v, %d segments for %d, %v", s, level, same, count, len(want), err)
		}
	}
}

func TestDirectionsAreAccurateAndPinned(t *testing.T) {
	for degrees := -400.0; degrees < 400; degrees += 0.37 {
		if got := direction(degrees); cmplx.Abs(complexOf(got)-cmplx.Rect(1, degrees*math.Pi/180)) > 2e-15 {
			t.Errorf("%v°: %v", degrees, got)
		}
	}
	if got := fmt.Sprint(direction(25), direction(60)); got != "{0.9063077870366499 0.42261826174069944} {0.49999999999999994 0.8660254037844387}" {
		t.Error(got)
	}
}

func TestLimitsAndInvalidSystems(t *testing.T) {
	doubling, idle := System{"F", map[rune]string{'F': "FF"}, 90}, System{"FX", map[rune]string{'X': "XX"}, 90}
	if n, err := doubling.Count(22); n != 1<<22 || err != nil {
		t.Error(n, err)
	}
	for _, level := range []int{23, maxLevel} {
		_, segments := doubling.Draw(level, nil)
		_, symbols := idle.Draw(level, nil)
		_, cells := ZOrder(level, nil)
		if !errors.Is(segments, ErrTooManySegments) || !errors.Is(symbols, ErrTooManySymbols) || !errors.Is(cells, ErrTooManySegments) {
			t.Error(level, segments, symbols, cells)
		}
	}
	for _, s := range []System{{Axiom: "]["}, {Angle: math.NaN()}, {Rules: map[rune]string{'F': "["}}, {Rules: map[rune]string{'[': ""}}} {
		if _, err := s.Draw(1, nil); err == nil {
			t.Errorf("%+v was accepted", s)
		}
	}
	if _, err := doubling.Count(-1); err == nil {
		t.Error("level -1 was accepted")
	}
}

func TestChecksRejectWrongCurves(t *testing.T) {
	koch, _ := Named("koch")
	for name, check := range map[string]func([]Segment) error{
		"koch":    func(s []Segment) error { return koch.Check(3, slices.Values(s)) },
		"z-order": func(s []Segment) error { return CheckZOrder(3, slices.Values(s)) },
	} {
		good := drawn(t, name, 3)
		moved, stretched := slices.Clone(good), slices.Clone(good)
		moved[9], stretched[9].From.X = good[0], -5
		if check(good[:len(good)-1]) == nil || check(moved) == nil || check(stretched) == nil {
			t.Errorf("a wrong %s was accepted", name)
		}
	}
}

func TestAReaderMayStopAndTheTraceFollowsTheRecursion(t *testing.T) {
	rec := &trace.Recorder{Budget: 4}
	koch, _ := Named("koch")
	segments, _ := koch.Draw(1, rec)
	for range segments {
		break
	}
	if got := fmt.Sprint(rec.Events); got != "[{expand 1 [1]} {rewrite 1 [70]} {expand 2 [0]} {obey 2 [70]}]" {
		t.Error(got)
	}
}

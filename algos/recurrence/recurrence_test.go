package recurrence

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func ratio(a, b int) Number { return Rational(big.NewRat(int64(a), int64(b))) }

func divide(count, top, bottom int) Call {
	return Call{Count: whole(int64(count)), Fraction: big.NewRat(int64(top), int64(bottom))}
}

func Example() {
	// T(n) = 27T(n/3) + n³
	s, _ := Solve(Recurrence{
		Calls: []Call{{Count: big.NewRat(27, 1), Fraction: big.NewRat(1, 3)}},
		Cost:  &Order{Degree: Rational(big.NewRat(3, 1))},
	})
	fmt.Println(s.Method, s.Case, s.Bound.Degree.Float64(), s.Bound.Log.Float64())
	// Output: master balanced 3 1
}

// logOf returns the binary logarithm of an order at n = 2^bits.
func logOf(o [4]float64, bits float64) float64 {
	log := o[1]*bits + o[2]*math.Log2(bits) + o[3]*math.Log2(math.Log2(bits))
	if o[0] != 0 {
		log += o[0] * math.Exp2(bits)
	}
	return log
}

func addLogs(x, y float64) float64 { return max(x, y) + math.Log2(1+math.Exp2(-math.Abs(x-y))) }

// evaluate returns log₂ T by following the recurrence, of at most two calls. x is n if they
// subtract, and log₂ n if they divide.
func evaluate(r Recurrence, x float64, bits func(float64) float64) float64 {
	var strides, counts [2]float64
	for i, call := range r.Calls {
		count, _ := call.Count.Float64()
		fraction, _ := call.branch().fraction.Float64()
		counts[i], strides[i] = math.Log2(count), -math.Log2(fraction)
	}
	f, known := floats(*r.Cost), map[int64]float64{}
	var at func(x float64) float64
	at = func(x float64) float64 {
		key := int64(math.Round(x * 1e6))
		log, seen := known[key]
		if seen || x < 3.001 {
			return log
		}
		log = logOf(f, bits(x))
		for i := range r.Calls {
			log = addLogs(log, counts[i]+at(x-strides[i]))
		}
		known[key] = log
		return log
	}
	return at(x)
}

func randomRecurrence(random *rand.Rand) Recurrence {
	r := Recurrence{Cost: &Order{Degree: ratio(random.IntN(7), 2), Log: ratio(random.IntN(5)-2, 1)}}
	switch random.IntN(4) {
	case 0:
		k := 3 + random.IntN(3)
		r.Calls = []Call{divide(1+random.IntN(2), 1, k), divide(1, 1+random.IntN(k-1), k)}
		r.Cost.Degree = ratio(random.IntN(3), 1)
	case 1:
		for range 1 + random.IntN(2) {
			r.Calls = append(r.Calls, Call{Count: whole(1 + random.Int64N(2)), Less: 1 + random.IntN(2)})
		}
		r.Cost.Rate, r.Cost.Degree = Log(whole(2), whole(1+random.Int64N(3))), ratio(random.IntN(5)-2, 1)
	default:
		r.Calls = []Call{divide([]int{1, 2, 3, 4, 8, 9}[random.IntN(6)], 1, 2+random.IntN(3))}
	}
	return r
}

func TestTheRatioToTheBoundSettles(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 250 {
		r := randomRecurrence(random)
		s, err := Solve(r)
		if err != nil || Check(r, s) != nil {
			t.Fatalf("%v: %v, %v", r, err, Check(r, s))
		}
		if s.Case != Balanced && math.Abs(s.Ratio.Float64()-1) < 0.15 {
			continue // it settles too slowly to see
		}
		// Whole numbers of the first call keep any periodic factor in phase. Over this range a
		// wrong power of log n drifts by a factor of 3, or 1.4 when calls subtract.
		fraction, _ := s.Calls[0].branch().fraction.Float64()
		near, far, bits := -40*math.Log2(fraction), -120*math.Log2(fraction), func(x float64) float64 { return x }
		if s.Method == Master {
			near, far = 4*near, 4*far
		}
		if s.Method == Unrolling {
			near, far, bits = 400, 4000, math.Log2
		}
		excess := func(x float64) float64 { return evaluate(r, x, bits) - logOf(floats(s.Bound), bits(x)) }
		if drift := math.Exp2(excess(far) - excess(near)); !(drift > 0.76 && drift < 1.3) {
			t.Errorf("%v + %v: T over %v drifts by %v", r.Calls, floats(*r.Cost), floats(s.Bound), drift)
		}
		seen[fmt.Sprint(s.Method, s.Case)] = true
	}
	if len(seen) != 9 {
		t.Errorf("only %v were tried", seen)
	}
}

func TestCheckRejectsWrongAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		r := randomRecurrence(random)
		right, _ := Solve(r)
		for i := range 4 {
			for _, by := range []float64{-1, 0.5, 1} {
				s := right
				x := []*Number{&s.Bound.Rate, &s.Bound.Degree, &s.Bound.Log, &s.Bound.LogLog}[i]
				*x = Rational(new(big.Rat).SetFloat64(x.Float64() + by))
				if Check(r, s) == nil {
					t.Fatalf("%v + %v: %v passed", r.Calls, floats(*r.Cost), floats(s.Bound))
				}
			}
		}
	}
}

func TestTiesAndNearTiesAreExact(t *testing.T) {
	for b := 2; b <= 12; b++ {
		for p, a := 1, b; p <= 12; p, a = p+1, a*b {
			for q, base := 1, b; q <= 3; q, base = q+1, base*b {
				for off, want := range []Case{Root, Balanced, Leaves} {
					s, err := Solve(Recurrence{[]Call{divide(a+off-1, 1, base)}, &Order{Degree: ratio(p, q)}})
					if err != nil || s.Case != want {
						t.Fatalf("%dT(n/%d) + n^(%d/%d) is %s (%v), want %s", a+off-1, base, p, q, s.Case, err, want)
					}
				}
			}
		}
	}
}

func TestLogarithms(t *testing.T) {
	for base := int64(3); base <= 40; base++ {
		for of := int64(1); of <= 40; of++ {
			x := Log(big.NewRat(base, 2), big.NewRat(of, 4))
			want := math.Log(float64(of)/4) / math.Log(float64(base)/2)
			if tidy := math.Abs(want*60-math.Round(want*60)) < 1e-9; math.Abs(x.Float64()-want) > 1e-13 || tidy != (x.Rat() != nil) {
				t.Errorf("log of %d/4 to %d/2 is %v (%v), want %v", of, base, x.Float64(), x.Rat(), want)
			}
		}
	}
	if sign, err := Log(whole(4), whole(9)).Cmp(Log(whole(2), whole(3))); sign != 0 || err != nil {
		t.Errorf("log₄ 9 against log₂ 3 is %d, %v", sign, err)
	}
}

func TestWhatCannotBeSolvedIsAnError(t *testing.T) {
	half := divide(2, 1, 2)
	for name, r := range map[string]Recurrence{
		"no calls": {}, "no count": {Calls: []Call{{Less: 1}}}, "no smaller": {Calls: []Call{divide(1, 1, 1)}},
		"no size": {Calls: []Call{{Count: whole(1)}}}, "mixed": {Calls: []Call{half, {Count: whole(1), Less: 1}}},
		"half a call": {Calls: []Call{{Count: big.NewRat(1, 2), Less: 1}}}, "decay": {[]Call{half}, &Order{Rate: ratio(-1, 1)}},
	} {
		if _, err := Solve(r); err == nil {
			t.Errorf("%s was solved", name)
		}
	}
	overBothLogs := &Order{Degree: ratio(1, 1), Log: ratio(-1, 1), LogLog: ratio(-1, 1)}
	if _, err := Solve(Recurrence{[]Call{half}, overBothLogs}); !errors.Is(err, ErrTripleLog) {
		t.Errorf("n/(log n log log n) gave %v", err)
	}
	nearly, _ := Log(whole(2), whole(3)).precise().Rat(nil)
	if _, err := Solve(Recurrence{[]Call{divide(3, 1, 2)}, &Order{Degree: Rational(nearly)}}); !errors.Is(err, ErrTooClose) {
		t.Errorf("log₂ 3 to 256 bits gave %v", err)
	}
}

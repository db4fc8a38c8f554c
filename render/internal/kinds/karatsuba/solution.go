package karatsuba

import (
	"context"
	"math/big"
	"strings"

	"github.com/cleave/cleave/algos/karatsuba"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const (
	maxPlainDigits = 64 // beyond this the tuned variant runs
	maxBoxedDigits = 10 // up to this every digit is drawn
	treeRows       = 4
)

// A solution is a checked run. Its strings are numbers in decimal, of which only p and its factors can be negative.
type solution struct {
	karatsuba.Result
	*method
	x, y *big.Int

	absX, absY, absProduct string
	n                      int // the digits of the longer factor
	a, b, c, d             string
	sumX, sumY             string // the factors of p
	z2, z1, z0, p          string
	run                    *story.Story
	root                   call
}

func solve(ctx context.Context, m *method, x, y *big.Int) (*solution, error) {
	s := unsolved(m, x, y)
	rec := &trace.Recorder{MaxDepth: treeRows}
	var result karatsuba.Result
	var err error
	if s.n <= maxPlainDigits {
		result = m.multiply(x, y, rec)
	} else if result, err = m.long(ctx, x, y, rec); err != nil {
		return nil, err
	}
	if err := karatsuba.Check(x, y, result); err != nil {
		return nil, err
	}
	s.run = story.Replay(rec)
	s.root = call{s.run.Calls[0]}
	s.take(result)
	return s, nil
}

func unsolved(m *method, x, y *big.Int) *solution {
	s := &solution{method: m, x: x, y: y, absX: magnitude(x), absY: magnitude(y)}
	s.n = max(len(s.absX), len(s.absY))
	return s
}

// take writes out the numbers of the outermost call.
func (s *solution) take(result karatsuba.Result) {
	s.Result = result
	s.absProduct, s.z2, s.z1, s.z0 = magnitude(s.Product), s.Z2.String(), s.Z1.String(), s.Z0.String()
	s.p = s.join(new(big.Int).Add(s.Z2, s.Z0), s.Z1).String()
	if s.Split > 0 {
		s.a, s.b, s.sumX = s.halves(s.absX)
		s.c, s.d, s.sumY = s.halves(s.absY)
	}
}

func (s *solution) padded(digits string) string { return strings.Repeat("0", s.n-len(digits)) + digits }

func (s *solution) halves(digits string) (high, low, sum string) {
	h, l := numberOf(s.padded(digits)[:s.high()]), numberOf(s.padded(digits)[s.high():])
	return h.String(), l.String(), s.join(h, l).String()
}

// join adds or subtracts, as the method does with halves.
func (s *solution) join(x, y *big.Int) *big.Int {
	if s.method == byDifferences {
		return new(big.Int).Sub(x, y)
	}
	return new(big.Int).Add(x, y)
}

// middleTerms returns the numbers that add up to z1, all but the first with a sign.
func (s *solution) middleTerms() [3]string {
	if s.method == bySums {
		return [3]string{s.p, "-" + s.z2, "-" + s.z0}
	}
	return [3]string{s.z2, "+" + s.z0, strings.Replace("-"+s.p, "--", "+", 1)}
}

// high is the number of digits left of the cut.
func (s *solution) high() int { return s.n - s.Split }

func (s *solution) boxed() bool { return s.n <= maxBoxedDigits }

func (s *solution) signed() bool { return s.x.Sign() < 0 || s.y.Sign() < 0 }

func (s *solution) schoolbook() int64 { return int64(len(s.absX)) * int64(len(s.absY)) }

// say returns a message that may quote any number of the outermost call.
func (s *solution) say(id string, more ...any) figure.Message {
	x, y, xy := figure.Maths("x"), figure.Maths("y"), figure.Maths("xy")
	if s.x.Sign() < 0 {
		x = "|x|"
	}
	if s.y.Sign() < 0 {
		y = "|y|"
	}
	if s.signed() {
		xy = "|xy|"
	}
	return words.Say(s.worded(id), append(more,
		"third", figure.Maths(s.third()), "factors", figure.Maths(s.times(s.sumX, s.sumY)), "pAfter", s.operand(s.p),
		"x", x, "y", y, "xy", xy, "m", s.Split, "mm", 2*s.Split, "n", figure.Grouped(s.n),
		"shift", power(s.Split), "shift2", power(2*s.Split),
		"a", s.short(s.a), "b", s.short(s.b), "c", s.short(s.c), "d", s.short(s.d), "ab", s.short(s.sumX), "cd", s.short(s.sumY),
		"z2", s.short(s.z2), "z1", s.short(s.z1), "z0", s.short(s.z0), "p", s.short(s.p), "sum", s.short(s.absProduct),
		"question", s.question(), "product", sign(s.Product)+s.short(s.absProduct),
		"count", figure.Grouped(s.Multiplications), "schoolbook", figure.Grouped(s.schoolbook()),
	)...)
}

func (s *solution) question() figure.Maths {
	y := s.short(s.absY)
	if s.y.Sign() < 0 {
		y = "(-" + y + ")"
	}
	return sign(s.x) + s.short(s.absX) + `\times` + y
}

func (s *solution) alt() figure.Message {
	if s.Split == 0 {
		return s.say("digit")
	}
	return s.say("alt")
}

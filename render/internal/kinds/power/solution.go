package power

import (
	"context"
	"math/big"
	"strings"

	"github.com/cleave/cleave/algos/power"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// A solution is a checked run. Its calls are a chain, with the exponent n/2^level.
type solution struct {
	power.Result
	x, n, mod *big.Int // mod may be nil
	run       *story.Story
	decimals  map[*big.Int]string // a million digits are slow to write out twice
}

func solve(ctx context.Context, x, n, mod *big.Int) (*solution, error) {
	const eventsPerCall = 4
	rec := &trace.Recorder{Budget: eventsPerCall * (n.BitLen() + 1)}
	result, err := power.Raise(ctx, x, n, mod, rec)
	if err != nil {
		return nil, err
	}
	return &solution{result, x, n, mod, story.Replay(rec), map[*big.Int]string{}}, power.Check(x, n, mod, result)
}

func (s *solution) modulus() figure.Value {
	if s.mod == nil {
		return figure.Null()
	}
	return figure.Big(s.mod)
}

func (s *solution) squarings() int { return len(s.run.Calls) - 1 }

// oneAtATime returns the multiplications of the obvious method.
func (s *solution) oneAtATime() *big.Int { return new(big.Int).Sub(s.n, big.NewInt(int64(s.n.Sign()))) }

func (s *solution) exponent(call *story.Call) *big.Int {
	return new(big.Int).Rsh(s.n, uint(call.Level))
}

// base returns x as it is multiplied: the result of the call that ends the chain.
func (s *solution) base() *big.Int { return number(s.run.Calls[s.squarings()].Result) }

func number(recorded []any) *big.Int { return recorded[0].(*big.Int) }

func (s *solution) decimal(n *big.Int) string {
	if s.decimals[n] == "" {
		s.decimals[n] = n.String()
	}
	return s.decimals[n]
}

func (s *solution) length(n *big.Int) int { return len(strings.TrimPrefix(s.decimal(n), "-")) }

// wholeDigits is as long as a number can be for short to leave it whole.
const wholeDigits = 10

func (s *solution) short(n *big.Int) figure.Maths {
	if s.length(n) <= wholeDigits {
		return figure.Maths(s.decimal(n))
	}
	return figure.Elided(s.decimal(n), 4)
}

// factor returns a number that can be raised, or follow an operator.
func (s *solution) factor(n *big.Int) figure.Maths {
	if n.Sign() < 0 {
		return "(" + s.short(n) + ")"
	}
	return s.short(n)
}

func (s *solution) raised(exponent *big.Int) figure.Maths {
	return s.factor(s.x) + "^{" + s.short(exponent) + "}"
}

func (s *solution) equals() figure.Maths {
	if s.mod == nil {
		return "="
	}
	return `\equiv `
}

func (s *solution) question() figure.Maths {
	if s.mod == nil {
		return s.raised(s.n)
	}
	return s.raised(s.n) + `\bmod ` + s.short(s.mod)
}

// say returns a message that may quote the question, the answer and the counts.
func (s *solution) say(id string) figure.Message {
	return words.Say(id, "question", s.question(), "value", figure.Elided(s.decimal(s.Value), 10),
		"rival", s.short(s.oneAtATime()), "count", figure.Grouped(s.Multiplications))
}

// tell returns the sentence for a moment.
func (s *solution) tell(m *story.Moment) figure.Message {
	n := s.exponent(m.Call)
	half := new(big.Int).Rsh(n, 1)
	even, id := new(big.Int).Lsh(half, 1), m.Label
	var working figure.Maths
	switch m.Label {
	case "power":
		id, working = "even", s.raised(n)+"=("+s.raised(half)+")^2"
		if n.Bit(0) == 1 {
			id, working = "odd", working+`\times`+s.factor(s.x)
		}
	case "square":
		working = s.raised(even)
		if squared := s.factor(number(m.Call.Children[0].Result)) + "^{2}"; squared != working {
			working += s.equals() + squared
		}
	case "extra":
		working = s.raised(n) + s.equals() + s.short(number(m.Call.Find("square").Values)) + `\times` + s.factor(s.base())
	default:
		working = s.raised(n)
	}
	if m.Fact == trace.Returned {
		working += s.equals() + s.short(number(m.Values))
	}
	if m.Fact == trace.Returned && s.mod != nil {
		working += `\pmod{` + s.short(s.mod) + "}"
	}
	return words.Say(id, "n", s.short(n), "half", s.short(half), "working", working)
}

package power

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const mostBitsByHand = 12

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{
	{Name: "answer", Help: "the power, or with mod its remainder"},
	{Name: "powers", Help: "what each call returns, from the base case upwards"},
}}

// generate draws what was left out. If x and n are both given, a missing modulus is meant to be missing.
func generate(args *figure.Args, random *figure.Random) map[string]string {
	if args.Given(xOption) && args.Given(nOption) {
		return nil
	}
	bases, moduli := []int64{3, 4, 5, 6, 7, 8, 9, 11, 12, 13}, []int64{23, 29, 31, 37, 41, 43, 47, 53, 59}
	exponents := []int64{35, 37, 38, 41, 42, 44, 49, 50, 52, 56} // six bits, of which three are ones
	if random.ForPractice {
		bases, moduli, exponents = []int64{2, 10, 14, 15, 16, 17, 18}, []int64{19, 61, 67, 71}, []int64{39, 43, 45, 46, 51, 53, 54, 57, 58}
	}
	pick := func(option figure.Option[*big.Int], choices []int64) *big.Int {
		return option.Or(args, big.NewInt(figure.Pick(random, choices...)))
	}
	return args.LeftOut(figure.Best(100, func() (drawn map[string]string, flaws int) {
		x, n, mod := pick(xOption, bases), pick(nOption, exponents), pick(modOption, moduli)
		if n.BitLen() <= mostBitsByHand {
			if s, err := solve(context.Background(), x, n, mod); err == nil && !s.instructive() {
				flaws++
			}
		}
		return map[string]string{"x": x.String(), "n": n.String(), "mod": mod.String()}, flaws
	}))
}

// instructive reports whether no product is trivial or repeated, and the usual mistakes give other answers: leaving out the extra
// products, and reading the bits from the wrong end.
func (s *solution) instructive() bool {
	seen := []string{"0", "1", new(big.Int).Sub(s.mod, big.NewInt(1)).String()}
	for _, m := range s.run.Labelled("one", "square", "extra") {
		value := s.decimal(number(m.Values))
		if slices.Contains(seen, value) {
			return false
		}
		seen = append(seen, value)
	}
	squaresOnly, reversed := s.mistakenExponents()
	harmless := func(n *big.Int) bool { return new(big.Int).Exp(s.x, n, s.mod).Cmp(s.Value) == 0 }
	return !harmless(reversed) && !harmless(squaresOnly)
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if s.Multiplications == 0 || s.n.BitLen() > mostBitsByHand || max(s.length(s.x), s.length(cmp.Or(s.mod, s.Value))) > wholeDigits {
		return nil, diag.Pos{}.Errorf("this power is no exercise to do by hand").
			Hintf("use an exponent from 2 to 4095 and numbers of at most %d digits, or leave x, n and mod out", wholeDigits)
	}
	worksheet := &figure.Worksheet{
		BlankRole:   figure.BlankForm,
		Given:       figure.Values{"x": figure.Big(s.x), "n": figure.Big(s.n), "mod": s.modulus()},
		Setting:     words.Say("setting", "question", s.question()),
		Conventions: words.Say("conventions"),
		Blank:       s.drawForm,
		Work:        s.Multiplications,
	}
	if s.mod != nil {
		worksheet.Conventions = figure.Then(worksheet.Conventions, words.Say("conventions-mod", "mod", figure.Big(s.mod)))
	}
	if !slices.Contains(questions, "powers") { // which depend on how the exponent is halved
		worksheet.Terse = &figure.Statement{}
	}
	for _, question := range questions {
		part := figure.Part{Ask: words.Say("ask-value"), Room: 1, Answer: figure.Big(s.Value), Result: s.say("key-value")}
		if question == "powers" {
			calls := slices.Clone(s.run.Calls)
			slices.Reverse(calls)
			part.Answer = figure.List(calls, func(call *story.Call) figure.Value { return figure.Big(number(call.Result)) })
			part.Ask, part.Result = words.Say("ask-powers"), words.Say("key-powers", "powers", part.Answer)
			part.Key, part.Settled = s.powersKey(part.Answer.Typed()), s.returnStep
		} else {
			part.Key = s.valueKey()
		}
		for _, m := range s.run.Labelled("one", "square", "extra") {
			part.Working = append(part.Working, s.tell(m))
		}
		worksheet.Parts = append(worksheet.Parts, part)
	}
	return worksheet, nil
}

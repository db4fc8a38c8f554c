package fft

import (
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/butterflies"
)

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{{Name: "answer", Help: "a transform of size 4"}}}

// distinctDigits returns up to nine different numbers from 1 to 9. In a transform of four, exchanging
// the middle two then gives a wrong answer, and so does the other sign of ω.
func distinctDigits(random *figure.Random, n int) []int64 {
	return figure.Map(random.Perm(9)[:n], func(digit int) int64 { return int64(digit + 1) })
}

func generate(args *figure.Args, random *figure.Random) map[string]string {
	a := distinctDigits(random, 4)
	if random.ForPractice {
		a[random.Between(0, 3)] *= -1
	}
	return args.LeftOut(map[string]string{"a": ifAny(a).String()})
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if s.n != 4 || s.b != nil {
		return nil, diag.Pos{}.Errorf("only a transform of size 4 is an exercise").Hintf("give 3 or 4 coefficients in a, and no b")
	}
	told := story.Replay(s.rec)
	part := figure.Part{Ask: s.say("ask"), Room: 2, Answer: figure.List(s.transform, complexValue), Result: s.theValues()}
	part.Key = s.transformKey()
	for _, m := range told.Labelled("butterfly") {
		part.Working = append(part.Working, s.butterfly(m.Call, m.Args[0]))
	}
	form := s.network(told.Levels())
	form.Columns, form.Least = append(form.Columns[:1], make([]string, s.n), make([]string, s.n)), 55
	return &figure.Worksheet{
		BlankRole: figure.BlankForm,
		Given:     figure.Values{"a": figure.Ints(s.a), "sign": figure.String(s.signName)},
		Setting:   s.say("setting", "a", figure.Ints(s.a)), Work: int(s.multiplications),
		Parts: slices.Repeat([]figure.Part{part}, len(questions)),
		Blank: func(canvas *figure.Canvas) {
			butterflies.Fit(canvas, "butterflies", form).Draw(story.Always, func(int, int) draw.State { return draw.Settled })
		},
	}, nil
}

package fft

import (
	"fmt"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
)

// productStages returns the moments that hold the values of A, of B and of their product, and then its coefficients.
func (s *solution) productStages() []*story.Moment {
	return story.Replay(s.rec).Labelled("first", "second", "pointwise", "inverse")
}

// drawProduct fills in a table of values from the coefficients of the factors, and then the product's from it.
func (s *solution) drawProduct(canvas *figure.Canvas) {
	script := story.Script[int]{Canvas: canvas}
	script.Add(story.Step{Name: "start", Hook: "product", Says: s.say("pad")}, 0)
	given, points := table.Series{ID: "coefficients", Index: "$j$"}, table.Series{ID: "values", Index: "$k$"}
	given.Add("$a_j$", whole(s.a), 0, draw.Settled)
	given.Add("$b_j$", whole(s.b), 0, draw.Settled)
	for i, m := range s.productStages()[:3] {
		script.Add(story.Step{At: m, Name: []string{"", "", "pointwise"}[i], Key: i > 0, Says: s.say(m.Label)}, i+1)
		y := fft.Denoised(m.Values[0].([]complex128))
		points.Add(fmt.Sprintf(`$%c(\omega^k)$`, 'A'+i), table.Numbers(y, written), i+1, draw.Settled)
	}
	script.Add(story.Step{Name: "result", At: s.productStages()[3], Says: figure.Then(s.say("inverse"), s.theProduct())}, 4)
	given.Add("$c_j$", whole(s.product), 4, draw.Answer)
	if s.wrapped != nil {
		given.Add(canvas.Words(s.say("wrapped")), whole(s.wrapped), 4, draw.Active)
	}
	show := table.FitSeries(canvas, given, points)
	show(story.Blank, 0)
	script.Play(show)
}

func whole(a []int64) table.NumberList { return table.Numbers(a, figure.Grouped[int64]) }

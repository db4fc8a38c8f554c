package fft

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/array"
)

type productState struct {
	rows   array.State
	filled int // columns of the table
}

// cells holds every number that the rows show, so that a place in it is an item's key.
type cells []cell

// A cell is a coefficient, and its bar's height. Each row has its own scale, since a product dwarfs its factors.
type cell struct {
	value  int64
	height float64
}

// row adds a polynomial, padded with zeros to n places.
func (c *cells) row(caption string, a []int64, n int, status draw.State) array.Row {
	first, tallest := len(*c), float64(max(slices.Max(a), -slices.Min(a), 1))
	for _, value := range a {
		*c = append(*c, cell{value, float64(value) / tallest})
	}
	*c = append(*c, cell{})
	return array.Row{Caption: caption, Runs: []array.Run{{Span: array.Span{Last: max(n, len(a)) - 1}, Slot: func(j int) story.Slot {
		if j >= len(a) {
			return story.Slot{Item: first + len(a)}
		}
		return story.Slot{Item: first + j, Status: status}
	}}}}
}

func (c cells) fit(canvas *figure.Canvas, states ...array.State) *array.View {
	label := func(key int) string { return figure.Int(c[key].value).Prose(figure.Auto) }
	items := array.Items{Count: len(c), Label: label, Value: func(key int) float64 { return c[key].height }}
	return array.Fit(canvas, array.Options{ID: "coefficients", Items: items, Indices: true}, states)
}

func (s *solution) factors(c *cells, n int) array.State {
	return array.State{Rows: []array.Row{c.row("$A(x)$", s.a, n, draw.Settled), c.row("$B(x)$", s.b, n, draw.Settled)}}
}

// productStages returns the run's moments that hold the values of A, of B and of their product.
func (s *solution) productStages() []*story.Moment {
	return story.Replay(s.rec, nil).Labelled("first", "second", "pointwise", "inverse")
}

func (s *solution) drawProduct(canvas *figure.Canvas) {
	var c cells
	given, padded, moments := s.factors(&c, 0), s.factors(&c, s.n), s.productStages()
	script := story.Script[productState]{Canvas: canvas}
	script.Add(story.Step{Name: "start", Key: true, Says: s.say("start-product")}, productState{given, 0})
	pad := s.say("pad")
	if s.wrapped != nil {
		pad = s.say("pad-short")
	}
	script.Add(story.Step{Name: "pad", Hook: "product", Says: pad}, productState{padded, 0})
	script.Add(story.Step{At: moments[0], Says: s.say("first")}, productState{padded, 1})
	script.Add(story.Step{At: moments[1], Key: true, Says: s.say("second")}, productState{padded, 2})
	script.Add(story.Step{Name: "pointwise", At: moments[2], Key: true, Says: s.say("pointwise")}, productState{padded, 3})
	done := array.State{Rows: slices.Concat(padded.Rows, s.productRows(canvas, &c))}
	script.Add(story.Step{Name: "result", At: moments[3], Says: figure.Then(s.say("inverse"), s.theProduct())}, productState{done, 3})

	rows := c.fit(canvas, given, padded, done)
	const roomForExact = 330
	var tidy, columns [][]figure.Maths
	width, rounded := 0.0, false
	for _, m := range moments[:3] {
		y := m.Values[0].([]complex128)
		column, isRounded := roughly(y, mostRows)
		columns, rounded = append(columns, column), rounded || isRounded
		if s.n <= mostNumbered {
			tidy = append(tidy, exactly(y))
			width += canvas.Widest(markups(exactly(y)), draw.SmallSize)
		}
	}
	if tidy != nil && width <= roomForExact {
		columns, rounded = tidy, false
	}
	drawTable := s.fitTables(canvas, []string{`$A(\omega^k)$`, `$B(\omega^k)$`, `$A(\omega^k)\,B(\omega^k)$`}, columns, rounded)
	show := func(frame story.Frame, state productState) {
		if !rows.Detail.InCells() {
			state.rows.Footnote = canvas.Words(words.Say("scales"))
		}
		rows.Draw(frame, state.rows)
		drawTable(frame, state.filled)
	}
	show(story.Blank, productState{given, 0})
	script.Play(show)
}

// productRows shows the product, and beneath it where its high coefficients land if there are too few points.
func (s *solution) productRows(canvas *figure.Canvas, c *cells) []array.Row {
	product := c.row("$A(x)\\,B(x)$", s.product, 0, draw.Answer)
	if s.wrapped == nil {
		return []array.Row{product}
	}
	high, low := array.From(s.n, len(s.product)-1), array.From(0, len(s.product)-s.n-1)
	wrapped := c.row("", s.wrapped, 0, draw.Settled)
	wrapped.Runs[0] = wrapped.Runs[0].With(draw.Active, low)
	wrapped.Regions = []array.Region{{Span: array.Span{Last: s.n - 1}, Label: canvas.Words(s.say("wrapped"))}}
	product.Runs[0] = product.Runs[0].As(draw.Settled).With(draw.Active, high)
	product.Links = []array.Link{{From: high, To: low, Role: scene.ActiveRule}}
	return []array.Row{product, wrapped}
}

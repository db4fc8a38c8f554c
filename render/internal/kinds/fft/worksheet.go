package fft

import (
	"slices"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{
	{Name: "answer", Help: "`product` if there is a `b`, and otherwise `transform`"},
	{Name: "transform", Help: "the transform of `a`"},
	{Name: "halves", Help: "the transforms of its even and its odd coefficients"},
	{Name: "product", Help: "the product, by way of the values at the roots"},
}}

// distinctDigits returns up to nine different numbers from 1 to 9. In a transform of four, exchanging
// the middle two then gives a wrong answer, and so does the other sign of ω.
func distinctDigits(random *figure.Random, n int) []int64 {
	return figure.Map(random.Perm(9)[:n], func(digit int) int64 { return int64(digit + 1) })
}

func generate(args *figure.Args, random *figure.Random) map[string]string {
	size := min(sizeOption.Or(args, 4), mostNumbered)
	if !args.Given(bOption) && !args.Asks("product") {
		return args.LeftOut(map[string]string{"a": flag(distinctDigits(random, size))})
	}
	var a, b []int64
	for range 20 {
		a, b = aOption.Or(args, distinctDigits(random, size/2+1)), bOption.Or(args, distinctDigits(random, max(size/2, 1)))
		// Inverting with ω instead of 1/ω exchanges these two.
		product, _ := fft.Schoolbook(a[:min(len(a), size)], b[:min(len(b), size)])
		if coefficient(product, 1) != coefficient(product, size-1) {
			break
		}
	}
	return args.LeftOut(map[string]string{"a": flag(a), "b": flag(b)})
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if s.n < 2 || s.n > mostNumbered {
		return nil, diag.Pos{}.Errorf("a transform of size %d is no exercise to do by hand", s.n).
			Hintf("give coefficients, or a size, for 2, 4 or 8 points")
	}
	sheet := &figure.Worksheet{
		Given:   figure.Values{"a": figure.Ints(s.a), "size": figure.Int(s.n), "sign": figure.String(s.signName)},
		Setting: s.say("setting", "a", figure.Ints(s.a)), Conventions: s.say("conventions"),
		Blank: s.drawBlank, Work: int(s.multiplications),
	}
	if s.b != nil {
		sheet.Given["b"], sheet.Setting = figure.Ints(s.b), figure.Then(sheet.Setting, words.Say("setting-b", "b", figure.Ints(s.b)))
	}
	rec := new(trace.Recorder)
	if _, _, err := fft.Transform(s.a, s.n, s.sign, rec); err != nil {
		return nil, err
	}
	for _, question := range questions {
		part := s.transformPart(story.Replay(rec, nil).Calls[0], question == "halves")
		if question == "product" || question == "answer" && s.b != nil {
			if s.wrapped != nil {
				return nil, diag.Pos{}.Errorf("on %d points the product wraps round", s.n).Hintf("remove size")
			}
			part = s.productPart()
		}
		sheet.Parts = append(sheet.Parts, part)
	}
	return sheet, nil
}

func (s *solution) transformPart(top *story.Call, halvesOnly bool) figure.Part {
	even, odd := results(top.Children[0]), results(top.Children[1])
	halves := figure.Then(s.theValues(even, "e"), s.theValues(odd, "o"))
	if halvesOnly {
		answer := figure.List([][]complex128{even, odd}, func(y []complex128) figure.Value { return figure.List(y, complexValue) })
		working := []figure.Message{s.say("split")}
		for _, half := range top.Children {
			working = append(working, s.butterflies(half)...)
		}
		return figure.Part{Ask: s.say("ask-halves"), Room: 3, Answer: answer, Result: halves, Working: working}
	}
	working := append([]figure.Message{s.say("split"), halves}, s.butterflies(top)...)
	answer := figure.List(s.transform, complexValue)
	return figure.Part{Ask: s.say("ask-transform"), Room: 3, Answer: answer, Result: s.theValues(s.transform, "y"), Working: working}
}

// butterflies words those that join a call's two halves.
func (s *solution) butterflies(call *story.Call) (lines []figure.Message) {
	for k := range call.Args[0] / 2 {
		lines = append(lines, s.butterfly(call, k))
	}
	return lines
}

func (s *solution) productPart() figure.Part {
	working := []figure.Message{s.say("pad")}
	for i, m := range s.productStages()[:3] {
		working = append(working, s.theValues(m.Values[0].([]complex128), []string{"y", "z", "yz"}[i]))
	}
	working = append(working, s.say("inverse"))
	return figure.Part{Ask: s.say("ask-product"), Room: 8, Answer: figure.Ints(s.product), Result: s.theProduct(), Working: working}
}

// drawBlank draws the factors, or butterflies with room to write between them.
func (s *solution) drawBlank(canvas *figure.Canvas) {
	if s.b != nil {
		var c cells
		given := s.factors(&c, 0)
		c.fit(canvas, given).Draw(story.Always, given)
		return
	}
	columns := append([][]string{s.inputs()}, slices.Repeat([][]string{make([]string, s.n)}, s.stages())...)
	wired, _ := fitNetwork(canvas, columns, nil, 40) // even the longest coefficient leaves room for the wires
	wired.addPanel(canvas)
	wired.draw(story.Always, func(int, int) draw.State { return draw.Settled })
}

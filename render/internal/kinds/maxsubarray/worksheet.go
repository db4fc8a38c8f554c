package maxsubarray

import (
	"github.com/cleave/cleave/algos/maxsubarray"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
	view "github.com/cleave/cleave/render/internal/view/array"
)

const leastAsked, mostAsked = 2, 16

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{
	{Name: "answer", Help: "the same as subarray"},
	{Name: "subarray", Help: "the first and last index of the maximum subarray, and its sum"},
	{Name: "candidates", Help: "the best sums on the left, on the right and across the middle"},
}}

func generate(args *figure.Args, random *figure.Random) map[string]string {
	n := array.RandomOption.Or(args, 10)
	if args.Given(array.ArrayOption) || array.AskableLength(n, leastAsked, mostAsked) != nil {
		return nil
	}
	return array.Drawn(figure.Best(2000, func() ([]maxsubarray.Int, int) {
		a := make([]maxsubarray.Int, n)
		for i := range a {
			a[i] = maxsubarray.Int(random.Between(1, 9) * figure.Pick(random, -1, 1))
		}
		if random.ForPractice {
			a[random.Between(0, n-1)] = maxsubarray.Int(figure.Pick(random, -11, -10, 10, 11))
		}
		return a, flawsOf(a)
	}))
}

// flawsOf is 0 for an ideal exercise. Each flaw outweighs those after it.
func flawsOf(a []maxsubarray.Int) (flaws int) {
	best, half := maxsubarray.Find(a, nil), (len(a)+1)/2
	leftSum, rightSum := maxsubarray.Find(a[:half], nil).Sum, maxsubarray.Find(a[half:], nil).Sum
	if best.Sum == max(leftSum, rightSum) {
		return 8 // forgetting the crossing case would go unpunished
	}
	equals, dips := 0, false
	for from := range a {
		var sum maxsubarray.Int
		for _, item := range a[from:] {
			if sum += item; sum == best.Sum {
				equals++
			}
		}
		dips = dips || a[from] < 0 && best.From < from && from < best.To && from != half-1 && from != half
	}
	if equals > 1 {
		flaws += 4
	}
	if !dips { // so would stopping a scan as soon as its sum falls
		flaws += 2
	}
	if wholeArray := best.To-best.From+1 == len(a); wholeArray || min(leftSum, rightSum) < 0 {
		flaws++
	}
	return flaws
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if err := s.Askable(leastAsked, mostAsked); err != nil {
		return nil, err
	}
	m := s.top.middle()
	return &figure.Worksheet{
		BlankRole:   figure.BlankForm,
		Given:       figure.Values{"array": s.Values(s.Keys()), "base": figure.Int(s.Base)},
		Setting:     words.Say("setting", "n", s.Len(), "items", s.Listed(s.Keys())),
		Conventions: figure.Then(words.Say("conventions", "base", s.Base, "m", s.index(m)), words.Say("tie")),
		Blank:       func(canvas *figure.Canvas) { drawBlank(canvas, s.options()) },
		Work:        s.Len(),
		Parts:       figure.Map(questions, s.part),
	}, nil
}

func (s *solution) part(question string) figure.Part {
	described := func(which int) figure.Message { return s.described(s.top.candidates[which], longestSaid) }
	across, best := s.top.candidates[crossing], s.top.best
	part := figure.Part{Room: 2, Working: []figure.Message{
		words.Say("half", "side", words.Say("left"), "best", described(left)),
		words.Say("half", "side", words.Say("right"), "best", described(right)),
		s.joining(across),
	}}
	if question == "candidates" {
		part.Ask, part.Result = words.Say("ask-candidates"), words.Say("best", "sums", s.sums(s.top))
		part.Answer, part.Key = figure.List(figure.Map(s.top.candidates, s.sum), array.Item.Value), s.candidatesKey()
	} else {
		part.Ask, part.Result = words.Say("ask-subarray"), words.Say("result", "verdict", s.verdict(longestSaid))
		part.Answer = figure.Tuple(figure.Int(best.First+s.Base), figure.Int(best.Last+s.Base), s.sum(best).Value())
		part.Key = s.subarrayKey()
	}
	return part
}

// drawBlank sets the bars above an empty cell for each running sum.
func drawBlank(canvas *figure.Canvas, options view.Options) {
	all := view.From(0, options.Items.Count-1)
	state := view.State{Rows: []view.Row{
		{Runs: []view.Run{view.Unmoved(all)}},
		{Runs: []view.Run{view.Room(all)}, Caption: canvas.Say("running-sums")},
	}}
	middle := all.Halves()[0].Last
	state.Rows[1].Cuts = []view.Outline{{Span: view.From(middle+1, middle), Role: scene.Settled}}
	options.ID, options.Writable = "blank", true
	view.Still(canvas, options, state)
}

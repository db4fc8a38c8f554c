package maxsubarray

import (
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

// Sums of more characters lose their middles.
const longestDrawn, longestSaid = 16, 48

// A script is the steps so far.
type script struct {
	*solution
	*story.Script[view.State]
	stepwise bool
	found    []view.Span // the outermost call's candidates
	scanned  view.Span   // the places that have a running sum
}

func (s *solution) options() view.Options {
	options := s.View()
	options.Chart, options.MostCells, options.Items.Rank, options.Items.Value = true, mostStepwise, nil, s.height
	return options
}

func (s *solution) draw(canvas *figure.Canvas) {
	t := &script{solution: s, Script: s.Script(canvas, "find"), stepwise: s.options().Detail(canvas).InCells(), scanned: view.From(0, -1)}
	opening := story.Step{Name: "array", Key: true, At: s.Moments[0], Says: words.Say("array", "n", figure.Grouped(s.Len()))}
	t.Add(opening, view.State{Rows: []view.Row{s.Given()}})
	for _, now := range s.Moments[1:] {
		if now.Call.Level == 0 {
			t.tellOutermost(now)
		} else if now == now.Call.Last {
			t.tellInner(now)
		}
	}
	view.Play(t.Script, s.options())
}

func (t *script) tellOutermost(now *story.Moment) {
	m := t.top.middle()
	switch now.Label {
	case "split":
		says := words.Say("split", "m", t.index(m), "next", t.index(m+1))
		t.Add(story.Step{Name: "split", At: now, Says: says}, t.state(view.From(0, -1), draw.Active))
	case "leftward", "rightward":
		if t.stepwise {
			t.tellScan(now, now.Args[0], now.Args[1])
		}
	case "crossing":
		across := spanOf(now)
		t.found, t.scanned = append(t.found, across), t.top.Span
		t.Add(story.Step{Name: "crossing", Key: true, At: now, Says: t.joining(across)}, t.state(across, draw.Active))
	case "single", "best":
		result := t.state(t.top.best, draw.Answer)
		result.Summary = t.Canvas.Words(t.verdict(longestDrawn))
		t.Add(story.Step{At: now, Says: t.conclusion()}, result)
	}
}

// tellScan adds the step in which a scan reaches place i, with its best sum so far ending at another.
func (t *script) tellScan(now *story.Moment, i, end int) {
	t.scanned = view.From(i, t.top.middle())
	if now.Label == "rightward" {
		t.scanned = view.From(0, i)
	}
	says := words.Say("scan", "item", t.Label(i), "sum", t.sum(t.outward(i)).Label(), "best", t.sum(t.outward(end)).Label())
	state := t.state(t.outward(end), draw.Settled)
	state.Rows[0].Mark(draw.Active, view.At(i))
	state.Rows[0].Pointers[i-t.scanned.First].Status = draw.Active
	t.Add(story.Step{At: now, Key: i == 0, Says: says}, state)
}

// tellInner adds the end of a call within a half and, for a half itself, its candidate.
func (t *script) tellInner(now *story.Moment) {
	c := contestOf(now.Call)
	if t.stepwise && c.Len() > 1 {
		state := t.state(c.best, draw.Active)
		row := &state.Rows[0]
		row.Outlines = []view.Outline{{Span: c.Span, Role: scene.Tint}}
		row.Cuts = append(row.Cuts, view.Outline{Span: view.From(c.middle()+1, c.middle()), Role: scene.Guide})
		for _, region := range t.brackets(c.candidates, c.best, draw.Active) {
			region.Label = t.sum(region.Span).Abridged(longestDrawn) // the names are kept for the outermost call
			row.Regions = append(row.Regions, region)
		}
		says := words.Say("inner", "l", t.index(c.First), "r", t.index(c.Last), "sums", t.sums(c), "sum", t.sum(c.best).Label())
		t.Add(story.Step{At: now, Says: says}, state)
	}
	if now.Call.Level == 1 {
		name := names[len(t.found)]
		t.found = append(t.found, c.best)
		says := words.Say("half", "side", words.Say(name), "best", t.described(c.best, longestSaid))
		t.Add(story.Step{Name: name, At: now, Says: says}, t.state(c.best, draw.Active))
	}
}

// state returns the bars with a span marked, above the running sums and the candidates so far.
func (t *script) state(marked view.Span, status draw.State) view.State {
	row := view.Row{Runs: []view.Run{view.Unmoved(t.top.Span).With(status, marked)}, Regions: t.brackets(t.found, marked, status)}
	if m := t.top.middle(); t.Len() > 1 {
		row.Cuts = []view.Outline{{Span: view.From(m+1, m), Role: scene.Provisional}}
	}
	for i := t.scanned.First; t.stepwise && i <= t.scanned.Last; i++ {
		across := t.top.candidates[crossing]
		sum := view.Pointer{At: i, Name: t.sum(t.outward(i)).Abridged(longestDrawn), Status: draw.Discarded}
		if marked == t.outward(i) || marked == across && (i == across.First || i == across.Last) {
			sum.Status = status
		}
		row.Pointers = append(row.Pointers, sum)
	}
	return view.State{Rows: []view.Row{row}}
}

func (t *script) brackets(candidates []view.Span, marked view.Span, status draw.State) (regions []view.Region) {
	for which, span := range candidates {
		label := words.Say("bracket", "name", words.Say(names[which]), "sum", t.sum(span).Abridged(longestDrawn))
		regions = append(regions, view.Region{Span: span, Label: t.Canvas.Words(label)})
		if span == marked {
			regions[which].Status = status
		}
	}
	return regions
}

func (s *solution) index(place int) figure.Maths { return figure.Grouped(place + s.Base) }

func (s *solution) described(span view.Span, longest int) figure.Message {
	if span.Len() == 1 {
		return words.Say("item", "sum", s.sum(span).Abridged(longest), "at", s.index(span.First))
	}
	return words.Say("span", "sum", s.sum(span).Abridged(longest), "from", s.index(span.First), "to", s.index(span.Last))
}

func (s *solution) joining(across view.Span) figure.Message {
	return words.Say("joining", "left", s.sum(s.outward(across.First)).Label(), "right", s.sum(s.outward(across.Last)).Label(),
		"best", s.described(across, longestSaid))
}

func (s *solution) sums(c contest) figure.Message {
	sum := func(which int) string { return s.sum(c.candidates[which]).Label() }
	return words.Say("sums", "left", sum(left), "right", sum(right), "crossing", sum(crossing))
}

func (s *solution) verdict(longest int) figure.Message {
	return words.Say("verdict", "best", s.described(s.top.best, longest))
}

func (s *solution) conclusion() figure.Message {
	says := words.Say("result", "verdict", s.verdict(longestSaid))
	if s.Len() == 1 {
		return says
	}
	return figure.Then(words.Say("best", "sums", s.sums(s.top)), says)
}

package mergesort

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

type script = story.Script[view.State]

func (s *solution) draw(canvas *figure.Canvas) {
	steps := s.Script(canvas, "sort")
	problem := s.counted(words.Say("array", "n", figure.Grouped(s.Len())), "count-them")
	opening := story.Step{Name: "array", Key: true, Hook: "sort", Says: problem}
	if s.Len() > 1 {
		opening.At = s.Moments[0]
	}
	steps.Add(opening, view.State{Rows: []view.Row{s.Given()}})

	options := s.View()
	options.Spread, options.MostCells, options.Remarks = true, mostCells, draw.Right
	if s.Len() > mostCells {
		options.ID = "levels"
		s.tellLevels(steps)
	} else {
		options.ID, options.Ledger, options.Gutter = "tree", s.counting, 52
		options.Phases = []view.Phase{
			{Rows: view.From(0, s.depth), Label: canvas.Say("splitting")},
			{Rows: view.From(s.depth, 2*s.depth), Label: canvas.Say("merging")},
		}
		s.tellMerges(steps)
	}
	view.Play(steps, options)
}

// tellMerges adds a step for each split and each merge or, in a short array, each comparison.
func (s *solution) tellMerges(steps *script) {
	keyed := false // one pick of the last merge is a key frame
	for _, now := range s.Moments {
		m := s.merge(now.Call)
		stepwise := s.Len() <= mostStepwise && m.all.Len() > 2
		switch {
		case now.Label == "split":
			steps.Add(s.split(m, now), s.splitting(steps.Canvas, m, now))
		case now.Label == "merged" && !stepwise:
			steps.Add(m.end(now, s.merged(m)), s.merging(steps.Canvas, m, now, m.all))
		case stepwise && strings.HasPrefix(now.Label, "rest-") && now.Args[0] > 0:
			moved := view.From(m.all.Last+1-now.Args[0], m.all.Last)
			says := words.Say(now.Label, "rest", s.part(m.after, moved), "merged", s.part(m.after, m.all))
			steps.Add(m.end(now, says), s.merging(steps.Canvas, m, now, moved))
		case stepwise && (now.Label == "left" || now.Label == "right"):
			i, j, k := now.Args[0], now.Args[1], now.Args[2]
			overtakesLate := m.Level == 0 && now.Label == "right" && k > 0
			key := overtakesLate && !keyed
			keyed = keyed || key
			step := story.Step{At: now, Key: key, Says: s.pick(m, i, j, k), Task: s.pickTask(m, i, j, k)}
			steps.Add(step, s.picking(steps.Canvas, m, now, i, j, k))
		}
	}
	says := s.describe("sorted")
	if s.Inversions > 0 {
		says = s.counted(says, "crossings")
	}
	steps.Add(story.Step{Says: says}, s.sorted(steps.Canvas))
}

// counted adds a sentence about inversions, if the figure shows them.
func (s *solution) counted(says figure.Message, id string, args ...any) figure.Message {
	if !s.counting {
		return says
	}
	return figure.Then(says, words.Say(id, args...))
}

func (s *solution) split(m merge, now *story.Moment) story.Step {
	name, keys := "", s.Keys()
	if m.Level == 0 {
		name = "split"
	}
	says := words.Say("split", "whole", s.part(keys, m.all), "left", s.part(keys, m.left), "right", s.part(keys, m.right))
	return story.Step{At: now, Name: name, Says: says}
}

// end returns the step that ends a merge.
func (m merge) end(now *story.Moment, says figure.Message) story.Step {
	step := story.Step{At: now, Says: says}
	if m.Level == 0 {
		step.Name = "merged"
	} else if halves := m.Parent.Children; m.Level == 1 && m.Call == halves[len(halves)-1] {
		step.Name, step.Key = "halves", true
	}
	return step
}

func (s *solution) merged(m merge) figure.Message {
	says := words.Say("merge", "left", s.part(m.before, m.left), "right", s.part(m.before, m.right), "merged", s.part(m.after, m.all))
	return s.counted(says, "counts", "count", m.overtaken(m.all))
}

func (s *solution) pick(m merge, i, j, k int) figure.Message {
	a, b := m.before[i], m.before[j]
	says := words.Say([...]string{"left", "tie", "right"}[s.Compare(a, b)+1], "a", s.Label(a), "b", s.Label(b))
	if count := m.overtaken(view.At(k)); count > 0 {
		return s.counted(says, "overtakes", "waiting", s.part(m.before, view.From(i, m.left.Last)), "count", count)
	}
	return says
}

// tellLevels adds a step, and a row, for each of the last levels of merges.
func (s *solution) tellLevels(steps *script) {
	canvas, rows := steps.Canvas, steps.States()[0].Rows
	rows[0].Caption = canvas.Say("input", "n", figure.Grouped(s.Len()))
	for level, counts := mostLevels-1, s.inversionsByLevel(); level >= 0; level-- {
		keys, runs, count := s.sortedTo(level), s.runs(level), figure.Grouped(counts[level])
		row := view.Row{Caption: canvas.Say("runs", "runs", len(runs))}
		if s.counting {
			rows[0].Remark, row.Remark = heading(canvas), tally(count, level == mostLevels-1)
		}
		for _, run := range runs {
			row.Runs = append(row.Runs, view.Keyed(keys, run).As(draw.Settled))
		}
		id, step := "level", story.Step{Hook: "merged", Key: level%2 == 0 && level > 0}
		switch level {
		case mostLevels - 1:
			id, step.Name, step.Hook = "deep", "split", "split"
		case 1:
			step.Name = "halves"
		case 0:
			step.Name = "merged"
		}
		step.Says = s.counted(words.Say(id, "runs", len(runs)), "counts", "count", count)
		latest := row
		latest.Remark.Status = draw.Active
		steps.Add(step, view.State{Rows: append(slices.Clip(rows), latest)})
		rows = append(rows, row)
	}
	result := view.State{Rows: rows, Summary: canvas.Words(s.totals())}
	if s.depth > mostLevels {
		result.Footnote = canvas.Say("last-levels")
	}
	steps.Add(story.Step{Says: s.describe("sorted")}, result)
}

func (s *solution) totals() figure.Message {
	if !s.counting {
		return words.Say("compared", "comparisons", figure.Grouped(s.Comparisons))
	}
	return words.Say("totals", "comparisons", figure.Grouped(s.Comparisons), "inversions", figure.Grouped(s.Inversions))
}

// describe words the result as the last step or the alt text, and lists the items only where they are few.
func (s *solution) describe(id string) figure.Message {
	switch n := s.Len(); {
	case n < 2:
		return words.Say("trivial", "n", n, "totals", s.totals())
	case n <= mostCells:
		return words.Say(id, "items", s.Listed(s.Keys()), "sorted", s.Listed(s.Order), "totals", s.totals())
	default:
		return words.Say(id+"-bars", "n", figure.Grouped(n), "totals", s.totals())
	}
}

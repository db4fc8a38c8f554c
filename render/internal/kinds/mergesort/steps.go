package mergesort

import (
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

// A replay turns the trace into steps.
type replay struct {
	*tree
	stack   []span
	input   []int   // the indices in order
	step    int     // the latest
	tallies []int64 // inversions so far, by level
	begun   []bool  // by level, whether a merge has begun
	keyed   bool    // a pick of the last merge is a key frame already
}

func (t *tree) replay() {
	r := &replay{tree: t, input: t.arrangement(t.depth()), tallies: make([]int64, t.depth()), begun: make([]bool, t.depth())}
	whole := span{0, len(t.ranks) - 1}
	t.drawPart(t.panel.Always(), t.place(0, whole))
	r.stack = []span{whole}
	r.add("array", true, "sort", words.Say("array", "n", len(t.ranks)))
	for _, event := range t.events {
		r.follow(event)
	}
	r.step = t.canvas.KeyStep("", words.Say("sorted", "sorted", t.listed(t.Order), "totals", t.totals()))
	r.drawTallies()
	t.drawResult(r.step)
}

func (r *replay) add(name string, key bool, hook string, narration figure.Message) {
	r.step = r.canvas.KeyStepIf(key, name, narration)
	r.canvas.Running(hook, array.Map(r.stack, call)...)
}

func (r *replay) drawTallies() {
	for level, inversions := range r.tallies {
		if r.begun[level] {
			r.drawTally(r.panel.At(r.step), level, inversions)
		}
	}
}

func (r *replay) follow(event trace.Event) {
	a, level := event.Args, event.Depth-1
	if event.Label == "sort" {
		r.stack = append(r.stack[:level], span{a[0], a[1]})
		return
	}
	r.stack = r.stack[:level+1]
	m := r.merging(level, r.stack[level].l)
	switch stepwise := len(r.ranks) <= mostStepwise && m.length() > 2; {
	case event.Label == "split":
		r.split(m)
	case event.Label == "merged" && !stepwise:
		r.mergeAtOnce(m)
	case event.Label == "merged" || !stepwise:
		return
	case event.Label == "rest-left" || event.Label == "rest-right":
		if a[0] == 0 {
			return // this is the half that ran out
		}
		r.copyRest(m, event.Label, m.r+1-a[0])
	default:
		r.pick(m, event.Label, a[0], a[1], a[2])
	}
	r.drawTallies()
}

func (r *replay) count(m merging, inversions int64) {
	r.tallies[m.level] += inversions
	r.begun[m.level] = true
}

func (r *replay) split(m merging) {
	id, name := "split", ""
	if m.level == 0 {
		name = "split"
	}
	if m.length() == 2 {
		id = "split-pair"
	}
	r.add(name, false, "split", words.Say(id, "whole", r.listed(r.input[m.l:m.r+1]), "left", r.listed(r.input[m.l:m.m+1]), "right", r.listed(r.input[m.m+1:m.r+1])))
	r.drawSplit(r.step, m.level, m.span, m.m)
}

// finish adds the step that ends a merge.
func (r *replay) finish(m merging, hook string, narration figure.Message) {
	name, halves := "", r.merges[min(1, r.depth()-1)]
	switch {
	case m.level == 0:
		name = "merged"
	case m.merge == halves[len(halves)-1]:
		name = "halves"
	}
	r.add(name, m.level == 1, hook, narration)
}

func (r *replay) mergeAtOnce(m merging) {
	r.count(m, m.inversions)
	id := "merge"
	switch {
	case m.length() == 2 && m.inversions == 0:
		id = "pair-kept"
	case m.length() == 2:
		id = "pair-swapped"
	}
	r.finish(m, "merged", words.Say(id, "left", r.listed(m.before[m.l:m.m+1]), "right", r.listed(m.before[m.m+1:m.r+1]),
		"a", r.item(m.before[m.l]).Label(), "b", r.item(m.before[m.r]).Label(), "merged", r.listed(m.after[m.l:m.r+1]), "count", m.inversions))
	r.drawMoves(r.step, m, m.l, m.r)
	if m.inversions > 0 {
		r.drawCount(r.step, m.out.box(), m.inversions)
	}
}

func (r *replay) pick(m merging, hook string, i, j, k int) {
	id, overtaken := hook, 0
	if hook == "right" {
		overtaken = m.m - i + 1
	} else if r.ranks[m.before[i]] == r.ranks[m.before[j]] {
		id = "tie"
	}
	r.count(m, int64(overtaken))
	key := m.level == 0 && overtaken > 0 && k > m.l && !r.keyed
	r.keyed = r.keyed || key
	r.add("", key, hook, words.Say(id, "a", r.item(m.before[i]).Label(), "b", r.item(m.before[j]).Label(),
		"waiting", r.listed(m.before[i:m.m+1]), "count", overtaken))
	r.drawMoves(r.step, m, k, k)
	r.drawFingers(r.step, m, i, j)
	if overtaken > 0 {
		r.drawOvertaking(r.step, m, i, k)
	}
}

func (r *replay) copyRest(m merging, hook string, k int) {
	r.finish(m, hook, words.Say(hook, "rest", r.listed(m.after[k:m.r+1]), "merged", r.listed(m.after[m.l:m.r+1])))
	r.drawMoves(r.step, m, k, m.r)
}

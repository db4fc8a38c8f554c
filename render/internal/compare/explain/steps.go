package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A tally gathers what was seen in single steps, so that what lasts over several is said once.
type tally struct {
	events []*event
	index  map[sighting]*event
	// relabelled holds a label's old and new text, by the words that tell of them.
	relabelled map[string][2]string
}

// A sighting is what happened, such as "moved", to a subject, which may be "".
type sighting struct{ class, subject, words string }

type event struct {
	sighting
	steps []int
}

func (y *tally) see(step int, class, subject, words string) {
	s := sighting{class, subject, words}
	if y.index[s] == nil {
		y.index[s] = &event{sighting: s}
		y.events = append(y.events, y.index[s])
	}
	if e := y.index[s]; !slices.Contains(e.steps, step) {
		e.steps = append(e.steps, step)
	}
}

// quotesNewName reports whether a label changed only by quoting a name that changed.
func (y *tally) quotesNewName(words string) bool {
	label, isLabel := y.relabelled[words]
	for _, name := range y.relabelled {
		if isLabel && name != label && strings.ReplaceAll(label[0], name[0], name[1]) == label[1] {
			return true
		}
	}
	return false
}

// steps compares the steps shown: which there are, what they say and what they draw.
func (e *Explanation) steps(old, now *picture.Record) {
	caused := e.Has(Input, Answer, Steps)
	seen := &tally{index: map[sighting]*event{}, relabelled: map[string][2]string{}}
	for _, pair := range e.align(old.Steps, now.Steps, caused) {
		a, b := pair.Old, pair.New
		if a.Narration != b.Narration {
			e.Retold = append(e.Retold, pair)
		}
		switch said := Quoted(a.Narration, b.Narration); {
		case a.Narration != b.Narration && (caused || a.Message != b.Message || otherFacts(a.Narration, b.Narration)):
			seen.see(b.Step, Steps, "", "narration "+said)
			seen.see(b.Step, Text, "", "narration changed")
		case a.Narration != b.Narration:
			seen.see(b.Step, Text, "", "narration "+said)
		}
		if a.Message != b.Message && a.Narration == b.Narration {
			seen.see(b.Step, Steps, "", "the same words tell another decision")
		}
		if a.Name != b.Name {
			seen.see(b.Step, Steps, "", "the step's name "+Quoted(a.Name, b.Name))
		}
		if seen.drawing(old, now, a, b) && b.Step == now.Steps[len(now.Steps)-1].Step {
			e.Redrawn = true
		}
	}
	slices.SortStableFunc(e.Retold, func(a, b Retold) int { return max(a.Old.Step, a.New.Step) - max(b.Old.Step, b.New.Step) })
	e.gather(seen, len(now.Steps), caused)
}

// align pairs the steps that stand for each other, and reports the rest. The last steps, which
// the pictures show, always make a pair.
func (e *Explanation) align(old, now []picture.StepRecord, caused bool) (pairs []Retold) {
	last := Retold{old[len(old)-1], now[len(now)-1]}
	a, b := old[:len(old)-1], now[:len(now)-1]
	alike := func(x, y picture.StepRecord) bool { return x.Message == y.Message && x.Narration == y.Narration }
	head, tail := figure.CommonEnds(a, b, alike)
	shared := min(len(a), len(b)) - tail
	for i := range shared {
		pairs = append(pairs, Retold{a[i], b[i]})
	}
	for i := tail; i > 0; i-- {
		pairs = append(pairs, Retold{a[len(a)-i], b[len(b)-i]})
	}
	for _, step := range a[shared : len(a)-tail] {
		e.Retold = append(e.Retold, Retold{Old: step})
	}
	for _, step := range b[shared : len(b)-tail] {
		e.Retold = append(e.Retold, Retold{New: step})
	}
	switch {
	case len(a) == len(b):
	case head == shared && len(a) == len(b)+1:
		e.note(Steps, caused, "step %d is gone: “%s”", a[head].Step, opening(a[head].Narration))
	case head == shared && len(b) == len(a)+1:
		e.note(Steps, caused, "step %d is new: “%s”", b[head].Step, opening(b[head].Narration))
	default:
		e.note(Steps, caused, "steps shown %d → %d", len(old), len(now))
	}
	return append(pairs, last)
}

func opening(sentence string) string {
	start, _ := figure.Excerpts(sentence, "")
	return start
}

// gather turns a tally into findings. The first class that has any leads, and the later ones
// follow from it.
func (e *Explanation) gather(seen *tally, shown int, caused bool) {
	caused = caused || e.Has(Steps)
	for _, class := range []string{Steps, Text, Layout, Style} {
		type group struct{ words, where string }
		var order []group
		subjects := map[group][]string{}
		for _, event := range seen.events {
			if g := (group{event.words, where(event.steps, shown)}); event.class == class {
				if subjects[g] = append(subjects[g], event.subject); len(subjects[g]) == 1 {
					order = append(order, g)
				}
			}
		}
		// What was drawn says more in fewer words than the sentence beneath it.
		narrated := func(g group) bool { return Finding{Words: g.words}.Narrated() }
		drawn := slices.ContainsFunc(order, func(g group) bool { return !narrated(g) })
		for _, g := range order {
			repeatsDrawing, repeatsName := drawn && narrated(g), class == Text && seen.quotesNewName(g.words)
			follows := caused || repeatsDrawing || repeatsName
			e.note(class, follows, "%s", strings.TrimSpace(list(subjects[g])+" "+g.words+g.where))
		}
		caused = caused || len(order) > 0
	}
}

// where returns " in steps 2–4 and 7", or nothing if that is all of them.
func where(steps []int, shown int) string {
	if len(steps) >= shown {
		return ""
	}
	slices.Sort(steps)
	var spans []string
	for i, first := 0, 0; i < len(steps); i++ {
		switch {
		case i+1 < len(steps) && steps[i+1] == steps[i]+1:
			continue
		case i == first:
			spans = append(spans, fmt.Sprint(steps[i]))
		default:
			spans = append(spans, fmt.Sprint(steps[first], "–", steps[i]))
		}
		first = i + 1
	}
	if len(steps) == 1 {
		return " in step " + spans[0]
	}
	return " in steps " + list(spans)
}

// A numeral that touches a Latin letter, as in p7, is part of a name.
var numeral = lazy.Regexp(`[−-]?\b\d+(?:\.\d+)?\b|[<>≤≥≠]`)

func sameButForNumbers(old, now string) bool {
	return numeral().ReplaceAllString(old, "0") == numeral().ReplaceAllString(now, "0")
}

// otherFacts reports whether two different texts state different numbers, rather than the same in
// other words. Rewording may drop a number or add one, but does not put one for another.
func otherFacts(old, now string) bool {
	a, b := numeral().FindAllString(old, -1), numeral().FindAllString(now, -1)
	lacks := func(numbers []string) func(string) bool {
		return func(n string) bool { return !slices.Contains(numbers, n) }
	}
	return sameButForNumbers(old, now) || slices.ContainsFunc(a, lacks(b)) && slices.ContainsFunc(b, lacks(a))
}

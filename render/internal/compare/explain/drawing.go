package explain

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure/picture"
)

// drawing compares what a pair of steps draw, and reports whether it differs.
func (y *tally) drawing(old, now *picture.Record, a, b picture.StepRecord) bool {
	differs := false
	see := func(class, subject, words string) {
		differs = true
		y.see(b.Step, class, subject, words)
	}
	if len(old.Parts) > 0 && len(now.Parts) > 0 { // a large figure has none
		y.compareParts(shownIn(old, a.Step), shownIn(now, b.Step), see)
	}
	if differs {
		return true
	}
	// Digests alone cannot tell a cause from its consequences, so each keeps its class.
	if a.Items != b.Items {
		see(Steps, "", "other things are drawn")
	}
	if a.Text != b.Text {
		see(Text, "", "the labels changed")
	}
	if a.Layout != b.Layout {
		see(Layout, "", "something moved")
	}
	// The style's digest runs over the items, so it says nothing once they differ.
	if a.Style != b.Style && a.Items == b.Items && !repainted(old, now) {
		see(Style, "", "colours or lines changed")
	}
	return differs
}

func repainted(old, now *picture.Record) bool {
	var e Explanation
	e.paints(old, now)
	return e.Redrawn
}

// A thing is what parts with one id show: a shape, or its label.
type thing struct {
	panel, id string
	label     bool
}

func (t thing) String() string {
	switch {
	case t.id == "":
		return "panel " + t.panel
	case t.label:
		return "the label of " + t.id
	}
	return t.id
}

// A view is the parts of one step.
type view struct {
	order []thing
	parts map[thing][]picture.Part
}

func shownIn(r *picture.Record, step int) view {
	v := view{parts: map[thing][]picture.Part{}}
	for _, part := range r.Parts {
		if t := (thing{part.Panel, part.ID, part.Text != ""}); part.Shows(step) {
			if v.parts[t] = append(v.parts[t], part); len(v.parts[t]) == 1 {
				v.order = append(v.order, t)
			}
		}
	}
	return v
}

func (y *tally) compareParts(old, now view, see func(class, subject, words string)) {
	things := slices.Clone(old.order)
	for _, t := range now.order {
		if old.parts[t] == nil {
			things = append(things, t)
		}
	}
	for _, t := range things {
		before, after := old.parts[t], now.parts[t]
		// Pair what is most alike first.
		for _, key := range []func(picture.Part) string{
			func(p picture.Part) string { return strings.Join([]string{p.Role, p.Text, p.Place, p.Look}, "\x00") },
			func(p picture.Part) string { return p.Text + "\x00" + p.Place },
			func(p picture.Part) string { return p.Text + "\x00" + p.Role },
			func(p picture.Part) string { return p.Role },
			func(picture.Part) string { return "" },
		} {
			before, after = match(before, after, key, func(a, b picture.Part) { y.comparePart(t, a, b, see) })
		}
		for _, part := range before {
			alone(t, part, "vanished", see)
		}
		for _, part := range after {
			alone(t, part, "appeared", see)
		}
	}
}

// match calls pair on parts that have the same key, and returns those left over.
func match(old, now []picture.Part, key func(picture.Part) string, pair func(a, b picture.Part)) (before, after []picture.Part) {
	waiting, taken := map[string][]int{}, make([]bool, len(now))
	for i, part := range now {
		waiting[key(part)] = append(waiting[key(part)], i)
	}
	for _, part := range old {
		if queue := waiting[key(part)]; len(queue) > 0 {
			waiting[key(part)], taken[queue[0]] = queue[1:], true
			pair(part, now[queue[0]])
		} else {
			before = append(before, part)
		}
	}
	for i, part := range now {
		if !taken[i] {
			after = append(after, part)
		}
	}
	return before, after
}

func (y *tally) comparePart(t thing, a, b picture.Part, see func(class, subject, words string)) {
	if a.Role != b.Role {
		see(Steps, t.String(), "went from "+a.Role+" to "+b.Role)
	}
	switch {
	case a.Text != b.Text: // which is reason enough for its glyphs to lie elsewhere
		words := "label " + Quoted(a.Text, b.Text)
		if y.relabelled[words] = [2]string{a.Text, b.Text}; otherFacts(a.Text, b.Text) {
			see(Steps, "", words)
		}
		see(Text, "", words)
		return
	case a.Place != b.Place && a.Role == picture.PanelRole:
		see(Layout, t.String(), "changed size")
	case a.Place != b.Place:
		see(Layout, t.String(), "moved")
	}
	// A label gains its halo, and a line is thinned, by where it stands.
	if a.Look != b.Look && a.Role == b.Role && a.Place == b.Place {
		see(Style, t.String(), "changed in weight or face")
	}
}

// alone reports a part that only one side has.
func alone(t thing, part picture.Part, verb string, see func(class, subject, words string)) {
	if !t.label {
		see(Steps, t.String(), verb)
		return
	}
	subject := "label “" + opening(part.Text) + "”"
	if numeral().MatchString(part.Text) {
		see(Steps, subject, verb)
	}
	see(Text, subject, verb)
}

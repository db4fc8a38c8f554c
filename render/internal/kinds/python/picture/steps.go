package picture

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

// Numbers of steps, other than the first and the last.
const (
	usualSteps  = 100 // as many as a reader will go through
	mostSteps   = 198 // as many as a figure holds, for an author who names a size of step
	fewestSteps = 8   // a long run that has fewer at its size of step is sampled instead
	sampleSteps = 40
)

// Grades of step. That of a call or a return is its depth, which is less than all of these.
const (
	everyCall = 1<<20 + iota
	dataChange
	anyChange
	everyLine
)

func (m *moment) grade() int {
	switch {
	case m.Kind != record.Line && m.Kind != record.Test:
		return m.call.depth
	case len(m.Writes) > 0 || m.Printed != "" || len(m.changed()) > 0:
		return dataChange
	case len(m.Variables) > 0:
		return anyChange
	}
	return everyLine
}

func (p *Picture) failed(cause record.Cause) bool {
	return p.run.Failure != nil && p.run.Failure.Cause == cause
}

// ends returns the moments of the first and the last step.
func (p *Picture) ends() (first, last *moment) {
	first, last = p.moments[0], p.moments[len(p.moments)-1]
	if p.failed(record.Raised) { // where the exception began, before it ended the calls above
		for i := len(p.moments) - 1; i >= 0 && p.moments[i].Kind == record.Raise; i-- {
			last = p.moments[i]
		}
	}
	if len(p.top.children) == 1 {
		root := p.top.children[0]
		if first = root.first; root.end != nil && last.Kind == record.End {
			last = root.end
		}
	}
	return first, last
}

// shots chooses the steps, and says how they were thinned out, if they were.
func (p *Picture) shots() (shots []*shot, coarsened figure.Message) {
	first, last := p.ends()
	between := slices.DeleteFunc(slices.Clone(p.moments), func(m *moment) bool {
		return m.at <= first.at || m.at >= last.at || m.call == p.top || m.Kind == record.Call && m.Cached || p.isIdle(m)
	})
	chosen, coarsened := p.thin(between)
	since := first
	for _, m := range slices.Concat([]*moment{first}, chosen, []*moment{last}) {
		shots, since = append(shots, &shot{moment: m, since: since, quiet: m.call == p.top, drawn: map[string]bool{}}), m
	}
	closing := shots[len(shots)-1]
	closing.closing = true
	closing.quiet = closing.quiet || p.run.Failure == nil && (len(p.calls) > 1 || p.run.InPlace || p.last().Value.Type == "list")
	return shots, coarsened
}

// isIdle reports whether a statement leaves nothing to tell, such as a def or one that only made a call.
func (p *Picture) isIdle(m *moment) bool {
	setsData := slices.ContainsFunc(m.Variables, func(v record.Variable) bool { return isData(v.Value) })
	return m.Kind == record.Line && !setsData && m.grade() != dataChange && p.comment(m) == "" && p.target(m) == ""
}

// thin returns the moments of the finest grade that fits.
func (p *Picture) thin(moments []*moment) ([]*moment, figure.Message) {
	asked, budget := everyLine, usualSteps
	if p.options.Steps != "" {
		asked, budget = map[string]int{"calls": everyCall, "changes": anyChange, "lines": everyLine}[p.options.Steps], mostSteps
	}
	if slices.ContainsFunc(moments, isSkip) && asked > everyCall {
		return fromSamples(moments, asked), words.Say("samples")
	}
	moments = slices.DeleteFunc(moments, isSkip)
	counts := map[int]int{}
	for _, m := range moments {
		if m.grade() <= asked {
			counts[m.grade()]++
		}
	}
	upTo := func(grade int) []*moment {
		return slices.DeleteFunc(slices.Clone(moments), func(m *moment) bool { return m.grade() > grade })
	}
	kept, finest := 0, 0
	for _, grade := range slices.Sorted(maps.Keys(counts)) {
		switch {
		case kept+counts[grade] <= budget:
			kept, finest = kept+counts[grade], grade
		case kept < fewestSteps:
			all := upTo(grade)
			return evenly(all, sampleSteps), words.Say("sampled", "shown", sampleSteps, "count", figure.Grouped(len(all)))
		case grade < everyCall:
			return upTo(finest), words.Say("shallow", "depth", finest)
		default:
			without := map[int]string{dataChange: "only-calls", anyChange: "only-data", everyLine: "only-changes"}
			return upTo(finest), words.Say(without[grade])
		}
	}
	switch {
	case p.run.Coarse && len(moments) == 0 && asked > everyCall:
		return nil, words.Say("only-ends")
	case p.run.Coarse && p.run.ShownDepth < p.run.Depth:
		return upTo(asked), words.Say("shallow", "depth", p.run.ShownDepth)
	case p.run.Coarse && asked > everyCall:
		return upTo(asked), words.Say("only-calls")
	}
	return upTo(asked), figure.Message{}
}

func isSkip(m *moment) bool { return m.Kind == record.Skip }

// fromSamples returns the calls of a run that was recorded in samples, and from each sample the first statement of those that tell most.
func fromSamples(moments []*moment, asked int) (chosen []*moment) {
	taken := false // from this sample
	for _, m := range moments {
		switch {
		case isSkip(m):
			taken = false
		case m.grade() > asked:
		case m.grade() < everyCall:
			chosen, taken = append(chosen, m), false
		case !taken:
			chosen, taken = append(chosen, m), true
		case m.grade() < chosen[len(chosen)-1].grade():
			chosen[len(chosen)-1] = m
		}
	}
	return chosen
}

// evenly returns so many of a list, at even intervals and clear of its ends.
func evenly[T any](all []T, count int) (sample []T) {
	if len(all) <= count {
		return all
	}
	for i := range count {
		sample = append(sample, all[(2*i+1)*len(all)/(2*count)])
	}
	return sample
}

// keyShots marks the first and the last, and up to three of those between that show the most.
func (p *Picture) keyShots(shots []*shot) []bool {
	const between = 3
	endsTurn, loop := map[*moment]bool{}, p.loneLoop()
	for _, s := range shots {
		endsTurn[s.since] = loop > 0 && s.Line == loop && s.since.Line > loop
	}
	combines := func(s *shot) bool { return s.Kind == record.Return && len(s.call.children) > 0 }
	telling := []func(*shot) bool{
		func(s *shot) bool { return p.comment(s.moment) != "" },
		func(s *shot) bool { return s.Kind == record.Line && (len(s.changed()) > 0 || s.Printed != "") },
		func(s *shot) bool { return s.Kind == record.Test && len(s.Reads) > 0 && p.isSearching(s) },
		p.measures,
		func(s *shot) bool { return endsTurn[s.moment] },
		func(s *shot) bool {
			return combines(s) && s.call.depth <= 3 || s.Kind == record.Yield && s.call.depth <= 2
		},
		func(s *shot) bool { return s.Kind == record.Test && len(s.Reads) > 0 },
		func(s *shot) bool { return s.grade() != everyLine },
		func(*shot) bool { return true },
	}
	var candidates []int
	for _, tells := range telling {
		for i := 1; i < len(shots)-1; i++ {
			if tells(shots[i]) && !slices.Contains(candidates, i) {
				candidates = append(candidates, i)
			}
		}
		if len(candidates) >= between-1 {
			break
		}
	}
	slices.Sort(candidates)
	keys := make([]bool, len(shots))
	for _, i := range append(evenly(candidates, between), 0, len(shots)-1) {
		keys[i] = true
	}
	return keys
}

func (p *Picture) isSearching(s *shot) bool {
	_, _, bounded := p.axes[axis{s.call.Function, s.nameOf(s.Reads[0].Of), 0}].live(s.moment)
	return bounded && p.narrows(s.Reads[0].Of)
}

// stopEarly ends a run that never stops where it is first back in an earlier state, or else after as much as a figure shows.
func (p *Picture) stopEarly() {
	if !p.failed(record.Endless) {
		return
	}
	end := min(len(p.moments), sampleSteps)
	earlier := map[string]*call{}
	for i, m := range p.moments {
		if len(m.changed()) > 0 {
			clear(earlier)
		}
		if m.Kind != record.Call && !strings.HasPrefix(p.source(m.Line), "while") {
			continue
		}
		state := m.state()
		if c := earlier[state]; c != nil && m.call.within(c) && (m.Kind == record.Call) == (c != m.call) {
			p.repeat, end = m, i+1
			break
		}
		earlier[state] = m.call
	}
	p.history = replay(p.recording.Functions, p.run.Events[:min(p.moments[end-1].at+1, len(p.run.Events))])
	if p.repeat != nil {
		p.repeat = p.moments[len(p.moments)-1]
	}
}

// state is the same for two moments at one line whose calls have equal variables.
func (m *moment) state() string {
	const whole = 400
	parts := []string{m.call.Name, string(m.Kind), m.Text}
	for _, v := range m.variables(m.call) {
		shown := v.Value.Repr
		if v.Value.Ref != 0 {
			shown = m.show(v.Value, whole)
		}
		if strings.Contains(shown, "…") || m.object(v.Value) != nil && m.all.isNode(m.object(v.Value)) {
			shown += strconv.Itoa(v.Value.Ref) // its text does not tell it from others
		}
		parts = append(parts, v.Name, shown)
	}
	return strconv.Itoa(m.Line) + strings.Join(parts, "\x00")
}

// source returns a line of the program, without its indent or its comment.
func (p *Picture) source(line int) string {
	if line < 1 || line > len(p.recording.Lines) {
		return ""
	}
	source := strings.TrimSpace(p.recording.Lines[line-1])
	if comment := strings.TrimSpace(p.recording.Comments[line]); comment != "" {
		source = strings.TrimRight(strings.TrimSuffix(source, comment), "# \t")
	}
	return source
}

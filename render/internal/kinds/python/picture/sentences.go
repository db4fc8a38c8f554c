package picture

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
)

const mostFacts = 4 // in one sentence

// written returns the call that was traced. Long inputs are elided one by one, and linked ones go by the author's names for them.
func (p *Picture) written() string {
	const room = 90
	written := p.run.Written
	_, inputs := p.inputs()
	isLinked := slices.ContainsFunc(inputs, func(v record.Variable) bool { return len(p.links(v.Value.Type)) > 0 })
	isLong := length(written) > room || isLinked && p.run.Failure == nil
	root := p.wholeCall()
	switch {
	case p.options.Call != "" && isLong && (root == nil || isLinked):
		written = strings.TrimSpace(p.options.Call)
	case root != nil && isLong:
		shown := figure.Map(root.arguments(), func(v record.Variable) string {
			if !isData(v.Value) {
				return v.Name
			}
			return root.first.show(v.Value, 2*room/3)
		})
		written = root.Name + "(" + strings.Join(shown, ", ") + ")"
	}
	return elide(signed(written), room)
}

// withGlobals returns the written call, and any other inputs.
func (p *Picture) withGlobals() any {
	const room = 60
	if len(p.options.Globals) == 0 {
		return p.written()
	}
	facts := figure.Map(p.options.Globals, func(v record.Input) string { return v.Name + " = " + elide(signed(v.Repr), room) })
	return words.Say("with", "call", p.written(), "facts", strings.Join(facts, ", "))
}

// wholeCall returns the call that is all that was traced, or nil.
func (p *Picture) wholeCall() *call {
	if len(p.top.children) != 1 {
		return nil
	}
	root := p.top.children[0]
	givesResult := root.end == nil || root.end.Kind == record.Raise || p.run.InPlace || root.end.Value == p.last().Value
	if givesResult && strings.HasPrefix(p.run.Written, root.Name+"(") && strings.HasSuffix(p.run.Written, ")") {
		return root
	}
	return nil
}

// answer returns the run's result, in about so many characters at most.
func (p *Picture) answer(room int) string {
	last := p.last()
	if object := last.object(last.Value); p.run.Failure == nil && last.Kind == record.End && object != nil && p.isNode(object) {
		return last.show(last.Value, room)
	}
	return elide(signed(p.run.Result), room)
}

func (p *Picture) opening(coarsened figure.Message) figure.Message {
	says := words.Say("begin", "call", p.withGlobals())
	if p.run.Failure != nil {
		says = words.Say("begin-failing", "call", p.withGlobals())
	}
	if coarsened.ID != "" {
		return figure.Then(says, coarsened)
	}
	return says
}

// ending says how the run ends, in words that make sense alone.
func (p *Picture) ending() figure.Message {
	const room = 70
	run := p.run
	args := []any{"call", p.withGlobals(), "value", p.answer(room), "expected", elide(signed(run.Expected), room)}
	switch {
	case p.failed(record.Wrong):
		return words.Say("wrong", args...)
	case p.failed(record.Endless) && p.repeat == nil:
		return words.Say("cut", args...)
	case p.failed(record.Endless):
		return figure.Then(words.Say("endless", args...), p.repetition())
	case run.Failure != nil:
		says := words.Say("raised", append(args, "error", elide(run.Failure.Message, 2*room))...)
		if source := p.source(run.Failure.Line); source != "" && run.Failure.Part == record.InProgram {
			says = figure.Then(says, words.Say("at", "code", code(strings.TrimSuffix(source, ":")).message()))
		}
		return says
	}
	says := words.Say("result", args...)
	if run.InPlace {
		says = words.Say("in-place", args...)
	} else if run.Result == "None" {
		says = words.Say("done", args...)
	}
	if run.Calls > 1 && (run.Coarse || run.Calls == len(p.calls)) { // else the tree would seem to disagree
		says = figure.Then(says, words.Say("count", "calls", figure.Grouped(run.Calls)))
	}
	if search := p.recording.Search; search != nil {
		says = figure.Then(says, words.Say("none-found", "tried", figure.Grouped(search.Tried), "largest", search.Largest))
	}
	return says
}

func (p *Picture) repetition() figure.Message {
	m := p.repeat
	if m.Kind == record.Call {
		return words.Say("same-call", "call", p.spoken(m.call, inSentence).message())
	}
	var facts []phrase
	for _, v := range m.variables(m.call) {
		if v.Value.Ref == 0 && (len(m.call.values[v.Name]) > 1 || mentions(m.Text, v.Name) || !slices.Contains(m.call.Parameters, v.Name)) {
			facts = append(facts, equation(v.Name, m.show(v.Value, inTable)))
		}
	}
	if len(facts) == 0 {
		return words.Say("same-state")
	}
	return words.Say("same-turn", "facts", listed(facts))
}

// spoken returns a call with its arguments. A list that every call shares goes by its name.
func (p *Picture) spoken(c *call, room int) phrase {
	arguments, name := c.arguments(), phrase{c.Name + "("}
	if len(arguments) > 0 && c.Class != "" && arguments[0].Name == "self" {
		if self := c.first.object(arguments[0].Value); self != nil && p.isNode(self) {
			name = phrase{c.first.show(arguments[0].Value, room) + "." + c.Name + "("}
		}
		arguments = arguments[1:]
	}
	for i, v := range arguments {
		if i > 0 {
			name = append(name, ", ")
		}
		if object := c.first.object(v.Value); !isData(v.Value) || object != nil && !p.isNode(object) && p.isShared(c, v) {
			name = append(name, italic(v.Name))
		} else {
			name = append(name, c.first.show(v.Value, max(room/len(arguments), room/2)))
		}
	}
	return append(name, ")")
}

// isShared reports whether an argument is the same in all calls of a function, and is one of the run's inputs.
func (p *Picture) isShared(c *call, argument record.Variable) bool {
	key := axis{function: c.Function, list: argument.Name}
	if _, known := p.shared[key]; !known {
		_, inputs := p.inputs()
		p.shared[key] = (len(p.calls) > 1) && (slices.ContainsFunc(inputs, holds(argument.Value)) || argument.Name == "self") &&
			!slices.ContainsFunc(p.calls, func(other *call) bool {
				return other.Function == c.Function && other.values[argument.Name].asOf(other.first.at) != argument.Value
			})
	}
	return p.shared[key]
}

// stack returns the calls under way, outermost first.
func (p *Picture) stack(s *shot) (calls []string) {
	for c := s.call; c != p.top; c = c.parent {
		calls = append(calls, p.spoken(c, inTable).plain())
	}
	slices.Reverse(calls)
	return calls
}

func listed(facts []phrase) figure.Message {
	facts = facts[:min(len(facts), mostFacts+2)]
	says := facts[0].message()
	for i, fact := range facts[1:] {
		joint := "comma"
		if i == len(facts)-2 {
			joint = "and"
		}
		says = words.Say(joint, "first", says, "second", fact.message())
	}
	return says
}

var (
	pragma = lazy.Regexp(`^(?i:noqa|type:|pylint:|pragma|fmt:|pyright:|ruff:|todo|fixme)`)
	field  = lazy.Regexp(`\{[\pL_][\pL\d_.]*\}`)
)

func (p *Picture) sentence(s *shot) figure.Message {
	m := s.moment
	if comment := p.comment(m); comment != "" {
		return phrase{field.ReplaceAllStringFunc(comment, func(braced string) string {
			if value := m.value(braced[1 : len(braced)-1]); value.Type == "str" {
				return m.bare(value, inSentence)
			} else if value.Type != "" {
				return m.show(value, inSentence)
			}
			return braced
		})}.message()
	}
	says := p.event(m)
	if reason := p.unspokenReason(s); reason != nil {
		return figure.Then(p.event(reason), says)
	}
	return says
}

// comment returns the author's sentence for an event. A test that fails has none, and nor has a function that runs off its end.
func (p *Picture) comment(m *moment) string {
	comment := strings.TrimSpace(p.recording.Comments[m.Line])
	ranOff := m.Kind == record.Return && !strings.HasPrefix(p.source(m.Line), "return")
	if pragma.MatchString(comment) || ranOff || m.Kind == record.Raise || m.Kind == record.Test && !m.Outcome {
		return ""
	}
	return comment
}

// unspokenReason returns the `if` that led to a step, where it has no step of its own.
func (p *Picture) unspokenReason(s *shot) *moment {
	if reason := s.reason(); reason != nil && reason != s.since && !s.closing && !strings.HasPrefix(p.source(reason.Line), "while") {
		return reason
	}
	return nil
}

func (p *Picture) event(m *moment) figure.Message {
	value := phrase{m.show(m.Value, inSentence)}
	for _, v := range m.call.arguments() {
		if object := m.object(v.Value); v.Value == m.Value && object != nil && !p.isNode(object) && p.isShared(m.call, v) {
			value = phrase{italic(v.Name)}
		}
	}
	say := func(id string, args ...any) figure.Message {
		return words.Say(id, append(args, "call", p.spoken(m.call, inSentence).message(), "value", value.message())...)
	}
	switch {
	case m.Kind == record.Test:
		return test(m)
	case m.Kind == record.Line:
		return p.statement(m)
	case m.Kind == record.Call && p.repeats()[m.call]:
		return say("again")
	case m.Kind == record.Call:
		return say("call")
	case m.Kind == record.Yield:
		return say("yields")
	case m.Kind == record.Raise:
		return say("raises", "error", elide(m.Text, inSentence))
	case m.call.first.Cached:
		return say("cached")
	case m.Value.Type == "NoneType" && !strings.HasPrefix(p.source(m.Line), "return "):
		return say("done")
	}
	return say("returns")
}

// test gives the values that were compared, or else those of the variables that it names.
func test(m *moment) figure.Message {
	var facts []phrase
	var said []string
	add := func(expression string, v record.Value) {
		shown := m.show(v, inTable)
		if isData(v) && !slices.Contains(said, expression) && expression != v.Repr && expression != shown {
			facts, said = append(facts, equation(expression, shown)), append(said, expression)
		}
	}
	for _, c := range m.Comparisons {
		if strings.Contains(m.Text, c.Left.Text) && strings.Contains(m.Text, c.Right.Text) {
			add(c.Left.Text, c.Left.Value)
			add(c.Right.Text, c.Right.Value)
		}
	}
	facts = facts[max(len(facts)-mostFacts, 0):] // the last comparisons decided it
	for _, read := range m.Reads {
		if len(m.Comparisons) == 0 && strings.Contains(m.Text, read.Text) && len(facts) < mostFacts {
			add(read.Text, read.Value)
		}
	}
	if len(facts) == 0 {
		for _, v := range m.variables(m.call) {
			if mentions(m.Text, lastWord(v.Name)) {
				add(v.Name, v.Value)
			}
		}
	}
	outcome := strconv.FormatBool(m.Outcome)
	if len(facts) == 0 {
		return words.Say(outcome, "test", code(m.Text).message())
	}
	return words.Say(outcome+"-with", "test", code(m.Text).message(), "facts", listed(facts))
}

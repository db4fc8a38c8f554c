package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
)

// statement says what a statement changed.
func (p *Picture) statement(m *moment) figure.Message {
	first, second, swapped := m.swap()
	if swapped && len(m.Writes) == 2 {
		was := func(a, other record.Access) figure.Message {
			return equation(m.place(a), m.show(other.Value, inTable)).message()
		}
		if first.Index == second.Index {
			return words.Say("stays", "item", was(first, second))
		}
		return words.Say("swap", "first", was(first, second), "second", was(second, first))
	}
	sentences, set, now := p.effects(m)
	if len(set) == 1 {
		sentences = append(sentences, words.Say("set-to", "target", code(set[0].name).message(), "value", p.worked(m, set[0]).message()))
	} else if len(set) > 1 {
		sentences = append(sentences, words.Say("set", "facts", listed(figure.Map(set, fact.phrase))))
	}
	if len(now) > 0 {
		sentences = append(sentences, words.Say("now", "facts", listed(figure.Map(now, fact.phrase))))
	}
	if swapped {
		sentences = append(sentences, words.Say("swapped"))
	}
	if printed := strings.TrimSpace(m.Printed); printed != "" {
		sentences = append(sentences, words.Say("prints", "text", elide(printed, inSentence)))
	}
	if len(sentences) == 0 {
		return words.Say("run", "code", code(p.source(m.Line)).message())
	}
	says := sentences[0]
	for _, next := range sentences[1:] {
		says = figure.Then(says, next)
	}
	return says
}

// A fact is an expression and its value.
type fact struct{ name, value string }

func (f fact) phrase() phrase { return equation(f.name, f.value) }

// effects returns a statement's appends, what it assigned, and what else is different after it.
func (p *Picture) effects(m *moment) (appends []figure.Message, set, now []fact) {
	told := map[int]bool{}
	for _, w := range m.Writes {
		before, after, name := m.before(w.Of.Ref), m.object(w.Of), m.nameOf(w.Of)
		switch {
		case len(m.Writes) > mostFacts || before == nil:
			continue
		case w.Slice && name != "" && len(before.Items) == len(after.Items) && w.Index >= 0 && w.Index+w.Count <= len(after.Items):
			part := &record.Object{Items: after.Items[w.Index : w.Index+w.Count]}
			set = append(set, fact{fmt.Sprintf("%s[%d:%d]", name, w.Index, w.Index+w.Count), "[" + m.items(part, inSentence) + "]"})
		case w.Slice || w.Value.Type == "":
			continue
		case before.Shape != record.Dict && w.Index == len(before.Items)+before.More && name != "":
			appends = append(appends, words.Say("append", "value", m.show(w.Value, inTable), "list", code(name).message()))
		case before.Shape != record.Dict && len(before.Items)+before.More != m.size(w.Of): // an insertion
			continue
		default:
			set = append(set, fact{m.place(w), m.show(w.Value, inSentence)})
		}
		told[w.Of.Ref] = true
	}
	for _, v := range m.Variables {
		switch changed := (fact{v.Name, m.show(v.Value, inSentence)}); {
		case !isData(v.Value) || v.Name == "_":
		case mentions(p.source(m.Line), v.Name):
			set = append(set, changed)
		default:
			now = append(now, changed)
		}
	}
	for _, object := range m.changed() {
		if !told[object.Ref] {
			now = append(now, m.changes(object)...)
		}
	}
	if target := p.target(m); target != "" && len(set)+len(now)+len(appends) == 0 { // it had that value already
		set = []fact{{target, m.show(m.value(target), inSentence)}}
	}
	return appends, set, now
}

// target returns the variable that a statement assigns to, or "".
func (p *Picture) target(m *moment) string {
	if found := assignment.FindStringSubmatch(p.source(m.Line)); found != nil && isData(m.value(found[1])) {
		return found[1]
	}
	return ""
}

var simpleAssignment = lazy.Regexp(`^([\pL_][\pL\d_.]*(?:\[[^,=]*\])?) ([-+*/%&|^<>]*)= ([^=;]{1,40})$`)

// worked returns "(lo + hi) // 2 = 3", or only "3" where the formula would add nothing or is too long.
func (p *Picture) worked(m *moment, assigned fact) phrase {
	found := simpleAssignment.FindStringSubmatch(p.source(m.Line))
	if found == nil {
		return phrase{assigned.value}
	}
	target, operator, formula := found[1], found[2], found[3]
	if operator != "" && strings.Contains(formula, " ") {
		formula = "(" + formula + ")"
	}
	if operator != "" {
		formula = target + " " + operator + " " + formula
	}
	balanced := strings.Count(formula, "(")+strings.Count(formula, "[") == strings.Count(formula, ")")+strings.Count(formula, "]")
	hasVariable := slices.ContainsFunc(code(formula), func(part any) bool { _, is := part.(figure.Maths); return is })
	if !balanced || !hasVariable || strings.ContainsAny(formula, "<>") && operator == "" || strings.Contains(formula, " if ") {
		return phrase{assigned.value}
	}
	return append(code(formula), " = "+assigned.value)
}

// changes says what an object has become: for one with fields, those that changed.
func (m *moment) changes(object *record.Object) (facts []fact) {
	value, before := record.Value{Ref: object.Ref, Type: object.Type}, m.before(object.Ref)
	name := m.nameOf(value)
	if object.Shape != record.Instance && name != "" {
		return []fact{{name, m.show(value, inSentence)}}
	}
	for i, field := range object.Fields {
		if i >= len(before.Items) || before.Items[i] != object.Items[i] {
			facts = append(facts, fact{cmp.Or(name, object.Type) + "." + field, m.show(object.Items[i], inTable)})
		}
	}
	return facts
}

// nameOf returns what the running call calls an object, or an item of one of its lists, or "".
func (m *moment) nameOf(object record.Value) string {
	for _, name := range m.call.names {
		if identity(m.value(name)) == identity(object) {
			return name
		}
	}
	variables := m.variables(m.call)
	is := func(v record.Value) bool { return identity(v) == identity(object) }
	if i := slices.IndexFunc(variables, func(v record.Variable) bool { return is(v.Value) }); i >= 0 {
		return variables[i].Name
	}
	for _, v := range variables {
		if outer := m.object(v.Value); outer != nil && slices.ContainsFunc(outer.Items, is) {
			switch i := slices.IndexFunc(outer.Items, is); outer.Shape {
			case record.Dict:
				return v.Name + "[" + m.show(outer.Keys[i], inCell) + "]"
			case record.Instance:
				return v.Name + "." + outer.Fields[i]
			default:
				return v.Name + "[" + strconv.Itoa(i) + "]"
			}
		}
	}
	return ""
}

// place returns a subscript with its index worked out: a[3] for a[j + 1].
func (m *moment) place(a record.Access) string {
	name := m.nameOf(a.Of)
	if name == "" {
		return a.Text
	}
	if a.Key.Type != "" {
		return name + "[" + m.show(a.Key, inTable) + "]"
	}
	return name + "[" + strconv.Itoa(a.Index) + "]"
}

package explain

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/doc/picture"
	"github.com/cleave/cleave/render/internal/figure"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func hidden(r *picture.Record) bool { return len(r.Values) == 0 }

// statesSeed reports whether a record without a seed had 0. One without paints states none.
func statesSeed(r *picture.Record) bool { return r.Paints != nil && !hidden(r) }

// values compares the inputs and the results, in the words of their kind.
func (e *Explanation) values(old, now *picture.Record, kind *figure.Kind) {
	var fields []figure.Field
	if kind != nil && kind.Changes != nil {
		fields = kind.Changes()
	}
	for _, name := range slices.Concat(sortedKeys(old.Inputs), sortedKeys(now.Inputs), sortedKeys(old.Values)) {
		if !slices.ContainsFunc(fields, func(t figure.Field) bool { return t.Name == name }) {
			fields = append(fields, figure.PlainField(name, name))
		}
	}
	// A question reveals fewer inputs than its key.
	e.tell(fields, old.Inputs, now.Inputs, hidden(old) != hidden(now), func(figure.Field) string { return Input })
	asked := e.Has(Input)
	switch {
	case hidden(old) && hidden(now):
		if asked {
			e.Add(Input, "the answer is hidden, and may differ")
		}
	case hidden(old):
		e.Add(Answer, "the answer was hidden, and now shows")
	case hidden(now):
		e.Add(Answer, "the answer is now hidden")
	default:
		// A later release may report more values than the baseline has.
		known := maps.Clone(now.Values)
		maps.DeleteFunc(known, func(name string, _ json.RawMessage) bool { return old.Values[name] == nil })
		e.tell(fields, old.Values, known, false, func(t figure.Field) string {
			switch {
			case t.RestatesInput && asked:
				return Input
			case t.Working && !old.Exercise && !now.Exercise: // an exercise may ask for any value
				return Steps
			}
			return Answer
		})
		if asked && !e.Has(Answer) {
			e.Add(Input, "same answer")
		}
	}
}

func (e *Explanation) tell(fields []figure.Field, old, now map[string]json.RawMessage, sharedOnly bool, classOf func(figure.Field) string) {
	spoken := false
	for _, t := range fields {
		before, after := figure.ReadStored(old[t.Name]), figure.ReadStored(now[t.Name])
		if before.Equal(after) || sharedOnly && (before.IsNull() || after.IsNull()) {
			continue
		}
		class := classOf(t)
		echo := t.RestatesInput && class == Input
		for _, phrase := range t.Describe(before, after) {
			e.note(class, echo || t.Minor && spoken || class == Steps && e.Has(Answer), "%s", phrase)
		}
		spoken = spoken || !echo
	}
}

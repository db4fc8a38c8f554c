package explain

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
)

const mayDiffer = "the answer is hidden, and may differ"

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func hidden(r *picture.Record) bool { return len(r.Values) == 0 }

// fieldsOf returns the kind's fields, and then general words for any others that the records have.
func fieldsOf(old, now *picture.Record, kind *figure.Kind) (fields []figure.Field) {
	fields = kind.Fields()
	for _, name := range slices.Concat(sortedKeys(old.Inputs), sortedKeys(now.Inputs), sortedKeys(old.Values)) {
		if !slices.ContainsFunc(fields, func(f figure.Field) bool { return f.Name == name }) {
			fields = append(fields, figure.PlainField(name, name))
		}
	}
	return fields
}

// values compares the inputs, the results and an exercise's questions, in the words of their kind.
func (e *Explanation) values(old, now *picture.Record, kind *figure.Kind) {
	fields := fieldsOf(old, now, kind)
	// A question reveals fewer inputs than its key, and releases differ in which ones they record for it.
	sameQuestion := hidden(old) && hidden(now) && old.Alt == now.Alt && old.ListsQuestions() != now.ListsQuestions()
	sharedOnly := hidden(old) != hidden(now) || sameQuestion
	asInput := func(figure.Field) string { return Input }
	e.fields(fields, old.Inputs, withoutNewDefaults(old.Inputs, now.Inputs, kind), sharedOnly, asInput)
	e.names(fields, old, now, old.Inputs, now.Inputs, asInput)
	newInput := e.Has(Input)
	switch {
	case hidden(old) && hidden(now):
		if newInput {
			e.Add(Answer, mayDiffer)
		}
	case hidden(old):
		e.Add(Answer, "the answer was hidden, and now shows")
	case hidden(now):
		e.Add(Answer, "the answer is now hidden")
	default:
		classOf := func(f figure.Field) string {
			switch {
			case f.RestatesInput && newInput:
				return Input
			case f.Working && !old.Exercise && !now.Exercise: // an exercise may ask for any value
				return Steps
			}
			return Answer
		}
		// A later release may report more values than the baseline has.
		known := maps.Clone(now.Values)
		maps.DeleteFunc(known, func(name string, _ json.RawMessage) bool { return old.Values[name] == nil })
		e.fields(fields, old.Values, known, false, classOf)
		e.names(fields, old, now, old.Values, known, classOf)
	}
	if e.questions(old, now); newInput && !e.Has(Answer) {
		e.Add(Input, "same answer")
	}
}

// withoutNewDefaults leaves out the options that a later release added, where they have their default values.
func withoutNewDefaults(old, now stored, kind *figure.Kind) stored {
	inputs := maps.Clone(now)
	maps.DeleteFunc(inputs, func(name string, value json.RawMessage) bool {
		if old[name] != nil || kind == nil || kind.Option(name) == nil {
			return false
		}
		return kind.Option(name).Describe().Default == strings.Trim(string(value), `"`)
	})
	return inputs
}

type stored = map[string]json.RawMessage

func (e *Explanation) fields(fields []figure.Field, old, now stored, sharedOnly bool, classOf func(figure.Field) string) {
	spoken := false
	for _, f := range fields {
		before, after := figure.ReadStored(old[f.Name]), figure.ReadStored(now[f.Name])
		if before.Equal(after) || sharedOnly && (before.IsNull() || after.IsNull()) {
			continue
		}
		class := classOf(f)
		restated := f.RestatesInput && class == Input
		follows := restated || f.Minor && spoken || class == Steps && e.Has(Answer)
		for _, phrase := range f.Describe(before, after) {
			e.note(class, follows, "%s", phrase)
		}
		spoken = spoken || !restated
	}
}

// names finds the lists that hold the same items, but call them otherwise.
func (e *Explanation) names(fields []figure.Field, old, now *picture.Record, oldLists, newLists stored, classOf func(figure.Field) string) {
	// A record that lists no questions lists no names either, so only its labels can tell.
	unknown := !old.ListsQuestions() || !now.ListsQuestions()
	if unknown && slices.EqualFunc(old.Steps, now.Steps, func(a, b picture.StepRecord) bool { return a.Text == b.Text }) {
		return
	}
	for _, f := range fields {
		list := figure.ReadStored(newLists[f.Name])
		before, after := figure.ReadStored(old.Names[f.Name]), figure.ReadStored(now.Names[f.Name])
		if list.IsNull() || before.Equal(after) || !list.Equal(figure.ReadStored(oldLists[f.Name])) {
			continue
		}
		class := classOf(f)
		follows := class != Input && e.Has(Answer)
		if unknown {
			e.note(class, follows, "the names of the %s may differ", f.Noun)
		} else {
			e.note(class, follows, "%s", describeNames(f, list, before, after, class == Input))
		}
	}
}

// describeNames words an input by the first item that was renamed, and a result by all its names.
func describeNames(f figure.Field, list, old, now figure.Stored, isInput bool) string {
	for i, item := range list.Items {
		if before, after := old.At(i), now.At(i); isInput && !before.Equal(after) {
			return "the name of " + item.Point() + " " + figure.Arrow(before, after)
		}
	}
	return figure.PlainField(f.Name, "names of the "+f.Noun).Describe(old, now)[0]
}

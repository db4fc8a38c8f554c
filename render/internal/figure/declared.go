package figure

import (
	"cmp"
	"slices"
)

// A Declared is all that is said about one input or result of a kind whose runs are of type S:
// its name, its help, its type and words in a diff, and how to get it from a run.
type Declared[S any] struct {
	field Field
	help  string // "" for an input, whose option has the help
	of    func(S) Value

	optional bool
}

// Input declares an option's value as it was used, for pages to quote and diffs to word.
func Input[S any](field Field, of func(S) Value) Declared[S] {
	return Declared[S]{field: field, of: of}
}

// OptionalInput is like Input, but is left out of a run in which it is Null.
func OptionalInput[S any](field Field, of func(S) Value) Declared[S] {
	return Declared[S]{field: field, of: of, optional: true}
}

// Result declares a value that the kind reports. It is Null where it was not asked for.
func Result[S any](field Field, help string, of func(S) Value) Declared[S] {
	return Declared[S]{field: field, help: help, of: of}
}

// If makes the value Null in the runs to which it does not apply, and does not get it from those.
func (d Declared[S]) If(applies func(S) bool) Declared[S] {
	of := d.of
	d.of = func(run S) Value {
		if !applies(run) {
			return Null()
		}
		return of(run)
	}
	return d
}

// Declarations are a kind's inputs and results. The results are reported in this order.
type Declarations[S any] []Declared[S]

// Declare lists a kind's inputs and results.
func Declare[S any](all ...Declared[S]) Declarations[S] { return all }

// A ValueList is the Declarations of a kind, whatever the type of its runs.
type ValueList interface {
	terms() []Term
	fields() []Field
}

func (d Declarations[S]) terms() (terms []Term) {
	for _, one := range d {
		if one.help != "" {
			terms = append(terms, Term{one.field.Name, one.help})
		}
	}
	return terms
}

// fields puts the answers first, and the working last.
func (d Declarations[S]) fields() (fields []Field) {
	for _, one := range d {
		if !slices.ContainsFunc(fields, func(f Field) bool { return f.Name == one.field.Name }) {
			fields = append(fields, one.field)
		}
	}
	slices.SortStableFunc(fields, func(a, b Field) int { return cmp.Compare(a.rank(), b.rank()) })
	return fields
}

func (f Field) rank() (rank int) {
	if f.Working {
		rank += 2
	}
	if f.Minor {
		rank++
	}
	return rank
}

// Of returns an outcome with a run's inputs and results, for the kind to complete.
func (d Declarations[S]) Of(run S, outcome Outcome) *Outcome {
	outcome.Inputs, outcome.Values = Values{}, Values{}
	for _, one := range d {
		if value := one.of(run); one.help != "" {
			outcome.Values[one.field.Name] = value
		} else if !one.optional || !value.IsNull() {
			outcome.Inputs[one.field.Name] = value
		}
	}
	return &outcome
}

package figure

import (
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// An Option is a declared option whose value is a T.
type Option[T any] struct {
	Name    string
	Type    Type[T]
	Help    string // a phrase, without a full stop
	Default string // in words, for the reference; "" if it has none
}

// A Type reads and describes one form of value.
type Type[T any] struct {
	Form    string         // as help shows it: "1-10", "row,col"
	Schema  map[string]any // JSON Schema
	Literal bool           // the value is text taken as typed, never parsed as YAML
	Choices []string       // for shell completion
	Parse   func(node *input.Node) (T, error)
}

// A Spec is an Option of any type.
type Spec interface {
	Describe() Description
	parse(node *input.Node) (any, error)
}

// A Description is what help and the reference say of an option.
type Description struct {
	Name, Form, Help, Default string
	Schema                    map[string]any
	Literal                   bool
	Choices                   []string
}

// Describe implements Spec.
func (o Option[T]) Describe() Description {
	return Description{o.Name, o.Type.Form, o.Help, o.Default, o.Type.Schema, o.Type.Literal, o.Type.Choices}
}

func (o Option[T]) parse(node *input.Node) (any, error) { return o.Type.Parse(node) }

// Get returns the option's value, and whether it was given.
func (o Option[T]) Get(args *Args) (T, bool) {
	value, given := args.given[o.Name].value.(T)
	return value, given
}

// Or returns the option's value, or fallback if it was not given.
func (o Option[T]) Or(args *Args, fallback T) T {
	if value, given := o.Get(args); given {
		return value
	}
	return fallback
}

// Args is the parsed options of one figure, and the problems found in them.
type Args struct {
	Files input.Files

	pos      diag.Pos
	given    map[string]argument
	problems diag.List
}

type argument struct {
	input.Entry
	value any
}

// Given reports whether an option was given.
func (a *Args) Given(option Spec) bool { return a.Node(option) != nil }

// Node returns an option's value as written, or nil.
func (a *Args) Node(option Spec) *input.Node { return a.given[option.Describe().Name].Value }

// Pos returns the position of an option's value, or of the block if the option was not given.
func (a *Args) Pos(option Spec) diag.Pos {
	if node := a.Node(option); node != nil {
		return node.Pos
	}
	return a.pos
}

// Errorf records a problem with an option. Record them all, then return Err.
func (a *Args) Errorf(option Spec, format string, values ...any) *diag.Diagnostic {
	problem := a.Pos(option).Errorf(format, values...)
	a.problems = append(a.problems, problem)
	return problem
}

// Report records err, if any, and puts what has no position at the option.
func (a *Args) Report(option Spec, err error) { a.problems.AddAt(a.Pos(option), err) }

// Err returns the problems recorded so far, or nil.
func (a *Args) Err() error { return a.problems.Err() }

// AtMostOne records a problem if several of the options were given.
func (a *Args) AtMostOne(options ...Spec) {
	own := slices.ContainsFunc(options, func(o Spec) bool { return a.Given(o) && !a.given[o.Describe().Name].Inherited })
	first := ""
	for _, option := range options {
		switch name := option.Describe().Name; {
		case !a.Given(option):
		case own && a.given[name].Inherited:
			delete(a.given, name)
		case first == "":
			first = name
		default:
			a.Errorf(option, "%s and %s cannot both be given", first, name).Hintf("remove one of them")
		}
	}
}

// Needs records a problem if option was given without other, where it would have no effect.
func (a *Args) Needs(option, other Spec) {
	switch name, needed := option.Describe().Name, other.Describe().Name; {
	case !a.Given(option) || a.Given(other):
	case a.given[name].Inherited:
		delete(a.given, name)
	default:
		a.Errorf(option, "%s has no effect without %s", name, needed).Hintf("add %s, or remove %s", needed, name)
	}
}

// Random returns a generator started from the seed option.
func (a *Args) Random() *Random { return NewRandom(uint64(Seed.Or(a, 0))) }

// Seeded reports whether a seed other than 0 was given. Without one, a kind shows its default
// example, which is chosen to teach well.
func (a *Args) Seeded() bool { return Seed.Or(a, 0) != 0 }

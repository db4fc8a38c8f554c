package figure

import (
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

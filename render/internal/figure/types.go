package figure

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// Integer is a whole number from least to most.
func Integer[T int | int64](least, most T) Type[T] {
	const longestShown = 100_000_000
	form, schema := "N", map[string]any{"type": "integer", "minimum": least, "maximum": most}
	if least >= 0 && most <= longestShown {
		form = fmt.Sprintf("%d-%d", least, most)
	}
	return Type[T]{Form: form, Schema: schema, Parse: func(node *input.Node) (T, error) {
		n, err := strconv.ParseInt(strings.Replace(node.Text, "−", "-", 1), 10, 64)
		if node.Shape != input.Scalar || err != nil && !errors.Is(err, strconv.ErrRange) {
			return 0, node.Unexpected("a whole number").OrHintf("write digits only")
		}
		if err != nil || n < int64(least) || n > int64(most) {
			return 0, node.Pos.Errorf("%s is out of range", node.Describe()).Hintf("use a number from %d to %d", least, most)
		}
		return T(n), nil
	}}
}

// BigInteger is a whole number of any sign, with at most so many decimal digits.
func BigInteger(mostDigits int) Type[*big.Int] {
	schema := map[string]any{"type": []string{"integer", "string"}, "pattern": "^[-+−]?[0-9]+$"}
	return Type[*big.Int]{Form: "INTEGER", Schema: schema, Parse: func(node *input.Node) (*big.Int, error) {
		signed := strings.Replace(node.Text, "−", "-", 1)
		digits := signed
		if strings.HasPrefix(signed, "-") || strings.HasPrefix(signed, "+") {
			digits = signed[1:]
		}
		if node.Shape != input.Scalar || digits == "" || strings.Trim(digits, "0123456789") != "" {
			return nil, node.Unexpected("a whole number").Hintf("write the digits 0 to 9 with no separators, after a sign if needed: -2135")
		}
		if length := len(strings.TrimLeft(digits, "0")); length > mostDigits {
			return nil, node.Pos.Errorf("this number has %d digits", length).Hintf("use at most %d", mostDigits)
		}
		n, _ := new(big.Int).SetString(signed, 10) // its form has been checked
		return n, nil
	}}
}

// Choice is one of some words.
func Choice(words ...string) Type[string] {
	return Type[string]{
		Form: strings.Join(words, "|"), Schema: map[string]any{"enum": words}, Choices: words,
		Parse: func(node *input.Node) (string, error) {
			if node.Shape != input.Scalar || !slices.Contains(words, node.Text) {
				return "", node.Unexpected(strings.Join(words, " or ")).Suggest(node.Text, words)
			}
			return node.Text, nil
		},
	}
}

// Boolean is true or false.
func Boolean() Type[bool] {
	words := Choice("true", "false")
	return Type[bool]{Form: words.Form, Schema: map[string]any{"type": "boolean"}, Choices: words.Choices,
		Parse: func(node *input.Node) (bool, error) {
			word, err := words.Parse(node)
			return word == "true", err
		}}
}

// Text is text taken as typed; form names it in help, such as "PATH".
func Text(form string) Type[string] {
	return Type[string]{Form: form, Schema: map[string]any{"type": "string"}, Literal: true,
		Parse: func(node *input.Node) (string, error) {
			if node.Shape != input.Scalar || strings.TrimSpace(node.Text) == "" {
				return "", node.Unexpected("some text").OrHintf("give a value, or remove the option")
			}
			return node.Text, nil
		}}
}

// Word is one YAML scalar, which unlike Text may be followed by a comment.
func Word(form string) Type[string] {
	word := Text(form)
	word.Literal = false
	return word
}

// ListOf is a sequence or a comma-separated scalar, of least to most items.
func ListOf[T any](form string, item Type[T], least, most int) Type[[]T] {
	array := map[string]any{"type": "array", "items": item.Schema, "minItems": least, "maxItems": most}
	schema := map[string]any{"anyOf": []any{array, map[string]any{"type": []string{"string", "number"}}}}
	return Type[[]T]{Form: form, Schema: schema, Choices: item.Choices, Parse: func(node *input.Node) ([]T, error) {
		nodes, err := node.List()
		switch {
		case err != nil:
			return nil, node.Unexpected(form).OrHintf("write it as %s", form)
		case least == most && len(nodes) != least:
			return nil, node.Unexpected(form).OrHintf("give %d values, with commas between", least)
		case len(nodes) < least || len(nodes) > most:
			return nil, node.Pos.Errorf("this list has %d items", len(nodes)).Hintf("give from %d to %d", least, most)
		}
		const mostReported = 20
		var problems diag.List
		items := make([]T, len(nodes))
		for i := 0; i < len(nodes) && len(problems) < mostReported; i++ {
			items[i], err = item.Parse(nodes[i])
			problems.AddAt(nodes[i].Pos, err)
		}
		return items, problems.Err()
	}}
}

// Refine is a type whose values are checked or converted further. Errors need no position.
func Refine[T, U any](base Type[T], convert func(T) (U, error)) Type[U] {
	return Type[U]{Form: base.Form, Schema: base.Schema, Literal: base.Literal, Choices: base.Choices,
		Parse: func(node *input.Node) (U, error) {
			var refined U
			value, err := base.Parse(node)
			if err != nil {
				return refined, err
			}
			var problems diag.List
			refined, err = convert(value)
			problems.AddAt(node.Pos, err)
			return refined, problems.Err()
		}}
}

package pointset

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/points"
)

func pointsType() figure.Type[*points.Set] {
	// YAML cuts [(0, 2), (1, 1)] into pieces, so an item may be any scalar.
	point := map[string]any{"type": []string{"array", "string", "number", "object"}, "minItems": 2, "maxItems": 3}
	schema := map[string]any{"type": []string{"array", "string", "object"}, "items": point, "minItems": 1, "additionalProperties": point}
	return figure.Type[*points.Set]{Form: "[[x,y],…]", Schema: schema, Parse: parsePoints}
}

func parsePoints(node *input.Node) (*points.Set, error) {
	const mostReported = 20
	items, err := pointItems(node)
	if err != nil {
		return nil, err
	}
	var builder points.Builder
	var problems diag.List
	for i := 0; i < len(items) && len(problems) < mostReported; i++ {
		fields, err := pointFields(items[i].Value)
		if err != nil {
			problems.Add(err)
			break // a list in the wrong form would give the same error for every item
		}
		name, err := pointName(items[i].Key, fields[2:])
		problems.Add(err)
		if err := builder.Add(fields[0].Text, fields[1].Text, name); err != nil {
			culprit := fields[0]
			if isNumber(culprit.Text) {
				culprit = fields[1]
			}
			problems.AddAt(culprit.Pos, err)
		}
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return builder.Set()
}

func isNumber(text string) bool { return new(points.Builder).Add(text, text, "") == nil }

func misshapen(node *input.Node, want string) error {
	return node.Unexpected(want).OrHintf("write [[0, 2], [1, 1]], or (0, 2), (1, 1), or {A: [0, 2], B: [1, 1]}")
}

// pointItems returns one entry a point, whose key is its name if the points are a mapping.
func pointItems(node *input.Node) ([]input.Entry, error) {
	if node.Shape == input.Mapping {
		return node.Entries, nil
	}
	items, err := node.List()
	switch {
	case err != nil:
		return nil, misshapen(node, "a list of points")
	case node.Shape == input.Sequence:
		items = rejoinTuples(items)
	case strings.HasPrefix(node.Text, "(") && !strings.HasPrefix(items[0].Text, "("):
		items = []*input.Node{node} // one point, not a list of two numbers
	}
	entries := make([]input.Entry, len(items))
	for i, item := range items {
		entries[i].Value = item
	}
	return entries, nil
}

// rejoinTuples mends [(0, 2), (1, 1)], which YAML reads as the four items "(0", "2)", "(1" and "1)".
func rejoinTuples(items []*input.Node) []*input.Node {
	closes := func(item *input.Node) bool { return strings.HasSuffix(item.Text, ")") }
	var joined []*input.Node
	for len(items) > 0 {
		item, last := items[0], slices.IndexFunc(items[:min(len(items), 3)], closes)
		if item.Quoted || !strings.HasPrefix(item.Text, "(") || last < 1 {
			joined, items = append(joined, item), items[1:]
			continue
		}
		first, end := *item, *items[last]
		first.Text, first.Pos = strings.TrimSpace(first.Text[1:]), item.TextPos(1)
		end.Text = strings.TrimSpace(strings.TrimSuffix(end.Text, ")"))
		fields := slices.Concat([]*input.Node{&first}, items[1:last], []*input.Node{&end})
		joined, items = append(joined, &input.Node{Shape: input.Sequence, Items: fields, Pos: item.Pos}), items[last+1:]
	}
	return joined
}

// pointFields returns a point's x, its y and any name.
func pointFields(item *input.Node) ([]*input.Node, error) {
	fields, _ := item.List() // what is not a list has no fields
	if item.Shape == input.Mapping {
		keys := []string{"x", "y", "name"}
		fields = make([]*input.Node, len(keys))
		for _, entry := range item.Entries {
			i := slices.Index(keys, entry.Key)
			if i < 0 {
				return nil, entry.Pos.Errorf("a point has no %q", entry.Key).Suggest(entry.Key, keys)
			}
			fields[i] = entry.Value
		}
		if fields[2] == nil {
			fields = fields[:2]
		} else if name := *fields[2]; name.Shape == input.Scalar {
			name.Quoted, fields[2] = true, &name // under this key, even a number is a name
		}
	}
	unfit := func(field *input.Node) bool { return field == nil || field.Shape > input.Scalar }
	if len(fields) < 2 || len(fields) > 3 || slices.ContainsFunc(fields, unfit) {
		return nil, misshapen(item, "a point")
	}
	return fields, nil
}

// pointName returns the name that a point has as its key or after its coordinates.
func pointName(key string, rest []*input.Node) (string, error) {
	if len(rest) == 0 || rest[0].Shape == input.Null {
		return key, nil
	}
	name := rest[0].Text
	switch {
	case !rest[0].Quoted && isNumber(name):
		return "", rest[0].Pos.Errorf("a point has two coordinates, not three").Hintf("if %s is its name, put it in quotes", name)
	case key != "":
		return "", rest[0].Pos.Errorf("the point %q has a second name", key).Hintf("remove one of them")
	case !rest[0].Quoted && len(name) >= 2 && (name[0] == '"' || name[0] == '\'') && name[0] == name[len(name)-1]:
		return name[1 : len(name)-1], nil // within parentheses, YAML leaves quotes alone
	}
	return name, nil
}

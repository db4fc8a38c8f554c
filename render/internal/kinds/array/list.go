package array

import (
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

// maxTyped is the most items that an array written in an option may have.
const maxTyped = 100_000

// TypedLimit states the limits on a typed array.
const TypedLimit = "`array` has at most 100,000 items, each of at most 1,000 characters, with an exponent of at most three digits."

// A List is an array as typed: all numbers or all words.
type List struct {
	Items     []Item
	Positions []diag.Pos
}

// ListType is items in brackets or not, with commas between them or else only spaces.
func ListType() figure.Type[List] {
	items := figure.ListOf("ITEM,…", ItemType(), 0, maxTyped)
	return figure.Type[List]{Form: items.Form, Schema: items.Schema, Parse: func(node *input.Node) (list List, err error) {
		nodes, err := node.List()
		if err != nil {
			return list, node.Unexpected("a list").Hintf("write it as [1, 2] or 1,2; an empty array is []")
		}
		if len(nodes) == 1 && !nodes[0].Quoted && strings.Contains(nodes[0].Text, " ") {
			nodes = cutAtSpaces(nodes[0])
		}
		if list.Items, err = items.Parse(&input.Node{Shape: input.Sequence, Items: nodes, Pos: node.Pos}); err != nil {
			return list, err
		}
		for i, item := range list.Items {
			list.Positions = append(list.Positions, nodes[i].Pos)
			if err := list.Mismatch(item, nodes[i].Pos); err != nil {
				return list, err
			}
			if i > 0 && item.text == "000" {
				return list, nodes[i].Pos.Errorf("000 looks like part of the number before it").
					Hintf("write 1000 with no separator, and zero as 0")
			}
		}
		return list, checkCommas(nodes)
	}}
}

// numberWithCommas matches thousands, as in 1,200.5, and a decimal comma, as in 1,5 and 1.200,5.
var numberWithCommas = lazy.Regexp(`^[-+−]?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d{3})*,\d+)$`)

// checkCommas refuses a list such as 1,200, 3,400, in which the commas that have no space could all be within numbers.
func checkCommas(nodes []*input.Node) error {
	var doubt error
	for start, end := 0, 1; start < len(nodes); start, end = end, end+1 {
		for end < len(nodes) && nodes[end].HugsComma {
			end++
		}
		if end-start == 1 {
			continue
		}
		typed := strings.Join(figure.Map(nodes[start:end], func(node *input.Node) string { return node.Text }), ",")
		if end-start == len(nodes) || !numberWithCommas.MatchString(typed) {
			return nil
		}
		if doubt == nil {
			doubt = nodes[start].Pos.Errorf("%s could be one number or %d", typed, end-start).
				Hintf("write a number with no comma in it, as 1200 or 1.5, and put a space after every comma between items")
		}
	}
	return doubt
}

func cutAtSpaces(node *input.Node) (nodes []*input.Node) {
	pos := node.Pos
	for piece := range strings.SplitSeq(node.Text, " ") {
		if piece != "" {
			nodes = append(nodes, &input.Node{Shape: input.Scalar, Text: piece, Pos: pos})
		}
		pos = pos.Right(piece + " ")
	}
	return nodes
}

// Mismatch returns an error at pos if the item is a word among numbers, or the reverse.
func (l List) Mismatch(item Item, pos diag.Pos) error {
	if len(l.Items) == 0 || l.Items[0].IsWord() == item.IsWord() {
		return nil
	}
	return pos.Errorf("%q cannot be compared with %q, the array's first item", item, l.Items[0]).Hintf("use only numbers, or only words")
}

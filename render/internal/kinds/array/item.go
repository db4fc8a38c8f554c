// Package array is what the kinds on arrays share: items as people type them, their exact order,
// and the options that give an array.
package array

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

const longestItem = 1000

var (
	number = lazy.Regexp(`^([+-]?)(\d*)(?:\.(\d*))?([eE][+-]?\d{1,3})?$`)
	word   = lazy.Regexp(`^[A-Za-z]+$`)
)

// An Item is a number or a word.
type Item struct {
	text  string   // as written
	json  string   // of a number
	exact *big.Rat // nil for a word
}

// Int returns a whole number as an item.
func Int(n int) Item {
	return Item{strconv.Itoa(n), strconv.Itoa(n), big.NewRat(int64(n), 1)}
}

// Exactly returns a number whose decimal expansion ends as an item.
func Exactly(r *big.Rat) Item {
	text := figure.Exact(r).String()
	return Item{text, text, r}
}

// Word returns a word as an item.
func Word(text string) Item { return Item{text: text} }

// IsWord reports whether the item is not a number.
func (it Item) IsWord() bool { return it.exact == nil }

// Value returns the item as a result.
func (it Item) Value() figure.Value {
	if it.IsWord() {
		return figure.String(it.text)
	}
	return figure.Decimal(it.json)
}

// String returns the item as written, without its middle if it is too long for a sentence.
func (it Item) String() string { return it.within(48) }

func (it Item) within(characters int) string {
	if len(it.text) <= characters {
		return it.text
	}
	head := (characters - 1) / 2
	return it.text[:head] + "…" + it.text[len(it.text)-(characters-1-head):]
}

// Label returns the item as a figure sets it. It is the same as markup and as plain text.
func (it Item) Label() string { return it.Abridged(48) }

// Abridged returns a label of at most so many characters.
func (it Item) Abridged(characters int) string {
	return strings.ReplaceAll(it.within(characters), "-", "−")
}

// compare orders numbers exactly, and words by their characters' codes.
func compare(a, b Item) int {
	if a.IsWord() || b.IsWord() {
		return cmp.Compare(a.text, b.text)
	}
	return a.exact.Cmp(b.exact)
}

// Ranks returns for each item how many distinct values are less, so that algorithms can run on
// small integers that compare as the items do. The items are all numbers or all words.
func Ranks(items []Item) []int {
	order, ranks := make([]int, len(items)), make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return compare(items[i], items[j]) })
	for i := 1; i < len(order); i++ {
		ranks[order[i]] = ranks[order[i-1]] + compare(items[order[i]], items[order[i-1]])
	}
	return ranks
}

// Scaled returns numbers as whole multiples of 1/scale, which add exactly and quickly.
func Scaled(items []Item) (whole []*big.Int, scale *big.Int) {
	scale = big.NewInt(1)
	for _, item := range items {
		denominator := item.exact.Denom()
		shared := new(big.Int).GCD(nil, nil, scale, denominator)
		scale.Mul(scale, shared.Quo(denominator, shared))
	}
	return figure.Map(items, func(item Item) *big.Int {
		factor := new(big.Int).Quo(scale, item.exact.Denom())
		return factor.Mul(factor, item.exact.Num())
	}), scale
}

// ItemType is one number or word.
func ItemType() figure.Type[Item] {
	return figure.Type[Item]{Form: "ITEM", Schema: map[string]any{"type": []string{"number", "string"}}, Parse: parseItem}
}

func parseItem(node *input.Node) (Item, error) {
	text := strings.ReplaceAll(node.Text, "−", "-")
	if len(text) > longestItem {
		return Item{}, node.Pos.Errorf("%s is over the limit of %d characters", node.Describe(), longestItem).Hintf("use a shorter item")
	}
	if node.Shape == input.Scalar && word.MatchString(text) {
		return Word(text), nil
	}
	parts := number.FindStringSubmatch(text)
	if node.Shape != input.Scalar || parts == nil || parts[2]+parts[3] == "" {
		return Item{}, node.Unexpected("a number or a word").
			OrHintf("write items such as 12, -0.5, 6e23 or pear, with one comma between each and the next")
	}
	json := strings.TrimPrefix(parts[1], "+") + cmp.Or(strings.TrimLeft(parts[2], "0"), "0") +
		strings.TrimSuffix("."+parts[3], ".") + strings.ToLower(parts[4])
	exact, _ := new(big.Rat).SetString(json) // every JSON number parses
	return Item{text, json, exact}, nil
}

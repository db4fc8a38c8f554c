package array

import (
	"math/big"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

// longestAsked is the most characters in an item that is worked with by hand.
const longestAsked = 16

// Askable returns an error with no position unless there are from least to most items, and each
// is short enough to print whole.
func Askable(items []Item, least, most int) error {
	if err := AskableLength(len(items), least, most); err != nil {
		return err
	}
	for _, item := range items {
		if len(item.text) > longestAsked {
			return diag.Pos{}.Errorf("%s is too long to work with by hand", item).Hintf("use items of at most %d characters", longestAsked)
		}
	}
	return nil
}

// AskableLength is the part of Askable that needs only the number of items.
func AskableLength(n, least, most int) error {
	if n < least || n > most {
		return diag.Pos{}.Errorf("an exercise needs %d to %d items, and this array has %d", least, most, n).
			Hintf("change its length, or leave the array out and each student gets one")
	}
	return nil
}

// Flag returns the item as an option's value. A word is quoted, since it might be "null".
func (it Item) Flag() string {
	if it.IsWord() {
		return "'" + it.text + "'"
	}
	return it.text
}

// Flag returns the items as an option's value.
func Flag(items []Item) string { return "[" + strings.Join(figure.Map(items, Item.Flag), ",") + "]" }

// Listed returns the items for a sentence.
func Listed(items []Item) string {
	return "[" + strings.Join(figure.Map(items, Item.Label), ", ") + "]"
}

// Floor returns the greatest whole number that is not above the item, if that has at most nine digits.
func (it Item) Floor() (int, bool) {
	if it.IsWord() {
		return 0, false
	}
	floor := new(big.Int).Div(it.exact.Num(), it.exact.Denom())
	return int(floor.Int64()), floor.CmpAbs(big.NewInt(1e9)) < 0
}

// Absent returns a short item that lies strictly between items[i] and the next, if any, of a
// sorted array: a plural of a word, or a number near halfway, whole if it can be.
func Absent(items []Item, i int) (Item, bool) {
	low, last := items[i], i+1 == len(items)
	var candidates []Item
	switch {
	case low.IsWord():
		candidates = []Item{Word(low.text + "s")}
	case last:
		candidates = []Item{Exactly(new(big.Rat).Add(low.exact, big.NewRat(1, 1)))}
	default:
		sum := new(big.Rat).Add(low.exact, items[i+1].exact)
		halfway := Exactly(sum.Quo(sum, big.NewRat(2, 1)))
		if floor, short := halfway.Floor(); short {
			candidates = []Item{Int(floor)}
		}
		candidates = append(candidates, halfway)
	}
	for _, item := range candidates {
		if len(item.text) <= longestAsked && compare(low, item) < 0 && (last || compare(item, items[i+1]) < 0) {
			return item, true
		}
	}
	return Item{}, false
}

// Drawn returns the options that give a student an array of whole numbers, in place of a random one.
func Drawn[T ~int | ~int64](numbers []T) map[string]string {
	return map[string]string{"random": "", "array": Flag(figure.Map(numbers, func(n T) Item { return Int(int(n)) }))}
}

// TwoDigits returns two-digit numbers that compare as some ranks do, each of which is less than their count.
// For practice, the least has one digit.
func TwoDigits(ranks []int, random *figure.Random) []int {
	values := random.Perm(90)[:len(ranks)]
	slices.Sort(values)
	if random.ForPractice {
		values[0] = random.Between(1, 9) - 10
	}
	return figure.Map(ranks, func(rank int) int { return 10 + values[rank] })
}

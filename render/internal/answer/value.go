package answer

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// A Value is an answer or a piece of one. Build it with the functions of this file.
type Value struct {
	Shape     Shape     `json:"shape"`
	Text      string    `json:"text,omitempty"`      // a single value, as it is typed
	Items     []Value   `json:"items,omitempty"`     // of a collection; a point's coordinates
	Names     []string  `json:"names,omitempty"`     // a word's synonyms, or a point's names
	Others    []string  `json:"others,omitempty"`    // see Among
	Labels    []string  `json:"labels,omitempty"`    // see Labelled
	Tolerance float64   `json:"tolerance,omitempty"` // absolute
	Sizes     []float64 `json:"sizes,omitempty"`     // the values of n at which formulas are compared
	Digits    bool      `json:"digits,omitempty"`    // see InDigits
	Credit    Credit    `json:"credit,omitempty"`
}

// A Shape says how a value is read.
type Shape string

// The shapes. Each has a function that makes it.
const (
	ExactShape   Shape = "exact"
	RealShape    Shape = "real"
	ComplexShape Shape = "complex"
	WordShape    Shape = "word"
	GrowthShape  Shape = "growth"
	FormulaShape Shape = "formula"
	PythonShape  Shape = "python"
	PointShape   Shape = "point"
	ListShape    Shape = "list"
	SetShape     Shape = "set"
	ChoiceShape  Shape = "choice"
	CycleShape   Shape = "cycle"
	FieldsShape  Shape = "fields"
	MatrixShape  Shape = "matrix"
	WrittenShape Shape = "written"
)

// A Credit is a collection's rule for part marks.
type Credit string

// The rules.
const (
	AllOrNothing Credit = ""
	// UntilWrong counts the items before the first wrong one, as suits a trace.
	UntilWrong Credit = "prefix"
	// EachItem counts every item in its place. In a set, each wrong item cancels a right one.
	EachItem Credit = "each"
)

// TwoDecimals is the tolerance of a number that is rounded to two decimals.
const TwoDecimals = 0.005

// Exact is an exact number of any size, written as "-12", "3.5" or "7/2".
func Exact(text string) Value { return Value{Shape: ExactShape, Text: text} }

// Int is a whole number. A response may calculate it, as in 2^10 - 1, unless it is InDigits.
func Int[T int | int64](n T) Value { return Exact(strconv.FormatInt(int64(n), 10)) }

// Big is a whole number of any size.
func Big(n *big.Int) Value { return Exact(n.String()) }

// Real is a number that may be typed exactly, or correctly rounded to within the tolerance. The text is an exact form
// such as "√13", or else all the digits of a float64.
func Real(text string, tolerance float64) Value {
	return Value{Shape: RealShape, Text: text, Tolerance: tolerance}
}

// Complex is a number such as 2 - 3i, each of whose parts may be off by the tolerance.
func Complex(z complex128, tolerance float64) Value {
	digits := func(x float64) string { return strconv.FormatFloat(math.Round(x*1e10)/1e10+0, 'f', -1, 64) }
	re, im := digits(real(z)), digits(imag(z))
	text := strings.Replace(re+"+"+im+"i", "+-", "-", 1)
	if im == "0" {
		text = re
	} else if re == "0" {
		text = im + "i"
	}
	return Value{Shape: ComplexShape, Text: text, Tolerance: tolerance}
}

// Word is a word or a phrase, with its synonyms in both languages. Case and spaces do not matter. See Among.
func Word(text string, synonyms ...string) Value {
	return Value{Shape: WordShape, Text: text, Names: synonyms}
}

// Choice is the right ones, counted from 0, of so many options that are lettered from A.
func Choice(options int, right ...int) Value {
	letter := func(i int) string { return string(rune('A' + i)) }
	choice := Value{Shape: ChoiceShape}
	for i := range options {
		choice.Others = append(choice.Others, letter(i))
		if slices.Contains(right, i) {
			choice.Items = append(choice.Items, Word(letter(i)))
		}
	}
	return choice
}

// Growth is an order of growth in n, such as "Θ(n^log_2(3) log n)".
func Growth(text string) Value { return Value{Shape: GrowthShape, Text: text} }

// Formula is an exact formula in n and the level i, such as "2n log_2(n) - n + 1". It is compared at the sizes, which
// should be six or more for which it holds. By default they are powers of 2. A bare log has base 2.
func Formula(text string, sizes ...float64) Value {
	if len(sizes) == 0 {
		sizes = []float64{4, 8, 16, 32, 64, 128}
	}
	return Value{Shape: FormulaShape, Text: text, Sizes: sizes}
}

// Python is a value or a call as Python's repr writes it.
func Python(repr string) Value { return Value{Shape: PythonShape, Text: repr} }

// Point is a point or a cell, typed by its coordinates or by a name in plain text, such as "p5". Text shows the first name.
func Point(x, y Value, names ...string) Value {
	return Value{Shape: PointShape, Items: []Value{x.InDigits(), y.InDigits()}, Names: names}
}

// List is items in order, whose number the student must find. It earns marks UntilWrong. Its items may be lists.
func List(items ...Value) Value { return collection(ListShape, UntilWrong, items) }

// Ints is a List of whole numbers.
func Ints[T int | int64](items []T) Value { return List(Each(items, Int[T])...) }

// Set is items in any order. It earns marks for EachItem.
func Set(items ...Value) Value { return collection(SetShape, EachItem, items) }

// Cycle is a list that may start anywhere, and may end with its first item again. It is AllOrNothing.
func Cycle(items ...Value) Value { return collection(CycleShape, AllOrNothing, items) }

// Fields is as many values as the question names, typed in order or by their labels. It earns marks for EachItem.
func Fields(items ...Value) Value { return Value{Shape: FieldsShape, Items: items, Credit: EachItem} }

// Matrix is rows of a size that the student knows. It earns marks for EachItem.
func Matrix(rows ...[]Value) Value {
	row := func(cells []Value) Value { return collection(FieldsShape, EachItem, cells) }
	return Value{Shape: MatrixShape, Items: Each(rows, row), Credit: EachItem}
}

// Written is a proof, a drawing or anything else that a person must mark. The text is for the marker, and may be empty.
func Written(text string) Value { return Value{Shape: WrittenShape, Text: text} }

// collection wants its numbers in digits, since 5-3-1 and 3 -1 are more likely lists than sums.
func collection(shape Shape, credit Credit, items []Value) Value {
	return Value{Shape: shape, Credit: credit, Items: Each(items, Value.InDigits)}
}

// Each converts some items.
func Each[T, U any](items []T, convert func(T) U) (converted []U) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// InDigits leaves an exact number to the marker unless it is worked out. Use it where the question itself, such as
// 3^13 or 47 × 23, would otherwise be a right answer.
func (v Value) InDigits() Value {
	v.Digits = v.Shape == ExactShape
	return v
}

// Among adds the other words or names that a student may choose. They are wrong, whereas unknown words are unread.
// Give them once, on any value of the key. A name that differs from a right one only in its number, as p3 from p5, is known.
func (v Value) Among(others ...string) Value {
	v.Others = slices.Concat(v.Others, others)
	return v
}

// Labelled gives a field the labels that may stand before its = or colon. The first is shown in hints, and the first
// that has Chinese characters is shown in Chinese ones.
func (v Value) Labelled(labels ...string) Value {
	v.Labels = labels
	return v
}

// Earning sets a collection's rule for part marks.
func (v Value) Earning(credit Credit) Value {
	v.Credit = credit
	return v
}

func (v Value) isCollection() bool {
	return slices.Contains([]Shape{ListShape, SetShape, ChoiceShape, CycleShape, FieldsShape, MatrixShape}, v.Shape)
}

// String returns the value as plain text that reads back as right.
func (v Value) String() string {
	switch {
	case v.Shape == PointShape && len(v.Names) > 0:
		return v.Names[0]
	case v.Shape == PointShape:
		return "(" + strings.Join(Each(v.Items, Value.String), ", ") + ")"
	case v.Shape == RealShape && numeral.MatchString(v.Text):
		if places := v.places() + 1; v.Tolerance > 0 && decimalsOf(v.Text) > places {
			return strconv.FormatFloat(v.Number(), 'f', places, 64)
		}
	case v.isCollection() && len(v.Items) == 0:
		return "[]"
	case v.isCollection():
		return v.joined()
	}
	return v.Text
}

func (v Value) isLabelled() bool {
	return v.Shape == FieldsShape && !slices.ContainsFunc(v.Items, func(item Value) bool { return len(item.Labels) == 0 })
}

func (v Value) joined() string {
	separator, labelled := ", ", v.isLabelled()
	items := Each(v.Items, func(item Value) string {
		switch {
		case labelled:
			separator = "; "
			return fmt.Sprintf("%s = %s", item.Labels[0], item)
		case item.isCollection() && len(item.Items) > 0:
			return "[" + item.String() + "]"
		}
		return item.String()
	})
	return strings.Join(items, separator)
}

// places returns how many decimals are always within the tolerance.
func (v Value) places() int {
	places := 0
	for half := 0.5; half > v.Tolerance*1.001 && places < 12; half /= 10 {
		places++
	}
	return places
}

// Number returns an exact or real value as a float64, and NaN for any other.
func (v Value) Number() float64 {
	if v.Shape != ExactShape && v.Shape != RealShape {
		return math.NaN()
	}
	return parse(tidy(v.Text)).float(nil)
}

// A Gap is one single value of a key.
type Gap struct {
	Path   []int // its index at each level
	Value  Value // no collection, but it may be a point
	InList bool  // it is in a collection whose length the student must find
}

// Gaps returns the key's single values in order. An empty collection has none.
func (k Key) Gaps() []Gap { return gaps(Gap{Value: k.Right}) }

func gaps(outer Gap) (all []Gap) {
	v := outer.Value
	if !v.isCollection() {
		return []Gap{outer}
	}
	open := v.Shape != FieldsShape && v.Shape != MatrixShape
	for i, item := range v.Items {
		all = append(all, gaps(Gap{append(slices.Clip(outer.Path), i), item, outer.InList || open})...)
	}
	return all
}

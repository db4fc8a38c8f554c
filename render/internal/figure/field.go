package figure

import (
	"fmt"
	"slices"
	"strings"
)

// A Field is one input or value in a figure's record, and how a diff words a change in it.
type Field struct {
	Name string
	Noun string // what a reader calls it
	// Working marks a value that tells how the answer was reached, such as a count of comparisons.
	Working bool
	// RestatesInput marks a value that only restates the input, such as the number of points.
	RestatesInput bool
	// Minor marks what a summary leaves out if a field listed before it has spoken.
	Minor bool
	// Phrases words two lists that differ. Where it is nil or returns nothing, Describe has general words.
	Phrases func(old, now Stored) []string
}

// AsWorking returns the field with Working set.
func (f Field) AsWorking() Field { f.Working = true; return f }

// AsMinor returns the field with Minor set.
func (f Field) AsMinor() Field { f.Minor = true; return f }

// Describe returns at least one phrase for two values that differ.
func (f Field) Describe(old, now Stored) []string {
	if f.Phrases != nil && old.shape == storedList && now.shape == storedList {
		if phrases := f.Phrases(old, now); len(phrases) > 0 {
			return phrases
		}
	}
	const longest = 60
	switch {
	case old.shape < storedList && now.shape < storedList:
		return []string{f.Noun + " " + Arrow(old, now)}
	case old.shape != storedDigest && now.shape != storedDigest && len(old.String())+len(now.String()) <= longest:
		return []string{fmt.Sprintf("%s %s → %s", f.Noun, old, now)}
	case old.length != now.length:
		return []string{fmt.Sprintf("%s changed (%d → %d items)", f.Noun, old.length, now.length)}
	}
	return []string{f.Noun + " changed"}
}

// PlainField words a change as "area 9.5 → 7".
func PlainField(name, noun string) Field { return Field{Name: name, Noun: noun} }

// PointField words a change as "hole (2, 6) → (3, 3)".
func PointField(name, noun string) Field {
	return Field{Name: name, Noun: noun, Phrases: func(old, now Stored) []string {
		return []string{noun + " " + old.Point() + " → " + now.Point()}
	}}
}

// SetField words a change in a set of points as "vertex (3, 4) left the hull".
func SetField(name, one, many, set string) Field {
	return Field{Name: name, Noun: many, Phrases: func(old, now Stored) (phrases []string) {
		if gone := old.Without(now); len(gone) > 0 {
			phrases = append(phrases, Several(gone, one, many)+" left "+set)
		}
		if come := now.Without(old); len(come) > 0 {
			phrases = append(phrases, Several(come, one, many)+" joined "+set)
		}
		if phrases == nil {
			return []string{"the " + many + " come in another order"}
		}
		return phrases
	}}
}

// Several names one or two items, and counts more: "vertex (3, 4)", "5 vertices".
func Several(items []Stored, one, many string) string {
	switch len(items) {
	case 1:
		return one + " " + brief(items[0])
	case 2:
		return many + " " + brief(items[0]) + " and " + brief(items[1])
	}
	return fmt.Sprint(len(items), " ", many)
}

func brief(item Stored) string {
	text, _ := Excerpts(item.Point(), "")
	return text
}

// SequenceField words a change in a list as "7 became 9 in the array".
func SequenceField(name, noun, one, many string) Field {
	return Field{Name: name, Noun: noun, Phrases: func(old, now Stored) []string {
		// In a tree, null stands for no node.
		gone, come := slices.DeleteFunc(old.Without(now), Stored.IsNull), slices.DeleteFunc(now.Without(old), Stored.IsNull)
		head, tail := CommonEnds(old.Items, now.Items, Stored.Equal)
		a, b := old.Items[head:len(old.Items)-tail], now.Items[head:len(now.Items)-tail]
		switch {
		case len(gone) == 1 && len(come) == 1:
			return []string{fmt.Sprintf("%s became %s in the %s", brief(gone[0]), brief(come[0]), noun)}
		case len(gone) > 0 && len(come) > 0 && len(gone) == len(come):
			return []string{fmt.Sprintf("%d %s of the %s changed", len(gone), many, noun)}
		case len(gone)+len(come) > 0:
			return SetField(name, one, many, "the "+noun).Phrases(Stored{Items: gone}, Stored{Items: come})
		case endsSwapped(a, b):
			return []string{fmt.Sprintf("%s and %s changed places in the %s", brief(a[0]), brief(b[0]), noun)}
		}
		return []string{"the " + noun + " was rearranged"}
	}}
}

// endsSwapped reports whether two lists of the same items differ only in their first and last.
func endsSwapped(a, b []Stored) bool {
	if len(a) != len(b) || len(a) < 2 || a[0].IsNull() || b[0].IsNull() {
		return false
	}
	return slices.EqualFunc(a[1:len(a)-1], b[1:len(b)-1], Stored.Equal)
}

// MatrixField words a change as "A[1, 2] 2 → 5". Rows and columns count from 1.
func MatrixField(name, noun string) Field {
	return Field{Name: name, Noun: noun, Phrases: func(old, now Stored) (phrases []string) {
		size := func(m Stored) string { return fmt.Sprint(m.length, "×", m.At(0).length) }
		if size(old) != size(now) {
			return []string{fmt.Sprintf("%s %s → %s", noun, size(old), size(now))}
		}
		for i, row := range old.Items {
			for j, entry := range row.Items {
				if other := now.At(i).At(j); !entry.Equal(other) {
					phrases = append(phrases, fmt.Sprintf("%s[%d, %d] %s", noun, i+1, j+1, Arrow(entry, other)))
				}
			}
		}
		if len(phrases) > 2 {
			return []string{fmt.Sprintf("%d entries of %s changed, such as %s", len(phrases), noun, strings.TrimPrefix(phrases[0], noun))}
		}
		return phrases
	}}
}

package figure

import (
	"fmt"
	"slices"
	"strings"
)

// A Telling words a change in one input or value, for a diff.
type Telling struct {
	Name string
	Noun string // what a reader calls it
	// Working marks a value that tells how the answer was reached, such as a count of comparisons.
	Working bool
	// Echo marks a value that only restates the input, such as the number of points.
	Echo bool
	// Minor marks what a summary leaves out if a telling listed before it has spoken.
	Minor bool
	// Phrases words two lists that differ. Where it is nil or returns nothing, Say has general words.
	Phrases func(old, now Stored) []string
}

// AsWorking returns the telling with Working set.
func (t Telling) AsWorking() Telling { t.Working = true; return t }

// AsMinor returns the telling with Minor set.
func (t Telling) AsMinor() Telling { t.Minor = true; return t }

// Say returns at least one phrase for two values that differ.
func (t Telling) Say(old, now Stored) []string {
	if t.Phrases != nil && old.shape == storedList && now.shape == storedList {
		if phrases := t.Phrases(old, now); len(phrases) > 0 {
			return phrases
		}
	}
	const longest = 60
	switch {
	case old.shape < storedList && now.shape < storedList:
		return []string{t.Noun + " " + Arrow(old, now)}
	case old.shape != storedDigest && now.shape != storedDigest && len(old.String())+len(now.String()) <= longest:
		return []string{fmt.Sprintf("%s %s → %s", t.Noun, old, now)}
	case old.length != now.length:
		return []string{fmt.Sprintf("%s changed (%d → %d items)", t.Noun, old.length, now.length)}
	}
	return []string{t.Noun + " changed"}
}

// Tell words a change as "area 9.5 → 7".
func Tell(name, noun string) Telling { return Telling{Name: name, Noun: noun} }

// TellPoint words a change as "hole (2, 6) → (3, 3)".
func TellPoint(name, noun string) Telling {
	return Telling{Name: name, Noun: noun, Phrases: func(old, now Stored) []string {
		return []string{noun + " " + old.Point() + " → " + now.Point()}
	}}
}

// TellMembers words a change in a set of points as "vertex (3, 4) left the hull".
func TellMembers(name, one, many, set string) Telling {
	return Telling{Name: name, Noun: many, Phrases: func(old, now Stored) (phrases []string) {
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

// TellSequence words a change in a list as "7 became 9 in the array".
func TellSequence(name, noun, one, many string) Telling {
	return Telling{Name: name, Noun: noun, Phrases: func(old, now Stored) []string {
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
			return TellMembers(name, one, many, "the "+noun).Phrases(Stored{Items: gone}, Stored{Items: come})
		case len(a) == len(b) && len(a) > 1 && !a[0].IsNull() && !b[0].IsNull() && slices.EqualFunc(a[1:len(a)-1], b[1:len(b)-1], Stored.Equal):
			return []string{fmt.Sprintf("%s and %s changed places in the %s", brief(a[0]), brief(b[0]), noun)}
		}
		return []string{"the " + noun + " was rearranged"}
	}}
}

// TellMatrix words a change as "A[1, 2] 2 → 5". Rows and columns count from 1.
func TellMatrix(name, noun string) Telling {
	return Telling{Name: name, Noun: noun, Phrases: func(old, now Stored) (phrases []string) {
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

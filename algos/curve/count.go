package curve

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
)

const (
	maxLevel    = 64
	maxSegments = 5_000_000
	// A level may take this many symbols, and so many more for each segment, up to maxSymbols.
	freeSymbols       = 1_000_000
	symbolsPerSegment = 100
	maxSymbols        = 60_000_000
)

// The reasons for which a level is too large.
var (
	ErrTooManySegments = errors.New("curve: more than 5 million segments")
	ErrTooManySymbols  = errors.New("curve: the rules grow much faster than they draw")
)

// A cost is what drawing a word takes. Its counts stop just past the limits.
type cost struct{ segments, symbols int }

// Count returns the number of segments at a level from 0 to 64, in time proportional to the
// level times the length of the rules. The error is ErrTooManySegments above 5 million segments,
// and ErrTooManySymbols if drawing would read more than a million symbols plus 100 a segment,
// or more than 60 million. Any other error means that the system or the level is invalid.
func (s System) Count(level int) (int, error) {
	if err := s.validate(level); err != nil {
		return 0, err
	}
	total := fold(s, level, costOf)
	switch {
	case total.segments > maxSegments:
		return 0, ErrTooManySegments
	case total.symbols > min(freeSymbols+symbolsPerSegment*total.segments, maxSymbols):
		return 0, ErrTooManySymbols
	}
	return total.segments, nil
}

// fold summarises a level from the bottom up: summarise is given a word and the summaries of
// those symbols that are to be rewritten.
func fold[T any](s System, level int, summarise func(word string, rewritten map[rune]T) T) T {
	var below map[rune]T
	for range level {
		next := make(map[rune]T, len(s.Rules))
		for symbol, word := range s.Rules {
			next[symbol] = summarise(word, below)
		}
		below = next
	}
	return summarise(s.Axiom, below)
}

func costOf(word string, rewritten map[rune]cost) (total cost) {
	for _, symbol := range word {
		c, found := rewritten[symbol]
		if !found && (symbol == 'F' || symbol == 'G') {
			c.segments = 1
		}
		total = cost{min(total.segments+c.segments, maxSegments+1), min(total.symbols+c.symbols+1, maxSymbols+1)}
	}
	return total
}

func validateLevel(level int) error {
	if level < 0 || level > maxLevel {
		return fmt.Errorf("curve: the level is %d, outside 0 to %d", level, maxLevel)
	}
	return nil
}

func (s System) validate(level int) error {
	switch {
	case !(math.Abs(s.Angle) <= 360):
		return fmt.Errorf("curve: the angle is %v, outside -360 to 360", s.Angle)
	case s.hasRule('[') || s.hasRule(']'):
		return errors.New("curve: a bracket cannot have a rule")
	case !balanced(s.Axiom):
		return errors.New("curve: the axiom's brackets do not balance")
	}
	for _, symbol := range slices.Sorted(maps.Keys(s.Rules)) {
		if !balanced(s.Rules[symbol]) {
			return fmt.Errorf("curve: the brackets in the rule for %c do not balance", symbol)
		}
	}
	return validateLevel(level)
}

func balanced(word string) bool {
	open := 0
	for i := 0; i < len(word) && open >= 0; i++ {
		switch word[i] {
		case '[':
			open++
		case ']':
			open--
		}
	}
	return open == 0
}

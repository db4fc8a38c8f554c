package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

// Absent is the index of a column that is not there.
const Absent = -1

// ColumnNumber reads a column that a user gave by its number.
func ColumnNumber(column string) (n int, numbered bool) {
	n, err := strconv.Atoi(strings.TrimSpace(column))
	return n, err == nil
}

// A Picker finds the columns that a user asks for.
type Picker struct {
	Option  string              // as messages call it
	Example string              // of the option with numbers
	Loose   func(string) string // the form of a heading to match where none matches plainly
}

// Check reports the first of columns that can be neither a heading nor a number from 1.
func (p Picker) Check(columns []string) *diag.Diagnostic {
	for _, column := range columns {
		if n, numbered := ColumnNumber(column); numbered && n < 1 || Plain(column) == "" {
			return errorf("%s holds %s, which is no column", p.Option, Quote(column))
		}
	}
	return nil
}

// CountNamed returns how many of columns are given by a name that one of headings has.
func (p Picker) CountNamed(columns, headings []string) int {
	return Count(columns, func(column string) bool {
		_, numbered := ColumnNumber(column)
		found, _ := p.find(column, headings)
		return !numbered && found != Absent
	})
}

func (p Picker) find(column string, headings []string) (found, rival int) {
	plain := Plain(column)
	return Find(headings,
		func(heading string) bool { return heading == column },
		func(heading string) bool { return Plain(heading) == plain },
		func(heading string) bool { return p.Loose(heading) == plain })
}

// Pick returns the index of a column among width columns with the given headings, if any.
func (p Picker) Pick(column string, headings []string, width int) (int, *diag.Diagnostic) {
	switch n, numbered := ColumnNumber(column); {
	case numbered && n > width:
		return Absent, errorf("%s asks for column %d, but here there are only %d", p.Option, n, width).Hintf("columns count from 1")
	case numbered:
		return n - 1, nil
	case headings == nil:
		return Absent, errorf("%s asks for %s, but these columns have no names", p.Option, Quote(column)).
			Hintf("give numbers from 1 instead, such as %s", p.Example)
	}
	column = strings.TrimSpace(column)
	switch first, second := p.find(column, headings); {
	case first == Absent:
		return Absent, errorf("%s asks for %s, but no column has that name", p.Option, Quote(column)).Suggest(column, headings)
	case second != Absent:
		return Absent, errorf("columns %d and %d are both called %s", first+1, second+1, Quote(column)).
			Hintf("give %s its number instead", p.Option)
	default:
		return first, nil
	}
}

// A Rule accepts some headings.
type Rule func(heading string) bool

// Find applies the first of the rules that accepts any heading. It returns the first column that the rule
// accepts, and its rival, the second. Either may be Absent.
func Find(headings []string, rules ...Rule) (found, rival int) {
	for _, accepts := range rules {
		if found = slices.IndexFunc(headings, accepts); found == Absent {
			continue
		}
		if after := slices.IndexFunc(headings[found+1:], accepts); after != Absent {
			return found, found + 1 + after
		}
		return found, Absent
	}
	return Absent, Absent
}

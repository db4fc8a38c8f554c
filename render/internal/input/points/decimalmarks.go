package points

import (
	"cmp"

	"github.com/cleave/cleave/render/internal/input/table"
)

// decimalMarks records how a file writes its numbers, since 1,234 and 1.234 can only be read in
// the light of the others.
type decimalMarks struct {
	point, comma markUse
	hasWhole     bool // some number has no mark

	separator       table.Separator // between x and y; "" in a format that defines the point as decimal
	typedInWorkbook bool            // a number such as 1.234 is held as text
}

type markUse struct {
	first cell
	sure  bool // in some number, the mark cannot be separating thousands
}

func (u markUse) seen() bool { return u.first.Text != "" }

func (m *decimalMarks) note(n *number, c cell) {
	use := &m.point
	switch n.mark {
	case 0:
		m.hasWhole = true
		return
	case ',':
		use = &m.comma
	}
	if !use.seen() {
		use.first = c
	}
	use.sure = use.sure || !n.doubtful
}

// join takes in the marks of a later part of the file.
func (m *decimalMarks) join(later decimalMarks) {
	m.point = markUse{cmp.Or(m.point.first, later.point.first), m.point.sure || later.point.sure}
	m.comma = markUse{cmp.Or(m.comma.first, later.comma.first), m.comma.sure || later.comma.sure}
	m.hasWhole = m.hasWhole || later.hasWhole
}

// pointMayGroup reports whether the file could come from a country that writes a thousand as 1.000.
func (r *reader) pointMayGroup() bool {
	switch s := r.marks.separator; {
	case r.Worksheet != "":
		return r.marks.typedInWorkbook
	case s == "" || s[0] == ',': // there, the comma is the decimal mark and parts no columns
		return false
	case s == table.Spaces: // three decimals throughout is how programs print
		return r.marks.hasWhole
	}
	return true
}

func (r *reader) checkMarks() {
	point, comma := r.marks.point, r.marks.comma
	switch {
	case point.seen() && comma.seen():
		odd, usual := comma.first, point.first
		if comma.sure && (!point.sure || point.first.At > comma.first.At) {
			odd, usual = usual, odd
		}
		r.Report(odd.At, errorf("%s has a thousands separator, or another decimal mark than %s on line %d",
			table.Quote(odd.Text), table.Quote(usual.Text), r.Position(usual.At).Line).
			Hintf("use one decimal mark throughout, and no thousands separators"))
	case comma.seen() && !comma.sure:
		r.reportDoubtful(comma.first, "comma")
	case point.seen() && !point.sure && r.pointMayGroup():
		r.reportDoubtful(point.first, "point")
	}
}

func (r *reader) reportDoubtful(c cell, mark string) {
	hint := "remove thousands separators; if it is a decimal, write this one number as " + c.Text + "0"
	if r.Worksheet != "" {
		hint = "turn the cells that hold numbers as text into numbers"
	}
	r.Report(c.At, errorf("%s could have a decimal %s or a thousands separator", table.Quote(c.Text), mark).Hintf("%s", hint))
}

package points

import (
	"cmp"

	"github.com/cleave/cleave/render/internal/input/table"
)

// marks records how a file writes its decimals, since 1,234 can only be read in the light of
// the other numbers.
type marks struct {
	point, comma markUse
	// semicolons is set for tables from countries where a point may separate thousands.
	semicolons bool
}

type markUse struct {
	first cell
	sure  bool // in some number, the mark cannot be separating thousands
}

func (u markUse) seen() bool { return u.first.Text != "" }

func (m *marks) note(n *number, c cell) {
	use := &m.point
	if n.mark == ',' {
		use = &m.comma
	}
	if !use.seen() {
		use.first = c
	}
	use.sure = use.sure || !n.doubtful
}

// join takes in the marks of a later part of the file.
func (m *marks) join(later marks) {
	m.point = markUse{cmp.Or(m.point.first, later.point.first), m.point.sure || later.point.sure}
	m.comma = markUse{cmp.Or(m.comma.first, later.comma.first), m.comma.sure || later.comma.sure}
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
	case point.seen() && !point.sure && r.marks.semicolons:
		r.reportDoubtful(point.first, "point")
	}
}

func (r *reader) reportDoubtful(c cell, mark string) {
	r.Report(c.At, errorf("%s could have a decimal %s or a thousands separator", table.Quote(c.Text), mark).
		Hintf("remove thousands separators; if it is a decimal, write this one number as %s0", c.Text))
}

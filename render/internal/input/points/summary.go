package points

import (
	"math"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/input/table"
)

// isSummary spares the look at a cell that starts and ends as a number or a date does.
func isSummary(text string) bool {
	isNumeric := (isDigit(text[0]) || text[0] == '-') && isDigit(text[len(text)-1])
	return !isNumeric && table.IsSummary(text)
}

func (r *reader) rejectSummary(label cell) {
	r.reject(label.At, errorf("this row, %s, looks like a summary of the others", table.Quote(label.Text)).
		Hintf("remove it; if it is a point, give it another name"))
}

// checkLastRow refuses a summary that neither its name nor its first cell gives away: one that is
// labelled further right, or that has no label where the others have one.
func (r *reader) checkLastRow(last []cell, filledAbove int, l layout) {
	for _, c := range last {
		if table.IsSummary(c.Text) {
			r.rejectSummary(c)
			return
		}
	}
	if table.Filled(last) < filledAbove && lastSumsUp(r.builder.set.Points) {
		r.Report(last[l.x].At, errorf("this row has no label, and holds the sum or the mean of the rows above it").
			Hintf("remove it; if it is a point, fill it in as the others are"))
	}
}

// lastSumsUp reports whether the last point is the sum or the mean of two or more before it.
func lastSumsUp(all []geom.Point) bool {
	above, last := all[:len(all)-1], all[len(all)-1]
	var sum geom.Point
	for _, p := range above {
		sum.X, sum.Y = sum.X+p.X, sum.Y+p.Y
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-9*math.Abs(b) }
	n := float64(len(above))
	isSum, isMean := near(last.X, sum.X) && near(last.Y, sum.Y), near(last.X, sum.X/n) && near(last.Y, sum.Y/n)
	return n >= 2 && (isSum || isMean)
}

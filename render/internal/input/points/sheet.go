package points

import (
	"math"
	"strconv"

	"github.com/cleave/cleave/render/internal/input/table"
)

// readSheet reads a workbook's table, which may follow a count.
func (r *reader) readSheet() {
	if claimed, from := r.readCount(r.skipComments(0)); !r.Failed() {
		r.readTable(from)
		r.checkCount(claimed)
	}
}

// holdsPoints reports whether one of a sheet's top rows has two numbers.
func holdsPoints(sheet *table.File) bool {
	r := &reader{File: sheet}
	return len(r.takeSample(0, "\t").typical) > 0
}

// asCoordinate returns all the digits of a number, however few its format shows. A date or a
// truth value is stored as a number too, but stays as shown so that it is refused.
func asCoordinate(stored float64, shown string, isDate bool) string {
	switch size := math.Abs(stored); {
	case isDate && isNumeral(shown): // as 01.05 is, which a German spreadsheet makes of 1.5
		return shown + " (a date)"
	case isDate || shown == "TRUE" || shown == "FALSE":
		return shown
	case size >= 1e21 || size < 1e-6:
		return strconv.FormatFloat(stored, 'g', -1, 64)
	}
	return strconv.FormatFloat(stored, 'f', -1, 64)
}

package points

import (
	"math"
	"strconv"

	"github.com/cleave/cleave/render/internal/input/table"
)

// mostWorkbookBytes holds a worksheet with a named point in every row.
const mostWorkbookBytes = 256 << 20

func (r *reader) workbook() table.Workbook {
	return table.Workbook{MostBytes: mostWorkbookBytes, MostRows: Limit, Text: r.asCoordinate, MayHoldTable: holdsPoints}
}

// readWorksheet reads a workbook's table, which may follow a count.
func (r *reader) readWorksheet() {
	if claimed, from := r.readCount(r.skipComments(0)); !r.Failed() {
		r.readTable(from)
		r.checkCount(claimed)
	}
}

// holdsPoints reports whether one of a worksheet's top rows has two numbers.
func holdsPoints(worksheet *table.File) bool {
	r := &reader{File: worksheet}
	return len(r.takeSample(0, table.Tabs).typical) > 0
}

// asCoordinate returns all the digits of a number, however few its format shows. A date is
// stored as a number too, but stays as shown so that it is refused.
func (r *reader) asCoordinate(v table.Value) string {
	switch size := math.Abs(v.Number); {
	case v.IsDate:
		return v.Shown + " (a date)"
	case !v.IsNumber:
		if n, ok := parseNumber(v.Shown); ok && n.doubtful {
			r.marks.typedInWorkbook = true
		}
		return v.Shown
	case size >= 1e21 || size < 1e-6:
		return strconv.FormatFloat(v.Number, 'g', -1, 64)
	}
	return strconv.FormatFloat(v.Number, 'f', -1, 64)
}

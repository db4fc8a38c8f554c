package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Value is what a workbook's cell holds.
type Value struct {
	Shown    string // as its format shows it
	IsNumber bool
	Number   float64 // as it is stored
	IsDate   bool    // the number is shown as a date, a time or a duration
}

// Uncalculated stands for a formula that was saved without its value, as scripts save them.
const Uncalculated = "=formula"

// ExplainUncalculated returns the problem with reading such a cell as what.
func ExplainUncalculated(what string) *diag.Diagnostic {
	return errorf("%s is a formula that was saved without its value", what).Hintf("open the workbook in a spreadsheet, and save it again")
}

// cellName returns B1 for 1, 0. A place that has no name gets "", which excelize refuses.
func cellName(x, y int) string {
	name, _ := excelize.CoordinatesToCellName(x+1, y+1)
	return name
}

// cellText returns what to read for a cell, on one line.
func (r *workbookReader) cellText(x, y int, stored string) (string, error) {
	cell := cellName(x, y)
	kind, errKind := r.book.GetCellType(r.worksheet, cell)
	shown, errShown := r.book.GetCellValue(r.worksheet, cell)
	if err := cmp.Or(errKind, errShown); err != nil {
		return "", err
	}
	if stored == "" {
		formula, err := r.book.GetCellFormula(r.worksheet, cell)
		if formula != "" && shown == "" && kind != excelize.CellTypeFormula { // which is a formula that gave text
			return Uncalculated, err
		}
		return "", err
	}
	value := Value{Shown: cmp.Or(shown, stored)} // a format may hide it
	if kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber {
		number, err := strconv.ParseFloat(stored, 64)
		value.Number, value.IsNumber = number, err == nil && !math.IsInf(number, 0) && !math.IsNaN(number)
	}
	if value.IsNumber && shown != stored && r.isDate(cell) {
		const lastDay = 2958465 // of the year 9999; a spreadsheet shows no date for a larger number, such as an id
		if value.IsDate = 0 <= value.Number && value.Number < lastDay+1; !value.IsDate {
			value.Shown = stored
		}
	}
	return oneLine(r.Text(value)), nil
}

func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\t', '\r', '\n':
			return ' '
		case 0:
			return '\ufffd'
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

func (r *workbookReader) isDate(cell string) bool {
	id, _ := r.book.GetCellStyle(r.worksheet, cell) // the cell has just been read
	shows, known := r.showsDate[id]
	if !known {
		style, err := r.book.GetStyle(id)
		shows = err == nil && isDateFormat(style)
		r.showsDate[id] = shows
	}
	return shows
}

func isDateFormat(style *excelize.Style) bool {
	if style.CustomNumFmt == nil { // ECMA-376 part 1, 18.8.30
		return slices.ContainsFunc([][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}}, func(ids [2]int) bool {
			return ids[0] <= style.NumFmt && style.NumFmt <= ids[1]
		})
	}
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(*style.CustomNumFmt)
	return len(sections) > 0 && slices.ContainsFunc(sections[0].Items, func(t nfp.Token) bool {
		return t.TType == nfp.TokenTypeDateTimes || t.TType == nfp.TokenTypeElapsedDateTimes
	})
}

// summaryFormula matches SUM(B2:B9) and its kin, and gives the columns at the range's ends.
var summaryFormula = lazy.Regexp(`^=?(?:SUM|AVERAGE|MEDIAN|MIN|MAX|COUNTA?|SUBTOTAL)\((?:\d+, ?)?` +
	`(?:\$?([A-Z]+)\$?\d+:\$?([A-Z]+)|\w*\[[^@\[])`)

// sumsItsColumn reports whether a row has a formula over a range of its own column, as AutoSum writes.
func (r *workbookReader) sumsItsColumn(y, width int) bool {
	for x := range width {
		cell := cellName(x, y)
		formula, _ := r.book.GetCellFormula(r.worksheet, cell) // the cell has been read
		match := summaryFormula.FindStringSubmatch(formula)
		if match == nil {
			continue
		}
		column := strings.TrimRight(cell, "0123456789")
		isTableTotal := match[1] == "" && strings.Contains(formula, "SUBTOTAL") // which names the column instead
		if isTableTotal || match[1] == column && match[2] == column {
			return true
		}
	}
	return false
}

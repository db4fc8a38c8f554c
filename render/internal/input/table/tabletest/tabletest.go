// Package tabletest makes workbooks for tests.
package tabletest

import (
	"errors"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"
)

// A Worksheet is rows of cells, each a string, a number, a Formatted, a Formula or nil.
type Worksheet [][]any

// Formatted is a value with a number format, such as 00000.
type Formatted struct {
	Value  any
	Format string
}

// A Formula is a formula with the number that it gave.
type Formula struct {
	Text  string
	Value int
}

// Workbook returns an .xlsx file whose worksheets are called Sheet1, Sheet2 and so on.
func Workbook(t testing.TB, worksheets ...Worksheet) []byte {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	for i, worksheet := range worksheets {
		name := "Sheet" + strconv.Itoa(i+1)
		_, err := book.NewSheet(name)
		for y, row := range worksheet {
			for x, value := range row {
				cell, errName := excelize.CoordinatesToCellName(x+1, y+1)
				err = errors.Join(err, errName, set(book, name, cell, value))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func set(book *excelize.File, worksheet, cell string, value any) error {
	if formula, ok := value.(Formula); ok {
		return errors.Join(book.SetCellValue(worksheet, cell, formula.Value), book.SetCellFormula(worksheet, cell, formula.Text))
	}
	formatted, ok := value.(Formatted)
	if !ok {
		return book.SetCellValue(worksheet, cell, value)
	}
	style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &formatted.Format})
	return errors.Join(err, book.SetCellValue(worksheet, cell, formatted.Value), book.SetCellStyle(worksheet, cell, cell, style))
}

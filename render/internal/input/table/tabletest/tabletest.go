// Package tabletest makes workbooks for tests.
package tabletest

import (
	"errors"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"
)

// A Sheet is rows of cells, each a string, a number, a Formatted or nil.
type Sheet [][]any

// Formatted is a value with a number format, such as 00000.
type Formatted struct {
	Value  any
	Format string
}

// Workbook returns an .xlsx file whose sheets are called Sheet1, Sheet2 and so on.
func Workbook(t testing.TB, sheets ...Sheet) []byte {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	for i, sheet := range sheets {
		name := "Sheet" + strconv.Itoa(i+1)
		_, err := book.NewSheet(name)
		for y, row := range sheet {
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

func set(book *excelize.File, sheet, cell string, value any) error {
	formatted, ok := value.(Formatted)
	if !ok {
		return book.SetCellValue(sheet, cell, value)
	}
	style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &formatted.Format})
	return errors.Join(err, book.SetCellValue(sheet, cell, formatted.Value), book.SetCellStyle(sheet, cell, cell, style))
}

package table

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

// A Workbook says how to read an .xlsx file.
type Workbook struct {
	MostBytes int64 // unpacked
	MostRows  int   // that hold a value, on all sheets
	// Number returns the text for a number that its format shows otherwise than it is stored.
	Number func(stored float64, shown string, isDate bool) string
	// Wanted tells the table from notes, where several sheets are in use.
	Wanted func(sheet *File) bool
}

const saveAsCSV = "save the sheet as CSV UTF-8"

// mostCells bounds the cells of all sheets, since empty ones take no room in the file.
const mostCells = 16_000_000

// A tooLarge names the limit that a workbook is past.
type tooLarge string

func (limit tooLarge) Error() string { return string(limit) }

func tooManyBytes(most int64) error { return tooLarge(fmt.Sprintf("%d MB unpacked", most>>20)) }

func (w Workbook) read(ctx context.Context, name string, data []byte) (*File, error) {
	whole := diag.Pos{File: name}
	sheets, err := w.readSheets(ctx, name, data)
	switch limit, past := errors.AsType[tooLarge](err); {
	case past:
		return nil, whole.Errorf("this workbook is too large to read: the limit is %s", limit).Hintf(saveAsCSV)
	case errors.Is(err, errOtherArchive):
		return nil, whole.Errorf("this is a document or zip archive, but not an .xlsx workbook").Hintf("%s, or as .xlsx", saveAsCSV)
	case err != nil:
		return nil, whole.Errorf("this workbook is damaged: %v", err).Hintf("export it again, or %s", saveAsCSV)
	case len(sheets) == 0:
		return &File{Name: name}, nil
	}
	if len(sheets) > 1 && slices.ContainsFunc(sheets, w.Wanted) {
		sheets = slices.DeleteFunc(sheets, func(sheet *File) bool { return !w.Wanted(sheet) })
	}
	if len(sheets) > 1 {
		return nil, whole.Errorf("the table could be on sheet %s or on sheet %s", Quote(sheets[0].Sheet), Quote(sheets[1].Sheet)).
			Hintf("put all the rows on one sheet and hide the others, or %s", saveAsCSV)
	}
	return sheets[0], nil
}

// readSheets returns the sheets that are visible and not empty.
func (w Workbook) readSheets(ctx context.Context, name string, data []byte) (sheets []*File, err error) {
	parts, err := openArchive(data, w.MostBytes)
	if err != nil {
		return nil, err
	}
	defer func() {
		// The parser of number formats trusts its input.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	book, err := openBook(ctx, parts)
	if err != nil {
		return nil, err
	}
	r := sheetReader{Workbook: w, book: book, rowsLeft: w.MostRows, cellsLeft: w.mostCells(), bytesLeft: int(w.MostBytes)}
	done := map[string]bool{}
	for _, sheet := range book.sheets {
		if done[sheet.part] { // it would be unpacked again, beyond the limit
			return nil, fmt.Errorf("two sheets are both %s", sheet.part)
		}
		r.rows, done[sheet.part] = nil, true
		if err := book.walk(ctx, sheet.part, r.visit); err != nil {
			return nil, err
		}
		text, err := r.join(r.rows)
		if err != nil {
			return nil, err
		}
		if strings.TrimFunc(text, IsBlank) != "" {
			sheets = append(sheets, &File{Name: name, Text: text, Sheet: sheet.name})
		}
	}
	return sheets, nil
}

type sheetReader struct {
	Workbook
	*book
	rowsLeft, cellsLeft, bytesLeft int

	rows   [][]string // of the sheet in hand, so far
	column int        // of the last cell, from 1
}

func (r *sheetReader) visit(d *xml.Decoder, e xml.StartElement) error {
	const lastRow, lastColumn = 1 << 20, 1 << 14
	switch e.Name.Local {
	case "row":
		number, err := strconv.Atoi(cmp.Or(attribute(e, "r"), strconv.Itoa(len(r.rows)+1)))
		if err != nil || number <= len(r.rows) || number > lastRow {
			return fmt.Errorf("a row is out of place after row %d", len(r.rows))
		}
		r.cellsLeft -= number - len(r.rows)
		r.rows, r.column = append(r.rows, make([][]string, number-len(r.rows))...), 0
	case "c":
		column := cmp.Or(columnOf(attribute(e, "r")), r.column+1)
		if len(r.rows) == 0 || column <= r.column || column > lastColumn {
			return fmt.Errorf("a cell is out of place in row %d", len(r.rows))
		}
		text, err := r.cell(d, e)
		if r.column = column; err != nil || text == "" {
			return err
		}
		row := &r.rows[len(r.rows)-1]
		if len(*row) == 0 {
			r.rowsLeft--
		}
		r.cellsLeft, r.bytesLeft = r.cellsLeft-(column-len(*row)), r.bytesLeft-len(text)
		*row = append(append(*row, make([]string, column-1-len(*row))...), text)
	}
	return r.checkLimits()
}

func (w Workbook) mostCells() int { return min(int(w.MostBytes/4), mostCells) }

func (r *sheetReader) checkLimits() error {
	switch {
	case r.rowsLeft < 0:
		return tooLarge(Grouped(r.MostRows) + " rows")
	case r.cellsLeft < 0:
		return tooLarge(Grouped(r.mostCells()) + " cells, counting empty ones")
	case r.bytesLeft < 0:
		return tooManyBytes(r.MostBytes)
	}
	return nil
}

// columnOf returns 28 for AB7, and 0 if there are no letters.
func columnOf(reference string) (column int) {
	for _, c := range strings.ToUpper(reference[:min(len(reference), 4)]) {
		if 'A' <= c && c <= 'Z' {
			column = 26*column + int(c-'A') + 1
		}
	}
	return column
}

// Uncalculated stands for a formula that was saved without its value, as scripts save them.
const Uncalculated = "=formula"

// ExplainUncalculated returns the problem with reading such a cell as what.
func ExplainUncalculated(what string) *diag.Diagnostic {
	return errorf("%s is a formula that was saved without its value", what).Hintf("open the workbook in a spreadsheet, and save it again")
}

// cell consumes a cell and returns its text.
func (r *sheetReader) cell(d *xml.Decoder, e xml.StartElement) (string, error) {
	kind, holder := attribute(e, "t"), "v"
	if kind == "inlineStr" {
		holder = "t"
	}
	stored, computed, err := textOf(d, holder)
	if computed && stored == "" && kind != "str" {
		return Uncalculated, err
	}
	if err != nil || stored == "" {
		return "", err
	}
	format := &numberFormat{}
	if style, _ := strconv.Atoi(cmp.Or(attribute(e, "s"), "0")); 0 < style && style < len(r.formats) {
		format = r.formats[style]
	}
	switch kind {
	case "s":
		index, err := strconv.Atoi(strings.TrimSpace(stored))
		if err != nil || index < 0 || index >= len(r.strings) {
			return "", errors.New("the text of some cells is missing")
		}
		return format.showText(r.strings[index]), nil
	case "inlineStr":
		return format.showText(unescape(stored)), nil
	case "b":
		return cmp.Or(map[string]string{"0": "FALSE", "1": "TRUE"}[stored], stored), nil
	case "", "n":
		if number, err := strconv.ParseFloat(stored, 64); err == nil && !math.IsInf(number, 0) && !math.IsNaN(number) {
			// Past 15 digits a spreadsheet has rounded it, however it is shown.
			if shown := format.show(number, r.from1904); shown != stored || number >= 1e15 {
				return r.Number(number, shown, format.isDate()), nil
			}
		}
	}
	return stored, nil
}

// join writes rows as File.Sheet describes, those that are not empty with one width.
func (r *sheetReader) join(rows [][]string) (string, error) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	oneLine := strings.NewReplacer("\t", " ", "\r\n", " ", "\n", " ", "\r", " ", "\x00", "\ufffd")
	var b strings.Builder
	for _, row := range rows {
		for i, text := range row {
			if i > 0 {
				b.WriteByte('\t')
			}
			if text = oneLine.Replace(text); strings.Contains(text, `"`) {
				text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
			}
			b.WriteString(text)
		}
		if len(row) > 0 {
			if r.cellsLeft -= width - len(row); r.cellsLeft < 0 {
				return "", r.checkLimits()
			}
			b.WriteString(strings.Repeat("\t", width-len(row)))
		}
		b.WriteByte('\n')
	}
	return b.String(), nil
}

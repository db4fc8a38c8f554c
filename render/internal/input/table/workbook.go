package table

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/cleave/cleave/render/internal/diag"
)

// A Workbook says how to read an .xlsx file.
type Workbook struct {
	MostBytes int64 // unpacked
	MostRows  int   // that hold a value, on all sheets
	// Number returns the text for a number that its format shows otherwise than it is stored.
	Number func(stored float64, shown string) string
	// Wanted tells the table from notes, where several sheets are in use.
	Wanted func(sheet *File) bool
}

const saveAsCSV = "save the sheet as CSV UTF-8"

var errTooLarge = errors.New("too large")

func (w Workbook) read(ctx context.Context, name string, data []byte) (*File, error) {
	whole := diag.Pos{File: name}
	sheets, err := w.readSheets(ctx, name, data)
	switch {
	case errors.Is(err, errTooLarge):
		return nil, whole.Errorf("this workbook is too large to read").Hintf(saveAsCSV)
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
	if err := w.checkArchive(ctx, data); err != nil {
		return nil, err
	}
	defer func() {
		// The library trusts some of the indices in a file.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	// With equal limits, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: w.MostBytes, UnzipXMLSizeLimit: w.MostBytes})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	// Empty cells take no room in the file, so they need a limit of their own.
	r := sheetReader{Workbook: w, book: book, cellsLeft: int(w.MostBytes / 4), bytesLeft: int(w.MostBytes)}
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		rows, err := r.rows(ctx, sheet)
		if err != nil {
			return nil, err
		}
		text, err := r.join(rows)
		if err != nil {
			return nil, err
		}
		if strings.TrimFunc(text, IsBlank) != "" {
			sheets = append(sheets, &File{Name: name, Text: text, Sheet: sheet})
		}
	}
	return sheets, nil
}

type sheetReader struct {
	Workbook
	book                 *excelize.File
	cellsLeft, bytesLeft int
}

// rows reads a sheet twice in step, as stored and as shown.
func (r *sheetReader) rows(ctx context.Context, sheet string) (rows [][]string, err error) {
	stored, errStored := r.book.Rows(sheet)
	shown, errShown := r.book.Rows(sheet)
	if err := errors.Join(errStored, errShown); err != nil {
		return nil, err
	}
	for stored.Next() && shown.Next() {
		values, errStored := stored.Columns(excelize.Options{RawCellValue: true})
		row, errShown := shown.Columns()
		if err := errors.Join(errStored, errShown, ctx.Err()); err != nil {
			return nil, err
		}
		row = append(row, make([]string, max(len(values)-len(row), 0))...)
		for i, value := range values {
			if value != row[i] || r.hasLostDigits(sheet, i+1, len(rows)+1, value) {
				row[i] = r.resolve(value, row[i])
			}
			r.bytesLeft -= len(row[i])
		}
		if r.cellsLeft -= len(row) + 1; r.cellsLeft < 0 || r.bytesLeft < 0 {
			return nil, errTooLarge
		}
		rows = append(rows, row)
	}
	return rows, errors.Join(stored.Close(), shown.Close())
}

func (r *sheetReader) resolve(stored, shown string) string {
	if number, err := strconv.ParseFloat(stored, 64); err == nil {
		return r.Number(number, shown)
	}
	return shown
}

var pastPrecision = regexp.MustCompile(`^[1-9]\d{14}0+$`)

// hasLostDigits tells a number that a spreadsheet has cut to 15 digits from text that looks the same.
func (r *sheetReader) hasLostDigits(sheet string, column, row int, value string) bool {
	if len(value) <= 15 || !pastPrecision.MatchString(value) {
		return false
	}
	name, _ := excelize.CoordinatesToCellName(column, row)
	kind, _ := r.book.GetCellType(sheet, name)
	return kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber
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
				return "", errTooLarge
			}
			b.WriteString(strings.Repeat("\t", width-len(row)))
		}
		b.WriteByte('\n')
	}
	return b.String(), nil
}

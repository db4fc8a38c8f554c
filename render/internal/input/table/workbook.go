package table

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/cleave/cleave/render/internal/diag"
)

// A Workbook says how to read an .xlsx file.
type Workbook struct {
	MostBytes int64  // unpacked
	MostRows  int    // that hold a value, on all worksheets
	Worksheet string // the name of the one to read, even if it is hidden; empty to find it
	// Text returns what to read for a cell that is not empty.
	Text func(Value) string
	// MayHoldTable tells the table from notes, where several worksheets are in use.
	MayHoldTable func(worksheet *File) bool
}

const saveAsCSV = "save the worksheet as CSV UTF-8"

// A pastLimit names the limit that a workbook is past.
type pastLimit string

func (limit pastLimit) Error() string { return string(limit) }

func (w Workbook) pastMostBytes() error {
	return pastLimit(fmt.Sprintf("%d MB unpacked", w.MostBytes>>20))
}

// read returns the one worksheet that may hold the table.
func (w Workbook) read(ctx context.Context, name string, data []byte) (*File, error) {
	whole := diag.Pos{File: name}
	worksheets, err := w.readWorksheets(ctx, name, data)
	switch limit, past := errors.AsType[pastLimit](err); {
	case past:
		return nil, whole.Errorf("this workbook is too large to read: the limit is %s", limit).Hintf(saveAsCSV)
	case errors.As(err, new(*diag.Diagnostic)):
		return nil, err
	case errors.Is(err, errNoWorksheet):
		return nil, whole.Errorf("this is a document or zip archive, but not an .xlsx workbook").Hintf("%s, or as .xlsx", saveAsCSV)
	case errors.Is(err, excelize.ErrSheetNameLength):
		return nil, whole.Errorf("a worksheet's name is longer than the 31 characters that Excel allows").
			Hintf("shorten it, or %s", saveAsCSV)
	case err != nil:
		return nil, whole.Errorf("this workbook is damaged: %v", err).Hintf("export it again, or %s", saveAsCSV)
	case len(worksheets) == 0:
		return &File{Name: name}, nil
	}
	if len(worksheets) > 1 && slices.ContainsFunc(worksheets, w.MayHoldTable) {
		worksheets = slices.DeleteFunc(worksheets, func(f *File) bool { return !w.MayHoldTable(f) })
	}
	if len(worksheets) > 1 {
		first, second := Quote(worksheets[0].Worksheet), Quote(worksheets[1].Worksheet)
		return nil, whole.Errorf("the table could be on the worksheet %s or on %s", first, second).
			Hintf("put all the rows on one and hide the others; or, for a roster or a figure, name one with the option `worksheet`")
	}
	return worksheets[0], nil
}

// readWorksheets returns those that are visible and not empty.
func (w Workbook) readWorksheets(ctx context.Context, name string, data []byte) (worksheets []*File, err error) {
	if err := w.inspect(ctx, data); err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil { // the parser of number formats trusts its input
			err = fmt.Errorf("%v", cause)
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit:    w.MostBytes,
		UnzipXMLSizeLimit: w.MostBytes,              // so that no part of a class list goes to a temporary file
		CultureInfo:       excelize.CultureNameZhCN, // without one, East Asian dates pass for numbers
	})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	r := workbookReader{Workbook: w, book: book, showsDate: map[int]bool{}}
	names := book.GetSheetList()
	if w.Worksheet != "" {
		i := slices.IndexFunc(names, func(name string) bool { return Plain(name) == Plain(w.Worksheet) })
		if i < 0 {
			return nil, diag.Pos{File: name}.Errorf("this workbook has no worksheet called %s", Quote(w.Worksheet)).
				Hintf("it has %s", strings.Join(names, ", "))
		}
		names = names[i : i+1]
	}
	for _, r.worksheet = range names {
		if visible, err := book.GetSheetVisible(r.worksheet); err != nil {
			return nil, err
		} else if !visible && w.Worksheet == "" {
			continue
		}
		file, err := r.readWorksheet(ctx, name)
		if err != nil {
			return nil, err
		}
		if strings.TrimFunc(file.Text, IsBlank) != "" {
			worksheets = append(worksheets, file)
		}
	}
	return worksheets, nil
}

type workbookReader struct {
	Workbook
	book      *excelize.File
	worksheet string       // the one in hand
	showsDate map[int]bool // by style

	rows, cells, bytes int // read so far, from all worksheets
}

func (r *workbookReader) readWorksheet(ctx context.Context, name string) (*File, error) {
	rows, err := r.book.GetRows(r.worksheet, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	}
	width, last := 0, 0
	for y, row := range rows {
		for x, stored := range row {
			if row[x], err = r.cellText(x, y, stored); err != nil {
				return nil, err
			}
			if r.bytes += len(row[x]); int64(r.bytes) > r.MostBytes { // many cells may share one long text
				return nil, r.pastMostBytes()
			}
			if row[x] != "" {
				width, last = max(width, x+1), y
			}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	text, err := r.join(rows, width)
	file := &File{Name: name, Text: text, Worksheet: r.worksheet}
	if err == nil && width > 0 && r.sumsItsColumn(last, len(rows[last])) {
		lastLine := strings.LastIndexByte(strings.TrimRight(text, "\n"), '\n') + 1
		file.Report(lastLine, errorf("this row's formula sums up the rows above it").Hintf("remove the row"))
	}
	return file, err
}

// join writes rows as File.Worksheet describes, with width cells in each that is not empty.
func (r *workbookReader) join(rows [][]string, width int) (string, error) {
	var text strings.Builder
	out := csv.NewWriter(&text)
	out.Comma = '\t'
	for _, row := range rows {
		var padded []string
		if strings.Join(row, "") != "" {
			padded = make([]string, width)
			copy(padded, row)
			r.rows, r.cells = r.rows+1, r.cells+width
		}
		switch {
		case r.rows > r.MostRows:
			return "", pastLimit(Grouped(r.MostRows) + " rows")
		case r.cells > r.mostCells():
			return "", r.pastMostCells()
		}
		_ = out.Write(padded) // writing to memory cannot fail
	}
	out.Flush()
	return text.String(), nil
}

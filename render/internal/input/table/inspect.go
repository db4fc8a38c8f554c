package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/cleave/cleave/render/internal/input"
)

// longestToken is many times what the fullest cell needs.
const longestToken = 4 << 20

var errNoWorksheet = errors.New("no worksheet")

// mostCells counts empty cells, which take no room in the file but do in memory.
func (w Workbook) mostCells() int { return int(w.MostBytes / 16) }

func (w Workbook) pastMostCells() error {
	return pastLimit(Grouped(w.mostCells()) + " cells, counting empty ones")
}

// An inspection refuses what excelize's options do not: a small file that would take gigabytes to
// load, and damage for which excelize leaves out rows and text without an error.
type inspection struct {
	Workbook
	cells                    int
	textsHeld, textsReferred int // of those that cells share

	row, column int  // of the last cell, from 1
	inShared    bool // that cell refers to a shared text
}

func (w Workbook) inspect(ctx context.Context, data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("it is cut short, or is not a zip archive")
	}
	in, bytesLeft := inspection{Workbook: w}, uint64(w.MostBytes)
	verdict := errNoWorksheet
	for _, part := range archive.File {
		if part.UncompressedSize64 > bytesLeft {
			return w.pastMostBytes()
		}
		bytesLeft -= part.UncompressedSize64
		name := strings.ToLower(part.Name)
		if path.Ext(name) != ".xml" || strings.HasPrefix(name, "customxml") { // which may be in any encoding, and is never read
			continue
		}
		if strings.Contains(name, "worksheets") {
			verdict = nil
		}
		if err := in.readPart(ctx, part); err != nil {
			return fmt.Errorf("%s: %w", part.Name, err)
		}
	}
	if in.textsReferred > in.textsHeld {
		return errors.New("the text of some cells is missing")
	}
	return verdict
}

func (in *inspection) readPart(ctx context.Context, part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	token := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(token)
	in.row, in.inShared = 0, false
	for depth := 0; err == nil; err = cmp.Or(err, ctx.Err()) {
		token.N = longestToken
		var next xml.Token
		next, err = decoder.Token()
		switch next := next.(type) {
		case xml.StartElement:
			depth++
			err = in.start(next)
		case xml.EndElement:
			depth--
		case xml.CharData:
			if index, err := strconv.Atoi(string(next)); in.inShared && err == nil {
				in.textsReferred = max(in.textsReferred, index+1)
			}
		}
		switch {
		case token.N == 0:
			return pastLimit(fmt.Sprintf("%d MB for one tag or text", longestToken>>20))
		case depth > input.MaxNesting:
			return pastLimit(fmt.Sprintf("XML nested %d deep", input.MaxNesting))
		case errors.Is(err, io.EOF):
			return nil
		}
	}
	return err
}

func (in *inspection) start(element xml.StartElement) error {
	attributes := map[string]string{}
	for _, a := range element.Attr {
		attributes[a.Name.Local] = a.Value
	}
	in.inShared = in.inShared && element.Name.Local == "v"
	switch name := element.Name.Local; {
	case !strings.Contains(element.Name.Space, "spreadsheetml"):
	case name == "si":
		in.textsHeld++
		in.cells++
	case name == "row":
		row, err := strconv.Atoi(cmp.Or(attributes["r"], strconv.Itoa(in.row+1)))
		if err != nil || row <= in.row || row > excelize.TotalRows {
			return fmt.Errorf("a row is out of place after row %d", in.row)
		}
		in.cells, in.row, in.column = in.cells+row-in.row, row, 0
	case name == "c" && in.row > 0:
		column, row, err := excelize.CellNameToCoordinates(cmp.Or(attributes["r"], cellName(in.column, in.row-1)))
		if err != nil || column <= in.column || row != in.row {
			return fmt.Errorf("a cell is out of place in row %d", in.row)
		}
		in.cells, in.column, in.inShared = in.cells+column-in.column, column, attributes["t"] == "s"
	}
	if in.cells > in.mostCells() {
		return in.pastMostCells()
	}
	return nil
}

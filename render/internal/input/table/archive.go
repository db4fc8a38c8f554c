package table

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

var errOtherArchive = errors.New("no workbook")

// checkArchive finds the damage that excelize passes over, losing cells: XML that breaks off,
// and text that is missing from the shared strings.
func (w Workbook) checkArchive(ctx context.Context, data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("it is cut short, or is not a zip archive")
	}
	if !slices.ContainsFunc(archive.File, isSheet) {
		return errOtherArchive
	}
	left := uint64(w.MostBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return errTooLarge
		}
		left -= part.UncompressedSize64
	}
	count := census{rowsLeft: w.MostRows}
	for _, part := range archive.File {
		if isSheet(part) || strings.HasSuffix(strings.ToLower(part.Name), "sharedstrings.xml") {
			if err := count.scan(ctx, part); err != nil {
				return fmt.Errorf("%s: %w", part.Name, err)
			}
		}
	}
	if count.needed > count.held {
		return errors.New("the text of some cells is missing")
	}
	return nil
}

func isSheet(part *zip.File) bool {
	name := strings.ToLower(part.Name)
	return strings.Contains(name, "worksheets") && strings.HasSuffix(name, ".xml")
}

// A census counts the shared strings held and needed, and the rows that hold a value.
type census struct{ held, needed, rowsLeft int }

func (c *census) scan(ctx context.Context, part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	shared, inValue, newRow := false, false, false
	for ctx.Err() == nil {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			switch inValue = token.Name.Local == "v"; token.Name.Local {
			case "row":
				newRow = true
			case "v", "is":
				if newRow {
					if newRow, c.rowsLeft = false, c.rowsLeft-1; c.rowsLeft < 0 {
						return errTooLarge
					}
				}
			case "si":
				c.held++
			case "c":
				shared = slices.Contains(token.Attr, xml.Attr{Name: xml.Name{Local: "t"}, Value: "s"})
			}
		case xml.EndElement:
			inValue = false
		case xml.CharData:
			if shared && inValue {
				index, err := strconv.ParseUint(string(bytes.TrimSpace(token)), 10, 30)
				if err != nil {
					return errors.New("a cell refers to text that is not there")
				}
				c.needed = max(c.needed, int(index)+1)
			}
		}
	}
	return ctx.Err()
}

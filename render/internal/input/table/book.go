package table

import (
	"cmp"
	"context"
	"encoding/xml"
	"path"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A book is what the sheets of a workbook share.
type book struct {
	archive
	sheets   []sheetPart // those that are visible and hold cells
	strings  []string
	formats  []*numberFormat // by a cell's style
	from1904 bool            // days count from 1904, not 1900
}

type sheetPart struct{ name, part string }

func openBook(ctx context.Context, parts archive) (*book, error) {
	root, _ := parts.linksOf(ctx, "") // the usual name will do without it
	main := cmp.Or(root.byType["officeDocument"], "xl/workbook.xml")
	linked, err := parts.linksOf(ctx, main)
	if err != nil {
		return nil, err
	}
	b := &book{archive: parts}
	err = b.walk(ctx, main, func(_ *xml.Decoder, e xml.StartElement) error {
		switch state := attribute(e, "state"); {
		case e.Name.Local == "workbookPr" && attribute(e, "date1904") != "":
			b.from1904, _ = strconv.ParseBool(attribute(e, "date1904"))
		case e.Name.Local == "sheet" && (state == "" || state == "visible"):
			b.sheets = append(b.sheets, sheetPart{attribute(e, "name"), cmp.Or(linked.byID[attribute(e, "id")], "a sheet")})
		}
		return nil
	})
	for _, optional := range []struct {
		kind string
		read func(context.Context, string) error
	}{{"sharedStrings", b.readStrings}, {"styles", b.readStyles}} {
		name := cmp.Or(linked.byType[optional.kind], partName(path.Join(path.Dir(main), optional.kind+".xml")))
		if err == nil && parts[name] != nil {
			err = optional.read(ctx, name)
		}
	}
	return b, err
}

func (b *book) readStrings(ctx context.Context, part string) error {
	return b.walk(ctx, part, func(d *xml.Decoder, e xml.StartElement) error {
		if e.Name.Local != "si" {
			return nil
		}
		text, _, err := textOf(d, "t")
		if b.strings = append(b.strings, unescape(text)); len(b.strings) > mostCells {
			return tooLarge(Grouped(mostCells) + " cells")
		}
		return err
	})
}

func (b *book) readStyles(ctx context.Context, part string) error {
	var styles struct {
		Custom []struct {
			ID   int    `xml:"numFmtId,attr"`
			Code string `xml:"formatCode,attr"`
		} `xml:"numFmts>numFmt"`
		Cells []struct {
			Format int `xml:"numFmtId,attr"`
		} `xml:"cellXfs>xf"`
	}
	err := b.walk(ctx, part, func(d *xml.Decoder, e xml.StartElement) error { return d.DecodeElement(&styles, &e) })
	byID := map[int]*numberFormat{}
	for _, custom := range styles.Custom {
		byID[custom.ID] = &numberFormat{code: custom.Code}
	}
	for _, style := range styles.Cells {
		if byID[style.Format] == nil {
			byID[style.Format] = &numberFormat{code: builtInFormat(style.Format)}
		}
		b.formats = append(b.formats, byID[style.Format])
	}
	return err
}

// textOf consumes the element that has just started, and joins the text of the elements within it
// that have the given name. Formulas, and the pronunciations that East Asian text carries, are left out.
func textOf(d *xml.Decoder, name string) (joined string, hasFormula bool, err error) {
	var text []byte
	for depth, wanted := 0, false; depth >= 0; {
		token, err := d.Token()
		switch token := token.(type) {
		case xml.StartElement:
			hasFormula = hasFormula || token.Name.Local == "f"
			if wanted = token.Name.Local == name; token.Name.Local == "rPh" {
				err = d.Skip()
			} else {
				depth++
			}
		case xml.EndElement:
			depth, wanted = depth-1, false
		case xml.CharData:
			if wanted {
				text = append(text, token...)
			}
		}
		if err != nil {
			return "", false, err
		}
	}
	return string(text), hasFormula, nil
}

// unescape reads the form _x000D_, in which workbooks hold the characters that XML cannot.
func unescape(text string) string {
	const width = len("_x000D_")
	if !strings.Contains(text, "_x") {
		return text
	}
	var units []uint16
	for skip, i := 0, 0; i < len(text); i += skip {
		if rest := text[i:]; len(rest) >= width && rest[:2] == "_x" && rest[width-1] == '_' {
			if unit, err := strconv.ParseUint(rest[2:width-1], 16, 16); err == nil {
				units, skip = append(units, uint16(unit)), width
				continue
			}
		}
		var c rune
		c, skip = utf8.DecodeRuneInString(text[i:])
		units = utf16.AppendRune(units, c)
	}
	return string(utf16.Decode(units))
}

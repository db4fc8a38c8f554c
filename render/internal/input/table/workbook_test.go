package table

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/input/table/tabletest"
)

const firstSheet = "xl/worksheets/sheet1.xml"

func open(ctx context.Context, data []byte) (*File, error) {
	return Open(ctx, "w", data, "", Workbook{
		MostBytes: 1 << 20,
		MostRows:  200,
		Number:    func(_ float64, shown string, _ bool) string { return shown },
		Wanted:    func(*File) bool { return true },
	})
}

// altered returns a workbook with some text replaced in one of its parts.
func altered(t *testing.T, data []byte, name, old, replacement string) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, part := range archive.File {
		content, errRead := fs.ReadFile(archive, part.Name)
		if part.Name == name {
			if !bytes.Contains(content, []byte(old)) {
				t.Fatalf("%s lacks %s", name, old)
			}
			content = bytes.Replace(content, []byte(old), []byte(replacement), 1)
		}
		to, errCreate := w.Create(part.Name)
		_, errWrite := to.Write(content)
		err = errors.Join(err, errRead, errCreate, errWrite)
	}
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// withSize returns an archive that claims another unpacked size for one part.
func withSize(t *testing.T, data []byte, name string, size uint32) []byte {
	t.Helper()
	const sizeBeforeName = 22 // in an entry of the central directory
	binary.LittleEndian.PutUint32(data[bytes.LastIndex(data, []byte(name))-sizeBeforeName:], size)
	return data
}

func TestAFormulaWithoutItsValueIsNotBlank(t *testing.T) {
	row := `<row><c><f>A1</f><v/></c><c t="str"><f>""</f><v/></c><c><f>1+1</f><v>2</v></c></row></sheetData>`
	file, err := open(t.Context(), altered(t, tabletest.Workbook(t, tabletest.Sheet{{"a"}}), firstSheet, "</sheetData>", row))
	if err != nil || !strings.HasSuffix(file.Text, "\n"+Uncalculated+"\t\t2\n") {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestSheetKeepsItsCellsAndTheirPlaces(t *testing.T) {
	file, err := open(t.Context(), tabletest.Workbook(t, tabletest.Sheet{{"two\nlines"}, nil, {"a\tb", nil, `"c", d`}}))
	if err != nil {
		t.Fatal(err)
	}
	at := strings.Index(file.Text, "\n\n") + 2
	cells, _, problem := Separator("\t").Split(file.Text, at, LineEnd(file.Text, at), nil)
	if got := Texts(cells); problem != nil || !slices.Equal(got, []string{"a b", "", `"c", d`}) {
		t.Fatalf("got %q, %v", got, problem)
	}
	for i, c := range cells {
		if pos := file.Position(c.At); pos.Line != 3 || pos.Column != i+1 {
			t.Errorf("cell %d is at %+v", i+1, pos)
		}
	}
}

func TestHiddenSheetsAreLeftOut(t *testing.T) {
	data := tabletest.Workbook(t, tabletest.Sheet{{"a"}}, tabletest.Sheet{{"b"}})
	file, err := open(t.Context(), altered(t, data, "xl/workbook.xml", `name="Sheet1"`, `name="Sheet1" state="hidden"`))
	if err != nil || file.Sheet != "Sheet2" {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestRefusesDamagedAndHugeWorkbooks(t *testing.T) {
	good := tabletest.Workbook(t, tabletest.Sheet{{"a"}, {"b"}})
	const end = "</sheetData>"
	wide := strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 100)
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"cut short":      {good[:len(good)/2], "damaged"},
		"broken XML":     {altered(t, good, firstSheet, `<row r="2"`, `<<row r="2"`), "damaged"},
		"lost text":      {altered(t, good, firstSheet, "<v>1</v>", "<v>2</v>"), "damaged"},
		"far row":        {altered(t, good, firstSheet, `<row r="2"`, `<row r="2000000"`), "damaged"},
		"many bytes":     {altered(t, good, firstSheet, end, strings.Repeat(" ", 1<<20)+end), "the limit is 1 MB unpacked"},
		"many cells":     {altered(t, good, firstSheet, end, wide+end), "the limit is 262,144 cells"},
		"many rows":      {altered(t, good, firstSheet, end, strings.Repeat("<row><c><v>1</v></c></row>", 199)+end), "the limit is 200 rows"},
		"lying size":     {withSize(t, altered(t, good, firstSheet, end, strings.Repeat(" ", 1<<22)+end), firstSheet, 1000), "damaged"},
		"deep XML":       {altered(t, good, firstSheet, end, strings.Repeat("<a>", 200)+end), "the limit is XML nested 100 deep"},
		"broken off":     {altered(t, good, firstSheet, "</worksheet>", ""), "damaged"},
		"one part twice": {altered(t, good, "xl/workbook.xml", "</sheets>", `<sheet name="B" r:id="rId1"/></sheets>`), "two sheets are both"},
		"a web page":     {[]byte("\n<HTML><table>"), "this is HTML"},
		"two tables":     {tabletest.Workbook(t, tabletest.Sheet{{"a"}}, tabletest.Sheet{{"b"}}), `on sheet "Sheet1" or on sheet "Sheet2"`},
		"another kind":   {bytes.ReplaceAll(good, []byte("worksheets"), []byte("paragraphs")), "not an .xlsx workbook"},
	} {
		if _, err := open(t.Context(), c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestALongTagIsRefused(t *testing.T) {
	_, err := newBoundedXML(strings.NewReader("<c" + strings.Repeat(` a=""`, longestToken/4) + "/>")).Token()
	if !errors.Is(err, tooLarge("4 MB for one tag or text")) {
		t.Errorf("got %v", err)
	}
}

func TestOpenNoticesCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := open(ctx, tabletest.Workbook(t, tabletest.Sheet{{"a"}})); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

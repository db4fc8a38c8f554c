package table

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/input/table/tabletest"
)

const firstWorksheet = "xl/worksheets/sheet1.xml"

func open(ctx context.Context, data []byte) (*File, error) {
	return Open(ctx, "w", data, "", Workbook{
		MostBytes:    1 << 20,
		MostRows:     200,
		Text:         func(v Value) string { return v.Shown },
		MayHoldTable: func(*File) bool { return true },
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
	file, err := open(t.Context(), altered(t, tabletest.Workbook(t, tabletest.Worksheet{{"a"}}), firstWorksheet, "</sheetData>", row))
	if err != nil || !strings.HasSuffix(file.Text, "\n"+Uncalculated+"\t\t2\n") {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestWorksheetKeepsItsCellsAndTheirPlaces(t *testing.T) {
	file, err := open(t.Context(), tabletest.Workbook(t, tabletest.Worksheet{{"two\nlines"}, nil, {"a\tb", nil, `"c", d`}}))
	if err != nil {
		t.Fatal(err)
	}
	at := strings.Index(file.Text, "\n\n") + 2
	cells, _, problem := file.Split(Tabs, at, len(file.Text))
	if got := Texts(cells); problem != nil || !slices.Equal(got, []string{"a b", "", `"c", d`}) {
		t.Fatalf("got %q, %v", got, problem)
	}
	for i, c := range cells {
		if pos := file.Position(c.At); pos.Line != 3 || pos.Column != i+1 {
			t.Errorf("cell %d is at %+v", i+1, pos)
		}
	}
}

func TestHiddenWorksheetsAreLeftOut(t *testing.T) {
	data := tabletest.Workbook(t, tabletest.Worksheet{{"a"}}, tabletest.Worksheet{{"b"}})
	file, err := open(t.Context(), altered(t, data, "xl/workbook.xml", `name="Sheet1"`, `name="Sheet1" state="hidden"`))
	if err != nil || file.Worksheet != "Sheet2" {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestRefusesDamagedAndHugeWorkbooks(t *testing.T) {
	good := tabletest.Workbook(t, tabletest.Worksheet{{"a"}, {"b"}})
	const end = "</sheetData>"
	var wide string // of cells that have only a style
	for row := 3; row < 100; row++ {
		wide += fmt.Sprintf(`<row r="%d"><c r="XFD%[1]d" s="0"/></row>`, row)
	}
	spaces := strings.Repeat(" ", 1<<20)
	changed := func(old, replacement string) []byte { return altered(t, good, firstWorksheet, old, replacement) }
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"cut short":        {good[:len(good)/2], "damaged"},
		"broken XML":       {changed(`<row r="2"`, `<<row r="2"`), "damaged"},
		"lost text":        {changed("<v>1</v>", "<v>2</v>"), "damaged"},
		"row out of order": {changed(`<row r="2"`, `<row r="1"`), "damaged"},
		"far row":          {changed(`<row r="2"`, `<row r="2000000"`), "damaged"},
		"many bytes":       {changed(end, spaces+end), "the limit is 1 MB unpacked"},
		"many cells":       {changed(end, wide+end), "the limit is 65,536 cells"},
		"many rows":        {changed(end, strings.Repeat("<row><c><v>1</v></c></row>", 199)+end), "the limit is 200 rows"},
		"lying size":       {withSize(t, changed(end, spaces+end), firstWorksheet, 1000), "damaged"},
		"deep XML":         {changed(end, strings.Repeat("<a>", 200)+end), "the limit is XML nested 100 deep"},
		"broken off":       {changed("</worksheet>", ""), "damaged"},
		"one part twice":   {altered(t, good, "xl/workbook.xml", "</sheets>", `<sheet name="B" r:id="rId1"/></sheets>`), "could be on"},
		"a long name":      {altered(t, good, "xl/workbook.xml", "Sheet1", strings.Repeat("a", 32)), "longer than the 31"},
		"a web page":       {[]byte("\n<HTML><table>"), "this is HTML"},
		"two tables":       {tabletest.Workbook(t, tabletest.Worksheet{{"a"}}, tabletest.Worksheet{{"b"}}), `"Sheet1" or on "Sheet2"`},
		"another kind":     {bytes.ReplaceAll(good, []byte("worksheets"), []byte("paragraphs")), "not an .xlsx workbook"},
	} {
		if _, err := open(t.Context(), c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestALongTagIsRefused(t *testing.T) {
	tag := "<c" + strings.Repeat(` a=""`, longestToken/4) + "/>"
	data := altered(t, tabletest.Workbook(t, tabletest.Worksheet{{"a"}}), firstWorksheet, "</row>", tag+"</row>")
	if err := (Workbook{MostBytes: 1 << 24}).inspect(t.Context(), data); !errors.Is(err, pastLimit("4 MB for one tag or text")) {
		t.Errorf("got %v", err)
	}
}

func TestReadsWorkbooksThatExcelSaved(t *testing.T) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/xuri/excelize/v2").Output()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"Book1": "Monitor", "SharedStrings": "Test Weight (Kgs)", "MergeCell": "A1"} {
		data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "test", name+".xlsx"))
		if err != nil {
			t.Fatal(err)
		}
		book := Workbook{MostBytes: 1 << 24, MostRows: 1000, Text: func(v Value) string { return v.Shown }}
		worksheets, err := book.readWorksheets(t.Context(), name, data)
		if !slices.ContainsFunc(worksheets, func(f *File) bool { return strings.Contains(f.Text, want) }) {
			t.Errorf("%s lacks %s: %v", name, want, err)
		}
	}
}

func TestEastAsianBuiltInDatesAreDates(t *testing.T) {
	data := tabletest.Workbook(t, tabletest.Worksheet{{tabletest.Formatted{Value: 45000, Format: "000"}}})
	for _, id := range []string{"31", "57", "58"} {
		book := Workbook{MostBytes: 1 << 20, MostRows: 1, Text: func(v Value) string { return fmt.Sprint(v.IsDate) }}
		file, err := book.read(t.Context(), "w", altered(t, data, "xl/styles.xml", `<xf numFmtId="164"`, `<xf numFmtId="`+id+`"`))
		if err != nil || file.Text != "true\n" {
			t.Errorf("format %s: got %+v, %v", id, file, err)
		}
	}
}

func TestALastRowThatSumsItsColumnIsAProblem(t *testing.T) {
	for formula, refused := range map[string]bool{
		"SUM(B1:B2)": true, "COUNTA($B$1:$B$2)": true, "SUBTOTAL(109,Table1[y])": true, "SUM(C3:D3)": false, "B2+1": false,
	} {
		rows := tabletest.Worksheet{{1, 2}, {3, 4}, {4, tabletest.Formula{Text: formula, Value: 6}}}
		file, err := open(t.Context(), tabletest.Workbook(t, rows))
		if err != nil || file.Failed() != refused || refused && !strings.HasPrefix(file.Err().Error(), "w:3:1:") {
			t.Errorf("%s: got %+v, %v", formula, file, err)
		}
	}
}

func TestOpenNoticesCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := open(ctx, tabletest.Workbook(t, tabletest.Worksheet{{"a"}})); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

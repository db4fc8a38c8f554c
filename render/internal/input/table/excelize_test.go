package table

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/cleave/cleave/render/internal/input/table/tabletest"
)

// wantAsExcelize compares every visible sheet with what an independent reader shows.
func wantAsExcelize(t *testing.T, data []byte) {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	w := Workbook{MostBytes: 1 << 24, MostRows: 1000, Number: func(_ float64, shown string, _ bool) string { return shown }}
	sheets, err := w.readSheets(t.Context(), "w", data)
	if err != nil || len(sheets) == 0 {
		t.Fatalf("got %d sheets, %v", len(sheets), err)
	}
	cells := func(text string) []string {
		return slices.DeleteFunc(strings.Split(strings.TrimRight(text, "\t\n"), "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	for _, sheet := range sheets {
		rows, _ := book.GetRows(sheet.Sheet)
		text, _ := (&sheetReader{cellsLeft: 1 << 20}).join(rows)
		got, want := cells(strings.ReplaceAll(sheet.Text, Uncalculated, "")), cells(text) // excelize leaves those blank
		if len(got) != len(want) {
			t.Fatalf("%s: got %d rows, want %d", sheet.Sheet, len(got), len(want))
		}
		for i := range got {
			if strings.TrimRight(got[i], "\t ") != strings.TrimRight(want[i], "\t ") {
				t.Errorf("%s: got %q, want %q", sheet.Sheet, got[i], want[i])
			}
		}
	}
}

func TestFormatsShowWhatExcelizeShows(t *testing.T) {
	var rows tabletest.Sheet
	add := func(formats []string, values ...any) {
		for _, format := range formats {
			for _, value := range values {
				rows = append(rows, []any{format, tabletest.Formatted{Value: value, Format: format}})
			}
		}
	}
	add([]string{"General", "@", "0", "00000", `"S-"000`, `\S0000`, "#,##0", "#,##0.00", "0.00", "0_ ", "0%", "0.00E+00", `0" kg"`, "0;(0)", "[Red]0.0"},
		7, 1007, 202300123456, -12, "007", "学生_x0041_")
	add([]string{"000-0000", `00"/"00"/"000`}, 7, 1234567)
	add([]string{"[<1000]000;0", `"No. "@`, "yyyymmdd"}, 7, 123)
	add([]string{"yyyy-mm-dd", "d/m/yy", "d-mmm-yy", "mmmm d", `yyyy"年"m"月"d"日"`, "dd.mm.yyyy", "yyyymmdd", "h:mm", "hh:mm:ss", "h:mm AM/PM", "mm:ss", "[h]:mm"},
		45000, 45291.75, 367.03125)
	wantAsExcelize(t, tabletest.Workbook(t, append(rows, []any{true, false, nil, "a\rb"})))
}

func TestReadsWorkbooksThatExcelSaved(t *testing.T) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/xuri/excelize/v2").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Book1", "SharedStrings", "MergeCell"} {
		data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "test", name+".xlsx"))
		if err != nil {
			t.Fatal(err)
		}
		wantAsExcelize(t, data)
	}
}

func TestEastAsianBuiltInDatesAreNotNumbers(t *testing.T) {
	for _, id := range []int{31, 57, 58} {
		format := numberFormat{code: builtInFormat(id)}
		if got := format.show(45000, false); got != "2023-03-15" {
			t.Error(strconv.Itoa(id), got)
		}
	}
}

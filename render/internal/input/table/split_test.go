package table

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitGivesCellsAndTheirPlaces(t *testing.T) {
	for _, c := range []struct {
		separator Separator
		row, want string
	}{
		{",", `a, b ,,"c, ""d"""`, `a|b||c, "d"`},
		{",", "\ufeff\"a\"  , \"b\" ", "a|b"},
		{",", "\"two\nlines\",é,z", "two\nlines|é|z"},
		{",", `="007",5" nail,"a, b"`, `="007"|5" nail|a, b`},
		{Tabs, "\ta\t\t\"b\"\t", "|a||b|"},
		{Tabs, "\"a\"  \t \"b\"\t c", "a|b|c"},
		{",", `a "b" ,"c" ,"d" ,"e" ,f`, `a "b"|c|d|e|f`},
		{Spaces, "  a \t b\u3000c \"d e\"\tf ", "a|b|c|d e|f"},
		{AnyCommas, `"a,b"，c,d、e`, "a,b|c|d|e"},
		{WholeLines, "a, b", "a, b"},
	} {
		file := &File{Text: "above\n" + c.row + "\nbelow\n"}
		cells, next, problem := file.Split(c.separator, len("above\n"), len(file.Text))
		if problem != nil || strings.Join(Texts(cells), "|") != c.want || file.Text[next:] != "below\n" {
			t.Errorf("%q: got %q up to %d, %v", c.row, Texts(cells), next, problem)
		}
		for _, cell := range cells {
			if start, _, _ := strings.Cut(cell.Text, `"`); !strings.HasPrefix(file.Text[cell.At:], start) {
				t.Errorf("%q: %q is not at %d", c.row, cell.Text, cell.At)
			}
		}
	}
}

func TestABrokenQuotationNeverSwallowsTheNextRow(t *testing.T) {
	for _, row := range []string{`1,"a`, `1,"a"b`, `1,"a" "b"`, `="1","a`, `="1","`, `="1","a""`} {
		file := &File{Text: row + "\n2,\"b\"\n"}
		if cells, next, problem := file.Split(",", 0, len(file.Text)); problem == nil || next != len(row)+1 {
			t.Errorf("%s: got %q up to %d", row, Texts(cells), next)
		}
	}
}

func TestIsSummary(t *testing.T) {
	summaries := []string{
		"Total", "TOTAL:", "**Total**", "Total (3)", "Grand total", "Total students: 25", "Sum of x", "Mean", "Σ", "合 计", "一班小计", "平均分",
	}
	for _, text := range append([]string{"", "Sum Lee", "Mean Creek", "sum1", "Max", "Totalton", "学生甲"}, summaries...) {
		if got := IsSummary(text); got != slices.Contains(summaries, text) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

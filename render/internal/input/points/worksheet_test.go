package points

import (
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/input/table/tabletest"
)

type worksheet = tabletest.Worksheet

func shown(value float64, format string) tabletest.Formatted {
	return tabletest.Formatted{Value: value, Format: format}
}

func TestReadsWorkbooks(t *testing.T) {
	for _, c := range []struct {
		worksheets []worksheet
		want       string
	}{
		{[]worksheet{{{1.5, -2}, {3, "4"}}}, "1.5 -2|3 4"},
		{[]worksheet{{{shown(1.5, `0.0"/h"`), shown(2, `0"年级"`)}}}, "1.5 2"},
		{[]worksheet{{{2}, {1.5, -2}, {3, 4}}}, "1.5 -2|3 4"},
		{[]worksheet{{{"# remark"}, {1.5, -2}, {3, 4}}}, "1.5 -2|3 4"},
		{[]worksheet{{{"Notes"}}, {{"Towns"}, nil, {nil, "名称", "y", "x"}, {nil, "A, B", -2, 1.5}}}, "A, B=1.5 -2"},
		{[]worksheet{{{shown(1234.567, "#,##0"), shown(-0.25, "0%")}, {shown(0.001, "0.0E+00"), shown(-2, "0;(0)")}}}, "1234.567 -0.25|0.001 -2"},
	} {
		set, err := Read(t.Context(), "w", tabletest.Workbook(t, c.worksheets...), Options{})
		if err != nil {
			t.Errorf("%v: %v", c.worksheets, err)
		} else if got := describe(set); got != c.want {
			t.Errorf("%v: got %s, want %s", c.worksheets, got, c.want)
		}
	}
}

func TestOnlyNumbersHeldAsTextMayHaveThousands(t *testing.T) {
	set, err := Read(t.Context(), "w", tabletest.Workbook(t, worksheet{{1.234, 950}}), Options{})
	if err != nil || describe(set) != "1.234 950" {
		t.Errorf("got %v, %v", set, err)
	}
	_, err = Read(t.Context(), "w", tabletest.Workbook(t, worksheet{{"1.234", 950}}), Options{})
	if err == nil || !strings.HasPrefix(err.Error(), `w:1:1: "1.234" could have a decimal point`) {
		t.Errorf("got %v", err)
	}
}

func TestDatesAndTruthValuesAreNoCoordinates(t *testing.T) {
	for _, y := range []any{
		true, shown(46143, "dd.mm"), shown(46143, "mm.yy"), shown(46143, "yyyy"), shown(46143, "dddd"), shown(0.5, "h AM/PM"),
		shown(46143, "d-mmm"), shown(46143, "dd/mm/yy"), shown(46143, "d.m.yyyy"), shown(46143, `m"月"d"日"`), shown(0.5, "h:mm"),
	} {
		_, err := Read(t.Context(), "w", tabletest.Workbook(t, worksheet{{"x", "y"}, {1, 2}, {3, y}}), Options{})
		if err == nil || !strings.HasPrefix(err.Error(), "w:3:2: y is") {
			t.Errorf("%v: got %v", y, err)
		}
	}
}

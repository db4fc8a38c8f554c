package handout_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/handout"
)

func TestTheEncodingIsTheRostersAlone(t *testing.T) {
	const exercise = "\n\n::: exercise\nWhy?\n:::\n"
	course(t, "class.csv", "id,name\n1,\xc9l\xe8ve A\n", "utf8.md", "Café"+exercise, "old.md", "Caf\xe9"+exercise,
		"data.md", "~~~hull\nfile: old.csv\n~~~"+exercise, "old.csv", "name,x,y\nCaf\xe9,0,0\nB,1,0\nC,0,1\n")
	build := func(opts handout.Options) (string, error) {
		opts.Output, opts.Encoding = t.TempDir(), "windows-1252"
		_, err := handout.Build(t.Context(), opts)
		sheet, _ := os.ReadFile(opts.Output + "/sheets/1.html")
		return string(sheet), err
	}
	sheet, err := build(handout.Options{Source: "utf8.md", Roster: "class.csv"})
	if !strings.Contains(sheet, "Café") || !strings.Contains(sheet, "Élève A") {
		t.Errorf("the sheet or the name is garbled: %v", err)
	}
	if sheet, err := build(handout.Options{Source: "old.md", Variants: 1}); !strings.Contains(sheet, "Café") {
		t.Errorf("without a roster, the encoding is not the sheet's: %v", err)
	}
	for _, source := range []string{"old.md", "data.md"} {
		_, err := build(handout.Options{Source: source, Roster: "class.csv"})
		if got := fmt.Sprint(err); !strings.Contains(got, "save the file as UTF-8") || strings.Contains(got, "--encoding") {
			t.Errorf("%s: %s", source, got)
		}
	}
}

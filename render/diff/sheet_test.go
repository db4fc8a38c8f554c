package diff

import (
	"os"
	"path/filepath"
	"testing"
)

func TestASheetsNumbersDoNotRunTogether(t *testing.T) {
	read := func(body string) string {
		path := filepath.Join(t.TempDir(), "sheet.html")
		if err := os.WriteFile(path, []byte("<main>"+body+"</main>"), 0o600); err != nil {
			t.Fatal(err)
		}
		s, err := readSheet(path)
		if err != nil {
			t.Fatal(err)
		}
		return s.rest
	}
	for one, other := range map[string]string{
		"<math><mfrac><mn>12</mn><mn>3</mn></mfrac></math>":       "<math><mfrac><mn>1</mn><mn>23</mn></mfrac></math>",
		"<math><mroot><mn>2</mn><mn>3</mn></mroot></math>":        "<math><mn>23</mn></math>",
		"<math><mtable class=tex-matrix><mtr><mtd>12</mtd><mtd>3": "<math><mtable class=tex-matrix><mtr><mtd>1</mtd><mtd>23",
		"<table><tr><td>12<td>3</table>":                          "<table><tr><td>1<td>23</table>",
	} {
		if read(one) == read(other) {
			t.Errorf("%s reads as %s does", one, other)
		}
	}
}

package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"github.com/dlclark/regexp2/v2"
	"pgregory.net/rapid"
)

func TestArchiveIsFresh(t *testing.T) {
	want, err := extract()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader("../" + archiveName)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if len(archive.File) != len(want) {
		t.Errorf("the archive holds %d files, want %d", len(archive.File), len(want))
	}
	for name, content := range want {
		if got, err := fs.ReadFile(archive, name); err != nil || !bytes.Equal(got, content) {
			t.Fatalf("%s is stale (%v): run go generate ./render/internal/doc/highlight", name, err)
		}
	}
}

func drawPattern(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		return rapid.SampledFrom([]string{"a", "b", "ab", "K", "é", "[^a]", "[aé]", ".", `\w`, `\b`, "$", "", `(a?)\1`}).Draw(t, "atom")
	}
	a, b := drawPattern(t, depth-1), drawPattern(t, depth-1)
	switch rapid.IntRange(0, 3).Draw(t, "form") {
	case 0:
		return a + b
	case 1:
		return "(?:" + a + "|" + b + ")"
	case 2:
		return "(?:" + a + ")" + rapid.SampledFrom([]string{"*", "+", "?", "+?", "{2}", "{3,}", "{0,3}"}).Draw(t, "repeat") + b
	}
	return rapid.SampledFrom([]string{"(?=", "(?!", "(?<!", "(?>", "(?i:"}).Draw(t, "group") + a + ")" + b
}

func TestOpeningNeverRulesOutAMatch(t *testing.T) {
	const alphabet = "abAké "
	rapid.Check(t, func(t *rapid.T) {
		pattern := `\G(?:` + drawPattern(t, 3) + ")"
		sets, err := opening(pattern)
		if err != nil {
			t.Fatal(err)
		}
		re := regexp2.MustCompile(pattern)
		for _, first := range alphabet {
			for _, second := range alphabet {
				for _, rest := range []string{"", "a", "b", "ab", "aab"} {
					text := string([]rune{first, second}) + rest
					if matches, _ := re.MatchString(text); matches && (!sets[0].Has(first) || !sets[1].Has(second)) {
						t.Fatalf("%s matches %q", pattern, text)
					}
				}
			}
		}
	})
	if sets, _ := opening(`\G(?:(if|for)\b)`); sets[0].Has('x') || sets[1].Has('x') {
		t.Error("nothing is ruled out")
	}
}

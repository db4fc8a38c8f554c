package roster

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Links to handouts outlive releases, so these must never change.
func TestFileNamesArePinned(t *testing.T) {
	long, longHan := strings.Repeat("a", 300), strings.Repeat("甲", 54)
	hash := func(id string) string { return fmt.Sprintf("~%x", sha256.Sum256([]byte(id)))[:33] }
	for _, id := range []string{"007", "Student One", "学生甲", "a.b-c_d", "Étudiant", "छात्र", "CONE", "COM10", long[:160]} {
		if got := FileName(id); got != id {
			t.Errorf("FileName(%q) = %q", id, got)
		}
	}
	for id, want := range map[string]string{
		"": "%", ".": "%2E", "..": "%2E%2E", "../x": "%2E.%2Fx", "a/b": "a%2Fb", `a\b`: "a%5Cb", "a:b": "a%3Ab", "a%3Ab": "a%253Ab",
		"a.": "a%2E", " a ": "%20a%20", "One, Student": "One%2C Student", "~": "%7E", "\xff": "%FF", "e\u0301": "e%CC%81",
		"CON": "%43ON", "nul.txt": "%6Eul.txt", "Com1 .x": "%43om1 .x", "LPT¹": "LPT%C2%B9", "CONIN$": "CONIN%24",
		long: long[:64] + hash(long), longHan: longHan[:63] + hash(longHan),
	} {
		if got := FileName(id); got != want {
			t.Errorf("FileName(%q) = %q, want %q", id, got, want)
		}
	}
}

func TestFileNamesAreSafeAndReversible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id := rapid.OneOf(rapid.StringN(1, 300, -1), rapid.StringMatching(`[a./\\%~ :2E]{1,6}`)).Draw(t, "id")
		stem := FileName(id)
		if len(stem) > 160 || strings.ContainsAny(stem, "/\\:*?\"<>|\x00\n") || strings.Trim(stem, ". ") != stem {
			t.Fatalf("%q is not safe", stem)
		}
		start, _, cut := strings.Cut(stem, "~")
		if back, err := url.PathUnescape(start); err != nil || !strings.HasPrefix(id, back) || !cut && back != id {
			t.Fatalf("%q reads back as %q, %v", stem, back, err)
		}
		if FileName(id+"x") == stem {
			t.Fatalf("%q is also the stem of a longer id", stem)
		}
	})
}

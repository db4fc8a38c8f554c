package pixels

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/corpus"
)

func readFile(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestCountsArePixelmatchs(t *testing.T) {
	folder := corpus.Path(t, "pixelmatch")
	var cases []struct {
		A, B    string
		Options struct{ Threshold *float64 }
		Count   int
		WithAA  int `json:"count_includeAA"`
	}
	if err := json.Unmarshal(readFile(t, folder, "expected.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		opts := Options{Threshold: 0.1}
		if c.Options.Threshold != nil {
			opts.Threshold = *c.Options.Threshold
		}
		for _, want := range []int{c.WithAA, c.Count} {
			got, err := CompareFiles(t.Context(), filepath.Join(folder, c.A), filepath.Join(folder, c.B), opts)
			if err != nil || got.Pixels != want {
				t.Errorf("%s and %s with %+v: %d pixels, %v; want %d", c.A, c.B, opts, got.Pixels, err, want)
			}
			opts.IgnoreAntialiasing = true
		}
	}
}

func TestPngSuiteDecodesToItsHashes(t *testing.T) {
	folder := corpus.Path(t, "pngsuite")
	lines := strings.Split(strings.TrimSpace(string(readFile(t, folder, "expected.tsv"))), "\n")
	if len(lines) < 161 {
		t.Fatalf("only %d images", len(lines))
	}
	for _, want := range lines {
		name, _, _ := strings.Cut(want, "\t")
		data := readFile(t, folder, name)
		m, err := decodeAll(data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var highBytes []byte
		for i := 0; i < len(m.Pix); i += 2 {
			highBytes = append(highBytes, m.Pix[i])
			if n := len(highBytes); n%4 == 0 && m.Pix[i] == 0 {
				clear(highBytes[n-4:])
			}
		}
		if got := fmt.Sprintf("%s\t%d\t%d\t%x", name, m.Rect.Dx(), m.Rect.Dy(), sha256.Sum256(highBytes)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if oracle, err := decodeWithLibrary(data); err != nil || !bytes.Equal(m.Pix, oracle.Pix) {
			t.Errorf("%s differs from image/png's pixels in 16 bits: %v", name, err)
		}
	}
}

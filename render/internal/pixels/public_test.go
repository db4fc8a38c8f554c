package pixels

import (
	"encoding/json"
	"os"
	"path/filepath"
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

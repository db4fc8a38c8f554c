package points

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/corpus"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

func readFile(t *testing.T, path string) *Set {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var opts Options
	if strings.HasSuffix(path, "-gbk.csv") {
		opts.Encoding = "gbk"
	}
	set, err := Read(t.Context(), path, data, opts)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestLayoutsHoldTheSamePoints(t *testing.T) {
	want := readFile(t, "testdata/eleven.txt")
	if got := describe(want); got != "0 2|1 1|1 3|2 0|2 2|2 3|3 1|3 2|3 4|4 1|4 2" {
		t.Fatalf("eleven.txt: got %s", got)
	}
	paths, _ := filepath.Glob("testdata/layouts/*")
	if len(paths) == 0 {
		t.Fatal("no layouts")
	}
	lastName := map[string]string{"excel-chinese-gbk.csv": "城镇11", "excel-german.csv": "P11"}
	for _, path := range append(paths, "testdata/excel-chinese-gbk.csv") {
		got := readFile(t, path)
		if !slices.Equal(got.Points, want.Points) || got.Decimals != 0 {
			t.Errorf("%s: got %s", path, describe(got))
		}
		if name := lastName[filepath.Base(path)]; (name == "") != (got.Names == nil) || name != "" && got.Names[10] != name {
			t.Errorf("%s: names are %q", path, got.Names)
		}
	}
}

func TestPublicPointSets(t *testing.T) {
	for _, folder := range []string{"jts", "delaunator", "qhull-rbox"} {
		data, err := os.ReadFile(corpus.Path(t, folder+"/expected.json"))
		if err != nil {
			t.Fatal(err)
		}
		var expected map[string]struct{ N int }
		if err := json.Unmarshal(data, &expected); err != nil || len(expected) == 0 {
			t.Fatalf("%s: %d sets, %v", folder, len(expected), err)
		}
		for name, want := range expected {
			if got := len(readFile(t, corpus.Path(t, folder+"/"+name)).Points); got != want.N {
				t.Errorf("%s/%s: got %d points, want %d", folder, name, got, want.N)
			}
		}
	}
}

func TestLimit(t *testing.T) {
	for _, text := range []string{"x y\n1 2\n\n3 4\n# 9\n5 6\n", "(1,2) (3,4) (5,6)", "[[1,2],[3,4],[5,6]]", "3\n1 2\n3 4\n5 6\n",
		`{"x":[1,3,5],"y":[2,4,6]}`, `{"A":[1,2],"B":[3,4],"C":[5,6]}`, `{"type":"MultiPoint","coordinates":[[1,2],[3,4],[5,6]]}`,
		"NODE_COORD_SECTION\n1 1 2\n2 3 4\n3 5 6\n"} {
		if _, err := (request{limit: 3}).read(t.Context(), []byte(text)); err != nil {
			t.Errorf("%q at the limit: %v", text, err)
		}
		if _, err := (request{limit: 2}).read(t.Context(), []byte(text)); err == nil || !strings.Contains(err.Error(), "limit of 2") {
			t.Errorf("%q past the limit: %v", text, err)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, "f", manyRows(10_000, "%.0f %.0f\n"), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func manyRows(n int, format string) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var data []byte
	for range n {
		data = fmt.Appendf(data, format, random.Float64()*2e6-1e6, random.Float64()*2e6-1e6)
	}
	return data
}

func TestRowsOfNumbersCostNoAllocations(t *testing.T) {
	const rows = 50_000
	for _, format := range []string{"%.0f %.0f\n", "%.3f,%.3f\n", "%v\t%v\n", "\"%.2f\",%.2f\n"} {
		allocations := func(data []byte) float64 {
			return testing.AllocsPerRun(1, func() {
				if _, err := Read(t.Context(), "f", data, Options{}); err != nil {
					t.Fatal(err)
				}
			})
		}
		if got := allocations(manyRows(2*rows, format)) - allocations(manyRows(rows, format)); got > rows/20 {
			t.Errorf("%q: %v allocations for %d more rows", format, got, rows)
		}
	}
}

func BenchmarkMillionPoints(b *testing.B) {
	for _, c := range []struct{ name, before, format, after string }{
		{"integers", "", "%.0f %.0f\n", ""},
		{"csv", "x,y\n", "%.3f,%.3f\n", ""},
		{"float64", "", "%v %v\n", ""},
		{"rbox", "2 rbox 1000000 D2\n1000000\n", "%.16g %.16g \n", ""},
		{"numpy", "", "%.18e %.18e\n", ""},
		{"excel", "name;x;y\r\n", "P;%.2f;%.2f\r\n", ""},
		{"chinese", "name,x,y\n", "北京,%.3f,%.3f\n", ""},
		{"pairs", "", "(%.3f, %.3f)\n", ""},
		{"json", "[", "[%.3f,%.3f],", "[0,0]]"},
	} {
		b.Run(c.name, func(b *testing.B) {
			data := slices.Concat([]byte(c.before), manyRows(1_000_000, c.format), []byte(c.after))
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(b.Context(), "f", data, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readableFiles() {
		f.Add(c.text, c.columns)
	}
	for _, c := range unreadableFiles() {
		f.Add(c.text, c.columns)
	}
	f.Fuzz(func(t *testing.T, text, columns string) {
		set, err := Read(t.Context(), "f", []byte(text), options(columns))
		if err != nil {
			var problems diag.List
			if problems.Add(err); problems[0].Hint == "" && columns == "" || len(problems) > table.MostReported+1 {
				t.Fatalf("unhelpful: %v", err)
			}
			return
		}
		lacksNames := set.Names != nil && len(set.Names) != len(set.Points)
		if lacksNames || slices.ContainsFunc(set.Points, func(p geom.Point) bool { return !p.Finite() }) {
			t.Fatalf("malformed: %+v", set)
		}
		set.Names = nil
		written := describe(set)
		again, err := Read(t.Context(), "f", []byte("x,y\n"+strings.NewReplacer("|", "\n", " ", ",").Replace(written)), Options{})
		if err != nil || describe(again) != written {
			t.Fatalf("%s does not read back: %+v, %v", written, again, err)
		}
	})
}

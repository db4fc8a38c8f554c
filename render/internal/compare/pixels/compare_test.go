package pixels

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func inAny(p image.Point, boxes []image.Rectangle) bool { return slices.ContainsFunc(boxes, p.In) }

func checkRegions(t *testing.T, regions []image.Rectangle, changed []image.Point) {
	t.Helper()
	tight := make([]image.Rectangle, len(regions))
	for _, p := range changed {
		i := slices.IndexFunc(regions, p.In)
		if i < 0 || inAny(p, regions[i+1:]) {
			t.Fatalf("%v is not in exactly one of %v", p, regions)
		}
		tight[i] = tight[i].Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	if len(regions) > 32 || !slices.Equal(regions, tight) {
		t.Fatalf("%d regions %v, where %v would do", len(regions), regions, tight)
	}
}

func TestCountsRegionsAndMarksMatchAPixelByPixelCheck(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		a := randomSample(r, 1+r.IntN(200), 1+r.IntN(40))
		b := a
		b.values = slices.Clone(a.values)
		for range r.IntN(4) {
			b.paint(r)
		}
		switch r.IntN(6) {
		case 0:
			b = randomSample(r, 1+r.IntN(200), 1+r.IntN(40))
		case 1:
			b.height = 1 + r.IntN(a.height)
		case 2:
			b.transparency, b.interlaced = nil, !a.interlaced
		}
		var opts Options
		for range r.IntN(3) {
			opts.Ignore = append(opts.Ignore, randomBox(r, a.width, a.height).Sub(image.Pt(2, 2)))
		}
		oldData, newData := a.encode(seed), b.encode(pick(r, seed, seed+1))
		if r.IntN(2) == 0 {
			oldData, newData = newData, oldData
		}
		before, after := must(decodeWithLibrary(oldData)), must(decodeWithLibrary(newData))

		var highlight bytes.Buffer
		if err := Highlight(t.Context(), &highlight, oldData, newData, opts); err != nil {
			t.Fatal(err)
		}
		marks, either := must(png.Decode(&highlight)), before.Rect.Union(after.Rect)
		var changed []image.Point
		for i := range either.Dx() * either.Dy() {
			p := image.Pt(i%either.Dx(), i/either.Dx())
			want := p.In(before.Rect) != p.In(after.Rect) || before.At(p.X, p.Y) != after.At(p.X, p.Y) && !inAny(p, opts.Ignore)
			if want {
				changed = append(changed, p)
			}
			if red, green, _, _ := marks.At(p.X, p.Y).RGBA(); marks.Bounds() != either || (red != green) != want {
				t.Fatalf("seed %d: %v is marked wrongly", seed, p)
			}
		}
		got, err := Compare(t.Context(), oldData, newData, opts)
		if err != nil || got.Pixels != len(changed) || got.Old != before.Rect.Max || got.New != after.Rect.Max {
			t.Fatalf("seed %d: %+v, %v; want %d pixels", seed, got, err, len(changed))
		}
		checkRegions(t, got.Regions, changed)
	}
}

func TestEncodingIsNoDifference(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 0))
		data := randomSample(r, 1+r.IntN(150), 1+r.IntN(10)).encode(seed)
		if got, err := Compare(t.Context(), data, encodeWithLibrary(t, must(decodeWithLibrary(data))), Options{}); err != nil ||
			got.Pixels != 0 || got.Regions != nil {
			t.Fatalf("seed %d: %+v, %v", seed, got, err)
		}
	}
}

func TestWhatCountsAsAChangeOfColour(t *testing.T) {
	for _, c := range []struct {
		name      string
		was, is   color.NRGBA64
		threshold float64
		want      int
	}{
		{"a low byte", color.NRGBA64{1, 2, 3, 0xffff}, color.NRGBA64{1, 2, 4, 0xffff}, 0, 1},
		{"the low byte of alpha", color.NRGBA64{}, color.NRGBA64{A: 1}, 0, 1},
		{"a hidden colour", color.NRGBA64{R: 0xffff}, color.NRGBA64{G: 0xffff}, 0, 0},
		{"white made transparent", color.NRGBA64{0xffff, 0xffff, 0xffff, 0xffff}, color.NRGBA64{0xffff, 0xffff, 0xffff, 0}, 0.1, 1},
		// 0.5053 d² passes 35215 × 0.1² between d = 26 and 27.
		{"26 greys", color.NRGBA64{A: 0xffff}, color.NRGBA64{26 << 8, 26 << 8, 26 << 8, 0xffff}, 0.1, 0},
		{"27 greys", color.NRGBA64{A: 0xffff}, color.NRGBA64{27 << 8, 27 << 8, 27 << 8, 0xffff}, 0.1, 1},
	} {
		file := func(c color.NRGBA64) []byte {
			m := image.NewNRGBA64(image.Rect(0, 0, 1, 1))
			m.SetNRGBA64(0, 0, c)
			return encodeWithLibrary(t, m)
		}
		if got, err := Compare(t.Context(), file(c.was), file(c.is), Options{Threshold: c.threshold}); err != nil || got.Pixels != c.want {
			t.Errorf("%s: %+v, %v", c.name, got, err)
		}
	}
}

func TestASmoothedEdgeMayChangeButNotMove(t *testing.T) {
	edge := func(x int, smoothed uint8) []byte {
		m := image.NewGray(image.Rect(0, 0, 20, 10))
		draw.Draw(m, image.Rect(x, 0, 20, 10), image.NewUniform(color.Gray{smoothed}), image.Point{}, draw.Src)
		draw.Draw(m, image.Rect(x+1, 0, 20, 10), image.White, image.Point{}, draw.Src)
		return encodeWithLibrary(t, m)
	}
	count := func(other []byte, ignore bool) int {
		return must(Compare(t.Context(), edge(5, 100), other, Options{IgnoreAntialiasing: ignore})).Pixels
	}
	if a, b, c := count(edge(5, 200), false), count(edge(5, 200), true), count(edge(9, 100), true); a != 10 || b != 0 || c != 30 {
		t.Errorf("got %d, %d and %d pixels", a, b, c)
	}
}

func TestScatteredChangesGetFewSmallBoxes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, n := range []int{1, 5, 40, 100, 300, 5000} {
		found := newClusters(image.Pt(4000, 4000))
		var changed []image.Point
		for range n {
			p := image.Pt(r.IntN(4000), r.IntN(4000))
			found.add(p.Y, p.X, p.X+1)
			changed = append(changed, p)
		}
		boxes, area := found.boxes(), 0
		checkRegions(t, boxes, changed)
		for _, box := range boxes {
			area += box.Dx() * box.Dy()
		}
		if n <= 5 && area != n || n <= 100 && area > 4000*4000/4 || !slices.Equal(boxes, found.boxes()) {
			t.Errorf("%d changes: %v", n, boxes)
		}
	}
}

func TestLargeFilesAreStreamed(t *testing.T) {
	folder, m := t.TempDir(), image.NewGray(image.Rect(0, 0, 5000, 4000))
	path := func(name string) string { return filepath.Join(folder, name) }
	for _, name := range []string{"old.png", "new.png"} {
		if err := os.WriteFile(path(name), encodeWithLibrary(t, m), 0o666); err != nil {
			t.Fatal(err)
		}
		m.SetGray(4999, 3999, color.Gray{1})
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got, err := CompareFiles(t.Context(), path("old.png"), path("new.png"), Options{})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil ||
		!slices.Equal(got.Regions, []image.Rectangle{image.Rect(4999, 3999, 5000, 4000)}) || used > 5<<20 {
		t.Errorf("%+v, %v, in %d bytes", got, err, used)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := CompareFiles(ctx, path("old.png"), path("new.png"), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	if _, err := CompareFiles(t.Context(), path("old.png"), path("absent.png"), Options{}); !errors.Is(err, fs.ErrNotExist) ||
		!strings.Contains(err.Error(), "the new image") {
		t.Errorf("a missing file gave %v", err)
	}
	for _, threshold := range []float64{-0.1, 1.1, math.NaN()} {
		if _, err := CompareFiles(t.Context(), path("old.png"), path("new.png"), Options{Threshold: threshold}); err == nil {
			t.Errorf("the threshold %v passes", threshold)
		}
	}
}

func TestAnAnimationIsNotCalledUnchangedByItsFirstFrame(t *testing.T) {
	animation := func(secondFrame string) []byte {
		return assemble(sample{width: 1, height: 1, depth: 8}.header(), testChunk{name: "acTL"},
			testChunk{"IDAT", compressed([]byte{0, 0}, 6)}, testChunk{"fdAT", []byte(secondFrame)}, testChunk{name: "IEND"})
	}
	if _, err := Compare(t.Context(), animation("a"), animation("a"), Options{}); err != nil {
		t.Error(err)
	}
	if _, err := Compare(t.Context(), animation("a"), animation("b"), Options{}); err == nil || !strings.Contains(err.Error(), "animated") {
		t.Errorf("got %v", err)
	}
}

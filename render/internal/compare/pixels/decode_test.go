package pixels

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func checkAgainstLibrary(t *testing.T, name any, data []byte) {
	t.Helper()
	got, err := decodeAll(data)
	want, oracleErr := decodeWithLibrary(data)
	if err != nil || oracleErr != nil || got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
		t.Fatalf("%v is decoded wrongly: %v; the library says %v", name, err, oracleErr)
	}
}

func TestEveryKindOfPNGIsReadAsTheLibraryReadsIt(t *testing.T) {
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 0))
		width, height := 1+r.IntN(pick(r, 9, 150)), 1+r.IntN(20)
		if seed%100 == 0 { // enough for many batches
			width, height = 700, 600
		}
		checkAgainstLibrary(t, seed, randomSample(r, width, height).encode(seed))
	}
}

func sampleJPEG(t testing.TB) []byte {
	return readFile(t, "testdata", "420-restarts.jpg")
}

func TestEveryKindOfJPEGIsReadAsTheLibraryReadsIt(t *testing.T) {
	for _, name := range []string{"444", "422", "440", "411", "420-restarts", "progressive", "grey", "cmyk"} {
		data := readFile(t, "testdata", name+".jpg")
		m, err := jpeg.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		eightBit := image.NewNRGBA(m.Bounds())
		for i := range m.Bounds().Dx() * m.Bounds().Dy() {
			x, y := i%m.Bounds().Dx(), i/m.Bounds().Dx()
			eightBit.Set(x, y, m.At(x, y))
		}
		if got, err := Compare(t.Context(), data, encodeWithLibrary(t, eightBit), Options{}); err != nil || got.Pixels != 0 {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestPaethPicksTheNearest(t *testing.T) {
	for i := 0; i < 1<<24; i += 7 {
		if a, b, c := i>>16, i>>8&255, i&255; paeth(a, b, c) != nearestOfThree(a, b, c) {
			t.Fatalf("paeth(%d, %d, %d) = %d", a, b, c, paeth(a, b, c))
		}
	}
}

// The first cases are the faults of PngSuite's corrupt files.
func TestBadFilesSayWhichSideAndWhy(t *testing.T) {
	header := func(width, height, colourType, depth int) testChunk {
		return sample{width: width, height: height, colourType: colourType, depth: depth}.header()
	}
	rows := func(stored ...byte) testChunk { return testChunk{"IDAT", compressed(stored, 6)} }
	head, data, end := header(2, 1, 0, 8), rows(0, 1, 2), testChunk{name: "IEND"}
	good := assemble(head, data, end)
	flipped := func(data []byte, i int) []byte {
		data = slices.Clone(data)
		data[(i+len(data))%len(data)] ^= 0x40
		return data
	}
	claiming := func(size string) []byte {
		data := sampleJPEG(t)
		copy(data[bytes.Index(data, []byte("\xff\xc0"))+5:], size)
		return data
	}
	palette := testChunk{"PLTE", make([]byte, 6)}
	for _, c := range []struct {
		want          string
		data          []byte
		needsDecoding bool
	}{
		{want: "signature is damaged", data: flipped(good, 0)},
		{want: "neither a PNG nor a JPEG", data: flipped(good, 1)},
		{want: "signature is damaged", data: bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n"))},
		{want: "signature is damaged", data: bytes.ReplaceAll(good, []byte("\r"), []byte("\n"))},
		{want: "IHDR chunk at byte 8 is damaged", data: flipped(good, 30)},
		{want: "IDAT chunk at byte 33 is damaged", data: flipped(good, 44)},
		{want: "no colour type 1", data: assemble(header(2, 1, 1, 8), data, end)},
		{want: "no colour type 9", data: assemble(header(2, 1, 9, 8), data, end)},
		{want: "no bit depth 0", data: assemble(header(2, 1, 2, 0), data, end)},
		{want: "no bit depth 3", data: assemble(header(2, 1, 2, 3), data, end)},
		{want: "no bit depth 99", data: assemble(header(2, 1, 2, 99), data, end)},
		{want: "no IDAT", data: assemble(head, end)},

		{want: "empty"},
		{want: "Git LFS", data: []byte("version https://git-lfs.github.com/spec/v1\n")},
		{want: "where a chunk should start", data: flipped(good, 37)},
		{want: "not a 13-byte IHDR", data: assemble(data, head, end)},
		{want: "method", data: assemble(testChunk{"IHDR", flipped(head.data, 12)}, data, end)},
		{want: "0×1 pixels", data: assemble(header(0, 1, 0, 8), data, end)},
		{want: "over the limit", data: assemble(header(16385, 1, 0, 8), data, end)},
		{want: "over the limit", data: assemble(header(16384, 8193, 0, 8), data, end)},
		{want: "over the limit", data: assemble(header(-1, -1, 6, 16), data, end)},
		{want: "over the limit", data: claiming("\xff\xff\xff\xff")},
		{want: "too little data for 16384×8192", data: assemble(header(16384, 8192, 6, 16), data, end)},
		{want: "too little data for 16384×8192", data: claiming("\x20\x00\x40\x00")},
		{want: "lacks its palette", data: assemble(header(2, 1, 3, 8), data, end)},
		{want: "PLTE chunk cannot be 4", data: assemble(head, testChunk{"PLTE", make([]byte, 4)}, data, end)},
		{want: "tRNS chunk cannot be 1", data: assemble(head, testChunk{"tRNS", []byte{0}}, data, end)},
		{want: "out of place", data: assemble(head, data, palette, end)},
		{want: "out of place", data: assemble(head, data, testChunk{name: "tEXt"}, data, end)},
		{want: "unknown chunk ABCD", data: assemble(head, testChunk{name: "ABCD"}, data, end)},

		{"too little data", assemble(head, rows(0, 1), end), true},
		{"too little data", assemble(head, testChunk{"IDAT", data.data[:len(data.data)-1]}, end), true},
		{"more data than pixels", assemble(head, rows(0, 1, 2, 3), end), true},
		{"no filter type 5", assemble(head, rows(5, 1, 2), end), true},
		{"bad header", assemble(head, testChunk{"IDAT", flipped(data.data, 0)}, end), true},
		{"compressed data is damaged", assemble(head, testChunk{"IDAT", []byte("\x78\x9c\x07\x00\x00\x00\x00")}, end), true},
		{"checksum is wrong", assemble(head, testChunk{"IDAT", flipped(data.data, -1)}, end), true},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		pairs := [][2][]byte{{c.data, good}, {good, c.data}, {c.data, c.data}}
		if c.needsDecoding {
			pairs = pairs[:2]
		}
		for i, pair := range pairs {
			_, err := Compare(t.Context(), pair[0], pair[1], Options{})
			for _, err := range []error{err, Highlight(t.Context(), io.Discard, pair[0], pair[1], Options{})} {
				bad, ok := errors.AsType[*UnreadableError](err)
				if !ok || bad.Side != []string{"old", "new"}[i%2] || !strings.Contains(err.Error(), c.want) {
					t.Errorf("pair %d: got %v, want %q", i, err, c.want)
				}
			}
		}
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 16<<20 {
			t.Errorf("%q took %d bytes", c.want, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestEveryTruncationIsAnErrorEvenOnBothSides(t *testing.T) {
	for _, data := range [][]byte{randomSample(rand.New(rand.NewPCG(1, 1)), 9, 9).encode(1), sampleJPEG(t),
		readFile(t, "testdata", "progressive.jpg")} {
		if _, err := Compare(t.Context(), data, data, Options{}); err != nil {
			t.Fatal(err)
		}
		for n := 1; n < len(data); n++ {
			if _, err := Compare(t.Context(), data[:n], data[:n], Options{}); !errors.Is(err, errTruncated) {
				t.Fatalf("%d of %d bytes: %v", n, len(data), err)
			}
		}
	}
}

// FuzzPNG works beneath the checksums, which would turn nearly every mutation away.
func FuzzPNG(f *testing.F) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		s := randomSample(r, 1+r.IntN(12), 1+r.IntN(5))
		f.Add(uint8(s.width), uint8(s.height), uint8(s.colourType), uint8(s.depth), s.interlaced, s.palette, s.transparency, s.stored(r))
	}
	f.Fuzz(func(t *testing.T, width, height, colourType, depth uint8, interlaced bool, palette, transparency, stored []byte) {
		chunks := []testChunk{sample{width: int(width), height: int(height), colourType: int(colourType), depth: int(depth),
			interlaced: interlaced}.header()}
		// Like browsers, and unlike the library, we pass over these chunks where they can mean nothing.
		if len(palette) > 0 && colourType == indexed {
			chunks = append(chunks, testChunk{"PLTE", palette[:min(len(palette), 3<<min(depth, 8))]})
		}
		if len(transparency) > 0 && colourType <= indexed {
			transparency = slices.Clone(transparency)
			for i := 1; i < len(transparency) && colourType == grey && depth < 8; i += 2 {
				transparency[i] &= 1<<depth - 1 // the library does not drop the unused bits
			}
			chunks = append(chunks, testChunk{"tRNS", transparency})
		}
		data := assemble(append(chunks, testChunk{"IDAT", compressed(stored, 0)}, testChunk{name: "IEND"})...)
		_, err := decodeAll(data)
		if _, oracleErr := decodeWithLibrary(data); err == nil || oracleErr == nil {
			checkAgainstLibrary(t, "the file", data)
		}
	})
}

func FuzzAnyFile(f *testing.F) {
	good := sampleJPEG(f)
	f.Add(good)
	f.Add(readFile(f, "testdata", "progressive.jpg"))
	f.Add(randomSample(rand.New(rand.NewPCG(1, 1)), 9, 9).encode(1))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := Compare(t.Context(), good, data, Options{})
		if bad, ok := errors.AsType[*UnreadableError](err); err != nil && (!ok || bad.Side != "new") {
			t.Fatal(err)
		}
	})
}

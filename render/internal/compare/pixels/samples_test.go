package pixels

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

// A sample is a PNG before encoding. image/png cannot write most kinds.
type sample struct {
	width, height, colourType, depth int
	interlaced                       bool
	values                           []int // samples, row by row
	palette, transparency            []byte
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func (s sample) perPixel() int { return []int{1, 0, 3, 1, 2, 0, 4}[s.colourType] }

func (s sample) pixel(x, y int) []int {
	return s.values[(y*s.width+x)*s.perPixel():][:s.perPixel()]
}

func randomBytes(r *rand.Rand, n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(pick(r, 0, 255, r.Int(), r.Int()))
	}
	return b
}

// randomSample has noise or flat patches, in any colour type and depth.
func randomSample(r *rand.Rand, width, height int) sample {
	s := sample{width: width, height: height, colourType: pick(r, 0, 2, 3, 4, 6), depth: pick(r, 8, 16), interlaced: r.IntN(3) == 0}
	switch s.colourType {
	case 0:
		s.depth = pick(r, 1, 2, 4, 8, 16)
	case 3:
		s.depth = pick(r, 1, 2, 4, 8)
		s.palette = randomBytes(r, 3<<s.depth)
	}
	s.values = make([]int, width*height*s.perPixel())
	for range pick(r, 3, 30, 300) {
		s.paint(r)
	}
	if r.IntN(4) == 0 {
		for i := range s.values {
			s.values[i] = r.IntN(1 << s.depth)
		}
	}
	if r.IntN(2) == 0 && s.colourType == 3 {
		s.transparency = randomBytes(r, 1+r.IntN(1<<s.depth))
	} else if r.IntN(2) == 0 && s.colourType < 3 {
		for _, v := range s.pixel(r.IntN(width), r.IntN(height)) {
			s.transparency = binary.BigEndian.AppendUint16(s.transparency, uint16(v))
		}
	}
	return s
}

func randomBox(r *rand.Rand, width, height int) image.Rectangle {
	corner := image.Pt(r.IntN(width), r.IntN(height))
	return image.Rectangle{corner, corner.Add(image.Pt(1+r.IntN(pick(r, 1, width)), 1+r.IntN(pick(r, 1, height))))}
}

func (s sample) paint(r *rand.Rand) {
	var ink []int
	for range s.perPixel() {
		ink = append(ink, pick(r, 0, r.Int(), r.Int())%(1<<s.depth))
	}
	box := randomBox(r, s.width, s.height).Intersect(image.Rect(0, 0, s.width, s.height))
	for i := range box.Dx() * box.Dy() {
		copy(s.pixel(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()), ink)
	}
}

// stored returns the rows packed and filtered, straight from the specification.
func (s sample) stored(r *rand.Rand) (out []byte) {
	order := []string{"1"}
	if s.interlaced {
		order = []string{"16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"}
	}
	size := max(1, s.perPixel()*s.depth/8)
	for _, pass := range []byte("1234567") {
		var above []byte
		for y := range s.height {
			var row []byte
			bits := 0
			for x := range s.width {
				if order[y%len(order)][x%len(order)] != pass {
					continue
				}
				for _, v := range s.pixel(x, y) {
					for bit := s.depth - 1; bit >= 0; bit, bits = bit-1, bits+1 {
						if bits%8 == 0 {
							row = append(row, 0)
						}
						row[bits/8] |= byte(v>>bit&1) << (7 - bits%8)
					}
				}
			}
			if row != nil {
				out, above = append(out, filtered(r.IntN(5), row, above, size)...), row
			}
		}
	}
	return out
}

func nearestOfThree(a, b, c int) int {
	return slices.MinFunc([]int{a, b, c}, func(p, q int) int { return (a+b-c-p)*(a+b-c-p) - (a+b-c-q)*(a+b-c-q) })
}

func filtered(filter int, row, above []byte, size int) []byte {
	at := func(row []byte, i int) int {
		if i < 0 || row == nil {
			return 0
		}
		return int(row[i])
	}
	out := []byte{byte(filter)}
	for i, v := range row {
		a, b, c := at(row, i-size), at(above, i), at(above, i-size)
		out = append(out, v-byte([]int{0, a, b, (a + b) / 2, nearestOfThree(a, b, c)}[filter]))
	}
	return out
}

type testChunk struct {
	name string
	data []byte
}

func (s sample) header() testChunk {
	h := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(s.width)), uint32(s.height))
	h = append(h, byte(s.depth), byte(s.colourType), 0, 0, 0)
	if s.interlaced {
		h[12] = 1
	}
	return testChunk{"IHDR", h}
}

func compressed(data []byte, level int) []byte {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, level)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

func assemble(chunks ...testChunk) []byte {
	out := []byte("\x89PNG\r\n\x1a\n")
	for _, c := range chunks {
		body := append([]byte(c.name), c.data...)
		out = append(binary.BigEndian.AppendUint32(out, uint32(len(c.data))), body...)
		out = binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(body))
	}
	return out
}

// encode lets the seed choose filters, compression and the lengths of chunks.
func (s sample) encode(seed uint64) []byte {
	r := rand.New(rand.NewPCG(seed, 1))
	chunks := []testChunk{s.header(), {"tEXt", []byte("Comment\x00a sample")}}
	for _, c := range []testChunk{{"PLTE", s.palette}, {"tRNS", s.transparency}} {
		if c.data != nil {
			chunks = append(chunks, c)
		}
	}
	for data := compressed(s.stored(r), pick(r, zlib.HuffmanOnly, 0, 1, 6)); len(data) > 0; {
		n := min(len(data), pick(r, 0, 1, 100, 8192, 1<<20))
		chunks, data = append(chunks, testChunk{"IDAT", data[:n]}), data[n:]
	}
	return assemble(append(chunks, testChunk{name: "IEND"})...)
}

func encodeWithLibrary(t testing.TB, m image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, m); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// decodeAll gives this package's reading of a file, with transparent pixels all zero.
func decodeAll(data []byte) (*image.NRGBA64, error) {
	p, err := inspect(inMemory(data))
	if err != nil {
		return nil, err
	}
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	d := &decoder{picture: p}
	d.start(ctx, &background)
	m, colours := image.NewNRGBA64(image.Rectangle{Max: p.size}), make([]colour, p.size.X)
	for y := range p.size.Y {
		stored, err := d.take()
		if err == nil {
			err = d.restore(y, stored)
		}
		if err != nil {
			return nil, err
		}
		p.layout.expand(colours, d.row(y), 0)
		for x, c := range colours {
			if c>>48 != 0 {
				m.SetNRGBA64(x, y, color.NRGBA64{uint16(c), uint16(c >> 16), uint16(c >> 32), uint16(c >> 48)})
			}
		}
	}
	return m, nil
}

// decodeWithLibrary is decodeAll's oracle.
func decodeWithLibrary(data []byte) (*image.NRGBA64, error) {
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	m := image.NewNRGBA64(decoded.Bounds())
	for y := range m.Rect.Dy() {
		for x := range m.Rect.Dx() {
			c := decoded.At(x, y)
			if ycc, ok := c.(color.YCbCr); ok {
				c = color.NRGBAModel.Convert(ycc)
			}
			if n, ok := c.(color.NRGBA); ok { // the models would premultiply it, and lose bits
				c = color.NRGBA64{257 * uint16(n.R), 257 * uint16(n.G), 257 * uint16(n.B), 257 * uint16(n.A)}
			}
			if _, _, _, alpha := c.RGBA(); alpha != 0 {
				m.Set(x, y, c)
			}
		}
	}
	return m, nil
}

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// An imagePair is an old and a new file to compare.
type imagePair struct {
	name string
	make func(*bench, image.Point) ([2][]byte, error)
}

func imagePairs() []imagePair {
	return []imagePair{
		{"Our figure, hole moved, 4000 px wide", figurePair},
		{"A screen, one panel changed, 4000×4000", screenPair},
		{"A photograph, patched, 4000×4000", func(_ *bench, size image.Point) ([2][]byte, error) {
			before, after := photograph(size, 1), photograph(size, 1)
			draw.Draw(after, image.Rect(500, 300, 560, 340), image.Black, image.Point{}, draw.Src)
			return encodeBoth(before, after)
		}},
		{"A photograph, new grain all over, 4000×4000", func(_ *bench, size image.Point) ([2][]byte, error) {
			return encodeBoth(photograph(size, 1), photograph(size, 2))
		}},
	}
}

func encodeBoth(before, after image.Image) (files [2][]byte, err error) {
	for i, m := range []image.Image{before, after} {
		var out bytes.Buffer
		if err := png.Encode(&out, m); err != nil {
			return files, err
		}
		files[i] = out.Bytes()
	}
	return files, nil
}

func (b *bench) figurePNG(width int, args ...string) ([]byte, error) {
	draw := []string{b.cleave, "figure", "--width", strconv.Itoa(width), "-o", "figure.png"}
	if _, err := b.output(append(draw, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(b.dir, "figure.png"))
}

func figurePair(b *bench, size image.Point) (files [2][]byte, err error) {
	for i, hole := range []string{"3,3", "3,4"} {
		if files[i], err = b.figurePNG(size.X, "tromino", "--k", "6", "--hole", hole); err != nil {
			break
		}
	}
	return files, err
}

// screenPair sets twelve figures on white, for the text, lines and flat colours of a screenshot.
func screenPair(b *bench, size image.Point) ([2][]byte, error) {
	before, after := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
	kinds, panel := []string{"closest-pair", "merge-sort", "hull", "karatsuba", "hilbert", "recurrence"}, image.Pt(size.X/4, size.Y/3+1)
	show := func(screen *image.RGBA, place int, kind string) error {
		data, err := b.figurePNG(panel.X, kind)
		if err != nil {
			return err
		}
		figure, err := png.Decode(bytes.NewReader(data))
		if err == nil {
			box := image.Rectangle{Max: panel}.Add(image.Pt(place%4*panel.X, place/4*panel.Y))
			draw.Draw(screen, box, image.White, image.Point{}, draw.Src)
			draw.Draw(screen, box, figure, image.Point{}, draw.Src)
		}
		return err
	}
	for place := range 12 {
		if err := show(before, place, kinds[place%len(kinds)]); err != nil {
			return [2][]byte{}, err
		}
	}
	copy(after.Pix, before.Pix)
	if err := show(after, 5, "binary-search"); err != nil {
		return [2][]byte{}, err
	}
	return encodeBoth(before, after)
}

// photograph returns smooth shapes under a sensor's grain, which PNG packs to about two fifths.
func photograph(size image.Point, seed uint64) *image.RGBA {
	m, grain := image.NewRGBA(image.Rectangle{Max: size}), rand.New(rand.NewPCG(seed, 0))
	for y := range size.Y {
		for x := range size.X {
			across, down := float64(x), float64(y)
			light := 120 + 60*math.Sin(across/90+math.Sin(down/70)) + 30*math.Sin(down/33+across/200) + 2*grain.NormFloat64()
			tint := func(gain, lift float64) uint8 { return uint8(gain*light + lift + 2*grain.Float64()) }
			m.SetRGBA(x, y, color.RGBA{tint(1, 0), tint(0.8, 20), tint(0.5, down/60), 255})
		}
	}
	return m
}

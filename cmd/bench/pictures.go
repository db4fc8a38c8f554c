package main

import (
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func picturesSuite(b *bench) error {
	resvg := b.findPeer("resvg", "resvg", "--version")
	for _, figure := range []struct{ work, args string }{
		{"a 256×256 board", "tromino --k 8"},
		{"the level-8 Hilbert curve", "hilbert --level 8"},
		{"the hull of 10^5 points", "hull --random 100000"},
		{"the closest pair of 10^5 points", "closest-pair --random 100000"},
	} {
		work := "A 2048 px PNG of " + figure.work
		if !b.wants(work) {
			continue
		}
		// A figure's detail follows its width, so the SVG is made for the same one.
		draw := slices.Clip(append([]string{b.cleave, "figure"}, strings.Fields(figure.args+" --width 2048 -o")...))
		if _, err := b.output(append(draw, "figure.svg")...); err != nil {
			return err
		}
		if err := b.measure(race{
			work: work, peer: resvg, target: 0.5,
			ours: b.process(command{args: append(draw, "ours.png"), prepare: b.remove("ours.png")}),
			theirs: b.process(command{
				args:    []string{resvg.path, "-w", "2048", "figure.svg", "theirs.png"},
				prepare: b.remove("theirs.png"),
			}),
			agree: func(_, _ []byte) error {
				return samePicture(filepath.Join(b.dir, "ours.png"), filepath.Join(b.dir, "theirs.png"))
			},
		}); err != nil {
			return err
		}
		b.note("resvg only paints our SVG of the same figure; cleave also solves the problem and lays the figure out.")
	}
	return fiveFigures(b)
}

// samePicture compares the mean grey of small tiles, since rasterisers differ along edges.
func samePicture(pathA, pathB string) error {
	const tile, tolerance = 16, 24
	a, err := readPNG(pathA)
	if err != nil {
		return err
	}
	b, err := readPNG(pathB)
	if err != nil {
		return err
	}
	if gap := a.Bounds().Size().Sub(b.Bounds().Size()); gap.X != 0 || max(gap.Y, -gap.Y) > 1 { // a height may be rounded either way
		return fmt.Errorf("the sizes are %v and %v", a.Bounds().Size(), b.Bounds().Size())
	}
	grey := func(picture image.Image, x, y int) int {
		return int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
	}
	size := a.Bounds().Intersect(b.Bounds()).Size()
	for top := 0; top+tile <= size.Y; top += tile {
		for left := 0; left+tile <= size.X; left += tile {
			sum := 0
			for i := range tile * tile {
				sum += grey(a, left+i%tile, top+i/tile) - grey(b, left+i%tile, top+i/tile)
			}
			if gap := max(sum, -sum) / (tile * tile); gap > tolerance {
				return fmt.Errorf("the pictures differ by %d grey levels around (%d, %d)", gap, left, top)
			}
		}
	}
	return nil
}

func readPNG(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return png.Decode(file)
}

//go:embed peers/five.md
var fiveForCleave []byte

//go:embed peers/five.qmd
var fiveForQuarto []byte

func fiveFigures(b *bench) error {
	const work = "A page of five figures, cold"
	if !b.wants(work) {
		return nil
	}
	if err := errors.Join(b.write("five.md", fiveForCleave), b.write("five.qmd", fiveForQuarto)); err != nil {
		return err
	}
	quarto := b.findPeer("Quarto", "quarto", "--version")
	b.note("Quarto draws each result once, with matplotlib; cleave draws every step, and writes each figure as SVG and PNG too.")
	return b.measure(race{
		work: work, peer: quarto, target: 0.03,
		ours: b.process(command{args: []string{b.cleave, "build", "five.md", "--no-cache", "-o", "out"}, prepare: b.remove("out")}),
		theirs: b.process(command{
			args:    []string{quarto.path, "render", "five.qmd", "--execute-daemon", "0"},
			prepare: b.remove("five.html", "five_files", ".quarto"),
		}),
		agree: func(_, _ []byte) error {
			for _, name := range []string{"out/five.html", "five.html"} {
				page, err := os.ReadFile(filepath.Join(b.dir, name))
				if err != nil {
					return err
				}
				figures := []string{`id="fig-board"`, `id="fig-curve"`, `id="fig-hull"`, `id="fig-pair"`, `id="fig-growth"`}
				for _, want := range append(figures, "21 pieces", "6 vertices") {
					if !strings.Contains(string(page), want) {
						return fmt.Errorf("%s lacks %s", name, want)
					}
				}
			}
			return nil
		},
	})
}

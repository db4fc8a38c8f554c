package png

import (
	"bytes"
	"image/png"
	"runtime"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/encode/raster"
)

func TestTheFileDecodesToThePaintedPixelsOnAnyNumberOfCores(t *testing.T) {
	disc := scene.Item{Role: scene.ActivePiece, Path: *new(scene.Path).Circle(scene.Pt(20, 30), 18), When: scene.Steps{{First: 1, Last: 1}}}
	s := &scene.Scene{Steps: 1, Panels: []scene.Panel{{Width: 40, Height: 61, Items: []scene.Item{disc}}}}
	for _, width := range []int{1, 63, 333} {
		var files [2]bytes.Buffer
		for i, cores := range []int{1, 5} {
			previous := runtime.GOMAXPROCS(cores)
			err := Write(t.Context(), &files[i], s, 1, theme.Dark, width)
			if runtime.GOMAXPROCS(previous); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) {
			t.Errorf("width %d: the bytes depend on the cores", width)
		}
		decoded, err := png.Decode(&files[0])
		if err != nil {
			t.Fatal(err)
		}
		picture := raster.New(s, 1, theme.Dark, width)
		for i, want := range picture.Painter(picture.Height).Band(0, picture.Height) {
			r, g, b, _ := decoded.At(i/3%width, i/3/width).RGBA()
			if got := byte([]uint32{r, g, b}[i%3]); got != want {
				t.Fatalf("width %d: byte %d is %d, want %d", width, i, got, want)
			}
		}
	}
}

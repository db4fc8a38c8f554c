package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"path/filepath"
	"testing"
)

func TestSamePictureOverlooksEdgesButNotMarks(t *testing.T) {
	b := &bench{dir: t.TempDir()}
	save := func(name string, height int, mark image.Rectangle) string {
		picture := image.NewGray(image.Rect(0, 0, 64, height))
		draw.Draw(picture, mark, image.White, image.Point{}, draw.Src)
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil || b.write(name, file.Bytes()) != nil {
			t.Fatal("cannot write", name)
		}
		return filepath.Join(b.dir, name)
	}
	mark := image.Rect(20, 20, 28, 28)
	original := save("original", 64, mark)
	for name, c := range map[string]struct {
		height int
		mark   image.Rectangle
		same   bool
	}{
		"nudged":  {65, mark.Add(image.Pt(1, 0)), true},
		"missing": {64, image.Rectangle{}, false},
		"taller":  {70, mark, false},
	} {
		if err := samePicture(original, save(name, c.height, c.mark)); (err == nil) != c.same {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

package raster

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/vector"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

const side = 64

// paint draws one item in black on white, at a number of pixels per unit.
func paint(role scene.Role, path *scene.Path, zoom, bandRows int) []byte {
	item := scene.Item{Role: role, Path: *path, When: scene.Steps{{First: 1, Last: 1}}}
	picture := New(&scene.Scene{Steps: 1, Panels: []scene.Panel{{Width: side, Height: side, Items: []scene.Item{item}}}}, 1,
		theme.Print, side*zoom)
	painter := picture.Painter(bandRows)
	var ink []byte
	for top := 0; top < picture.Height; top += bandRows {
		for pixel := range slices.Chunk(painter.Band(top, min(top+bandRows, picture.Height)), 3) {
			ink = append(ink, 255-pixel[0])
		}
	}
	return ink
}

func randomPoints(random *rand.Rand, n int) []scene.Point {
	points := make([]scene.Point, n)
	for i := range points {
		points[i] = scene.Pt(float64(random.IntN(side*100))/100, float64(random.IntN(side*100))/100)
	}
	return points
}

func TestFillsAgreeWithAnotherRasteriser(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		points := randomPoints(random, 3+random.IntN(5))
		// Above 512 pixels it works in floating point, and does not drift.
		other, want := vector.NewRasterizer(side, 513), image.NewAlpha(image.Rect(0, 0, side, 513))
		other.MoveTo(float32(points[0].X), float32(points[0].Y))
		for _, p := range points[1:] {
			other.LineTo(float32(p.X), float32(p.Y))
		}
		other.ClosePath()
		other.Draw(want, want.Bounds(), image.Opaque, image.Point{})
		for i, got := range paint(scene.SettledMark, new(scene.Path).Polygon(points...), 1, side) {
			if math.Abs(float64(got)-float64(want.Pix[i])) > 4 {
				t.Fatalf("%v: pixel (%d, %d) is %d, want %d", points, i%side, i/side, got, want.Pix[i])
			}
		}
	}
}

// A round stroke is exactly the points within half its width of the line.
func TestStrokesCoverWhatIsNearTheLine(t *testing.T) {
	const zoom = 4
	random, radius := rand.New(rand.NewPCG(3, 4)), theme.OfRole(scene.Answer).Width/2*zoom
	for round := range 40 {
		points := randomPoints(random, 2+random.IntN(5))
		if round%4 == 0 {
			points = append(points, points[len(points)-2]) // turn straight back
		}
		path := new(scene.Path).Polyline(points...)
		if round%2 == 1 {
			path.Close()
			points = append(points, points[0])
		}
		for i, got := range paint(scene.Answer, path, zoom, 50) {
			centre, distance := scene.Pt(float64(i%(side*zoom))+0.5, float64(i/(side*zoom))+0.5), math.Inf(1)
			for j := 1; j < len(points); j++ {
				a, b := points[j-1].Scale(zoom), points[j].Scale(zoom)
				along := min(max(centre.Sub(a).Dot(b.Sub(a))/b.Sub(a).Dot(b.Sub(a)), 0), 1)
				distance = min(distance, a.Toward(b, along).Sub(centre).Length())
			}
			if distance < radius-0.8 && got < 253 || distance > radius+0.8 && got > 2 {
				t.Fatalf("%v: the pixel at %v, %.2f from the line, is %d", points, centre, distance, got)
			}
		}
	}
}

func TestInkMatchesArea(t *testing.T) {
	for name, c := range map[string]struct {
		role scene.Role
		path *scene.Path
		area float64
	}{
		"disc":   {scene.SettledMark, new(scene.Path).Circle(scene.Pt(30.3, 31.7), 20), math.Pi * 400},
		"ring":   {scene.AnswerRing, new(scene.Path).Circle(scene.Pt(30.3, 31.7), 20), 2 * math.Pi * 20 * 1.5},
		"dashes": {scene.Provisional, new(scene.Path).Polyline(scene.Pt(2, 9), scene.Pt(42, 39)), 30 * 1.5},
		// The area under a parabola is two thirds of its box.
		"curve": {scene.SettledMark, new(scene.Path).MoveTo(scene.Pt(2, 40)).QuadTo(scene.Pt(32, -20), scene.Pt(62, 40)), 60 * 30 * 2 / 3},
	} {
		total := 0.0
		for _, ink := range paint(c.role, c.path, 4, side) {
			total += float64(ink) / 255 / 16
		}
		if math.Abs(total/c.area-1) > 0.005 {
			t.Errorf("%s: area %.2f, want %.2f", name, total, c.area)
		}
	}
}

func TestBandsDoNotShow(t *testing.T) {
	path := new(scene.Path).Polygon(randomPoints(rand.New(rand.NewPCG(5, 6)), 12)...).Circle(scene.Pt(60, 3), 9)
	if !bytes.Equal(paint(scene.ActivePiece, path, 3, 7), paint(scene.ActivePiece, path, 3, 3*side)) {
		t.Error("the pixels depend on the height of a band")
	}
}

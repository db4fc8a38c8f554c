package chart

import (
	"image"
	"image/color"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// An ink passes through gonum as a colour, and tells the surface which pen, id and role to use.
type ink struct {
	color.Gray
	pen  draw.Pen
	id   string
	role scene.Role
}

// A surface is a vg.Canvas that draws with pens. gonum's y runs up from the panel's top edge, so
// it is negative throughout the panel.
type surface struct{ ink ink }

func fromGonum(p vg.Point) scene.Point { return scene.Pt(float64(p.X), -float64(p.Y)) }

func (s *surface) SetColor(c color.Color) { s.ink = c.(ink) }

// Stroke draws polylines, and the whole circles that gonum makes of a move and one arc.
func (s *surface) Stroke(path vg.Path) {
	var drawn scene.Path
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			drawn.MoveTo(fromGonum(part.Pos))
		case vg.LineComp:
			drawn.LineTo(fromGonum(part.Pos))
		case vg.ArcComp:
			s.ink.pen.Circle(s.ink.id, s.ink.role, fromGonum(part.Pos), float64(part.Radius))
			return
		default:
			unsupported("a curved or closed path")
		}
	}
	s.ink.pen.Path(s.ink.id, s.ink.role, &drawn)
}

// Fill is Stroke, since the role decides what is filled, as it does widths and dashes.
func (s *surface) Fill(path vg.Path)                { s.Stroke(path) }
func (*surface) SetLineWidth(vg.Length)             {}
func (*surface) SetLineDash([]vg.Length, vg.Length) {}

// Scenes have no transforms or images, and the plotters used here ask for none.
func (*surface) Rotate(float64)                         { unsupported("a rotation") }
func (*surface) Translate(vg.Point)                     { unsupported("a translation") }
func (*surface) Scale(_, _ float64)                     { unsupported("scaling") }
func (*surface) Push()                                  { unsupported("a saved state") }
func (*surface) Pop()                                   { unsupported("a saved state") }
func (*surface) FillString(font.Face, vg.Point, string) { unsupported("gonum's fonts") }
func (*surface) DrawImage(vg.Rectangle, image.Image)    { unsupported("an image") }

func unsupported(what string) { panic("a chart cannot draw " + what) }

// A typesetter is a text.Handler that measures and writes markup in our fonts, at the small size.
type typesetter struct{ canvas *draw.Canvas }

const lineHeight = 18

func (typesetter) Cache() *font.Cache           { return nil }
func (typesetter) Lines(markup string) []string { return []string{markup} }

func (typesetter) Extents(font.Font) font.Extents {
	return font.Extents{Ascent: lineHeight, Height: lineHeight}
}

func (t typesetter) Box(markup string, _ font.Font) (width, height, depth vg.Length) {
	return vg.Length(t.width(markup)), lineHeight, 0
}

func (t typesetter) width(markup string) float64 { return t.canvas.TextWidth(markup, draw.SmallSize) }

func (typesetter) Draw(_ vg.Canvas, markup string, style text.Style, at vg.Point) {
	with := style.Color.(ink)
	middle := fromGonum(at).Shift(0, -float64((float64(style.YAlign)+0.5)*lineHeight))
	with.pen.Small().Text(with.id, with.role, markup, middle, draw.Align(-style.XAlign))
}

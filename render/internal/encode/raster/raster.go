// Package raster turns one step of a scene into pixels, a band of rows at a time.
//
// Coverage is summed in integers from coordinates in 24.8 fixed point, so every CPU gives the
// same pixels, however the picture is cut into bands.
package raster

import (
	"image/color"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
)

// A Picture is a step of a scene, flattened for one size. Several painters may share it.
type Picture struct {
	Width, Height int

	paper  color.RGBA
	layers []layer
}

// A layer is a shape painted in one colour: filled, or stroked if it has a radius.
type layer struct {
	*shape
	colour color.RGBA
	radius float64 // half the stroke's width, in subpixels
	butt   bool    // open ends are cut square
}

// New prepares a step for painting at a width in pixels.
func New(s *scene.Scene, step int, t theme.Theme, width int) *Picture {
	height, scale := s.Pixels(width)
	picture := &Picture{Width: width, Height: height, paper: t.RGB(theme.Paper)}
	origins, _ := s.Layout()
	for i, panel := range s.Panels {
		place := transform{origin: origins[i].Scale(scale * subpixels), scale: scale * subpixels}
		for j := range panel.Items {
			if item := &panel.Items[j]; item.When.Has(step) {
				picture.add(item, place, t)
			}
		}
	}
	return picture
}

func (p *Picture) add(item *scene.Item, place transform, t theme.Theme) {
	style, outline := t.Style(item), new(shape)
	if item.Text != nil {
		for _, run := range item.Text.Runs {
			for _, glyph := range run.Glyphs {
				em := run.Size / 1000
				origin := run.Origin.Add(scene.Pt(float64(glyph.Offset), 0).Scale(em))
				outline.addPath(&glyph.Outline.Path, transform{place.apply(origin), place.scale * em}, true)
			}
		}
		if item.Text.Halo {
			p.layers = append(p.layers, layer{shape: outline, colour: p.paper, radius: scene.HaloWidth / 2 * place.scale})
		}
		p.layers = append(p.layers, layer{shape: outline, colour: t.RGB(style.Fill)})
		outline = new(shape)
	}
	outline.addPath(&item.Path, place, false)
	if style.Fill != theme.None {
		p.layers = append(p.layers, layer{shape: outline, colour: t.RGB(style.Fill)})
	}
	if style.Stroke != theme.None {
		if style.Dash != nil {
			outline = outline.dashed(style.Dash, place.scale)
		}
		p.layers = append(p.layers, layer{outline, t.RGB(style.Stroke), style.Width / 2 * place.scale, style.Dash != nil})
	}
}

// A Painter paints bands of one picture, reusing its buffers. It is not safe for concurrent use.
type Painter struct {
	picture *Picture
	cells   coverage
	turns   turns
	pixels  []byte
}

// Painter returns a painter for bands of up to the given number of rows.
func (p *Picture) Painter(rows int) *Painter {
	return &Painter{picture: p, cells: newCoverage(p.Width, rows), pixels: make([]byte, 3*p.Width*rows)}
}

// Band returns the rows from top to bottom (exclusive) as RGB, valid until the next call.
func (p *Painter) Band(top, bottom int) []byte {
	pixels := p.pixels[:3*p.picture.Width*(bottom-top)]
	fillRGB(pixels, p.picture.paper)
	p.cells.top, p.cells.bottom = int32(top*subpixels), int32(bottom*subpixels)
	for _, l := range p.picture.layers {
		reach := int32(l.radius) + 1
		for _, c := range l.contours {
			if c.maxY+reach <= p.cells.top || c.minY-reach >= p.cells.bottom {
				continue
			}
			if points := l.points[c.start:c.end]; l.radius == 0 {
				p.cells.polygon(points)
			} else {
				stroker{&p.cells, l.radius, l.butt, &p.turns}.stroke(points, c.closed)
			}
		}
		p.cells.paint(pixels, l.colour)
	}
	return pixels
}

func fillRGB(pixels []byte, c color.RGBA) {
	if len(pixels) == 0 {
		return
	}
	pixels[0], pixels[1], pixels[2] = c.R, c.G, c.B
	for done := 3; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

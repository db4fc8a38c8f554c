package text

import (
	"github.com/cleave/cleave/render/internal/draw/fonts"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/tex"
)

// Measures in ems, after TeX's.
const (
	axisHeight = 0.26
	barWeight  = 0.055
	thinSpace  = 3.0 / 18
	midSpace   = 4.0 / 18
	thickSpace = 5.0 / 18
)

// mathsStyle is the size at which a part of a formula is set, and the size of the whole.
type mathsStyle struct{ size, base float64 }

func (s mathsStyle) em(n float64) float64 { return float64(n * s.size) }

// smaller is the style of scripts. They shrink less than in TeX, since labels are small already.
func (s mathsStyle) smaller() mathsStyle {
	return mathsStyle{size: max(s.em(0.76), float64(0.62*s.base)), base: s.base}
}

func (s mathsStyle) set(node tex.Node) Line {
	switch n := node.(type) {
	case nil:
		return Line{}
	case tex.Row:
		return s.row(n)
	case tex.Atom:
		return s.atom(n)
	case tex.Text:
		return setString(n.Text, faceOf(n.Variant), s.size)
	case tex.Space:
		return Line{Width: s.em(n.Em)}
	case tex.Scripts:
		return s.scripts(n)
	case tex.Fraction:
		return s.fraction(n)
	case tex.Root:
		return s.root(n)
	case tex.Fenced:
		return s.row(tex.Row{tex.Atom{Text: n.Open, Class: tex.Open}, n.Body, tex.Atom{Text: n.Close, Class: tex.Close}})
	}
	// Matrices, accents and the like have no place in a one-line label.
	return setString(tex.Plain(node), fonts.Regular, s.size)
}

func faceOf(variant tex.Variant) *fonts.Face {
	return [...]*fonts.Face{tex.Upright: fonts.Regular, tex.Italic: fonts.Italic, tex.Bold: fonts.Bold,
		tex.BoldItalic: fonts.BoldItalic}[variant]
}

func (s mathsStyle) atom(atom tex.Atom) Line {
	if atom.Class == tex.Binary || atom.Class == tex.Relation {
		return setString(atom.Text, fonts.Maths, s.size)
	}
	set := setString(atom.Text, faceOf(atom.Variant), s.size)
	if atom.Variant != tex.Italic && atom.Variant != tex.BoldItalic {
		return set
	}
	// Italics lean out of their boxes and would touch their neighbours.
	ink := set.Ink()
	corrected := Line{Width: ink.Width() + s.em(0.02)}
	corrected.overlay(set, scene.Pt(-ink.Min.X, 0))
	return corrected
}

func (s mathsStyle) row(row tex.Row) Line {
	var line Line
	var previous tex.Node
	for _, node := range row {
		if _, isSpace := node.(tex.Space); !isSpace {
			if previous != nil {
				line.Width += s.em(s.gap(classOf(previous), classOf(node)))
			}
			previous = node
		}
		line.append(s.set(node))
	}
	return line
}

func classOf(node tex.Node) tex.Class {
	switch n := node.(type) {
	case tex.Atom:
		return n.Class
	case tex.Scripts:
		return classOf(n.Base)
	}
	return tex.Ordinary
}

func (s mathsStyle) gap(left, right tex.Class) float64 {
	either := func(class tex.Class) bool { return left == class || right == class }
	switch {
	case left == tex.Open || right == tex.Close || right == tex.Punctuation || left == tex.Relation && right == left:
		return 0
	case s.size < s.base && (either(tex.Relation) || either(tex.Binary) || left == tex.Punctuation):
		return 0
	case either(tex.Relation):
		return thickSpace
	case either(tex.Binary):
		return midSpace
	case left == tex.Operator && right == tex.Open:
		return 0
	case either(tex.Operator) || either(tex.Inner) || left == tex.Punctuation:
		return thinSpace
	}
	return 0
}

func (s mathsStyle) scripts(n tex.Scripts) Line {
	line := s.set(n.Base)
	sub, sup := s.smaller().set(n.Sub), s.smaller().set(n.Sup)
	drop, rise := s.em(0.2), s.em(0.38)
	if n.Sub != nil && n.Sup != nil {
		drop, rise = s.em(0.28), s.em(0.42)
	}
	line.overlay(sub, scene.Pt(line.Width, drop))
	line.overlay(sup, scene.Pt(line.Width+s.em(0.02), -rise))
	line.Width += max(sub.Width, sup.Width) + s.em(0.04)
	return line
}

func (s mathsStyle) fraction(n tex.Fraction) Line {
	top, bottom := s.smaller().set(n.Numerator), s.smaller().set(n.Denominator)
	line := Line{Width: max(top.Width, bottom.Width) + s.em(0.3)}
	axis, clearance := -s.em(axisHeight), s.em(0.16)
	line.overlay(top, scene.Pt((line.Width-top.Width)/2, axis-clearance-top.Ink().Max.Y))
	line.overlay(bottom, scene.Pt((line.Width-bottom.Width)/2, axis+clearance-bottom.Ink().Min.Y))
	line.bars = append(line.bars, scene.Around(scene.Pt(line.Width/2, axis), line.Width-s.em(0.16), s.em(barWeight)).Corners())
	return line
}

// root draws its own radical sign, so that the sign fits a body of any height.
func (s mathsStyle) root(n tex.Root) Line {
	body, index := s.set(n.Body), s.smaller().smaller().set(n.Index)
	top, bottom := min(body.Ink().Min.Y, -s.em(0.55))-s.em(0.2), body.Ink().Max.Y+s.em(0.1)
	left := max(0, index.Width-s.em(0.3))
	at := func(x, y float64) scene.Point { return scene.Pt(left+s.em(x), y) }
	hook, weight := bottom-s.em(0.45), s.em(barWeight)
	line := Line{Width: left + s.em(0.72) + body.Width}
	line.bars = [][]scene.Point{{
		at(0.04, hook+s.em(0.08)), at(0.2, hook), at(0.36, bottom-s.em(0.16)), at(0.6, top),
		scene.Pt(line.Width, top), scene.Pt(line.Width, top+weight), at(0.64, top+weight),
		at(0.36, bottom), at(0.32, bottom), at(0.13, hook+s.em(0.09)), at(0.06, hook+s.em(0.12)),
	}}
	line.overlay(index, scene.Pt(0, hook-s.em(0.1)))
	line.overlay(body, at(0.68, 0))
	return line
}

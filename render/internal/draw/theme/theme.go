// Package theme maps roles to paint.
package theme

import (
	"fmt"
	"image/color"
)

// A Colour names an entry of a theme's palette. The empty Colour paints nothing.
type Colour string

// The palette's entries that code outside this package needs by name.
const (
	None  Colour = ""
	Paper Colour = "paper"
)

const (
	ink        Colour = "ink"
	muted      Colour = "muted"
	faint      Colour = "faint"
	edge       Colour = "edge"
	tint       Colour = "tint"
	accent     Colour = "accent"
	accentTint Colour = "accent-tint"
	accentFill Colour = "accent-fill"
	answer     Colour = "answer"
	answerTint Colour = "answer-tint"
	tone1      Colour = "tone1"
	tone2      Colour = "tone2"
	tone3      Colour = "tone3"
	tone4      Colour = "tone4"
	tone5      Colour = "tone5"
)

// A Theme is a palette.
type Theme int

// The themes. In Print every line is dark and every fill light, so that a figure survives being
// reduced to pure black and white.
const (
	Light Theme = iota
	Dark
	Print
)

// Names lists the themes' names, in the order of their values.
func Names() []string { return []string{"light", "dark", "print"} }

var palette = []struct {
	colour Colour
	rgb    [3]uint32
}{
	{Paper, [3]uint32{0xffffff, 0x16181d, 0xffffff}},
	{ink, [3]uint32{0x1c1f26, 0xe8e6e1, 0x000000}},
	{muted, [3]uint32{0x5d6470, 0xa3a9b3, 0x000000}},
	{faint, [3]uint32{0xd3d7de, 0x3a3f49, 0x181818}},
	{edge, [3]uint32{0x33506b, 0x9dbbd6, 0x000000}},
	{tint, [3]uint32{0xf2f3f5, 0x21252c, 0xf2f2f2}},
	{accent, [3]uint32{0xbf4208, 0xff9a5c, 0x000000}},
	{accentTint, [3]uint32{0xfdeee2, 0x38261c, 0xe4e4e4}},
	{accentFill, [3]uint32{0xfbcda9, 0x6e3a1a, 0xcccccc}},
	{answer, [3]uint32{0x14568f, 0x7fbcf2, 0x000000}},
	{answerTint, [3]uint32{0xe9f2fa, 0x1a2836, 0xeeeeee}},
	{tone1, [3]uint32{0xeaf2f9, 0x1d2a37, 0xf7f7f7}},
	{tone2, [3]uint32{0xc9def0, 0x243d54, 0xe3e3e3}},
	{tone3, [3]uint32{0xa5c8e6, 0x2a4e70, 0xd0d0d0}},
	{tone4, [3]uint32{0x82b2db, 0x2f5d89, 0xbebebe}},
	{tone5, [3]uint32{0x629ccf, 0x346aa0, 0xadadad}},
}

// RGB returns a colour of the palette.
func (t Theme) RGB(c Colour) color.RGBA {
	for _, entry := range palette {
		if entry.colour == c {
			v := entry.rgb[t]
			return color.RGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 0xff}
		}
	}
	return color.RGBA{}
}

// Hex returns a colour as SVG and CSS write it.
func (t Theme) Hex(c Colour) string {
	if c == None {
		return "none"
	}
	rgb := t.RGB(c)
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}

// Colours lists the palette's entries.
func Colours() []Colour {
	colours := make([]Colour, len(palette))
	for i, entry := range palette {
		colours[i] = entry.colour
	}
	return colours
}

package hilbert

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

const (
	indent     = 6.0
	lineHeight = 21.0

	keySize  = 34.0
	keyPitch = 42.0
	mostKeys = 6
)

// write sets a line of the side panel, in small type if it is long, and returns the next y.
func (c *city) write(pen draw.Pen, role scene.Role, markup string, y float64) float64 {
	const width = sideWidth - 2*indent
	if c.canvas.TextWidth(markup, draw.TextSize) > width || c.level > mostKeys {
		return pen.Small().Paragraph("working", role, markup, scene.Pt(indent, y), draw.Left, width) + 1
	}
	pen.Text("working", role, markup, scene.Pt(indent, y), draw.Left)
	return y + lineHeight
}

// writeWorking sets out one search from y down: what is given, the digits and the answer.
func (c *city) writeWorking(s search, y float64) float64 {
	given, answer := c.say("given-house", "house", s.house()), c.say("is-cell", "cell", cellValue(s.cell))
	if s.byCell() {
		given, answer = c.say("given-cell", "cell", cellValue(s.cell)), c.say("is-house", "house", s.house())
	}
	if c.drawn.pitch() < numberedCell {
		given = c.say("named", "name", s.name) + given
	}
	y = c.write(c.notes.Always(), scene.Label, given, y)
	switch {
	case c.level > mostKeys:
		y = c.writeDigits(s, y)
	case s.byCell():
		y = c.drawKeys(s, y)
		y = c.write(c.notes.From(s.found), scene.Label, fmt.Sprintf("$%s_4+1=%d$", s.digits, s.house()), y)
	default:
		y = c.write(c.notes.From(s.opened), scene.Label, fmt.Sprintf("$%d-1=%s_4$", s.house(), s.digits), y)
		y = c.drawKeys(s, y)
	}
	return c.write(c.notes.From(s.found), scene.AnswerLabel, answer, y) + 12
}

// drawKeys shows, for each digit, the order in which the road takes the quadrants of its square.
func (c *city) drawKeys(s search, y float64) float64 {
	// A lone search has room to list its keys downwards, each with its meaning.
	listed, advance := len(c.addresses) == 1, scene.Pt(keyPitch, 0)
	if listed {
		advance = scene.Pt(0, keyPitch)
	}
	var key grid
	for depth, step := range s.read {
		key = grid{scene.Box(indent, y-7, keySize, keySize).Move(advance.Scale(float64(depth))), 1}
		pen := c.notes.From(step).Small()
		if listed {
			meaning := c.say("key", "digit", s.digits[depth:depth+1], "quadrant", quadrantName(s.square(depth+1)), "side", c.side()>>depth)
			pen.Text("meaning", scene.Label, meaning, key.frame.Centre().Shift(keySize/2+10, 0), draw.Left)
		}
		pen.Rect("key", scene.Rule, key.frame)
		for digit, cell := range roadWithin(s.address, depth, 1) {
			role := scene.Note
			if int(s.digits[depth]-'0') == digit {
				role = scene.Label
				pen.Rect("taken", scene.Tone(min(depth+1, 4)), key.box(cell))
				c.notes.At(step).Thin(0.6).Rect("taken", scene.ActivePiece, key.box(cell))
			}
			pen.Text("digit", role, fmt.Sprint(digit), key.centre(cell), draw.Centre)
		}
	}
	return key.frame.Max.Y + 15
}

// writeDigits writes a long number in base 4, and underlines the digits that each step reads.
func (c *city) writeDigits(s search, y float64) float64 {
	const pitch = 7.5
	heading := "less-one"
	if s.byCell() {
		heading = "digits-read"
	}
	y = c.write(c.notes.From(s.opened), scene.Note, c.say(heading), y)
	for i, step := range s.read {
		at, shown := scene.Pt(indent+float64(i)*pitch, y), s.opened
		if s.byCell() {
			shown = step
		}
		digit := s.digits[i : i+1]
		if i+1 == len(s.read) {
			digit = "$" + digit + "_4$"
		}
		c.notes.From(shown).Small().Text("digit", scene.Label, digit, at, draw.Left)
		c.notes.At(step).Thin(0.6).Line("reading", scene.Active, at.Shift(0, 8), at.Shift(pitch-1, 8))
	}
	return y + lineHeight
}

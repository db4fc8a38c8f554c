package curve

import (
	"math"

	"github.com/cleave/cleave/algos/geom"
)

// A pen hands segments to a reader until the reader has had enough.
type pen struct {
	yield  func(Segment) bool
	lifted bool
}

func (p *pen) line(from, to geom.Point) { p.lifted = p.lifted || !p.yield(Segment{from, to}) }

// A pose counts its turns, so that its heading never drifts.
type pose struct {
	at       geom.Point
	turns    int
	reversed bool
}

type turtle struct {
	pose
	pen
	angle float64
	saved []pose
	known [64]heading // recent ones, by their turns
}

type heading struct {
	turns int
	step  geom.Point // zero until it is worked out
}

func (t *turtle) obey(symbol rune) {
	switch symbol {
	case 'F', 'G':
		from := t.at
		t.advance()
		t.line(from, t.at)
	case 'f':
		t.advance()
	case '+':
		t.turns++
	case '-':
		t.turns--
	case '|':
		t.reversed = !t.reversed
	case '[':
		t.saved = append(t.saved, t.pose)
	case ']':
		t.pose, t.saved = t.saved[len(t.saved)-1], t.saved[:len(t.saved)-1]
	}
}

func (t *turtle) advance() {
	h := &t.known[t.turns&(len(t.known)-1)]
	if h.turns != t.turns || h.step == (geom.Point{}) {
		*h = heading{t.turns, direction(float64(float64(t.turns) * t.angle))}
	}
	if t.reversed {
		t.at = geom.Point{X: t.at.X - h.step.X, Y: t.at.Y - h.step.Y}
	} else {
		t.at = geom.Point{X: t.at.X + h.step.X, Y: t.at.Y + h.step.Y}
	}
}

// direction returns the cosine and sine of an angle in degrees, exactly at right angles.
// math.Sincos differs between CPUs in its last bit, so this sums the Taylor series within 45° of
// an axis, rounding every product so that none is fused into a sum.
func direction(degrees float64) geom.Point {
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(90*quarters)) * (math.Pi / 180))
	square, cos, sin := float64(x*x), 1.0, 1.0
	for n := 18.0; n > 0; n -= 2 {
		cos = 1 - float64(cos*square)/float64(n*(n-1))
		sin = 1 - float64(sin*square)/float64(n*(n+1))
	}
	sin = float64(sin * x)
	for range int64(quarters) & 3 {
		cos, sin = -sin, cos
	}
	return geom.Point{X: cos, Y: sin}
}

package chocolate

import (
	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/view/grid"
)

// A bar places pieces in a panel.
type bar struct {
	grid.Grid
	lines []line // of the breaks that are drawn as lines
}

type line struct {
	index int // of its break
	ends  []scene.Point
}

// fit returns the largest bar within the room, stretched if need be to the least thickness.
func fit(whole chocolate.Piece, room scene.Point, largestCell, thinnest float64) bar {
	g := grid.Squares(whole.Rows, whole.Cols, room, largestCell).Thickened(thinnest)
	g.Gap = 0.26
	return bar{Grid: g}
}

func (b bar) box(p chocolate.Piece) scene.Rect  { return b.Box(grid.Block(p)) }
func (b bar) face(p chocolate.Piece) scene.Rect { return b.Face(grid.Block(p)) }

// crack returns the ends of a break, stopped short of its piece's box.
func (b bar) crack(snap chocolate.Break, short float64) []scene.Point {
	_, second := snap.Parts()
	box := b.box(second)
	if second.Top > snap.Piece.Top {
		return []scene.Point{box.Min.Shift(short, 0), {X: box.Max.X - short, Y: box.Min.Y}}
	}
	return []scene.Point{box.Min.Shift(0, short), {X: box.Min.X, Y: box.Max.Y - short}}
}

// badge returns where a break's number goes: beside a square, so never where two breaks meet.
func (b bar) badge(snap chocolate.Break) scene.Point {
	_, second := snap.Parts()
	if second.Top > snap.Piece.Top {
		return b.Corner(second.Top, second.Left+(second.Cols-1)/2).Shift(b.Pitch.X/2, 0)
	}
	return b.Corner(second.Top+(second.Rows-1)/2, second.Left).Shift(0, b.Pitch.Y/2)
}

// chooseLines keeps those breaks that can be told apart at a spacing: of pieces at least that large, and not just
// beside an earlier one. A line stops short of those made before it, which shows their order.
func (b *bar) chooseLines(breaks []chocolate.Break, spacing float64) {
	type place struct {
		across bool
		x, y   int
	}
	taken := map[place]bool{}
	for i := 0; i < len(breaks); i++ {
		if box := b.box(breaks[i].Piece); scene.Snap(min(box.Width(), box.Height())) < spacing {
			i += breaks[i].Piece.Squares() - 2 // its parts are smaller still
			continue
		}
		ends := b.crack(breaks[i], 0)
		start := ends[0].Sub(b.Origin)
		at := place{ends[0].Y == ends[1].Y, scene.Round(start.X / spacing), scene.Round(start.Y / spacing)}
		if !taken[at] {
			taken[at], b.lines = true, append(b.lines, line{i, b.crack(breaks[i], max(b.Margin(), 0.22*spacing))})
		}
	}
}

// drawLines draws those of the breaks that a step makes.
func (b bar) drawLines(pen draw.Pen, at stage) {
	path := new(scene.Path)
	for _, l := range b.lines {
		if at.before <= l.index && l.index < at.made {
			path.Polyline(l.ends...)
		}
	}
	pen.Thin(max(b.Side()/24, 0.65)).Path("breaks", scene.Settled, path)
}

// survey visits what the first so many breaks leave of a piece: parts still whole, and the
// largest parts that are all single squares. breaks must start with the piece's own.
func survey(p chocolate.Piece, breaks []chocolate.Break, made int, visit func(p chocolate.Piece, finished bool)) {
	if finished := made >= p.Squares()-1 || p.Squares() == 1; finished || made <= 0 {
		visit(p, finished)
		return
	}
	first, second := breaks[0].Parts()
	survey(first, breaks[1:], made-1, visit)
	survey(second, breaks[first.Squares():], made-first.Squares(), visit)
}

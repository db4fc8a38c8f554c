package chocolate

import (
	"github.com/cleave/cleave/algos/chocolate"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A bar places pieces in a panel.
type bar struct {
	whole  chocolate.Piece
	origin scene.Point
	cell   scene.Point // a square's width and height, which differ only if a thin bar is stretched
}

// fit returns the largest bar within the room, stretched if need be to the least thickness.
func fit(whole chocolate.Piece, room scene.Point, largestCell, thinnest float64) bar {
	rows, cols := float64(whole.Rows), float64(whole.Cols)
	side := min(room.X/cols, room.Y/rows, largestCell)
	return bar{whole: whole, cell: scene.Pt(max(side, thinnest/cols), max(side, thinnest/rows))}
}

func (b bar) side() float64 { return min(b.cell.X, b.cell.Y) }

func (b bar) corner(row, col int) scene.Point {
	return b.origin.Shift(float64(float64(col)*b.cell.X), float64(float64(row)*b.cell.Y))
}

func (b bar) box(p chocolate.Piece) scene.Rect {
	return scene.Rect{Min: b.corner(p.Top, p.Left), Max: b.corner(p.Top+p.Rows, p.Left+p.Cols)}
}

func (b bar) frame() scene.Rect { return b.box(b.whole) }

// margin is half the gap between two pieces.
func (b bar) margin() float64 { return scene.Snap(0.13 * b.side()) }

func (b bar) face(p chocolate.Piece) scene.Rect { return b.box(p).Inset(b.margin()) }

// pen thins the strokes of small squares, which they would otherwise fill.
func (b bar) pen(pen draw.Pen) draw.Pen { return pen.Thin(max(b.side()/16, min(b.side()/9, 0.55))) }

// crack returns the ends of a break, stopped short of its piece's box.
func (b bar) crack(snap chocolate.Break, short float64) (from, to scene.Point) {
	_, second := snap.Parts()
	box := b.box(second)
	if second.Top > snap.Piece.Top {
		return box.Min.Shift(short, 0), scene.Pt(box.Max.X-short, box.Min.Y)
	}
	return box.Min.Shift(0, short), scene.Pt(box.Min.X, box.Max.Y-short)
}

// badge returns where a break's number goes: beside a square, so never where two breaks meet.
func (b bar) badge(snap chocolate.Break) scene.Point {
	_, second := snap.Parts()
	if second.Top > snap.Piece.Top {
		return b.corner(second.Top, second.Left+(second.Cols-1)/2).Shift(b.cell.X/2, 0)
	}
	return b.corner(second.Top+(second.Rows-1)/2, second.Left).Shift(0, b.cell.Y/2)
}

// grooves returns the lines inside a piece, stopped short of its box.
func (b bar) grooves(p chocolate.Piece, short float64) *scene.Path {
	path := new(scene.Path)
	for groove := range p.Rows + p.Cols - 2 {
		path.Polyline(b.crack(chocolate.Break{Piece: p, Groove: groove}, short))
	}
	return path
}

// legible returns the indices of those breaks that can be told apart at a spacing: of pieces at
// least that large, and not just beside an earlier one.
func (b bar) legible(breaks []chocolate.Break, spacing float64) (indices []int) {
	type place struct {
		across bool
		x, y   int
	}
	taken := map[place]bool{}
	for i := 0; i < len(breaks); i++ {
		from, to := b.crack(breaks[i], 0)
		if box := b.box(breaks[i].Piece); scene.Snap(min(box.Width(), box.Height())) < spacing {
			i += breaks[i].Piece.Squares() - 2 // its parts are smaller still
			continue
		}
		start := from.Sub(b.origin)
		at := place{from.Y == to.Y, scene.Round(start.X / spacing), scene.Round(start.Y / spacing)}
		if !taken[at] {
			taken[at], indices = true, append(indices, i)
		}
	}
	return indices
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

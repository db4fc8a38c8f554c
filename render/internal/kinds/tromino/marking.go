package tromino

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/tromino"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/grid"
)

const (
	windowSide   = 9   // cells shown of a board too large to number
	locatorWidth = 180 // of the panel that says where they are
	markingWidth = scene.MaxPanelWidth
)

// A marking is an attempt as drawn: the whole board, or a window on it.
type marking struct {
	*Attempt
	floor
	canvas *figure.Canvas
	pen    draw.Pen

	window grid.Block
	extent scene.Rect // the window and whatever sticks out of it
}

func (a *Attempt) draw(canvas *figure.Canvas) {
	story.Still(canvas, story.Step{Says: a.verdict()})
	panel := canvas.Panel("board", markingWidth, 0)
	m := &marking{Attempt: a, canvas: canvas, pen: story.Always.Pen(panel)}
	m.layOut()
	m.drawBoard()
	notes := m.drawPieces()
	role := scene.AnswerLabel
	if a.Fault != nil || a.Unread > 0 {
		role = scene.ActiveLabel
	}
	if a.Fault != nil {
		m.drawFault()
	}
	beneath := scene.Pt(markingWidth/2, m.extent.Max.Y+24)
	panel.Height = m.pen.Paragraph("verdict", role, canvas.Words(a.verdict()), beneath, draw.Centre, markingWidth-20) - 4
	for _, id := range notes {
		m.pen.Footnote(canvas.Say(id))
	}
	if !m.whole() {
		m.drawLocator()
	}
}

func (m *marking) whole() bool { return m.K <= maxNumberedK }

// nearest returns the cell nearest to c that is on the board, or at most reach cells off it.
func (m *marking) nearest(c tromino.Cell, reach int) tromino.Cell {
	clamp := func(v int) int { return min(max(v, -reach), 1<<m.K-1+reach) }
	return tromino.Cell{Row: clamp(c.Row), Col: clamp(c.Col)}
}

// farOff reports whether the faulty piece is too far from the board to be drawn in its place.
func (m *marking) farOff() bool {
	if m.culprit() == len(m.Pieces) {
		return false
	}
	elbow := m.Pieces[m.culprit()].Elbow
	return m.nearest(elbow, 1) != elbow
}

// faultCells returns those that the fault's marks take up.
func (m *marking) faultCells() []tromino.Cell {
	switch {
	case m.Fault == nil:
		return nil
	case m.farOff():
		return []tromino.Cell{m.nearest(m.Fault.Cell, 2)}
	case m.Fault.Flaw == tromino.BadShape || m.Fault.Flaw == tromino.NeverCovered:
		return []tromino.Cell{m.Fault.Cell}
	}
	cells := m.Pieces[m.culprit()].Cells()
	return cells[:]
}

func (m *marking) layOut() {
	const top, shift = 30, 10 // room for the numbers of columns and rows
	if m.window = grid.Square(0, 0, 1<<m.K); !m.whole() {
		focus := m.nearest(m.focus(), 0)
		m.window = m.window.Window(focus.Row, focus.Col, windowSide)
	}
	first, end := m.reach()
	unit := newFloor(scene.Point{}, 1<<m.K, 1)
	cells := unit.box(first, 1)
	for _, c := range append(m.faultCells(), end) {
		cells = cells.Union(unit.box(c, 1))
	}
	cell := scene.Snap(min(largestCell, (boardSize-shift)/max(cells.Width(), cells.Height())))
	size := cells.Max.Sub(cells.Min).Scale(cell)
	m.extent = scene.Box((markingWidth-size.X)/2+shift, top, size.X, size.Y)
	m.floor = newFloor(m.extent.Min.Sub(cells.Min.Scale(cell)), 1<<m.K, cell)
}

// reach returns the first and last cells that pieces in the window can cover.
func (m *marking) reach() (first, last tromino.Cell) {
	beyond := func(by int) tromino.Cell {
		return m.nearest(tromino.Cell{Row: m.window.Top + by, Col: m.window.Left + by}, 0)
	}
	return beyond(-1), beyond(m.window.Rows)
}

func (m *marking) inWindow(c tromino.Cell) bool { return m.window.Has(c.Row, c.Col) }

func (m *marking) drawBoard() {
	// Only the board's own edges are inked.
	first, end := m.reach()
	last, corners := 1<<m.K-m.window.Rows, m.box(first, 1).Union(m.box(end, 1)).Inset(-0.75).Corners()
	for i, isEdge := range []bool{m.window.Top == 0, m.window.Left == last, m.window.Top == last, m.window.Left == 0} {
		if isEdge {
			m.pen.Line("board", scene.Settled, corners[i], corners[(i+1)%4])
		}
	}
	if m.inWindow(m.Hole) {
		m.pen.Rect("hole", scene.Solid, m.face(m.Hole))
	}
	for i := range m.window.Rows {
		if m.whole() || i%2 == 0 { // long numbers would touch
			m.NumberRow(m.pen, m.window.Top+i, 1, m.extent.Min.X-7)
			m.NumberColumn(m.pen, m.window.Left+i, 1, m.extent.Min.Y-13)
		}
	}
}

// drawPieces draws those before the fault, and paler those after it that fit. It returns the
// messages that explain them.
func (m *marking) drawPieces() (notes []string) {
	covered := map[tromino.Cell]bool{m.Hole: true}
	blocked := func(c tromino.Cell) bool { return covered[c] || m.nearest(c, 0) != c }
	for i, piece := range m.Pieces {
		cells, role := piece.Cells(), scene.Tone3
		badShape := piece.Shape < tromino.TopLeft || piece.Shape > tromino.BottomRight
		fits := slices.ContainsFunc(cells[:], m.inWindow) && !slices.ContainsFunc(cells[:], blocked)
		if i == m.culprit() || badShape || !fits {
			continue
		}
		for _, c := range cells {
			covered[c] = true
		}
		if i > m.culprit() {
			role, notes = scene.Tone1, append(notes, "later-pieces")
		}
		m.piece(m.pen, pieceID(i), role, piece)
		line := fmt.Sprint(m.Lines[i])
		if m.whole() && m.canvas.TextWidth(line, draw.SmallSize) < 0.8*m.Side() && !slices.Contains(m.faultCells(), piece.Elbow) {
			m.pen.Small().Text(pieceID(i), scene.Label, line, m.centre(piece.Elbow), draw.Centre)
			notes = append(notes, "line-numbers")
		}
	}
	m.drawBare(covered)
	return notes
}

// drawBare rules only the cells that nothing covers, since lines between pieces are clutter.
func (m *marking) drawBare(covered map[tromino.Cell]bool) {
	var bare scene.Path
	for row, col := range m.window.Cells() {
		c := tromino.Cell{Row: row, Col: col}
		if !covered[c] && !slices.Contains(m.faultCells(), c) {
			bare.Rect(m.box(c, 1))
		}
	}
	m.pen.Path("grid", scene.Grid, &bare)
}

func (m *marking) drawFault() {
	cell := m.Fault.Cell
	switch {
	case m.farOff():
		cell = m.nearest(cell, 2)
		from := m.centre(m.nearest(cell, 0))
		along := m.centre(cell).Sub(from).Unit()
		tail := from.Toward(m.centre(m.nearest(cell, 1)), 0.6)
		m.pen.Arrow("beyond", scene.Active, tail, m.centre(cell).Sub(along.Scale(m.crossRadius()+2)))
	case m.Fault.Flaw == tromino.BadShape || m.Fault.Flaw == tromino.NeverCovered:
		m.pen.Rect("fault", scene.ActivePiece, m.face(cell))
	default:
		// An outline leaves what the piece lies on in view.
		m.piece(m.pen, "fault", scene.ActiveArea, m.Pieces[m.culprit()])
		m.piece(m.pen, "fault", scene.Active, m.Pieces[m.culprit()])
	}
	if m.Fault.Flaw == tromino.CoveredTwice {
		m.piece(m.pen, "overlapped", scene.Tone5, m.Pieces[m.Overlapped()])
		m.piece(m.pen, "overlapped", scene.Provisional, m.Pieces[m.Overlapped()])
	}
	at, radius := m.centre(cell), m.crossRadius()
	ends := scene.Around(at, 0.9*radius, 0.9*radius).Corners()
	m.pen.Circle("cell", scene.PendingMark, at, radius)
	m.pen.Path("cell", scene.ActiveRing, new(scene.Path).Circle(at, radius).Polyline(ends[0], ends[2]).Polyline(ends[1], ends[3]))
}

func (m *marking) crossRadius() float64 { return 0.29 * m.Side() }

// drawLocator shows where on the board the window is.
func (m *marking) drawLocator() {
	const size, leastWindow = 140, 7
	small := newFloor(scene.Pt((locatorWidth-size)/2, m.extent.Centre().Y-size/2), 1<<m.K, size/float64(int(1)<<m.K))
	frame := small.Frame()
	pen := story.Always.Pen(m.canvas.Panel("locator", locatorWidth, frame.Max.Y+50))
	pen.Rect("board", scene.Settled, frame)
	window := small.Box(m.window)
	side, hole := max(window.Width(), leastWindow), max(small.Side(), 3)
	pen.Rect("window", scene.ActiveArea, scene.Around(window.Centre(), side, side))
	pen.Thin(0.6).Rect("window", scene.Active, scene.Around(window.Centre(), side, side))
	pen.Rect("hole", scene.Solid, scene.Around(small.centre(m.Hole), hole, hole))
	caption := m.canvas.Say("locator", "side", 1<<m.K)
	pen.Small().Paragraph("locator", scene.Note, caption, scene.Pt(locatorWidth/2, frame.Max.Y+18), draw.Centre, locatorWidth-20)
}

package grid

import (
	"cmp"
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// A State is all that a view shows in one step.
type State struct {
	Entries [][]Entry  // by row; rows may differ in length
	Regions []Region   // drawn beneath the entries
	Status  draw.State // of the whole: an Answer has a heavy frame, and all its text in that colour
}

// An Entry is what a cell holds.
type Entry struct {
	Text   string     // markup
	Status draw.State // any but Discarded
	Role   scene.Role // of the text, where that is not the status's own
}

// A Region marks a block, as with scene.ActiveArea or scene.Tint.
type Region struct {
	ID    string
	Block Block
	Role  scene.Role
}

// Written returns the state of pending entries with the given markup.
func Written(texts [][]string) State {
	entries := make([][]Entry, len(texts))
	for i, row := range texts {
		for _, text := range row {
			entries[i] = append(entries[i], Entry{Text: text})
		}
	}
	return State{Entries: entries}
}

func (s State) whole() Block {
	b := Block{Rows: len(s.Entries)}
	for _, row := range s.Entries {
		b.Cols = max(b.Cols, len(row))
	}
	return b
}

// A Spacing is a type size, the room beside the widest entry, and the height of a row.
type Spacing struct{ Size, Gap, Height float64 }

// Options say how a view looks. The zero value is a ruled table that fills at most a panel.
type Options struct {
	ID       string      // starts the id of every element; by default "cell"
	Room     scene.Point // the most that the view may take, with its brackets
	Spacings []Spacing   // the first that fits is used
	Matrix   bool        // brackets instead of lines
}

// A View draws states on one grid, which is as large as the largest.
type View struct {
	Grid
	// Legible is false if no spacing fits. The view then shows only each cell's status, and says so.
	Legible bool

	options  Options
	typeSize float64
	dropped  string // the footnote of a view that is not legible
}

var words = figure.Catalog{
	"unwritten": {EN: `The entries are too many or too long to write.`, ZH: `元素过多或过长，未逐个写出。`},
}

// Fit returns the view of some states, with the top left of its Bounds at (0, 0).
func Fit(canvas *figure.Canvas, options Options, states ...State) View {
	options.ID, options.Room = cmp.Or(options.ID, "cell"), cmp.Or(options.Room, scene.Pt(scene.MaxPanelWidth-20, 360))
	if options.Spacings == nil {
		options.Spacings = []Spacing{{draw.TextSize, 18, 28}, {draw.TextSize, 11, 22}, {draw.SmallSize, 7, 18}}
	}
	v := View{options: options}
	for _, state := range states {
		whole := state.whole()
		v.Rows, v.Cols = max(v.Rows, whole.Rows), max(v.Cols, whole.Cols)
	}
	outside := v.Bounds() // its cells have no size yet
	v.Origin = outside.Min.Scale(-1)
	room := options.Room.Shift(-outside.Width(), -outside.Height())
	most := scene.Pt(room.X/float64(max(v.Cols, 1)), room.Y/float64(max(v.Rows, 1))).Snap()
	for _, spacing := range options.Spacings {
		if spacing.Height > most.Y {
			continue
		}
		width := widest(canvas, states, spacing.Size, most.X) + spacing.Gap
		if !options.Matrix {
			width = max(width, min(spacing.Height, most.X))
		}
		if width <= most.X {
			v.Pitch, v.typeSize, v.Legible = scene.Pt(width, spacing.Height), spacing.Size, true
			return v
		}
	}
	v.Grid = Squares(max(v.Rows, 1), max(v.Cols, 1), room, 22).Thickened(min(numberHeight, room.X, room.Y)).At(v.Origin)
	v.dropped = canvas.Words(words.Say("unwritten"))
	return v
}

// widest returns the width of the widest entry, or of the first that is past a limit.
func widest(canvas *figure.Canvas, states []State, size, limit float64) (width float64) {
	for _, state := range states {
		for _, row := range state.Entries {
			for _, entry := range row {
				if width = max(width, canvas.TextWidth(entry.Text, size)); width > limit {
					return width
				}
			}
		}
	}
	return width
}

// Bounds returns the room of the cells with their brackets.
func (v View) Bounds() scene.Rect {
	bounds := v.Frame()
	if v.options.Matrix {
		bounds = scene.Between(bounds.Min.Shift(-lip, 0), bounds.Max.Shift(lip, 0))
	}
	return bounds
}

// At returns the view with the top left of its Bounds at a point.
func (v View) At(topLeft scene.Point) View {
	v.Origin = v.Origin.Add(topLeft.Sub(v.Bounds().Min))
	return v
}

// Around returns the view with its cells centred on a point.
func (v View) Around(centre scene.Point) View {
	v.Grid = v.Grid.Around(centre)
	return v
}

// Draw draws a state. One that is smaller than the view takes its top left part.
func (v View) Draw(pen draw.Pen, state State) {
	own := v.Part(state.whole())
	v.outline(pen, own, state)
	for _, region := range state.Regions {
		v.Pen(pen).Rect(region.ID, region.Role, v.inside(region.Block))
	}
	if !v.Legible {
		v.shade(pen, state)
		pen.Footnote(v.dropped)
		return
	}
	for i, row := range state.Entries {
		for j, entry := range row {
			if state.Status == draw.Answer {
				entry.Role = cmp.Or(entry.Role, scene.AnswerLabel)
			}
			v.drawEntry(pen, i, j, entry)
		}
	}
}

func (v View) drawEntry(pen draw.Pen, row, col int, entry Entry) {
	id := fmt.Sprintf("%s-%d-%d", v.options.ID, row, col)
	box := v.inside(Square(row, col, 1))
	if role := v.fill(entry.Status); role != "" {
		pen.Rect(id, role, box)
	}
	pen.Size(v.typeSize).Text(id, cmp.Or(entry.Role, entry.Status.LabelRole()), entry.Text, box.Centre(), draw.Centre)
}

// inside returns the room of a block, which in a matrix keeps clear of the brackets and of other blocks.
func (v View) inside(b Block) scene.Rect {
	if v.options.Matrix {
		return v.Box(b).Inset(min(2, v.Side()/8))
	}
	return v.Box(b)
}

// fill returns the role of a cell's box, or "" if it has none. A matrix is plainer than a table.
func (v View) fill(status draw.State) scene.Role {
	if v.options.Matrix && v.Legible {
		return [...]scene.Role{draw.Active: scene.ActiveArea, draw.Answer: scene.AnswerArea}[status]
	}
	return [...]scene.Role{draw.Active: scene.ActivePiece, draw.Settled: scene.Tone2, draw.Answer: scene.AnswerPiece}[status]
}

// outline draws the brackets, or the frame and, unless the cells are too small, the lines between them.
func (v View) outline(pen draw.Pen, own Grid, state State) {
	const leastRuled = 4
	id, role := v.options.ID, scene.Settled
	if state.Status == draw.Answer {
		role = scene.Answer
	}
	if v.options.Matrix {
		pen.Path(id, role, own.brackets())
		return
	}
	if state.Status == draw.Answer {
		pen.Rect(id, role, own.Frame())
	}
	// Rows of one length are ruled together.
	for top, end := 0, 0; top < own.Rows; top = end {
		cols := len(state.Entries[top])
		for end < own.Rows && len(state.Entries[end]) == cols {
			end++
		}
		rows := own.Part(Block{Top: top, Rows: end - top, Cols: cols})
		pen.Rect(id, scene.Rule, rows.Frame())
		if v.Side() >= leastRuled {
			v.Pen(pen).Path(id+"-lines", scene.Rule, rows.Lines())
		}
	}
}

// shade shows the statuses alone, with one box for each run of cells that share one.
func (v View) shade(pen draw.Pen, state State) {
	var paths [draw.Answer + 1]scene.Path
	for i, row := range state.Entries {
		for left, end := 0, 0; left < len(row); left = end {
			status := row[left].Status
			for end < len(row) && row[end].Status == status {
				end++
			}
			paths[status].Fine = v.Side() < 4
			paths[status].Rect(v.Box(Block{i, left, 1, end - left}))
		}
	}
	for _, status := range []draw.State{draw.Settled, draw.Answer, draw.Active} {
		v.Pen(pen).Path(v.options.ID+"-shade", v.fill(status), &paths[status])
	}
}

package strassen

import (
	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/grid"
	"github.com/cleave/cleave/render/internal/view/table"
)

// Lengths in a row of the seven, in units.
const (
	signsSide   = 26
	timesWidth  = 16
	signsLeft   = margin + 2
	formulaLeft = signsLeft + 2*signsSide + timesWidth + 14
)

// A detail is how much of a product's arithmetic its row has room for.
type detail int

const (
	noValue detail = iota
	valueOnly
	withFactors
)

// productRows are the seven rows: two grids of signs, a formula and a value.
type productRows struct {
	*table.View
	detail detail
	cells  [7][]string
	block  grid.View // of a value that is a matrix
}

// layRows gives the rows as much detail as fits.
func (p *picture) layRows() {
	r, value := &p.rows, table.Column{Align: draw.Right}
	switch {
	case p.symbolic:
	case p.Side == 2:
		r.detail = withFactors
	default:
		values := figure.Map(p.M[:], func(m strassen.Matrix) grid.State { return grid.Written(written(m)) })
		r.detail, r.block = valueOnly, p.fitMatrix("m", grid.Spacing{Size: draw.SmallSize, Gap: 9, Height: 15}, values...)
		value.Least = r.block.Bounds().Width() + 2
	}
	for ; ; r.detail-- {
		columns := [...][]table.Column{{{}}, {{}, {}, value}, {{}, {}, {Align: draw.Right}, {}, {}, {}, value}}[r.detail]
		for i := range recipes {
			r.cells[i] = p.cellsOf(i)
		}
		layout := table.Layout{ID: "product", Columns: columns, Size: draw.TextSize, Gap: 4, RowHeight: 39, MaxWidth: 10 * mainWidth}
		r.View = table.Fit(p.canvas, layout, p.rowsAt(state{stage: finished}))
		if formulaLeft+r.Width <= mainWidth-margin || r.detail == noValue {
			r.Place(p.main, scene.Pt(formulaLeft, p.bottom+16))
			return
		}
	}
}

// cellsOf writes a product's formula, followed by "= x × y = z" or "= z".
func (p *picture) cellsOf(i int) []string {
	cells, operands := []string{"$" + p.notation().definition(i) + "$"}, p.operands(i)
	if p.rows.detail == withFactors {
		cells = append(cells, "$=$", number(operands[matrixA][0][0]), `$\times$`, "$"+bracketed(operands[matrixB][0][0])+"$")
	}
	if p.rows.detail != noValue {
		cells = append(cells, "$=$")
	}
	if p.rows.detail != noValue && p.Side == 2 {
		cells = append(cells, number(p.M[i][0][0]))
	}
	return cells
}

func (p *picture) rowsAt(now state) (rows table.State) {
	for i, cells := range p.rows.cells {
		row := table.Row{Key: productName(i), Status: now.status(multiplying, i), Cells: cells}
		if row.Status == draw.Pending { // only its name shows, faintly
			row.Status, row.Cells = draw.Discarded, []string{"$" + p.notation().product(i) + "$"}
		}
		rows.Rows = append(rows.Rows, row)
	}
	return rows
}

func (p *picture) drawRows(frame story.Frame, now state) {
	pen, rows := frame.Pen(p.main), p.rowsAt(now)
	p.rows.Draw(frame, rows)
	for i, row := range rows.Rows {
		box, _ := p.rows.Row(rows, row.Key)
		status, y := now.status(multiplying, i), box.Centre().Y
		drawSigns(pen, i, status, y)
		if now.stage == summing && combinations[now.index].has(i) {
			pen.Rect("used", scene.ActiveArea, scene.Between(box.Min.Shift(-6, 1.5), scene.Pt(mainWidth-2, box.Max.Y-1.5)))
		}
		switch {
		case status == draw.Pending || p.Side == 2:
		case p.rows.detail == noValue:
			each := p.canvas.Say("each", "count", figure.Grouped(p.Multiplications/int64(len(recipes))))
			pen.Small().Text(row.Key, scene.Note, each, scene.Pt(mainWidth-margin, y), draw.Right)
		default:
			block := p.rows.block.Around(scene.Pt(box.Max.X-p.rows.block.Bounds().Width()/2, y))
			pen.Path(row.Key, scene.Rule, block.Brackets())
			for q := range 4 {
				entry := grid.Entry{Key: row.Key, Text: number(p.M[i][q/2][q%2]), Role: status.LabelRole()}
				block.Entry(pen, q/2, q%2, entry)
			}
		}
	}
}

// drawSigns draws a grid for each factor of a product, with a plus or a minus in the quarters that it uses.
func drawSigns(pen draw.Pen, i int, status draw.State, y float64) {
	const arm = 3.2
	var empty, used, signs scene.Path
	for matrix, factor := range recipes[i] {
		quarters := grid.Over(scene.Box(float64(signsLeft+matrix*(signsSide+timesWidth)), y-signsSide/2, signsSide, signsSide), 2, 2)
		for q := range 4 {
			empty.Rect(quarters.Cell(q/2, q%2))
		}
		for _, t := range factor {
			box := quarters.Box(quarters.Quarter(t.index()))
			used.Rect(box)
			signs.Polyline(box.Centre().Shift(-arm, 0), box.Centre().Shift(arm, 0))
			if t > 0 {
				signs.Polyline(box.Centre().Shift(0, -arm), box.Centre().Shift(0, arm))
			}
		}
	}
	pen.Path("signs", scene.Grid, &empty)
	pen.Small().Text("times", scene.Note, `$\times$`, scene.Pt(signsLeft+signsSide+timesWidth/2, y), draw.Centre)
	if status != draw.Pending {
		pen.Path(productName(i), map[draw.State]scene.Role{draw.Active: scene.ActiveArea, draw.Settled: scene.Tint}[status], &used)
		pen.Path(productName(i), scene.Settled, &signs)
	}
}

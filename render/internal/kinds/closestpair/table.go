package closestpair

import (
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	sideLeft   = 10.0
	tableWidth = sideWidth - sideLeft - 6
	tableTop   = 8.0
	rowHeight  = draw.RowHeight * draw.SmallSize
	headHeight = rowHeight + 3
)

// addSide adds the side panel, whose table of lengths starts with only a symbol in each row.
func (p *picture) addSide(symbols ...string) {
	p.side = p.canvas.Panel("lengths", sideWidth, p.lengthY(len(symbols))+4)
	p.insetTop = p.side.Height + 4
	columns := lengthColumns(symbols[0])
	columns[1].Heading, columns[2].Heading = p.canvas.Words(words.Say("pair")), p.canvas.Words(words.Say("distance"))
	p.side.Always().Small().Table("lengths", scene.Pt(sideLeft, tableTop), columns, nil)
	for row, symbol := range symbols {
		p.side.Always().Small().Text("lengths", scene.Label, symbol, scene.Pt(sideLeft, p.lengthY(row)+rowHeight/2), draw.Left)
	}
}

func lengthColumns(symbol string) []draw.Column {
	indent := 28.0
	if symbol == "" {
		indent = 0
	}
	return []draw.Column{{Width: indent}, {}, {Width: tableWidth - indent, Align: draw.Right}}
}

// lengthY returns the top of a row in the table of lengths.
func (p *picture) lengthY(row int) float64 {
	return tableTop + headHeight + float64(float64(row)*rowHeight)
}

// writeLength fills in the row of a symbol, if any, with a pair and its length.
func (p *picture) writeLength(pen draw.Pen, row int, role scene.Role, symbol string, q pair) {
	a, b := p.ends(q)
	p.writeRow(pen, row, role, symbol, p.names(a, b), q)
}

func (p *picture) writeD(pen draw.Pen, role scene.Role) {
	p.writeRow(pen, 2, role, "$d$", []string{`$\min(d_l,d_r)$`}, p.d())
}

func (p *picture) writeRow(pen draw.Pen, row int, role scene.Role, symbol string, wordings []string, q pair) {
	columns, length := lengthColumns(symbol), p.brief(q).Markup()
	room := columns[2].Width - p.canvas.TextWidth(length, draw.SmallSize) - 8
	cells := []string{"", p.fitting(draw.SmallSize, room, wordings...), length}
	pen.Small().Table("lengths", scene.Pt(sideLeft, p.lengthY(row)), columns, []draw.Row{{Role: role, Cells: cells}})
}

// names returns ways to list points in a cell, from the fullest to the shortest.
func (p *picture) names(points ...int) []string {
	var listed, wordings []string
	for _, i := range points {
		listed = append(listed, p.name(i).Markup())
	}
	wordings = append(wordings, strings.Join(listed, ", "))
	for n := len(listed) - 1; n > 0; n-- {
		wordings = append(wordings, strings.Join(listed[:n], ", ")+", …")
	}
	return append(wordings, "…")
}

func (s *scan) stripTop() float64 { return s.lengthY(3) + 12 }

// rowY returns the top of a row in the table of the strip.
func (s *scan) rowY(row int) float64 {
	return s.stripTop() + headHeight + float64(float64(row)*rowHeight)
}

// writeStrip lists the page of the strip that holds the point in focus, whose row takes the given
// role. The first few points, as many as are done, also show what their scans found.
func (s *scan) writeStrip(pen draw.Pen, focus, done int, role scene.Role) {
	const pointWidth = 72
	heading := func(id string) string { return s.canvas.Words(words.Say(id)) }
	columns := []draw.Column{
		{Heading: heading("by-y"), Width: pointWidth}, {Heading: heading("in-box")},
		{Heading: heading("nearest"), Width: tableWidth - pointWidth, Align: draw.Right},
	}
	first := min(focus/s.rows*s.rows, len(s.strip)-s.rows)
	rows := make([]draw.Row, s.rows)
	for k := first; k < first+s.rows; k++ {
		v := s.visits[k]
		row := draw.Row{Role: scene.Label, Cells: []string{s.fitting(draw.SmallSize, pointWidth-4, append(s.names(v.point)[:1], s.clipped(v.point)...)...)}}
		if k == focus {
			row.Role = role
		}
		if k < done && len(v.candidates) == 0 {
			row.Cells = append(row.Cells, "–")
		} else if k < done {
			length := s.brief(s.nearest(v)).Markup()
			room := tableWidth - pointWidth - s.canvas.TextWidth(length, draw.SmallSize) - 8
			row.Cells = append(row.Cells, s.fitting(draw.SmallSize, room, s.names(v.candidates...)...), length)
		}
		rows[k-first] = row
	}
	if s.rows < len(s.strip) {
		page := words.Say("page", "first", first+1, "last", first+s.rows, "count", figure.Grouped(len(s.strip)))
		rows = append(rows, draw.Row{Role: scene.Note, Cells: []string{s.canvas.Words(page)}})
	}
	s.side.Height = max(s.side.Height, pen.Small().Table("strip", scene.Pt(sideLeft, s.stripTop()), columns, rows)+4)
}

// clipped returns ever shorter beginnings of the name that the user gave a point.
func (p *picture) clipped(i int) (wordings []string) {
	if p.input.Names == nil {
		return nil
	}
	name := []rune(p.input.Names[i])
	for n := min(len(name), 10); n > 0; n-- {
		wordings = append(wordings, text.Literal(string(name[:n])+"…"))
	}
	return wordings
}

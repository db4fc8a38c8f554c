package hull

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

const (
	tableMargin   = 10
	columnGap     = 12
	widestTable   = 260
	narrowestNote = 180
	noteRoom      = 2.5 * draw.Leading * draw.SmallSize
)

// A pointTable has a row for each point. Its last column holds determinants while a chord is in
// play, and otherwise what has become of each point.
type pointTable struct {
	*picture
	side        *draw.Panel
	columns     []draw.Column
	coordinates bool // there is room for them
	top         float64
}

func newPointTable(p *picture) *pointTable {
	t := &pointTable{picture: p}
	width := func(markup string) float64 { return p.canvas.TextWidth(markup, draw.SmallSize) + columnGap }
	names, places, last, exact := width(t.say("point-heading")), 0.0, 66.0, true
	for _, index := range p.marked {
		names, places = max(names, width(p.names[index].Markup())), max(places, width(t.coordinatesOf(index)))
		exact = exact && p.value(index).Prose(figure.Auto) == t.coordinatesOf(index)
	}
	var measure func(c *chord)
	measure = func(c *chord) {
		for _, index := range p.marked {
			if c == p.upper || p.side(c, index) > 0 {
				last = max(last, width(brief(p.determinant(c, index)).Markup()))
			}
		}
		for _, half := range c.halves {
			measure(half)
		}
	}
	if p.upper != nil {
		measure(p.upper)
		measure(p.lower)
	}
	t.columns = []draw.Column{{Heading: t.say("point-heading"), Width: names}}
	if t.coordinates = exact && names+places+last <= widestTable; t.coordinates {
		t.columns = append(t.columns, draw.Column{Heading: "$(x,y)$", Width: places})
		names += places
	}
	last = max(last, narrowestNote-names)
	t.columns = append(t.columns, draw.Column{Width: last, Align: draw.Right})
	height := draw.RowHeight*draw.SmallSize*float64(len(p.marked)+1) + 3
	t.top = max(p.view.Frame.Centre().Y-(height+noteRoom/2)/2, 4)
	t.side = p.canvas.Panel("table", names+last+2*tableMargin, t.top+height+10)
	return t
}

func (t *pointTable) coordinatesOf(index int) string { return t.place(index).Prose(figure.Auto) }

func (t *pointTable) show(step int, f focus) {
	pen, columns := t.side.At(step).Small(), slices.Clone(t.columns)
	heading := &columns[len(columns)-1].Heading
	var rows []draw.Row
	for _, index := range t.marked {
		row := draw.Row{Role: t.stateOf(index, f.points).LabelRole(), Cells: []string{t.names[index].Markup()}}
		if t.coordinates {
			row.Cells = append(row.Cells, t.coordinatesOf(index))
		}
		switch fate := t.fate(index); {
		case slices.Contains(f.candidates, index):
			*heading, row.Cells = `$\det$`, append(row.Cells, brief(t.determinant(f.chords[0], index)).Markup())
		case len(f.candidates) > 0:
			row.Role = scene.Note
		case fate != "":
			*heading, row.Cells = t.say("fate-heading"), append(row.Cells, fate)
		}
		rows = append(rows, row)
	}
	pen.Table("table", scene.Pt(tableMargin, t.top), columns, rows)
	switch {
	case len(f.candidates) > 0:
		pen.Footnote(t.say("det-note"))
	case len(t.buried) > 0:
		pen.Footnote(t.say("pivot-note"))
	}
}

// fate says what the search has made of a point so far.
func (t *pointTable) fate(index int) string {
	switch state, order := t.state[index], slices.Index(t.Pivots, index); {
	case state == draw.Pending || t.upper == nil:
		return ""
	case state == draw.Discarded:
		return t.say("fate-dropped")
	case order >= 0:
		return t.say("fate-pivot", "order", order+1)
	case index == t.upper.from || index == t.upper.to:
		return t.say("fate-extreme")
	}
	return t.say("fate-kept")
}

package array

import (
	"cmp"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// CellHeight is the height of a row of cells.
const CellHeight = 26.0

const (
	lineHeight    = 19.0 // of indices, pointers and captions
	regionHeight  = 27.0
	bracketHeight = 7.0 // of a range
	nameGap       = 8.0
	arcHeight     = 20.0
	rowGap        = 10.0
	splitGap      = 17.0 // for links that run down
	moveGap       = 34.0 // for links that may cross
)

// A View is a panel that has room for every state, so that nothing jumps.
type View struct {
	Panel  *draw.Panel
	Detail Detail

	options Options
	canvas  *figure.Canvas
	columns
	n            int
	left, gutter float64
	margin       float64
	beneath      bool    // remarks stand beneath their rows
	crowded      bool    // the numbers beneath a chart do not all fit, so the discarded ones are left out
	low, high    float64 // the values that a bar's box spans
	bands        []band
	bottom       float64
}

// A band is the room of one row. Each part has the most that any state needs.
type band struct {
	caption, arcs, indices float64 // above
	top, height            float64
	bracket, pointers      float64 // beneath
	regions, remark        float64
	links                  float64
}

// Fit adds a panel to the canvas.
func Fit(canvas *figure.Canvas, options Options, states []State) *View {
	v := &View{options: options, canvas: canvas}
	var remarks []Text
	heading := 0.0
	for _, state := range states {
		heading = max(heading, canvas.TextWidth(state.Heading, draw.TextSize))
		for _, row := range state.Rows {
			remarks = append(remarks, row.Remark)
			v.options.names = max(v.options.names, row.nameWidth(canvas))
			for _, run := range row.Runs {
				v.n = max(v.n, run.Last+1)
			}
		}
	}
	if options.Ledger || options.Writable { // these remarks mean nothing beneath a row
		v.options.Margin = max(options.Margin, v.marginFor(remarks, draw.TextSize))
	}
	v.Detail = v.options.detail(canvas, v.n)
	v.fitColumns(remarks)
	used := v.options.names + v.across(max(v.n, 1)) + v.margin
	if v.n > 1 && used+options.Gutter+2*edge <= scene.MaxPanelWidth {
		v.gutter = options.Gutter
	}
	width := min(max(used+v.gutter+2*edge, heading+2*edge, v.marginFor(remarks, v.textSize)+edge, leastWidth), scene.MaxPanelWidth)
	v.Panel, v.left = canvas.Panel(cmp.Or(options.ID, "array"), width, 0), (width-used+v.gutter)/2+v.options.names
	v.fitValues()
	v.crowded = options.Chart && v.pointersCrowd(states)
	v.fitBands(states)
	v.stackBands(heading > 0)
	return v
}

func (r Row) nameWidth(canvas *figure.Canvas) float64 {
	if r.Name == "" {
		return 0
	}
	return canvas.TextWidth(r.Name, draw.SmallSize) + nameGap - edge/2
}

// Play fits a view to a script and draws every step. The first state is also the blank figure.
func Play(script *story.Script[State], options Options) *View {
	v := Fit(script.Canvas, options, script.States())
	v.Draw(story.Blank, script.States()[0])
	script.Play(v.Draw)
	return v
}

// Still fits a view to one state, and draws it always.
func Still(canvas *figure.Canvas, options Options, state State) *View {
	v := Fit(canvas, options, []State{state})
	v.Draw(story.Always, state)
	return v
}

// fitColumns puts the remarks in the margin, unless that would cost detail.
func (v *View) fitColumns(remarks []Text) {
	const widestBesideBars = 170
	if !v.Detail.InCells() {
		if v.margin = v.marginFor(remarks, draw.SmallSize); v.margin > max(widestBesideBars, v.options.Margin+1) {
			v.margin, v.beneath = v.options.Margin, true
		}
		v.columns = v.options.bars(v.n, v.margin)
		return
	}
	for _, size := range []float64{draw.TextSize, draw.SmallSize} {
		var fits bool
		v.margin = v.marginFor(remarks, size)
		if v.columns, fits = v.options.cells(v.canvas, v.Detail, v.n, v.margin); fits {
			v.textSize = min(v.textSize, size)
			return
		}
	}
	v.margin, v.beneath = v.options.Margin, true
	v.columns, _ = v.options.cells(v.canvas, v.Detail, v.n, v.margin)
}

func (v *View) marginFor(remarks []Text, size float64) float64 {
	margin := v.options.Margin
	for _, remark := range remarks {
		if remark.Markup != "" {
			margin = max(margin, v.canvas.TextWidth(remark.Markup, remark.sizeUpTo(size))+marginGap+v.options.Indent)
		}
	}
	return margin
}

func (v *View) fitBands(states []State) {
	for _, state := range states {
		for r, row := range state.Rows {
			if r == len(v.bands) {
				v.bands = append(v.bands, band{})
			}
			b := &v.bands[r]
			if len(row.Runs) > 0 {
				b.height = v.heightOf(r)
			}
			if (r == 0 || row.numbered) && v.options.Indices && v.Detail.InCells() && v.n > 0 {
				b.indices = lineHeight - 2
			}
			if len(row.Range) > 0 {
				b.bracket = bracketHeight
			}
			if row.Caption != "" {
				b.caption = lineHeight
			}
			if len(row.Swaps)+len(row.Copies) > 0 {
				b.arcs = arcHeight
			}
			if row.Remark.Markup != "" && v.beneath {
				b.remark = lineHeight + 5
			}
			b.pointers = max(b.pointers, float64(lineHeight*tiers(v.pointerTags(row))))
			b.regions = max(b.regions, float64(regionHeight*tiers(v.regionTags(row))))
			for _, link := range row.Links {
				if b.links = max(b.links, splitGap); link.From != link.To {
					b.links = moveGap
				}
			}
		}
	}
}

func (v *View) heightOf(row int) float64 {
	switch {
	case v.Detail == Strips:
		return 12
	case v.options.Chart && row == 0 && v.low == v.high: // every item is 0
		return CellHeight
	case v.options.Chart && row == 0:
		return 150
	case v.Detail.InCells():
		return CellHeight
	}
	return 38
}

func (v *View) stackBands(headed bool) {
	y := rowGap
	if headed {
		y += lineHeight + 4
	}
	for r := range v.bands {
		b := &v.bands[r]
		b.height = cmp.Or(b.height, lineHeight-4) // a row of remarks alone
		b.top = y + b.caption + b.arcs + b.indices
		v.bottom = b.top + b.height + b.bracket + b.pointers + b.regions + b.remark
		y = max(v.bottom+rowGap, b.top+b.height+b.links)
	}
	v.Panel.Height = v.bottom + rowGap
}

// Row returns the box of all of a row's places.
func (v *View) Row(row int) scene.Rect {
	return scene.Box(v.left, v.bands[row].top, v.across(max(v.n, 1)), v.bands[row].height)
}

// Margin returns the box of a row's remark.
func (v *View) Margin(row int) scene.Rect {
	box, before := v.Row(row), marginGap+v.options.Indent
	return scene.Box(box.Max.X+before, box.Min.Y, v.margin-before, box.Height())
}

// Cell returns the box of a place in a state.
func (v *View) Cell(state State, row, i int) scene.Rect { return v.Box(state, row, At(i)) }

// Box returns the box of some places in a state. That of an empty span has no width.
func (v *View) Box(state State, row int, span Span) scene.Rect {
	left, right := v.sides(state.Rows[row], span)
	return scene.Box(left, v.bands[row].top, right-left, v.bands[row].height)
}

func (v *View) sides(row Row, span Span) (left, right float64) {
	if span.Len() == 0 {
		return v.x(row, span.First), v.x(row, span.First)
	}
	return v.x(row, span.First), v.x(row, span.Last) + v.width
}

// x returns the left of a place.
func (v *View) x(row Row, i int) float64 {
	run := At(i)
	if k := slices.IndexFunc(row.Runs, func(run Run) bool { return run.Has(i) }); k >= 0 {
		run = row.Runs[k].Span
	}
	return v.left + float64(float64(i)*v.width) + float64(float64(run.First+run.Last)/2*v.gap)
}

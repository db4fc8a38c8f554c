package table

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

var words = figure.Catalog{
	"page":    {EN: "rows {{first}}–{{last}} of {{count}}", ZH: "第 {{first}}–{{last}} 行，共 {{count}} 行"},
	"rounded": {EN: "Decimals are rounded.", ZH: "小数均为近似值。"},
	"more":    {EN: "… {{count}} more {{count|row|rows}}", ZH: "… 另有 {{count}} 行"},
}

// A line is a row, or a remark about the rows that are left out.
type line struct {
	Row
	remark string
}

// lines returns what shows of a state. Of too many rows, that is the page that holds the focus,
// or if there is none, the first rows and the last.
func (v *View) lines(state State) []line {
	count, most := len(state.Rows)+state.Unlisted, min(v.layout.MostRows, len(state.Rows))
	if count <= most {
		return state.between(0, count)
	}
	remark := func(id string, args ...any) line { return line{remark: v.canvas.Words(words.Say(id, args...))} }
	if focus := state.focus(); focus >= 0 {
		first := min(focus/most*most, count-most)
		page := remark("page", "first", figure.Grouped(first+1), "last", figure.Grouped(first+most), "count", figure.Grouped(count))
		return append(state.between(first, first+most), page)
	}
	gap, tail := remark("more", "count", figure.Grouped(count-most)), max(most/3, 1)
	return slices.Concat(state.between(0, most-tail), []line{gap}, state.between(count-tail, count))
}

func (s State) key(i int) string { return cmp.Or(s.Rows[i].Key, strconv.Itoa(i+1)) }

func (s State) between(from, to int) (lines []line) {
	for i := from; i < to; i++ {
		row := s.Rows[i]
		row.Key = s.key(i)
		lines = append(lines, line{Row: row})
	}
	return lines
}

func (s State) focus() int {
	if s.Unlisted > 0 {
		return 0
	}
	for i, row := range s.Rows {
		if s.Focus == s.key(i) || s.Focus == "" && row.Status == draw.Active {
			return i
		}
	}
	return -1
}

// Shorten returns markup as it is if it fits a width, and otherwise its beginning and an ellipsis.
// It never cuts a formula, and cuts a list after a whole item if one fits.
func Shorten(canvas *figure.Canvas, markup string, size, width float64) string {
	fits := func(markup string) bool { return canvas.TextWidth(markup, size) <= scene.Snap(width) }
	if fits(markup) {
		return markup
	}
	var anywhere, afterItem string
	var inMaths, escaped bool
	previous := ' '
	for i, r := range markup {
		if !inMaths && !escaped {
			if !fits(markup[:i] + "…") {
				break
			}
			anywhere = markup[:i] + "…"
			if i > 0 && (previous == ' ' || previous == '、') {
				afterItem = anywhere
			}
		}
		if r == '$' && !escaped {
			inMaths = !inMaths
		}
		escaped, previous = r == '\\' && !escaped, r
	}
	return cmp.Or(afterItem, anywhere)
}

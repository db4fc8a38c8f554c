package points

import (
	"iter"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

var matrixStart = lazy.Regexp(`^(\w+\s*=\s*)?\[`)

// findMatrix returns the rows of a file that is one MATLAB matrix, on any number of lines, or nil.
func (r *reader) findMatrix(from int) iter.Seq[cell] {
	const lookedAt = 3
	from = r.skipComments(from)
	opening := matrixStart.FindString(r.Text[from:])
	if opening == "" {
		return nil
	}
	from += len(opening)
	length := strings.IndexFunc(r.Text[from:], isBracket)
	if length < 0 || r.Text[from+length] != ']' {
		return nil
	}
	if after, next := r.lineAt(from + length + 1); strings.Trim(after.Text, ";") != "" || r.skipComments(next) < len(r.Text) {
		return nil
	}
	rows := r.matrixRows(from, from+length)
	var top []cell
	for row := range rows {
		if top = append(top, row); len(top) == lookedAt {
			break
		}
	}
	// Three of "1,2" are too many for a point with decimal commas, unless `columns` picks among them.
	areThreePairs := len(top) == lookedAt && r.wanted == nil && r.arePairs(top)
	if areThreePairs || len(top) > 1 && r.isMatrix(top) {
		return rows
	}
	return nil
}

// matrixRows yields what semicolons and line ends part.
func (r *reader) matrixRows(from, to int) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for line := range r.lines(from) {
			if line.At >= to {
				return
			}
			text, at := cutRemark(line.Text[:min(len(line.Text), to-line.At)]), line.At
			if remark := strings.IndexByte(text, '%'); remark == 0 || remark > 0 && !isDigit(text[remark-1]) {
				text = text[:remark]
			}
			for piece := range strings.SplitAfterSeq(text, ";") {
				if row := table.Trimmed(strings.TrimSuffix(piece, ";"), at); r.stopped || row.Text != "" && !yield(row) {
					return
				}
				at += len(piece)
			}
		}
	}
}

func (r *reader) readMatrix(rows iter.Seq[cell]) {
	for row := range rows {
		r.addTuple(row.At, r.matrixRow(row))
	}
}

func (r *reader) arePairs(rows []cell) bool {
	return !slices.ContainsFunc(rows, func(c cell) bool { return len(r.matrixRow(c)) < 2 })
}

// isMatrix tells MATLAB's [0 2; 1 1] from the point [0,5; 2].
func (r *reader) isMatrix(rows []cell) bool {
	return r.arePairs(rows) && slices.ContainsFunc(rows, func(c cell) bool { return !isNumeral(c.Text) })
}

func (r *reader) matrixRow(row cell) []cell {
	s := table.Spaces
	if strings.Contains(row.Text, ",") {
		s = ","
	}
	cells, _, _ := r.Split(s, row.At, min(row.At+len(row.Text), len(r.Text)))
	return cells
}

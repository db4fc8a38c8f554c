package strassen

import (
	"math/big"
	"math/bits"
	"strings"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	maxSide = 128
	// maxDigits bounds a padded matrix whose entries are all as long as the longest.
	maxDigits = 1_000_000

	formsHint = "write a matrix as [[1,2],[3,4]] or 1 2; 3 4"
)

var (
	aOption = figure.Option[cells]{
		Name: "a", Type: matrixType(), Help: "the left matrix, as [[1,2],[3,4]] or 1 2; 3 4",
		Default: "[[1,2],[3,4]], or from the seed to fit b",
	}
	bOption = figure.Option[cells]{
		Name: "b", Type: matrixType(), Help: "the right matrix, with a row for each column of a",
		Default: "[[5,6],[7,8]], or from the seed to fit a",
	}

	wholeNumber = lazy.Regexp(`^[-+−]?[0-9]+$`)
	rowText     = lazy.Regexp(`[^;\s][^;\n]*`)
	entryText   = lazy.Regexp(`\S+`)
)

// cells are a matrix as written: equally long rows of whole numbers. They become numbers only once
// both shapes are known, since those limit their length.
type cells [][]*input.Node

func matrixType() figure.Type[cells] {
	array := func(item any) map[string]any {
		return map[string]any{"type": "array", "items": item, "minItems": 1, "maxItems": maxSide}
	}
	scalar := map[string]any{"type": []string{"integer", "string"}}
	rows := array(map[string]any{"anyOf": []any{array(scalar), scalar}})
	return figure.Type[cells]{Form: "MATRIX", Schema: map[string]any{"anyOf": []any{rows, scalar}}, Parse: parseMatrix}
}

func parseMatrix(node *input.Node) (cells, error) {
	// YAML reads [1 2; 3 4] as a list of one.
	if len(node.Items) == 1 && node.Items[0].Shape == input.Scalar {
		node = node.Items[0]
	}
	rows := node.Items
	if node.Shape == input.Scalar {
		rows = pieces(node, rowText)
		for _, row := range rows {
			row.Items = entriesOf(row)
		}
	}
	switch {
	case len(rows) == 0:
		return nil, node.Unexpected("a matrix").Hintf(formsHint)
	case len(rows) > maxSide:
		return nil, rows[maxSide].Pos.Errorf("this matrix has %d rows", len(rows)).Hintf("use at most %d", maxSide)
	}
	matrix := make(cells, len(rows))
	for i, row := range rows {
		if err := checkRow(row, i+1, len(rows[0].Items)); err != nil {
			return nil, err
		}
		matrix[i] = row.Items
	}
	return matrix, nil
}

// pieces returns the parts of a scalar that match, each with its own position.
func pieces(node *input.Node, pattern lazy.Pattern) []*input.Node {
	var found []*input.Node
	pos, done := node.TextPos(0), 0
	for _, span := range pattern.FindAllStringIndex(node.Text, -1) {
		if !strings.Contains(node.Text, "\n") {
			pos, done = pos.Right(node.Text[done:span[0]]), span[0]
		}
		found = append(found, &input.Node{Shape: input.Scalar, Text: node.Text[span[0]:span[1]], Pos: pos})
	}
	return found
}

// entriesOf cuts a row at its commas or, if it has none, at its spaces.
func entriesOf(row *input.Node) []*input.Node {
	if !strings.Contains(row.Text, ",") {
		return pieces(row, entryText)
	}
	entries, _ := row.List() // a scalar is always a list
	return entries
}

func checkRow(row *input.Node, number, length int) error {
	switch n := len(row.Items); {
	case n == 0:
		return row.Unexpected("a row of numbers").Hintf("give each row its own brackets: [[1,2]] is one row and [[1],[2]] one column")
	case n > maxSide:
		return row.Items[maxSide].Pos.Errorf("this row has %d entries", n).Hintf("use at most %d", maxSide)
	}
	for _, entry := range row.Items {
		if entry.Shape != input.Scalar || !wholeNumber.MatchString(entry.Text) {
			return entry.Unexpected("a whole number").OrHintf("entries are integers; " + formsHint)
		}
	}
	if len(row.Items) != length {
		return row.Pos.Errorf("row %d has length %d, but row 1 has length %d", number, len(row.Items), length).
			Hintf("give every row the same number of entries")
	}
	return nil
}

func read(args *figure.Args) (a, b strassen.Matrix, err error) {
	left, right := aOption.Or(args, nil), bOption.Or(args, nil)
	if left != nil && right != nil && len(left[0]) != len(right) {
		args.Errorf(bOption, "a is %d×%d and b is %d×%d, so they cannot be multiplied", len(left), len(left[0]), len(right), len(right[0])).
			Hintf("b needs a row for each column of a, which makes %d", len(left[0]))
		return nil, nil, args.Err()
	}
	side := 1 << bits.Len(uint(max(left.longerSide(), right.longerSide())-1))
	a, err = left.numbers(side)
	args.Report(aOption, err)
	b, err = right.numbers(side)
	args.Report(bOption, err)
	if err := args.Err(); err != nil {
		return nil, nil, err
	}
	a, b = derive(a, b, args)
	return a, b, nil
}

func (c cells) longerSide() int {
	if c == nil {
		return 1
	}
	return max(len(c), len(c[0]))
}

func (c cells) numbers(side int) (strassen.Matrix, error) {
	var m strassen.Matrix
	for _, row := range c {
		entries := make([]*big.Int, len(row))
		for j, cell := range row {
			if err := checkLength(cell, side); err != nil {
				return nil, err
			}
			entries[j], _ = new(big.Int).SetString(strings.Replace(cell.Text, "−", "-", 1), 10) // it matches wholeNumber
		}
		m = append(m, entries)
	}
	return m, nil
}

func checkLength(cell *input.Node, side int) *diag.Diagnostic {
	if digits, most := len(strings.TrimLeft(cell.Text, "-+−")), maxDigits/(side*side); digits > most {
		return cell.Pos.Errorf("this entry has %d digits, over the limit of %d for matrices of side %d", digits, most, side).
			Hintf("use shorter entries or smaller matrices")
	}
	return nil
}

// derive fills in what was left out. A missing matrix has the other's shape turned over, so the
// product is square and needs no further padding.
func derive(a, b strassen.Matrix, args *figure.Args) (left, right strassen.Matrix) {
	random := args.Random()
	switch {
	case a == nil && b == nil && !args.Seeded():
		counted := 0
		next := func(_, _ int) *big.Int { counted++; return big.NewInt(int64(counted)) }
		return matrixOf(2, 2, next), matrixOf(2, 2, next)
	case a == nil && b == nil:
		a = randomMatrix(2, 2, 1, 9, random)
	case a == nil:
		a = randomMatrix(len(b[0]), len(b), 1, 9, random)
	}
	if b == nil {
		b = randomMatrix(len(a[0]), len(a), 1, 9, random)
	}
	return a, b
}

func randomMatrix(rows, cols, least, most int, random *figure.Random) strassen.Matrix {
	return matrixOf(rows, cols, func(_, _ int) *big.Int { return big.NewInt(int64(random.Between(least, most))) })
}

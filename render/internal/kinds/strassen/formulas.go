package strassen

import (
	"fmt"
	"slices"
	"strings"
)

// A term is something added, or taken away if it is negative: a quarter, numbered 1 to 4 in
// reading order, or one of the seven products.
type term int

func (t term) index() int { return int(max(t, -t)) - 1 }

func (t term) sign() string {
	if t < 0 {
		return "-"
	}
	return "+"
}

// A sum starts with a positive term.
type sum []term

func (s sum) has(index int) bool {
	return slices.ContainsFunc(s, func(t term) bool { return t.index() == index })
}

// tex joins what the terms are called with their signs.
func (s sum) tex(name func(index int) string) string {
	var b strings.Builder
	for _, t := range s {
		b.WriteString(t.sign() + name(t.index()))
	}
	return b.String()[1:]
}

// A recipe is one of the seven products: a sum of quarters of A times a sum of quarters of B.
type recipe [2]sum

// These are what the figure prints. Each run checks the algorithm's values against them.
var (
	recipes = [7]recipe{
		{{1, 4}, {1, 4}}, {{3, 4}, {1}}, {{1}, {2, -4}}, {{4}, {3, -1}},
		{{1, 2}, {4}}, {{3, -1}, {1, 2}}, {{2, -4}, {3, 4}},
	}
	combinations = [4]sum{{1, 4, -5, 7}, {3, 5}, {2, 4}, {1, 3, -2, 6}}
)

// productName and quarterName give the names that steps, hooks and questions share.
func productName(i int) string { return fmt.Sprint("m", i+1) }

func quarterName(q int) string { return fmt.Sprintf("c%d%d", q/2+1, q%2+1) }

// A notation is the letters for quarters of A, B and C, and for the seven products.
type notation string

const (
	numbers notation = "abcm"
	blocks  notation = "ABCM"
)

// The three matrices, as a notation orders them.
const (
	matrixA = iota
	matrixB
	matrixC
)

func (n notation) quarter(matrix, q int) string {
	return fmt.Sprintf("%c_{%d%d}", n[matrix], q/2+1, q%2+1)
}

func (n notation) product(i int) string { return fmt.Sprintf("%c_%d", n[3], i+1) }

// definition returns the formula of one of the seven products, and combination that of a quarter of C.
func (n notation) definition(i int) string { return n.product(i) + "=" + recipes[i].tex(n) }

func (n notation) combination(q int) string {
	return n.quarter(matrixC, q) + "=" + combinations[q].tex(n.product)
}

func (r recipe) tex(n notation) string {
	var b strings.Builder
	for matrix, factor := range r {
		written := factor.tex(func(q int) string { return n.quarter(matrix, q) })
		if len(factor) > 1 {
			written = "(" + written + ")"
		}
		b.WriteString(written)
	}
	return b.String()
}

// A monomial is a quarter of A times a quarter of B, as it turns up when a product is multiplied out.
type monomial struct {
	a, b     int
	negative bool
	cancels  bool
}

func (m monomial) tex(n notation) string { return n.quarter(matrixA, m.a) + n.quarter(matrixB, m.b) }

// expand multiplies out each product of a combination, and finds the terms that cancel.
func expand(combination sum) [][]monomial {
	rows := make([][]monomial, len(combination))
	var coefficients [4][4]term
	for i, t := range combination {
		r := recipes[t.index()]
		for _, a := range r[matrixA] {
			for _, b := range r[matrixB] {
				rows[i] = append(rows[i], monomial{a: a.index(), b: b.index(), negative: t*a*b < 0})
				coefficients[a.index()][b.index()] += min(max(t*a*b, -1), 1)
			}
		}
	}
	for _, row := range rows {
		for j, m := range row {
			row[j].cancels = coefficients[m.a][m.b] == 0
		}
	}
	return rows
}

// remaining returns the two terms of a quarter that do not cancel, in the schoolbook's order.
func remaining(q int) []monomial {
	left := slices.DeleteFunc(slices.Concat(expand(combinations[q])...), func(m monomial) bool { return m.cancels })
	slices.SortFunc(left, func(x, y monomial) int { return x.a - y.a })
	return left
}

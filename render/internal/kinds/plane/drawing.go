package plane

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/tex"
)

// MostLabelled is the most points that all get a name and a step of their own.
const MostLabelled = 20

var words = figure.Catalog{
	"thinned": {EN: "{{shown}} of the {{n}} points are drawn.", ZH: "{{n}} 个点中画出了 {{shown}} 个。"},
	"point":   {EN: "Point", ZH: "点"},
	"alone":   {EN: "{{it}}", ZH: "{{it}}"},
	"list":    {EN: "{{list}}, {{next}}", ZH: "{{list}}、{{next}}"},
}

// Name returns what to call the point at an index: the user's name for it, cut short if long, or
// else p with the given number.
func (p *Points) Name(index, number int) figure.Maths {
	const longest = 12
	if p.Names == nil || p.Names[index] == "" {
		return figure.Maths(fmt.Sprintf("p_{%d}", number))
	}
	name := []rune(p.Names[index])
	if len(name) > longest {
		name = append(name[:longest-1], '…')
	}
	return figure.Maths(`\text{` + tex.EscapeText(string(name)) + "}")
}

// InOrder returns the points' indices by x, then y, then place in the input.
func (p *Points) InOrder() []int {
	order := make([]int, len(p.Points))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return geom.Compare(p.Points[i], p.Points[j]) })
	return order
}

// Named returns what to call the points at some indices, numbering them in the order given.
func (p *Points) Named(order []int) map[int]figure.Maths {
	names := map[int]figure.Maths{}
	for rank, index := range order {
		names[index] = p.Name(index, rank+1)
	}
	return names
}

// List words one or more items as a message's argument each, so that a long list can wrap.
func List[T, Argument any](items []T, word func(T) Argument) figure.Message {
	list := words.Say("alone", "it", word(items[0]))
	for _, item := range items[1:] {
		list = words.Say("list", "list", list, "next", word(item))
	}
	return list
}

// Squared converts a product of two stored differences, such as an area or a squared distance,
// to the true value.
func (p *Points) Squared(stored *big.Rat) *big.Rat {
	unit := p.Exact(1)
	return unit.Mul(unit.Mul(unit, unit), stored)
}

// Distance returns the true distance between two stored points.
func (p *Points) Distance(a, b geom.Point) figure.Value {
	return figure.Sqrt(p.Squared(geom.Distance2(a, b)))
}

// DrawCrowd draws the points as specks, in one path. If there are too many to tell apart at the
// picture's resolution, it draws an even sample and every isolated point, and says so.
func (p *Points) DrawCrowd(canvas *figure.Canvas, pen draw.Pen, view View, resolution float64) {
	const budgetAtOne, squareSide = 3000, 6
	stride := (len(p.Points)-1)/min(scene.Round(budgetAtOne*resolution*resolution), 200_000) + 1
	columns := int(view.Frame.Width())/squareSide + 1
	occupied := make([]bool, columns*(int(view.Frame.Height())/squareSide+1))
	var shown []scene.Point
	// The sample comes first, and then a point for each square that is still empty.
	for pass, step := range []int{stride, 1} {
		for i := 0; i < len(p.Points); i += step {
			at := view.At(p.Points[i])
			inFrame := at.Sub(view.Frame.Min)
			square := &occupied[scene.Round(inFrame.Y)/squareSide*columns+scene.Round(inFrame.X)/squareSide]
			if pass == 0 || !*square {
				shown, *square = append(shown, at), true
			}
		}
	}
	radius := 2.2
	for n := 150; n < len(shown); n *= 2 {
		radius *= 0.8
	}
	var path scene.Path
	for _, at := range shown {
		path.Circle(at, radius)
	}
	pen.Path("points", scene.Speck, &path)
	if len(shown) < len(p.Points) {
		pen.Footnote(canvas.Words(words.Say("thinned", "shown", figure.Grouped(len(shown)), "n", figure.Grouped(len(p.Points)))))
	}
}

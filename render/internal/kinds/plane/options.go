// Package plane is what the kinds on sets of points share: their options, generated inputs, and
// the view that maps the plane to a panel.
package plane

import (
	"context"
	"math"
	"slices"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/points"
)

var (
	pointsOption  = figure.Option[*points.Set]{Name: "points", Type: pointsType(), Help: "the points, each [x, y] or [x, y, name]", Default: "an example"}
	fileOption    = figure.Option[string]{Name: "file", Type: figure.Word("PATH"), Help: "a file of points: CSV, xlsx, text, JSON, rbox or TSPLIB"}
	randomOption  = figure.Option[int]{Name: "random", Type: figure.Integer(1, points.Limit), Help: "how many points to generate from the seed"}
	shapeOption   = figure.Option[string]{Name: "shape", Type: figure.Choice("square", "disk", "circle", "grid", "clusters"), Help: "where generated points fall", Default: "square"}
	columnsOption = figure.Option[[]string]{Name: "columns", Type: columnsType(), Help: "the file's columns, by header or by number from 1", Default: "detected"}
)

// Options returns the options that give a set of points.
func Options() []figure.Spec {
	return []figure.Spec{pointsOption, fileOption, randomOption, shapeOption, columnsOption}
}

// Points is a kind's input.
type Points struct {
	*points.Set
	Source figure.Spec   // the option that they came from, for errors about them
	Inputs figure.Values // for the outcome
}

// Read returns the points that the options give. If they give none, it returns the example, or
// as many generated points when there is a seed or a shape.
func Read(ctx context.Context, args *figure.Args, example []geom.Point) (*Points, error) {
	args.AtMostOne(pointsOption, fileOption, randomOption)
	args.AtMostOne(pointsOption, shapeOption)
	args.AtMostOne(fileOption, shapeOption)
	args.Needs(columnsOption, fileOption)
	if err := args.Err(); err != nil {
		return nil, err
	}
	p := &Points{Set: pointsOption.Or(args, &points.Set{Points: example}), Source: pointsOption, Inputs: figure.Values{}}
	switch path, fromFile := fileOption.Get(args); {
	case fromFile:
		set, err := readFile(ctx, args, path)
		if args.Report(fileOption, err); err != nil {
			return nil, args.Err()
		}
		p.Set, p.Source, p.Inputs["file"] = set, fileOption, figure.String(path)
	case !args.Given(pointsOption) && (args.Given(randomOption) || args.Given(shapeOption) || args.Seeded()):
		n, shape := randomOption.Or(args, len(example)), shapeOption.Or(args, "square")
		p.Set, p.Source = &points.Set{Points: Generate(n, shape, args.Random())}, randomOption
		p.Inputs["random"], p.Inputs["shape"] = figure.Int(n), figure.String(shape)
	}
	p.Inputs["points"] = figure.List(p.Points, p.Value)
	return p, nil
}

func readFile(ctx context.Context, args *figure.Args, path string) (*points.Set, error) {
	return points.Load(ctx, args.Files, path, points.Options{Encoding: figure.Encoding.Or(args, ""), Columns: columnsOption.Or(args, nil)})
}

// Value returns a point with its coordinates as written.
func (p *Points) Value(point geom.Point) figure.Value {
	return figure.Tuple(p.coordinate(point.X), p.coordinate(point.Y))
}

// NamesOf returns an outcome's names: those of the points, and of each value that lists some of them by index.
func (p *Points) NamesOf(values map[string][]int) figure.Values {
	if p.Names == nil {
		return nil
	}
	name := func(text string) figure.Value {
		if text == "" {
			return figure.Null()
		}
		return figure.String(text)
	}
	names := figure.Values{"points": figure.List(p.Names, name)}
	for value, indices := range values {
		if slices.ContainsFunc(indices, func(i int) bool { return p.Names[i] != "" }) {
			names[value] = figure.List(indices, func(i int) figure.Value { return name(p.Names[i]) })
		}
	}
	return names
}

func (p *Points) coordinate(v float64) figure.Value {
	if p.Decimals == 0 && math.Abs(v) < 1<<53 && v == math.Trunc(v) { // as Text would, but a hull may list millions
		return figure.Int(int64(v))
	}
	return figure.Decimal(p.Text(v))
}

func columnsType() figure.Type[[]string] {
	return figure.Refine(figure.ListOf("x,y[,name]", figure.Word("a column"), 2, 3), func(columns []string) ([]string, error) {
		return columns, points.CheckColumns(columns)
	})
}

package hilbert

import (
	"math/big"

	"github.com/cleave/cleave/render/internal/figure"
)

var values = figure.Declare(
	figure.Input(figure.PlainField("level", "level"), func(s *solution) figure.Value { return figure.Int(s.level) }),
	figure.Input(figure.PlainField("from", "first house"), func(s *solution) figure.Value { return houseValue(s.from) }),
	figure.Input(figure.PlainField("to", "second house"), func(s *solution) figure.Value { return houseValue(s.to) }),
	figure.Input(figure.PointField("at", "queried cell"), found("house", address.cellValue)),
	figure.Input(figure.PlainField("spacing", "spacing"), func(s *solution) figure.Value { return figure.Decimal(s.metres(1).String()) }),

	figure.Result(figure.PointField("from_cell", "first house's cell"), "the row and column of house `from`",
		found("from_cell", address.cellValue)),
	figure.Result(figure.PointField("to_cell", "second house's cell"), "the row and column of house `to`",
		found("to_cell", address.cellValue)),
	figure.Result(figure.PlainField("house", "house"), "the house in cell `at`",
		found("house", func(a address) figure.Value { return houseValue(a.house()) })),
	figure.Result(figure.PlainField("distance", "distance"), "from `from` to `to` in a straight line, to the nearest metre",
		func(s *solution) figure.Value { return figure.Int(s.distance.Int64()) }).If((*solution).measured),
	figure.Result(figure.PlainField("road", "road"), "from `from` to `to` along the road, in metres",
		func(s *solution) figure.Value { return s.metres(s.blocks()) }).If((*solution).measured),
)

// found reads a value from the address that answers a name, if that was asked.
func found(name string, of func(address) figure.Value) func(*solution) figure.Value {
	return func(s *solution) figure.Value {
		for _, a := range s.addresses {
			if a.value == name {
				return of(a)
			}
		}
		return figure.Null()
	}
}

// measured reports whether there are two houses to measure between.
func (s *solution) measured() bool { return s.distance != nil }

func (a address) cellValue() figure.Value { return cellValue(a.cell) }

// houseValue is null for 0, which is no house.
func houseValue(house int64) figure.Value {
	return figure.When(house != 0, figure.Big(big.NewInt(house)))
}

package hilbert

import (
	"math/big"
	"math/bits"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	defaultLevel   = 3
	defaultSpacing = 10
	// maxSpacing keeps the largest city's diagonal below 2^53, so JSON holds any distance exactly.
	maxSpacing = 1_000_000
)

var (
	levelOption = figure.Option[int]{
		Name: "level", Type: figure.Integer(1, hilbert.MaxLevel),
		Help: "the city has 2^level houses a side", Default: "3, or as large as from, to and at need",
	}
	fromOption = figure.Option[int64]{Name: "from", Type: houseType(), Help: "a house to find", Default: "none, or from the seed"}
	toOption   = figure.Option[int64]{
		Name: "to", Type: houseType(), Help: "another house, to find and measure to", Default: "none, or from the seed",
	}
	atOption = figure.Option[[]int64]{
		Name: "at", Type: figure.ListOf("row,col", figure.Integer[int64](1, 1<<hilbert.MaxLevel), 2, 2), Help: "a cell whose house to find",
	}
	spacingOption = figure.Option[*big.Rat]{
		Name: "spacing", Type: spacingType(), Help: "the distance between neighbouring houses", Default: "10",
	}

	spacingForm = lazy.Regexp(`^(\d{1,20}|\d{0,20}\.\d{1,3}0{0,20})$`)
)

// houseType's schema allows a string, which is how JSON reports a house.
func houseType() figure.Type[int64] {
	house := figure.Integer(1, houses(hilbert.MaxLevel))
	house.Form, house.Schema = "HOUSE", map[string]any{"type": []string{"integer", "string"}, "minimum": 1}
	return house
}

func spacingType() figure.Type[*big.Rat] {
	schema := map[string]any{"type": "number", "minimum": 0.001, "maximum": maxSpacing}
	return figure.Type[*big.Rat]{Form: "METRES", Schema: schema, Parse: func(node *input.Node) (*big.Rat, error) {
		if node.Shape == input.Scalar && spacingForm.MatchString(node.Text) {
			if spacing, ok := new(big.Rat).SetString(node.Text); ok && spacing.Sign() > 0 && spacing.Cmp(big.NewRat(maxSpacing, 1)) <= 0 {
				return spacing, nil
			}
		}
		return nil, node.Unexpected("a spacing in metres").
			Hintf("write a number from 0.001 to %d, with at most three decimals and no unit", maxSpacing)
	}}
}

// A problem is the options, checked.
type problem struct {
	level    int
	from, to int64         // counted from 1; 0 if not asked
	at       *hilbert.Cell // nil if not asked
	spacing  *big.Rat
}

func houses(level int) int64 { return 1 << (2 * level) }

func (p problem) side() int64 { return 1 << p.level }

func read(args *figure.Args) (problem, error) {
	p := problem{from: fromOption.Or(args, 0), to: toOption.Or(args, 0), spacing: spacingOption.Or(args, big.NewRat(defaultSpacing, 1))}
	if pair, given := atOption.Get(args); given {
		p.at = &hilbert.Cell{Row: int(pair[0] - 1), Col: int(pair[1] - 1)}
	}
	p.level = levelOption.Or(args, max(defaultLevel, levelWithHouse(max(p.from, p.to, 1)), levelWithCell(p.at)))
	for _, option := range []figure.Option[int64]{fromOption, toOption} {
		if house := option.Or(args, 1); house > houses(p.level) {
			args.Report(option, diag.Pos{}.Errorf("a city of level %d has no house %d", p.level, house).
				Hintf("its houses run from 1 to %d; that one needs level %d", houses(p.level), levelWithHouse(house)))
		}
	}
	if needed := levelWithCell(p.at); needed > p.level {
		args.Report(atOption, diag.Pos{}.Errorf("the cell %s is outside the city of level %d", cellValue(*p.at), p.level).
			Hintf("its rows and columns run from 1 to %d; that cell needs level %d", p.side(), needed))
	}
	if args.Seeded() && p.from == 0 && p.to == 0 && p.at == nil {
		p.from, p.to = chooseHouses(p.level, args.Random())
	}
	return p, args.Err()
}

func levelWithHouse(house int64) int { return (bits.Len64(uint64(house-1)) + 1) / 2 }

func levelWithCell(c *hilbert.Cell) int {
	if c == nil {
		return 0
	}
	return bits.Len(uint(c.Row | c.Col))
}

// chooseHouses picks houses in different quadrants, rows and columns, so that there is a triangle.
func chooseHouses(level int, random *figure.Random) (from, to int64) {
	for {
		from, to = random.Below(houses(level)), random.Below(houses(level))
		a, b := mustLocate(level, from), mustLocate(level, to)
		if from/houses(level-1) < to/houses(level-1) && a.Row != b.Row && a.Col != b.Col {
			return from + 1, to + 1
		}
	}
}

// metres returns the length of so many blocks.
func (p problem) metres(blocks int64) figure.Value {
	return figure.Exact(new(big.Rat).Mul(p.spacing, big.NewRat(blocks, 1)))
}

func cellValue(c hilbert.Cell) figure.Value {
	return figure.Tuple(figure.Int(int64(c.Row)+1), figure.Int(int64(c.Col)+1))
}

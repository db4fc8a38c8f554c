package hilbert

import (
	"fmt"
	"math/big"
)

// Check returns nil if the house stands in the cell. Unlike CellOf and HouseAt it moves no cell:
// it works inwards, keeping the corners of a square in the order in which the road visits them.
func Check(level int, house int64, cell Cell) error {
	if err := validateLevel(level, MaxLevel); err != nil {
		return err
	}
	order := [4]Cell{{0, 0}, {0, 1}, {1, 1}, {1, 0}}
	var reached Cell
	for shift := 2 * (level - 1); shift >= 0; shift -= 2 {
		digit := house >> shift & 3
		reached = Cell{2*reached.Row + order[digit].Row, 2*reached.Col + order[digit].Col}
		switch digit {
		case 0: // keeps the way in, and leaves towards the second quadrant
			order[1], order[3] = order[3], order[1]
		case 3: // keeps the way out, and enters from the third
			order[0], order[2] = order[2], order[0]
		}
	}
	if house>>(2*level) != 0 || reached != cell {
		return fmt.Errorf("hilbert: at level %d, house %d is not in cell (%d, %d)", level, house, cell.Row, cell.Col)
	}
	return nil
}

// CheckDistance returns nil if rounded is what Distance should give. It takes no root, but
// compares the squares of the halves on either side.
func CheckDistance(a, b Cell, spacing *big.Rat, rounded *big.Int) error {
	square := squaredDistance(a, b, spacing)
	reaches := func(halves int64) bool {
		bound := new(big.Rat).SetInt(rounded)
		bound.Add(bound, big.NewRat(halves, 2))
		return bound.Sign() < 0 || square.Cmp(bound.Mul(bound, bound)) >= 0
	}
	if !reaches(-1) || reaches(1) {
		return fmt.Errorf("hilbert: the root of %s does not round to %s", square.RatString(), rounded)
	}
	return nil
}

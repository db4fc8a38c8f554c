package hilbert

import "github.com/cleave/cleave/algos/trace"

// maxListed bounds memory: the next level has 67 million houses.
const maxListed = 12

// Road returns the cell of every house in order, for a level up to 12. It takes constant time a
// house.
func Road(level int) ([]Cell, error) {
	if err := validateLevel(level, maxListed); err != nil {
		return nil, err
	}
	return road(level, nil), nil
}

// road does the same work for every city, so its hooks record no facts: they name its lines.
func road(level int, rec *trace.Recorder) []Cell {
	if level == 0 {
		return []Cell{{0, 0}}
	}
	smaller := road(level-1, rec)
	rec.Note("smaller")
	half := 1 << (level - 1)
	cells := make([]Cell, 0, 4*len(smaller))
	for q := topLeft; q <= bottomLeft; q++ {
		rec.Note("copy")
		for _, c := range smaller {
			// A house's number is its place in cells.
			cells = append(cells, place(c, q, half, rec))
			rec.Note("append")
		}
	}
	return cells
}

package hilbert

// maxListed bounds memory: the next level has 67 million houses.
const maxListed = 12

// Road returns the cell of every house in order, for a level up to 12. It takes constant time a
// house.
func Road(level int) ([]Cell, error) {
	if err := validateLevel(level, maxListed); err != nil {
		return nil, err
	}
	return road(level), nil
}

func road(level int) []Cell {
	if level == 0 {
		return []Cell{{}}
	}
	smaller := road(level - 1)
	cells := make([]Cell, 0, 4*len(smaller))
	for quadrant := topLeft; quadrant <= bottomLeft; quadrant++ {
		for _, c := range smaller {
			cells = append(cells, place(c, quadrant, 1<<(level-1)))
		}
	}
	return cells
}

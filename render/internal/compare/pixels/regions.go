package pixels

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	mostRegions = 32
	// mostClusters bounds the input of joinNearest, which takes cubic time.
	mostClusters = 128
	// A grid's cells are at least smallestCell wide, so that the strokes of a word stay together.
	smallestCell, mostCellsAcross = 16, 128
)

// clusters gathers changed pixels on a grid, as a tight box per cell.
type clusters struct {
	side    int // of a cell
	columns int
	rows    [][]image.Rectangle // nil until a change falls there
}

func newClusters(size image.Point) *clusters {
	side := max(smallestCell, (max(size.X, size.Y)+mostCellsAcross-1)/mostCellsAcross)
	return &clusters{side, size.X/side + 1, make([][]image.Rectangle, size.Y/side+1)}
}

// add notes that row y changed from column left up to right.
func (c *clusters) add(y, left, right int) {
	row := &c.rows[y/c.side]
	if *row == nil {
		*row = make([]image.Rectangle, c.columns)
	}
	for column := left / c.side; left < right; column++ {
		end := min(right, (column+1)*c.side)
		(*row)[column] = (*row)[column].Union(image.Rect(left, y, end, y+1))
		left = end
	}
}

func (c *clusters) boxes() []image.Rectangle {
	var boxes []image.Rectangle
	for scale := 1; scale == 1 || len(boxes) > mostClusters; scale *= 2 {
		cells := map[image.Point]image.Rectangle{}
		for y, row := range c.rows {
			for x, box := range row {
				if at := image.Pt(x, y).Div(scale); !box.Empty() {
					cells[at] = cells[at].Union(box)
				}
			}
		}
		boxes = joinTouching(cells)
	}
	slices.SortFunc(boxes, readingOrder)
	boxes = joinNearest(boxes)
	slices.SortFunc(boxes, readingOrder)
	return boxes
}

func readingOrder(a, b image.Rectangle) int {
	return cmp.Or(a.Min.Y-b.Min.Y, a.Min.X-b.Min.X, a.Max.Y-b.Max.Y, a.Max.X-b.Max.X)
}

// joinTouching empties cells, and returns a box for each group of them that touch.
func joinTouching(cells map[image.Point]image.Rectangle) (boxes []image.Rectangle) {
	for start := range cells {
		box := cells[start]
		delete(cells, start)
		for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
			for _, step := range neighbours {
				if n := queue[0].Add(step); !cells[n].Empty() {
					box, queue = box.Union(cells[n]), append(queue, n)
					delete(cells, n)
				}
			}
		}
		boxes = append(boxes, box)
	}
	return boxes
}

// joinNearest joins boxes that overlap, and while there are too many, the two with the
// smallest box round them. Its size is its girth: by area, long thin boxes would win and then cross.
func joinNearest(boxes []image.Rectangle) []image.Rectangle {
	const overlap = -1
	for {
		least, keep, drop := math.MaxInt, 0, 0
		for i, a := range boxes {
			for j, b := range boxes[:i] {
				joined := a.Union(b)
				girth := joined.Dx() + joined.Dy()
				if a.Overlaps(b) {
					girth = overlap
				}
				if girth < least {
					least, keep, drop = girth, j, i
				}
			}
		}
		if least != overlap && len(boxes) <= mostRegions {
			return boxes
		}
		boxes[keep] = boxes[keep].Union(boxes[drop])
		boxes = slices.Delete(boxes, drop, drop+1)
	}
}

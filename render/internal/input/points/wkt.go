package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
)

// cutWKT returns the two or three coordinates in a cell of Well-Known Text, such as POINT (0 2),
// which is how GIS programs export a geometry. It returns nil for any other cell.
func cutWKT(c cell) []cell {
	kind, rest, _ := strings.Cut(c.Text, "(")
	inside := strings.TrimLeft(rest, "( ")
	if !strings.HasSuffix(inside, ")") || !isWKTPoint(kind) || strings.Contains(inside, ",") {
		return nil
	}
	values := table.Spaces.Cut(nil, cell{Text: strings.TrimRight(inside, ") "), At: c.At + len(c.Text) - len(inside)})
	switch kind = strings.ToUpper(strings.TrimSpace(kind)); {
	case len(values) < 2:
		return nil
	case strings.HasSuffix(kind, "M") && !strings.HasSuffix(kind, "ZM"): // a measure, such as a time, is no coordinate
		return values[:2]
	}
	return values
}

func isWKTPoint(kind string) bool {
	return slices.Contains([]string{"POINT", "MULTIPOINT"}, strings.TrimRight(strings.ToUpper(kind), " ZM"))
}

func isWKT(c cell) bool { return cutWKT(c) != nil }

// addGeometry takes a point from a row whose x and y are one cell.
func (r *reader) addGeometry(geometry cell, name string) {
	if coordinates := cutWKT(geometry); coordinates != nil {
		r.addPosition(coordinates, name)
	} else {
		r.reject(geometry.At, errorf("the geometry %s is not one point", table.Quote(geometry.Text)).
			Hintf("write it as POINT (0 2), or remove the row"))
	}
}

// addPosition takes a geometry's x and y, which an altitude may follow.
func (r *reader) addPosition(coordinates []cell, name string) {
	r.add(coordinates[0], coordinates[1], name)
	if len(coordinates) > 2 {
		r.noteThird(coordinates[2], planeColumns(absent, absent, absent))
	}
}

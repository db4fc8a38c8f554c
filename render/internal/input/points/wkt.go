package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
)

// cutWKT returns the coordinates in a cell of Well-Known Text, such as POINT (0 2), which is how
// GIS programs export a geometry. As in GeoJSON, an altitude is ignored.
func cutWKT(c cell) (x, y cell, ok bool) {
	if !strings.HasSuffix(c.Text, ")") {
		return x, y, false
	}
	kind, rest, _ := strings.Cut(c.Text, "(")
	inside := strings.TrimLeft(rest, "( ")
	if !isWKTPoint(kind) || strings.Contains(inside, ",") {
		return x, y, false
	}
	at := c.At + len(c.Text) - len(inside)
	inside = strings.TrimRight(inside, ") ")
	var storage [4]cell
	words, _, _ := table.Spaces.Split(inside, 0, len(inside), storage[:])
	if len(words) < 2 {
		return x, y, false
	}
	return cell{Text: words[0].Text, At: at + words[0].At}, cell{Text: words[1].Text, At: at + words[1].At}, true
}

func isWKTPoint(kind string) bool {
	return slices.Contains([]string{"POINT", "MULTIPOINT"}, strings.TrimRight(strings.ToUpper(kind), " ZM"))
}

func isWKT(c cell) bool {
	_, _, ok := cutWKT(c)
	return ok
}

// addGeometry takes a point from a row whose x and y are one cell.
func (r *reader) addGeometry(geometry cell, name string) {
	if x, y, ok := cutWKT(geometry); ok {
		r.add(x, y, name)
	} else {
		r.reject(geometry.At, errorf("the geometry %s is not one point", table.Quote(geometry.Text)).Hintf("write it as POINT (0 2), or remove the row"))
	}
}

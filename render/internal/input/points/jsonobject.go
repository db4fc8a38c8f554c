package points

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// readObject reads GeoJSON, {"points": […]}, one point, {"x": […], "y": […]}, {"A": [0, 2], …},
// or a data frame in any of pandas' orientations.
func (j *jsonReader) readObject(v jsonValue, depth int) {
	keys, values := v.members(j.limit + table.MostColumns)
	if isGeoJSON(keys) {
		j.readGeoJSON(v, "", depth)
		return
	}
	c, problem := j.findColumns(keys)
	isList := func(member jsonValue) bool { return member.first().isNested() }
	list, header := slices.IndexFunc(values, isList), slices.Index(keys, "columns")
	hasOneList := table.Count(values, isList) == 1
	allArrays := j.wanted == nil && table.Count(values, jsonValue.isArray) == len(values)
	allObjects := len(values) > 0 && table.Count(values, jsonValue.isObject) == len(values)
	switch {
	case problem == nil && values[c.x].isNested() && !j.isPoint(values[c.x]):
		j.readParallel(keys, values, c)
	case hasOneList && header >= 0 && j.isHeader(values[header]):
		j.readRows(values[header], values[list])
	case hasOneList && problem != nil && (namesTheList(keys[list]) || !slices.ContainsFunc(values, isPair)):
		j.readDocument(values[list], depth+1)
	case list != absent:
		j.reject(v.At, errorf("this object holds more than one thing that could be the points").Hintf("keep one list: %s", jsonHint))
	case allArrays && len(keys) == 2 && namesAxes(keys[0], keys[1]):
		j.reject(values[0].At, listsOrPoints(keys[0]))
	case allArrays:
		j.readNamedPairs(keys, values)
	case allObjects && j.isPoint(values[0]):
		for i := 0; i < len(values) && !j.stopped; i++ {
			j.readPoint(values[i], keys[i], depth)
		}
	default:
		j.readPoint(v, "", depth)
	}
}

func listsOrPoints(name string) *diag.Diagnostic {
	return errorf("%s could be the name of a point, or the list of every x", table.Quote(name)).Hintf(jsonHint)
}

func namesTheList(key string) bool {
	return slices.ContainsFunc([]string{"point", "pts", "data", "coord", "vertices", "nodes"}, func(word string) bool {
		return strings.Contains(table.Plain(key), word)
	})
}

func isPair(v jsonValue) bool { return isNumeral(v.first().Text) && len(v.cells()) == 2 }

// isPoint reports whether a value is an object with the keys of x and y.
func (j *jsonReader) isPoint(v jsonValue) bool {
	keys, _ := v.members(table.MostColumns)
	return v.isObject() && len(keys) <= table.MostColumns && j.namesColumns(keys)
}

// isHeader reports whether a value is a list of headings that name x and y.
func (j *jsonReader) isHeader(v jsonValue) bool {
	return strings.HasPrefix(v.first().Text, `"`) && j.namesColumns(table.Texts(v.cells()))
}

// readRows reads lists whose columns a header names. The header may be the first of them.
func (j *jsonReader) readRows(header, rows jsonValue) {
	headings := table.Texts(header.cells())
	c, problem := j.findColumns(headings)
	if problem != nil {
		j.reject(header.At, problem)
		return
	}
	for _, row := range rows.entries() {
		switch cells := row.cells(); {
		case j.stopped:
			return
		case row.At == header.At:
		case !row.isArray() || len(cells) != len(headings):
			j.reject(row.At, errorf("this is not a list of %s", table.Plural(len(headings), "value")).
				Hintf("give it a value for each heading"))
		default:
			j.addRow(cells, c)
		}
	}
}

// readParallel reads a list for each column or, as pandas writes, an object with the rows' labels as keys.
func (j *jsonReader) readParallel(keys []string, values []jsonValue, c columns) {
	labels, xs := values[c.x].members(j.limit)
	lists := map[int][]jsonValue{c.x: xs}
	for _, column := range [...]int{c.y, c.z, c.name} {
		if column == absent || column != c.y && !values[column].isNested() {
			continue
		}
		itsLabels, list := values[column].members(j.limit)
		if len(list) != len(xs) {
			j.reject(values[column].At, errorf("%s has %s, but %s has %d", table.Quote(keys[c.x]), table.Plural(len(xs), "value"),
				table.Quote(keys[column]), len(list)).Hintf("give each list a value for every point"))
			return
		}
		if lists[column] = list; !slices.Equal(itsLabels, labels) {
			j.reject(values[column].At, errorf("the columns do not have the same keys in the same order").Hintf(jsonHint))
			return
		}
	}
	if lists[c.name] == nil {
		c.name = absent
	}
	if values[c.x].isArray() && len(xs) == 2 && len(keys) > 2 && c.name == absent { // as in {"X": [0, 2], "Y": [1, 1], "Z": [3, 3]}
		j.reject(values[c.x].At, listsOrPoints(keys[c.x]))
		return
	}
	cells := make([]cell, len(keys), len(keys)+1)
	for i := 0; i < len(xs) && !j.stopped; i++ {
		for column, list := range lists {
			cells[column] = list[i].cell()
		}
		j.addLabelled(cells, c, cell{Text: labels[i], At: xs[i].At})
	}
}

func (j *jsonReader) readNamedPairs(names []string, pairs []jsonValue) {
	for i := 0; i < len(pairs) && !j.stopped; i++ {
		if xy := pairs[i].cells(); len(xy) == 2 {
			j.addRow(append(xy, cell{Text: names[i], At: pairs[i].At}), planeColumns(0, 1, 2))
		} else {
			j.reject(pairs[i].At, errorf("a point is x and y, but %s has %s", table.Quote(names[i]), table.Plural(len(xy), "value")).
				Hintf(jsonHint))
		}
	}
}

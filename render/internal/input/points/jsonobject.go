package points

import (
	"iter"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// readObject reads GeoJSON, {"points": […]}, one point, {"x": […], "y": […]}, {"A": [0, 2], …},
// or a data frame in any of pandas' orientations.
func (j *jsonReader) readObject(v value, depth int) {
	keys, values := v.members(nil, nil)
	if isGeoJSON(keys) {
		j.readGeoJSON(v, "", depth)
		return
	}
	var lists []int
	arrays, objects, pairs := 0, 0, 0
	for i, member := range values {
		switch first := member.first(); {
		case first.isArray() || first.isObject():
			lists = append(lists, i)
		case member.isObject():
			objects++
		case member.isArray():
			if arrays++; isNumeral(first.Text) && member.holdsMoreThan(1) && !member.holdsMoreThan(2) {
				pairs++
			}
		}
	}
	problem, header := j.findColumns(keys), slices.Index(keys, "columns")
	switch {
	case problem == nil && (values[j.columns.x].isArray() || values[j.columns.x].isObject() && !j.isPoint(values[j.columns.x])):
		j.readParallel(keys, values)
	case len(lists) == 1 && header >= 0 && j.isHeader(values[header]):
		j.readRows(values[header], values[lists[0]])
	case len(lists) == 1 && problem != nil && (pairs == 0 || namesTheList(keys[lists[0]])):
		j.readDocument(values[lists[0]], depth+1)
	case len(lists) > 0:
		j.reject(v.At, errorf("this object holds more than one thing that could be the points").Hintf("keep one list: %s", jsonHint))
	case arrays == len(values) && j.wanted == nil && arrays == 2 && namesAxes(keys[0], keys[1]):
		j.reject(values[0].At, listsOrPoints(keys[0]))
	case arrays == len(values) && j.wanted == nil:
		j.readNamed(keys, values)
	case objects == len(values) && objects > 0 && j.isPoint(values[0]):
		j.readNamedObjects(keys, values)
	case problem == nil:
		j.addValues(values)
	default:
		j.reject(v.At, problem)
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

// isPoint reports whether an object has the keys of x and y. It leaves j.columns as they are.
func (j *jsonReader) isPoint(v value) bool {
	if v.holdsMoreThan(table.MostColumns) {
		return false
	}
	keys, _ := v.members(nil, nil)
	return j.namesColumns(keys)
}

// isHeader reports whether a value is a list of headings that name x and y.
func (j *jsonReader) isHeader(v value) bool {
	return strings.HasPrefix(v.first().Text, `"`) && !v.holdsMoreThan(table.MostColumns) && j.namesColumns(v.texts())
}

func (v value) texts() (texts []string) {
	for item := range v.items() {
		texts = append(texts, item.cell().Text)
	}
	return texts
}

// readRows reads lists whose columns a header names. The header may be the first of them.
func (j *jsonReader) readRows(header, rows value) {
	headings := header.texts()
	if problem := j.findColumns(headings); problem != nil {
		j.reject(header.At, problem)
		return
	}
	for row := range rows.items() {
		switch {
		case j.stopped:
			return
		case row.At == header.At:
		case !row.isArray() || row.holdsMoreThan(len(headings)) || !row.holdsMoreThan(len(headings)-1):
			j.reject(row.At, errorf("this is not a list of %s", table.Plural(len(headings), "value")).Hintf("give it a value for each heading"))
		default:
			j.values = slices.AppendSeq(j.values[:0], row.items())
			j.addValues(j.values)
		}
	}
}

// entries yields an array's elements with no keys, or an object's members.
func (v value) entries() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		key := ""
		for item := range v.items() {
			if v.isObject() && key == "" {
				key = item.Text // with its quotation marks, so never empty
				continue
			}
			if !yield(key, item) {
				return
			}
			key = ""
		}
	}
}

// readParallel reads a list for each column or, as pandas writes, an object with the rows' labels as keys.
func (j *jsonReader) readParallel(keys []string, values []value) {
	c := j.columns
	var lists [3][]value
	var labels [3][]string
	for i, column := range [...]int{c.x, c.y, c.name} {
		if column == absent || !values[column].isArray() && !values[column].isObject() {
			continue
		}
		if values[column].holdsMoreThan(j.limit) {
			j.stopAtLimit(values[column].At)
			return
		}
		for label, item := range values[column].entries() {
			if lists[i] = append(lists[i], item); label != "" {
				labels[i] = append(labels[i], label)
			}
		}
	}
	xs, ys, names := lists[0], lists[1], lists[2]
	uneven := func(column, length int) {
		j.reject(values[column].At, errorf("%s has %s, but %s has %d", table.Quote(keys[c.x]), table.Plural(len(xs), "value"),
			table.Quote(keys[column]), length).Hintf("give each list a value for every point"))
	}
	switch {
	case len(ys) != len(xs):
		uneven(c.y, len(ys))
	case names != nil && len(names) != len(xs):
		uneven(c.name, len(names))
	case !slices.Equal(labels[0], labels[1]) || names != nil && !slices.Equal(labels[0], labels[2]):
		j.reject(values[c.y].At, errorf("the columns do not have the same keys in the same order").Hintf(jsonHint))
	case len(xs) == 2 && len(keys) > 2 && names == nil && labels[0] == nil:
		j.reject(values[c.x].At, listsOrPoints(keys[c.x]))
	default:
		for i := 0; i < len(xs) && !j.stopped; i++ {
			name := ""
			if names != nil {
				name = names[i].cell().Text
			} else if labels[0] != nil {
				name = labelAsName(value{Text: labels[0][i]}.cell().Text)
			}
			j.add(xs[i].cell(), ys[i].cell(), name)
		}
	}
}

// labelAsName drops a label that only numbers its row.
func labelAsName(label string) string {
	if isNumeral(label) {
		return ""
	}
	return label
}

func (j *jsonReader) readNamed(names []string, pairs []value) {
	for i := 0; i < len(pairs) && !j.stopped; i++ {
		if pairs[i].holdsMoreThan(table.MostColumns) {
			j.readPoint(pairs[i], 0) // for its error
		} else if xy := slices.Collect(pairs[i].items()); len(xy) == 2 {
			j.add(xy[0].cell(), xy[1].cell(), names[i])
		} else {
			j.reject(pairs[i].At, errorf("a point is x and y, but %s has %s", table.Quote(names[i]), table.Plural(len(xy), "value")).Hintf(jsonHint))
		}
	}
}

func (j *jsonReader) readNamedObjects(labels []string, objects []value) {
	for i := 0; i < len(objects) && !j.stopped; i++ {
		j.unnamed = labelAsName(labels[i])
		j.readPoint(objects[i], 0)
	}
	j.unnamed = ""
}

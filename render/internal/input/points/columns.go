package points

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
)

// columns holds the indices of x, y and the name, each of which may be absent.
type columns struct{ x, y, name int }

const absent = -1

// CheckColumns reports whether columns is fit for Options.Columns. The error has no position.
func CheckColumns(columns []string) error {
	const hint = "give x,y or x,y,name, each a header name or a number from 1, such as columns: 2,3"
	if len(columns) == 1 || len(columns) > 3 {
		return errorf("`columns` names %s, not 2 or 3", plural(len(columns), "column")).Hintf(hint)
	}
	for _, column := range columns {
		if n, numbered := columnNumber(column); numbered && n < 1 || plain(column) == "" {
			return errorf("`columns` holds %s, which is no column", quote(column)).Hintf(hint)
		}
	}
	if len(columns) > 0 && strings.TrimSpace(columns[0]) == strings.TrimSpace(columns[1]) {
		return errorf("`columns` gives %s for both x and y", quote(columns[0])).Hintf(hint)
	}
	return nil
}

func columnNumber(column string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(column))
	return n, err == nil
}

// plain returns a heading without its case, width and padding.
func plain(heading string) string { return strings.ToLower(strings.TrimSpace(foldToASCII(heading))) }

func texts(cells []cell) []string {
	all := make([]string, len(cells))
	for i, c := range cells {
		all[i] = c.text
	}
	return all
}

// pick finds the columns that a user asked for, among width columns with the given headings, if any.
func pick(wanted, headings []string, width int) (columns, *diag.Diagnostic) {
	found := [...]int{absent, absent, absent}
	for i, column := range wanted {
		n, numbered := columnNumber(column)
		switch {
		case numbered && n > width:
			return columns{}, errorf("`columns` asks for column %d, but here there are only %d", n, width).
				Hintf("columns count from 1")
		case numbered:
			found[i] = n - 1
		case headings == nil:
			return columns{}, errorf("`columns` asks for %s, but these columns have no names", quote(column)).
				Hintf("give numbers from 1 instead, such as columns: 1,2")
		default:
			var problem *diag.Diagnostic
			if found[i], problem = findHeading(strings.TrimSpace(column), headings); problem != nil {
				return columns{}, problem
			}
		}
	}
	if found[0] == found[1] {
		return columns{}, errorf("`columns` gives column %d for both x and y", found[0]+1).Hintf("name two different columns")
	}
	return columns{found[0], found[1], found[2]}, nil
}

func findHeading(column string, headings []string) (int, *diag.Diagnostic) {
	first, second := best(headings, func(heading string) int {
		return rank(heading == column, plain(heading) == plain(column), withoutUnit(heading) == plain(column))
	})
	switch {
	case first == absent:
		return absent, errorf("`columns` asks for %s, but no column has that name", quote(column)).Suggest(column, headings)
	case second != absent:
		return absent, errorf("columns %d and %d are both called %s", first+1, second+1, quote(column)).
			Hintf("give `columns` its number instead")
	}
	return first, nil
}

// rank scores a heading by the first test that it passes, the earlier the higher, or 0 for none.
func rank(passed ...bool) int {
	if i := slices.Index(passed, true); i >= 0 {
		return len(passed) - i
	}
	return 0
}

// best returns the heading with the highest score above 0, and another that ties with it.
func best(headings []string, score func(string) int) (first, second int) {
	first, second = absent, absent
	highest := 0
	for i, heading := range headings {
		if s := score(heading); s > highest {
			first, second, highest = i, absent, s
		} else if s == highest && s > 0 && second == absent {
			second = i
		}
	}
	return first, second
}

// withoutUnit returns the plain form of a heading such as "X (km)" or "x/m": "x".
func withoutUnit(heading string) string {
	heading = plain(heading)
	if at := strings.IndexAny(heading, "([/"); at > 0 {
		heading = heading[:at]
	}
	return strings.Trim(heading, " $*`'[]()")
}

// axisScore returns the score of headings as the name of x (axis 0) or y (axis 1).
func axisScore(axis int) func(string) int {
	letter := axisName(axis)
	chinese := [...]string{"横", "纵"}[axis]
	synonyms := [...][]string{
		{"lon", "lng", "long", "longitude", "east", "easting", "abscissa", "经度", "經度", "东经", "橫坐標", "橫座標"},
		{"lat", "latitude", "north", "northing", "ordinate", "纬度", "緯度", "北纬", "縱坐標", "縱座標"},
	}[axis]
	return func(heading string) int {
		heading = withoutUnit(heading)
		words := strings.FieldsFunc(heading, func(r rune) bool { return !unicode.Is(unicode.Latin, r) })
		stem := strings.Join(words, "")
		for _, filler := range [...]string{"coordinate", "coord", "position", "pos", "value", "val", "axis"} {
			stem = strings.Replace(stem, filler, "", 1)
		}
		return rank(
			heading == letter,
			stem == letter || slices.Contains([]string{chinese, chinese + "坐标", chinese + "轴"}, heading),
			slices.Contains(synonyms, heading),
			slices.ContainsFunc(words, func(word string) bool { return word == letter || slices.Contains(synonyms, word) }),
		)
	}
}

func nameScore(heading string) int {
	heading = withoutUnit(heading)
	return rank(
		slices.Contains([]string{"name", "label", "名称", "名稱", "名字", "点名", "标签", "標籤"}, heading),
		slices.Contains([]string{"point", "city", "town", "place", "site", "点", "城市", "城镇", "地点", "地名", "姓名"}, heading),
	)
}

// recognise finds the columns by their headings. The error is for a heading that has a rival.
func recognise(headings []string) (columns, *diag.Diagnostic) {
	var found [2]int
	var problem *diag.Diagnostic
	for axis := range found {
		var rival int
		if found[axis], rival = best(headings, axisScore(axis)); rival != absent && problem == nil {
			problem = errorf("%s could be column %d, %s, or column %d, %s", axisName(axis),
				found[axis]+1, quote(headings[found[axis]]), rival+1, quote(headings[rival])).Hintf(columnsHint)
		}
	}
	name, _ := best(headings, nameScore)
	return columns{found[0], found[1], name}, problem
}

const columnsHint = "say which columns hold x and y with `columns`, by name or by number from 1, such as columns: 2,3"

func (c columns) complete() bool { return c.x != absent && c.y != absent && c.x != c.y }

// addRow takes a point from cells that reach at least to x and y.
func (r *reader) addRow(cells []cell, c columns) {
	name := ""
	if c.name != absent && c.name < len(cells) {
		name = cells[c.name].text
	}
	r.add(cells[c.x], cells[c.y], name)
}

// addTuple takes a point from values without names: x and y, perhaps with a name before or after.
func (r *reader) addTuple(at int, cells []cell) {
	isName := func(i int) bool {
		return len(cells) == 3 && !isPlaceholder(cells[i].text) && strings.ContainsFunc(cells[i].text, unicode.IsLetter) &&
			!isNumeral(cells[i].text)
	}
	switch {
	case r.wanted != nil:
		if c, problem := pick(r.wanted, nil, len(cells)); problem != nil {
			r.reject(at, problem)
		} else {
			r.addRow(cells, c)
		}
	case len(cells) == 2 || isName(2):
		r.addRow(cells, columns{0, 1, 2})
	case isName(0):
		r.addRow(cells, columns{1, 2, 0})
	default:
		r.reject(at, errorf("a point is x and y, but this one has %s", plural(len(cells), "value")).
			Hintf("to pick two of more values, use `columns`, such as columns: 1,2; with decimal commas, write (1,5; 2,5)"))
	}
}

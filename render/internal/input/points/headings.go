package points

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// withoutUnit returns the plain form of a heading such as "X (km)" or "x/m": "x".
func withoutUnit(heading string) string {
	heading = table.Plain(heading)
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
		return table.Rank(
			heading == letter,
			stem == letter || slices.Contains([]string{chinese, chinese + "坐标", chinese + "轴"}, heading),
			slices.Contains(synonyms, heading),
			slices.ContainsFunc(words, func(word string) bool { return word == letter || slices.Contains(synonyms, word) }),
		)
	}
}

func nameScore(heading string) int {
	heading = withoutUnit(heading)
	return table.Rank(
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
		if found[axis], rival = table.Best(headings, axisScore(axis)); rival != absent && problem == nil {
			problem = errorf("%s could be column %d, %s, or column %d, %s", axisName(axis),
				found[axis]+1, table.Quote(headings[found[axis]]), rival+1, table.Quote(headings[rival])).Hintf(columnsHint)
		}
	}
	name, _ := table.Best(headings, nameScore)
	return columns{found[0], found[1], name}, problem
}

// axisHints match the other languages' words for x and y, and names such as centerX, cx or xs.
var axisHints = [...]lazy.Pattern{
	lazy.Regexp(`(?i:longitud|längengrad|abscisse|abszisse|rechtswert|经度|經度|东坐标|^(.x|xs)$)|[a-z](X|Lon|Lng)$`),
	lazy.Regexp(`(?i:latitud|breitengrad|^ordonnée|hochwert|纬度|緯度|北坐标|^(.y|ys)$)|[a-z](Y|Lat)$`),
}

// recogniseLoosely goes by signs too weak to tell a header from a title, or to outrank recognise.
func recogniseLoosely(headings []string) columns {
	var found [2]int
	for axis := range found {
		first, rival := table.Best(headings, func(heading string) int {
			return table.Rank(axisScore(axis)(heading) > 0 || axisHints[axis].MatchString(heading))
		})
		if found[axis] = first; rival != absent {
			found[axis] = absent
		}
	}
	return columns{found[0], found[1], absent}
}

// namesAxes reports whether the names of two points are rather those of x and y. A capital X or Y
// is a usual name for a point, and so is East or North.
func namesAxes(first, second string) bool {
	pair := strings.TrimRight(withoutUnit(first), ":") + " " + strings.TrimRight(withoutUnit(second), ":")
	return first+second != "XY" && slices.Contains([]string{
		"x y", "xs ys", "lon lat", "lat lon", "longitude latitude", "latitude longitude", "横坐标 纵坐标", "经度 纬度",
	}, pair)
}

func isCounter(headings []string, column int) bool {
	return column < len(headings) && slices.Contains([]string{"id", "no", "no.", "nr", "index", "序号", "编号"}, table.Plain(headings[column]))
}

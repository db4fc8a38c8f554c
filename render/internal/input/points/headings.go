package points

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// An axis is a coordinate and the headings that name it.
type axis struct {
	letter   string
	chinese  string // the word for its direction
	synonyms []string
	// hints are too weak to tell a header from a title. They only put two columns of numbers in order.
	hints lazy.Pattern
}

var (
	xAxis = axis{
		letter: "x", chinese: "横",
		synonyms: []string{"lon", "lng", "long", "longitude", "east", "easting", "abscissa", "经度", "經度", "东经", "橫坐標", "橫座標"},
		hints: lazy.Regexp(`(?i:longitud|längengrad|abscisse|abszisse|rechtswert|经度|經度|东坐标|` +
			`^(.x|xs|e|est|este|ost|eastings|东|東|horizontal|left|länge)$)|[a-z](X|Lon|Lng)$`),
	}
	yAxis = axis{
		letter: "y", chinese: "纵",
		synonyms: []string{"lat", "latitude", "north", "northing", "ordinate", "纬度", "緯度", "北纬", "縱坐標", "縱座標"},
		hints: lazy.Regexp(`(?i:latitud|breitengrad|^ordonnée|hochwert|纬度|緯度|北坐标|` +
			`^(.y|ys|n|nord|norte|northings|北|vertical|top)$)|[a-z](Y|Lat)$`),
	}
	zAxis = axis{
		letter: "z", chinese: "竖",
		synonyms: []string{"alt", "altitude", "ele", "elev", "elevation", "height", "h", "depth", "höhe", "高程", "海拔", "高度"},
	}
)

// withoutUnit returns the plain form of a heading such as "X (km)" or "x/m": "x".
func withoutUnit(heading string) string { return strings.ToLower(cutUnit(heading)) }

func cutUnit(heading string) string {
	heading = strings.TrimSpace(table.FoldToASCII(heading))
	if at := strings.IndexAny(heading, "([/"); at > 0 {
		heading = heading[:at]
	}
	return strings.Trim(heading, " $*`'[]()")
}

// rules accept the headings that name an axis: x, or else pos_x, or else longitude, or else any with such a word.
func (a axis) rules() []table.Rule {
	return []table.Rule{oneOf(a.letter), a.isLetterWithFiller, oneOf(a.synonyms...), a.hasWord}
}

func oneOf(names ...string) table.Rule {
	return func(heading string) bool { return slices.Contains(names, withoutUnit(heading)) }
}

func latinWords(heading string) []string {
	return strings.FieldsFunc(withoutUnit(heading), func(r rune) bool { return !unicode.Is(unicode.Latin, r) })
}

func (a axis) isLetterWithFiller(heading string) bool {
	stem := strings.Join(latinWords(heading), "")
	for _, filler := range [...]string{"coordinate", "coord", "position", "pos", "value", "val", "axis"} {
		stem = strings.Replace(stem, filler, "", 1)
	}
	return stem == a.letter || oneOf(a.chinese, a.chinese+"坐标", a.chinese+"轴")(heading)
}

func (a axis) hasWord(heading string) bool {
	return slices.ContainsFunc(latinWords(heading), func(word string) bool {
		return word == a.letter || len(word) > 1 && slices.Contains(a.synonyms, word)
	})
}

// find returns the column whose heading names the axis. The error is for a rival.
func (a axis) find(headings []string) (int, *diag.Diagnostic) {
	found, rival := table.Find(headings, a.rules()...)
	if rival == absent {
		return found, nil
	}
	return found, errorf("%s could be column %d, %s, or column %d, %s", a.letter,
		found+1, table.Quote(headings[found]), rival+1, table.Quote(headings[rival])).Hintf(columnsHint)
}

// findHinted returns the only column whose heading names the axis or hints at it, or absent.
func (a axis) findHinted(headings []string) int {
	found, rival := table.Find(headings, func(heading string) bool {
		named, _ := a.find([]string{heading})
		return named != absent || a.hints.MatchString(cutUnit(heading))
	})
	if rival != absent {
		return absent
	}
	return found
}

// findName returns the column of the points' names, or absent.
func findName(headings ...string) int {
	found, _ := table.Find(headings,
		oneOf("name", "label", "名称", "名稱", "名字", "点名", "标签", "標籤"),
		oneOf("point", "city", "town", "place", "site", "点", "城市", "城镇", "地点", "地名", "姓名"))
	return found
}

// recognise finds the columns by their headings. The error is for a heading that has a rival.
func recognise(headings []string) (found columns, problem *diag.Diagnostic) {
	var forY *diag.Diagnostic
	found.x, problem = xAxis.find(headings)
	if found.y, forY = yAxis.find(headings); problem == nil {
		problem = forY
	}
	found.name = findName(headings...)
	others := slices.Clone(headings)
	if slices.ContainsFunc(headings, oneOf("width", "w")) { // beside which a height is the size of a box
		for i, heading := range headings {
			if oneOf("height", "h")(heading) {
				others[i] = ""
			}
		}
	}
	found.z, _ = zAxis.find(others)
	if found.z == found.x || found.z == found.y { // as in "x (height)"
		found.z = absent
	}
	return found, problem
}

// recogniseHinted is like recognise for x and y, but also goes by hints.
func recogniseHinted(headings []string) columns {
	return planeColumns(xAxis.findHinted(headings), yAxis.findHinted(headings), absent)
}

// namesAxes reports whether the names of two points are rather those of x and y. A capital X or Y
// is a usual name for a point, and so is East or North.
func namesAxes(first, second string) bool {
	pair := strings.TrimRight(withoutUnit(first), ":") + " " + strings.TrimRight(withoutUnit(second), ":")
	return first+second != "XY" && slices.Contains([]string{
		"x y", "y x", "xs ys", "lon lat", "lat lon", "longitude latitude", "latitude longitude", "横坐标 纵坐标", "经度 纬度",
	}, pair)
}

func numbersRows(headings []string, column int) bool {
	counters := []string{"id", "no", "no.", "nr", "index", "序号", "编号"}
	return column < len(headings) && slices.Contains(counters, table.Plain(headings[column]))
}

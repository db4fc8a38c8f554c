package points

import (
	"slices"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/table"
)

func isGeoJSON(keys []string) bool {
	return slices.Contains(keys, "type") && slices.ContainsFunc(keys, func(key string) bool {
		return key == "coordinates" || key == "geometry" || key == "geometries" || key == "features"
	})
}

// readGeoJSON reads the points of a GeoJSON object. They take the name of their feature.
func (j *jsonReader) readGeoJSON(v jsonValue, name string, depth int) {
	const hint = "keep only Point and MultiPoint geometries"
	if j.wanted != nil && (len(j.wanted) > 2 || !j.wantsPlainXY()) {
		j.Report(v.At, errorf("GeoJSON has no columns to choose from").Hintf("remove `columns`, or set it to x,y to leave out altitudes"))
		j.stopped = true
		return
	}
	if !v.isObject() || depth > input.MaxNesting {
		j.reject(v.At, errorf("there is no point here").Hintf(hint))
		return
	}
	keys, values := v.members(table.MostColumns)
	member := func(key string) jsonValue {
		if i := slices.Index(keys, key); i >= 0 {
			return values[i]
		}
		return jsonValue{Text: "null", At: v.At}
	}
	each := func(key string, read func(jsonValue)) {
		list := member(key)
		if !list.isArray() {
			j.reject(list.At, errorf("%s must be a list", table.Quote(key)).Hintf("correct it, or remove the object"))
			return
		}
		for _, item := range list.entries() {
			if read(item); j.stopped {
				return
			}
		}
	}
	readPart := func(part jsonValue) { j.readGeoJSON(part, name, depth+1) }
	switch kind := member("type"); kind.cell().Text {
	case "FeatureCollection":
		each("features", readPart)
	case "GeometryCollection":
		each("geometries", readPart)
	case "Feature":
		j.readGeoJSON(member("geometry"), featureName(member("properties")), depth+1)
	case "Point":
		j.readPosition(member("coordinates"), name)
	case "MultiPoint":
		each("coordinates", func(position jsonValue) { j.readPosition(position, name) })
	default:
		j.reject(kind.At, errorf("the type is %s, which is not a point", table.Quote(kind.cell().Text)).Hintf(hint))
	}
}

func featureName(properties jsonValue) string {
	if properties.isObject() {
		keys, values := properties.members(table.MostColumns)
		if i := findName(keys...); i != absent {
			return values[i].cell().Text
		}
	}
	return ""
}

func (j *jsonReader) readPosition(position jsonValue, name string) {
	if coordinates := position.cells(); position.isArray() && len(coordinates) >= 2 {
		j.addPosition(coordinates, name)
	} else {
		j.reject(position.At, errorf("a position needs a longitude and a latitude").Hintf("write it as [116.4, 39.9]"))
	}
}

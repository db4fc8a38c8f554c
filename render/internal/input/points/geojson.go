package points

import (
	"slices"

	"github.com/cleave/cleave/render/internal/input/table"
)

func isGeoJSON(keys []string) bool {
	return slices.Contains(keys, "type") && slices.ContainsFunc(keys, func(key string) bool {
		return key == "coordinates" || key == "geometry" || key == "geometries" || key == "features"
	})
}

// readGeoJSON reads the points of a GeoJSON object. They take the name of their feature.
func (j *jsonReader) readGeoJSON(v value, name string, depth int) {
	const hint = "keep only Point and MultiPoint geometries"
	if j.wanted != nil {
		j.Report(v.At, errorf("`columns` does not apply to GeoJSON").Hintf("remove it: x is the longitude and y the latitude"))
		j.stopped = true
		return
	}
	if !v.isObject() || depth > deepest {
		j.reject(v.At, errorf("there is no point here").Hintf(hint))
		return
	}
	keys, values := v.members(nil, nil)
	member := func(key string) value {
		if i := slices.Index(keys, key); i >= 0 {
			return values[i]
		}
		return value{"null", v.At}
	}
	each := func(key string, read func(value)) {
		list := member(key)
		if !list.isArray() {
			j.reject(list.At, errorf("%s must be a list", table.Quote(key)).Hintf("correct it, or remove the object"))
			return
		}
		for item := range list.items() {
			if read(item); j.stopped {
				return
			}
		}
	}
	readPart := func(part value) { j.readGeoJSON(part, name, depth+1) }
	switch kind := member("type"); kind.cell().Text {
	case "FeatureCollection":
		each("features", readPart)
	case "GeometryCollection":
		each("geometries", readPart)
	case "Feature":
		j.readGeoJSON(member("geometry"), featureName(member("properties")), depth+1)
	case "Point":
		j.addPosition(member("coordinates"), name)
	case "MultiPoint":
		each("coordinates", func(position value) { j.addPosition(position, name) })
	default:
		j.reject(kind.At, errorf("the type is %s, which is not a point", table.Quote(kind.cell().Text)).Hintf(hint))
	}
}

func featureName(properties value) string {
	if properties.isObject() {
		keys, values := properties.members(nil, nil)
		if i, _ := table.Best(keys, nameScore); i != absent {
			return values[i].cell().Text
		}
	}
	return ""
}

// addPosition ignores the altitude, which GeoJSON allows after the longitude and the latitude.
func (j *jsonReader) addPosition(position value, name string) {
	if position.isArray() {
		if j.values = slices.AppendSeq(j.values[:0], position.items()); len(j.values) >= 2 {
			j.add(j.values[0].cell(), j.values[1].cell(), name)
			return
		}
	}
	j.reject(position.At, errorf("a position needs a longitude and a latitude").Hintf("write it as [116.4, 39.9]"))
}

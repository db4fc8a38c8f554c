package svg

import (
	"strconv"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

// pathData writes each subpath from an absolute start in relative steps, which are short. Steps
// are differences of whole thousandths, so nothing drifts.
func pathData(path *scene.Path) string {
	data := make([]byte, 0, 6*len(path.Points))
	command := func(letter byte, values ...int32) {
		data = append(data, letter)
		for i, v := range values {
			if i > 0 && v >= 0 {
				data = append(data, ' ')
			}
			data = appendDecimal(data, int(v), 3)
		}
	}
	var pen scene.Fixed
	for verb, points := range path.All() {
		var steps [6]int32
		for i, p := range points {
			steps[2*i], steps[2*i+1] = p.X-pen.X, p.Y-pen.Y
		}
		switch {
		case verb == scene.Close:
			command('z')
			continue
		case verb == scene.Circle:
			centre, r := points[0], points[1].X
			const yes = 1000 // an arc's flag, in thousandths
			command('M', centre.X+r, centre.Y)
			command('a', r, r, 0, 0, yes, -2*r, 0, r, r, 0, 0, yes, 2*r, 0)
			command('z')
		case verb == scene.Move:
			command('M', points[0].X, points[0].Y)
		case verb == scene.Line && steps[1] == 0:
			command('h', steps[0])
		case verb == scene.Line && steps[0] == 0:
			command('v', steps[1])
		default:
			command([...]byte{scene.Line: 'l', scene.Quad: 'q', scene.Cubic: 'c'}[verb], steps[:2*len(points)]...)
		}
		pen = points[len(points)-1]
	}
	return string(data)
}

// appendDecimal writes n / 10^places in as few characters as it takes.
func appendDecimal(b []byte, n, places int) []byte {
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	unit := 1
	for range places {
		unit *= 10
	}
	if n >= unit || n == 0 {
		b = strconv.AppendInt(b, int64(n/unit), 10)
	}
	if n %= unit; n > 0 {
		b = append(b, '.')
	}
	for n > 0 {
		unit /= 10
		b, n = append(b, byte('0'+n/unit)), n%unit
	}
	return b
}

func decimal(n, places int) string { return string(appendDecimal(nil, n, places)) }

func number(v float64) string { return decimal(scene.Round(v*1000), 3) }

func pair(p scene.Point) string { return number(p.X) + " " + number(p.Y) }

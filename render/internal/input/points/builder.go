package points

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

const (
	// exactBelow bounds the integers that a float64 holds without gaps.
	exactBelow = 1 << 53
	// exactPowers is the largest n for which 10^n is a float64.
	exactPowers = 22
)

// A Builder makes a Set from numbers as written. The zero Builder is empty and ready.
type Builder struct {
	set     Set
	largest float64 // the largest stored magnitude, until rounded
	rounded bool    // no power of ten fits, so the set holds the nearest float64 values
}

// Add appends a point, whose name may be "". Its numbers take a decimal point, not a comma.
// The error has no position, and says whether x or y is at fault.
func (b *Builder) Add(x, y, name string) error {
	var problems diag.List
	var numbers [2]number
	for axis, text := range [...]string{x, y} {
		text = strings.TrimSpace(text)
		n, ok := parseNumber(text)
		switch {
		case !ok:
			problems = append(problems, explainNumber(axisName(axis), text))
		case n.mark == ',':
			problems = append(problems, diag.Pos{}.Errorf("%s is %s, which holds a comma", axisName(axis), table.Quote(text)).
				Hintf("write decimals with a point, and thousands without a separator"))
		}
		numbers[axis] = n
	}
	if len(b.set.Points) == Limit {
		problems = append(problems, tooMany(Limit))
	}
	if len(problems) > 0 {
		return problems
	}
	b.add(&numbers[0], &numbers[1], name)
	return nil
}

// Set returns the points added, or an error with no position if there are none.
// The Builder is empty afterwards.
func (b *Builder) Set() (*Set, error) {
	if len(b.set.Points) == 0 {
		return nil, diag.Pos{}.Errorf("there are no points").Hintf("give at least one, such as [0, 2]")
	}
	if b.set.Decimals < 0 {
		b.rescale(0)
	}
	set := b.set
	*b = Builder{}
	return &set, nil
}

func axisName(axis int) string { return "xy"[axis : axis+1] }

func tooMany(limit int) *diag.Diagnostic {
	return diag.Pos{}.Errorf("there are more points than the limit of %s", table.Grouped(limit)).Hintf("use a sample of them")
}

func (b *Builder) add(x, y *number, name string) {
	// The point goes in first so that x is rescaled with the rest if y needs more decimals.
	b.set.Points = append(b.set.Points, geom.Point{})
	p := &b.set.Points[len(b.set.Points)-1]
	p.X = b.store(x)
	p.Y = b.store(y)
	if name != "" && b.set.Names == nil {
		b.set.Names = make([]string, len(b.set.Points)-1, cap(b.set.Points))
	}
	if b.set.Names != nil {
		b.set.Names = append(b.set.Names, norm.NFC.String(name))
	}
}

// join appends another builder's points, with the result of adding them one by one. It may change
// the other's scale.
func (b *Builder) join(other *Builder) {
	coarse, fine := b, other
	if fine.largest == 0 || coarse.largest != 0 && coarse.set.Decimals > fine.set.Decimals {
		coarse, fine = fine, coarse
	}
	switch {
	case b.rounded || other.rounded || coarse.largest != 0 && !coarse.rescale(fine.set.Decimals):
		b.round()
		other.round()
	default:
		b.set.Decimals, b.largest = fine.set.Decimals, max(b.largest, other.largest)
	}
	if other.set.Names != nil && b.set.Names == nil {
		b.set.Names = make([]string, len(b.set.Points), cap(b.set.Points))
	}
	b.set.Points = append(b.set.Points, other.set.Points...)
	if b.set.Names != nil {
		b.set.Names = append(b.set.Names, other.set.Names...)
		b.set.Names = append(b.set.Names, make([]string, len(b.set.Points)-len(b.set.Names))...)
	}
}

// store returns n as the set holds it, first changing the set's scale if n needs that.
func (b *Builder) store(n *number) float64 {
	if n.digits == 0 {
		return 0
	}
	if !b.rounded {
		if b.largest == 0 {
			b.set.Decimals = -n.exponent
		}
		if n.digits < exactBelow && (-n.exponent <= b.set.Decimals || b.rescale(-n.exponent)) {
			if scaled, fits := scaleUp(float64(int64(n.digits)), n.exponent+b.set.Decimals); fits {
				if scaled > b.largest {
					b.largest = scaled
				}
				return n.signed(scaled)
			}
		}
		b.round()
	}
	return n.nearest()
}

// scaleUp returns the integer magnitude times 10^places, and whether that is below 2^53.
// Rounding is monotonic, so a product that seems to fit does, and is then exact.
func scaleUp(magnitude float64, places int) (float64, bool) {
	scaled := magnitude * math.Pow10(min(places, exactPowers))
	return scaled, scaled < exactBelow
}

// rescale raises the set's decimals, if its points still fit. Each call multiplies them by ten
// or more, so there are at most 16 such passes.
func (b *Builder) rescale(decimals int) bool {
	places := decimals - b.set.Decimals
	largest, fits := scaleUp(b.largest, places)
	if !fits || places == 0 {
		return fits
	}
	factor := math.Pow10(places)
	for i, p := range b.set.Points {
		b.set.Points[i] = geom.Point{X: p.X * factor, Y: p.Y * factor}
	}
	b.largest, b.set.Decimals = largest, decimals
	return true
}

// round gives up the common scale.
func (b *Builder) round() {
	if b.rounded {
		return
	}
	for i, p := range b.set.Points {
		b.set.Points[i] = geom.Point{X: nearest(p.X, -b.set.Decimals), Y: nearest(p.Y, -b.set.Decimals)}
	}
	b.set.Decimals, b.rounded = 0, true
}

// nearest returns the float64 nearest to integer times 10^exponent, where |integer| < 2^53.
func nearest(integer float64, exponent int) float64 {
	switch {
	case 0 <= exponent && exponent <= exactPowers:
		return integer * math.Pow10(exponent)
	case -exactPowers <= exponent && exponent < 0:
		return integer / math.Pow10(-exponent)
	}
	value, _ := strconv.ParseFloat(strconv.FormatInt(int64(integer), 10)+"e"+strconv.Itoa(exponent), 64)
	return value
}

package answer

import (
	"math"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

var (
	numeral      = lazy.Regexp(`^[+-]?(?:\d+\.?\d*|\.\d+)$`)
	fraction     = lazy.Regexp(`^[+-]? ?\d*\.?\d+(?:/\d+)?$`) // not the 1. of a numbered list
	decimal      = lazy.Regexp(`\.\d`)
	grouped      = lazy.Regexp(`^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?:\.\d+)?$`)
	decimalComma = lazy.Regexp(`^[+-]?\d+,\d+$`)
	eitherWay    = lazy.Regexp(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	groupMark    = lazy.Regexp(`[, ]`)
)

// units are those that the questions count in.
var units = lazy.Regexp(`^(?:house|index) |^第| ?(?:m|metres?|meters?|` +
	`(?:move|break|inversion|edge|swap|step|(?:square )?unit)s?|[米次个步号条对])$`)

func withoutUnit(text string) string { return unwrap(units.ReplaceAllString(lower(text), "")) }

// doubtful matches what may not be the calculation that it parses as: 63 (2^6 - 1), 63!, 8^1/2 and √4 + 4.
var doubtful = lazy.Regexp(`[\d)] ?\(|!$|\^\d+/\d|(?:√|sqrt) ?\d[^+-]*[+-]`)

func unlessDoubtful(found *reading, text string) *reading {
	return nearly(found.isRight(), found == nil || doubtful.MatchString(lower(text)))
}

func decimalsOf(number string) int {
	_, decimals, _ := strings.Cut(number, ".")
	return len(decimals)
}

// ungroup rewrites 1,234, 1 234 and 3,61.
func ungroup(text string) string {
	switch {
	case grouped.MatchString(text):
		return groupMark.ReplaceAllString(text, "")
	case decimalComma.MatchString(text):
		return strings.Replace(text, ",", ".", 1)
	}
	return text
}

func same(a, b float64) bool { return math.Abs(a-b) <= slack*max(1, math.Abs(b)) }

func readExact(v Value, text string) *reading {
	isWhole := !strings.ContainsAny(v.Text, "./")
	// 1.234 may be a whole number, and 1,234 may be none.
	if eitherWay.MatchString(text) && strings.Contains(text, ".") == isWhole {
		return nil
	}
	// Where a whole number is wanted, 3,5 is more likely two of them.
	if isWhole && decimalComma.MatchString(text) && !grouped.MatchString(text) {
		return nil
	}
	if text = ungroup(text); v.Digits && !fraction.MatchString(text) {
		return nil
	}
	key, tree := parse(tidy(v.Text)), parse(text)
	want, got := key.exact(), tree.exact()
	if want != nil && got != nil && times(want.over, got.under).Cmp(times(got.over, want.under)) == 0 {
		return judged(true)
	}
	x, y := tree.float(nil), key.float(nil)
	switch {
	case got != nil:
		return nearly(false, !isWhole && decimal.MatchString(text) && math.Abs(x-y) <= TwoDecimals+slack)
	case math.IsNaN(x):
		return nil
	}
	return nearly(same(x, y) && math.Abs(y) < 1e6, math.Abs(x-y) <= 0.01*math.Abs(y)) // a spreadsheet writes 2.09E+07
}

func readReal(v Value, text string) *reading {
	if eitherWay.MatchString(text) && strings.Contains(text, ",") {
		return nil
	}
	text = ungroup(text)
	want, got := v.Number(), parse(text).float(nil)
	off := math.Abs(want - got)
	if math.IsNaN(off) {
		return nil
	}
	rounding := 1e-12 * max(1, math.Abs(want))
	within := off <= v.Tolerance+rounding
	if !numeral.MatchString(text) {
		return nearly(off <= rounding, within)
	}
	rounded := off <= 0.5*math.Pow(10, -float64(decimalsOf(text)))+rounding
	return nearly(within && rounded, within || rounded && decimalsOf(text) > 0)
}

// complexOf finds the parts of what is linear in i, or in an engineer's j.
func complexOf(text string) (re, im float64) {
	tree := parse(text)
	at := func(i float64) float64 { return tree.float(map[string]float64{"i": i, "j": i}) }
	if re, im = at(0), at(1)-at(0); !same(at(3), re+3*im) {
		return math.NaN(), math.NaN()
	}
	return re, im
}

var looseSign = lazy.Regexp(` [+-][^ ]`)

func readComplex(v Value, text string) *reading {
	wantRe, wantIm := complexOf(tidy(v.Text))
	re, im := complexOf(text)
	off := max(math.Abs(re-wantRe), math.Abs(im-wantIm))
	return nearly(off <= v.Tolerance+slack, math.IsNaN(off) || looseSign.MatchString(text)) // 2 -2i may be two numbers
}

func readFormula(v Value, text string) *reading {
	key, tree := parse(domain.ReplaceAllString(tidy(v.Text), "")), parse(text)
	equal, near := true, decimal.MatchString(text)
	for i, n := range v.Sizes {
		letters := map[string]float64{"n": n, "i": float64((5*i+2)%7 + 1)} // i must not follow from n
		want, got := key.float(letters), tree.float(letters)
		if math.IsNaN(want - got) {
			return nil
		}
		equal = equal && math.Abs(got-want) <= 1e-11*max(1, math.Abs(want))
		near = near && math.Abs(got-want) <= 0.05*math.Abs(want)
	}
	return nearly(equal, near)
}

var (
	number = lazy.Regexp(`\d+$`)
	quoted = lazy.Regexp(`^['"]([^'"]+)['"]$`)
)

// readWord knows a word for wrong only if the key lists it, or it has another number than a right one.
func (r reader) readWord(words []string, text string) *reading {
	word := squash(quoted.ReplaceAllString(unwrap(text), "$1"))
	words = Each(words, squashKeys)
	renumbered := slices.ContainsFunc(words, func(w string) bool {
		return number.ReplaceAllString(w, "0") == number.ReplaceAllString(word, "0")
	})
	return nearly(slices.Contains(words, word), !r.known[word] && !renumbered)
}

var (
	pythonToken = lazy.Regexp(`'[^']*'|"[^"]*"|-?[\w.]+|[^ \n,]`)
	pythonAtom  = lazy.Regexp(`^(?:-?\d[\d.e]*|['"][^\x00]+|True|False|None|[()\[\]{}:])$`)
	pythonSigns = lazy.Regexp(`\.0\b|[()\[\]{}:'"]`)
)

func pythonTokens(text string) []string {
	return Each(pythonToken().FindAllString(text, -1), func(token string) string { return strings.ReplaceAll(token, `"`, "'") })
}

// gist is what two values share if they differ only in their brackets, quotes, case or thousands.
func gist(text string) string {
	return squash(pythonSigns.ReplaceAllString(strings.Join(pythonTokens(text), ""), ""))
}

func readPython(v Value, text string) *reading {
	repr := tidy(v.Text)
	want, got := pythonTokens(repr), pythonTokens(text)
	lacksOnlyBrackets := strings.HasPrefix(repr, "[") && len(want) > 3 && slices.Equal(want[1:len(want)-1], got)
	isReordered := strings.HasPrefix(repr, "{") && strings.HasPrefix(text, "{") && members(repr) == members(text)
	if slices.Equal(want, got) || lacksOnlyBrackets || isReordered {
		return judged(true)
	}
	for i, token := range got {
		isCall := i+1 < len(got) && got[i+1] == "(" && strings.HasSuffix(repr, ")")
		if !pythonAtom.MatchString(token) && !slices.Contains(want, token) && !isCall {
			return nil
		}
	}
	rounded := decimal.MatchString(repr) && math.Abs(parse(repr).float(nil)-parse(text).float(nil)) <= TwoDecimals
	return nearly(false, len(got) == 0 || gist(repr) == gist(text) || rounded)
}

var comma = lazy.Regexp(`,`)

// members is the same for a set or a dictionary in any order.
func members(text string) string {
	inner := unwrap(text)
	all := Each(cut(inner, comma.FindAllStringIndex(mask(inner), -1)), func(member string) string {
		return strings.Join(pythonTokens(member), " ")
	})
	slices.Sort(all)
	return strings.Join(all, ",")
}

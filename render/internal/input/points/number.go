package points

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A number is a decimal as written: ±digits × 10^exponent.
type number struct {
	text     string // in ASCII
	digits   uint64 // with no trailing zeros, or tooLong
	exponent int
	negative bool
	mark     byte // the decimal mark: '.', ',' or 0 for none
	doubtful bool // the mark could as well separate thousands, as in 1,234
}

// parseNumber reads a number that a float64 has the range for.
func parseNumber(text string) (number, bool) {
	var n number
	ok := n.scan(text) || !isASCII(text) && n.scan(table.FoldToASCII(text))
	return n, ok && n.inRange()
}

func (n *number) inRange() bool {
	const surelyInRange = 280
	if n.digits == 0 || -surelyInRange < n.exponent && n.exponent < surelyInRange {
		return true
	}
	value := n.nearest()
	return value != 0 && !math.IsInf(value, 0)
}

func (n *number) signed(magnitude float64) float64 {
	var sign uint64 // set without a branch, which random signs would defeat
	if n.negative {
		sign = 1 << 63
	}
	return math.Float64frombits(math.Float64bits(magnitude) | sign)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

var grouped = lazy.Regexp(`^[+-]?\d{1,3}([,.'’ \x{a0}\x{2009}\x{202f}]\d{3})+([.,]\d+)?$`)

// isNumeral reports whether text is surely meant as one number, even if it will be refused.
func isNumeral(text string) bool {
	var n number
	text = table.FoldToASCII(text)
	return n.scan(text) || grouped.MatchString(text)
}

// isPlaceholder reports whether text is what programs and people write for a missing number.
func isPlaceholder(text string) bool {
	word := strings.ToLower(strings.TrimLeft(table.FoldToASCII(text), "+-"))
	return text != "" && (table.IsErrorValue(text) || slices.Contains([]string{
		"", "nan", "inf", "infinity", "∞", "na", "n/a", "n.a.", "null", "nil", "none", "missing", "unknown", "tbd",
		table.Uncalculated, "undefined", "?", "??", "???", "—", ".", "...", "…", "无", "空", "缺失", "未知",
	}, word))
}

// numbersIn counts the runs of digits in text that are not the tail of a word, as in "x1".
func numbersIn(text string) int {
	count, previous := 0, ' '
	for _, r := range table.FoldToASCII(text) {
		if unicode.IsDigit(r) && !unicode.IsDigit(previous) && !unicode.Is(unicode.Latin, previous) && previous != '_' {
			count++
		}
		previous = r
	}
	return count
}

// explainNumber says why parseNumber refused text.
func explainNumber(axis, text string) *diag.Diagnostic {
	var n number
	folded := table.FoldToASCII(text)
	refuse := func(cause string) *diag.Diagnostic {
		return diag.Pos{}.Errorf("%s is %s, which %s", axis, table.Quote(text), cause)
	}
	switch {
	case text == "":
		return diag.Pos{}.Errorf("%s is missing", axis).Hintf("fill it in, or remove the point")
	case text == table.Uncalculated:
		return table.ExplainUncalculated(axis)
	case n.scan(folded) && n.exponent > 0:
		return refuse("is too large").Hintf("coordinates must be below 1.8e308 in size")
	case n.scan(folded):
		return refuse("is too close to zero").Hintf("write 0, or a number of at least 5e-324 in size")
	case grouped.MatchString(folded):
		return refuse("has a thousands separator").Hintf("write numbers without one, such as 1234.5")
	case isPlaceholder(text):
		return refuse("is not a finite number").Hintf("give a number, or remove the point")
	case strings.HasSuffix(folded, "-") || strings.HasPrefix(folded, "(") && isNumeral(strings.Trim(folded, "()")):
		return refuse("is not a number").Hintf("write a negative number with the minus sign first, such as -2.5")
	}
	return refuse("is not a number").Hintf("write a plain decimal with no unit, such as 3, -0.25 or 1.5e3")
}

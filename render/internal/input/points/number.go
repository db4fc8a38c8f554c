package points

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// A number is a decimal as written: ±digits × 10^exponent.
type number struct {
	text     string // in ASCII
	digits   uint64 // with no trailing zeros; from 2^53 up it only says "too long"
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

// scan sets n from an optional sign, digits with at most one mark, and an optional exponent.
func (n *number) scan(text string) bool {
	*n = number{text: text}
	start := 0
	if text != "" && (text[0] == '-' || text[0] == '+') {
		n.negative, start = text[0] == '-', 1
	}
	var digits uint64
	end, markAt, dropped := start, -1, 0
	for ; end < len(text); end++ {
		c := text[end]
		if digit := uint64(c - '0'); digit <= 9 {
			if digits < exactBelow {
				digits = digits*10 + digit
			} else if dropped++; digit != 0 {
				digits = math.MaxUint64
			}
		} else if (c == '.' || c == ',') && markAt < 0 {
			n.mark, markAt = c, end
		} else {
			break
		}
	}
	decimals := 0
	if markAt >= 0 {
		decimals = end - markAt - 1
		whole := markAt - start
		if whole+decimals == 0 || n.mark == ',' && (whole == 0 || decimals == 0) {
			return false
		}
		n.doubtful = decimals == 3 && 1 <= whole && whole <= 3 && text[start] != '0' && end == len(text)
	}
	for ; digits != 0 && digits%10 == 0; digits /= 10 {
		dropped++
	}
	n.digits, n.exponent = digits, dropped-decimals
	return end > start && (end == len(text) || n.scanExponent(text[end:]))
}

func (n *number) scanExponent(text string) bool {
	const beyondAnyRange = 1 << 29
	if text[0]|0x20 != 'e' {
		return false
	}
	digits, negative := strings.CutPrefix(text[1:], "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	var power int64
	for i := range len(digits) {
		if !isDigit(digits[i]) {
			return false
		}
		power = min(power*10+int64(digits[i]-'0'), beyondAnyRange)
	}
	if negative {
		power = -power
	}
	n.exponent += int(power)
	return digits != ""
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
	if n.negative {
		return -magnitude
	}
	return magnitude
}

// nearest returns the float64 nearest to n, which is infinite on overflow.
func (n *number) nearest() float64 {
	if n.digits < exactBelow && -exactPowers <= n.exponent && n.exponent <= exactPowers {
		return n.signed(nearest(float64(n.digits), n.exponent))
	}
	text := n.text
	if n.mark == ',' {
		text = strings.Replace(text, ",", ".", 1)
	}
	value, _ := strconv.ParseFloat(text, 64)
	return value
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

var grouped = regexp.MustCompile(`^[+-]?\d{1,3}([,.'’ \x{a0}\x{2009}\x{202f}]\d{3})+([.,]\d+)?$`)

// isNumeral reports whether text is surely meant as one number, even if it will be refused.
func isNumeral(text string) bool {
	var n number
	text = table.FoldToASCII(text)
	return n.scan(text) || grouped.MatchString(text)
}

// isPlaceholder reports whether text is what programs and people write for a missing number.
func isPlaceholder(text string) bool {
	word := strings.ToLower(strings.TrimLeft(table.FoldToASCII(text), "+-"))
	return text != "" && (isSpreadsheetError(text) || slices.Contains([]string{
		"", "nan", "inf", "infinity", "∞", "na", "n/a", "n.a.", "null", "nil", "none", "missing", "unknown", "tbd",
		"undefined", "?", "??", "???", "—", ".", "...", "…", "无", "空", "缺失", "未知",
	}, word))
}

// isSpreadsheetError reports whether text starts as the cell of a failed formula does.
func isSpreadsheetError(text string) bool {
	return slices.ContainsFunc([]string{
		"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
		"#NV", "#WERT!", "#BEZUG!", "#ZAHL!",
	}, func(code string) bool { return strings.HasPrefix(text, code) })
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

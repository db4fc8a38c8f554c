package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/nfp"
)

// A numberFormat shows a cell much as a spreadsheet does. Readers need that to keep the zeros and
// letters of an id, and to know a date from a number, so fractions and local calendars are left plain,
// and conditions are ignored. What an id shows decides its sheets, so it must never change.
type numberFormat struct {
	code     string
	sections []nfp.Section // parsed when first used
}

// builtInFormat returns the code that a workbook leaves unsaid (ECMA-376 part 1, 18.8.30).
func builtInFormat(id int) string {
	switch {
	case 27 <= id && id <= 36, 50 <= id && id <= 58, 71 <= id && id <= 81:
		return "yyyy-mm-dd" // dates and times that vary with the East Asian language
	case id == 41 || id == 43:
		id -= 38
	}
	return map[int]string{
		0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00",
		14: "mm-dd-yy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "hh:mm", 21: "hh:mm:ss",
		22: "m/d/yy hh:mm", 37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00", 42: `"$"#,##0`, 44: `"$"#,##0.00`,
		45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss", 48: "0.0E+0",
	}[id]
}

func (f *numberFormat) parsed() []nfp.Section {
	const longestCode = 255
	if f.sections == nil && f.code != "" && len(f.code) <= longestCode {
		parser := nfp.NumberFormatParser()
		f.sections = parser.Parse(f.code)
	}
	return f.sections
}

func holds(tokens []nfp.Token, kinds ...string) bool {
	return slices.ContainsFunc(tokens, func(t nfp.Token) bool { return slices.Contains(kinds, t.TType) })
}

// isDate takes in times and durations.
func (f *numberFormat) isDate() bool {
	sections := f.parsed()
	return len(sections) > 0 && holds(sections[0].Items, nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes)
}

// showText puts text in the place of the format's @, if it has one.
func (f *numberFormat) showText(text string) string {
	for _, section := range f.parsed() {
		if holds(section.Items, nfp.TokenTypeTextPlaceHolder) {
			return fill(section.Items, text)
		}
	}
	return text
}

func fill(tokens []nfp.Token, text string) string {
	var b strings.Builder
	for _, t := range tokens {
		if t.TType == nfp.TokenTypeTextPlaceHolder || t.TType == nfp.TokenTypeGeneral {
			b.WriteString(text)
			text = ""
		}
		b.WriteString(literal(t))
	}
	return b.String()
}

// literal returns what a token shows whatever the value.
func literal(t nfp.Token) string {
	switch t.TType {
	case nfp.TokenTypeLiteral, nfp.TokenTypePercent:
		return t.TValue
	case nfp.TokenTypeAlignment:
		return " "
	case nfp.TokenTypeCurrencyLanguage:
		for _, part := range t.Parts {
			if part.Token.TType == nfp.TokenSubTypeCurrencyString {
				return part.Token.TValue
			}
		}
	}
	return ""
}

func (f *numberFormat) show(x float64, from1904 bool) string {
	general := strconv.FormatFloat(x, 'f', -1, 64)
	sections := f.parsed()
	if len(sections) == 0 {
		return general
	}
	tokens, sign := sections[0].Items, ""
	switch {
	case holds(tokens, nfp.TokenTypeTextPlaceHolder, nfp.TokenTypeFraction):
		return general
	case f.isDate():
		return cmp.Or(showDate(tokens, x, from1904), general)
	case x < 0 && len(sections) > 1 && sections[1].Type == nfp.TokenSectionNegative:
		tokens = sections[1].Items
	case x < 0:
		sign = "-"
	case x == 0 && len(sections) > 2 && sections[2].Type == nfp.TokenSectionZero:
		tokens = sections[2].Items
	}
	if holds(tokens, nfp.TokenTypeGeneral) && math.Abs(x) >= 1e11 { // too wide for a standard column
		general = strconv.FormatFloat(x, 'G', 10, 64)
	}
	if !slices.ContainsFunc(tokens, isPlaces) {
		return sign + fill(tokens, strings.TrimPrefix(general, "-"))
	}
	return sign + showDigits(tokens, math.Abs(x))
}

func isPlaces(t nfp.Token) bool {
	return t.TType == nfp.TokenTypeZeroPlaceHolder || t.TType == nfp.TokenTypeHashPlaceHolder || t.TType == nfp.TokenTypeDigitalPlaceHolder
}

// places counts a pattern's places for digits, and those of them that show a zero.
func places(tokens []nfp.Token) (all, zeros int) {
	for _, t := range tokens {
		if isPlaces(t) {
			all, zeros = all+len(t.TValue), zeros+strings.Count(t.TValue, "0")
		}
	}
	return all, zeros
}

func cutAt(tokens []nfp.Token, kind string) (before, after []nfp.Token) {
	if i := slices.IndexFunc(tokens, func(t nfp.Token) bool { return t.TType == kind }); i >= 0 {
		return tokens[:i], tokens[i:]
	}
	return tokens, nil
}

func showDigits(tokens []nfp.Token, x float64) string {
	if holds(tokens, nfp.TokenTypePercent) {
		x *= 100
	}
	mantissa, exponent := cutAt(tokens, nfp.TokenTypeExponential)
	whole, fraction := cutAt(mantissa, nfp.TokenTypeDecimalPoint)
	decimals, keptZeros := places(fraction)
	if exponent != nil {
		return strconv.FormatFloat(x, 'E', decimals, 64)
	}
	digits, tail, _ := strings.Cut(strconv.FormatFloat(x, 'f', decimals, 64), ".")
	if tail = tail[:max(len(strings.TrimRight(tail, "0")), keptZeros)]; tail != "" {
		tail = "." + tail
	}
	left, zeros := places(whole)
	digits = strings.TrimLeft(digits, "0")
	digits = strings.Repeat("0", max(zeros-len(digits), 0)) + digits
	if holds(whole, nfp.TokenTypeThousandsSeparator) {
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
	}
	var b strings.Builder
	for _, t := range whole {
		if isPlaces(t) { // it takes all that the places after it leave
			left -= len(t.TValue)
			taken := max(len(digits)-left, 0)
			b.WriteString(digits[:taken])
			digits = digits[taken:]
		}
		b.WriteString(literal(t))
	}
	return b.String() + digits + tail + fill(fraction, "")
}

// showDate returns "" for a number of days that is no date.
func showDate(tokens []nfp.Token, days float64, from1904 bool) string {
	const lastDay, secondsADay = 2958466, 86400
	if days < 0 || days >= lastDay {
		return ""
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if days < 60 { // spreadsheets count a 29 February in 1900
		epoch = epoch.AddDate(0, 0, 1)
	}
	seconds := int64(math.Round(days * secondsADay))
	at := time.Unix(epoch.Unix()+seconds, 0).UTC()
	var fields []string
	for _, t := range tokens {
		if t.TType == nfp.TokenTypeDateTimes || t.TType == nfp.TokenTypeElapsedDateTimes {
			fields = append(fields, strings.ToLower(t.TValue))
		}
	}
	var b strings.Builder
	i := 0
	for _, t := range tokens {
		switch t.TType {
		case nfp.TokenTypeElapsedDateTimes:
			fmt.Fprint(&b, seconds/max(map[string]int64{"h": 3600, "m": 60}[strings.TrimLeft(fields[i], "[")[:1]], 1))
			i++
		case nfp.TokenTypeDateTimes:
			b.WriteString(dateField(at, fields, i))
			i++
		case nfp.TokenTypeDecimalPoint:
			b.WriteByte('.')
		default:
			b.WriteString(literal(t))
		}
	}
	return b.String()
}

func dateField(at time.Time, fields []string, i int) string {
	field := fields[i]
	number := func(n int) string { return fmt.Sprintf("%0*d", min(len(field), 2), n) }
	switch {
	case strings.Contains(field, "/"):
		return at.Format("PM")
	case field[0] == 'h' && slices.ContainsFunc(fields, func(f string) bool { return strings.Contains(f, "/") }):
		return number((at.Hour()+11)%12 + 1)
	case field[0] == 'h':
		return number(at.Hour())
	case field[0] == 'm' && (i > 0 && strings.Contains(fields[i-1], "h") || i+1 < len(fields) && fields[i+1][0] == 's'):
		return number(at.Minute())
	case field[0] == 's':
		return number(at.Second())
	}
	layouts := map[byte][4]string{'y': {"06", "06", "2006", "2006"}, 'm': {"1", "01", "Jan", "January"}, 'd': {"2", "02", "Mon", "Monday"}}
	return at.Format(layouts[field[0]][min(len(field), 4)-1])
}

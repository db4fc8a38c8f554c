package table

import (
	"strings"
	"unicode"
)

// IsSummary reports whether text labels a row that sums up the others: "Mean", "Sum (all)",
// "Total students", "North total" or "一班合计".
func IsSummary(text string) bool {
	if text == "" {
		return false
	}
	text = strings.TrimFunc(Plain(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	label := text
	if end := strings.IndexAny(text, ":(="); end >= 0 {
		label = strings.TrimSpace(text[:end])
	}
	first, rest, _ := strings.Cut(label, " ")
	last := label[strings.LastIndexByte(label, ' ')+1:]
	qualified := strings.HasPrefix(rest, "of ") || !strings.ContainsFunc(rest, unicode.IsLetter) // as "Sum of x" and "Mean 2" are
	return isTotal(first) || isTotal(last) || isStatistic(label) || isStatistic(first) && qualified || hasChineseSummary(label)
}

// isTotal lists the words that mark a summary even beside others.
func isTotal(word string) bool {
	switch word {
	case "total", "totals", "subtotal", "sub-total", "totale", "totaal", "average", "averages", "avg",
		"summe", "gesamt", "insgesamt", "gesamtsumme", "gesamtergebnis", "ergebnis", "mittelwert", "durchschnitt", "moyenne":
		return true
	}
	return false
}

// isStatistic lists those that may also be part of a name.
func isStatistic(label string) bool {
	switch label {
	case "sum", "sums", "σ", "mean", "median", "minimum", "maximum", "count", "std dev", "stdev", "standard deviation",
		"points possible", "max points", "somme", "suma", "promedio":
		return true
	}
	return false
}

func hasChineseSummary(label string) bool {
	if !strings.ContainsFunc(label, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		return false
	}
	label = strings.ReplaceAll(label, " ", "")
	for _, word := range [...]string{"合计", "合計", "总计", "總計", "总和", "小计", "小計", "共计", "汇总", "平均", "均值", "人数"} {
		if strings.Contains(label, word) {
			return true
		}
	}
	return false
}

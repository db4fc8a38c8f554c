package figure

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/tex"
)

// Auto prints exact numbers whole and others to four significant digits, with at least one decimal.
const Auto = -1

// Prose returns the value as running text, with the given decimals or Auto.
func (v Value) Prose(decimals int) string {
	return v.join(false, func(scalar Value) string {
		if !scalar.isNumber() {
			return scalar.String()
		}
		digits, exponent := scalar.digits(decimals)
		if exponent != "" {
			digits += "×10" + Superscript(exponent)
		}
		return strings.Replace(digits, "-", "−", 1)
	})
}

// Superscript returns a whole number in raised digits.
func Superscript(number string) string { return superscripts.Replace(number) }

var superscripts = strings.NewReplacer("-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸",
	"9", "⁹")

// TeX returns the value as maths, with the given decimals or Auto.
func (v Value) TeX(decimals int) string {
	if v.shape == matrix {
		rows := make([]string, v.length)
		for i := range rows {
			cells := make([]string, v.item(i).length)
			for j := range cells {
				cells[j] = v.item(i).item(j).TeX(decimals)
			}
			rows[i] = strings.Join(cells, "&")
		}
		return `\begin{bmatrix}` + strings.Join(rows, `\\`) + `\end{bmatrix}`
	}
	return v.join(false, func(scalar Value) string {
		switch {
		case scalar.tex != "":
			return scalar.tex
		case !scalar.isNumber():
			return `\text{` + tex.EscapeText(scalar.String()) + "}"
		}
		digits, exponent := scalar.digits(decimals)
		if exponent != "" {
			return digits + `\times10^{` + exponent + "}"
		}
		return digits
	})
}

// HasDecimals reports whether that many decimals of the value are known.
func (v Value) HasDecimals(decimals int) bool {
	const trusted = 15 // significant digits of a float64
	for i := range v.length {
		if !v.item(i).HasDecimals(decimals) {
			return false
		}
	}
	if v.shape != rounded {
		return true
	}
	digits, _ := v.digits(max(decimals, 0))
	return decimals == Auto || len(strings.TrimLeft(strings.NewReplacer("-", "", ".", "").Replace(digits), "0")) <= trusted
}

// ProseIn is Prose with the language's own comma between the items of a list.
func (v Value) ProseIn(language Language, decimals int) string {
	if language != Chinese || v.shape != list || v.length == 0 || v.item(0).shape >= list {
		return v.Prose(decimals)
	}
	items := make([]string, v.length)
	for i := range items {
		items[i] = v.item(i).Prose(decimals)
	}
	return strings.Join(items, "、")
}

// Typeset reports whether the value is a formula or a matrix, which read best as maths.
func (v Value) Typeset() bool { return v.tex != "" || v.shape == matrix }

// Short returns a number that takes at most the given characters: itself, or else rounded to
// four significant digits. Other values are returned with their numbers shortened.
func (v Value) Short(characters int) Value {
	if item := v.item; v.shape >= tuple {
		v.item = func(i int) Value { return item(i).Short(characters) }
	} else if v.isNumber() && len(v.text) > characters {
		v.shape = rounded
	}
	return v
}

// digits returns a number's digits and, if it is very large or small, its power of ten.
func (v Value) digits(decimals int) (digits, exponent string) {
	switch {
	case decimals != Auto:
		digits = v.rational().FloatString(decimals)
		if strings.Trim(digits, "-0.") == "" {
			digits = strings.TrimPrefix(digits, "-")
		}
		return digits, ""
	case v.shape != rounded:
		digits, exponent, _ = strings.Cut(v.text, "e")
		return digits, tidyExponent(exponent)
	case v.rational().Sign() == 0:
		return "0", ""
	}
	scientific := new(big.Float).SetPrec(128).SetRat(v.rational()).Text('e', 3)
	digits, exponent, _ = strings.Cut(scientific, "e")
	power, _ := strconv.Atoi(exponent)
	// What is rounded always has a decimal point, since 1586 or 12350 would look exact.
	switch {
	case power < -4 || power > 3:
		return digits, tidyExponent(exponent)
	case power == 3:
		return v.digits(1)
	}
	return Decimal(scientific).rational().FloatString(3 - power), ""
}

func tidyExponent(exponent string) string {
	if power, _ := strconv.Atoi(exponent); power != 0 {
		return strconv.Itoa(power)
	}
	return ""
}

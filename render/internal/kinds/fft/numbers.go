package fft

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
)

// mostNumbered is the most points whose values are all sums of whole numbers and halves of √2.
const mostNumbered = 8

// exactly writes the values of a polynomial at all the roots of an order up to mostNumbered.
func exactly(y []complex128) []figure.Maths {
	written := make([]figure.Maths, len(y))
	for k, value := range y {
		whole := value
		if len(y) == mostNumbered && k%2 == 1 { // the opposite root changes the sign of √2, and nothing else
			whole = (value + y[(k+4)%8]) / 2
		}
		part := func(x, whole float64) string {
			return sum(integer(whole), surd(int64(math.Round((x-whole)*math.Sqrt2))))
		}
		written[k] = complexNumber(part(real(value), real(whole)), part(imag(value), imag(whole)))
	}
	return written
}

func integer(x float64) string { return fmt.Sprint(int64(math.Round(x))) }

// surd writes so many halves of √2.
func surd(halves int64) string {
	if halves%2 == 0 {
		return multiple(fmt.Sprint(halves/2), `\sqrt2`)
	}
	return multiple(fmt.Sprint(halves), `\sqrt2/2`)
}

func multiple(factor, of string) string {
	switch {
	case factor == "0":
		return "0"
	case factor == "1" || factor == "-1":
		return strings.TrimSuffix(factor, "1") + of
	case !strings.Contains(factor, `\sqrt`) || !strings.ContainsAny(factor[1:], "+-/"):
		return factor + " " + of
	case factor[0] == '-':
		return "-(" + strings.NewReplacer("+", "-", "-", "+").Replace(factor[1:]) + ")" + of
	}
	return "(" + factor + ")" + of
}

func sum(terms ...string) (written string) {
	for _, term := range terms {
		if term != "0" {
			written += "+" + term
		}
	}
	return cmp.Or(strings.TrimPrefix(strings.ReplaceAll(written, "+-", "-"), "+"), "0")
}

func complexNumber(re, im string) figure.Maths { return figure.Maths(sum(re, multiple(im, "i"))) }

// roughly writes the first values, with four digits of each part that is not a short whole number.
// It reports whether any is rounded.
func roughly(y []complex128, first int) (written []figure.Maths, rounded bool) {
	const longest = 7
	noise := 0.0
	for _, value := range y {
		noise = max(noise, 1e-14*math.Abs(real(value)), 1e-14*math.Abs(imag(value)))
	}
	part := func(x float64) string {
		if whole := integer(x); math.Abs(x-math.Round(x)) <= noise && len(strings.TrimPrefix(whole, "-")) <= longest {
			return whole
		}
		rounded = true
		return figure.Real(x).TeX(figure.Auto)
	}
	for _, value := range y[:min(first, len(y))] {
		written = append(written, complexNumber(part(real(value)), part(imag(value))))
	}
	return written, rounded
}

func markups(values []figure.Maths) []string { return figure.Map(values, figure.Maths.Markup) }

// Package elementary has logarithms and powers that give the same bits on every CPU, which those
// of package math do not. It uses only operations that IEEE 754 rounds exactly, and rounds each
// product so that none is fused into a sum.
package elementary

import "math"

// Log2 returns the binary logarithm, exactly for powers of two. Special cases are math.Log2's.
func Log2(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case !(x > 0):
		return math.NaN()
	case math.IsInf(x, 1):
		return x
	}
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = m+m, exponent-1
	}
	// ln m = 2(s + s³/3 + s⁵/5 + …), and s² < 0.03, so twelve terms are beyond 53 bits.
	s := (m - 1) / (m + 1)
	square, sum := float64(s*s), 0.0
	for k := 23.0; k > 0; k -= 2 {
		sum = float64(sum*square) + 1/k
	}
	return float64(exponent) + float64(float64(s*sum)*(2*math.Log2E))
}

// Exp2 returns 2 to the power x, exactly for whole x.
func Exp2(x float64) float64 {
	const beyondRange = 1100
	if math.IsNaN(x) {
		return x
	}
	x = min(max(x, -beyondRange), beyondRange)
	whole := math.Round(x)
	// Taylor's series for e^r, where |r| < 0.35.
	r, sum := float64((x-whole)*math.Ln2), 1.0
	for k := 15.0; k > 0; k-- {
		sum = 1 + float64(sum*r)/k
	}
	return math.Ldexp(sum, int(whole))
}

// Pow returns x to the power y. Whole powers of whole numbers are exact while they fit 53 bits.
func Pow(x, y float64) float64 {
	const mostSquared = 1 << 10
	switch whole := y == math.Trunc(y); {
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case x == 1:
		return 1
	case y == 0.5:
		return math.Sqrt(x)
	case whole && y < 0 && y >= -mostSquared:
		return 1 / Pow(x, -y)
	case whole && y >= 0 && y <= mostSquared:
		power := 1.0
		for k := int(y); k > 0; k, x = k/2, float64(x*x) {
			if k%2 == 1 {
				power = float64(power * x)
			}
		}
		return power
	case whole && x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	case whole:
		x = math.Abs(x)
	}
	return Exp2(float64(y * Log2(x)))
}

// Factorial returns x!, which between whole numbers is Γ(x+1). It is NaN below 0.
func Factorial(x float64) float64 {
	const largestFinite = 170
	if x != math.Trunc(x) || x < 0 || x > largestFinite {
		return Exp2(Log2Factorial(x))
	}
	product := 1.0
	for ; x > 1; x-- {
		product = float64(product * x)
	}
	return product
}

// Log2Factorial returns the binary logarithm of x!, also where x! itself overflows.
func Log2Factorial(x float64) float64 {
	if x < 0 || math.IsInf(x, 1) {
		return Log2(x)
	}
	// Stirling's series is good to 53 bits from here on, and x! = (x+1)!/(x+1) gets there.
	const accurateFrom = 30
	divisor := 1.0
	for x < accurateFrom {
		x++
		divisor = float64(divisor * x)
	}
	square := float64(x * x)
	series := (1.0/12 - (1.0/360-(1.0/1260-1.0/1680/square)/square)/square) / x
	return float64((x+0.5)*Log2(x)) + float64((series-x)*math.Log2E) + Log2(math.Sqrt(2*math.Pi)/divisor)
}

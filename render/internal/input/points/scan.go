package points

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// tooLong stands for more digits than a uint64 holds.
const tooLong = math.MaxUint64

// scan sets n from an optional sign, digits with at most one mark, and an optional exponent.
func (n *number) scan(text string) bool { return text != "" && n.scanAt(text, 0, true) == len(text) }

// scanAt is like scan, for the number that starts at an offset and ends where it returns, or at
// absent if there is none. A comma is a decimal mark only if commas is set.
func (n *number) scanAt(text string, at int, commas bool) int {
	const surelyFit = 19
	negative, signed := text[at] == '-', 0
	if (text[at]-'+')&^2 == 0 { // + or -, in a form that needs no branch
		signed = 1
	}
	start := at + signed
	var digits uint64
	var end int
	if start+1 < len(text) && text[start+1] == '.' && isDigit(text[start]) { // the commonest start
		digits, end = uint64(text[start]-'0'), start+1
	} else {
		digits, end = appendDigits(0, text, start)
	}
	whole, decimals, mark := end-start, 0, byte(0)
	if end < len(text) && (text[end] == '.' || text[end] == ',' && commas) {
		mark = text[end]
		digits, end = appendDigits(digits, text, end+1)
		decimals = end - start - whole - 1
	}
	if whole+decimals == 0 || mark == ',' && (whole == 0 || decimals == 0) {
		return absent
	}
	exponent := -decimals
	if whole+decimals > surelyFit {
		var dropped int
		digits, dropped = leadingDigits(text[start:end])
		exponent += dropped
	}
	for ; digits%10 == 0 && digits != 0; digits /= 10 {
		exponent++
	}
	n.doubtful = decimals == 3 && 1 <= whole && whole <= 3 && text[start] != '0'
	if end < len(text) && text[end]|0x20 == 'e' {
		var power int
		if power, end = scanPower(text, end+1); end == absent {
			return absent
		}
		exponent, n.doubtful = exponent+power, false
	}
	n.text, n.digits, n.exponent, n.negative, n.mark = text[at:end], digits, exponent, negative, mark
	return end
}

var powersOfTen = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}

// appendDigits adds the run of digits at an offset to the end of value, which may overflow, and
// returns where the run ends. Most of the time for a large file is spent here, so it takes eight
// characters at once, one in each byte of a word.
func appendDigits(value uint64, text string, at int) (uint64, int) {
	const each = 0x0101010101010101
	for at+8 <= len(text) {
		s := text[at : at+8]
		word := (uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
			uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56) ^ '0'*each
		// A byte above 9 has its top bit set, or gains it from 0x76. A carry spoils only later bytes.
		if others := (word + 0x76*each | word) & (0x80 * each); others != 0 {
			count := bits.TrailingZeros64(others) / 8
			return value*powersOfTen[count] + eightDigits(word<<((56-8*count)&63)<<8), at + count
		}
		value, at = value*1e8+eightDigits(word), at+8
	}
	for ; at < len(text) && isDigit(text[at]); at++ {
		value = value*10 + uint64(text[at]-'0')
	}
	return value, at
}

// eightDigits returns the number whose digits are a word's bytes, the lowest first. It joins
// neighbours: digits into pairs, pairs into fours, and those into one.
func eightDigits(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

// leadingDigits returns as many of text's digits as fit, and how many it dropped. The digits are
// tooLong if any but zeros were dropped.
func leadingDigits(text string) (digits uint64, dropped int) {
	for i := range len(text) {
		switch c := text[i]; {
		case !isDigit(c):
		case digits < 1e18:
			digits = digits*10 + uint64(c-'0')
		case c == '0':
			dropped++
		default:
			digits, dropped = tooLong, dropped+1
		}
	}
	return digits, dropped
}

func scanPower(text string, at int) (power, end int) {
	const beyondAnyRange = 1 << 27
	sign := 1
	if at < len(text) && (text[at] == '-' || text[at] == '+') {
		if text[at] == '-' {
			sign = -1
		}
		at++
	}
	for end = at; end < len(text) && isDigit(text[end]); end++ {
		power = min(power*10+int(text[end]-'0'), beyondAnyRange)
	}
	if end == at {
		return 0, absent
	}
	return sign * power, end
}

// nearest returns the float64 nearest to n, which is infinite on overflow.
func (n *number) nearest() float64 {
	switch {
	case n.digits == 0 || n.digits == tooLong:
	case -len(powersOfFive) < n.exponent && n.exponent <= 0:
		return n.signed(quotient(n.digits, -n.exponent))
	case n.digits < exactBelow:
		return n.signed(nearest(float64(n.digits), n.exponent))
	}
	value, _ := strconv.ParseFloat(strings.Replace(n.text, ",", ".", 1), 64)
	return value
}

var powersOfFive = [...]uint64{
	1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125,
	6103515625, 30517578125, 152587890625, 762939453125, 3814697265625, 19073486328125, 95367431640625, 476837158203125,
	2384185791015625, 11920928955078125, 59604644775390625, 298023223876953125, 1490116119384765625, 7450580596923828125,
}

// quotient returns the float64 nearest to digits / 10^places, which is digits / 5^places / 2^places.
// The integer quotient has at least 62 bits, and its last is set if there is a remainder, so that
// rounding it to 53 bits rounds as the exact value would.
func quotient(digits uint64, places int) float64 {
	up, down := bits.LeadingZeros64(digits), bits.LeadingZeros64(powersOfFive[places])
	digits <<= up & 63
	q, remainder := bits.Div64(digits>>2, digits<<62, powersOfFive[places]<<(down&63))
	if remainder != 0 {
		q |= 1
	}
	const bias, fractionBits = 1023, 52
	return float64(int64(q)) * math.Float64frombits(uint64(bias+down-up-62-places)<<fractionBits)
}

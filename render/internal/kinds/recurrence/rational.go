package recurrence

import "math/big"

// maxBits bounds the top and bottom of every fraction read, which admits 18 digits.
const maxBits = 64

func whole(n int64) *big.Rat          { return big.NewRat(n, 1) }
func sum(a, b *big.Rat) *big.Rat      { return new(big.Rat).Add(a, b) }
func negative(a *big.Rat) *big.Rat    { return new(big.Rat).Neg(a) }
func product(a, b *big.Rat) *big.Rat  { return new(big.Rat).Mul(a, b) }
func quotient(a, b *big.Rat) *big.Rat { return new(big.Rat).Quo(a, b) }
func equals(a *big.Rat, n int64) bool { return a != nil && a.Cmp(whole(n)) == 0 }
func tooLong(a *big.Rat) bool         { return max(a.Num().BitLen(), a.Denom().BitLen()) > maxBits }

func toFloat(a *big.Rat) float64 {
	x, _ := a.Float64()
	return x
}

// raise returns a^k, or nil if k is not a small whole number or the power has no value.
func raise(a, k *big.Rat) *big.Rat {
	times := new(big.Int).Abs(k.Num())
	if !k.IsInt() || times.Cmp(big.NewInt(2*maxBits)) > 0 || a.Sign() == 0 && k.Sign() <= 0 {
		return nil
	}
	power := new(big.Rat).SetFrac(new(big.Int).Exp(a.Num(), times, nil), new(big.Int).Exp(a.Denom(), times, nil))
	if k.Sign() < 0 {
		power.Inv(power)
	}
	return power
}

func gcd(a, b int64) int64 { return new(big.Int).GCD(nil, nil, big.NewInt(a), big.NewInt(b)).Int64() }

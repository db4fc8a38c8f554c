package power

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand"
	"testing"
)

func ExampleRaise() {
	result, _ := Raise(context.Background(), big.NewInt(3), big.NewInt(13), nil, nil)
	fmt.Println(result.Value, result.Multiplications)
	// Output: 1594323 5
}

func TestSmallPowersAgreeWithRepeatedMultiplication(t *testing.T) {
	for x := int64(-6); x <= 6; x++ {
		for _, mod := range []*big.Int{nil, big.NewInt(1), big.NewInt(2), big.NewInt(12), big.NewInt(97)} {
			want := big.NewInt(1)
			for n := range int64(70) {
				if mod != nil {
					want.Mod(want, mod)
				}
				got, err := Raise(t.Context(), big.NewInt(x), big.NewInt(n), mod, nil)
				if err = errors.Join(err, Check(big.NewInt(x), big.NewInt(n), mod, got)); err != nil || got.Value.Cmp(want) != 0 {
					t.Fatalf("%d^%d mod %v is %v (%v), want %v", x, n, mod, got.Value, err, want)
				}
				want.Mul(want, big.NewInt(x))
			}
		}
	}
}

func TestLargePowersAgreeWithMathBig(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	upTo := func(bits int) *big.Int {
		return new(big.Int).Rand(random, new(big.Int).Lsh(one, uint(1+random.Intn(bits))))
	}
	for i := range 200 {
		x, n, mod := new(big.Int).Sub(upTo(1100), upTo(1100)), upTo(1024), new(big.Int).Add(upTo(1024), one)
		if i%4 == 0 {
			n, mod = upTo(7), nil
		}
		before := fmt.Sprint(x, n, mod)
		got, err := Raise(t.Context(), x, n, mod, nil)
		if err != nil || got.Value.Cmp(new(big.Int).Exp(x, n, mod)) != 0 || Check(x, n, mod, got) != nil {
			t.Fatalf("%s gave %v, %v", before, got, err)
		}
		if got.Value.SetInt64(-1); fmt.Sprint(x, n, mod) != before {
			t.Fatalf("%s was changed", before)
		}
	}
}

func TestRefusals(t *testing.T) {
	two := big.NewInt(2)
	for _, c := range [][2]*big.Int{{big.NewInt(-1), nil}, {two, new(big.Int)}, {two, big.NewInt(-5)}, {big.NewInt(2_000_001), nil}} {
		if _, err := Raise(t.Context(), two, c[0], c[1], nil); err == nil {
			t.Errorf("2^%v mod %v was accepted", c[0], c[1])
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Raise(ctx, two, two, nil, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
}

func TestCheckRejectsWrongResults(t *testing.T) {
	for _, wrong := range []Result{{nil, 5}, {big.NewInt(531441), 5}, {big.NewInt(1594323), 12}} {
		if Check(big.NewInt(3), big.NewInt(13), nil, wrong) == nil {
			t.Errorf("%v passed", wrong)
		}
	}
}

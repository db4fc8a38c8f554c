package karatsuba

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/trace"
)

func number(text string) *big.Int {
	n, _ := new(big.Int).SetString(text, 10)
	return n
}

func randomNumber(random *rand.Rand, length int, alphabet string) *big.Int {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return number(string(text))
}

// awkward returns a number of either sign, often with long runs of zeros or of carries.
func awkward(random *rand.Rand, longest int) *big.Int {
	alphabets := []string{"0123456789", "0123456789", "9", "09", "0000000001", "89"}
	n := randomNumber(random, 1+random.IntN(longest), alphabets[random.IntN(len(alphabets))])
	if random.IntN(3) == 0 {
		n.Neg(n)
	}
	return n
}

// leaves counts single-digit products from the definition, on math/big's numbers.
func leaves(x, y *big.Int) int64 {
	m := max(len(x.String()), len(y.String())) / 2
	if m == 0 {
		return 1
	}
	power := number("1" + strings.Repeat("0", m))
	a, b := new(big.Int).QuoRem(x, power, new(big.Int))
	c, d := new(big.Int).QuoRem(y, power, new(big.Int))
	return leaves(a, c) + leaves(b, d) + leaves(new(big.Int).Add(a, b), new(big.Int).Add(c, d))
}

func ExampleMultiply() {
	r := Multiply(big.NewInt(2135), big.NewInt(4014), nil)
	fmt.Println(r.Product, r.Z2, r.Z1, r.Z0, r.Multiplications)
	// Output: 8569890 840 1694 490 11
}

func TestAgainstBigAndSchoolbook(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		x, y := awkward(random, 1+i%40), awkward(random, 1+i%40)
		r, want := Multiply(x, y, nil), new(big.Int).Mul(x, y)
		if err := Check(x, y, r); err != nil || r.Product.Cmp(want) != 0 {
			t.Fatalf("%v × %v gave %v: %v", x, y, r, err)
		}
		if long := new(worker).schoolbook(digitsOf(x), digitsOf(y)).big(); long.CmpAbs(r.Product) != 0 {
			t.Fatalf("%v × %v: the schoolbook product is %v", x, y, long)
		}
		if count := leaves(new(big.Int).Abs(x), new(big.Int).Abs(y)); r.Multiplications != count {
			t.Fatalf("%v × %v: %d multiplications, want %d", x, y, r.Multiplications, count)
		}
	}
}

func TestWithoutOverflowTheCountIsAPowerOfThree(t *testing.T) {
	for n, want := 1, int64(1); n <= 8; n, want = 2*n, 3*want {
		ones := number(strings.Repeat("1", n))
		if got := Multiply(ones, ones, nil).Multiplications; got != want {
			t.Errorf("%d digits: %d multiplications, want %d", n, got, want)
		}
	}
}

func TestWorkCountsEveryColumn(t *testing.T) {
	x, y := big.NewInt(12), big.NewInt(34)
	// 1+2 and 3+4; 21-3 with a borrow and 18-8; the two columns of 10 added to 308.
	if got, want := Count(x, y), (Work{3, 2 + 3 + 2}); got != want {
		t.Errorf("Karatsuba: %v, want %v", got, want)
	}
	// Each row adds in two tens digits, and has two columns to add to the sum.
	if got, want := CountSchoolbook(x, y), (Work{4, 2 * (2 + 2)}); got != want {
		t.Errorf("schoolbook: %v, want %v", got, want)
	}
}

func TestLongMatchesPlain(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 400 {
		longest := []int{3, 20, 45, 300}[i%4]
		x, y := awkward(random, longest), awkward(random, longest)
		var plain, tuned *trace.Recorder
		if depth := i % 5; depth > 0 {
			plain, tuned = &trace.Recorder{MaxDepth: depth - 1}, &trace.Recorder{MaxDepth: depth - 1}
		}
		got, err := MultiplyLong(t.Context(), x, y, tuned)
		if want := Multiply(x, y, plain); err != nil || fmt.Sprint(got) != fmt.Sprint(want) || !reflect.DeepEqual(plain, tuned) {
			t.Fatalf("%v × %v gave %v (%v), want %v and the same trace", x, y, got, err, want)
		}
	}
}

func TestLongStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	x := number(strings.Repeat("7", 2000))
	if _, err := MultiplyLong(ctx, x, x, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCheckFindsEachWrongPart(t *testing.T) {
	x, y := big.NewInt(-2135), big.NewInt(4014)
	for name, spoil := range map[string]func(*Result){
		"product": func(r *Result) { r.Product.Abs(r.Product) },
		"split":   func(r *Result) { r.Split++ },
		"z2":      func(r *Result) { r.Z2 = r.Z0 },
		"z1":      func(r *Result) { r.Z1 = big.NewInt(56 * 54) },
		"z0":      func(r *Result) { r.Z0 = nil },
	} {
		r := Multiply(x, y, nil)
		spoil(&r)
		if err := Check(x, y, r); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("a wrong %s gave %v", name, err)
		}
	}
}

func BenchmarkMultiply(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	x, y := randomNumber(random, 10_000, "0123456789"), randomNumber(random, 10_000, "0123456789")
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			Multiply(x, y, nil)
		}
	})
	b.Run("long", func(b *testing.B) {
		for b.Loop() {
			if _, err := MultiplyLong(b.Context(), x, y, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}

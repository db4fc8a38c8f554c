package fft

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"
)

func ExampleTransform() {
	fmt.Println(Transform([]int64{0, 1, 2, 3}, 4, Plus, nil))
	// Output: [(6+0i) (-2-2i) (-2+0i) (-2+2i)] 4 <nil>
}

func ExampleMultiply() {
	fmt.Println(Multiply([]int64{1, 2, 3}, []int64{4, 5}, 4, Plus, nil))
	// Output: [4 13 22 15] 16 <nil>
}

func coefficients(random *rand.Rand, n int, most int64) []int64 {
	a := make([]int64, n)
	for j := range a {
		a[j] = random.Int64N(2*most+1) - most
	}
	return a
}

func TestTransformAgreesWithTheDirectSumsAndIsTidy(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(1, 2)), 0
	for trial := range 3000 {
		a, sign := coefficients(random, 1+random.IntN(2<<(trial%6)), int64(1+trial%3)), Sign(1-trial/6%2*2)
		n := Size(len(a)) << (trial / 12 % 2)
		y, count, err := Transform(a, n, sign, nil)
		if err != nil || CheckTransform(a, sign, y) != nil || count != int64(n/2*bits.Len(uint(n-1))) {
			t.Fatalf("%v: %v in %d multiplications, %v", a, y, count, err)
		}
		for k := range y {
			var sum complex128
			for j := range a {
				sum += cmplx.Rect(float64(a[j]), float64(sign)*2*math.Pi*float64(j*k%n)/float64(n))
			}
			for _, part := range [][2]float64{{real(y[k]), real(sum)}, {imag(y[k]), imag(sum)}} {
				got, want, tolerance := part[0], part[1], 1e-12
				if math.Abs(want-math.Round(want)) < tolerance {
					want, tolerance, whole = math.Round(want), 0, whole+1
				}
				if math.Abs(got-want) > tolerance || got == 0 && math.Signbit(got) {
					t.Fatalf("%v: value %d of %d is %v, want %v", a, k, n, y[k], sum)
				}
			}
		}
	}
	if whole < 10_000 {
		t.Errorf("only %d parts were whole", whole)
	}
}

func TestASymmetricSequenceHasARealTransform(t *testing.T) {
	a := coefficients(rand.New(rand.NewPCG(3, 4)), 4096, MaxCoefficient)
	for j := 1; j < len(a); j++ {
		a[len(a)-j] = a[j]
	}
	y, _, _ := Transform(a, len(a), Plus, nil)
	if k := slices.IndexFunc(y, func(v complex128) bool { return imag(v) != 0 }); k >= 0 || CheckTransform(a, Plus, y) != nil {
		t.Errorf("value %d is not real, or %v", k, CheckTransform(a, Plus, y))
	}
}

func TestTheBitsAreTheSameOnEveryCPU(t *testing.T) {
	a := make([]int64, 1000)
	for j := range a {
		a[j] = int64(j*j%101 - 50)
	}
	y, _, _ := Transform(a, 1024, Plus, nil)
	if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, y))); got != "989b7653a536ab59" {
		t.Errorf("the digest is %s", got)
	}
}

func schoolbook(a, b []int64, n int) []int64 {
	sums := make([]big.Int, min(n, len(a)+len(b)-1))
	for i := range a {
		for j := range b {
			sum := &sums[(i+j)%n]
			sum.Add(sum, new(big.Int).Mul(big.NewInt(a[i]), big.NewInt(b[j])))
		}
	}
	product := make([]int64, len(sums))
	for j := range sums {
		product[j] = sums[j].Int64()
	}
	return product
}

func TestProductsAreExactAndWrongOnesAreCaught(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for trial := range 600 {
		most := []int64{1, 9, 500_000}[trial%3]
		a, b := coefficients(random, 1+random.IntN(40), most), coefficients(random, 1+random.IntN(40), most)
		n := Size(max(len(a), len(b))) << (trial % 2) // often too few, so that it wraps
		product, _, err := Multiply(a, b, n, Sign(1-trial/2%2*2), nil)
		if err != nil || !slices.Equal(product, schoolbook(a, b, n)) || CheckProduct(a, b, n, product) != nil {
			t.Fatalf("%v × %v on %d points gives %v, %v", a, b, n, product, err)
		}
		if product[random.IntN(len(product))]--; CheckProduct(a, b, n, product) == nil {
			t.Fatalf("%v × %v passes as %v", a, b, product)
		}
	}
}

func TestProductsAtTheLimitAreExact(t *testing.T) {
	for _, length := range []int{1, 64, MaxSize / 2} {
		most := int64(math.Sqrt(MaxNorms / float64(length)))
		a := slices.Repeat([]int64{most}, length)
		product, _, err := Multiply(a, a, 2*length, Plus, nil)
		if err != nil {
			t.Fatal(err)
		}
		for j, got := range product {
			if want := most * most * int64(min(j+1, 2*length-1-j)); got != want {
				t.Fatalf("length %d: coefficient %d is %d, want %d", length, j, got, want)
			}
		}
		a = slices.Repeat([]int64{most + 1}, length)
		if _, _, err := Multiply(a, a, 2*length, Plus, nil); !errors.Is(err, ErrTooLarge) {
			t.Errorf("length %d, past the limit: %v", length, err)
		}
	}
}

func TestWrongTransformsAreCaught(t *testing.T) {
	for _, n := range []int{8, 1024} {
		a := coefficients(rand.New(rand.NewPCG(7, 8)), n, 9)
		y, _, _ := Transform(a, n, Plus, nil)
		wrongSign := CheckTransform(a, Minus, y)
		if y[3]++; wrongSign == nil || CheckTransform(a, Plus, y) == nil {
			t.Errorf("a wrong transform of %d points passes", n)
		}
	}
}

func TestRefusals(t *testing.T) {
	for n, a := range map[int][]int64{0: {1}, 1: {}, 2: {1, 2, 3}, 3: {1}, 4: {math.MinInt64}, 2 * MaxSize: {1}} {
		if _, _, err := Transform(a, n, Plus, nil); err == nil {
			t.Errorf("%v on %d points was accepted", a, n)
		}
	}
}

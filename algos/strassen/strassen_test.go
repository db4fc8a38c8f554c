package strassen_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/algos/trace"
)

func matrix(rows ...[]int64) strassen.Matrix {
	m := make(strassen.Matrix, len(rows))
	for i, row := range rows {
		for _, entry := range row {
			m[i] = append(m[i], big.NewInt(entry))
		}
	}
	return m
}

func filled(rows, cols int, entry func(i, j int) *big.Int) strassen.Matrix {
	m := make(strassen.Matrix, rows)
	for k := range rows * cols {
		m[k/cols] = append(m[k/cols], entry(k/cols, k%cols))
	}
	return m
}

func ExampleMultiply() {
	result, _ := strassen.Multiply(matrix([]int64{1, 2}, []int64{3, 4}), matrix([]int64{5, 6}, []int64{7, 8}), nil)
	fmt.Println(result.Product, result.Multiplications, result.Additions)
	fmt.Println(result.M)
	// Output:
	// [[19 22] [43 50]] 7 18
	// [[[65]] [[35]] [[-2]] [[8]] [[24]] [[22]] [[-30]]]
}

func TestAgainstTheSchoolbookProduct(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		rows, inner, cols, shift := 1+random.IntN(9), 1+random.IntN(9), 1+random.IntN(9), random.UintN(3)*70
		entry := func(_, _ int) *big.Int {
			n := big.NewInt(int64(random.Uint64()) >> random.UintN(64))
			return n.Add(n.Lsh(n, shift), big.NewInt(random.Int64N(3)))
		}
		a, b := filled(rows, inner, entry), filled(inner, cols, entry)
		before := fmt.Sprint(a, b)
		want := filled(rows, cols, func(i, j int) *big.Int {
			total := new(big.Int)
			for k, x := range a[i] {
				total.Add(total, new(big.Int).Mul(x, b[k][j]))
			}
			return total
		})
		got, err := strassen.Multiply(a, b, nil)
		if err != nil || fmt.Sprint(got.Product) != fmt.Sprint(want) || fmt.Sprint(a, b) != before {
			t.Fatalf("%s gave %v (%v), want %v, and left %v %v", before, got.Product, err, want, a, b)
		}
		side, sevens := int64(1), int64(1)
		for side < int64(max(rows, inner, cols)) {
			side, sevens = 2*side, 7*sevens
		}
		if int64(got.Side) != side || got.Multiplications != sevens || got.Additions != 6*(sevens-side*side) {
			t.Fatalf("%d×%d×%d: side %d, %d multiplications, %d additions", rows, inner, cols, got.Side, got.Multiplications, got.Additions)
		}
		if err := strassen.Check(a, b, want); err != nil {
			t.Fatal(err)
		}
		wrong := want[random.IntN(rows)][random.IntN(cols)]
		if wrong.Add(wrong, big.NewInt(1)); strassen.Check(a, b, want) == nil {
			t.Fatalf("%s: Check accepts %v", before, want)
		}
	}
}

func TestBadShapesAreErrors(t *testing.T) {
	one, row := matrix([]int64{1}), matrix([]int64{1, 0})
	for want, a := range map[string]strassen.Matrix{
		"empty": nil, "is empty": {{}}, "is nil": {{nil}}, "length 2": matrix([]int64{1}, []int64{1, 2}), "cannot be 1×1": row,
		"over 512": filled(513, 1, func(_, _ int) *big.Int { return new(big.Int) }),
	} {
		if _, err := strassen.Multiply(a, one, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if strassen.Check(a, one, one) == nil || strassen.Check(one, one, a) == nil {
			t.Errorf("Check accepts %v", a)
		}
	}
}

func TestTraceOfTheOutermostCall(t *testing.T) {
	rec, m := &trace.Recorder{MaxDepth: 1}, filled(4, 4, func(i, j int) *big.Int { return big.NewInt(int64(i - j)) })
	if _, err := strassen.Multiply(m, m, rec); err != nil {
		t.Fatal(err)
	}
	var got string
	for _, event := range rec.Events {
		got += fmt.Sprint(event.Label, event.Args)
	}
	if want := "quarter[4]m1[7]m2[14]m3[21]m4[28]m5[35]m6[42]m7[49]combine[]c11[]c12[]c21[]c22[]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkMultiply64(b *testing.B) {
	m := filled(64, 64, func(i, j int) *big.Int { return big.NewInt(int64(i - 2*j)) })
	for b.Loop() {
		if _, err := strassen.Multiply(m, m, nil); err != nil {
			b.Fatal(err)
		}
	}
}

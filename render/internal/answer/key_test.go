package answer

import (
	"math/big"
	"slices"
	"strings"
	"testing"
)

func at(x, y int, names ...string) Value { return Point(Int(x), Int(y), names...) }

func ints(items ...int) Value { return Ints(items) }

// An example gives responses by their status, with ¦ between them.
type example struct {
	value                        Value
	also                         []Value
	right, partly, wrong, unread string
}

func (e example) responses() map[Status][]string {
	all := map[Status][]string{}
	for status, texts := range map[Status]string{Right: e.right, Partly: e.partly, Wrong: e.wrong, Unread: e.unread} {
		if texts != "" {
			all[status] = strings.Split(texts, "¦")
		}
	}
	return all
}

func examples() []example {
	p5, p7 := at(7, 2, "p5"), at(13, 5, "p7")
	pair := Set(p5, p7).Among("Paris")
	z := func(n int, label string) Value { return Int(n).InDigits().Labelled(label) }
	word := func(text string) Value { return Word(text) }
	return []example{
		{
			value: Int(1023), right: "1023¦1,023¦1 023¦2^10 - 1¦2¹⁰−1¦2**10-1¦" +
				"１０２３。¦1023.¦M(10) = 2^10 - 1 = 1023¦$2^{10}-1$¦1023.0¦答案：1023¦1.023e3",
			wrong:  "1024¦2^10¦-1023¦0¦1,024¦1023.5",
			unread: "1.023¦10,23¦1023 or 1024¦2^n - 1¦2^10 = 1023¦9^9^9^9¦1/0¦?¦I don't know¦10 23¦x^2 = 1023",
		},
		{value: Int(63), right: "7(8+1)", wrong: "(64)¦2*(64-1)", unread: "63 (2^6-1)¦63（64－1）¦2^6-1 (63)¦63!"},
		{value: Real("√8", TwoDecimals), right: "√(4+4)", wrong: "√(4+5)", unread: "2√2 (2.83)¦sqrt(8) (2.83)¦8^1/2¦√4+4¦sqrt 2^2+2^2"},
		{value: Int(1081).InDigits(), right: "1081¦47×23 = 1081¦(1081)", wrong: "1082", unread: "47*23¦47*24"},
		{
			value: Big(new(big.Int).Lsh(big.NewInt(1), 64)), right: "2^64¦18,446,744,073,709,551,616", wrong: "18446744073709551617¦2^64-1",
			unread: "1.8446744073709552e19",
		},
		{value: Exact("3.5"), right: "7/2¦3,5¦3.50¦area = 14/4", wrong: "3¦4¦7/3", unread: "3 1/2¦3½¦3,500"},
		{
			value: Real("√13", TwoDecimals),
			right: `√13¦sqrt(13)¦\sqrt{13}¦3.61¦3,61¦3.606¦3.6056¦d = 3.61¦d=√13≈3.61¦13^(1/2)¦≈3.61¦3.605551275463989`,
			wrong: "4¦13¦3.60¦3.62¦√14¦-3.61", unread: "3.6¦3,606¦3.605¦√13 = 4¦d² = 13¦√-13",
		},
		{value: Real("2.8284271247461903", TwoDecimals), right: "2√2¦2 sqrt 2¦2*sqrt(2)¦√8¦2.83", wrong: "3¦√2"},
		{value: Complex(2-2i, TwoDecimals), right: "2-2i¦2 − 2j¦-2i+2¦2(1-i)¦2 -2i", wrong: "2+2i¦2", unread: "2+2i^2¦two"},
		{value: List(Complex(10, 0), Complex(-2+2i, 0), Complex(-1i, 0)), right: "10, -2 + 2i, -i¦10 -2+2i -i", partly: "10, -2-2i, i"},
		{
			value: Word("balanced", "case 2", "2", "平衡").Among("root", "leaves"), right: "Balanced.¦CASE 2¦case2¦2¦平衡¦case: 2",
			wrong: "root¦case 3¦1", unread: "the middle one¦not balanced",
		},
		{value: Choice(4, 0, 2), right: "A, C¦ca¦a and c¦(A) (C)¦A、C", wrong: "A¦ABC¦b, d", unread: "E¦all"},
		{
			value:  Growth("Θ(n log n)"),
			right:  `n lg n¦Θ(n log n)¦theta(nlogn)¦O(n*log(n))¦T(n) ∈ Θ(n log₂ n)¦\Theta(n \log n)¦3n ln n + n¦log(n!)¦nlog2n`,
			wrong:  "n¦n²¦n log² n¦n (log n)^2¦n log log n¦log n¦2^n¦1¦big o(n)",
			unread: "Ω(n log n)¦o(n log n)¦T(n) = o(n²)¦ｏ(n lg n)¦ω(n)¦\\omega(n)¦w(n)¦n log n^2¦linearithmic¦n2¦n - n¦m log m",
		},
		{
			value: Growth("Θ(n^log₂3)"), right: "O(n^1.585)¦n^log2(3)¦n^(lg 3)¦n^{log_2 3}¦3^log2(n)¦n^1.58¦n^1.59¦n^(log 3/log 2)",
			wrong: "n^1.5¦n^2¦n^log3(2)¦n^1.585 log n", unread: "n^1.6",
		},
		{value: Growth("Θ(n log n)"), right: "log(n) n", wrong: "n^log(3) log n", unread: "n log(2) n¦n log(2)(n)"},
		{value: Growth("Θ(n^2)"), right: "n²¦n*n¦O(n(n+1)/2)", wrong: "n^2.001¦n^2 log n¦n^n¦n!"},
		{value: Growth("Θ(√n)"), right: "n^0.5¦n^(1/2)¦sqrt n", wrong: "n", unread: "n^1/2"},
		{value: Growth("Θ(2^n)"), right: "2^(n+1)¦2ⁿ - 1", wrong: "3^n¦n2^n¦2.01^n", unread: "2^(n + log n)¦2^2n"},
		{value: Growth("Θ(φ^n)"), right: "1.618^n¦((1+√5)/2)^n¦phi^n", wrong: "2^n"},
		{
			value: Formula("n log₂ n − n + 1, n = 2^k"), right: "T(n) = n lg n - n + 1¦n(log2(n) - 1) + 1¦1-n+nlogn for n = 2^k",
			wrong: "n lg n¦n ln n - n + 1", unread: "k 2^k - 2^k + 1¦Θ(n log n)",
		},
		{value: Formula("n(n+1)/2", 1, 2, 3, 4, 5, 6), right: "n^2/2 + n/2¦0.5n² + .5n", wrong: "n(n-1)/2", unread: "1/2n(n+1)"},
		{value: Formula("n/2^i"), right: "n 2^-i¦n(1/2)^i", wrong: "n/2¦1"},
		{
			value:  pair,
			right:  "p5, p7¦P₇ and P₅¦(7, 2) and (13, 5)¦(13,5)(7,2)¦{p_5, p_{7}}¦p5 p7¦p5和p7¦（7，2）、（13，5）¦(p5, p7)¦p5 & (13, 5)",
			partly: "p5¦p5, p7, p1", wrong: "p5, p6¦p1, Paris¦(2, 7), (5, 13)¦none¦p5, p5", unread: "5, 7¦p5, Rome¦p5-p7",
		},
		{value: pair, also: []Value{Set(at(0, 0, "p1"), at(2, 3, "p2"))}, right: "p5, p7¦p2, p1", partly: "p2", wrong: "p1, p5"},
		{
			value: Fields(Word("balanced", "case 2").Among("root"), Growth("Θ(n log n)")), right: "Case 2: Θ(n log n)¦balanced, n lg n",
			partly: "root; n log n", unread: "n log n, balanced",
		},
		{value: Int(20911050), right: "20 911 050", unread: "2.09E+07¦20.911.050"},
		{value: Int(36), right: "36 m¦36 Metres¦36米¦36 moves¦house 36¦第36号¦2^5 + 4 swaps", wrong: "35 m", unread: "36 km¦36 or so"},
		{value: Growth("n^0.6942"), also: []Value{Word("n^p")}, right: "n^0.69¦n^p", wrong: "n", unread: "n^q"},
		{value: Set(), right: "none¦{}¦∅¦无", wrong: "p1¦(1, 2), (3, 4)", unread: "no idea"},
		{
			value:  Fields(pair.Labelled("pair"), Real("√13", TwoDecimals).Labelled("distance", "d", "距离")),
			right:  "p5, p7, 3.61¦p7 and p5, d = √13 ≈ 3.61¦(7,2), (13,5); sqrt(13)¦distance: 3,61; pair: p5 p7¦p5和p7，距离＝3.61",
			partly: "p5, p7, 4¦p5, p6, d = 3.61¦d = 3.61", wrong: "p1, p2; 4", unread: "3.61, p5, p7¦d = 3.61, d = 4¦p5, p7",
		},
		{
			value: Cycle(at(0, 0, "p1"), at(4, 0, "p2"), at(2, 5, "p3")), right: "p1 p2 p3¦p2 → p3 → p1¦p3->p1->p2->p3¦(4,0), (2,5), (0,0)",
			wrong: "p1, p3, p2¦p1, p2¦p1, p2, p4, p3",
		},
		{
			value: ints(4, -2, 3), right: "4, -2, 3¦[4 −2 3]¦4;-2;3¦4→-2→3¦4,-2, 3¦4\r\n-2\r\n3¦probes: 4, -2 and 3",
			partly: "4, -2¦4, -2, 3, 1¦4, 3, -2", wrong: "3, -2, 4¦[]", unread: "4-2-3¦4, x, 3¦4,,3¦1. 4 2. -2 3. 3",
		},
		{value: ints(1, 234), right: "1,234¦1 234", unread: "1234"},
		{value: List(word("B"), word("A"), word("C")), right: "B A C¦bac¦b, a, c", partly: "BCA", wrong: "ABC", unread: "B, A, Z"},
		{
			value: List(word("B"), word("A")), also: []Value{Fields(word("B"), word("null"), word("A"))},
			right: "['B', 'A']¦[B, null, A]", wrong: "A, B", unread: "B, null, A, null",
		},
		{
			value:  List(ints(1, 3, 2, 4), ints(1, 2, 3, 4)),
			right:  "1 3 2 4; 1 2 3 4¦[[1,3,2,4],[1,2,3,4]]¦1 3 | 2 4\n1 2 3 4¦[1 3 2 4] [1 2 3 4]",
			partly: "1 3 2 4¦1 3 2 4; 1 2 4 3", wrong: "3 1 2 4; 1 2 3 4", unread: "1 3 2 4 1 2 3 4",
		},
		{
			value: Fields(ints(3, 2).Labelled("A"), ints().Labelled("B"), ints(1).Labelled("C")),
			right: "A: 3 2, B: none, C: 1¦[3,2],[],[1]¦3 2; ; 1¦C=1 B= A=3,2", partly: "A: 3; B: 2; C: 1", unread: "A: 3 2; C: 1¦3 2 1",
		},
		{
			value:  Fields(z(2047, "z2"), z(4387, "z1"), z(2350, "z0")),
			right:  "2047, 4387, 2350¦z₀ = 2350, z_1 = 4,387, Z2 = 2047¦2,047, 4,387, 2,350¦2047 4387 2350",
			partly: "2047, 4388, 2350¦z2 = 2047", unread: "2047, 4387¦a = 2350, b = 4387, c = 2047¦z0 = 2350, 4387, 2047",
		},
		{
			value: Matrix(ints(1, 2).Items, ints(-3, 4).Items), right: "[1 2; -3 4]¦[[1,2],[-3,4]]¦1, 2, -3, 4¦1\t2\n-3\t4",
			partly: "1 2; 3 4", wrong: "0 0; 0 0", unread: "1 2 3",
		},
		{value: Python("[1, 2, 3]"), right: "[1,2,3]¦1 2 3¦result = [1, 2, 3]", wrong: "[1, 3, 2]¦None¦[]", unread: "(1, 2, 3)¦sorted"},
		{value: Python("('a b', True)"), right: `("a b",True)¦(‘a b’, True)`, wrong: "('a b', False)¦('b', True)", unread: "('a b', true)"},
		{value: Python("{1: 'a', 2: 'b'}"), right: "{2:'b', 1:'a'}", wrong: "{1: 'b', 2: 'a'}"},
		{value: Python("1234"), right: "1234", wrong: "1235", unread: "1,234¦1234.0¦2*617"},
		{value: List(Python("f(2, [1])"), Python("f(1, [])")), right: "f(2,[1]) -> f(1,[])¦f(2, [1]) f(1, [])", partly: "f(2, [1]), g(0, [])"},
	}
}

func TestResponsesGetTheirStatus(t *testing.T) {
	for _, e := range examples() {
		key := New(e.value).Or(e.also...)
		for want, texts := range e.responses() {
			for _, text := range texts {
				if got := key.Mark(text); got.Status != want {
					t.Errorf("%q for %s is %+v, want %s", text, key.Text(), got, want)
				}
			}
		}
		if got := key.Mark(" \u3000\r\n"); got.Status != Blank {
			t.Errorf("spaces for %s are %s", key.Text(), got.Status)
		}
	}
}

func TestSpellingsAreRightAndPerturbedOnesAreNot(t *testing.T) {
	for _, e := range examples() {
		key := New(e.value).Or(e.also...)
		for _, text := range key.Spellings() {
			if got := key.Mark(text); got.Status != Right {
				t.Errorf("the spelling %q of %s is %s", text, key.Text(), got.Status)
			}
		}
		for _, text := range key.Perturbed() {
			if got := key.Mark(text); !slices.Contains([]Status{Wrong, Partly}, got.Status) {
				t.Errorf("%q, perturbed from %s, is %s", text, key.Text(), got.Status)
			}
		}
		if len(key.Perturbed()) == 0 && key.Text() != "[]" {
			t.Errorf("nothing is perturbed from %s", key.Text())
		}
	}
}

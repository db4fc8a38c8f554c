// Package maxsubarray finds the run of adjacent numbers that has the greatest sum.
package maxsubarray

import "github.com/cleave/cleave/algos/trace"

// A Subarray is the items from From to To, both included, and their sum.
type Subarray[T any] struct {
	From, To int
	Sum      T
}

// Find returns the subarray with the greatest sum, which is never empty. Of several it returns
// the leftmost, and of those the shortest. It makes fewer than n log₂ n additions, and panics if a is empty.
//
// Ranges are inclusive, and the left half has ⌈n/2⌉ items. It records "find" (l, r) on entering a
// range, and then "single" (l, r) or "split" (l, m, r). The scans record "leftward" and "rightward"
// (the item reached, the end of the best sum so far). Last come "crossing" and "best" (from, to).
func Find[T Number[T]](a []T, rec *trace.Recorder) Subarray[T] {
	if len(a) == 0 {
		panic("maxsubarray: an empty array has no subarray")
	}
	return find(a, 0, len(a)-1, rec)
}

func find[T Number[T]](a []T, l, r int, rec *trace.Recorder) Subarray[T] {
	rec.Enter("find", l, r)
	defer rec.Leave()
	if l == r {
		rec.Note("single", l, r)
		return Subarray[T]{l, r, a[l]} // even if it is negative
	}
	m := l + (r-l)/2
	rec.Note("split", l, m, r)
	left := find(a, l, m, rec)
	right := find(a, m+1, r, rec)
	across := crossing(a, l, m, r, rec)
	rec.Note("crossing", across.From, across.To)
	best := better(better(left, across), right)
	rec.Note("best", best.From, best.To)
	return best
}

// crossing returns the best subarray that holds both a[m] and a[m+1].
func crossing[T Number[T]](a []T, l, m, r int, rec *trace.Recorder) Subarray[T] {
	from, left, sum := m, a[m], a[m]
	for i := m - 1; i >= l; i-- {
		if sum = sum.Plus(a[i]); !sum.Less(left) {
			from, left = i, sum
		}
		rec.Note("leftward", i, from)
	}
	to, right, sum := m+1, a[m+1], a[m+1]
	for j := m + 2; j <= r; j++ {
		if sum = sum.Plus(a[j]); right.Less(sum) {
			to, right = j, sum
		}
		rec.Note("rightward", j, to)
	}
	return Subarray[T]{from, to, left.Plus(right)}
}

// better settles a tie for the one that starts first, and then for x, which ends no later.
func better[T Number[T]](x, y Subarray[T]) Subarray[T] {
	if tied := !y.Sum.Less(x.Sum); x.Sum.Less(y.Sum) || tied && y.From < x.From {
		return y
	}
	return x
}

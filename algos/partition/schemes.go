package partition

import "github.com/cleave/cleave/algos/trace"

// Lomuto partitions round the last item, as PARTITION does in CLRS. Items equal to it go left.
//
// It records "pivot" (its place and value), the swaps "small" and "place", and "tested" (i, j) after each item.
func (p *Array[T]) Lomuto(l, r int, rec *trace.Recorder) (left, right int) {
	a := p.Items
	x, i := a[r], l-1
	rec.Snapshot("pivot", func() any { return x }, r)
	for j := l; j < r; j++ {
		// a[l..i] ≤ x, and a[i+1..j-1] > x.
		if p.Compare(a[j], x) <= 0 {
			i++
			p.Swap(i, j)
			rec.Swap("small", i, j)
		}
		rec.Note("tested", i, j)
	}
	p.Swap(i+1, r)
	rec.Swap("place", i+1, r)
	return i, i + 2 // the pivot lies between
}

// Hoare partitions round the first item, as HOARE-PARTITION does in CLRS. Both fingers stop at
// items equal to it. Neither part is empty, and the pivot stays in one of them.
//
// It records "pivot" (its place and value), "stopped" (i, j) after each pair of scans, and the swap "exchange".
func (p *Array[T]) Hoare(l, r int, rec *trace.Recorder) (left, right int) {
	a := p.Items
	x, i, j := a[l], l-1, r+1
	rec.Snapshot("pivot", func() any { return x }, l)
	for {
		// a[l..i] ≤ x, and a[j..r] ≥ x.
		i, j = i+1, j-1
		for p.Compare(a[j], x) > 0 {
			j--
		}
		for p.Compare(a[i], x) < 0 {
			i++
		}
		rec.Note("stopped", i, j)
		if i >= j {
			return j, j + 1
		}
		p.Swap(i, j)
		rec.Swap("exchange", i, j)
	}
}

// ThreeWay partitions round the first item, by Dijkstra's method, and gathers all that equal it.
//
// It records "pivot" (its place and value), the swaps "lower" and "raise", and "sifted" (lt, i, gt) after each item.
func (p *Array[T]) ThreeWay(l, r int, rec *trace.Recorder) (left, right int) {
	a := p.Items
	x, lt, i, gt := a[l], l, l+1, r
	rec.Snapshot("pivot", func() any { return x }, l)
	for i <= gt {
		// a[l..lt-1] < x, a[lt..i-1] = x, and a[gt+1..r] > x.
		switch order := p.Compare(a[i], x); {
		case order < 0:
			p.Swap(lt, i)
			rec.Swap("lower", lt, i)
			lt, i = lt+1, i+1
		case order > 0:
			p.Swap(i, gt)
			rec.Swap("raise", i, gt)
			gt--
		default:
			i++
		}
		rec.Note("sifted", lt, i, gt)
	}
	return lt - 1, gt + 1
}

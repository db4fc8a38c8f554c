package selection

import (
	"cmp"

	"github.com/cleave/cleave/algos/partition"
	"github.com/cleave/cleave/algos/trace"
)

// medianOfMedians returns the place of a pivot with about 3/10 of l..r on each side of it, for
// groups of five. The last group may be short. An even number of items has the lower median.
func (s *selector[T]) medianOfMedians(l, r int, rec *trace.Recorder) int {
	var medians []int // their places
	for first := l; first <= r; first += s.Group {
		last := min(first+s.Group-1, r)
		s.insertionSort(first, last, rec)
		medians = append(medians, (first+last)/2)
	}
	rec.Snapshot("grouped", s.Copier(l, r))
	pivot := s.medianOf(medians) // by find again
	rec.Note("median", pivot)
	return pivot
}

// medianOf returns which of some places holds their median. It selects among the places, so no item moves.
// Equal items rank by their places, so that a reader can tell which of them is the pivot.
func (s *selector[T]) medianOf(places []int) int {
	byItem := func(i, j int) int { return cmp.Or(s.Compare(s.Items[i], s.Items[j]), i-j) }
	among := &selector[int]{Array: partition.Array[int]{Items: places, Order: byItem}, Options: s.Options}
	return among.find(0, len(places)-1, (len(places)-1)/2, nil)
}

func (s *selector[T]) insertionSort(l, r int, rec *trace.Recorder) {
	for i := l + 1; i <= r; i++ {
		for j := i; j > l && s.Compare(s.Items[j-1], s.Items[j]) > 0; j-- {
			s.Swap(j-1, j)
			rec.Swap("insert", j-1, j)
		}
	}
}

package hanoi

import (
	"fmt"

	"github.com/cleave/cleave/algos/trace"
)

// MaxLocated is the most disks that Position takes, since it counts moves in 64 bits.
const MaxLocated = 64

// Position returns the peg of each disk, from the smallest, after the first k moves of the shortest
// solution. It makes none of the moves, and takes one call for each disk.
//
// It records "locate" (n, from, to) on entering a call with n ≥ 1, and then "waits" or "crossed", said of disk n.
func Position(n int, from, to Peg, k uint64, rec *trace.Recorder) ([]Peg, error) {
	if err := validate(n, MaxLocated, from, to); err != nil {
		return nil, err
	}
	if k>>n != 0 {
		return nil, fmt.Errorf("hanoi: %d disks take fewer than %d moves", n, k)
	}
	on := make([]Peg, n)
	locate(n, from, to, Spare(from, to), k, on, rec)
	return on, nil
}

func locate(n int, from, to, spare Peg, k uint64, on []Peg, rec *trace.Recorder) {
	if n == 0 {
		return
	}
	rec.Enter("locate", n, int(from), int(to))
	defer rec.Leave()
	// Disk n moves once, in the middle move.
	if middle := uint64(1) << (n - 1); k < middle {
		on[n-1] = from
		rec.Note("waits")
		locate(n-1, from, spare, to, k, on, rec)
	} else {
		on[n-1] = to
		rec.Note("crossed")
		locate(n-1, spare, to, from, k-middle, on, rec)
	}
}

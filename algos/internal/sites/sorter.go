package sites

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/internal/parallel"
)

const (
	mostInserted = 24      // so few sites are sorted by insertion
	evenDeals    = 3       // deals by value, before those by bits
	widestDeal   = 1 << 14 // buckets, where the sites fit the cache
	farDeal      = 1 << 9  // and where they do not
)

// A Sorter keeps its working memory from one sort to the next. The zero value is ready to use.
type Sorter struct {
	spare   []Site
	buckets []uint16 // of each site, in the present deal
	ends    []int    // of each bucket, for every deal under way
	dealt   int      // sites so far, which tests hold to a bound
}

// Sort orders finite sites by (x, y), and keeps the order of equal ones. If the context is
// cancelled, it may leave them in any order.
func (s *Sorter) Sort(ctx context.Context, sites []Site) { s.sort(ctx, sites, 0) }

func (s *Sorter) sort(ctx context.Context, sites []Site, depth int) {
	if len(sites) <= mostInserted {
		insert(sites)
		return
	}
	if ascending(sites) || len(sites) > parallel.ChunkSize && ctx.Err() != nil {
		return
	}
	low, high := sites[0].X, sites[0].X
	for i := range sites {
		if x := sites[i].X; x < low {
			low = x
		} else if x > high {
			high = x
		}
	}
	if low == high {
		transpose(sites)
		s.sort(ctx, sites, 0)
		transpose(sites)
		return
	}
	mark := len(s.ends)
	start, pending := 0, 0
	for _, end := range s.deal(sites, low, high, depth) {
		if end-start > mostInserted {
			insert(sites[pending:start]) // a run of small buckets, in one go
			s.sort(ctx, sites[start:end], depth+1)
			pending = end
		}
		start = end
	}
	insert(sites[pending:])
	s.ends = s.ends[:mark]
}

// deal groups the sites into buckets by x, and returns where each bucket ends.
func (s *Sorter) deal(sites []Site, low, high float64, depth int) (ends []int) {
	n, mark := len(sites), len(s.ends)
	count := min(2*n, widestDeal)
	if n > parallel.ChunkSize {
		count = farDeal
	}
	s.spare, s.buckets, s.ends = slices.Grow(s.spare[:0], n), slices.Grow(s.buckets[:0], n), append(s.ends, make([]int, count)...)
	s.dealt += n
	spare, buckets, ends := s.spare[:n], s.buckets[:n], s.ends[mark:]
	if depth < evenDeals {
		ruler := NewRuler(low, high, count)
		for i := range sites {
			buckets[i] = uint16(ruler.Bucket(sites[i].X))
		}
	} else {
		// Values like 1, 2, 4, 8… would leave a few at a time. Each of these deals settles five
		// or more of the 64 bits.
		least := rank(low)
		shift := max(bits.Len64(rank(high)-least)-bits.Len(uint(count))+1, 0)
		for i := range sites {
			buckets[i] = uint16((rank(sites[i].X) - least) >> shift)
		}
	}
	for _, bucket := range buckets {
		ends[bucket]++
	}
	total := 0
	for bucket, size := range ends {
		ends[bucket], total = total, total+size
	}
	copy(spare, sites)
	for i, bucket := range buckets {
		sites[ends[bucket]] = spare[i]
		ends[bucket]++
	}
	return ends
}

// rank numbers the float64 values in order, with one number for both zeros.
func rank(x float64) uint64 {
	if x < 0 {
		return 1<<63 - math.Float64bits(-x)
	}
	return 1<<63 | math.Float64bits(x)
}

func insert(sites []Site) {
	for i := 1; i < len(sites); i++ {
		if !Before(sites[i].Point, sites[i-1].Point) {
			continue
		}
		site, j := sites[i], i
		for ; j > 0 && Before(site.Point, sites[j-1].Point); j-- {
			sites[j] = sites[j-1]
		}
		sites[j] = site
	}
}

func ascending(sites []Site) bool {
	for i := 1; i < len(sites); i++ {
		if Before(sites[i].Point, sites[i-1].Point) {
			return false
		}
	}
	return true
}

func transpose(sites []Site) {
	for i := range sites {
		sites[i].X, sites[i].Y = sites[i].Y, sites[i].X
	}
}

package closestpair

import (
	"context"
	"slices"
	"sort"
	"sync"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/parallel"
	"github.com/cleave/cleave/algos/internal/sites"
	"github.com/cleave/cleave/algos/trace"
)

// FindLarge returns exactly what Find does, counts included, many times sooner for large inputs.
// It uses every core, stops when the context is cancelled, and records only the outermost call and its scan.
//
// The recursion is the same, but only its small calls merge by y. A large call's strip is seldom
// more than a sliver, which it cuts from the x order and sorts.
func FindLarge(ctx context.Context, points []geom.Point, rec *trace.Recorder) (Result, error) {
	if len(points) <= 3 && ctx.Err() == nil {
		return Find(points, rec)
	}
	points, byX, err := prepare(ctx, points)
	if err != nil {
		return Result{}, err
	}
	rec.Enter("solve", len(byX))
	defer rec.Leave()
	w := &worker{ctx: ctx, whole: allWhole(points)}
	left, right := w.solveHalves(byX)
	d := left
	d.offer(&right.a, &right.b, w.whole)
	w.d.set(&d, w.whole)
	median, strip := byX[(len(byX)-1)/2], w.cutStrip(byX)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	for _, label := range []string{"median", "left", "right", "d", "merge", "strip"} {
		rec.Note(label)
	}
	for i, p := range strip {
		strip[i] = p.Transposed()
	}
	var outermost solver
	best, err := settleTiesByX(ctx, outermost.scan(strip, d.segment, rec), byX, w.whole)
	if err != nil {
		return Result{}, err
	}
	split := &Split{median.Index, left.pair(), right.pair(), indices(strip), outermost.comparisons}
	return Result{best.pair(), w.comparisons + outermost.comparisons, split}, nil
}

// mostMerged is the size up to which calls merge by y: about where strips of evenly spread points
// stop holding most of them.
const mostMerged = 128

// A worker is one goroutine's share of the recursion. Its strips hold transposed sites.
type worker struct {
	ctx         context.Context
	whole       bool  // every coordinate is a whole number
	d           gauge // of the call that is scanning
	comparisons int
	sorter      sites.Sorter
	strip       []site
	small       [3][mostMerged]site // two to merge between, and a strip
}

// solveAny returns a closest pair of p, which is in x order and stays so.
func (w *worker) solveAny(p []site) (best candidate) {
	if len(p) <= mostMerged {
		w.solveSmall(p, w.small[0][:len(p)], w.small[1][:len(p)], &best)
		return best
	}
	best, right := w.solveHalves(p)
	if len(p) >= parallel.ChunkSize/2 && w.ctx.Err() != nil {
		return best
	}
	best.offer(&right.a, &right.b, w.whole)
	w.d.set(&best, w.whole)
	w.scanStrip(w.cutStrip(p), &best)
	return best
}

func (w *worker) solveHalves(p []site) (left, right candidate) {
	half := (len(p) + 1) / 2
	switch {
	case len(p) < parallel.ChunkSize:
		return w.solveAny(p[:half]), w.solveAny(p[half:])
	case w.ctx.Err() != nil:
		return left, right
	}
	return w.solveApart(p[:half], p[half:])
}

func (w *worker) solveApart(p, q []site) (left, right candidate) {
	other := &worker{ctx: w.ctx, whole: w.whole}
	var done sync.WaitGroup
	done.Go(func() { right = other.solveAny(q) })
	left = w.solveAny(p)
	done.Wait()
	w.comparisons += other.comparisons
	return left, right
}

// cutStrip returns the points of p that are less than d from its median's x, by y.
func (w *worker) cutStrip(p []site) []site {
	d, half := &w.d, (len(p)+1)/2
	m := p[half-1].X
	from := sort.Search(half, func(i int) bool { return d.compare(p[i].X, m) < 0 })
	to := half + sort.Search(len(p)-half, func(i int) bool { return d.compare(m, p[half+i].X) >= 0 })
	w.strip = slices.Grow(w.strip[:0], to-from)[:to-from]
	for i, q := range p[from:to] {
		w.strip[i] = q.Transposed()
	}
	w.sorter.Sort(w.ctx, w.strip)
	return w.strip
}

// solveSmall finds a closest pair of p, and puts its points into byY, transposed.
func (w *worker) solveSmall(p, byY, spare []site, best *candidate) {
	if len(p) <= 3 {
		w.solveLeaf(p, byY, best)
		return
	}
	half := (len(p) + 1) / 2
	var right candidate
	w.solveSmall(p[:half], spare[:half], byY[:half], best)
	w.solveSmall(p[half:], spare[half:], byY[half:], &right)
	best.offer(&right.a, &right.b, w.whole)
	w.d.set(best, w.whole)
	merge(byY, spare)
	d, m, strip := &w.d, p[half-1].X, byY
	if m-p[0].X >= d.under || p[len(p)-1].X-m >= d.under {
		from, to := half, half
		for from > 0 && d.compare(p[from-1].X, m) < 0 {
			from--
		}
		for to < len(p) && d.compare(m, p[to].X) < 0 {
			to++
		}
		if to-from < 2 {
			return
		}
		strip = between(w.small[2][:len(p)], byY, p[from].X, p[to-1].X)
	}
	w.scanStrip(strip, best)
}

func (w *worker) solveLeaf(p, byY []site, best *candidate) {
	best.set(&p[0], &p[1])
	if len(p) == 2 {
		first := sites.One(p[1].Y < p[0].Y)
		byY[first], byY[1-first] = p[0].Transposed(), p[1].Transposed()
		w.comparisons++
		return
	}
	best.offer(&p[0], &p[2], w.whole)
	best.offer(&p[1], &p[2], w.whole)
	ba, ca, cb := sites.One(p[1].Y < p[0].Y), sites.One(p[2].Y < p[0].Y), sites.One(p[2].Y < p[1].Y)
	byY[ba+ca], byY[1-ba+cb], byY[2-ca-cb] = p[0].Transposed(), p[1].Transposed(), p[2].Transposed()
	w.comparisons += 3
}

func (w *worker) scanStrip(strip []site, best *candidate) {
	under, over := w.d.under, w.d.over
	for i := 1; i < len(strip); i++ {
		for i < len(strip) && strip[i].X-strip[i-1].X > over { // most do, and this loop stays in registers
			i++
		}
		for j, p := i, &strip[i-1]; j < len(strip); j++ {
			q := &strip[j]
			if gap := q.X - p.X; gap > over || gap >= under && w.d.compare(p.X, q.X) >= 0 {
				break
			}
			if w.comparisons++; !best.clearlyBeats(square(p, q)) {
				best.offer(p, q, w.whole)
			}
		}
	}
}

// merge joins the sorted halves of from, of which the first is the longer. It works from both
// ends at once, so neither half can run out, and has no branch to mispredict.
func merge(into, from []site) {
	n := len(from)
	left, right, leftEnd, rightEnd := 0, (n+1)/2, (n-1)/2, n-1
	for i := range n / 2 {
		takeRight := sites.One(from[right].X < from[left].X)
		into[i] = from[left+(right-left)&-takeRight]
		left, right = left+1-takeRight, right+takeRight
		takeLeft := sites.One(from[rightEnd].X < from[leftEnd].X)
		into[n-1-i] = from[rightEnd+(leftEnd-rightEnd)&-takeLeft]
		leftEnd, rightEnd = leftEnd-takeLeft, rightEnd-1+takeLeft
	}
	if n%2 == 1 {
		into[n/2] = from[left+(right-left)&-sites.One(left > leftEnd)]
	}
}

// between copies those transposed sites whose x is from low to high.
func between(into, from []site, low, high float64) []site {
	n := 0
	for i := range from {
		into[n] = from[i]
		n += sites.One(from[i].Y >= low) & sites.One(from[i].Y <= high)
	}
	return into[:n]
}

// settleTiesByX is settleTies without the y order. The partner in a horizontal tie is exactly d
// to the right, so it moves forward through the x order as its point does.
func settleTiesByX(ctx context.Context, closest segment, byX []site, whole bool) (segment, error) {
	var start candidate
	start.set(&closest.a, &closest.b)
	var d gauge
	d.set(&start, false)
	short := func(p, q *site) bool { // of the place that is d to the right of p
		sign := d.compare(p.X, q.X)
		return sign < 0 || sign == 0 && q.Y < p.Y
	}
	bests, err := parallel.Chunks(ctx, len(byX)-1, func(from, to int) segment {
		best := start
		j := from + sort.Search(len(byX)-from, func(k int) bool { return !short(&byX[from], &byX[from+k]) })
		for i := from; i < to; i++ {
			p := &byX[i]
			next := byX[i+1:]
			fewAreNear := len(next) > 3 && next[3].X-p.X > d.over
			if fewAreNear && next[0].X != p.X && next[0].Y != p.Y && next[1].Y != p.Y && next[2].Y != p.Y {
				continue // as nearly all do, predictably
			}
			if p.X == byX[i+1].X {
				best.offer(p, &byX[i+1], whole)
			}
			for j = max(j, i+1); j < len(byX) && short(p, &byX[j]); j++ {
			}
			if j < len(byX) && p.Y == byX[j].Y {
				best.offer(p, &byX[j], whole)
			}
		}
		return best.segment
	})
	if err != nil {
		return closest, err
	}
	for _, best := range bests {
		closest = shorter(closest, best)
	}
	return closest, nil
}

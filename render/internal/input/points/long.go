package points

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/progress"
)

const (
	headBytes, tailBytes = 32 << 10, 4 << 10
	// blockBytes keeps a block and its points in a core's cache.
	blockBytes  = 128 << 10
	longestLine = 4 << 10
)

// A middle is all of a long file but its two ends. Whatever is irregular in a table, such as a
// title, a header or a total, is at an end. So the ends are read as any file is, and the middle,
// if it holds only plain rows, a block at a time on every core.
type middle struct {
	file     io.ReaderAt
	from, to int64 // both at the start of a line
	at       int   // where it belongs in the text of the ends

	outcome int
}

// What became of a middle.
const (
	notPlain = iota
	taken
	pastLimit
)

// readLong reads a long table without holding its text. It returns neither a set nor an error if
// the file has to be read whole, as it does to find the place of any fault.
func (q request) readLong(ctx context.Context, file io.ReaderAt, size int64) (*Set, error) {
	if size < blockBytes {
		return nil, nil
	}
	head, tail := make([]byte, headBytes), make([]byte, tailBytes)
	if !readAt(file, head, 0) || !readAt(file, tail, size-tailBytes) {
		return nil, nil
	}
	head, tail = head[:bytes.LastIndexByte(head, '\n')+1], tail[bytes.IndexByte(tail, '\n')+1:]
	// NUL and ESC are signs of a workbook, or of an encoding whose ASCII bytes mean something else.
	if len(tail) == tailBytes || bytes.ContainsAny(head, "\x00\x1b") {
		return nil, nil
	}
	top, errTop := q.open(ctx, head)
	r, err := q.open(ctx, slices.Concat(head, tail))
	if errTop != nil || err != nil || !strings.HasPrefix(r.Text, top.Text) {
		return nil, ctx.Err()
	}
	r.middle = &middle{file: file, from: int64(len(head)), to: size - int64(len(tail)), at: len(top.Text)}
	switch set, err := r.read(); {
	case r.middle.outcome == pastLimit || r.middle.outcome == taken && r.tooMany:
		problem := tooMany(q.limit)
		problem.File = q.name
		return nil, diag.List{problem}
	case r.middle.outcome == taken && err == nil:
		return set, nil
	}
	return nil, ctx.Err()
}

func readAt(file io.ReaderAt, data []byte, offset int64) bool {
	n, _ := file.ReadAt(data, offset) // reading the file whole reports any error
	return n == len(data)
}

// readMiddle takes the middle's rows, or stops the reader.
func (r *reader) readMiddle(l layout) {
	m := r.middle
	r.stopped = true
	// With fewer rows above, the layout may have been found from those at the other end.
	if r.Failed() || r.rows <= sampleLines || len(l.separator) != 1 || l.z != absent {
		return
	}
	expected := int(m.to * int64(r.rows) / m.from)
	if expected > r.limit { // then count the rows before making room for them
		expected = r.rows
		if !m.eachBlock(r.ctx, l, func(b *block) bool { expected += len(b.set.Points); return m.within(expected, r.limit) }) {
			return
		}
	}
	// Room that is never written takes no memory.
	r.builder.set.Points = append(make([]geom.Point, 0, expected+expected/4), r.builder.set.Points...)
	if m.eachBlock(r.ctx, l, func(b *block) bool {
		r.builder.join(&b.Builder)
		r.marks.join(b.marks)
		r.rows += len(b.set.Points)
		return m.within(r.rows, r.limit)
	}) {
		m.outcome, r.stopped = taken, false
	}
}

func (m *middle) within(rows, limit int) bool {
	if rows > limit {
		m.outcome = pastLimit
	}
	return rows <= limit
}

// eachBlock reads the blocks in parallel and hands them to take in their order. It reports
// whether all were plain and taken.
func (m *middle) eachBlock(ctx context.Context, l layout, take func(*block) bool) bool {
	const mostWorkers = 8 // more would only wait for their turns
	count := int((m.to - m.from + blockBytes - 1) / blockBytes)
	stage := progress.Begin(ctx, "reading", int(m.to-m.from))
	var mu sync.Mutex
	waiting, turn := map[int]*block{}, 0
	var spare []*block
	var next atomic.Int64
	var failed atomic.Bool
	// swap hands in a block, and any that were waiting for it, and returns one to fill. A worker
	// never waits for another, which may have lost its core for a while.
	swap := func(i int, b *block) *block {
		mu.Lock()
		defer mu.Unlock()
		for waiting[i] = b; waiting[turn] != nil && !failed.Load(); turn++ {
			if !take(waiting[turn]) {
				failed.Store(true)
			}
			spare = append(spare, waiting[turn])
			delete(waiting, turn)
			stage.Add(blockBytes)
		}
		if len(spare) == 0 {
			return new(block)
		}
		b, spare = spare[len(spare)-1], spare[:len(spare)-1]
		return b
	}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count, mostWorkers) {
		workers.Go(func() {
			b, buffer := new(block), make([]byte, 1+blockBytes+longestLine)
			for i := int(next.Add(1)) - 1; i < count && !failed.Load(); i = int(next.Add(1)) - 1 {
				if lines, ok := m.lines(i, buffer); !ok || ctx.Err() != nil || !b.read(lines, l) {
					failed.Store(true)
					return
				}
				b = swap(i, b)
			}
		})
	}
	workers.Wait()
	return !failed.Load()
}

// lines returns the whole lines that start in a block, in the storage of buffer.
func (m *middle) lines(block int, buffer []byte) (lines []byte, ok bool) {
	from := m.from + int64(block)*blockBytes - 1 // the byte before says whether a line starts here
	buffer = buffer[:min(int64(len(buffer)), m.to-from)]
	if !readAt(m.file, buffer, from) {
		return nil, false
	}
	last := min(blockBytes, len(buffer)-1)
	start, overhang := bytes.IndexByte(buffer, '\n'), bytes.IndexByte(buffer[last:], '\n')
	if overhang < 0 {
		return nil, false
	}
	return buffer[start+1 : last+overhang+1], true
}

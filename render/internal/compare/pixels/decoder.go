package pixels

import (
	"context"
	"sync"
)

const (
	batchBytes, batches = 256 << 10, 4
	// reach is how many rows away the test for anti-aliasing looks.
	reach = 2
)

// A rowQueue carries stored rows from the goroutine that inflates them, a batch at a time.
type rowQueue struct {
	ctx         context.Context
	rowLength   int
	full, spare chan []byte
	filling     []byte
	err         error // set before full is closed
}

// put adds a row, which fill writes.
func (q *rowQueue) put(fill func(stored []byte) error) error {
	if len(q.filling) == cap(q.filling) {
		if q.filling != nil {
			q.full <- q.filling // it has room for every batch
		}
		select {
		case q.filling = <-q.spare:
		case <-q.ctx.Done():
			return q.ctx.Err()
		}
	}
	q.filling = q.filling[:len(q.filling)+q.rowLength]
	return fill(q.filling[len(q.filling)-q.rowLength:])
}

// A decoder reads a picture from the top, and keeps the last few rows.
type decoder struct {
	*picture
	queue  *rowQueue
	batch  []byte
	taken  int // bytes of batch
	recent [2*reach + 1][]byte
}

// start decodes in the background, until the picture ends or ctx does.
func (d *decoder) start(ctx context.Context, background *sync.WaitGroup) {
	length := d.layout.length(d.size.X)
	for i := range d.recent {
		d.recent[i] = make([]byte, length)
	}
	q := &rowQueue{ctx: ctx, rowLength: 1 + length, full: make(chan []byte, batches), spare: make(chan []byte, batches)}
	for range batches {
		q.spare <- make([]byte, 0, min(batchBytes/q.rowLength, d.size.Y)*q.rowLength)
	}
	d.queue = q
	background.Go(func() {
		defer close(q.full)
		// The last batch waits for the checks at the end of the file, so reading every row meets any error.
		if q.err = d.decode(q); q.err == nil {
			q.full <- q.filling
		}
	})
}

// row returns a recent row. The one above the first is zeros.
func (d *decoder) row(y int) []byte { return d.recent[(y+1)%len(d.recent)] }

// take returns the next row as it is stored, which is valid until the next call.
func (d *decoder) take() ([]byte, error) {
	if d.taken == len(d.batch) {
		if d.batch != nil {
			d.queue.spare <- d.batch[:0]
		}
		if d.batch, d.taken = <-d.queue.full, 0; d.batch == nil {
			return nil, d.queue.err
		}
	}
	d.taken += d.queue.rowLength
	return d.batch[d.taken-d.queue.rowLength : d.taken], nil
}

// restore makes row y from its stored form.
func (d *decoder) restore(y int, stored []byte) error {
	return unfilter(d.row(y), stored, d.row(y-1), d.layout.length(1))
}

// Package parallel shares work among the cores. How it is cut never depends on their number.
package parallel

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
)

// ChunkSize is how many points make a task: about a millisecond of work.
const ChunkSize = 1 << 16

// Workers calls work once on each core that n tasks can keep busy. Together the calls range over the
// tasks 0 to n-1, and they get no more once the context is cancelled.
func Workers(ctx context.Context, n int, work func(tasks iter.Seq[int])) error {
	var taken atomic.Int64
	tasks := func(yield func(int) bool) {
		for ctx.Err() == nil {
			if task := int(taken.Add(1)) - 1; task >= n || !yield(task) {
				return
			}
		}
	}
	var others sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(func() { work(tasks) })
	}
	work(tasks)
	others.Wait()
	return ctx.Err()
}

// Each does the tasks 0 to n-1, unless the context is cancelled.
func Each[T any](ctx context.Context, n int, do func(task int) T) ([]T, error) {
	results := make([]T, n)
	return results, Workers(ctx, n, func(tasks iter.Seq[int]) {
		for task := range tasks {
			results[task] = do(task)
		}
	})
}

// Chunks cuts the indices 0 to n-1 into runs of ChunkSize, and returns what do makes of each.
func Chunks[T any](ctx context.Context, n int, do func(from, to int) T) ([]T, error) {
	return Each(ctx, (n+ChunkSize-1)/ChunkSize, func(chunk int) T { return do(chunk*ChunkSize, min((chunk+1)*ChunkSize, n)) })
}

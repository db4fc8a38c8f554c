// Package parallel spreads independent work over the cores.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/cleave/cleave/render/internal/diag"
)

// For calls work for every index below n.
func For(n int, work func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

// Each is like For, and returns the problems in the order of the indices, so that the result does
// not depend on the scheduling.
func Each(n int, work func(i int) error) diag.List {
	errs := make([]error, n)
	For(n, func(i int) { errs[i] = work(i) })
	var problems diag.List
	for _, err := range errs {
		problems.Add(err)
	}
	return problems
}

// UntilError is like For, but starts no more work once some has failed or ctx has ended.
// It returns the error of the lowest index.
func UntilError(ctx context.Context, n int, work func(i int) error) error {
	errs := make([]error, n)
	var failed atomic.Bool
	For(n, func(i int) {
		if ctx.Err() == nil && !failed.Load() {
			if errs[i] = work(i); errs[i] != nil {
				failed.Store(true)
			}
		}
	})
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

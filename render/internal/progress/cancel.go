package progress

import "context"

// UnlessCancelled returns what work does, or the context's error as soon as it has one. Work that
// cannot watch a context, such as a sort or a read from a terminal, is then left to end by itself,
// so it must not write to anything that the caller goes on to use.
func UnlessCancelled[T any](ctx context.Context, work func() (T, error)) (T, error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	if ctx.Err() == nil {
		go func() {
			value, err := work()
			done <- result{value, err}
		}()
	}
	select {
	case r := <-done:
		return r.value, r.err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// Package progress lets long work say how far it is, to whoever listens through its context, and
// lets callers stop waiting for it.
package progress

import (
	"context"
	"sync"
)

type key struct{}

type listener struct {
	sync.Mutex
	report func(stage string, done, total int)
}

// With returns a context whose work calls report, one call at a time. A nil report silences it.
func With(ctx context.Context, report func(stage string, done, total int)) context.Context {
	var l *listener
	if report != nil {
		l = &listener{report: report}
	}
	return context.WithValue(ctx, key{}, l)
}

// A Stage is a piece of work under way. It is safe for concurrent use, and nil if nobody listens.
type Stage struct {
	listener    *listener
	name        string
	done, total int
}

// Begin reports the start of a stage of so many parts, or 0 if they cannot be counted.
func Begin(ctx context.Context, name string, total int) *Stage {
	l, _ := ctx.Value(key{}).(*listener)
	if l == nil {
		return nil
	}
	s := &Stage{listener: l, name: name, total: total}
	s.Add(0)
	return s
}

// Over is like Begin, for parts that have stages of their own. Those would only flicker, so the
// context that it returns for them is silent. A lone part's own stages tell more, and are kept.
func Over(ctx context.Context, name string, total int) (context.Context, *Stage) {
	if total == 1 {
		return ctx, nil
	}
	return With(ctx, nil), Begin(ctx, name, total)
}

// Add reports that so many more parts are done.
func (s *Stage) Add(parts int) {
	if s == nil {
		return
	}
	s.listener.Lock()
	defer s.listener.Unlock()
	s.done = min(s.done+parts, s.total)
	s.listener.report(s.name, s.done, s.total)
}

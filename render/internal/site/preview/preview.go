// Package preview serves a course from memory, and builds it again whenever its files change.
package preview

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/course"
)

// hesitation is how long bad news waits, since some editors empty or remove a file as they save it.
const hesitation = 60 * time.Millisecond

// Options say what to serve.
type Options struct {
	course.Options
	Strict bool // warnings show as errors
	// Built is called after each build. The course is nil if the source did not open.
	Built func(c *course.Course, problems diag.List)
}

// A server holds the latest build, and behind it the last one without errors.
type server struct {
	sync.RWMutex
	latest, good *course.Course
	state        state
	changed      chan struct{} // closed when the state is replaced
}

// Serve answers on a listener until the context ends. It fails at once if the source does not open.
func Serve(ctx context.Context, listener net.Listener, opts Options) error {
	defer listener.Close()
	files, err := newWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer files.Close()
	opts.Preview, opts.Opening, files.modules = true, files.opening, opts.Execution.Allowed
	s, cache := &server{changed: make(chan struct{})}, course.NewCache()
	defer s.close()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	web := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer web.Close()
	for pages, first := 0, true; first || files.await(ctx, math.MaxInt64); first = false {
		c, problems := build(ctx, opts.Options, cache, files)
		for !first && (problems.Failed() || len(c.Tally().Pages) < pages) && files.await(ctx, hesitation) {
			closeIfAny(c)
			c, problems = build(ctx, opts.Options, cache, files)
		}
		if ctx.Err() != nil {
			closeIfAny(c)
			break
		}
		if c == nil && first {
			return problems.Err()
		}
		if opts.Strict {
			problems.FailOnWarnings()
		}
		otherFiles, failure := files.news()
		if failure != nil {
			problems.Add(diag.Pos{}.Warnf("%v", failure).Hintf("changes there will go unseen; on Linux, raise fs.inotify.max_user_watches"))
		}
		if c != nil {
			pages = len(c.Tally().Pages)
			cache.Save()
		}
		s.publish(c, problems, otherFiles)
		if first {
			go func() { stop(web.Serve(listener)) }()
		}
		opts.Built(c, problems)
	}
	if err := context.Cause(ctx); !errors.Is(err, ctx.Err()) {
		return err
	}
	return nil
}

// build starts again at each save if pages may run programs, so that nobody waits for one that they have mended.
func build(ctx context.Context, opts course.Options, cache *course.Cache, files *watcher) (*course.Course, diag.List) {
	if !opts.Execution.Allowed {
		return course.Build(ctx, opts, cache, nil)
	}
	for {
		attempt, end := context.WithCancel(ctx)
		outdated := make(chan bool)
		go func() {
			changed := files.await(attempt, math.MaxInt64)
			end()
			outdated <- changed
		}()
		c, problems := course.Build(attempt, opts, cache, nil)
		if end(); !<-outdated || ctx.Err() != nil {
			return c, problems
		}
		closeIfAny(c)
	}
}

func closeIfAny(c *course.Course) {
	if c != nil {
		c.Close()
	}
}

func (s *server) close() {
	s.Lock()
	defer s.Unlock()
	s.replace(nil, nil)
}

func (s *server) publish(c *course.Course, problems diag.List, otherFiles bool) {
	next := state{Version: fmt.Sprint(time.Now().UnixNano()), OtherFiles: otherFiles, Failed: problems.Failed(), Problems: []string{}}
	const mostShown = 50
	sorted := problems.Sorted()
	for _, warnings := range []bool{false, true} {
		for _, problem := range sorted {
			if problem.Warning == warnings && len(next.Problems) < mostShown {
				next.Problems = append(next.Problems, problem.Error())
			}
		}
	}
	s.Lock()
	defer s.Unlock()
	switch {
	case !next.Failed:
		s.replace(c, c)
	case c != nil:
		s.replace(c, s.good)
	}
	close(s.changed)
	s.state, s.changed = next, make(chan struct{})
}

func (s *server) replace(latest, good *course.Course) {
	for _, old := range slices.Compact([]*course.Course{s.latest, s.good}) {
		if old != latest && old != good {
			closeIfAny(old)
		}
	}
	s.latest, s.good = latest, good
}

package compare

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/compare/explain"
	"github.com/cleave/cleave/render/internal/compare/pixels"
	"github.com/cleave/cleave/render/internal/compare/snapshot"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
)

// A session is one run of Compare or Approve.
type session struct {
	Options
	ctx       context.Context
	approving bool
	roots     [2]string // the folders that names are within
	named     *pair     // the two files, if it is not folders that are compared

	finding sync.Once
	browser *snapshot.Browser
	absence error // why there is no browser

	mutex    sync.Mutex
	warnings diag.List
}

// An outcome is one image, page or figure, compared.
type outcome struct {
	Change
	explanation explain.Explanation
	files       []pair // what approving it copies or removes
	figure      group  // all of a figure's files, there or not; nil for anything else

	// For the report:
	shown    pair
	zoom     int       // pixels to a CSS pixel
	drawings [2][]byte // by the browser, where it drew the files
	found    pixels.Result
	records  [2]*picture.Record
}

// A baselineError is a fault in the old side, which approving the new one mends.
type baselineError struct{ error }

func (e baselineError) Unwrap() error { return e.error }

func blame(side int, err error) error {
	if side == before {
		return baselineError{err}
	}
	return err
}

func (s *session) findBrowser() (*snapshot.Browser, error) {
	s.finding.Do(func() {
		var programs []string
		if programs, s.absence = chromium.Find(s.Browser); s.absence == nil {
			s.browser = snapshot.New(s.ctx, programs)
		}
	})
	return s.browser, s.absence
}

func (s *session) close() {
	if s.browser != nil {
		s.browser.Close()
	}
}

func (s *session) warn(warning *diag.Diagnostic) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.warnings.Add(warning)
}

// compareAll returns the outcomes with answers first and the unchanged last.
func (s *session) compareAll(groups []group) ([]*outcome, diag.List) {
	slots := make([][]*outcome, len(groups))
	comparing := progress.Begin(s.ctx, "diffing", len(groups))
	problems := parallel.Each(len(groups), func(i int) (err error) {
		defer comparing.Add(1)
		if s.ctx.Err() == nil {
			slots[i], err = s.compareGroup(groups[i])
		}
		return err
	})
	outcomes := slices.Concat(slots...)
	urgency := []string{
		explain.Answer, explain.Steps, explain.Input, explain.Pixels, removed, added,
		explain.Renamed, explain.Text, explain.Layout, explain.Style,
	}
	rank := func(o *outcome) int {
		return slices.IndexFunc(append(urgency, ""), func(class string) bool { return class == "" || slices.Contains(o.Classes, class) })
	}
	slices.SortStableFunc(outcomes, func(a, b *outcome) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Path, b.Path)) })
	return outcomes, problems
}

func (s *session) compareGroup(g group) (outcomes []*outcome, err error) {
	if g.isFigure() {
		o, err := s.outcomeOf(g, s.compareFigure)
		switch {
		case err != nil:
			return nil, err
		case o != nil:
			return []*outcome{o}, nil
		case s.named != nil:
			g = group{*s.named}
		default:
			g = g[:2] // the JSON is someone else's
		}
	}
	var problems diag.List
	for _, p := range g {
		if p.anywhere() {
			o, err := s.outcomeOf(group{p}, s.compareFile)
			if problems.Add(err); err == nil {
				outcomes = append(outcomes, o)
			}
		}
	}
	return outcomes, problems.Err()
}

// outcomeOf runs a comparison and completes its outcome. In approving, a damaged baseline is just
// another change.
func (s *session) outcomeOf(g group, compare func(group) (*outcome, error)) (*outcome, error) {
	o, err := compare(g)
	if s.approving && errors.As(err, new(baselineError)) {
		fresh := slices.Clone(g)
		for i := range fresh {
			fresh[i].exists[before] = false
		}
		if sound, again := compare(fresh); sound != nil || again != nil {
			if o, err = sound, again; err == nil {
				o.Status, o.explanation = changed, explain.Explanation{}
				o.files = slices.DeleteFunc(slices.Clone(g), func(p pair) bool { return !p.anywhere() })
				if o.figure != nil {
					o.figure = g
				}
				o.explanation.Add(explain.Pixels, "the baseline's copy was unreadable")
			}
		}
	}
	if o == nil || err != nil {
		return nil, err
	}
	o.Classes, o.Summary = o.explanation.Classes(), o.explanation.Summary()
	if len(o.Classes) > 0 {
		o.Status, o.Fails = cmp.Or(o.Status, changed), s.Fails(o.Classes)
	}
	return o, nil
}

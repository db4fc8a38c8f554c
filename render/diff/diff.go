// Package diff compares images, or folders of them, with a baseline, and accepts changes into it.
// A change in one of cleave's own figures is classed and put into words.
package diff

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/compare/explain"
	"github.com/cleave/cleave/render/internal/diag"
)

// Options say which differences count. The zero value is exact. The tolerances apply to pixels
// only: a change in a figure's record always counts.
type Options struct {
	Threshold          float64           // how far a colour may move, from 0 to 1, by pixelmatch's YIQ metric
	IgnoreAntialiasing bool              // pass pixels that look like smoothed edges
	MaxPixels          int               // how many pixels of an image may differ
	Ignore             []image.Rectangle // areas of every image in which pixels may differ
	Pages              bool              // also compare screenshots of HTML pages
	Browser            string            // for pages and SVG; default: $CLEAVE_BROWSER, or the first found

	// The rest are for Compare alone.
	FailOn []string // the classes that fail; default: all
	Report string   // a folder for index.html, reg.json and junit.xml; default: no report
	Force  bool     // let the report replace files that cleave did not write
}

// The statuses of a change.
const (
	changed = "changed"
	added   = explain.Added
	removed = explain.Removed
)

// A Change is one image, page or figure that differs. A figure's three files are one change.
type Change struct {
	Path   string `json:"path"`   // slash-separated, within the folders; of a figure, its PNG
	Status string `json:"status"` // changed, added or removed
	// Classes lists all that differs, causes first: input, answer, steps, text, layout and style;
	// pixels, if nothing explains the difference; added and removed.
	Classes []string `json:"classes"`
	Summary string   `json:"summary"`
	Pixels  int      `json:"pixels"` // how many differ; 0 if the change is in an earlier step only
	// Fails is whether Options.FailOn names one of the classes. Since pixels might be any class
	// from input to style, naming any of those fails it too.
	Fails bool `json:"-"`
}

// A Result is what a comparison found.
type Result struct {
	Changes   []Change // answers first, and then by path
	Unchanged int
	Warnings  []render.Diagnostic
}

// Failed reports whether any change fails.
func (r Result) Failed() bool {
	return slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Fails })
}

// Compare compares two images or two folders. If some images are unreadable, the result still
// holds the others. Pass the error to render.Diagnostics for its positions.
func Compare(ctx context.Context, oldPath, newPath string, opts Options) (Result, error) {
	s := &session{ctx: ctx, Options: opts}
	defer s.close()
	groups, err := s.open(oldPath, newPath)
	if err != nil {
		return Result{}, err
	}
	outcomes, problems := s.compareAll(groups)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if len(outcomes) == 0 && !problems.Failed() {
		return Result{}, s.nothingIn(oldPath + " and " + newPath)
	}
	if opts.Report != "" {
		problems.Add(s.report(oldPath, newPath, outcomes, problems))
	}
	return s.result(outcomes), cmp.Or(ctx.Err(), problems.Err())
}

func (o Options) check() error {
	var problems diag.List
	if !(o.Threshold >= 0 && o.Threshold <= 1) {
		problems.Add(diag.Pos{Flag: "threshold"}.Errorf("%v is out of range", o.Threshold).Hintf("use a number from 0 (exact) to 1"))
	}
	if o.MaxPixels < 0 {
		problems.Add(diag.Pos{Flag: "max-pixels"}.Errorf("%d is out of range", o.MaxPixels).Hintf("use 0 or more"))
	}
	for _, class := range o.FailOn {
		if !slices.Contains(explain.Classes(), class) {
			problems.Add(diag.Pos{Flag: "fail-on"}.Errorf("there is no class %q", class).Suggest(class, explain.Classes()))
		}
	}
	return problems.Err()
}

func (o Options) fails(classes []string) bool {
	return len(o.FailOn) == 0 || slices.ContainsFunc(o.FailOn, func(class string) bool {
		return slices.Contains(classes, class) || slices.Contains(classes, explain.Pixels) && class != added && class != removed
	})
}

func (s *session) result(outcomes []*outcome) Result {
	r := Result{Changes: []Change{}, Warnings: render.Diagnostics(s.warnings)}
	for _, o := range outcomes {
		if o.Status == "" {
			r.Unchanged++
		} else {
			r.Changes = append(r.Changes, o.Change)
		}
	}
	return r
}

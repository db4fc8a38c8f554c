package render

import (
	"context"

	"github.com/cleave/cleave/render/internal/progress"
)

// WithProgress returns a context through which the work of this package, and of those below it,
// says how far it is. report gets one call at a time, and should return quickly. total is 0 for a
// stage whose parts cannot be counted. The stages' names, such as "reading", may change.
func WithProgress(ctx context.Context, report func(stage string, done, total int)) context.Context {
	return progress.With(ctx, report)
}

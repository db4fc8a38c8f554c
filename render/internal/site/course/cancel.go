package course

import (
	"context"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/progress"
)

// UnlessCancelled returns what Build or Open does, or no course as soon as ctx ends, since parsing
// or drawing one huge block can take seconds. An output folder takes no files once
// ctx has ended, so they can be left to end by themselves.
func UnlessCancelled(ctx context.Context, work func() (*Course, diag.List)) (*Course, diag.List) {
	type result struct {
		course   *Course
		problems diag.List
	}
	made, err := progress.UnlessCancelled(ctx, func() (made result, err error) {
		if made.course, made.problems = work(); made.course != nil && ctx.Err() != nil {
			made.course.Close()
			return result{}, ctx.Err()
		}
		return made, nil
	})
	made.problems.Add(err)
	return made.course, made.problems
}

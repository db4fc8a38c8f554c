package progress

import (
	"fmt"
	"slices"
	"sync"
	"testing"
)

func TestPartsAreCountedInOrderAndTheirOwnStagesAreSilent(t *testing.T) {
	var got []string
	ctx := With(t.Context(), func(stage string, done, total int) { got = append(got, fmt.Sprintf("%s %d/%d", stage, done, total)) })
	inner, pages := Over(ctx, "pages", 3)
	var workers sync.WaitGroup
	for range 3 {
		workers.Go(func() {
			Begin(inner, "running", 0).Add(1)
			pages.Add(1)
		})
	}
	workers.Wait()
	Begin(ctx, "writing", 0)
	if want := []string{"pages 0/3", "pages 1/3", "pages 2/3", "pages 3/3", "writing 0/0"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

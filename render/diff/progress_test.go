package diff_test

import (
	"slices"
	"testing"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/diff"
)

func TestProgressCountsTheImages(t *testing.T) {
	var reports [][2]int
	ctx := render.WithProgress(t.Context(), func(_ string, done, total int) { reports = append(reports, [2]int{done, total}) })
	files := tree{"a.png": dots(), "b.png": dots()}
	_, err := diff.Compare(ctx, files.write(t), files.write(t), diff.Options{})
	if check(t, err); !slices.Equal(reports, [][2]int{{0, 2}, {1, 2}, {2, 2}}) {
		t.Errorf("reported %v", reports)
	}
}

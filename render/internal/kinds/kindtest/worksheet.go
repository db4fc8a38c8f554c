package kindtest

import (
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
)

// DrawExercise checks the layout of an exercise's blank and solved figures, in both languages.
func DrawExercise(t testing.TB, kind *figure.Kind, block string) {
	t.Helper()
	for _, language := range []figure.Language{figure.Chinese, figure.English} {
		posed := Pose(t, kind, block, 1)
		for _, instance := range []*figure.Instance{posed.Question, posed.Solution} {
			drawing, err := instance.Draw(language)
			if err != nil {
				t.Fatalf("%s\n%v", block, err)
			}
			for _, fault := range Audit(drawing.Scene) {
				t.Errorf("%s\nin %s: %s", block, language, fault)
			}
		}
	}
}

// RefusesToAsk checks that a block with `ask` gives a hinted error whose text holds the given words.
func RefusesToAsk(t testing.TB, kind *figure.Kind, block, words string) {
	t.Helper()
	if _, _, err := TryPose(t, kind, block, 1); err == nil || !strings.HasPrefix(err.Error(), "block:") ||
		!strings.Contains(err.Error(), words) || !strings.Contains(err.Error(), "hint: ") {
		t.Errorf("%s\ngave %v\nwant a hinted error with %q", block, err, words)
	}
}

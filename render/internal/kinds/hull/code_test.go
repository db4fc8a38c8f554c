package hull

import (
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestStepsFollowTheListing(t *testing.T) {
	for _, c := range []struct{ block, step, code, calls string }{
		{"", "extremes", "extremes(points)", "quickhull(1..11)"},
		{"", "farthest", "takeFarthest", "quickhull(1..11) > expand(p₁, p₁₁)"},
		{"", "8", "partition(rest, p, b)", "quickhull(1..11) > expand(p₁, p₁₁) > expand(p₁, p₆)"},
		{"", "lower", "expand(b, a, lower)", "quickhull(1..11)"},
		{"random: 500", "triangle", "partition(rest, p, b)", ""},
		{"random: 1", "1", "func ", "quickhull(1..1)"},
	} {
		kindtest.Runs(t, Kind(), c.block, c.step, c.code, c.calls)
	}
}

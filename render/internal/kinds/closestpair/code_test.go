package closestpair

import (
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestStepsFollowTheListing(t *testing.T) {
	for _, c := range []struct{ block, step, code, calls string }{
		{"", "median", "median := ", "solve(1..12)"},
		{"", "right", "s.solve(p[half:])", "solve(1..12)"},
		{"", "strip", "strip := ", "solve(1..12)"},
		{"", "improvement", "best = pq", "solve(1..12) > scan(strip, d)"},
		{"random: 5000", "scan", "range strip", "solve(1..5000) > scan(strip, d)"},
		{"random: 3", "4", "p[1], p[2]", "solve(1..3) > solveDirectly(1..3)"},
	} {
		kindtest.Runs(t, Kind(), c.block, c.step, c.code, c.calls)
	}
}

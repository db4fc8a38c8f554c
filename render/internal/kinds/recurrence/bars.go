package recurrence

import (
	"math"
	"slices"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/input/elementary"
)

// bars returns each level's cost as a share of the greatest, for the n whose first leaves are at
// leafLevel. Where the levels differ geometrically, slower factors would hide that in so low a
// tree, and are left out.
func (s *solved) bars() []float64 {
	logs := make([]float64, leafLevel+1)
	for i := range leafLevel {
		switch {
		case s.f == nil, s.lacksCommonRatio() && i > 0:
			logs[i] = math.Inf(-1)
		case s.Case == recurrence.Balanced:
			logs[i] = s.slowFactor(leafLevel - i)
		case i > 0:
			logs[i] = float64(float64(i) * elementary.Log2(min(s.Ratio.Float64(), math.MaxFloat64)))
		}
	}
	if s.lacksCommonRatio() {
		logs[leafLevel] = math.Inf(-1)
	} else if s.f != nil {
		gap := s.Leaves.Degree.Float64() - s.f.Degree.Float64()
		if s.subtracts() {
			gap = s.Leaves.Rate.Float64() - s.f.Rate.Float64()
		}
		logs[leafLevel] = float64(gap * stride(s.smallest()) * leafLevel)
	}
	greatest := slices.Max(logs)
	for i := range logs {
		logs[i] = elementary.Exp2(logs[i] - greatest)
	}
	return logs
}

// slowFactor returns the logarithm of what the ratio leaves out of a level's cost, at some height
// above the leaves.
func (s *solved) slowFactor(height int) (log float64) {
	x, exponents := float64(height), []recurrence.Number{s.f.Log, s.f.LogLog}
	if s.subtracts() {
		x, exponents = float64(1+height*s.smallest().Less), []recurrence.Number{s.f.Degree, s.f.Log, s.f.LogLog}
	}
	for _, exponent := range exponents {
		x = elementary.Log2(max(x, 1))
		log += float64(exponent.Float64() * x)
	}
	return log
}

// barsAreRough reports whether bars leaves a factor out.
func (s *solved) barsAreRough() bool {
	return s.f != nil && s.Case != recurrence.Balanced && s.hasSlowFactor()
}

// hasSlowFactor reports whether the cost has a factor that the ratio between levels leaves out.
func (s *solved) hasSlowFactor() bool { return s.hasLogs() || s.subtracts() && s.f.Degree.Sign() != 0 }

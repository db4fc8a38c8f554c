package corpus

import (
	"os"
	"testing"
)

func TestEveryPointSetHasItsFileAndItsAnswers(t *testing.T) {
	EachPointSet(t, func(t *testing.T, set PointSet) {
		if _, err := os.Stat(set.Path); err != nil {
			t.Error(err)
		}
		set = set.AsFloat64()
		if len(set.Hull) == 0 || set.Area == nil || set.N > 1 && (set.ClosestD2 == nil || len(set.ClosestPair) != 2 || set.ClosestTies == 0) {
			t.Errorf("answers are missing: %+v", set)
		}
	})
}

package sites

import (
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/algos/internal/pointtest"
)

func TestEveryFamilyIsSortedStablyInFewDeals(t *testing.T) {
	for _, f := range pointtest.Families() {
		for _, n := range []int{0, 1, 25, 300, 70_000} {
			points, loose := f.Points(n, 1), make([]Site, n)
			for i, p := range points {
				loose[i] = Site{p, i}
			}
			got, err := Sorted(t.Context(), points)
			var sorter Sorter
			if sorter.Sort(t.Context(), loose); err != nil || !slices.Equal(got, loose) || sorter.dealt > 10*n {
				t.Fatalf("%s, %d points: error %v, %d dealt", f.Name, n, err, sorter.dealt)
			}
			for i, s := range got {
				if s.Point != points[s.Index] {
					t.Fatalf("%s, %d points: %v is not in the input", f.Name, n, s)
				}
				if i > 0 && (geom.Compare(got[i-1].Point, s.Point) > 0 || got[i-1].Point == s.Point && got[i-1].Index >= s.Index) {
					t.Fatalf("%s, %d points: %v comes before %v", f.Name, n, got[i-1], s)
				}
			}
		}
	}
}

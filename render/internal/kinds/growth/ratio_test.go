package growth

import (
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestARatioChartIsAddedOnlyWhereDotsTouch(t *testing.T) {
	for block, panels := range map[string]int{
		"of: strassen": 2, "of: strassen\nscale: linear": 2, "of: strassen\nsizes: 64,128,256,512": 2,
		"curves: 5n^3\nof: closest-pair": 2, "of: closest-pair\ncurves: 5n^3 + 1000 - 125n": 2,
		"of: strassen\nsizes: 1,2,4": 1, "of: closest-pair\ncurves: n": 1, "curves: n, n + 1": 1, "": 1,
	} {
		if got := len(kindtest.Draw(t, testKind(), block).Scene.Panels); got != panels {
			t.Errorf("%s\n%d panels, want %d", block, got, panels)
		}
	}
}

func TestARoundedRatioKeepsItsSideOfOne(t *testing.T) {
	for ratio, want := range map[float64]string{1: "1", 1.047: "1.05", 0.918: "0.92", 0.9996: "0.9996", 2.083: "2.1", 123.4: "123"} {
		if got := rounded(ratio).String(); got != want {
			t.Errorf("%v is %s, want %s", ratio, got, want)
		}
	}
}

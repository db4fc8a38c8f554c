package all

import (
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestGrowthChartsEveryCounter(t *testing.T) {
	growth, _ := Find("growth")
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		if kind.Counter == nil {
			t.Skip("its input has no size")
		}
		checkBlock(t, growth, "of: "+kind.Name)
	})
}

func TestGrowthCountsRealRuns(t *testing.T) {
	growth, _ := Find("growth")
	kindtest.Values(t, growth, "of: tromino\nsizes: 2,4,8", map[string]string{"counts": "[[1,5,21]]"})
	kindtest.Values(t, growth, "", map[string]string{"of": `["closest-pair"]`, "sizes": "[8,16,32,64,128,256,512,1024]", "crossover": "null"})
}

func BenchmarkDefaultGrowth(b *testing.B) {
	growth, _ := Find("growth")
	for b.Loop() {
		if _, err := kindtest.Run(b, growth, "").Draw(figure.English); err != nil {
			b.Fatal(err)
		}
	}
}

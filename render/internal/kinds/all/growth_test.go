package all

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/text"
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
	kindtest.Values(t, growth, "", map[string]string{"of": `["closest-pair"]`, "sizes": "[8,16,32,64,128,256,512,1024]",
		"crossover": "null"})
}

func TestGrowthShowsWhereStrassenOvertakes(t *testing.T) {
	growth, _ := Find("growth")
	kindtest.Values(t, growth, "of: strassen", map[string]string{"crossover": "1024"})
	kindtest.Refuses(t, growth, "of: strassen\nsizes: 4,600", "2:10", "pad")
	written := func(block string) (all string) {
		for _, panel := range kindtest.Draw(t, growth, block).Scene.Panels {
			for _, item := range panel.Items {
				if item.Text != nil {
					all += item.Text.Plain + " "
				}
			}
		}
		return all
	}
	for block, wanted := range map[string][]string{
		"of: strassen":                        {"1.05 at 512", "0.92 at 1024", "without doing the arithmetic"},
		"of: strassen, tromino\nsizes: 2,128": {"For Strassen and schoolbook: real runs up to"},
	} {
		for _, want := range wanted {
			if got := written(block); !strings.Contains(got, want) {
				t.Errorf("%s\nthe chart lacks %q: %s", block, want, got)
			}
		}
	}
}

func BenchmarkDefaultGrowth(b *testing.B) {
	growth, _ := Find("growth")
	for b.Loop() {
		if _, err := kindtest.Run(b, growth, "").Draw(figure.English); err != nil {
			b.Fatal(err)
		}
	}
}

func TestRivalsDoNotFlattenALinearComparison(t *testing.T) {
	growth, _ := Find("growth")
	for scale, want := range map[string]bool{"log": true, "linear": false} {
		drawn := false
		for _, item := range kindtest.Draw(t, growth, "of: merge-sort, closest-pair\nscale: "+scale).Scene.Panels[0].Items {
			drawn = drawn || item.Text != nil && item.Text.Plain == "all pairs"
		}
		if drawn != want {
			t.Errorf("on %s axes, the rival is drawn: %v", scale, drawn)
		}
	}
}

func TestAKindMadeAtRunTimeIsFoundAndCounted(t *testing.T) {
	model, _ := Find("chocolate")
	made := *model
	made.Name = "made"
	growth, _ := Find("growth", &made)
	if found, err := Find("made", &made); found != &made {
		t.Fatal(err)
	}
	if counts := kindtest.Run(t, growth, "of: made\nsizes: 2, 4").Values["counts"].String(); !strings.Contains(counts, "3, 15") {
		t.Errorf("the counts are %s", counts)
	}
}

func TestGrowthCountsAUsersPrograms(t *testing.T) {
	growth, _ := Find("growth")
	trace, _ := Find("trace")
	kindtest.Need(t, trace)
	const program = "source: |\n  def f(n):\n      return n < 1 or f(n - 1) and f(n - 1)\n  def g(n):\n      return n < 2 or g(n // 2)\n"
	kindtest.Values(t, growth, program+"call: f(n), g(n)\ncount: calls\nsizes: 2, 4, 8",
		map[string]string{"of": `["f","g"]`, "counts": "[[7,31,511],[2,3,4]]"})
	for call, want := range map[string]string{"f(n)\nsizes: 2, 4, 8, 12": "2^n is nearest", "g(n)": "log₂ n is nearest"} {
		drawing, err := kindtest.Run(t, growth, program+"call: "+call).Draw(figure.English)
		if err != nil {
			t.Fatal(err)
		}
		if got := drawing.Describe(3); !strings.Contains(got, want) {
			t.Errorf("%s: %s", call, got)
		}
	}
	kindtest.Refuses(t, growth, program+"call: f(3)", "6:7", "cannot grow")
	const hidden = "source: |\n  def f(a):\n      return %s\ncall: f(list(range(n)))\n"
	kindtest.Values(t, growth, fmt.Sprintf(hidden, "a[0] < max(a)")+"sizes: 2, 4", map[string]string{"counts": "[[2,4]]"})
	kindtest.Refuses(t, growth, fmt.Sprintf(hidden, "a[0] < a.index(1)"), "4:7", "cannot count the comparisons that `index` makes")
	kindtest.Refuses(t, growth, fmt.Sprintf(hidden, "len(a)")+"count: comparisons", "5:8", "no comparison")
	kindtest.Values(t, growth, fmt.Sprintf(hidden, "[min(i, len(a)) for i in a]")+"sizes: 2, 4", map[string]string{"counts": "[[3,5]]"})
}

func TestTwoKindsShareOneRival(t *testing.T) {
	growth, _ := Find("growth")
	said := ""
	for _, step := range kindtest.Draw(t, growth, "of: karatsuba, karatsuba-differences\nsizes: 6, 12").Steps {
		said += text.Plain(step.Narration)
	}
	if strings.Count(said, "Run schoolbook") != 1 || !strings.Contains(said, "Run Karatsuba by differences") ||
		!strings.Contains(said, "counted on real runs") {
		t.Error(said)
	}
}

package hull

import (
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/hull"
	"github.com/cleave/cleave/render/internal/corpus"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/kinds/pointset"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	const tied, line = "points: (0,0), (3,2), (2,2), (1,2), (4,0), (1,-2), (3,-2), (2,2)", "points: (2,2), (0,0), (3,3), (1,1), (2,2)"
	for block, want := range map[string]map[string]string{
		"": {
			"n": "11", "count": "7", "area": `"135.5"`, "vertices": "[[0,4],[5,0],[12,1],[15,5],[13,10],[8,12],[1,11]]",
			"pivots": "[[8,12],[1,11],[13,10],[5,0],[12,1]]", "collinear": `"drop"`,
		},
		"points: (5, 7)":                           {"vertices": "[[5,7]]", "area": `"0"`, "pivots": "[]"},
		"points: (5, 7), (5, 7), (5, 7)":           {"vertices": "[[5,7]]", "n": "3", "count": "1"},
		"points: (0.1,0.3), (0.2,0.6), (0.3,0.9)":  {"vertices": "[[0.1,0.3],[0.3,0.9]]"},
		"points: (0,0), (0.001,0), (0,0.001)":      {"area": `"0.0000005"`},
		"points: (0,0), (1e300,0), (0,2e300)":      {"area": `"1` + strings.Repeat("0", 600) + `"`},
		"points: (0,0), (1e-300,0), (0,-2e-300)":   {"area": `"0.` + strings.Repeat("0", 599) + `1"`},
		"points: (-1e308,0), (1e308,0), (0,1e-99)": {"vertices": "[[-1e308,0],[1e308,0],[0,1e-99]]"},
		tied:                       {"pivots": "[[1,2],[3,2],[3,-2],[1,-2]]", "count": "6"},
		tied + "\ncollinear: keep": {"pivots": "[[1,2],[3,2],[3,-2],[1,-2]]", "vertices": "[[0,0],[1,-2],[3,-2],[4,0],[3,2],[2,2],[1,2]]"},
		line:                       {"vertices": "[[0,0],[3,3]]"},
		line + "\ncollinear: keep": {"vertices": "[[0,0],[1,1],[2,2],[3,3]]", "area": `"0"`},
	} {
		kindtest.Values(t, Kind(), block, want)
		kindtest.Draw(t, Kind(), block)
	}
	kindtest.Refuses(t, Kind(), "collinear: kep", "1:12", `did you mean "keep"`)
}

func TestFilesWithKnownAnswers(t *testing.T) {
	corpus.EachPointSet(t, func(t *testing.T, set corpus.PointSet) {
		block := "file: " + strconv.Quote(set.Path)
		run := kindtest.Run(t, Kind(), block)
		want := figure.List(set.AsFloat64().Hull, run.Inputs["points"].At)
		if got := run.Values["vertices"]; got.String() != want.String() || run.Values["n"].String() != fmt.Sprint(set.N) {
			t.Errorf("%s points with vertices %s, want %d with %s", run.Values["n"], got, set.N, want)
		}
		area, _ := new(big.Rat).SetString(run.Values["area"].String())
		miss, _ := new(big.Rat).Sub(area, set.Area).Float64()
		// An area of more digits comes from numbers too long to be exact, whose rounding shows in it.
		allowed := 0.0
		if size, _ := set.Area.Float64(); set.Area.Denom().BitLen() > 64 {
			allowed = 1e-12 * size
		}
		if miss > allowed || miss < -allowed {
			t.Errorf("area %s, want %s", run.Values["area"], set.Area.FloatString(30))
		}
		kindtest.Draw(t, Kind(), block)
	})
}

func TestLibraryChecker(t *testing.T) {
	inputs, _ := filepath.Glob(filepath.Join(corpus.Path(t, "library-checker/static_convex_hull"), "*.in"))
	if len(inputs) == 0 {
		t.Fatal("there are no inputs")
	}
	for _, path := range inputs {
		questions, answers := wordsOf(t, path)[1:], wordsOf(t, strings.TrimSuffix(path, ".in")+".out")
		for len(questions)+len(answers) > 0 {
			points, want := takePoints(&questions), takePoints(&answers)
			if points != "[]" {
				kindtest.Values(t, Kind(), "points: "+points, map[string]string{"vertices": want})
			} else if got, err := hull.Quickhull(nil, hull.Drop, nil); err != nil || len(got.Vertices) > 0 || want != "[]" {
				t.Errorf("%s: no points give %v, %v; want %s", path, got, err, want)
			}
		}
	}
}

func wordsOf(t *testing.T, path string) []string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))
}

// takePoints removes a count and that many points, and returns them as JSON.
func takePoints(words *[]string) string {
	n, _ := strconv.Atoi((*words)[0])
	points := make([]string, n)
	for i := range points {
		points[i] = "[" + (*words)[2*i+1] + "," + (*words)[2*i+2] + "]"
	}
	*words = (*words)[2*n+1:]
	return "[" + strings.Join(points, ",") + "]"
}

func TestTheRivalFindsTheSameNumberOfEdges(t *testing.T) {
	points := pointset.Generate(60, "disk", figure.NewRandom(1))
	result, _ := hull.Quickhull(points, hull.Drop, nil)
	if edges, tests := tryEveryPair(points); edges != len(result.Vertices) || tests != 60*59/2*58 {
		t.Errorf("%d edges in %d tests, and quickhull has %d vertices", edges, tests, len(result.Vertices))
	}
}

func BenchmarkMillionPoints(b *testing.B) {
	for _, shape := range []string{"square", "circle"} {
		b.Run(shape, func(b *testing.B) {
			for b.Loop() {
				if _, err := kindtest.Run(b, Kind(), "random: 1000000\nshape: "+shape).Draw(figure.English); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestATaskWithATieSaysHowToBreakIt(t *testing.T) {
	for block, tied := range map[string]bool{"": false, "points: (0,0), (0,1), (1,3), (3,3), (4,0)": true} {
		instance := kindtest.Run(t, Kind(), block)
		instance.Practice = true
		var prompts string
		for _, step := range kindtest.DrawInstance(t, instance, block).Steps {
			if step.Task != nil {
				prompts += step.Task.Prompt.In(figure.English)
			}
		}
		if prompts == "" || strings.Contains(prompts, "ties") != tied || strings.Contains(prompts, "largest angle") != tied {
			t.Errorf("%q: the tasks are: %s", block, prompts)
		}
	}
}

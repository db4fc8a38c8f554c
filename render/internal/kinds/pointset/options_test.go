package pointset

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/cleave/cleave/algos/geom"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// echoKind reports the points that it is given.
func echoKind() *figure.Kind {
	return &figure.Kind{Name: "echo", Options: Options(), Run: func(ctx context.Context, args *figure.Args) (*figure.Outcome, error) {
		p, err := Read(ctx, args, []geom.Point{{X: 1, Y: 2}, {X: 3, Y: 4}})
		if err != nil {
			return nil, err
		}
		return &figure.Outcome{Inputs: p.used, Values: figure.Values{"names": figure.List(p.Names, figure.String)}}, nil
	}}
}

func TestEveryFormOfInlinePoints(t *testing.T) {
	for names, forms := range map[string][]string{
		`[]`: {
			"[[0, 2.5], [-1, 1]]", "(0, 2.5), (-1, 1)", "[(0, 2.5), (-1, 1)]", "[( 0,2.50 ), (−1,1e0)]", "((0, 2.5), (-1, 1))",
			`["0,2.5", "(-1, 1)"]`, "\n  - [0, 2.5]\n  - -1, 1", "\n- (0, 2.5)\n- (-1, 1)",
			"[{x: 0, y: 2.5}, {y: 1, x: -1}]", "[[0, 2.5, null], [-1, 1]]",
		},
		`["A","7"]`: {
			`[[0, 2.5, A], [-1, 1, "7"]]`, `(0, 2.5, A), (-1, 1, "7")`, "{A: [0, 2.5], 7: [-1, 1]}", "\n  A: (0, 2.5)\n  7: -1, 1",
			"[{x: 0, y: 2.5, name: A}, {x: -1, y: 1, name: 7}]",
		},
		`["","北京"]`: {"[(0, 2.5), (-1, 1, 北京)]"},
	} {
		for _, form := range forms {
			kindtest.Values(t, echoKind(), "points: "+form, map[string]string{"points": "[[0,2.5],[-1,1]]", "names": names})
		}
	}
	for _, form := range []string{"(3, 4)", "[[3, 4]]", "[(3, 4)]", "((3, 4))"} {
		kindtest.Values(t, echoKind(), "points: "+form, map[string]string{"points": "[[3,4]]"})
	}
}

func TestRefusedPoints(t *testing.T) {
	for _, c := range [][3]string{
		{"points: []", "1:9", "no points"},
		{"points: {}", "1:9", "no points"},
		{"points: [1, 2]", "1:10", "expected a point"},
		{"points: ()", "1:9", "expected a point"},
		{"points: [[0, 2], [1]]", "1:18", "expected a point"},
		{"points: [[0, 2, A, B]]", "1:10", "expected a point"},
		{"points: [[0, 2, [A]]]", "1:10", "expected a point"},
		{"points: [(0, 2), (1, 1]", "1:18", "expected a point"},
		{"points: (0, 2), (1, 1),", "1:24", "expected a point"},
		{"points: (0, 2) (1, 1)", "1:9", "expected a point"},
		{"points: （0，2），（1，1）", "1:9", "full-width"},
		{"points: [[0, 2, 5]]", "1:17", "not three"},
		{"points: [(0, 2, 5)]", "1:17", "not three"},
		{"points: [[0, two]]", "1:14", "two"},
		{"points: [(zero, 2)]", "1:11", "zero"},
		{"points: (0, 2), (1, NaN)", "1:21", "NaN"},
		{"points: [[1e999, 0]]", "1:11", "1e999"},
		{"points: [{x: 0}]", "1:10", "expected a point"},
		{"points: [{x: 0, y: 1, z: 2}]", "1:23", `no "z"`},
		{"points: {A: [0, 2, B]}", "1:20", "second name"},
		{"points: (0, 2)\nrandom: 5", "2:9", "cannot both"},
		{"points: (0, 2)\nshape: disk", "2:8", "cannot both"},
		{"columns: 1,2", "1:10", "without file"},
		{"random: 0", "1:9", "out of range"},
		{"random: 20000001", "1:9", "20000000"},
		{"shape: disc", "1:8", `did you mean "disk"`},
		{"file: absent.csv", "1:7", "absent.csv"},
	} {
		kindtest.Refuses(t, echoKind(), c[0], c[1], c[2])
	}
}

func TestOmittedInputsAreDerived(t *testing.T) {
	kindtest.Values(t, echoKind(), "", map[string]string{"points": "[[1,2],[3,4]]"})
	kindtest.Values(t, echoKind(), "seed: 1", map[string]string{"random": "2", "shape": `"square"`})
	kindtest.Values(t, echoKind(), "shape: grid", map[string]string{"random": "2", "shape": `"grid"`})
	kindtest.Values(t, echoKind(), "seed: 1\npoints: (5, 6)", map[string]string{"points": "[[5,6]]"})
}

func TestAFileIsReadByItsColumns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "survey.txt")
	if err := os.WriteFile(path, []byte("1 0.5 2\n2 3 4\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	kindtest.Values(t, echoKind(), "columns: 2,3,1\nfile: "+strconv.Quote(path),
		map[string]string{"points": "[[0.5,2],[3,4]]", "names": `["1","2"]`})
}

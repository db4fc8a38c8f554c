package recurrence

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

var (
	drawnForm = regexp.MustCompile(`^(\d+)T\(n/(\d+)\) \+ [2-9](.*)$`)
	// cellForm is (p/q)^k · n^d · log n / r^k, of which any part may be missing.
	cellForm = regexp.MustCompile(`^(?:\(?(\d+)(?:/(\d+))?\)?(?:\^(\w))?)?(n(?:\^([\d.]+))?)?(logn)?(?:/(\d+)(?:\^(\w))?)?$`)
	bare     = strings.NewReplacer(`\sqrt{n}`, "n^0.5", "sqrt(n)", "n^0.5", `\log`, "log", "{", "", "}", "", " ", "")
)

// cellValue evaluates a cost, a bound or a cell of the table.
func cellValue(t *testing.T, tex string, n float64, i int) float64 {
	t.Helper()
	if inner, bound := strings.CutPrefix(tex, `\Theta(`); bound {
		tex = strings.TrimSuffix(inner, ")")
	}
	if strings.Contains(tex, `\log_`) { // of the leaves
		return valueAt(t, tex, n)
	}
	match := cellForm.FindStringSubmatch(bare.Replace(tex))
	if match == nil {
		t.Fatalf("cannot read %s", tex)
	}
	part := func(k int) float64 {
		x, _ := strconv.ParseFloat(strings.ReplaceAll(cmp.Or(match[k], "1"), "i", fmt.Sprint(i)), 64)
		return x
	}
	value := math.Pow(part(1)/part(2), part(3)) / math.Pow(part(7), part(8))
	if match[4] != "" {
		value *= math.Pow(n, part(5))
	}
	if match[6] != "" {
		value *= math.Log2(n)
	}
	return value
}

// unroll returns the nodes, size and cost of every level of the tree for n = b^height, and its total.
func unroll(a, b float64, height int, f func(float64) float64) (levels [][3]float64, total float64) {
	for nodes, size := 1.0, math.Pow(b, float64(height)); len(levels) <= height; nodes, size = nodes*a, size/b {
		levels, total = append(levels, [3]float64{nodes, size, nodes * f(size)}), total+nodes*f(size)
	}
	return levels, total
}

func TestAClassGetsEveryCaseAndRightKeys(t *testing.T) {
	const height, someLevel = 20, 7
	near := func(x, y, tolerance float64) bool { return math.Abs(x/y-1) < tolerance }
	for student := 1; student <= 200; student++ {
		posed := kindtest.Pose(t, Kind(), "ask: answer, case, bound, levels, table", student)
		typed, parts := posed.Given["formula"].String(), posed.Parts
		match := drawnForm.FindStringSubmatch(typed)
		a, b := cellValue(t, match[1], 0, 0), cellValue(t, match[2], 0, 0)
		f := func(n float64) float64 { return cellValue(t, match[3], n, 0) }
		levels, total := unroll(a, b, height, f)
		_, taller := unroll(a, b, 2*height, f)
		n, ratio, bound := levels[0][1], levels[1][2]/levels[0][2], parts[2].Answer.TeX(figure.Auto)

		where := [...]string{"root", "balanced", "leaves"}[1+cmp.Compare(math.Round(ratio*100), 100)]
		if parts[1].Answer.String() != where || !near(total/cellValue(t, bound, n, 0), taller/cellValue(t, bound, n*n, 0), 0.05) ||
			parts[0].Answer.String() != fmt.Sprintf("[%s, %s]", where, parts[2].Answer) ||
			parts[3].Answer.String() != parts[4].Answer.String() {
			t.Errorf("%s: the key says %s, %s and %s", typed, parts[0].Answer, parts[1].Answer, bound)
		}
		for row, level := range []int{0, 1, 2, someLevel, height} {
			for c, want := range levels[level] {
				if cell := parts[3].Answer.At(row).At(c).TeX(figure.Auto); !near(cellValue(t, cell, n, someLevel), want, 1e-9) {
					t.Errorf("%s: level %d has %s, want %g", typed, level, cell, want)
				}
			}
		}
		if a > 4 || b > 4 || !strings.HasPrefix(match[3], "n") {
			t.Errorf("%s is too large to draw, or its cost has another shape", typed)
		}
	}
}

func TestDrawnRecurrencesAreEquallyHard(t *testing.T) {
	for student := 1; student <= 90; student++ {
		where := cases[student%3]
		posed := kindtest.Pose(t, Kind(), "ask: case\ncase: "+where, student)
		typed := posed.Given["formula"].String()
		match := drawnForm.FindStringSubmatch(typed)
		a, b := cellValue(t, match[1], 0, 0), cellValue(t, match[2], 0, 0)
		want := map[string]float64{"leaves": b, "balanced": 1, "root": 1 / b}[where]
		if ratio := a / cellValue(t, match[3], b, 0); ratio != want || a > 27 || match[3] == "" || posed.Parts[0].Answer.String() != where {
			t.Errorf("%s is a poor exercise in the case %s", typed, where)
		}
		exact := kindtest.Pose(t, Kind(), "ask: exact, levels\ncase: "+where, student)
		answer := exact.Parts[0].Answer.String()
		if strings.Count(answer, " + ")+strings.Count(answer, " − ") != 1 || strings.Contains(answer, "/") {
			t.Errorf("%s has the solution %s", exact.Given["formula"], answer)
		}
	}
	kindtest.Refuses(t, Kind(), "formula: T(n/2) + 1\ncase: root", "2:7", "cannot both")
	kindtest.RefusesToAsk(t, Kind(), "formula: T(n/2) + 1\nask: exact", "needs base cases")
	kindtest.RefusesToAsk(t, Kind(), "formula: T(n-1) + 1/n, T(1) = 1\nask: exact", "no exact solution")
	kindtest.RefusesToAsk(t, Kind(), "formula: aT(n/b) + f(n)\nask: bound", "no one answer")
}

func TestTheThreeCasesAreEquallyLikely(t *testing.T) {
	const draws, slack = 3000, 80 // three standard deviations
	counts, random := map[int]int{}, figure.NewRandom(1)
	for range draws {
		match := drawnForm.FindStringSubmatch(generate(new(figure.Args), random)["formula"])
		counts[cmp.Compare(cellValue(t, match[1], 0, 0), math.Round(cellValue(t, match[3], cellValue(t, match[2], 0, 0), 0)))]++
	}
	for sign := -1; sign <= 1; sign++ {
		if surplus := counts[sign] - draws/3; max(surplus, -surplus) > slack {
			t.Errorf("the cases came up %v times", counts)
		}
	}
}

func TestTheQuestionLooksTheSameInEveryCase(t *testing.T) {
	var first []any
	for _, cost := range []string{"n", "n^2", "n^3", "n^2 log n"} {
		posed := kindtest.Pose(t, Kind(), "formula: 4T(n/2) + "+cost+"\nask: answer, case, bound, levels", 1)
		drawing, err := posed.Question.Draw(figure.English)
		if err != nil {
			t.Fatal(err)
		}
		seen := []any{drawing.Scene, posed.Conventions.In(figure.English)}
		for _, part := range posed.Parts {
			seen = append(seen, part.Ask.In(figure.English), part.Room)
		}
		if first == nil {
			first = seen
		} else if !reflect.DeepEqual(seen, first) {
			t.Errorf("the cost %s changes the question", cost)
		}
	}
}

func TestAnAuthorsFormulaIsKeptAndWorded(t *testing.T) {
	for _, known := range answers {
		posed := kindtest.Pose(t, Kind(), "formula: "+known[0]+"\nask: answer", 1)
		part := posed.Parts[0]
		if want := fmt.Sprintf("[%s, %s]", known[2], known[1]); part.Answer.String() != want {
			t.Errorf("%s: the key says %s, want %s", known[0], part.Answer, want)
		}
		for _, message := range append(part.Working, part.Ask, part.Result, posed.Setting, posed.Conventions) {
			if figure.PlainText(message.In(figure.Chinese)) == figure.PlainText(message.In(figure.English)) {
				t.Errorf("%s: %s is not translated", known[0], message.ID)
			}
		}
	}
	kindtest.RefusesToAsk(t, Kind(), "formula: T(n/3) + T(2n/3) + n\nask: bound, levels", "differ in size")
}

func TestTheFigureSaysWhenItSimplifiesTheCost(t *testing.T) {
	for cost, want := range map[string]bool{"n^2": false, "7n^2": true, "n^2 + n": true} {
		said := false
		for _, panel := range kindtest.Draw(t, Kind(), "formula: 8T(n/2) + "+cost).Scene.Panels {
			for _, item := range panel.Items {
				said = said || item.Text != nil && strings.Contains(item.Text.Plain, "order")
			}
		}
		if said != want {
			t.Errorf("%s: the note is there: %v", cost, said)
		}
	}
}

func TestASteepTableIsMarkedExactly(t *testing.T) {
	for _, formula := range []string{"4T(n-1) + 1", "T(n-1) + n!", "T(n-30) + log n"} {
		key := kindtest.Pose(t, Kind(), "ask: levels\nformula: "+formula, 1).Parts[0].Key
		if key.Mark(key.Text()).Share != 1 {
			t.Errorf("%s: the key does not take its own answer", formula)
		}
		for _, typed := range key.Perturbed() {
			if key.Mark(typed).Share == 1 {
				t.Errorf("%s: %s is marked right", formula, typed)
			}
		}
	}
}

func TestACaseIsKeyedInTheQuestionsOwnTerms(t *testing.T) {
	for block, want := range map[string]string{
		"formula: 4T(n/2) + n":                  "case 1 right wrong",
		"formula: 4T(n/2) + n\npreamble: false": "leaves unread unread",
		"formula: 2T(n-1) + 1":                  "grow unread unread",
	} {
		key := kindtest.Pose(t, Kind(), "ask: case\n"+block, 1).Parts[0].Key
		got := fmt.Sprint(key.Text(), " ", key.Mark("case 1").Status, " ", key.Mark("case 3").Status)
		if got != want || key.Mark("the leaves dominate").Share != 1 || key.Mark("root").Mistake == nil {
			t.Errorf("%q: got %s, want %s", block, got, want)
		}
	}
}

func TestATableThatSubtractsTakesTheTrueNumberOfLeaves(t *testing.T) {
	sheet := kindtest.Pose(t, Kind(), "ask: levels\nformula: 2T(n-1) + 1", 1)
	if rules := sheet.Conventions.In(figure.English); !strings.Contains(rules, "leaves to have size 1") {
		t.Errorf("the rules are: %s", rules)
	}
	for leaves, right := range map[string]bool{"2^(n-1)": true, "2^n": true, "3^n": false} {
		typed := "1, n, 1; 2, n-1, 2; 4, n-2, 4; 2^i, n-i, 2^i; " + leaves + ", 1, Θ(2^n)"
		if share := sheet.Parts[0].Key.Mark(typed).Share; (share == 1) != right {
			t.Errorf("%s leaves earn %v", leaves, share)
		}
	}
}

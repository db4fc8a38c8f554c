package diff_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
)

func approvedInto(t *testing.T, old, now tree, opts diff.ApproveOptions) tree {
	t.Helper()
	baseline := old.write(t)
	_, err := diff.Approve(t.Context(), baseline, now.write(t), opts)
	check(t, err)
	return readTree(t, baseline)
}

func (files tree) figures() tree {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(name, _ string) bool { return !strings.HasPrefix(name, "figures/") })
	return files
}

func hulls(t *testing.T, sizes ...int) tree {
	page := ""
	for _, size := range sizes {
		page += block("hull", fmt.Sprintf("points: [[0,0],[%d,0],[%d,5],[1,%d]]", size/10*10, size/10*10+1, size), "show: result")
	}
	return buildPages(t, tree{"a.md": page}, false).figures()
}

func TestDeletingAnUnlabelledFigureIsOneRemoval(t *testing.T) {
	old, now := hulls(t, 10, 20), hulls(t, 20)
	result := compare(t, old, now, answers)
	if expect(t, result, "removed figures/a/hull-1.png [removed]: the hull figure is gone"); result.Failed() || result.Unchanged != 1 {
		t.Errorf("got %+v", result)
	}
	if !maps.Equal(approvedInto(t, old, now, diff.ApproveOptions{}), old) {
		t.Error("approving without --prune changed the baseline")
	}
	if !maps.Equal(approvedInto(t, old, now, diff.ApproveOptions{Prune: true}), now) {
		t.Error("approving with --prune did not give the new figures")
	}
}

func TestApprovingANumberKeepsTheFigureThatHadIt(t *testing.T) {
	// The second changes and takes the number of the first, which is gone but not pruned.
	old, now := hulls(t, 10, 20), hulls(t, 21)
	if got := compare(t, old, now, answers).Changes[0]; got.Path != "figures/a/hull-1.png" || got.OldPath != "figures/a/hull-2.png" {
		t.Errorf("got %+v", got)
	}
	baseline := approvedInto(t, old, now, diff.ApproveOptions{})
	expect(t, compare(t, baseline, now, answers), "removed figures/a/hull-3.png [removed]: the hull figure is gone")
	if len(baseline) != 6 || baseline["figures/a/hull-3.json"] != old["figures/a/hull-1.json"] {
		t.Errorf("the baseline holds %v", slices.Sorted(maps.Keys(baseline)))
	}

	// A new first figure is approved, and the change in the one that it displaces is not.
	old, now = hulls(t, 20), hulls(t, 10, 21)
	left := compare(t, approvedInto(t, old, now, diff.ApproveOptions{Globs: []string{"hull-1"}}), now, answers)
	if !left.Failed() || len(left.Changes) != 1 || !strings.Contains(left.Changes[0].Summary, "(1, 20) moved to (1, 21)") {
		t.Errorf("got:\n%s", listed(left))
	}
}

func TestUnrelatedFiguresOfOtherPagesAreNotPaired(t *testing.T) {
	bar := block("chocolate", "label: fig-bar")
	old := buildPages(t, tree{"a.md": bar + block("karatsuba", "x: 12", "y: 34"), "b.md": bar}, false)
	now := buildPages(t, tree{"a.md": bar, "b.md": bar + block("karatsuba", "x: 56", "y: 78")}, false)
	expect(t, compare(t, old, now, answers),
		"removed figures/a/karatsuba-1.png [removed]: the karatsuba figure is gone",
		"added figures/b/karatsuba-1.png [added]: a new karatsuba figure")
}

// An item is a block of a page, whose answer the test works out for itself.
type item struct {
	sort, label, caption string
	points               [][2]int // of a closest pair
	names                []string
	x, y                 int // of a product, each of four digits
	question, own        string
}

func randomItem(random *rand.Rand, serial int) item {
	it := item{sort: []string{"pair", "pair", "product", "written"}[random.IntN(4)], names: []string{"A", "B", "C", "D"}}
	// Each gap is another power of two, so no pairs tie.
	for x, gaps := 100*serial, random.Perm(4); len(it.points) < 4; x += 2 << gaps[len(it.points)-1] {
		it.points = append(it.points, [2]int{x, serial})
	}
	it.x, it.y, it.question, it.own = 1111+101*serial, 2000+random.IntN(7000), "z0", fmt.Sprint("Answer ", serial)
	if random.IntN(2) == 0 {
		it.label = fmt.Sprint(serial)
	}
	return it
}

func (it item) markdown() string {
	label := func(format string) string {
		if it.label == "" {
			return ""
		}
		return fmt.Sprintf(format, it.label)
	}
	switch it.sort {
	case "pair":
		var points []string
		for i, p := range it.points {
			points = append(points, fmt.Sprintf("[%d,%d,%s]", p[0], p[1], it.names[i]))
		}
		return block(
			"closest-pair",
			label("label: fig-%s"),
			"caption: See"+it.caption+fmt.Sprint(it.x),
			"show: result",
			"points: ["+strings.Join(points, ",")+"]",
		)
	case "product":
		ask := fmt.Sprintf("ask: [%s, {text: Why%s, answer: %s}]", it.question, it.caption, it.own)
		return block("karatsuba", label("label: exr-%s"), fmt.Sprint("x: ", it.x), fmt.Sprint("y: ", it.y), ask)
	}
	return fmt.Sprintf("::: exercise %s\nQuestion %d%s\n:::\n\n::: solution\n%s\n:::\n\n", label("{#exr-%s}"), it.x, it.caption, it.own)
}

func (it item) answer() string {
	switch it.sort {
	case "pair":
		best := 0 // the points lie in order on a line
		for i := range 3 {
			if it.points[i+1][0]-it.points[i][0] < it.points[best+1][0]-it.points[best][0] {
				best = i
			}
		}
		return fmt.Sprint(it.points[best:best+2], it.names[best:best+2])
	case "product":
		parts := map[string]int{"z0": (it.x % 100) * (it.y % 100), "z2": (it.x / 100) * (it.y / 100)}
		return fmt.Sprint(it.question, parts[it.question], it.x*it.y, it.own)
	}
	return it.own
}

// edited changes one thing, which may not be one that this sort of item has.
func (it item) edited(random *rand.Rand) item {
	it.points, it.names = slices.Clone(it.points), slices.Clone(it.names)
	switch i, j := random.IntN(4), random.IntN(4); random.IntN(6) {
	case 0:
		it.names[i], it.names[j], it.question = it.names[j], it.names[i], "z2"
	case 1:
		it.names[i], it.own = "Z", it.own+" again"
	case 2:
		it.points[0][0], it.y = it.points[0][0]-40, it.y+1
	case 3:
		it.points[3][0], it.own = it.points[3][0]+40, "None"
	case 4:
		it.caption = " too"
	}
	return it
}

func TestAnEditFailsExactlyIfAnAnswerChanged(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		var items []item
		for serial := range 4 {
			items = append(items, randomItem(random, serial+1))
		}
		pageOf := func(items []item) (page string) {
			for _, it := range items {
				page += it.markdown()
			}
			return page
		}
		edited, name := slices.Clone(items), "a.md"
		edited[0] = items[0].edited(random)
		want := edited[0].answer() != items[0].answer()
		verdicts[want]++

		// None of this changes an answer, and none of it may hide the edit.
		if random.IntN(2) == 0 {
			edited[0].label = []string{"", "new"}[random.IntN(2)]
		}
		switch random.IntN(3) {
		case 0:
			edited = slices.Delete(edited, 1, 2)
		case 1:
			edited = append(edited, randomItem(random, 9))
		}
		if random.IntN(3) == 0 {
			name = "b.md"
		}
		for _, list := range [][]item{items, edited} {
			random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
		}

		old, now := buildPages(t, tree{"a.md": pageOf(items)}, true).figures(), buildPages(t, tree{name: pageOf(edited)}, true).figures()
		result := compare(t, old, now, answers)
		if result.Failed() != want || result.Unchanged+len(result.Changes) != max(len(items), len(edited)) {
			t.Fatalf("seed %d: want a failure: %v, got:\n%s\nfrom:\n%s\nto:\n%s", seed, want, listed(result), pageOf(items), pageOf(edited))
		}
		left := compare(t, approvedInto(t, old, now, diff.ApproveOptions{}), now, diff.Options{})
		if len(left.Changes) != max(len(items)-len(edited), 0) || len(left.Changes) > 0 && left.Changes[0].Status != "removed" {
			t.Errorf("seed %d: approving left:\n%s", seed, listed(left))
		}
		if !maps.Equal(approvedInto(t, old, now, diff.ApproveOptions{Prune: true}), now) {
			t.Errorf("seed %d: approving with --prune did not give the new figures", seed)
		}
	}
	if verdicts[true] < 10 || verdicts[false] < 10 {
		t.Errorf("the edits are one-sided: %v", verdicts)
	}
}

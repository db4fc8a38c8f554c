package pivoting

import (
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
	"github.com/cleave/cleave/render/internal/story"
	view "github.com/cleave/cleave/render/internal/view/array"
)

const leastAsked, mostAsked = 2, mostCells

// A Judge runs on a shuffle. It returns the comparisons made, and how many ways it falls short as an exercise.
type Judge func(ranks []int) (comparisons int64, flaws int)

// Generate returns options for an array of n two-digit numbers, which takes as many comparisons as
// a good shuffle usually does, with as few flaws as it can find. It is nil if no such array is wanted.
// With ties, each number comes twice.
func Generate(args *figure.Args, random *figure.Random, n int, ties bool, judge Judge) map[string]string {
	if args.Given(array.ArrayOption) || array.AskableLength(n, leastAsked, mostAsked) != nil {
		return nil
	}
	shuffle := func(random *figure.Random) []int {
		if ties {
			return figure.Map(random.Perm(n), func(rank int) int { return rank / 2 })
		}
		return random.Perm(n)
	}
	aim := usualWork(shuffle, judge)
	best := figure.Best(2000, func() ([]int, int) {
		ranks := shuffle(random)
		comparisons, flaws := judge(ranks)
		if comparisons != aim {
			flaws += 100
		}
		return ranks, flaws
	})
	return array.Drawn(array.TwoDigits(best, random))
}

// usualWork returns the median count of the shuffles that have the fewest flaws. It is the same for every student.
func usualWork(shuffle func(*figure.Random) []int, judge Judge) int64 {
	byFlaws, common := map[int][]int64{}, figure.NewRandom(0)
	for range 120 {
		comparisons, flaws := judge(shuffle(common))
		byFlaws[flaws] = append(byFlaws[flaws], comparisons)
	}
	counts := byFlaws[slices.Min(slices.Collect(maps.Keys(byFlaws)))]
	slices.Sort(counts)
	return counts[len(counts)/2]
}

// Flaws counts those that hold.
func Flaws(flaws ...bool) int {
	return len(slices.DeleteFunc(flaws, func(flaw bool) bool { return !flaw }))
}

// Worksheet returns a worksheet with the array above so many empty rows, or why it cannot be done by hand.
func (r *Run) Worksheet(rows int) (*figure.Worksheet, error) {
	if err := r.Askable(leastAsked, mostAsked); err != nil {
		return nil, err
	}
	if r.Rule == "random" {
		return nil, diag.Pos{}.Errorf("students cannot know which pivots are picked at random").
			Hintf("use pivot: last, first or median-of-three")
	}
	return &figure.Worksheet{
		BlankRole: figure.BlankForm,
		Given:     figure.Values{"array": r.Values(r.Keys())}, Blank: func(canvas *figure.Canvas) { r.drawBlank(canvas, rows) },
	}, nil
}

func (r *Run) drawBlank(canvas *figure.Canvas, rows int) {
	options, blank := r.View(), view.State{Rows: slices.Repeat([]view.Row{{Runs: []view.Run{view.Room(r.All())}}}, rows+1)}
	options.Writable = true
	if options.Detail(canvas) == view.Labels {
		blank.Rows[0] = r.Given()
	} else { // ranks would give the order away, and the setting lists the items
		options.Items.Label = func(int) string { return "" }
	}
	view.Still(canvas, options, blank)
}

// end returns where the scheme expects its pivot.
func (r *Run) end() string {
	if r.Scheme == Lomuto {
		return "last"
	}
	return "first"
}

// BringsPivot reports whether a pivot may have to be swapped to an end before its partition.
func (r *Run) BringsPivot() bool { return r.Rule != r.end() }

// Conventions states the rule for pivots, and the scheme.
func (r *Run) Conventions() figure.Message {
	scheme := words.Say("scheme-" + r.Scheme)
	if r.BringsPivot() {
		scheme = figure.Then(words.Say("bring-"+r.end()), scheme)
	}
	if r.Rule == "" {
		return scheme
	}
	return figure.Then(words.Say("rule-"+r.Rule, "end", words.Say("end-"+r.end())), scheme)
}

// Working returns the sentences of the first partition.
func (r *Run) Working() (lines []figure.Message) {
	r.Open(func(step story.Step, _ view.State) { lines = append(lines, step.Says) })
	return lines
}

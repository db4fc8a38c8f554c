package hanoi

import (
	"fmt"
	"slices"

	"github.com/cleave/cleave/algos/hanoi"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{
	{Name: "answer", Help: "the disks on each peg after `move`"},
	{Name: "count", Help: "the number of moves, from a recurrence"},
}}

func generate(args *figure.Args, random *figure.Random) map[string]string {
	t := task{disks: disksOption.Or(args, mostStepwise)}
	t.from, t.to = route(args)
	if order := random.Perm(len(pegNames)); !args.Given(fromOption) && !args.Given(toOption) {
		t.from, t.to = hanoi.Peg(order[0]), hanoi.Peg(order[1])
	}
	drawn := map[string]string{"disks": fmt.Sprint(t.disks), "from": t.from.String(), "to": t.to.String()}
	onlyCounts := !args.Asks("answer") && !args.Given(moveOption)
	switch {
	case random.ForPractice && (args.Given(moveOption) || t.disks < len(pegNames) || onlyCounts && args.Given(disksOption)):
		return nil
	case random.ForPractice && onlyCounts:
		drawn["disks"] = fmt.Sprint(random.Between(21, 32))
	case onlyCounts:
		drawn["disks"] = fmt.Sprint(random.Between(6, 20))
	case t.disks <= mostStepwise:
		drawn["move"] = fmt.Sprint(t.goodMove(random))
	}
	return args.LeftOut(drawn)
}

// goodMove returns a move that leaves a disk on every peg, so that mixing up any two pegs gives a wrong answer.
// It is not so near an end that a student could play it out. Practice gets the moves that leave a peg empty.
func (t task) goodMove(random *figure.Random) int {
	moves, _ := t.solve(nil) // the options are valid
	return figure.Best(100, func() (k, flaws int) {
		k = random.Between(1+len(moves)/8, len(moves)-len(moves)/8)
		leavesEmpty := slices.ContainsFunc(hanoi.Stacks(t.disks, t.from, moves[:k]), func(disks []int) bool { return len(disks) == 0 })
		if leavesEmpty != random.ForPractice {
			flaws++
		}
		return k, flaws
	})
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	sheet := &figure.Worksheet{
		BlankRole: figure.BlankForm,
		Given:     figure.Values{"disks": figure.Int(s.disks), "from": pegValue(s.from), "to": pegValue(s.to)},
		Setting:   s.say("setting"), Conventions: words.Say("conventions"), Work: 1, Blank: s.drawBlank,
	}
	for _, question := range questions {
		part := figure.Part{Ask: words.Say("ask-count"), Room: 3, Answer: s.count(), Key: s.countKey(), Result: s.say("result")}
		part.Working = []figure.Message{words.Say("work-count")}
		if question == "answer" {
			if !s.stops() {
				return nil, diag.Pos{}.Errorf("%d disks are too many to place by hand", s.disks).Hintf("use at most %d", mostStepwise)
			}
			sheet.Work, sheet.Given["move"] = s.disks, figure.Int(s.stop)
			part = figure.Part{Ask: words.Say("ask-position", "k", s.stop), Room: 5, Answer: s.position(), Result: s.conclusion()}
			part.Key, part.Settled = s.positionKey(), lastStep
			told, taskOf := s.replay()
			for _, call := range told.Labelled("move")[s.stop-1].Stack() {
				part.Working = append(part.Working, taskOf(call).say("work-call", "k", s.stop))
			}
		}
		sheet.Parts = append(sheet.Parts, part)
	}
	return sheet, nil
}

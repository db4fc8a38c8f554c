package hanoi

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/algos/hanoi"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/pegs"
)

const mostByHand = 12 // disks to place

var exercises = &figure.Exercises{Generate: generate, Questions: []figure.Term{
	{Name: "answer", Help: "the same as `position`"},
	{Name: "position", Help: "the disks on each peg after `move`"},
	{Name: "moved", Help: "the disk that `move` takes, and its two pegs"},
	{Name: "moves", Help: "every move"},
	{Name: "count", Help: "the number of moves, from a recurrence"},
}}

func generate(args *figure.Args, random *figure.Random) map[string]string {
	drawn, locating := map[string]string{}, args.Asks("answer", "position", "moved")
	from, to := route(args)
	if !args.Given(fromOption) && !args.Given(toOption) {
		order := random.Perm(len(pegNames))
		from, to = hanoi.Peg(order[0]), hanoi.Peg(order[1])
		drawn["from"], drawn["to"] = from.String(), to.String()
	}
	disks, given := disksOption.Get(args)
	if !given {
		switch {
		case args.Asks("moves"):
			disks = 4
		case locating:
			disks = 6
		default:
			disks = random.Between(6, 20)
		}
		disks = max(disks, bits.Len64(uint64(moveOption.Or(args, 0))))
		drawn["disks"] = fmt.Sprint(disks)
	}
	if locating && !args.Given(moveOption) && disks <= mostByHand {
		drawn["move"] = fmt.Sprint(goodMove(task{disks, from, to}, random))
	}
	return drawn
}

// goodMove returns a move that leaves a disk on every peg, so that mixing up any two pegs gives a wrong answer.
// It is an even one, since every odd move takes disk 1.
func goodMove(t task, random *figure.Random) (k int) {
	last := 1<<t.disks - 1
	ends := last / 8 // which a student could simply play out
	for range 100 {
		k = random.Between(max(ends, 1), last-ends)
		on, _ := hanoi.Position(t.disks, t.from, t.to, uint64(k), nil) // the options are valid
		if k%2 == 0 && !slices.ContainsFunc(stacks(on), func(disks []int) bool { return disks == nil }) {
			break
		}
	}
	return k
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	sheet := &figure.Worksheet{
		Given:   figure.Values{"disks": figure.Int(s.disks), "from": pegValue(s.from), "to": pegValue(s.to)},
		Setting: s.say("setting"), Conventions: words.Say("conventions"), Work: 1,
		Blank: func(canvas *figure.Canvas) {
			start := s.start(canvas)
			pegs.Fit(canvas, "pegs", pegNames, []pegs.State{start}).Draw(story.Always, start)
		},
	}
	for _, question := range questions {
		part, err := s.part(question)
		if err != nil {
			return nil, err
		}
		if question != "count" {
			sheet.Work = s.disks
		}
		if question != "count" && question != "moves" {
			sheet.Given["move"] = figure.Int(s.move)
		}
		sheet.Parts = append(sheet.Parts, part)
	}
	return sheet, nil
}

func (s *solution) part(question string) (figure.Part, error) {
	tooTall := func(most int) error {
		return diag.Pos{}.Errorf("%d disks are too many for the question %s", s.disks, question).Hintf("use at most %d disks", most)
	}
	switch {
	case question == "count":
		count, working := whole(hanoi.Count(s.disks)), []figure.Message{words.Say("work-count"), s.say("work-solve")}
		return figure.Part{Ask: words.Say("ask-count"), Room: 3, Answer: count, Result: s.say("result"), Working: working}, nil
	case question == "moves" && s.disks > mostStepwise:
		return figure.Part{}, tooTall(mostStepwise)
	case question == "moves":
		working := []figure.Message{s.say("single")}
		if s.disks > 1 {
			working = []figure.Message{s.say("aside"), s.say("largest"), s.say("back")}
		}
		result := words.Say("key-moves", "moves", s.listed())
		return figure.Part{Ask: words.Say("ask-moves"), Room: 3 + len(s.moves)/8, Answer: s.listed(), Result: result, Working: working}, nil
	case s.disks > mostByHand:
		return figure.Part{}, tooTall(mostByHand)
	}
	_, working := s.placings()
	if question == "moved" {
		// The disk that moves is the first whose tower is exactly half way.
		ask, working := words.Say("ask-move", "k", s.move), working[:s.disks-s.moved.Disk+1]
		return figure.Part{Ask: ask, Room: 4, Answer: moveValue(s.moved), Result: s.theMove(), Working: working}, nil
	}
	answer := figure.List(stacks(s.after), figure.Ints)
	return figure.Part{Ask: words.Say("ask-position", "k", s.move), Room: 5, Answer: answer, Result: s.position(), Working: working}, nil
}

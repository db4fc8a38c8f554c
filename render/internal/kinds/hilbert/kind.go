// Package hilbert is the kind that builds a city along a Hilbert curve and finds its houses.
package hilbert

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/cleave/cleave/algos/hilbert"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// Kind declares the hilbert figure.
func Kind() *figure.Kind {
	return &figure.Kind{
		Name:    "hilbert",
		Summary: "Build a city along a Hilbert curve, and find its houses",
		Options: []figure.Spec{levelOption, fromOption, toOption, atOption, spacingOption},
		Values:  values,
		Frames: []figure.Term{
			{Name: "previous", Help: "the city of the level before"},
			{Name: "copies", Help: "its four copies"},
			{Name: "reflected", Help: "the left two copies reflected"},
			{Name: "joined", Help: "the three connectors"},
			{Name: "city", Help: "a query: the question"},
			{Name: "digits", Help: "a query: the first house's number in base 4"},
			{Name: "located", Help: "a query: every house found"},
			{Name: "triangle", Help: "a query: the straight distance"},
		},
		Limits: []string{
			"level is at most 31: a city of 2^62 houses. At most level 10 is drawn whole.",
			"spacing is from 0.001 to 1,000,000 metres, with at most three decimals.",
		},
		Examples: []figure.Example{
			{Shows: "how level 2 is made from level 1", Block: "level: 2"},
			{Shows: "how far apart two houses are", Block: "level: 3\nfrom: 4\nto: 33"},
			{Shows: "which house stands in row 6, column 11", Block: "at: 6,11"},
			{Shows: "nested zooms into the largest city", Block: "level: 31\nfrom: 1947933492090711109"},
		},
		Words: words, Code: codeFolder, Run: run, Sample: sample, Counter: counter, Exercises: exercises,
	}
}

func run(_ context.Context, args *figure.Args) (*figure.Outcome, error) {
	p, err := read(args)
	if err != nil {
		return nil, err
	}
	s, err := solve(p)
	if err != nil {
		return nil, err
	}
	outcome := values.Of(s, figure.Outcome{Alt: s.alt(), Draw: s.drawQuery, Listing: s.listing(), Worksheet: s.worksheet})
	if len(s.addresses) == 0 {
		outcome.Draw = s.drawConstruction
	}
	return outcome, nil
}

func sample(random *figure.Random) map[string]string {
	level := random.Between(1, 5)
	options := map[string]string{"level": fmt.Sprint(level), "spacing": figure.Pick(random, "10", "10", "1", "2.5", "100")}
	for _, name := range []string{"from", "to"} {
		if random.Between(0, 3) > 0 {
			options[name] = fmt.Sprint(1 + random.Below(houses(level)))
		}
	}
	if random.Between(0, 3) == 0 {
		options["at"] = fmt.Sprint(random.Between(1, 1<<level), ",", random.Between(1, 1<<level))
	}
	return options
}

var counter = words.Counter(figure.Counter{
	Theory: "log n", Sizes: []int{4, 16, 64, 256, 1024, 4096, 16384, 65536}, MinSize: 4, MaxSize: 1 << 30,
	Valid: func(n int) error {
		if int64(n) != houses(bits.Len(uint(n))/2) {
			return diag.Pos{}.Errorf("a Hilbert city cannot have %d houses", n).Hintf("use powers of four")
		}
		return nil
	},
	Count: func(_ context.Context, n int, random *figure.Random) (int64, error) {
		rec := new(trace.Recorder)
		_, err := hilbert.CellOf(bits.Len(uint(n))/2, random.Below(int64(n)), rec)
		return int64(len(story.Replay(rec).Calls)), err
	},
})

package mergesort

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/array"
)

const leastAsked = 2

func exercises() *figure.Exercises {
	return &figure.Exercises{Generate: generate, Questions: []figure.Term{
		{Name: "answer", Help: "the same as levels"},
		{Name: "levels", Help: "the array after each level of merges"},
		{Name: "inversions", Help: "the number of inversions, counted while merging"},
	}}
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if err := array.AskableLength(len(s.ranks), leastAsked, mostCells); err != nil {
		return nil, err
	}
	items := array.Map(s.arrangement(s.depth()), s.item)
	if err := array.Askable(items, leastAsked, mostCells); err != nil {
		return nil, err
	}
	worksheet := &figure.Worksheet{
		Given:       figure.Values{"array": figure.List(items, array.Item.Value)},
		Setting:     words.Say("setting", "n", len(items), "items", array.Listed(items)),
		Conventions: words.Say("conventions"),
		Blank:       blank{array.Map(items, array.Item.Label), slices.Contains(questions, "inversions")}.draw,
		Work:        int(s.Comparisons),
	}
	for _, question := range questions {
		part := s.askLevels
		if question == "inversions" {
			part = s.askInversions
		}
		worksheet.Parts = append(worksheet.Parts, part())
	}
	return worksheet, nil
}

func (s *solution) askLevels() figure.Part {
	var rows [][]int
	var stages []string
	for level := s.depth() - 1; level >= 0; level-- {
		rows, stages = append(rows, s.arrangement(level)), append(stages, s.listedRuns(level, s.runs(level)))
	}
	input, top := s.arrangement(s.depth()), s.merges[0][0]
	working := []figure.Message{
		words.Say("split", "whole", s.listed(input), "left", s.listed(input[:top.m+1]), "right", s.listed(input[top.m+1:])),
		words.Say("work-pairs", "runs", stages[0]),
	}
	return figure.Part{
		Ask: words.Say("ask-levels"), Room: 1,
		Answer:  figure.List(rows, func(row []int) figure.Value { return figure.List(row, s.value) }),
		Result:  words.Say("levels-result", "levels", strings.Join(stages, " → ")),
		Working: append(working, s.workMerges("work-merge")...),
	}
}

func (s *solution) askInversions() figure.Part {
	var byLevel []int64
	for level := s.depth() - 1; level >= 0; level-- {
		byLevel = append(byLevel, s.inversionsAt(level))
	}
	pairs := s.merges[s.depth()-1]
	first := words.Say("count-pairs", "runs", s.listedRuns(s.depth(), array.Map(pairs, func(m merge) span { return m.span })),
		"sum", sum(array.Map(pairs, func(m merge) int64 { return m.inversions })))
	return figure.Part{
		Ask: words.Say("ask-inversions"), Room: 2, Answer: figure.Int(s.Inversions),
		Result:  words.Say("inversions-result", "count", s.Inversions),
		Working: slices.Concat([]figure.Message{first}, s.workMerges("count-merge"), []figure.Message{words.Say("count-total", "sum", sum(byLevel))}),
	}
}

// listedRuns lists parts of the array as it stands once the runs of a level are sorted.
func (s *solution) listedRuns(level int, runs []span) string {
	row := s.arrangement(level)
	return strings.Join(array.Map(runs, func(run span) string { return s.listed(row[run.l : run.r+1]) }), " ")
}

// workMerges words each merge after the first level, which has only pairs.
func (s *solution) workMerges(id string) (lines []figure.Message) {
	for level := s.depth() - 2; level >= 0; level-- {
		before, after := s.arrangement(level+1), s.arrangement(level)
		for _, m := range s.merges[level] {
			var overtaken []int64 // by each item on the right, which moves one place for each
			for j := m.m + 1; j <= m.r; j++ {
				overtaken = append(overtaken, int64(j-slices.Index(after, before[j])))
			}
			lines = append(lines, words.Say(id, "left", s.listed(before[m.l:m.m+1]), "right", s.listed(before[m.m+1:m.r+1]),
				"merged", s.listed(after[m.l:m.r+1]), "sum", sum(overtaken)))
		}
	}
	return lines
}

// sum writes out an addition, or just its one term.
func sum(terms []int64) figure.Maths {
	var total int64
	for _, term := range terms {
		total += term
	}
	if len(terms) == 1 {
		return figure.Maths(fmt.Sprint(total))
	}
	return figure.Maths(fmt.Sprint(strings.Join(array.Map(terms, func(term int64) string { return fmt.Sprint(term) }), "+"), "=", total))
}

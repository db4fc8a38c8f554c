package python

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

var values = figure.Declare(
	figure.Input(figure.Field{Name: "program", Noun: "program", Phrases: describeProgram}, (*solution).digests),
	figure.Input(figure.PlainField("call", "call"), (*solution).call),
	figure.OptionalInput(figure.PlainField("against", "against"),
		func(s *solution) figure.Value { return figure.When(s.job.Against != "", figure.String(s.job.Against)) }),

	figure.Result(figure.PlainField("result", "result"),
		"what the call returned, as Python writes it; if that is None and it changed a list that it was given, that list; null if it failed",
		func(s *solution) figure.Value { return figure.When(s.Result != "", repr(s.Result)) }),
	figure.Result(figure.PlainField("expected", "expected result").AsMinor(), "the value of `against`, or null",
		func(s *solution) figure.Value { return figure.When(s.Expected != "", repr(s.Expected)) }),
	figure.Result(figure.PlainField("output", "printed output"), "what the program printed",
		func(s *solution) figure.Value { return figure.String(s.Output) }),
	figure.Result(figure.PlainField("calls", "calls").AsWorking(), "how many times the program's own named functions were called",
		func(s *solution) figure.Value { return figure.Int(s.Calls) }),
	figure.Result(figure.PlainField("depth", "depth").AsWorking(), "the most calls that were under way at once",
		func(s *solution) figure.Value { return figure.Int(s.Depth) }),
	figure.Result(figure.PlainField("comparisons", "comparisons").AsWorking(),
		"how many times an item of the data was compared; null if some comparisons cannot be counted, as within `heapq`, `bisect` or `in`",
		func(s *solution) figure.Value { return figure.When(s.Uncounted == "", figure.Int(s.Comparisons)) }),
	figure.Result(figure.PlainField("counterexample", "counterexample"),
		"the smallest call found to fail, with its inputs written out, or null",
		func(s *solution) figure.Value { return figure.String(s.inFull()) }).If((*solution).broken),
	figure.Result(figure.Field{Name: "n", Noun: "n", RestatesInput: true, Minor: true}, "the size of the run that is drawn",
		func(s *solution) figure.Value { return figure.Int(s.N) }),
)

func (s *solution) broken() bool { return s.recording.Search != nil && s.recording.Search.Found }

// call is as the author typed it where a search chose the inputs, since those are then a result.
func (s *solution) call() figure.Value {
	if s.job.Against != "" {
		return figure.String(strings.TrimSpace(s.job.Call))
	}
	return figure.String(s.inFull())
}

// digests has the name and a digest of each definition that the call uses. They tell a diff what changed, and publish no code.
func (s *solution) digests() figure.Value {
	return figure.List(s.listed(), func(statement record.Statement) figure.Value {
		lines, _ := excerpt(s.recording.Lines, []record.Statement{statement}, true)
		code, name := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n"), ""
		if statement.Kind == record.Definition || statement.Kind == record.Assignment {
			name = strings.Join(statement.Sets, ", ")
		}
		return figure.Tuple(figure.String(name), figure.String(fmt.Sprintf("%.8x", sha256.Sum256([]byte(code)))))
	})
}

func describeProgram(old, now figure.Stored) []string {
	const mostNamed = 3
	var names []string
	for _, item := range slices.Concat(now.Without(old), old.Without(now)) {
		if name := item.At(0).String(); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 || len(names) > mostNamed {
		return []string{"the program changed"}
	}
	return []string{"the program changed in " + strings.Join(names, ", ")}
}

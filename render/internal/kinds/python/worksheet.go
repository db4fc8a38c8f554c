package python

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/lazy"
)

const mostAsked = 200 // steps

var exercises = &figure.Exercises{Questions: []figure.Term{
	{Name: "answer", Help: "the result"},
	{Name: "calls", Help: "the calls of the program's functions, in the order in which they start, without constructors and operators"},
	{Name: "changes", Help: "the list that the call is given, after each line that changes it"},
}}

var unwritten = lazy.Regexp(`<[\pL_][\pL\pN_]*>`)

// askable returns why students could not work the run by hand, in an error with no position.
func (s *solution) askable() error {
	switch {
	case s.Steps > mostAsked || s.Coarse:
		return diag.Pos{}.Errorf("this run takes %d steps, too many to work by hand", s.Steps).
			Hintf("use a smaller n or input, for at most %d steps", mostAsked)
	case unwritten.MatchString(commentOrString.ReplaceAllString(s.Written, "")):
		return diag.Pos{}.Errorf("the sheet cannot write out the inputs of %s", s.Written).
			Hintf("build objects within the call, as in total(iter(keys))")
	}
	return nil
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if err := s.askable(); err != nil {
		return nil, err
	}
	h := historyOf(s.recording)
	if slices.Contains(questions, "changes") && h.changes == nil {
		return nil, diag.Pos{}.Errorf("the call changes no list that it is given").Hintf("ask for answer or calls")
	}
	outcome := "returns"
	if s.InPlace {
		outcome = "leaves"
	}
	calls := []figure.Message{words.Say("work-calls", "count", len(h.calls), "calls", strings.Join(h.calls, " → "))}
	asks := map[string]figure.Part{
		"answer": {
			Ask: words.Say("ask-answer"), Room: 3, Answer: repr(s.Result), Result: words.Say(outcome, "result", s.Result), Working: calls,
			Key: answer.New(answer.Python(s.Result)),
		},
		"calls": {
			Ask: words.Say("ask-calls"), Room: 5, Answer: figure.List(h.calls, figure.String), Result: calls[0],
			Working: []figure.Message{words.Say("work-depth", "depth", s.Depth)},
			Key:     h.callsKey(), Settled: s.stepsOf(h.callEvents),
		},
		"changes": {
			Ask: words.Say("ask-changes"), Room: 5, Answer: figure.List(h.changes, repr),
			Result:  words.Say("changes-result", "lists", strings.Join(h.changes, " → ")),
			Working: []figure.Message{words.Say("work-changes", "count", len(h.changes))},
			Key:     h.changesKey(), Settled: s.stepsOf(h.changeEvents),
		},
	}
	return &figure.Worksheet{
		Given:    figure.Values{"call": figure.String(s.Written)},
		Recorded: figure.Values{"call": figure.String(s.Written), "program": s.digests()},
		Call:     s.Written,
		Setting:  words.Say("setting", "call", s.Written),
		Blank:    s.picture.Blank,
		Listing:  listingOf(s.recording, needed(s.recording.Statements, namesIn(s.Written)), true),
		Work:     max(s.Steps, 1),
		Parts:    figure.Map(questions, func(question string) figure.Part { return asks[question] }),
	}, nil
}

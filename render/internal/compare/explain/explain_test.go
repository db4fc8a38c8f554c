package explain

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
)

func told(old, now *picture.Record) string {
	work := figure.Result(figure.PlainField("work", "work").AsWorking(), "the work", figure.Int[int])
	kind := &figure.Kind{Values: figure.Declare(work)}
	e := Records(old, now, kind)
	return fmt.Sprint(e.Classes(), " ", e.Summary())
}

func TestANewNumberIsAStepButNewWordsAreText(t *testing.T) {
	saying := func(sentence string) *picture.Record {
		return &picture.Record{Steps: []picture.StepRecord{{Step: 1, Narration: sentence}, {Step: 2}}}
	}
	const old = "Probe p7: 4 < 9."
	for now, classes := range map[string]string{
		"Probe p7: 5 < 9.":   "[steps text]",
		"Probe p7: 9 < 4.":   "[steps text]",
		"Probe p7: 4 > 9.":   "[steps text]",
		"Look at p7: 5 < 9.": "[steps text]",
		"Look at p7: 4 < 9.": "[text]",
		"Probe q8: 4 < 9.":   "[text]",
		"探测 p7：4 < 9。":       "[text]",
	} {
		if got, want := told(saying(old), saying(now)), fmt.Sprintf("%s narration “%s” → “%s” in step 1", classes, old, now); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestValuesAreClassedAndShortened(t *testing.T) {
	holding := func(values string, exercise bool) *picture.Record {
		r := &picture.Record{Steps: []picture.StepRecord{{Step: 1}}, Exercise: exercise}
		if err := json.Unmarshal([]byte(values), &r.Values); err != nil {
			t.Fatal(err)
		}
		return r
	}
	for _, c := range []struct {
		old, now string
		exercise bool
		want     string
	}{
		{`{"work": 1}`, `{"work": 2}`, false, "[steps] work 1 → 2"},
		{`{"work": 1}`, `{"work": 2}`, true, "[answer] work 1 → 2"},
		{`{"x": 1}`, `{"x": 1, "later": 2}`, false, "[] "},
		{`{"x": 1, "y": 2}`, `{"x": 1}`, false, "[answer] y 2 → none"},
		{`{"x": 2.2360679774}`, `{"x": 2.2360684}`, false, "[answer] x 2.236068 → 2.2360684"},
		{`{"x": "1000000000000000000000000000001"}`, `{"x": "1000000000000000000000000000002"}`, false, "[answer] x …00001 → …00002"},
		{`{"x": {"length": 900, "sha256": "a"}}`, `{"x": [1]}`, false, "[answer] x changed (900 → 1 items)"},
	} {
		if got := told(holding(c.old, c.exercise), holding(c.now, c.exercise)); got != c.want {
			t.Errorf("%s → %s: got %s, want %s", c.old, c.now, got, c.want)
		}
	}
}

func TestAnOptionThatTheBaselineLacksChangesNothingAtItsDefault(t *testing.T) {
	kind := &figure.Kind{Options: []figure.Spec{figure.Option[int]{Name: "base", Default: "0"}}}
	holding := func(inputs stored) *picture.Record {
		return &picture.Record{Steps: []picture.StepRecord{{Step: 1}}, Inputs: inputs, Values: stored{"x": []byte("1")}}
	}
	for base, want := range map[string]string{"0": "", "1": "base none → 1; same answer"} {
		e := Records(holding(nil), holding(stored{"base": []byte(base)}), kind)
		if got := e.Summary(); got != want {
			t.Errorf("base %s: got %q, want %q", base, got, want)
		}
	}
}

package trace

import (
	"reflect"
	"testing"
)

func countdown(n int, rec *Recorder) {
	rec.Enter("call", n)
	defer rec.Leave()
	if n > 1 {
		countdown(n-1, rec)
	}
	rec.Note("done", n)
}

func TestMaxDepthKeepsTheOuterCallsWhole(t *testing.T) {
	rec := &Recorder{MaxDepth: 2}
	countdown(5, rec)
	want := []Event{
		{Fact: Entered, Label: "call", Depth: 1, Args: []int{5}}, {Fact: Entered, Label: "call", Depth: 2, Args: []int{4}},
		{Label: "done", Depth: 2, Args: []int{4}}, {Label: "done", Depth: 1, Args: []int{5}},
	}
	if !reflect.DeepEqual(rec.Events, want) || rec.Truncated {
		t.Errorf("got %v, truncated %v", rec.Events, rec.Truncated)
	}
}

func TestBudgetTruncates(t *testing.T) {
	rec := &Recorder{Budget: 3}
	countdown(5, rec)
	if len(rec.Events) != 3 || !rec.Truncated {
		t.Errorf("kept %d events, truncated %v", len(rec.Events), rec.Truncated)
	}
}

func TestEventsOwnTheirArguments(t *testing.T) {
	rec, ids := &Recorder{}, []int{1, 2}
	rec.Note("ids", ids...)
	ids[0] = 9
	if got := rec.Events[0].Args[0]; got != 1 {
		t.Errorf("the event changed to %d", got)
	}
}

func TestNilRecorderDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { countdown(5, nil) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestOmittedEventsTakeNoBudget(t *testing.T) {
	rec := &Recorder{Budget: 1, Omit: []string{"call", "detail"}}
	rec.Enter("call")
	rec.Note("detail")
	rec.Note("kept")
	if len(rec.Events) != 1 || rec.Events[0].Label != "kept" || rec.Events[0].Depth != 1 || rec.Truncated {
		t.Errorf("%+v", rec)
	}
}

func TestASnapshotIsTakenOnlyIfItIsKept(t *testing.T) {
	rec, taken := &Recorder{Omit: []string{"omitted"}}, 0
	for _, label := range []string{"omitted", "kept"} {
		rec.Snapshot(label, func() any { taken++; return label }, 7)
	}
	if taken != 1 || len(rec.Events) != 1 || rec.Events[0].String() != "{kept 0 [7] = [kept]}" {
		t.Errorf("%d snapshots gave %v", taken, rec.Events)
	}
}

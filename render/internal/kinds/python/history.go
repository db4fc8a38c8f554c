package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

// A history is what the questions ask of a run.
type history struct {
	calls   []string
	changes []string // of the first call's list; if it has several, of the one that changes first

	callsInFull, ended       []string // the calls with their lists written out, and in the order in which they end
	unchanged                string   // that list as it was given
	callEvents, changeEvents []int    // the place of each call and change among the run's events

	objects map[int]record.Object
}

func historyOf(recording *record.Recording) *history {
	h := &history{objects: map[int]record.Object{}}
	events, passed := recording.Runs[0].Events, map[int]int{}
	selves := map[record.Value]bool{}
	for _, event := range events {
		for _, v := range event.Variables {
			if event.Kind == record.Call && !v.Outer {
				passed[v.Value.Ref]++
			}
			if v.Name == "self" {
				selves[v.Value] = true
			}
		}
	}
	arguments := func(call record.Event) []record.Variable { // self says nothing if there is only one object
		isUnwritten := func(v record.Variable) bool { return v.Outer || v.Name == "self" && len(selves) == 1 }
		return slices.DeleteFunc(slices.Clone(call.Variables), isUnwritten)
	}
	var lists []record.Value
	written, byFrame, implicit := map[int]string{}, map[int]string{}, map[int]bool{}
	for at, event := range events {
		for _, object := range event.Objects {
			h.objects[object.Ref] = object
		}
		for _, list := range lists {
			if now := h.write(list, 0); now != written[list.Ref] {
				h.unchanged, h.changeEvents = cmp.Or(h.unchanged, written[list.Ref]), append(h.changeEvents, at)
				lists, written[list.Ref], h.changes = []record.Value{list}, now, append(h.changes, now)
				break
			}
		}
		if call, told := byFrame[event.Frame]; told && (event.Kind == record.Return || event.Kind == record.Raise) {
			h.ended = append(h.ended, call)
		}
		if event.Kind != record.Call {
			continue
		}
		implicit[event.Frame] = implicit[event.Parent] || recording.Functions[event.Function].IsImplicit()
		if implicit[event.Frame] || event.Cached {
			continue
		}
		var texts, inFull []string
		for _, argument := range arguments(event) {
			value := argument.Value
			if h.calls == nil && h.objects[value.Ref].Shape == record.List {
				lists, written[value.Ref] = append(lists, value), h.write(value, 0)
			}
			inFull = append(inFull, h.write(value, 0))
			if _, given := written[value.Ref]; given && passed[value.Ref] > 1 {
				texts = append(texts, argument.Name)
			} else {
				texts = append(texts, h.write(value, 0))
			}
		}
		call := func(texts []string) string {
			return recording.Functions[event.Function].Name + "(" + strings.Join(texts, ", ") + ")"
		}
		byFrame[event.Frame] = call(texts)
		h.calls, h.callsInFull, h.callEvents = append(h.calls, call(texts)), append(h.callsInFull, call(inFull)), append(h.callEvents, at)
	}
	return h
}

// write is like Python's repr. An instance shows only its plain fields, which are what tell one node from another.
func (h *history) write(value record.Value, depth int) string {
	const deepest = 5
	if value.Ref == 0 {
		return value.Repr
	} else if depth > deepest {
		return "…"
	}
	object := h.objects[value.Ref]
	var items []string
	for i, item := range object.Items {
		switch {
		case object.Shape == record.Dict:
			items = append(items, h.write(object.Keys[i], depth+1)+": "+h.write(item, depth+1))
		case object.Shape != record.Instance || item.Ref == 0 && item.Repr != "None":
			items = append(items, h.write(item, depth+1))
		}
	}
	if object.More > 0 {
		items = append(items, "…")
	}
	inside := strings.Join(items, ", ")
	switch {
	case object.Shape == record.List:
		return "[" + inside + "]"
	case object.Shape == record.Tuple && len(items) == 1:
		return "(" + inside + ",)"
	case object.Shape == record.Tuple:
		return "(" + inside + ")"
	case object.Shape == record.Dict || object.Shape == record.Set && items != nil:
		return "{" + inside + "}"
	}
	return object.Type + "(" + inside + ")"
}

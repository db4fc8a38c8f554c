package story_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/story"
)

// A witnessed run notes, beside each fact, what its stack really was.
type witnessed struct {
	*rand.Rand
	rec    trace.Recorder
	stack  []int
	stacks [][]int
	calls  int
}

func (w *witnessed) noted() { w.stacks = append(w.stacks, slices.Clone(w.stack)) }

func (w *witnessed) call() {
	id := w.calls
	w.calls, w.stack = w.calls+1, append(w.stack, id)
	w.rec.Enter("call", id)
	defer w.rec.Leave()
	w.noted()
	for range w.IntN(5) {
		if w.IntN(2) == 0 || len(w.stack) > 4 {
			w.rec.Note("note")
			w.noted()
		} else {
			w.call()
		}
	}
	if id%2 == 0 {
		w.rec.Return("return", id)
		w.noted()
	}
	w.stack = w.stack[:len(w.stack)-1]
}

func TestAReplayHasTheRunsOwnStacksAndResults(t *testing.T) {
	for seed := range uint64(100) {
		w := &witnessed{Rand: rand.New(rand.NewPCG(seed, 0))}
		w.call()
		w.call()
		s := story.Replay(&w.rec)
		for i := range s.Moments {
			var stack []int
			for _, call := range s.Moments[i].Stack() {
				stack = append(stack, call.Args[0])
			}
			if !slices.Equal(stack, w.stacks[i]) {
				t.Fatalf("seed %d, moment %d: got %v, want %v", seed, i, stack, w.stacks[i])
			}
		}
		for id, call := range s.Calls {
			last := 0
			for i, stack := range w.stacks {
				if slices.Contains(stack, id) {
					last = i
				}
			}
			if call.Last.Index != last || (id%2 == 0) != slices.Equal(call.Result, []any{id}) ||
				!slices.Contains(s.Levels()[call.Level], call) {
				t.Fatalf("seed %d: call %d ends at %d with %v, want %d", seed, id, call.Last.Index, call.Result, last)
			}
		}
	}
}

func TestAScriptThinsItsKeyFrames(t *testing.T) {
	says := figure.Catalog{"step": {EN: "A step.", ZH: "一步。"}}.Say("step")
	play := func(canvas *figure.Canvas) {
		script, panel := story.Script[int]{Canvas: canvas}, canvas.Panel("p", 50, 50)
		for i := range 11 {
			script.Add(story.Step{Key: i < 10, Says: says}, i)
		}
		script.Play(func(frame story.Frame, i int) {
			frame.Pen(panel).Circle("dot", scene.Cell, scene.Pt(25, 25), float64(1+i/10))
		})
	}
	drawing := kindtest.Draw(t, &figure.Kind{Run: func(context.Context, *figure.Args) (*figure.Outcome, error) {
		return &figure.Outcome{Alt: says, Draw: play}, nil
	}}, "")
	var keys []int
	for i, step := range drawing.Steps {
		if step.Key {
			keys = append(keys, i)
		}
	}
	if items := drawing.Scene.Panels[0].Items; !slices.Equal(keys, []int{0, 2, 4, 6, 8, 10}) || len(items) != 2 {
		t.Errorf("the key frames are %v, with %d shapes", keys, len(items))
	}
}

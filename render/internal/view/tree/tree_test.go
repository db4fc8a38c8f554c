package tree_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/tree"
)

// show draws each state as a step.
func show(t *testing.T, root *tree.Node, states ...tree.State) (view *tree.View, drawn *scene.Scene) {
	t.Helper()
	says := figure.Catalog{"step": {EN: "A step.", ZH: "一步。"}}.Say("step")
	play := func(canvas *figure.Canvas) {
		script := story.Script[tree.State]{Canvas: canvas}
		for _, state := range states {
			script.Add(story.Step{Says: says}, state)
		}
		view = tree.Fit(canvas, root, script.States(), tree.Options{})
		view.AddPanel("tree")
		script.Play(view.Draw)
	}
	drawing := kindtest.Draw(t, &figure.Kind{Run: func(context.Context, *figure.Args) (*figure.Outcome, error) {
		return &figure.Outcome{Alt: says, Draw: play}, nil
	}}, "")
	return view, drawing.Scene
}

func numbered(id int) tree.Look { return tree.Look{Label: fmt.Sprint(id)} }

// texts returns what is written under an id in a step.
func texts(s *scene.Scene, step int, id string) (found []string) {
	for _, item := range s.Panels[0].Items {
		if item.Text != nil && item.ID == id && item.When.Has(step) {
			found = append(found, item.Text.Plain)
		}
	}
	return found
}

func TestALoneChildStandsToItsSide(t *testing.T) {
	left := &tree.Node{ID: 1, Children: []*tree.Node{nil, {ID: 2}}}
	view, _ := show(t, &tree.Node{Children: []*tree.Node{left, nil}}, numbered)
	if view.Node(1).Max.X > view.Node(0).Min.X || view.Node(2).Min.X < view.Node(1).Max.X {
		t.Errorf("the nodes are at %v, %v and %v", view.Node(0), view.Node(1), view.Node(2))
	}
}

func TestRandomTreesAreTidyAndAccountForEveryNode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 60 {
		boxed, arity := trial%2 == 0, 1+trial%5
		nodes := []*tree.Node{{Boxed: boxed}}
		for n := 1 + random.IntN(10+2*trial); len(nodes) < n; {
			if parent := nodes[random.IntN(len(nodes))]; len(parent.Children) < arity {
				nodes = append(nodes, &tree.Node{ID: len(nodes), Boxed: boxed})
				parent.Children = append(parent.Children, nodes[len(nodes)-1])
			}
		}
		view, drawn := show(t, nodes[0], func(id int) tree.Look {
			label := strings.Repeat("x", id%3) + fmt.Sprint(id)
			return tree.Look{Label: label, Status: draw.State(id % 5), Note: strings.Repeat("1", trial%3)}
		})
		if faults := kindtest.Audit(drawn); len(faults) > 0 {
			t.Errorf("trial %d: %v", trial, faults)
		}
		accounted := 0
		for _, node := range slices.DeleteFunc(slices.Clone(nodes), func(node *tree.Node) bool { return !view.Shows(node.ID) }) {
			if !view.Folded(node.ID) || boxed {
				accounted++
			}
			for _, text := range append(texts(drawn, 1, view.Name(node.ID)+"-rest"), texts(drawn, 1, view.Name(node.ID)+"-more")...) {
				var n int
				if _, err := fmt.Sscan(text, &n); err != nil {
					t.Fatal(err)
				}
				accounted += n
			}
			for _, other := range nodes[:node.ID] {
				if view.Shows(other.ID) && view.Node(other.ID).Overlaps(view.Node(node.ID)) {
					t.Errorf("trial %d: %d overlaps %d", trial, node.ID, other.ID)
				}
			}
			if len(node.Children) > 0 && !view.Folded(node.ID) {
				first, last := view.Node(node.Children[0].ID), view.Node(node.Children[len(node.Children)-1].ID)
				if off := first.Centre().Toward(last.Centre(), 0.5).X - view.Node(node.ID).Centre().X; off*off > 0.01 {
					t.Errorf("trial %d: %d is %v from the middle of its children", trial, node.ID, off)
				}
			}
		}
		if accounted != len(nodes) {
			t.Errorf("trial %d shows or counts %d nodes of %d", trial, accounted, len(nodes))
		}
	}
}

func TestChildrenThatAreLeftOutAreCounted(t *testing.T) {
	root := &tree.Node{}
	for id := 1; id <= 100; id++ {
		root.Children = append(root.Children, &tree.Node{ID: id})
	}
	view, drawn := show(t, root, numbered)
	hidden := slices.DeleteFunc(slices.Clone(root.Children), func(child *tree.Node) bool { return view.Shows(child.ID) })
	said := texts(drawn, 1, "node-0-more")
	if !view.Shows(1) || !view.Shows(100) || !slices.Equal(said, []string{fmt.Sprint("+", len(hidden))}) {
		t.Errorf("%d children are left out, and it says %q", len(hidden), said)
	}
	for more := 1; more <= 9; more++ {
		_, drawn := show(t, &tree.Node{More: more}, numbered)
		i := slices.IndexFunc(drawn.Panels[0].Items, func(item scene.Item) bool { return item.ID == "node-0-stubs" })
		if stubs := len(drawn.Panels[0].Items[i].Path.Points) / 2; stubs != more {
			t.Errorf("%d children have %d stubs", more, stubs)
		}
	}
}

func fibonacci(n int, rec *trace.Recorder) int {
	rec.Enter("fib", n)
	defer rec.Leave()
	result := n
	if n > 1 {
		result = fibonacci(n-1, rec) + fibonacci(n-2, rec)
	}
	rec.Return("return", result)
	return result
}

func TestACallShowsOnceItHasBegunAndSettlesOnceItHasEnded(t *testing.T) {
	rec := new(trace.Recorder)
	fibonacci(4, rec)
	calls := tree.Calls{Story: story.Replay(rec), Label: func(call *story.Call) string { return fmt.Sprintf("fib(%d)", call.Args[0]) }}
	child := calls.Story.Calls[1]
	states := []tree.State{calls.At(nil), calls.At(child.First), calls.At(child.Children[0].First), calls.Done()}
	_, drawn := show(t, calls.Root(), states...)
	for i, want := range []draw.State{draw.Pending, draw.Active, draw.Pending, draw.Settled} {
		label, status := strings.Join(texts(drawn, i+1, "node-1"), ""), states[i](1).Status
		if (label == "fib(3)") != (i > 0) || status != want {
			t.Errorf("step %d has %q as %v, want %v", i+1, label, status, want)
		}
	}
}

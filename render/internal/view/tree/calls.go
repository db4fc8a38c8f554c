package tree

import (
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/story"
)

// Calls is a story's call tree. A node's ID is its call's Index.
type Calls struct {
	Story  *story.Story
	Label  func(*story.Call) string // its arguments, as markup
	Detail func(*story.Call) string // a second line; may be nil
	// Count words the calls beneath one, as markup. Give it if the recorder had a MaxDepth, since the story then lacks some.
	// A call whose Count is not empty and that has no children in the story is drawn folded.
	Count func(*story.Call) string
}

// Root returns the tree of the story's first call.
func (c Calls) Root() *Node {
	nodes := make([]*Node, len(c.Story.Calls))
	for i, call := range slices.Backward(c.Story.Calls) {
		node := &Node{ID: i, Boxed: true, countsCalls: true}
		for _, child := range call.Children {
			node.Children = append(node.Children, nodes[child.Index])
		}
		if c.Count != nil {
			node.Count = c.Count(call)
			node.Folded = node.Count != "" && len(call.Children) == 0
		}
		nodes[i] = node
	}
	return nodes[0]
}

// At returns the tree just after a moment: the calls begun so far, with the way down to the one that is running.
// For nil it is the first call alone, before anything has run.
func (c Calls) At(m *story.Moment) State {
	return func(id int) Look {
		call := c.Story.Calls[id]
		look := Look{Label: c.Label(call)}
		if c.Detail != nil {
			look.Result = c.Detail(call)
		}
		if m == nil || !m.HasBegun(call) {
			look.Hidden = id > 0
			return look
		}
		if m.HasEnded(call) {
			look.Status = draw.Settled
		}
		if m.Call == call {
			look.Status, look.Edge = draw.Active, scene.Active
		} else if m.Index <= call.Last.Index {
			look.Status, look.Busy, look.Edge = draw.Pending, true, scene.Active
		}
		return look
	}
}

// Done returns the tree when the run is over, with the first call as the answer.
func (c Calls) Done() State {
	last := c.At(&story.Moment{Index: len(c.Story.Moments)})
	return func(id int) Look {
		look := last(id)
		if id == 0 {
			look.Status = draw.Answer
		}
		return look
	}
}

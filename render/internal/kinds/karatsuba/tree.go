package karatsuba

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/table"
	"github.com/cleave/cleave/render/internal/view/tree"
)

const treeWidth = 316.0

// A recursion is the panel of the tree, with the tally beneath it.
type recursion struct {
	*solution
	canvas *figure.Canvas
	panel  *draw.Panel
	view   *tree.View
}

func (s *solution) fitTree(canvas *figure.Canvas, states []state) *recursion {
	r := &recursion{solution: s, canvas: canvas}
	options := tree.Options{Name: "call", LeastBox: 88, LeastRow: 78}
	r.view = tree.Fit(canvas, nodeOf(s.root, true), []tree.State{r.looks(states[len(states)-1])}, options)
	r.panel = canvas.Panel("tree", max(treeWidth, r.view.Size().X+2*margin), xTop+r.view.Size().Y+2*margin)
	r.view.Place(r.panel, scene.Pt(r.panel.Width/2, xTop))
	return r
}

// nodeOf opens a call with the sums in the middle, or folds it into its count of single-digit products.
func nodeOf(c call, open bool) *tree.Node {
	node := &tree.Node{ID: c.Index, Boxed: true, Count: figure.Grouped(c.products()).Markup()}
	if open && len(c.Children) > 0 {
		high, low, sums := c.parts()
		node.Children = []*tree.Node{nodeOf(high, false), nodeOf(sums, true), nodeOf(low, false)}
	}
	node.Folded = node.Children == nil && c.length() > 1
	return node
}

func (r *recursion) looks(now state) tree.State {
	return func(id int) tree.Look {
		c := call{r.run.Calls[id]}
		look := tree.Look{Label: r.canvas.Words(c.label()), Status: draw.Settled, Fill: scene.Cell}
		if c.length() == 1 {
			look.Fill = scene.Tone3
		}
		if c == r.root {
			return look
		}
		part, age := slices.Index(c.Parent.Children, c.Call), now.opened-c.Level
		switch {
		case c.Level == 1:
			age = int(now.stage - [...]stage{highProduct, lowProduct, sumsProduct}[part])
		case now.stage == finished:
			age++
		}
		if look.Hidden = age < 0; age == 0 {
			look.Status, look.Fill = draw.Active, ""
		}
		return look
	}
}

func (r *recursion) draw(frame story.Frame, now state) {
	looks, pen := r.looks(now), frame.Pen(r.panel)
	r.view.Draw(frame, looks)
	above := func(c call, role scene.Role, markup string, offset float64, pen draw.Pen) {
		if box := r.view.Node(c.Index); !looks(c.Index).Hidden {
			pen.Text(r.view.Name(c.Index), role, markup, scene.Pt(box.Centre().X+offset, box.Min.Y-13), draw.Left)
		}
	}
	for i, part := range r.root.Children {
		above(call{part}, scene.Label, [...]string{"$z_2$", "$z_0$", "$p$"}[i], [...]float64{-12, 0, -14}[i], pen)
	}
	for _, c := range r.root.branch() {
		if _, _, sums := c.parts(); c.overflows() {
			above(sums, scene.Note, r.canvas.Say("overflowed"), 5, pen.Small())
		}
	}
	if now.stage == finished {
		tally := r.tally()
		tally.Draw(r.canvas, frame, r.panel, scene.Pt(margin, r.panel.Height), r.panel.Width-2*margin)
		r.panel.Height += tally.Height() + margin
	}
}

// tally compares the run's count with long multiplication's, and for 2^k digits with the ideal 3^k.
func (r *recursion) tally() table.Tally {
	tally := table.Tally{ID: "tally", Heading: r.canvas.Say("tally")}
	add := func(key, formula string, count int64, role scene.Role) {
		tally.Bars = append(tally.Bars, table.Bar{
			Key: key, Name: r.canvas.Say("bar-" + key), Count: formula + figure.Grouped(count).Markup(),
			Parts: []table.Part{{Length: float64(count), Role: role}},
		})
	}
	schoolbook := ""
	if len(r.absX) == len(r.absY) && bits.OnesCount(uint(r.n)) == 1 {
		k, ideal := bits.TrailingZeros(uint(r.n)), int64(1)
		for range k {
			ideal *= 3
		}
		add("theory", fmt.Sprintf("$3^{%d}=$ ", k), ideal, scene.Cell)
		schoolbook = fmt.Sprintf("$4^{%d}=$ ", k)
	}
	add("this-run", "", r.Multiplications, scene.Tone3)
	add("schoolbook", schoolbook, r.schoolbook(), scene.Cell)
	return tally
}

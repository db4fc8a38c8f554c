package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/story"
	"github.com/cleave/cleave/render/internal/view/tree"
)

// repeats returns the calls that work out again what an earlier one had returned.
func (p *Picture) repeats() map[*call]bool {
	if p.repeated != nil {
		return p.repeated
	}
	p.repeated = map[*call]bool{}
	earlier := map[string]*call{}
	for _, c := range p.calls {
		isPlain := func(v record.Variable) bool { return v.Value.Ref == 0 && v.Value.Type != "NoneType" }
		if c.end == nil || c.end.Kind != record.Return || c.end.Value.Type == "NoneType" || !slices.ContainsFunc(c.arguments(), isPlain) {
			continue
		}
		asked := fmt.Sprint(c.Class, c.Name, c.arguments(), c.end.show(c.end.Value, inSentence))
		if first := earlier[asked]; first == nil {
			earlier[asked] = c
		} else {
			p.repeated[c] = first.end.at < c.first.at
		}
	}
	if p.repeat != nil && p.repeat.Kind == record.Call {
		p.repeated[p.repeat.call] = true
	}
	return p.repeated
}

// A lettering is how much a call's box says. The tree takes the first in which it fits whole, or else the last.
type lettering struct {
	named   bool // every box has its function's name, and not only where that changes
	helpers bool // there are boxes for functions that play no part in the recursion
	room    int  // for a value
}

var letterings = []lettering{
	{named: true, helpers: true, room: inTable}, {helpers: true, room: inTable}, {named: true, room: inTable},
	{room: 40}, {room: 20}, {room: inCell},
}

// A callTree is the run's calls in one lettering.
type callTree struct {
	*Picture
	lettering
	recursive map[*record.Function]bool
	left      []string // the functions that are left out
	texts     map[*call][2]string
}

func (p *Picture) fitCalls(canvas *figure.Canvas, shots []*shot) []part {
	if len(p.calls) < 2 {
		return nil
	}
	var t *callTree
	var view *tree.View
	var states []tree.State
	recursive := p.recursive()
	for i, lettering := range letterings {
		t = &callTree{Picture: p, lettering: lettering, recursive: recursive, texts: map[*call][2]string{}}
		states = figure.Map(shots, t.state)
		options := tree.Options{Name: "call", Row: 58}
		if i < len(letterings)-2 { // shorter labels are better than boxes that all but touch
			options.Padding = 1
		}
		if view = tree.Fit(canvas, t.node(p.top), states, options); !view.Cut() {
			break
		}
	}
	panel := view.AddPanel("calls")
	var notes []figure.Message
	if len(t.left) > 0 {
		names := figure.Map(t.left, func(name string) phrase { return phrase{name} })
		notes = append(notes, words.Say("no-helpers", "names", listed(names)))
	}
	if p.unrecorded() {
		notes = append(notes, words.Say("no-deeper", "depth", p.run.ShownDepth))
	}
	if len(notes) > 0 && panel.Width < leastWidth {
		panel.Width = leastWidth
		view.Place(panel, scene.Pt(leastWidth/2, 8))
	}
	return []part{{panel, func(frame story.Frame, i int) {
		view.Draw(frame, states[i])
		for _, note := range notes {
			frame.Pen(panel).Footnote(canvas.Words(note))
		}
	}}}
}

func (p *Picture) unrecorded() bool { return p.run.Coarse && p.run.ShownDepth < p.run.Depth }

// recursive returns the functions that call themselves, with those that lead to such a call.
func (p *Picture) recursive() map[*record.Function]bool {
	found, open := map[*record.Function]bool{}, map[*record.Function]int{}
	var visit func(c *call) bool
	visit = func(c *call) bool {
		leads := open[c.Function] > 0
		open[c.Function]++
		for _, child := range c.children {
			leads = visit(child) || leads
		}
		open[c.Function]--
		found[c.Function] = found[c.Function] || leads
		return leads
	}
	visit(p.top)
	return found
}

func (t *callTree) hasBox(c *call) bool {
	return t.helpers || c.depth <= 1 || t.recursive[c.Function] || !t.recursive[t.top.Function]
}

func (t *callTree) node(c *call) *tree.Node {
	node := &tree.Node{ID: c.id, Boxed: true, Size: 1}
	if c == t.top {
		node = &tree.Node{ID: -1, Forest: true}
	}
	for _, child := range c.children {
		if t.hasBox(child) {
			node.Children = append(node.Children, t.node(child))
			node.Size += node.Children[len(node.Children)-1].Size
		} else if !slices.Contains(t.left, child.Name) {
			t.left = append(t.left, child.Name)
		}
	}
	if t.unrecorded() || c.end == nil && c != t.top {
		node.Count = `$\ge ` + string(figure.Grouped(node.Size-1)) + "$"
	}
	if c == t.top && len(node.Children) == 1 {
		return node.Children[0]
	}
	return node
}

func (t *callTree) state(s *shot) tree.State {
	running := s.call
	for running != t.top && !t.hasBox(running) {
		running = running.parent
	}
	return func(id int) (look tree.Look) {
		if id < 0 {
			return look
		}
		c := t.calls[id]
		texts := t.textsOf(c)
		look = tree.Look{Label: texts[0], Hidden: c.first.at > s.at && (id > 0 || s.closing), Repeat: t.repeats()[c] && c.first.at <= s.at}
		if c.end != nil && c.end.at <= s.at {
			look.Status, look.Result = draw.Settled, texts[1]
		}
		switch {
		case s.closing && t.run.Failure == nil && len(t.top.children) == 1 && c.depth == 1:
			look.Status = draw.Answer
		case s.closing && look.Repeat && c == running:
			look.Edge = scene.Active
		case c == running:
			look.Status, look.Edge = draw.Active, scene.Active
		case running.within(c):
			look.Busy, look.Edge = true, scene.Active
		}
		return look
	}
}

// textsOf returns a call's arguments and its result. They leave out what is the same in every call.
func (t *callTree) textsOf(c *call) [2]string {
	if known, is := t.texts[c]; is {
		return known
	}
	named := t.named || c.parent.Function != c.Function
	room := t.room
	if c.depth == 1 {
		room = max(room, inTable)
	}
	var arguments []string
	for _, v := range c.arguments() {
		switch object := c.first.object(v.Value); {
		case v.Name == "self" && (object == nil || !t.isNode(object)):
		case isData(v.Value) && (!t.isShared(c, v) || object == nil && (c.depth == 1 || t.repeat != nil)):
			arguments = append(arguments, t.argument(c, v.Value, room, named))
		case c.depth == 1 || t.named && object != nil:
			arguments = append(arguments, variable(v.Name))
		}
	}
	label := strings.Join(arguments, ", ")
	if named || label == "" {
		label = text.Literal(elide(c.Name, 20)) + "(" + label + ")"
	}
	texts := [2]string{label}
	delegates := slices.ContainsFunc(c.children, func(child *call) bool { return child.Generator }) // so its own yields are only a part
	isReturned := func(v record.Variable) bool { return v.Value == c.end.Value && t.isShared(c, v) }
	switch end := c.end; {
	case end == nil:
	case end.Kind == record.Raise:
		texts[1] = text.Literal(errorName(end.Text))
	case len(c.yields) > 0 && !delegates:
		yields := figure.Map(c.yields, func(m *moment) string { return m.show(m.Value, room) })
		texts[1] = text.Literal(elide(strings.Join(yields, ", "), room))
	case end.Value.Type == "NoneType" && !strings.HasPrefix(t.source(end.Line), "return "):
	case len(t.objects[end.Value.Ref]) > 1 && slices.ContainsFunc(c.arguments(), isReturned): // the list that every call changes
	default:
		texts[1] = text.Literal(t.brief(end, end.Value, room))
	}
	t.texts[c] = texts
	return texts
}

// argument returns markup. It gives a slice that is too long to write out by the places of the input that it holds.
func (t *callTree) argument(c *call, v record.Value, room int, named bool) string {
	m, object := c.first, c.first.object(v)
	shown := t.brief(m, v, room)
	runsTogether := len(c.arguments()) > 1 && object != nil && object.Shape != record.List && !t.isNode(object) // as two points would
	if named && v.Type != "str" || runsTogether {
		shown = m.show(v, room)
	}
	if object != nil && (strings.Contains(shown, "…") || t.hasPlane() && m.suits(v, asPlane)) {
		first, source := 0, object
		for source.SliceOf != 0 && len(t.objects[source.SliceOf]) > 0 {
			first, source = first+source.Offset, t.objects[source.SliceOf][0].value
		}
		_, inputs := t.inputs()
		if i := slices.IndexFunc(inputs, func(input record.Variable) bool { return input.Value.Ref == source.Ref }); i >= 0 {
			if source == object {
				return variable(inputs[i].Name)
			}
			return fmt.Sprintf("%s[%d:%d]", variable(inputs[i].Name), first, first+m.size(v))
		}
	}
	return text.Literal(shown)
}

// brief drops what a box makes needless, and where room is short, the commas of a list.
func (t *callTree) brief(m *moment, v record.Value, room int) string {
	object := m.object(v)
	if object != nil && t.isNode(object) && t.named {
		return m.show(v, room)
	}
	isObject := func(item record.Value) bool { return item.Ref != 0 }
	if object == nil || object.Shape != record.List || len(object.Items) == 0 || t.named || slices.ContainsFunc(object.Items, isObject) {
		return m.bare(v, room)
	}
	return strings.ReplaceAll(m.items(object, room+room/3), ", ", "\u2002")
}

func errorName(message string) string {
	name, _, _ := strings.Cut(message, ":")
	return elide(name, inTable)
}

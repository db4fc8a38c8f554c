package label

import "github.com/cleave/cleave/render/internal/draw/scene"

// A candidate is a place that clears the fixed obstacles. It is not Found until chosen.
type candidate struct {
	Placement
	cost int
}

// The eight usual positions come first, then those between them.
var directions = []scene.Point{
	{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1}, {X: -1}, {Y: -1}, {Y: 1},
	{X: 5, Y: -2}, {X: 2, Y: -5}, {X: -2, Y: -5}, {X: -5, Y: -2}, {X: -5, Y: 2}, {X: -2, Y: 5}, {X: 2, Y: 5}, {X: 5, Y: 2},
}

func candidatesFor(r Request, f *field) []candidate {
	preferred := r.Toward.Unit()
	if preferred == (scene.Point{}) {
		preferred = directions[0].Unit()
	}
	var found []candidate
	for _, leader := range []float64{0, 14, 26, 42, 64} {
		for i, direction := range directions {
			direction = direction.Unit()
			c := candidate{Placement: Placement{Box: beside(r, direction, r.Clear+padding+leader)}}
			c.cost = scene.Round(sideCost*(1-direction.Dot(preferred))/2) + i/8
			if r.Toward != (scene.Point{}) {
				c.cost *= 5
			}
			if leader > 0 {
				end := c.Box.Inset(-padding).Nearest(r.Anchor)
				c.Leader = []scene.Point{r.Anchor.Add(end.Sub(r.Anchor).Unit().Scale(r.Clear)), end}
				c.cost += leaderCost + int(leader)
			}
			if f.judge(&c, r) {
				found = append(found, c)
			}
		}
	}
	return found
}

// beside returns the label's box at the given distance from its anchor, in the given direction.
func beside(r Request, direction scene.Point, distance float64) scene.Rect {
	lean := func(v float64) float64 { return min(max(float64(v*1.5), -1), 1) / 2 }
	centre := r.Anchor.Add(direction.Scale(distance)).
		Shift(float64(lean(direction.X)*r.Size.X), float64(lean(direction.Y)*r.Size.Y))
	box := scene.Around(centre, r.Size.X, r.Size.Y)
	for box.Distance(r.Anchor) < distance-0.05 {
		box = box.Move(direction.Scale(0.25))
	}
	return box.Snap()
}

// A field is the obstacles with their indices.
type field struct {
	Obstacles
	discs, strokes index
}

func newField(o Obstacles) *field {
	return &field{
		Obstacles: o,
		discs: newIndex(o.Frame, len(o.Discs), func(i int) scene.Rect {
			return scene.Around(o.Discs[i].Centre, 2*o.Discs[i].Radius, 2*o.Discs[i].Radius)
		}),
		strokes: newIndex(o.Frame, len(o.Strokes), func(i int) scene.Rect { return scene.Between(o.Strokes[i].From, o.Strokes[i].To) }),
	}
}

// judge adds up a candidate's cost, and reports whether it is allowed at all.
func (f *field) judge(c *candidate, r Request) bool {
	const margin = 2 // more than crosses allows, or a disc needs
	if !f.Frame.Contains(c.Box) {
		return false
	}
	ambiguous, tangled := false, false
	for i := range f.Blocks {
		block := &f.Blocks[i]
		covers, cuts := block.Box.Overlaps(c.Box.Inset(-padding)), crosses(block.Box, c.Leader)
		if (covers || cuts) && r.When.Shared(block.When) > 0 {
			if covers {
				return false
			}
			tangled = true
		}
	}
	rivalry := c.Box.Distance(r.Anchor) + 3
	area := c.Box.Inset(-rivalry)
	if c.Leader != nil {
		area = c.Box.Union(scene.Between(c.Leader[0], c.Leader[1]))
	}
	for i := range f.discs.within(area.Inset(-margin)) {
		disc := &f.Discs[i]
		if r.When.Shared(disc.When) == 0 {
			continue
		}
		distance := c.Box.Distance(disc.Centre)
		if distance < disc.Radius+1 {
			return false
		}
		if disc.Centre.Sub(r.Anchor).Length() > 1 {
			ambiguous = ambiguous || c.Leader == nil && distance < rivalry
			tangled = tangled || crosses(scene.Around(disc.Centre, disc.Radius, disc.Radius), c.Leader)
		}
	}
	if ambiguous {
		c.cost += ambiguityCost
	}
	if tangled {
		c.cost += tangleCost
	}
	steps := r.When.Shared(r.When)
	for i := range f.strokes.within(c.Box.Inset(-margin)) {
		stroke := &f.Strokes[i]
		if shared := r.When.Shared(stroke.When); shared > 0 && crosses(c.Box, []scene.Point{stroke.From, stroke.To}) {
			// A line that is there in a few steps matters less than one that stays.
			c.cost += max(1, stroke.Cost*(steps+3*shared)/(4*steps))
			c.Crossed = true
		}
	}
	return true
}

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

func candidatesFor(r Request, all Obstacles) []candidate {
	near := all.near(r)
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
			if near.judge(&c, r) {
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

// near keeps the obstacles that could matter to a request.
func (o Obstacles) near(r Request) Obstacles {
	area := scene.Around(r.Anchor, 2*(reach+r.Size.X), 2*reach)
	kept := Obstacles{Frame: o.Frame}
	for _, disc := range o.Discs {
		if area.Distance(disc.Centre) <= disc.Radius && r.When.Shared(disc.When) > 0 {
			kept.Discs = append(kept.Discs, disc)
		}
	}
	for _, block := range o.Blocks {
		if area.Overlaps(block.Box) && r.When.Shared(block.When) > 0 {
			kept.Blocks = append(kept.Blocks, block)
		}
	}
	steps := r.When.Shared(r.When)
	for _, stroke := range o.Strokes {
		if shared := r.When.Shared(stroke.When); shared > 0 && crosses(area, []scene.Point{stroke.From, stroke.To}) {
			// A line that is there in a few steps matters less than one that stays.
			stroke.Cost = max(1, stroke.Cost*(steps+3*shared)/(4*steps))
			kept.Strokes = append(kept.Strokes, stroke)
		}
	}
	return kept
}

// judge adds up a candidate's cost, and reports whether it is allowed at all.
func (o Obstacles) judge(c *candidate, r Request) bool {
	if !o.Frame.Contains(c.Box) {
		return false
	}
	ambiguous, tangled := false, false
	for _, block := range o.Blocks {
		if block.Box.Overlaps(c.Box.Inset(-padding)) {
			return false
		}
		tangled = tangled || crosses(block.Box, c.Leader)
	}
	for _, disc := range o.Discs {
		distance := c.Box.Distance(disc.Centre)
		if distance < disc.Radius+1 {
			return false
		}
		if disc.Centre.Sub(r.Anchor).Length() > 1 {
			ambiguous = ambiguous || c.Leader == nil && distance < c.Box.Distance(r.Anchor)+3
			tangled = tangled || crosses(scene.Around(disc.Centre, disc.Radius, disc.Radius), c.Leader)
		}
	}
	if ambiguous {
		c.cost += ambiguityCost
	}
	if tangled {
		c.cost += tangleCost
	}
	for _, stroke := range o.Strokes {
		if crosses(c.Box, []scene.Point{stroke.From, stroke.To}) {
			c.cost += stroke.Cost
			c.Crossed = true
		}
	}
	return true
}

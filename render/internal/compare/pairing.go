package compare

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/parallel"
)

// A candidate is a figure on one side, whose name does not settle what stands for it on the other.
type candidate struct {
	files          group
	kind, page     string
	name, caption  string
	whole, problem string          // digests of all that it shows, and of what it is given
	features       map[string]bool // the pieces of what it is given
	partner        *candidate
}

// isNumbered reports whether a figure has no label, and so is named by its place in the page.
func isNumbered(stem, kind string) bool {
	number, ok := strings.CutPrefix(path.Base(stem), kind+"-")
	_, err := strconv.Atoi(number)
	return ok && err == nil
}

// pairFigures regroups the figures that were renamed or renumbered. A label that both sides of a page
// have always pairs. The rest are paired by content, within a page first, and only with their own kind.
func (s *session) pairFigures(groups []group) (paired []group) {
	found := make([][2]*candidate, len(groups))
	parallel.For(len(groups), func(i int) {
		if s.ctx.Err() == nil {
			found[i] = candidatesIn(groups[i])
		}
	})
	var sides [2][]*candidate
	pages := [2]map[string]bool{{}, {}}
	for i, g := range groups {
		if found[i] == [2]*candidate{} {
			paired = append(paired, g)
		}
		for side, c := range found[i] {
			if c != nil {
				sides[side] = append(sides[side], c)
			}
			if g.isFigure() && g.exists(side) {
				pages[side][path.Dir(g[0].name)] = true
			}
		}
	}
	match(sides, func(c *candidate) string { return c.kind + "/" + c.page }, func(_, _ *candidate) bool { return true })
	match(sides, func(c *candidate) string { return c.kind }, func(old, now *candidate) bool {
		pageRenamed := !pages[after][old.page] && !pages[before][now.page]
		return pageRenamed || likeness(old, now) >= 0.5
	})
	for _, old := range sides[before] {
		if old.partner == nil {
			paired = append(paired, only(old.files, before))
		}
	}
	for _, now := range sides[after] {
		paired = append(paired, withPartner(now))
	}
	return paired
}

// candidatesIn returns none for a group that stays as it is.
func candidatesIn(g group) (found [2]*candidate) {
	if !g.isFigure() {
		return found
	}
	if p := g.record(); p.onBothSides() {
		if data, err := readBoth(p); err != nil || bytes.Equal(data[before], data[after]) {
			return found
		}
	}
	for side := range found {
		switch record := recordAt(g.record(), side); {
		case !g.exists(side):
		case record == nil, g.exists(1-side) && !isNumbered(g.stems()[side], record.Kind):
			return [2]*candidate{}
		default:
			found[side] = newCandidate(g, record)
		}
	}
	return found
}

func newCandidate(g group, r *picture.Record) *candidate {
	digest := func(parts ...any) string {
		data, _ := json.Marshal(parts) // they were read from JSON, whose spacing this forgets
		return picture.Digest(data)
	}
	c := &candidate{files: g, kind: r.Kind, caption: r.Caption, features: map[string]bool{}}
	c.page, c.name = path.Dir(g[0].name), path.Base(stem(g[0].name))
	for name, data := range r.Inputs {
		items := figure.ReadStored(data).Items
		for _, item := range items {
			c.features[name+"="+item.String()] = true
		}
		if items == nil {
			c.features[name+"="+digest(data)] = true
		}
	}
	var asked []string
	for _, q := range r.Questions {
		asked = append(asked, q.Name, q.Text)
		for word := range strings.FieldsSeq(q.Name + " " + q.Text) {
			c.features[word] = true
		}
	}
	c.problem = digest(r.Inputs, asked, r.Caption)
	c.whole = digest(c.problem, r.Names, r.Values, r.Questions, r.Steps, r.Width)
	return c
}

// match pairs the candidates that share a scope, the surest pairs first.
func match(sides [2][]*candidate, scope func(*candidate) string, plausible func(old, now *candidate) bool) {
	label := func(c *candidate) string {
		if isNumbered(c.name, c.kind) {
			return ""
		}
		return c.name
	}
	for _, key := range []func(*candidate) string{
		func(c *candidate) string { return c.name + " " + c.whole },
		label,
		func(c *candidate) string { return c.whole },
		func(c *candidate) string { return c.name + " " + c.problem },
		func(c *candidate) string { return c.problem },
	} {
		for _, alike := range unpairedBy(sides, func(c *candidate) [2]string { return [2]string{scope(c), key(c)} }) {
			for i := range min(len(alike[before]), len(alike[after])) {
				if old, now := alike[before][i], alike[after][i]; key(old) != "" {
					old.partner, now.partner = now, old
				}
			}
		}
	}
	for _, rest := range unpairedBy(sides, scope) {
		matchMostAlike(rest, plausible)
	}
}

// unpairedBy sorts the candidates that have no partner into sets, each of which can be matched on its own.
func unpairedBy[Key comparable](sides [2][]*candidate, key func(*candidate) Key) [][2][]*candidate {
	sets := map[Key][2][]*candidate{}
	for side, candidates := range sides {
		for _, c := range candidates {
			if c.partner == nil {
				set := sets[key(c)]
				set[side] = append(set[side], c)
				sets[key(c)] = set
			}
		}
	}
	return slices.Collect(maps.Values(sets))
}

func matchMostAlike(sides [2][]*candidate, plausible func(old, now *candidate) bool) {
	const reach = 100 // each is tried against so many on either side of its place, or the work would be quadratic
	type offer struct {
		old, now *candidate
		likeness float64
		distance int
	}
	var offers []offer
	for i, old := range sides[before] {
		for j := max(i-reach, 0); j < min(i+reach, len(sides[after])); j++ {
			if now := sides[after][j]; plausible(old, now) {
				offers = append(offers, offer{old, now, likeness(old, now), max(i-j, j-i)})
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Or(cmp.Compare(b.likeness, a.likeness), a.distance-b.distance) })
	for _, o := range offers {
		if o.old.partner == nil && o.now.partner == nil {
			o.old.partner, o.now.partner = o.now, o.old
		}
	}
}

// likeness is the share of their features that two figures have in common, plus 1 for the same caption.
func likeness(a, b *candidate) float64 {
	shared := 0
	for feature := range a.features {
		if b.features[feature] {
			shared++
		}
	}
	share := float64(2*shared) / float64(max(len(a.features)+len(b.features), 1))
	if a.caption != "" && a.caption == b.caption {
		return share + 1
	}
	return share
}

// only returns a group without its files on the other side, which are another figure's.
func only(g group, side int) group {
	g = slices.Clone(g)
	for i := range g {
		g[i].exists[1-side] = false
	}
	return g
}

func withPartner(now *candidate) group {
	g := only(now.files, after)
	if now.partner == nil {
		return g
	}
	for i, old := range now.partner.files {
		g[i].paths[before], g[i].exists[before] = old.paths[before], old.exists[before]
		if old.name != g[i].name {
			g[i].oldName = old.name
		}
	}
	return g
}

// withoutUnrecordedExercises leaves out the written exercises if the baseline is of the first release.
// That kept no record of them, so they are not new.
func (s *session) withoutUnrecordedExercises(groups []group) []group {
	isNew := func(g group) bool {
		pictured := g.isFigure() && (g[0].anywhere() || g[1].anywhere())
		return g.isFigure() && !pictured && !g.exists(before)
	}
	if !slices.ContainsFunc(groups, isNew) {
		return groups
	}
	firstRelease := false
	for _, g := range groups {
		if !g.isFigure() {
			continue
		}
		if record := recordAt(g.record(), before); record != nil {
			if firstRelease = !record.ListsQuestions(); !firstRelease {
				break
			}
		}
	}
	if firstRelease {
		s.warnOfOldBaseline()
		return slices.DeleteFunc(groups, isNew)
	}
	return groups
}

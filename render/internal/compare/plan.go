package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/atomicfile"
)

// plan returns the copies that bring the approved outcomes into the baseline, in the order to make them.
func (s *session) plan(approved []*outcome, all []group) []atomicfile.Copy {
	staying := map[string]group{} // the baseline's figures that are not approved, by name
	for _, g := range all {
		if g.isFigure() && g.exists(before) {
			staying[g.stems()[before]] = g
		}
	}
	approved = worthWriting(approved, staying)

	var moves, deletions, writes []atomicfile.Copy
	filled := map[string]bool{}
	taken := namesIn(all)
	for _, o := range approved {
		if o.figure != nil && o.figure.exists(after) {
			if blocker := staying[o.figure.stems()[after]]; blocker != nil {
				moves = append(moves, s.moveAside(blocker, taken)...)
				deletions = append(deletions, deletionsOf(blocker)...)
			}
		}
		deletions = append(deletions, deletionsOf(o.files)...)
		for _, p := range o.files {
			to := p.paths[before]
			if p.oldName != "" {
				to = s.locate(p.name)[before]
			}
			if p.exists[after] && !filled[to] { // pages share their styles
				writes, filled[to] = append(writes, atomicfile.Copy{From: p.paths[after], To: to}), true
			}
		}
	}
	// Deleting comes before writing, since two names that differ in case may be one file.
	return slices.Concat(moves, slices.DeleteFunc(deletions, func(c atomicfile.Copy) bool { return filled[c.To] }), writes)
}

// worthWriting returns the changes, and the figures that only have a new number if that number is
// free. It takes them out of staying.
func worthWriting(approved []*outcome, staying map[string]group) []*outcome {
	approved = slices.DeleteFunc(slices.Clone(approved), func(o *outcome) bool { return o.Status == unchanged && o.OldPath == "" })
	for _, o := range approved {
		if o.figure != nil && o.figure.exists(before) {
			delete(staying, o.figure.stems()[before])
		}
	}
	for {
		count := len(approved)
		approved = slices.DeleteFunc(approved, func(o *outcome) bool {
			blocked := o.Status == unchanged && staying[o.figure.stems()[after]] != nil
			if blocked {
				staying[o.figure.stems()[before]] = o.figure
			}
			return blocked
		})
		if len(approved) == count {
			return approved
		}
	}
}

func deletionsOf(files []pair) (deletions []atomicfile.Copy) {
	for _, p := range files {
		if p.exists[before] {
			deletions = append(deletions, atomicfile.Copy{To: p.paths[before]})
		}
	}
	return deletions
}

// namesIn returns the names of both sides' files, without their extensions.
func namesIn(groups []group) map[string]bool {
	names := map[string]bool{}
	for _, g := range groups {
		stems := g.stems()
		names[stems[before]], names[stems[after]] = true, true
	}
	return names
}

// moveAside gives a free number to a figure of the baseline whose own has gone to an approved one.
func (s *session) moveAside(g group, taken map[string]bool) (copies []atomicfile.Copy) {
	name := g.stems()[before]
	prefix := strings.TrimRight(name, "0123456789")
	for n := 1; taken[name]; n++ {
		name = fmt.Sprint(prefix, n)
	}
	taken[name] = true
	for i, p := range g {
		if p.exists[before] {
			copies = append(copies, atomicfile.Copy{From: p.paths[before], To: s.locate(name + figureExtensions[i])[before]})
		}
	}
	return copies
}

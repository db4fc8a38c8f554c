package handout

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/class/deal"
	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/source"
)

// refuseRepeats looks for a sheet beside this one whose seed and labels deal the same instances.
// That is only a warning for an exercise that the folder has had with this seed, since it may be handed out.
func (h *handout) refuseRepeats(ctx context.Context) error {
	if h.Seed != nil || h.record.SeedIsSecret {
		return nil
	}
	_, pos, given := h.givenSeed()
	if !given {
		pos = diag.Pos{File: h.Source}
	}
	remedy := "remove or change the seed in the newer sheet"
	if h.earlier != nil { // which would keep a seed that is removed
		remedy = "give the newer sheet another seed, or its exercise another label"
	}
	var problems diag.List
	kept := h.handoutsWithThisSeed()
	for _, neighbour := range h.neighbours() {
		name := output.Target{Folder: h.Output, Product: output.Handout, Source: neighbour}.Name()
		for _, label := range h.repeatedIn(ctx, neighbour, kept[name] || kept[defaultFolder(neighbour)]) {
			problem := pos.Errorf("%s has this seed too, so its %s gives each student the same instance", neighbour, label).
				Hintf("%s; or type --seed %d if they are meant to be the same", remedy, h.record.Seed)
			problem.Warning = h.hadAlready(label)
			problems.Add(problem)
		}
	}
	return problems
}

// handoutsWithThisSeed finds them beside the output folder. It gives the sheet that each record names,
// or the name of a folder that has no record.
func (h *handout) handoutsWithThisSeed() map[string]bool {
	own, found := output.RealPath(h.Output), map[string]bool{}
	entries, _ := os.ReadDir(filepath.Dir(own)) // what cannot be read is for its own handout to report
	for _, entry := range entries {
		folder := filepath.Join(filepath.Dir(own), entry.Name())
		if folder == own || !output.HasBeenBuiltInto(folder) {
			continue
		}
		switch r, _ := record.ReadPacked(folder); {
		case r == nil || r.Seed != h.record.Seed:
		case r.Inferred:
			found[entry.Name()] = true
		default:
			found[r.Sheet] = true
		}
	}
	return found
}

// neighbours returns the other Markdown files of the sheet's folder.
func (h *handout) neighbours() (paths []string) {
	own, _ := os.Stat(h.Source)
	entries, _ := os.ReadDir(filepath.Dir(h.Source)) // what cannot be read cannot be handed out either
	for _, entry := range entries {
		path := filepath.Join(filepath.Dir(h.Source), entry.Name())
		if info, err := os.Stat(path); err == nil && source.IsMarkdown(path) && info.Mode().IsRegular() && !os.SameFile(own, info) {
			paths = append(paths, path)
		}
	}
	return paths
}

func mayHaveSeed(path string) bool {
	text, _ := os.ReadFile(path)
	return strings.Contains(strings.ReplaceAll(string(text), "\x00", ""), "seed") // without its zero bytes, UTF-16 shows its ASCII too
}

// repeatedIn returns the exercises that another sheet deals alike, if this seed is in its front matter or was handed out with it.
func (h *handout) repeatedIn(ctx context.Context, path string, handedOut bool) (labels []string) {
	if !handedOut && !mayHaveSeed(path) {
		return nil
	}
	other, _ := openSheet(progress.With(ctx, nil), h.Options, path, false) // its faults are for its own handout to report
	if other == nil {
		return nil
	}
	defer other.Close()
	seed, meta := h.record.Seed, other.Pages[0].Meta
	if written := meta.SeedPos.Line > 0 && meta.Seed == seed; !written && !handedOut {
		return nil
	}
	ours, theirs := h.key.Exercises(), other.Pages[0].Exercises()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(ours)), func(label string) bool {
		deck := deal.Deck{Exercise: ours[label], Seed: seed}
		return theirs[label] == nil || !deck.Repeats(ctx, deal.Deck{Exercise: theirs[label], Seed: seed})
	})
}

func (h *handout) hadAlready(label string) bool {
	for _, was := range h.returning() {
		return was.MayHaveHad(label) && h.earlier.Sheet == h.record.Sheet && len(h.changed()) == 0
	}
	return false
}

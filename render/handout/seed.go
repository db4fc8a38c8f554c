package handout

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/class/deal"
	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/source"
)

// givenSeed returns the seed that the user typed or wrote in the front matter.
func (h *handout) givenSeed() (seed int64, pos diag.Pos, given bool) {
	if h.Seed != nil {
		return *h.Seed, diag.Pos{Flag: "seed"}, true
	}
	return h.key.Meta.Seed, h.key.Meta.SeedPos, h.key.Meta.SeedPos.Line > 0
}

// chooseSeed takes the given seed, or else the one that the folder keeps for this sheet, or else a new one.
func (h *handout) chooseSeed(context.Context) error {
	seed, pos, given := h.givenSeed()
	kept := h.earlier
	recordIsLost := kept != nil && kept.Inferred && slices.Contains(h.folder.Earlier(), record.FileName)
	switch {
	case kept == nil, h.Force && given:
	case kept.Sheet != h.record.Sheet:
		if !h.Force && (!given || seed != kept.Seed && !kept.Inferred) {
			return diag.Pos{Flag: "output"}.Errorf("%s holds the %s", h.Output, kept.Sheet).
				Hintf("name another folder with -o, or pass --force to replace it; " +
					"if the sheet was only renamed, also give the seed in its handout.json with --seed")
		}
	case given:
		if kept.SeedIsSecret && seed != kept.Seed {
			return pos.Errorf("the sheets in %s were made with a secret seed, which this one would replace", h.Output).
				Hintf("remove this seed to keep them, name another folder with -o, or pass --force")
		}
	case !recordIsLost:
		h.record.Seed, h.record.SeedIsSecret = kept.Seed, kept.SeedIsSecret // 0 for a folder from before there were records
		return nil
	case !h.Force:
		return diag.Pos{Flag: "output"}.Errorf("%s, which kept the seed of these sheets, is gone",
			filepath.Join(h.Output, record.FileName)).
			Hintf("restore it, give the seed with --seed, or pass --force to give everyone other sheets")
	}
	if h.record.Seed = seed; !given {
		h.record.Seed, h.record.SeedIsSecret = secretSeed(), true
	}
	return nil
}

// secretSeed has 53 bits, which are too many to try, and which every reader of JSON keeps exactly.
func secretSeed() int64 {
	var bits [8]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return int64(binary.BigEndian.Uint64(bits[:]) >> 11)
}

// refuseUnknownSeed checks the assumption that a folder without a record was made with seed 0.
func (h *handout) refuseUnknownSeed(context.Context) error {
	if _, _, given := h.givenSeed(); given || h.record.SeedIsSecret || h.earlier == nil || !h.earlier.Inferred {
		return nil
	}
	compared, recognised := 0, 0
	for m, was := range h.returning() {
		if same, changed := m.Compare(was); same+changed > 0 {
			compared, recognised = compared+1, recognised+min(same, 1)
		}
	}
	if 2*recognised >= compared {
		return nil
	}
	return diag.Pos{Flag: "seed"}.Errorf("%s has no record of its seed, and seed 0 does not give the answers that it holds", h.Output).
		Hintf("give the seed that it was made with, which is --seed 0 if you gave none; or name another folder with -o")
}

// refuseRepeats looks for a sheet beside this one whose seed and labels deal the same instances.
// That is only a warning for an exercise that the folder has had with this seed, since it may be handed out.
func (h *handout) refuseRepeats(ctx context.Context) error {
	seed, pos, given := h.givenSeed()
	if !given || h.Seed != nil {
		return nil
	}
	var problems diag.List
	for _, neighbour := range h.neighbours() {
		for _, label := range h.repeatedIn(ctx, neighbour, seed) {
			problem := pos.Errorf("%s has this seed too, so its %s gives each student the same instance", neighbour, label).
				Hintf("remove or change the seed in the newer sheet, or type --seed %d if they are meant to be the same", seed)
			problem.Warning = h.hadAlready(label)
			problems.Add(problem)
		}
	}
	return problems
}

// neighbours returns the other Markdown files of the sheet's folder that may have a seed.
func (h *handout) neighbours() (paths []string) {
	own, _ := os.Stat(h.Source)
	entries, _ := os.ReadDir(filepath.Dir(h.Source)) // what cannot be read cannot be handed out either
	for _, entry := range entries {
		path := filepath.Join(filepath.Dir(h.Source), entry.Name())
		info, err := os.Stat(path)
		if err != nil || !source.IsMarkdown(path) || !info.Mode().IsRegular() || os.SameFile(own, info) {
			continue
		}
		// Without its zero bytes, UTF-16 shows its ASCII too.
		if text, _ := os.ReadFile(path); strings.Contains(strings.ReplaceAll(string(text), "\x00", ""), "seed") {
			paths = append(paths, path)
		}
	}
	return paths
}

func (h *handout) repeatedIn(ctx context.Context, path string, seed int64) (labels []string) {
	other, _ := openSheet(progress.With(ctx, nil), h.Options, path, false) // its faults are for its own handout to report
	if other == nil {
		return nil
	}
	defer other.Close()
	if meta := other.Pages[0].Meta; meta.SeedPos.Line == 0 || meta.Seed != seed {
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
		asked := slices.ContainsFunc(was.Answers, func(a record.Answer) bool { return a.Label() == label })
		return asked && h.earlier.Sheet == h.record.Sheet && len(h.changed()) == 0
	}
	return false
}

package diff_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
)

// approved returns the names in a baseline that approving changed, added or removed.
func approved(t *testing.T, old, now tree, opts diff.ApproveOptions) (string, error) {
	t.Helper()
	baseline := old.write(t)
	_, err := diff.Approve(t.Context(), baseline, now.write(t), opts)
	left, every := readTree(t, baseline), maps.Clone(old)
	maps.Copy(every, left)
	var touched []string
	for _, name := range slices.Sorted(maps.Keys(every)) {
		if left[name] != old[name] {
			if touched = append(touched, name); left[name] != now[name] {
				t.Errorf("%s is like neither side", name)
			}
		}
	}
	return strings.Join(touched, " "), err
}

func TestApproveTouchesOnlyWhatIsListedAndSelected(t *testing.T) {
	a, b := dots(), dots(1, 1, 2, 2)
	old := tree{"a.png": a, "x/a.png": a, "x/y/b.png": a, "slight.png": a, "gone/c.png": a, "notes.txt": "mine"}
	now := tree{
		"a.png":      b,
		"x/a.png":    b,
		"x/y/b.png":  b,
		"slight.png": dots(1, 1),
		"new[1].png": a,
		"notes.txt":  "theirs",
		"index.html": "page",
	}
	for globs, want := range map[string]string{
		"":               "a.png new[1].png x/a.png x/y/b.png",
		"a":              "a.png x/a.png",
		"./a.png":        "a.png",
		"x/":             "x/a.png x/y/b.png",
		"x/*.png":        "x/a.png",
		"x/**/b.png a.*": "a.png x/a.png x/y/b.png",
		"new[1].png":     "new[1].png",
		"slight.png c":   "",
	} {
		got, err := approved(t, old, now, diff.ApproveOptions{Options: diff.Options{MaxPixels: 1}, Globs: strings.Fields(globs)})
		if got != want || err != nil {
			t.Errorf("%q touched %q, want %q; error %v", globs, got, want, err)
		}
	}
	if got, err := approved(t, old, now, diff.ApproveOptions{Globs: []string{"gone"}, Prune: true}); got != "gone/c.png" || err != nil {
		t.Errorf("pruning touched %q; error %v", got, err)
	}
	for why, c := range map[string]struct {
		now   tree
		globs []string
	}{
		"matches no image":   {now, []string{"a", "typo"}},
		"is not a glob":      {now, []string{"[a"}},
		"nothing to compare": {tree{"notes.txt": "x"}, nil},
		"z.png":              {now.with("z.png", a[:50]), nil},
	} {
		got, err := approved(t, old, c.now, diff.ApproveOptions{Globs: c.globs, Prune: true})
		if got != "" || err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("touched %q with the error %v, want %q", got, err, why)
		}
	}
}

func TestApproveKeepsAFiguresFilesTogether(t *testing.T) {
	old, now := build(t), build(t, pointMoved...)
	const three = hull + ".json " + hull + ".png " + hull + ".svg"
	for name, c := range map[string]struct {
		old, now tree
		opts     diff.ApproveOptions
		want     string
	}{
		"one named":         {old, now, diff.ApproveOptions{Globs: []string{"*.svg"}}, three},
		"one missing":       {old, now.with(hull+".svg", ""), diff.ApproveOptions{}, ""},
		"one pruned":        {old, now.with(hull+".svg", ""), diff.ApproveOptions{Prune: true}, three},
		"a damaged record":  {old.with(hull+".json", "<<<<<<<"), now, diff.ApproveOptions{}, three},
		"a damaged picture": {old.with(hull+".png", "cut"), now, diff.ApproveOptions{}, three},
	} {
		if got, err := approved(t, c.old, c.now, c.opts); got != c.want || err != nil {
			t.Errorf("%s: touched %q; error %v", name, got, err)
		}
	}
	// The last of the three cannot be written.
	blocked := old.with(hull+".json", "").with(hull+".json/in-the-way", "x")
	if got, err := approved(t, blocked, now, diff.ApproveOptions{}); got != "" || err == nil {
		t.Errorf("touched %q; error %v", got, err)
	}
}

func TestABaselineInsideTheFolderIsNotItsOwnChange(t *testing.T) {
	folder := tree{"a.png": dots()}.write(t)
	baseline := filepath.Join(folder, "baseline")
	_, err := diff.Approve(t.Context(), baseline, folder, diff.ApproveOptions{})
	check(t, err)
	for range 2 {
		result, err := diff.Compare(t.Context(), baseline, folder, diff.Options{Report: filepath.Join(folder, "report")})
		if check(t, err); result.Failed() || result.Unchanged != 1 {
			t.Errorf("got %+v", result)
		}
	}
	if entries, _ := os.ReadDir(baseline); len(entries) != 1 {
		t.Errorf("the baseline holds %v", entries)
	}
}

func TestApproveChangesNothingThroughALinkedFolder(t *testing.T) {
	a, b := dots(), dots(1, 1)
	for name, now := range map[string]tree{
		"deleting":  {"a.png": b},
		"replacing": {"a.png": b, "photos/deep/mine.png": b},
		"adding":    {"a.png": b, "photos/deep/mine.png": a, "photos/new/new.png": a},
	} {
		mine := tree{"deep/mine.png": a}
		baseline, elsewhere := tree{"a.png": a}.write(t), mine.write(t)
		if err := os.Symlink(elsewhere, filepath.Join(baseline, "photos")); err != nil {
			t.Skip(err)
		}
		_, err := diff.Approve(t.Context(), baseline, now.write(t), diff.ApproveOptions{Prune: true})
		if err == nil || !strings.Contains(err.Error(), "photos") || !maps.Equal(readTree(t, elsewhere), mine) {
			t.Errorf("%s: the error is %v, and the folder holds %v", name, err, slices.Sorted(maps.Keys(readTree(t, elsewhere))))
		}
		// The baseline itself may be a link, and the rest may be selected.
		link := filepath.Join(t.TempDir(), "link")
		check(t, os.Symlink(baseline, link))
		result, err := diff.Approve(t.Context(), link, now.write(t), diff.ApproveOptions{Globs: []string{"a.png"}})
		if check(t, err); len(result.Changes) != 1 {
			t.Errorf("%s: accepted %+v", name, result.Changes)
		}
	}
}

func TestApprovingOneFileOfAFigureBringsTheOthers(t *testing.T) {
	built := build(t).with("photo.png", dots()).with("photo.json", `{"by": "someone else"}`).write(t)
	for file, want := range map[string]string{hull + ".png": "fig-hull.json fig-hull.png fig-hull.svg", "photo.png": "photo.png"} {
		baseline := t.TempDir()
		_, err := diff.Approve(t.Context(), baseline, filepath.Join(built, file), diff.ApproveOptions{})
		check(t, err)
		if got := strings.Join(slices.Sorted(maps.Keys(readTree(t, baseline))), " "); got != want {
			t.Errorf("approving %s copied %s", file, got)
		}
	}
}

func TestApprovingClearsUpAfterAnApprovalThatWasKilled(t *testing.T) {
	now := tree{"a.png": dots(), "x/y/b.png": dots()}
	mine := tree{"notes.tmp": "mine", ".git/.cleave-3.tmp": "not in the baseline"}
	for _, done := range []tree{{}, now} {
		old, want := tree{".cleave-1.tmp": dots(), "x/y/.cleave-2.tmp": "half"}, maps.Clone(now)
		maps.Copy(old, done)
		maps.Copy(old, mine)
		maps.Copy(want, mine)
		if got := approvedInto(t, old, now, diff.ApproveOptions{}); !maps.Equal(got, want) {
			t.Errorf("the baseline holds %v", slices.Sorted(maps.Keys(got)))
		}
	}
}

package diff_test

import (
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
)

// The first release built testdata/released/notes.md, without and with solutions, and approved each into a folder beside it.
func TestBaselinesOfTheFirstReleaseStillServe(t *testing.T) {
	notes := readTree(t, "testdata/released")["notes.md"]
	for folder, solutions := range map[string]bool{"public": false, "solutions": true} {
		baseline := readTree(t, "testdata/released/"+folder)
		edited := func(replacements ...string) tree {
			return buildPages(t, tree{"notes.md": strings.NewReplacer(replacements...).Replace(notes)}, solutions)
		}
		// A later release may draw and word a figure differently.
		same := edited()
		result := compare(t, baseline, same, diff.Options{FailOn: []string{"input", "answer", "added", "removed", "renamed"}})
		if result.Failed() || result.Unchanged+len(result.Changes) != 3 {
			t.Errorf("%s: %d unchanged, and:\n%s", folder, result.Unchanged, listed(result))
		}
		if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0].Hint, "approve") {
			t.Errorf("%s: the warnings are %v", folder, result.Warnings)
		}
		for _, edit := range [][]string{{"[3, 4,", "[3, 5,"}, {"Box", "Elm", "Elm", "Box"}, {"x: 12", "x: 13"}} {
			if !compare(t, baseline, edited(edit...), answers).Failed() {
				t.Errorf("%s: %q passed", folder, edit)
			}
		}

		// Approving brings it up to date, and it then guards the questions.
		baseline = approvedInto(t, baseline, same, diff.ApproveOptions{})
		if result := compare(t, baseline, same, diff.Options{}); result.Failed() || len(result.Warnings) > 0 {
			t.Errorf("%s: after approving, %+v", folder, result)
		}
		if !compare(t, baseline, edited("z0", "z2"), answers).Failed() ||
			compare(t, baseline, edited("is 4", "is 5"), answers).Failed() != solutions {
			t.Errorf("%s: an approved baseline misjudges a new question or answer", folder)
		}
	}
}

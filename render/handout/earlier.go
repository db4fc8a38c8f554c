package handout

import (
	"context"
	"iter"
	"slices"

	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
)

// readEarlier learns what handout the folder holds.
func (h *handout) readEarlier(context.Context) (err error) {
	if h.earlier, err = record.ReadPacked(h.Output); h.earlier != nil && h.earlier.Inferred {
		if h.earlier.Sheet = "handout of another sheet"; len(h.folder.Earlier()) > 0 {
			h.earlier.Sheet = h.record.Sheet
		}
	}
	return err
}

func (h *handout) earlierStudents() []record.Student {
	if h.earlier == nil {
		return nil
	}
	return h.earlier.Students
}

// returning yields each member who has a sheet in the folder, with what they had.
func (h *handout) returning() iter.Seq2[*member, record.Student] {
	return func(yield func(*member, record.Student) bool) {
		had := map[string]record.Student{}
		for _, s := range h.earlierStudents() {
			had[s.ID] = s
		}
		for _, m := range h.members {
			if was, ok := had[m.ID]; ok && !yield(m, was) {
				return
			}
		}
	}
}

// held returns, by id, the instances of an exercise that the folder has given out with this seed.
func (h *handout) held(label string, exercise *figure.Exercise) (map[string]record.Instance, error) {
	held := map[string]record.Instance{}
	switch {
	case h.earlier == nil:
	case !h.earlier.Inferred:
		for m, was := range h.returning() {
			if instance := was.Instances[label]; instance.Kind == exercise.Kind() && h.earlier.Seed == h.record.Seed {
				held[m.ID] = instance
			}
		}
	case exercise.Kind() == record.PrintedKind && !h.recordIsLost() && (!h.Force || h.earlier.Sheet == h.record.Sheet):
		drawn, _ := exercise.Draw(0, "", 0) // dealing reports its errors
		for m, was := range h.returning() {
			if instance, found := was.Printed[label]; found {
				held[m.ID] = instance
			} else if len(drawn) > 0 && was.MayHaveHad(label) && !h.Force {
				return nil, diag.Pos{Flag: "output"}.
					Errorf("the sheet of %s in %s does not show which recurrence %s was", m.ID, h.Output, label).
					Hintf("restore that sheet, name another folder with -o, or pass --force to draw another recurrence for it")
			}
		}
	}
	return held, nil
}

// recordIsLost reports whether the folder had a record that is gone.
func (h *handout) recordIsLost() bool {
	return h.earlier != nil && h.earlier.Inferred && slices.Contains(h.folder.Earlier(), record.FileName)
}

// differsFrom reports whether a student has other instances than before, other picks from a pool, or a choice under another letter.
func (m *member) differsFrom(was record.Student) bool {
	if _, changed := m.Compare(was); changed > 0 {
		return true
	}
	for _, earlier := range was.Answers {
		i := slices.IndexFunc(m.Answers, func(a record.Answer) bool { return a.Exercise == earlier.Exercise })
		if m.omitted[earlier.Label()] || i >= 0 && anyMoved(earlier.Choices, m.Answers[i].Choices) {
			return true
		}
	}
	return false
}

// anyMoved reports whether any choice has another letter than it had.
func anyMoved(was, now []string) bool {
	for i, choice := range was {
		if at := slices.Index(now, choice); at >= 0 && at != i {
			return true
		}
	}
	return false
}

// changed returns the ids of those whose earlier sheets the new keys do not answer.
func (h *handout) changed() (ids []string) {
	for m, was := range h.returning() {
		if m.differsFrom(was) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// removed returns the ids of those who have a sheet in the folder, but are not in the class.
func (h *handout) removed() (ids []string) {
	stays := map[string]bool{}
	for _, m := range h.members {
		stays[m.ID] = true
	}
	for _, s := range h.earlierStudents() {
		if !stays[s.ID] {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// refuseAnotherClass lets students come and go, but not most of them at once.
func (h *handout) refuseAnotherClass(context.Context) error {
	if h.earlier == nil || h.Force || h.earlier.Variants && h.record.Variants {
		return nil
	}
	had := len(h.earlier.Students)
	missing := had
	for m, was := range h.returning() {
		if was.Name == m.Name || was.Name == "" && !h.earlier.Variants {
			missing--
		}
	}
	if 2*missing <= had {
		return nil
	}
	return diag.Pos{Flag: "output"}.Errorf("%s holds another class's handout: %d of its %d sheets are for students who are not in this one",
		h.Output, missing, had).Hintf("name another folder with -o, or pass --force to replace its sheets and keys")
}

// keepOthers leaves the rest of the folder when only one student is written. The others' keys
// must still be right, or the table of answers would not match them.
func (h *handout) keepOthers(context.Context) error {
	if h.Only == "" {
		return nil
	}
	only, outdated := h.written()[0], h.removed()
	listed := map[*member]bool{only: true}
	for m, was := range h.returning() {
		reworded := was.Answers != nil && (was.Name != m.Name || !slices.EqualFunc(was.Answers, m.Answers, record.Answer.Same))
		if listed[m] = true; m != only && (m.differsFrom(was) || reworded || h.earlier.Sheet != h.record.Sheet) {
			outdated = append(outdated, m.ID)
		}
		if m != only && h.earlier.HasQuestions() { // their sheet keeps its wording
			m.Answers = was.Answers
		}
	}
	if len(outdated) > 0 {
		return diag.Pos{Flag: "only"}.Errorf("the key of %s in %s was made from another roster, sheet or seed", outdated[0], h.Output).
			Hintf("give the whole roster; or leave out --only to make them all again; or name another folder with -o")
	}
	h.members = slices.DeleteFunc(h.members, func(m *member) bool { return !listed[m] })
	renewed := []string{record.FileName, record.TableName, record.ResponsesName, markersName}
	for _, folder := range []string{sheetsFolder, keysFolder} {
		if h.PDF || only.keyChanged {
			renewed = append(renewed, only.path(folder, ".pdf"))
		}
	}
	for _, path := range h.folder.Earlier() {
		if !slices.Contains(renewed, path) {
			h.folder.Keep(path)
		}
	}
	return nil
}

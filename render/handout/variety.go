package handout

import "slices"

// summarise describes the generated exercises, in the sheet's order.
func summarise(members []*member) []Exercise {
	var exercises []Exercise
	for _, row := range members[0].Answers {
		label := row.Label()
		_, generated := members[0].fingerprints[label]
		if generated && !slices.ContainsFunc(exercises, func(e Exercise) bool { return e.Label == label }) {
			exercises = append(exercises, variety(label, members))
		}
	}
	return exercises
}

func variety(label string, members []*member) Exercise {
	var groups [][]string
	groupOf, answers := map[string]int{}, map[string]bool{}
	for _, m := range members {
		if _, seen := groupOf[m.fingerprints[label]]; !seen {
			groupOf[m.fingerprints[label]], groups = len(groups), append(groups, nil)
		}
		group := &groups[groupOf[m.fingerprints[label]]]
		*group = append(*group, m.ID)
		parts := ""
		for _, row := range m.Answers {
			if row.Label() == label {
				parts += row.Text + "\n"
			}
		}
		answers[parts] = true
	}
	shared := slices.DeleteFunc(groups, func(ids []string) bool { return len(ids) == 1 })
	return Exercise{Label: label, Instances: len(groupOf), Answers: len(answers), Shared: shared}
}

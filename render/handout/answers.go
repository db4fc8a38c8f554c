package handout

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

// answersTable returns answers.csv. Its byte-order mark makes Excel read it as UTF-8.
func answersTable(members []*member) []byte {
	file := bytes.NewBufferString("\ufeff")
	table := csv.NewWriter(file)
	table.UseCRLF = true
	rows := [][]string{{"id", "name", "exercise", "answer", "marks"}}
	for _, m := range members {
		for _, answer := range m.answers {
			marks := ""
			if answer.Marks != 0 {
				marks = answer.Marks.String()
			}
			rows = append(rows, []string{inert(m.ID), inert(m.Name), answer.Exercise, inert(answer.Text), marks})
		}
	}
	_ = table.WriteAll(rows) // writing to memory cannot fail
	return file.Bytes()
}

var (
	startsFormula  = lazy.Regexp(`^[\s\p{Z}]*[=+\-@＝＋－＠]`)
	negativeNumber = lazy.Regexp(`^-\d+(\.\d+)?$`)
)

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(cell string) string {
	if startsFormula.MatchString(cell) && !negativeNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// summarise describes the generated exercises, in the sheet's order.
func summarise(members []*member) []Exercise {
	var exercises []Exercise
	for _, row := range members[0].answers {
		label, _, _ := strings.Cut(row.Exercise, ".")
		_, generated := members[0].instances[label]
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
		if _, seen := groupOf[m.instances[label]]; !seen {
			groupOf[m.instances[label]], groups = len(groups), append(groups, nil)
		}
		group := &groups[groupOf[m.instances[label]]]
		*group = append(*group, m.ID)
		parts := ""
		for _, row := range m.answers {
			if row.Exercise == label || strings.HasPrefix(row.Exercise, label+".") {
				parts += row.Text + "\n"
			}
		}
		answers[parts] = true
	}
	shared := slices.DeleteFunc(groups, func(ids []string) bool { return len(ids) == 1 })
	return Exercise{Label: label, Instances: len(groupOf), Answers: len(answers), Shared: shared}
}

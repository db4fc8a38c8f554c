package recurrence

import (
	"regexp"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// The table, the bound and the case are the same whatever the coefficient and the base case.
func TestPracticeDiffersFromSheetsInMoreThanACoefficient(t *testing.T) {
	details := regexp.MustCompile(`\+ \d+|, T\(1\).*`)
	shapeOf := func(posed *figure.Posed) string {
		return details.ReplaceAllString(posed.Solution.Args.Node(formulaOption).Text, "")
	}
	practised, dealt := map[string]bool{}, map[string]bool{}
	for _, question := range Kind().Exercises.Questions {
		exercise, err := kindtest.Exercise(t, Kind(), "practice: 12\nask: "+question.Name)
		if err != nil {
			t.Fatal(err)
		}
		published, err := exercise.Published(t.Context(), "practice")
		if err != nil {
			t.Fatal(err)
		}
		for _, posed := range published {
			practised[shapeOf(posed)] = true
		}
		for student := range 40 {
			dealt[shapeOf(kindtest.Pose(t, Kind(), "ask: "+question.Name, student))] = true
		}
	}
	for shape := range practised {
		if dealt[shape] {
			t.Errorf("both practice and a sheet have %q", shape)
		}
	}
}

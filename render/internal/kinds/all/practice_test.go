package all

import (
	"fmt"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// fewInstances gives a class that has most of a kind's instances, where chance alone could make two the same.
var fewInstances = map[string]int{"chocolate": 200, "fft": 1000, "hanoi": 400, "hilbert": 400, "power": 1000, "recurrence": 200, "tromino": 500}

// The students' block has another label and no practice, so nothing but the kind keeps the two apart.
func TestNoStudentGetsAnInstanceOfPractice(t *testing.T) {
	eachKindWithQuestions(t, func(t *testing.T, kind *figure.Kind) {
		if kind.Programs != nil {
			t.Skip("render/handout tests it on a program that has few inputs")
		}
		for _, question := range termNames(kind.Exercises.Questions) {
			practiseBesideAClass(t, kind, question)
		}
	})
}

func practiseBesideAClass(t *testing.T, kind *figure.Kind, question string) {
	exercise, err := kindtest.Exercise(t, kind, "practice: 8\nask: "+question)
	if err != nil {
		t.Fatal(err)
	}
	published, err := exercise.Published(t.Context(), "practice")
	if err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	exam, err := kindtest.Exercise(t, kind, "label: exr-exam\nask: "+question)
	if err != nil {
		t.Fatal(err)
	}
	dealt, seen := map[string]bool{}, map[string]bool{}
	for student := range max(fewInstances[kind.Name], 10) {
		drawn, err := exam.Draw(0, fmt.Sprint(student), 0)
		if err != nil {
			t.Fatal(err)
		}
		if !seen[drawn.String()] {
			posed, err := exam.Pose(t.Context(), drawn)
			if err != nil {
				t.Fatal(err)
			}
			dealt[posed.Fingerprint()], seen[drawn.String()] = true, true
		}
	}
	for _, posed := range published {
		if dealt[posed.Fingerprint()] {
			t.Errorf("%s: a student has %s", question, posed.Fingerprint())
		}
		for _, instance := range []*figure.Instance{posed.Question, posed.Solution} {
			drawing, err := instance.Draw(figure.English)
			if err != nil {
				t.Fatal(err)
			}
			for _, fault := range kindtest.Audit(drawing.Scene) {
				t.Errorf("%s, %s: %s", question, posed.Fingerprint(), fault)
			}
		}
	}
}

package kindtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
)

// Exercise reads a block that has `ask`.
func Exercise(t testing.TB, kind *figure.Kind, block string) (*figure.Exercise, error) {
	t.Helper()
	Need(t, kind)
	entries, pos, err := parse(kind, block)
	if err != nil {
		return nil, err
	}
	return figure.NewExercise(t.Context(), kind, entries, pos, files)
}

// TryPose returns the exercise that a student gets from a block that has `ask`, with seed 0.
func TryPose(t testing.TB, kind *figure.Kind, block string, student int) (*figure.Posed, figure.Drawn, error) {
	t.Helper()
	exercise, err := Exercise(t, kind, block)
	if err != nil {
		return nil, nil, err
	}
	drawn, err := exercise.Draw(0, fmt.Sprint(student), 0)
	if err != nil {
		return nil, nil, err
	}
	posed, err := exercise.Pose(t.Context(), drawn)
	return posed, drawn, err
}

// Pose is TryPose for a block that must be valid.
func Pose(t testing.TB, kind *figure.Kind, block string, student int) *figure.Posed {
	t.Helper()
	posed, _, err := TryPose(t, kind, block, student)
	if err != nil {
		t.Fatalf("%s, student %d\n%s\n%v", kind.Name, student, block, err)
	}
	return posed
}

// Generated returns the inputs that students 1 to n are given, a line each, to pin in a test.
func Generated(t testing.TB, kind *figure.Kind, block string, n int) string {
	t.Helper()
	var lines strings.Builder
	for student := 1; student <= n; student++ {
		_, drawn, err := TryPose(t, kind, block, student)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&lines, drawn)
	}
	return lines.String()
}

// Pinned checks what the first students are given by each block, a line each, to which it adds `ask`.
func Pinned(t testing.TB, kind *figure.Kind, want map[string]string) {
	t.Helper()
	for block, lines := range want {
		if got := Generated(t, kind, block+"\nask: answer", strings.Count(lines, "\n")); got != lines {
			t.Errorf("%q gives %q, want %q", block, got, lines)
		}
	}
}

// DrawExercise checks the layout of an exercise's blank and solved figures, in both languages.
func DrawExercise(t testing.TB, kind *figure.Kind, block string) {
	t.Helper()
	for _, language := range []figure.Language{figure.Chinese, figure.English} {
		posed := Pose(t, kind, block, 1)
		for _, instance := range []*figure.Instance{posed.Question, posed.Solution} {
			drawing, err := instance.Draw(language)
			if err != nil {
				t.Fatalf("%s\n%v", block, err)
			}
			for _, fault := range Audit(drawing.Scene) {
				t.Errorf("%s\nin %s: %s", block, language, fault)
			}
		}
	}
}

// RefusesToAsk checks that a block with `ask` gives a hinted error whose text holds the given words.
func RefusesToAsk(t testing.TB, kind *figure.Kind, block, words string) {
	t.Helper()
	if _, _, err := TryPose(t, kind, block, 1); err == nil || !IsRefusal(err) || !strings.Contains(err.Error(), words) {
		t.Errorf("%s\ngave %v\nwant a hinted error with %q", block, err, words)
	}
}

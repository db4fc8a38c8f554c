// Package kindtest runs and inspects kinds, for tests.
package kindtest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/testenv"
)

var files = input.Files{Execution: input.Execution{Allowed: true}}

// Need skips a test of a kind that runs Python, if there is none.
func Need(t testing.TB, kind *figure.Kind) {
	t.Helper()
	if kind.Programs != nil {
		testenv.Program(t, "python3")
	}
}

// Cases returns how many of so many cases to try: only two of a kind that starts a process for each.
func Cases(kind *figure.Kind, wanted uint64) uint64 {
	if kind.Programs != nil {
		return min(wanted, 2)
	}
	return wanted
}

// Try evaluates a block's body, as if it began on line 1 of "block". Files may be anywhere, and code may run.
func Try(t testing.TB, kind *figure.Kind, block string) (*figure.Instance, error) {
	t.Helper()
	Need(t, kind)
	entries, pos, err := parse(kind, block)
	if err != nil {
		return nil, err
	}
	return figure.Evaluate(t.Context(), kind, entries, pos, files)
}

func parse(kind *figure.Kind, block string) ([]input.Entry, diag.Pos, error) {
	source, offset := diag.NewSource("block", block), 0
	var lines []input.Line
	for line := range strings.Lines(block) {
		lines = append(lines, input.Line{Text: strings.TrimSuffix(line, "\n"), Pos: source.At(offset)})
		offset += len(line)
	}
	entries, err := input.ParseOptions(lines, kind.Literal)
	return entries, source.At(0), err
}

// Run evaluates a block that must be valid.
func Run(t testing.TB, kind *figure.Kind, block string) *figure.Instance {
	t.Helper()
	instance, err := Try(t, kind, block)
	if err != nil {
		t.Fatalf("%s\n%s\n%v", kind.Name, block, err)
	}
	return instance
}

// Values checks a block's results and inputs against their JSON.
func Values(t testing.TB, kind *figure.Kind, block string, want map[string]string) {
	t.Helper()
	instance := Run(t, kind, block)
	for name, json := range want {
		if value, err := instance.Value(name); err != nil || string(value.JSON()) != json {
			t.Errorf("%s\n%s is %.300s (%v), want %s", block, name, value.JSON(), err, json)
		}
	}
}

// IsRefusal reports whether an error is one for a user: it has a position and a hint, and is no bug.
func IsRefusal(err error) bool {
	text := err.Error()
	return strings.HasPrefix(text, "block:") && strings.Contains(text, "hint: ") && !strings.Contains(text, "internal error")
}

// Refuses checks that a block gives an error at a place such as "2:7", with a hint, whose text
// holds the given words.
func Refuses(t testing.TB, kind *figure.Kind, block, place, words string) {
	t.Helper()
	_, err := Try(t, kind, block)
	if err == nil {
		t.Errorf("%s\nwas accepted", block)
		return
	}
	if text := err.Error(); !IsRefusal(err) || !strings.HasPrefix(text, "block:"+place+": ") || !strings.Contains(text, words) {
		t.Errorf("%s\ngave %s\nwant a hinted error at %s with %q", block, text, place, words)
	}
}

// Draw draws a block in both languages, checks the layout of every step, and returns the English.
func Draw(t testing.TB, kind *figure.Kind, block string) *figure.Drawing {
	t.Helper()
	return DrawInstance(t, Run(t, kind, block), block)
}

// DrawInstance is Draw for a block that has been run.
func DrawInstance(t testing.TB, instance *figure.Instance, block string) (drawing *figure.Drawing) {
	t.Helper()
	kind := instance.Kind
	for _, language := range []figure.Language{figure.Chinese, figure.English} {
		var err error
		if drawing, err = instance.Draw(language); err != nil {
			t.Fatalf("%s\n%s\n%v", kind.Name, block, err)
		}
		if faults := Audit(drawing.Scene); len(faults) > 0 {
			t.Errorf("%s in %s\n%s\n%s", kind.Name, language, block, strings.Join(faults[:min(len(faults), 5)], "\n"))
		}
	}
	return drawing
}

// Block writes options as a block's body.
func Block(options map[string]string) string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(options)) {
		b.WriteString(name + ": " + options[name] + "\n")
	}
	return b.String()
}

// Lettering returns the texts that a step shows, with " | " between them. Steps count from 1.
func Lettering(drawing *figure.Drawing, step int) string {
	var texts []string
	for _, panel := range drawing.Scene.Panels {
		for _, item := range panel.Items {
			if item.Text != nil && item.When.Has(step) {
				texts = append(texts, item.Text.Plain)
			}
		}
	}
	return strings.Join(texts, " | ")
}

// Shows checks that the last step of each block has some text, or for "not TEXT" that it lacks it.
func Shows(t testing.TB, kind *figure.Kind, want map[string]string) {
	t.Helper()
	for block, text := range want {
		drawing := Draw(t, kind, block)
		sought, absent := strings.CutPrefix(text, "not ")
		if got := Lettering(drawing, len(drawing.Steps)); strings.Contains(got, sought) == absent {
			t.Errorf("%s\nshows %s\nwant %s", block, got, text)
		}
	}
}

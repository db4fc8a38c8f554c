// Package explain compares two records of a figure, and says what changed in classes and in words.
//
// The classes are complete, so that failing on one never misses it: a consequence keeps its own
// class. The summary is not: it gives causes, and leaves out what merely follows from them.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
)

// The classes of change.
const (
	Input   = "input"
	Answer  = "answer"
	Steps   = "steps"
	Text    = "text"
	Layout  = "layout"
	Style   = "style"
	Pixels  = "pixels" // no record explains it, so it might be any of the above
	Added   = "added"
	Removed = "removed"
	Renamed = "renamed"
)

// Classes lists the classes, causes before their consequences.
func Classes() []string {
	return []string{Input, Answer, Steps, Text, Layout, Style, Pixels, Added, Removed, Renamed}
}

// A Finding is one difference in words.
type Finding struct {
	Class, Words string
	Follows      bool // from another finding, so the summary leaves it out
}

// Narrated reports whether the finding is about a step's sentence.
func (f Finding) Narrated() bool { return strings.HasPrefix(f.Words, "narration ") }

// An Explanation is all that is known of one change. The zero value is no change.
type Explanation struct {
	Findings []Finding
	Retold   []Retold
	// Redrawn is whether the records give a reason for the pictures to differ, and Retitled for
	// the words inside an SVG file.
	Redrawn, Retitled bool
}

// Retold is a step whose sentence differs. A step that one side lacks has the number 0 there.
type Retold struct{ Old, New picture.StepRecord }

// Add records a finding that the summary should give.
func (e *Explanation) Add(class, format string, args ...any) { e.note(class, false, format, args...) }

func (e *Explanation) note(class string, follows bool, format string, args ...any) {
	e.Findings = append(e.Findings, Finding{class, fmt.Sprintf(format, args...), follows})
}

// Has reports whether any finding is of one of the classes.
func (e *Explanation) Has(classes ...string) bool {
	return slices.ContainsFunc(e.Findings, func(f Finding) bool { return slices.Contains(classes, f.Class) })
}

// Classes returns the findings' classes, in order.
func (e *Explanation) Classes() []string {
	return slices.DeleteFunc(Classes(), func(class string) bool { return !e.Has(class) })
}

// Summary returns the causes in one line.
func (e *Explanation) Summary() string {
	var phrases []string
	for _, class := range Classes() {
		var own []string
		for _, f := range e.Findings {
			said := slices.Contains(phrases, f.Words) || slices.Contains(own, f.Words)
			if f.Class == class && !f.Follows && !said {
				own = append(own, f.Words)
			}
		}
		most, count := 1, len(own)
		if class == Input || class == Answer {
			most = 3
		}
		if len(own) > most+1 {
			own = own[:most]
			own[most-1] += fmt.Sprintf(" (and %d more)", count-most)
		}
		phrases = append(phrases, own...)
	}
	return strings.Join(phrases, "; ")
}

// Records explains the difference between two records. Their kind is nil if it is unknown.
func Records(old, now *picture.Record, kind *figure.Kind) Explanation {
	var e Explanation
	if old.Kind != now.Kind {
		e.Add(Input, "kind %s → %s", old.Kind, now.Kind)
		for _, class := range []string{Answer, Steps, Text, Layout} {
			e.note(class, true, "nothing of the old figure is left")
		}
		e.paints(old, now)
		e.Redrawn = true
		return e
	}
	if now.Kind == picture.WrittenKind {
		e.questions(old, now)
		return e
	}
	e.values(old, now, kind)
	e.steps(old, now)
	// A seed that nothing was drawn from is no change. Otherwise it is the first cause.
	seedsAreShown := !now.Exercise && !hidden(old) && !hidden(now)
	if seedsAreShown && old.Seed != now.Seed && len(e.Findings) > 0 {
		e = Explanation{}
		e.Add(Input, "seed %d → %d", old.Seed, now.Seed)
		e.values(old, now, kind)
		e.steps(old, now)
	}
	e.paints(old, now)
	if old.Width != now.Width {
		// A figure's default width follows its panels.
		e.note(Layout, e.Redrawn && e.Has(Input, Answer, Steps, Text), "width %d → %d px", old.Width, now.Width)
		e.Redrawn = true
	}
	e.Retitled = old.Caption != now.Caption || old.Alt != now.Alt
	// A caption may quote values, and alt text is written from the run.
	if old.Caption != now.Caption {
		e.note(Text, e.Has(Input, Answer) && sameButForNumbers(old.Caption, now.Caption), "caption %s", Quoted(old.Caption, now.Caption))
	}
	if old.Alt != now.Alt {
		e.note(Text, e.Has(Input, Answer, Steps, Text), "alt text %s", Quoted(old.Alt, now.Alt))
	}
	return e
}

// Quoted returns “old” → “new”, cut down to where they differ.
func Quoted(old, now string) string {
	old, now = figure.Excerpts(old, now)
	return "“" + old + "” → “" + now + "”"
}

// paints compares the roles that both sides show. A new paint is never a consequence.
func (e *Explanation) paints(old, now *picture.Record) {
	var changes []string
	roles := map[string][]string{}
	for _, role := range sortedKeys(old.Paints) {
		before, after := strings.Split(old.Paints[role], ", "), strings.Split(now.Paints[role], ", ")
		for i := 0; i < min(len(before), len(after)) && now.Paints[role] != ""; i++ {
			if before[i] != after[i] {
				_, value, _ := strings.Cut(after[i], " ")
				change := before[i] + " → " + value
				if roles[change] = append(roles[change], role); len(roles[change]) == 1 {
					changes = append(changes, change)
				}
			}
		}
	}
	for _, change := range changes {
		e.Add(Style, "%s for %s", change, list(roles[change]))
		e.Redrawn = true
	}
}

// list names a few things, and counts the rest.
func list(names []string) string {
	const most = 3
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprint(len(names)-most+1, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// Package diag describes problems in users' input: where, why, and what to try.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Diagnostic is one problem. It is an error value, also when it is only a warning.
type Diagnostic struct {
	Pos
	Message string
	Hint    string
	Warning bool
}

// Errorf returns an error at p.
func (p Pos) Errorf(format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: p, Message: fmt.Sprintf(format, args...)}
}

// Warnf returns a warning at p.
func (p Pos) Warnf(format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: p, Message: fmt.Sprintf(format, args...), Warning: true}
}

// Hintf says how to mend the problem, and returns d.
func (d *Diagnostic) Hintf(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// OrHintf is like Hintf, but keeps a hint that d has already, which is likely to be the more exact.
func (d *Diagnostic) OrHintf(format string, args ...any) *Diagnostic {
	if d.Hint == "" {
		d.Hint = fmt.Sprintf(format, args...)
	}
	return d
}

// Error returns the position and the cause, then the source line with a caret, then the hint.
func (d *Diagnostic) Error() string {
	var b strings.Builder
	b.WriteString(printable(d.prefix()))
	if d.Warning {
		b.WriteString("warning: ")
	}
	b.WriteString(printable(d.Message))
	b.WriteString(d.excerpt())
	if d.Hint != "" {
		b.WriteString("\n  hint: " + printable(d.Hint))
	}
	return b.String()
}

// A List collects diagnostics so that users see them all at once.
type List []*Diagnostic

// Add appends err: a List, a Diagnostic, or any other error, which gets no position.
// A nil error adds nothing.
func (l *List) Add(err error) { l.AddAt(Pos{}, err) }

// AddAt is like Add, and puts whatever has no position at pos.
func (l *List) AddAt(pos Pos, err error) {
	var list List
	var one *Diagnostic
	switch {
	case err == nil:
	case errors.As(err, &list):
		for _, d := range list {
			l.AddAt(pos, d)
		}
	case errors.As(err, &one):
		placed := *one
		if placed.Pos == (Pos{}) {
			placed.Pos = pos
		}
		*l = append(*l, &placed)
	default:
		*l = append(*l, pos.Errorf("%v", err))
	}
}

// Failed reports whether the list holds anything worse than a warning.
func (l List) Failed() bool {
	return slices.ContainsFunc(l, func(d *Diagnostic) bool { return !d.Warning })
}

// FailOnWarnings turns the warnings into errors.
func (l List) FailOnWarnings() {
	for _, d := range l {
		d.Warning = false
	}
}

// Err returns the sorted list if it has failed, and otherwise nil.
func (l List) Err() error {
	if !l.Failed() {
		return nil
	}
	return l.Sorted()
}

// Sorted returns the diagnostics in reading order, without repeats.
func (l List) Sorted() List {
	seen := map[Diagnostic]bool{}
	var sorted List
	for _, d := range l {
		key := *d
		key.Source = "" // which the place implies, and which may be very long
		if !seen[key] {
			seen[key] = true
			sorted = append(sorted, d)
		}
	}
	slices.SortStableFunc(sorted, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return sorted
}

func (l List) Error() string {
	texts := make([]string, len(l))
	for i, d := range l {
		texts[i] = d.Error()
	}
	return strings.Join(texts, "\n")
}

package render

import "github.com/cleave/cleave/render/internal/diag"

// A Diagnostic is one problem in a user's input.
type Diagnostic struct {
	File         string // "" if the problem is not in a file
	Line, Column int    // from 1; columns count characters
	Source       string // the text of that line
	Option       string // the key of Options.Set or the flag at fault, if it is not in a file
	Message      string // the cause
	Hint         string // what to try; may be ""
	Warning      bool
}

// String returns the diagnostic as the command prints it, on several lines.
func (d Diagnostic) String() string {
	pos := diag.Pos{File: d.File, Line: d.Line, Column: d.Column, Source: d.Source, Flag: d.Option}
	return (&diag.Diagnostic{Pos: pos, Message: d.Message, Hint: d.Hint, Warning: d.Warning}).Error()
}

// Diagnostics returns the problems in an error from this module, in reading order. Any other
// error gives one Diagnostic with no position.
func Diagnostics(err error) []Diagnostic {
	var problems diag.List
	problems.Add(err)
	var all []Diagnostic
	for _, d := range problems.Sorted() {
		all = append(all, Diagnostic{d.File, d.Line, d.Column, d.Source, d.Flag, d.Message, d.Hint, d.Warning})
	}
	return all
}

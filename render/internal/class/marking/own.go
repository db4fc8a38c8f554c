package marking

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/table"
)

// An ownRow is a student's row in the table of marks. It has no cells if the marker has removed it.
type ownRow struct {
	*grid
	row    row
	script *Script
	last   map[string]entry
}

// read gives the student's script the marker's entries, and returns warnings. Errors go to the grid.
func (o ownRow) read(labels []string) (warnings diag.List) {
	s := o.script
	s.notes, s.Comment = o.byHeading(o.row), o.row.text(o.named(commentHeading))
	sum := Open // of the row as it stands
	for _, label := range labels {
		column := slices.Index(o.headings, label)
		typed := o.marksIn(column, o.last[label])
		if part := s.Part(label); part != nil {
			part.checked = o.hasChecked(part)
			warnings.Add(o.readPart(part, column, typed))
		} else if o.last[label].own(typed, "").Marks != Open {
			o.Report(o.row.cell(column).At, errorf("%s was not asked %s", s.ID, label).Hintf("clear this cell"))
		}
		if typed != Open {
			sum = max(sum, 0) + typed
		}
	}
	warnings.Add(o.readTotal(sum))
	return warnings
}

// hasChecked reports whether the marker has taken a part off the list of working to check, since its response last changed.
func (o ownRow) hasChecked(part *Part) bool {
	last := o.last[part.Exercise]
	if last.Of != part.digest() || !part.IsUnchecked() {
		return false
	}
	column := o.named(workingHeading)
	if o.row.cells == nil || column == table.Absent {
		return last.Checked
	}
	isGap := func(r rune) bool { return r == ',' || r == ';' || table.IsBlank(r) }
	return !slices.Contains(strings.FieldsFunc(o.row.text(column), isGap), part.Exercise)
}

func (o ownRow) readPart(part *Part, column int, typed figure.Marks) error {
	const remedy = "your mark is kept; clear the cell to have it marked afresh"
	id, at := o.script.ID, o.row.cell(column).At
	last, known := o.last[part.Exercise]
	if !known {
		last = entry{Marks: shown(part.Marks()), Of: part.digest()}
	}
	switch part.Own = last.own(typed, part.digest()); {
	case part.Own.Marks == Open:
	case typed > part.Worth:
		o.Report(at, errorf("%s has %s for %s, which is worth %s", id, typed, part.Exercise, part.Worth).
			Hintf("correct it; to give a bonus, type your own total"))
	case last.Of != part.digest():
		return o.warnAt(at, "the response of %s to %s, or its key, has changed since you gave it %s", id, part.Exercise, typed).
			Hintf(remedy)
	case !last.Own && shown(typed) == last.Was:
		return o.warnAt(at, "%s has cleave's earlier mark for %s again, as if an old copy of this file was saved", id, part.Exercise).
			Hintf(remedy)
	}
	return nil
}

func (o ownRow) readTotal(sum figure.Marks) error {
	s, column := o.script, o.named(totalHeading)
	last, known := o.last[totalHeading]
	if !known {
		last = entry{Marks: shown(s.Total())}
	}
	typed, soFar := o.marksIn(column, last), s.SoFar().String()
	if isNew := shown(typed) != last.Marks; isNew && typed == sum {
		if s.Total() != Open {
			return nil // the marker or a formula has only added up
		}
		return o.warnAt(o.row.cell(column).At, "the total of %s only adds up the parts marked so far, so it is left open", s.ID).
			Hintf("to make %s final, give the open parts 0", typed)
	} else if isNew {
		last.Of = soFar
	}
	if s.OwnTotal = last.own(typed, soFar); s.OwnTotal.Marks != Open && last.Of != soFar {
		return o.warnAt(o.row.cell(column).At, "the marks of %s have changed since you gave the total %s", s.ID, typed).
			Hintf("your total is kept; clear the cell to have them added up")
	}
	return nil
}

// own tells whether a cell's mark is the marker's, given the digest of what it is a mark of.
func (last entry) own(typed figure.Marks, of string) Own {
	edited := shown(typed) != last.Marks
	if typed == Open || !edited && !last.Own {
		return Own{Marks: Open}
	}
	return Own{Marks: typed, Outdated: last.Of != of || last.Outdated && !edited}
}

// marksIn takes a cell that has been removed, with its row or column, to be as it was.
func (o ownRow) marksIn(column int, last entry) figure.Marks {
	text := last.Marks
	if o.row.cells != nil && column != table.Absent {
		text = table.Plain(o.row.text(column))
	}
	if text == "" || text == notAsked {
		return Open
	}
	marks := parseMarks(text)
	if marks == Open {
		o.Report(o.row.cell(column).At, errorf("%s is not a number of marks", table.Quote(o.row.text(column))).
			Hintf("type a number such as 2 or 1.5, and keep notes in a column of their own"))
	}
	return marks
}

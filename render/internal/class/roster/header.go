package roster

import (
	"slices"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A header is the row that names the columns. The zero header is none.
type header struct {
	record
	separator table.Separator
}

// findHeader takes the top rows that have a known heading, under any separator. Each rule in turn keeps those
// that pass it, unless none does. The highest row that is left is the header.
func (r *reader) findHeader() header {
	candidates := r.rowsWithHeadings()
	for _, passes := range []func(header) bool{
		func(h header) bool { return r.countWanted(h) > 1 },
		func(h header) bool { return r.countWanted(h) > 0 },
		func(h header) bool { return h.namesID() && r.namesName(h) },
		func(h header) bool { return h.filled() > 1 }, // unlike a title such as "Students"
	} {
		if slices.ContainsFunc(candidates, passes) {
			candidates = slices.DeleteFunc(candidates, func(h header) bool { return !passes(h) })
		}
	}
	if len(candidates) == 0 {
		return header{}
	}
	return slices.MinFunc(candidates, func(a, b header) int { return a.at - b.at })
}

func (r *reader) rowsWithHeadings() (found []header) {
	for _, s := range r.separators {
		for _, row := range r.rows(s, r.start, topRows) {
			// A heading alone on its line leaves the commas in the names below it.
			if row.problem != nil || len(row.cells) == 1 && s != r.separators[len(r.separators)-1] {
				continue
			}
			if s == table.Spaces {
				row = joinHeadings(row)
			}
			if h := (header{row, s}); r.hasHeadings(h) && !r.isCalledSid(h) {
				found = append(found, h)
			}
		}
	}
	return found
}

func (r *reader) hasHeadings(h header) bool {
	switch {
	case r.countWanted(h) > 0:
		return true
	case h.separator == table.Spaces: // where one heading may be a word of a title
		return h.namesID() && r.namesName(h) || h.surelyNamesName() && h.roles().has(rowNumber)
	}
	return h.namesID() || r.namesName(h)
}

// countWanted returns how many of Options.Columns a row names.
func (r *reader) countWanted(h header) int {
	return picker().CountNamed(r.wanted, table.Texts(h.cells))
}

func (h header) roles() columns {
	found, _ := recognise(table.Texts(h.cells))
	return found
}

func (h header) namesID() bool { return h.roles().has(studentID) }

// namesName takes "Student", "First" or "Last" for part of a name, unless it stands alone or beside another heading.
func (r *reader) namesName(h header) bool {
	found := h.roles()
	hasBothHalves := found.has(firstName) && found.has(lastName)
	besideHeading := found.has(studentID) || found.has(rowNumber) || hasBothHalves || r.countWanted(h) > 0
	return found.hasName() && (h.surelyNamesName() || besideHeading || h.filled() == 1)
}

func (h header) surelyNamesName() bool {
	return slices.ContainsFunc(table.Texts(h.cells), func(heading string) bool {
		switch f := familyOf(heading); f.role {
		case fullName:
			return f != justStudent
		case firstName, lastName:
			return !slices.Contains([]string{"first", "last", "given"}, bare(heading))
		default:
			return false
		}
	})
}

// isCalledSid tells a student's first name from the heading SID, which has ids below it.
func (r *reader) isCalledSid(h header) bool {
	texts := table.Texts(h.cells)
	column := slices.Index(texts, "Sid")
	if column == absent || slices.Contains(r.wanted, "Sid") || table.Count(texts, isHeading) > 1 {
		return false
	}
	return !slices.ContainsFunc(r.rows(h.separator, h.next, topRows), func(below record) bool { return isID(below.cell(column).Text) })
}

// joinHeadings puts the words of a heading such as "Student ID" together again.
func joinHeadings(row record) record {
	for i := 0; i+1 < len(row.cells); i++ {
		word, next := bare(row.cells[i].Text), bare(row.cells[i+1].Text)
		if knownHeading(word+next).role != noRole && word != "" {
			row = row.joinWords(i, len(row.cells)-1)
		}
	}
	return row
}

package roster

import (
	"cmp"
	"slices"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A header is the row that names the columns. The zero header is none.
type header struct {
	record
	separator table.Separator
	named     int // how many it names of the id and the name, and doubly of Options.Columns
}

// findHeader returns the top row that names the most, under any separator. Among equals, a row of
// several cells comes before a title such as "Students", and then the higher row.
func (r *reader) findHeader() header {
	var best header
	for _, s := range r.separators {
		for _, row := range r.rows(s, r.start, topRows) {
			// A heading alone on its line leaves the commas in the names below it.
			if row.problem != nil || len(row.cells) == 1 && s != r.separators[len(r.separators)-1] {
				continue
			}
			if s == table.Spaces {
				row = joinHeadings(row)
			}
			h := header{row, s, r.countNamed(row, s)}
			outranks := cmp.Or(h.named-best.named, min(h.filled(), 2)-min(best.filled(), 2), best.at-h.at) > 0
			if h.named > 0 && outranks && !r.isCalledSid(h) {
				best = h
			}
		}
	}
	return best
}

func (r *reader) countNamed(row record, s table.Separator) int {
	headings := table.Texts(row.cells)
	found, _ := recognise(headings)
	named := 2 * picker().CountNamed(r.wanted, headings)
	if found.has(studentID) {
		named++
	}
	// "Student", "First" or "Last" may as well be part of a name, unless it stands alone or beside another heading.
	sure := slices.ContainsFunc(headings, surelyHeadsNames)
	besideHeading := named > 0 || found.has(rowNumber) || found.has(firstName) && found.has(lastName)
	if found.hasName() && (sure || besideHeading || row.filled() == 1) {
		named++
	}
	// Between spaces, one heading may be a word of a title.
	if s == table.Spaces && named < 2 && (!sure || !found.has(rowNumber)) {
		return 0
	}
	return named
}

func surelyHeadsNames(heading string) bool {
	switch is, rank := roleOf(heading); is {
	case fullName:
		return rank > 1
	case firstName, lastName:
		return !slices.Contains([]string{"first", "last", "given"}, bare(heading))
	default:
		return false
	}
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
		if is, _ := knownHeading(word + next); is != noRole && word != "" {
			row = row.joinWords(i, len(row.cells)-1)
		}
	}
	return row
}

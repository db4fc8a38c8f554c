package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

func (r *reader) students(l layout) []Student {
	var students []Student
	taken := map[string]Student{}
	numbered := 2*count(l.rows, func(w row) bool { return isID(w.cell(l.columns[studentID]).Text) }) >= len(l.rows)
	for i, w := range l.rows {
		if i == 2*Limit-topRows || len(students) == Limit && !l.isSpare(w) {
			r.Report(w.at, errorf("there are more students than the limit of %s", table.Grouped(Limit)).Hintf("split the roster into several files"))
			break
		}
		if l.isSpare(w) {
			continue
		}
		if problem := l.checkCells(w); problem != nil {
			r.Report(w.at, problem)
			continue
		}
		id := l.id(w)
		student := Student{ID: id.Text, Name: l.name(w).Text, Pos: r.Position(id.At)}
		key := onDisk(student.ID)
		if problem := l.checkStudent(student, numbered); problem != nil {
			r.Report(id.At, problem)
		} else if earlier, found := taken[key]; found {
			r.Report(id.At, l.explainClash(earlier, student))
		} else {
			taken[key], students = student, append(students, student)
		}
	}
	if len(students) == 1 && !r.Failed() && !l.has(studentID) && isList(students[0].Name) {
		r.Report(l.rows[0].at, oneOrSeveral())
	}
	return students
}

func oneOrSeveral() *diag.Diagnostic {
	return errorf("this could be one name, or several").Hintf("write a student a line; if it is one, give it an id under the header id,name")
}

// isList reports whether a name has more parts than one person's is likely to.
func isList(name string) bool { return strings.Count(name, ", ") > 1 || isChineseList(name) }

func isChineseList(name string) bool {
	return count(strings.Fields(name), func(word string) bool { return hasHan(word) && len([]rune(word)) > 1 }) > 2
}

// isSpare reports whether a row holds only its number, as the last rows of a form do.
func (l layout) isSpare(w row) bool {
	_, numbered := table.ColumnNumber(w.cell(l.columns[rowNumber]).Text)
	return numbered && w.problem == nil && w.used() == 1 && l.id(w).Text == ""
}

func (l layout) id(w row) table.Cell {
	if !l.has(studentID) {
		return l.name(w)
	}
	id := w.cell(l.columns[studentID])
	return table.Cell{Text: clean(id.Text), At: id.At}
}

// name puts a name in two columns together in the order of its script.
func (l layout) name(w row) table.Cell {
	name := w.cell(l.columns[fullName])
	if !l.has(fullName) {
		first, last := w.cell(l.columns[firstName]), w.cell(l.columns[lastName])
		name = table.Cell{Text: first.Text + " " + last.Text, At: min(first.At, last.At)}
		if hasHan(first.Text) && hasHan(last.Text) {
			name.Text = last.Text + first.Text
		}
	}
	return table.Cell{Text: clean(name.Text), At: name.At}
}

// checkCells refuses a row whose cells may have slipped out of their columns. It may stop short
// only where nothing before the id and the name could be what is missing.
func (l layout) checkCells(w row) *diag.Diagnostic {
	read, reach := 0, 0
	for _, column := range l.columns[studentID:rowNumber] {
		if column != absent {
			read, reach = read+1, max(reach, column+1)
		}
	}
	switch filled := table.Filled(w.cells); {
	case w.problem != nil:
		return w.problem
	case filled > l.width:
		return errorf("this row has %s, not %d", table.Plural(filled, "cell"), l.width).
			Hintf("put quotation marks around text that holds %s", l.header.separator)
	case len(w.cells) < l.width && reach > read && !l.isNumbered(w, reach-read):
		return errorf("this row has %s, not %d", table.Plural(len(w.cells), "cell"), l.width).
			Hintf("give each column a cell, even an empty one, with %s between them; remove the row if it is no student", l.header.separator)
	}
	return nil
}

// isNumbered reports whether the only unread column before the id and the name is the row's number, and is there.
func (l layout) isNumbered(w row, unread int) bool {
	number := w.cell(l.columns[rowNumber]).Text
	return unread == 1 && l.columns[rowNumber] == 0 && isID(number) && !isLongID(number)
}

// checkStudent is told whether most of the roster's ids have digits.
func (l layout) checkStudent(s Student, numbered bool) *diag.Diagnostic {
	const remove = "remove the row if it is no student"
	switch {
	case s.ID == "" && s.Name != "":
		return errorf("%s has no id", table.Quote(s.Name)).Hintf("fill it in, or pick another column with --columns; %s", remove)
	case s.ID == "":
		return errorf("this row has neither an id nor a name").Hintf("fill them in, or pick other columns with --columns; %s", remove)
	case strings.ContainsFunc(s.ID+s.Name, unicode.IsControl):
		return errorf("this id or name holds a line break, a tab or another control character").
			Hintf("remove it; if the cell runs on over several rows, look for a stray quotation mark")
	case strings.ContainsRune(s.ID+s.Name, unicode.ReplacementChar):
		return errorf("this id or name has lost characters to a wrong encoding").
			Hintf("export the roster again as UTF-8, or read the original with --encoding")
	case strings.Contains(s.ID+s.Name, table.Uncalculated):
		return table.ExplainUncalculated("this id or name")
	case l.isRemark(s, numbered):
		return errorf("%s looks like a remark or a summary, not a student", table.Quote(s.ID)).Hintf("give it an id and a name, or %s", remove)
	case numbered && !isID(s.ID) && s.Name != s.ID && (isLongID(s.Name) || isNumber(s.Name) || isHeading(s.ID) && isHeading(s.Name)):
		return errorf("%s and %s do not look like an id and a name", table.Quote(s.ID), table.Quote(s.Name)).
			Hintf("keep every row's columns in the order of the first, or %s", remove)
	case numbered && slices.Contains([]string{"na", "n/a", "none", "null", "-", "—", "?", "无"}, table.Plain(s.ID)):
		return explainMissing(s.ID)
	case l.header.cells == nil && holdsSeveral(s):
		return oneOrSeveral()
	case listMark.MatchString(s.ID) && !table.IsErrorValue(s.ID) && (l.header.cells == nil || !isID(s.ID)):
		return errorf("%s starts like a comment or an item of a list", table.Quote(s.ID)).Hintf("remove the mark, or %s", remove)
	}
	return checkID(s.ID)
}

func (l layout) isRemark(s Student, numbered bool) bool {
	alone := s.Name == "" || s.Name == s.ID
	return (alone || numbered || hasDigit(s.Name)) && table.IsSummary(s.ID) || alone && headcount.MatchString(table.Plain(s.ID)) ||
		numbered && !alone && !hasDigit(s.ID) && strings.HasSuffix(table.Plain(s.ID), ":") ||
		s.Name == "" && numbered && !isID(s.ID) && (l.hasName() || !username.MatchString(s.ID)) && checkID(s.ID) == nil
}

// holdsSeveral reports whether a name holds another id like the student's own, or is a list of Chinese names.
func holdsSeveral(s Student) bool {
	const sharedStart = 2
	if s.ID == s.Name {
		return isChineseList(s.Name)
	}
	return isLongID(s.ID) && slices.ContainsFunc(strings.Fields(s.Name), func(word string) bool {
		return word != s.ID && len(word) == len(s.ID) && shape(word) == shape(s.ID) && word[:sharedStart] == s.ID[:sharedStart]
	})
}

func (l layout) explainClash(earlier, later Student) *diag.Diagnostic {
	what, hint := "id", "remove one of the rows or correct its id, or pick another column with --columns"
	if later.ID == later.Name {
		what, hint = "name", "remove one of the rows or, if they are two students, add a column of ids"
	}
	if earlier.ID == later.ID {
		return errorf("the %s %s is in both row %d and row %d", what, table.Quote(later.ID), earlier.Pos.Line, later.Pos.Line).Hintf("%s", hint)
	}
	return errorf("%s in row %d and %s in row %d would share a file on a disk that ignores case",
		table.Quote(earlier.ID), earlier.Pos.Line, table.Quote(later.ID), later.Pos.Line).Hintf("%s", hint)
}

package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

const removeHint = "remove the row if it is no student"

// checkCells refuses a row whose cells may have slipped out of their columns. It may stop short
// only where nothing before the id and the name could be what is missing.
func (l layout) checkCells(row record) *diag.Diagnostic {
	read, reach := 0, 0
	for _, column := range l.columns[studentID:rowNumber] {
		if column != absent {
			read, reach = read+1, max(reach, column+1)
		}
	}
	switch extent := table.Extent(row.cells); {
	case row.problem != nil:
		return row.problem
	case extent > l.width:
		return errorf("this row has %s, not %d", table.Plural(extent, "cell"), l.width).
			Hintf("put quotation marks around text that holds %s", l.header.separator)
	case len(row.cells) < l.width && reach > read && !l.isNumbered(row, reach-read):
		return errorf("this row has %s, not %d", table.Plural(len(row.cells), "cell"), l.width).
			Hintf("give each column a cell, even an empty one, with %s between them; %s", l.header.separator, removeHint)
	}
	return nil
}

// isNumbered reports whether the only unread column before the id and the name is the row's number, and is there.
func (l layout) isNumbered(row record, unread int) bool {
	number := row.cell(l.columns[rowNumber]).Text
	return unread == 1 && l.columns[rowNumber] == 0 && isID(number) && !isLongID(number)
}

// checkText refuses an id or a name that is missing or damaged.
func checkText(s Student) *diag.Diagnostic {
	switch {
	case s.ID == "" && s.Name != "":
		return errorf("%s has no id", table.Quote(s.Name)).Hintf("fill it in, or pick another column with --columns; %s", removeHint)
	case s.ID == "":
		return errorf("this row has neither an id nor a name").Hintf("fill them in, or pick other columns with --columns; %s", removeHint)
	case strings.ContainsFunc(s.ID+s.Name, unicode.IsControl):
		return errorf("this id or name holds a line break, a tab or another control character").
			Hintf("remove it; if the cell runs on over several rows, look for a stray quotation mark")
	case strings.ContainsRune(s.ID+s.Name, unicode.ReplacementChar):
		return errorf("this id or name has lost characters to a wrong encoding").
			Hintf("export the roster again as UTF-8, or read the original with --encoding")
	case strings.Contains(s.ID+s.Name, table.Uncalculated):
		return table.ExplainUncalculated("this id or name")
	}
	return nil
}

// checkIsStudent refuses a row that could be a total, a remark, a comment or several students.
func (l layout) checkIsStudent(s Student, row record) *diag.Diagnostic {
	remark := func(text string) *diag.Diagnostic {
		return errorf("%s looks like a remark or a summary, not a student", table.Quote(text)).
			Hintf("give it an id and a full name, or %s", removeHint)
	}
	label := row.label().Text
	mayBeItem := l.header.cells == nil || !isID(s.ID)
	switch {
	case l.isRemark(s):
		return remark(s.ID)
	case s.Name != s.ID && isSummary(s.Name):
		return remark(s.Name)
	case !l.readsCell(row, row.label()) && !isLongID(s.ID) && isSummary(label):
		return remark(label)
	case l.header.cells == nil && holdsSeveral(s):
		return oneOrSeveral()
	case listMark.MatchString(s.ID) && !table.IsErrorValue(s.ID) && mayBeItem:
		return errorf("%s starts like a comment or an item of a list", table.Quote(s.ID)).Hintf("remove the mark, or %s", removeHint)
	case startsAsComment(row) && !l.allMarked:
		return errorf("this row could be a comment, or a student").
			Hintf("put quotation marks around %s or take off its mark, or %s", table.Quote(label), removeHint)
	}
	return nil
}

func (l layout) readsCell(row record, c table.Cell) bool {
	return slices.ContainsFunc(l.columns[studentID:rowNumber], func(column int) bool { return row.cell(column) == c })
}

func startsAsComment(row record) bool {
	label := row.label()
	isMarked := strings.HasPrefix(label.Text, "#") || strings.HasPrefix(label.Text, "//") || strings.HasPrefix(label.Text, "%")
	return isMarked && !label.Quoted && !table.IsErrorValue(label.Text)
}

func isSummary(text string) bool {
	return table.IsSummary(text) || headcount.MatchString(table.Plain(text))
}

// isRemark goes by the id. A username such as "sum" beside a name is a student's, unless the others' ids are numbers.
func (l layout) isRemark(s Student) bool {
	alone := s.Name == "" || s.Name == s.ID
	isLowerCaseWord := s.ID == strings.ToLower(s.ID) && username.MatchString(s.ID)
	isUsername := isLowerCaseWord && !l.numbered && !alone && !hasDigit(s.Name)
	switch {
	case isSummary(s.ID):
		return !isUsername
	case !l.numbered || isID(s.ID):
		return false
	case s.Name == "":
		return checkRewritten(s.ID) == nil && (l.hasName() || !username.MatchString(s.ID))
	}
	return !alone && !hasDigit(s.ID) && strings.HasSuffix(table.Plain(s.ID), ":") // as "Signature:" does
}

// checkID refuses an id that is in the wrong column, stands for none, or has been rewritten.
func (l layout) checkID(s Student) *diag.Diagnostic {
	isOdd := l.numbered && !isID(s.ID) && s.Name != s.ID
	isSwapped := isLongID(s.Name) || isNumber(s.Name) || isHeading(s.ID) && isHeading(s.Name)
	switch {
	case isOdd && isSwapped:
		return errorf("%s and %s do not look like an id and a name", table.Quote(s.ID), table.Quote(s.Name)).
			Hintf("keep every row's columns in the order of the first, or %s", removeHint)
	case l.numbered && slices.Contains([]string{"na", "n/a", "none", "null", "-", "—", "?", "无"}, table.Plain(s.ID)):
		return explainMissing(s.ID)
	}
	return checkRewritten(s.ID)
}

// checkLast refuses a lone name that may be a list, and a last row that only counts those above it.
func (r *reader) checkLast(l layout, students []Student) {
	above, last := students[:len(students)-1], students[len(students)-1]
	if len(above) == 0 {
		if !l.has(studentID) && (strings.Count(last.Name, ", ") > 1 || isChineseList(last.Name)) {
			r.Report(l.rows[0].at, oneOrSeveral())
		}
		return
	}
	hasNoName := last.Name == "" || last.Name == last.ID || isSummary(last.ID+" "+last.Name)
	isShortest := !slices.ContainsFunc(above, func(s Student) bool { return len(s.ID) <= len(last.ID) })
	if last.ID == strconv.Itoa(len(above)) && hasNoName && isShortest {
		r.Report(l.rows[len(l.rows)-1].at, errorf("%s could be an id, or the number of students above it", table.Quote(last.ID)).
			Hintf("move the row up, or %s", removeHint))
	}
}

func oneOrSeveral() *diag.Diagnostic {
	return errorf("this could be one name, or several").
		Hintf("write a student a line; if it is one, give it an id under the header id,name")
}

func isChineseList(name string) bool {
	return table.Count(strings.Fields(name), func(word string) bool { return hasHan(word) && len([]rune(word)) > 1 }) > 2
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

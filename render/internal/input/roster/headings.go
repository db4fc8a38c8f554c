package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// bare returns a heading without its case, spaces and punctuation: "Student No." is "studentno".
func bare(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' {
			return r
		}
		return -1
	}, table.Plain(heading))
}

// A role is what a column holds.
type role int

const (
	other role = iota
	studentID
	fullName
	firstName
	lastName
	rowNumber
)

// known returns a bare heading's role, and its rank among the headings for that role.
func known(heading string) (role, int) {
	switch heading {
	case "studentid", "studentnumber", "studentno", "studentnum", "student#", "studentidnumber", "stuid", "sid", "sisuserid", "sisid",
		"idnumber", "idno", "matriculationnumber", "matricno", "matricnumber", "registrationnumber", "regno", "rollnumber", "rollno",
		"candidatenumber", "学号", "學號", "学生学号", "学生编号", "学生id", "学籍号", "学工号", "学号工号":
		return studentID, 3
	case "id":
		return studentID, 2
	case "username", "userid", "netid", "login", "loginid", "sisloginid", "用户名", "账号":
		return studentID, 1
	case "fullname", "studentname", "studentsname", "姓名", "学生姓名", "學生姓名", "全名":
		return fullName, 3
	case "name", "names", "名字":
		return fullName, 2
	case "student", "students", "学生", "學生":
		return fullName, 1
	case "firstname", "givenname", "givennames", "forename", "forenames", "first", "given", "名":
		return firstName, 1
	case "lastname", "surname", "familyname", "last", "姓", "姓氏":
		return lastName, 1
	case "#", "no", "nr", "sno", "row", "index", "序号", "序號", "序":
		return rowNumber, 1
	}
	return other, 0
}

// roleOf also takes a heading with a remark or a translation, as in "学号 (Student ID)".
func roleOf(heading string) (role, int) {
	const longest = 100
	if len(heading) > longest {
		return other, 0
	}
	if found, rank := known(bare(heading)); found != other {
		return found, rank
	}
	heading = table.Plain(heading)
	if at := strings.IndexAny(heading, "([/"); at > 0 {
		return known(bare(heading[:at]))
	}
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	chinese, rank := known(strings.TrimFunc(heading, func(r rune) bool { return !isHan(r) }))
	if english, _ := known(bare(strings.TrimFunc(heading, isHan))); english == chinese {
		return chinese, rank
	}
	return other, 0
}

func isHeading(text string) bool {
	is, _ := roleOf(text)
	return is != other
}

// columns holds the index of each role's column, or absent.
type columns [rowNumber + 1]int

func noColumns() columns { return columns{absent, absent, absent, absent, absent, absent} }

func (c columns) has(r role) bool { return c[r] != absent }

func (c columns) hasName() bool { return c.has(fullName) || c.has(firstName) || c.has(lastName) }

// recognise finds the columns by their headings, and those that have as good a claim.
func recognise(headings []string) (found, rivals columns) {
	found, rivals = noColumns(), noColumns()
	for wanted := studentID; wanted <= rowNumber; wanted++ {
		found[wanted], rivals[wanted] = table.Best(headings, func(heading string) int {
			if is, rank := roleOf(heading); is == wanted {
				return rank
			}
			return 0
		})
	}
	// Beside "Surname", "Name" is the other half; a full name needs no halves.
	if found.has(fullName) {
		_, rank := roleOf(headings[found[fullName]])
		switch half := rank == 2; {
		case half && found.has(lastName) && !found.has(firstName):
			found[firstName], found[fullName] = found[fullName], absent
		case half && found.has(firstName) && !found.has(lastName):
			found[lastName], found[fullName] = found[fullName], absent
		default:
			found[firstName], found[lastName] = absent, absent
		}
	}
	return found, rivals
}

func rivalry(headings []string, what string, first, second int) *diag.Diagnostic {
	problem := errorf("the %s could be column %d, %s, or column %d, %s", what,
		first+1, table.Quote(headings[first]), second+1, table.Quote(headings[second]))
	if headings[first] == headings[second] { // --columns would then leave half the class out
		return problem.Hintf("if two lists stand side by side, put one below the other; if not, %s", columnsHint)
	}
	return problem.Hintf(columnsHint)
}

// A header is the row that names the columns. The zero header is none.
type header struct {
	row
	separator table.Separator
}

// findHeader returns the first of the top rows that name the most, under any separator.
func (r *reader) findHeader() header {
	var best header
	highest := 0
	for _, s := range r.separators {
		for _, w := range r.rows(s, r.start, topRows) {
			// A heading alone on its line leaves the commas in the names below it.
			if w.problem != nil || len(w.cells) == 1 && s != r.separators[len(r.separators)-1] {
				continue
			}
			if s == table.Spaces {
				w = joinHeadings(w)
			}
			if score := r.scoreHeader(w, s); (score > highest || score == highest && w.at < best.at) && !r.isCalledSid(w, s) {
				best, highest = header{w, s}, score
			}
		}
	}
	return best
}

// isCalledSid tells a student's first name from the heading SID, which has ids below it.
func (r *reader) isCalledSid(w row, s table.Separator) bool {
	column := slices.Index(table.Texts(w.cells), "Sid")
	if column == absent || slices.Contains(r.wanted, "Sid") ||
		count(w.cells, func(c table.Cell) bool { return isHeading(c.Text) }) > 1 {
		return false
	}
	return !slices.ContainsFunc(r.rows(s, w.next, topRows), func(below row) bool { return isID(below.cell(column).Text) })
}

// joinHeadings puts the words of a heading such as "Student ID" together again.
func joinHeadings(w row) row {
	for i := 0; i+1 < len(w.cells); i++ {
		if is, _ := known(bare(w.cells[i].Text + w.cells[i+1].Text)); is != other && bare(w.cells[i].Text) != "" {
			w = w.joinWords(i, len(w.cells)-1)
		}
	}
	return w
}

// scoreHeader counts what a row names, of the id, the name and Options.Columns.
func (r *reader) scoreHeader(w row, s table.Separator) int {
	headings := table.Texts(w.cells)
	score := 2 * count(r.wanted, func(column string) bool {
		_, numbered := table.ColumnNumber(column)
		return !numbered && slices.ContainsFunc(headings, func(h string) bool { return picker().Score(column, h) > 0 })
	})
	found, _ := recognise(headings)
	if found.has(studentID) {
		score++
	}
	// "Student", "First" or "Last" may as well be part of a name or a title.
	sure := slices.ContainsFunc(headings, func(h string) bool {
		is, rank := roleOf(h)
		return is == fullName && rank > 1 || (is == firstName || is == lastName) && !slices.Contains([]string{"first", "last", "given"}, bare(h))
	})
	if found.hasName() && (sure || score > 0 || w.used() == 1 || found.has(rowNumber) || found.has(firstName) && found.has(lastName)) {
		score++
	}
	switch {
	case s == table.Spaces && score < 2 && (!sure || !found.has(rowNumber)):
		return 0
	case score > 0 && w.used() > 1:
		return 2*score + 1 // outranks a title such as "Students"
	}
	return 2 * score
}

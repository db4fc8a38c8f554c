package roster

import (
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
	noRole role = iota
	studentID
	fullName
	firstName
	lastName
	rowNumber
)

// knownHeading returns a bare heading's role, and its rank among the headings for that role.
func knownHeading(heading string) (role, int) {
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
	return noRole, 0
}

// roleOf also takes a heading with a remark or a translation, as in "学号 (Student ID)".
func roleOf(heading string) (role, int) {
	const longest = 100
	if len(heading) > longest {
		return noRole, 0
	}
	if found, rank := knownHeading(bare(heading)); found != noRole {
		return found, rank
	}
	heading = table.Plain(heading)
	if at := strings.IndexAny(heading, "([/"); at > 0 {
		return knownHeading(bare(heading[:at]))
	}
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	chinese, rank := knownHeading(strings.TrimFunc(heading, func(r rune) bool { return !isHan(r) }))
	if english, _ := knownHeading(bare(strings.TrimFunc(heading, isHan))); english == chinese {
		return chinese, rank
	}
	return noRole, 0
}

func isHeading(text string) bool {
	is, _ := roleOf(text)
	return is != noRole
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

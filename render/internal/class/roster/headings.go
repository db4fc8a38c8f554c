package roster

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// bare returns a heading without its case, spaces and punctuation: "Student No." is "studentno". Nº is as N°.
func bare(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) && r != 'º' || unicode.IsDigit(r) || r == '#' {
			return r
		}
		return -1
	}, norm.NFC.String(table.Plain(heading)))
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

// A family is the bare headings that say the same.
type family struct {
	role
	headings string
}

var (
	usernames = family{studentID, "username userid netid login loginid sisloginid 用户名 账号 " +
		"benutzername anmeldename nomdutilisateur identifiant nombredeusuario usuario"}
	plainName   = family{fullName, "name names 名字 nom nombre"}
	justStudent = family{fullName, "student students 学生 學生 studierende teilnehmer étudiant étudiante estudiante alumno alumna"}
)

// families lists those of each role with the preferred first.
var families = []family{
	{studentID, "studentid studentnumber studentno studentnum student# studentidnumber stuid sid sisuserid sisid idnumber idno " +
		"matriculationnumber matricno matricnumber registrationnumber regno rollnumber rollno candidatenumber orgdefinedid " +
		"学号 學號 学生学号 学生编号 学生id 学籍号 学工号 学号工号 matrikelnummer matrikelnr matrnr mtknr idnummer " +
		"numéroétudiant numérodétudiant nétudiant ndétudiant noétudiant codeétudiant numérodidentification matricule " +
		"númerodeid númerodeestudiante matrícula númerodematrícula ndematrícula nmatrícula expediente ndeexpediente nexpediente dni"},
	{studentID, "id"},
	usernames,
	{fullName, "fullname studentname studentsname 姓名 学生姓名 學生姓名 全名 " +
		"vollständigername nomcomplet nometprénom nomprénom nombrecompleto nombreyapellidos apellidosynombre"},
	plainName,
	justStudent,
	{firstName, "firstname givenname givennames forename forenames first given 名 vorname vornamen prénom prénoms nombres"},
	{lastName, "lastname surname familyname last 姓 姓氏 nachname familienname nomdefamille apellido apellidos primerapellido apellido1"},
	{rowNumber, "# no nr sno row index 序号 序號 序 lfdnr"},
}

// emailHeading matches the bare heading of a column that serves for ids where the ids' own is empty.
var emailHeading = lazy.Regexp(`^(email(address|adresse)?|adresse(decourriel|e?mail)|courriel|(direcciónde)?correo(electrónico)?|(电子)?邮箱)$`)

var unaccented = strings.NewReplacer("é", "e", "í", "i", "ú", "u", "ä", "ae")

// familyOfBare has the zero family for an unknown heading.
var familyOfBare = sync.OnceValue(func() map[string]family {
	all := map[string]family{}
	for _, f := range families {
		for heading := range strings.FieldsSeq(f.headings) {
			all[heading], all[unaccented.Replace(heading)] = f, f
		}
	}
	return all
})

func knownHeading(heading string) family { return familyOfBare()[bare(heading)] }

// familyOf also takes a heading with a remark or a translation, as in "学号 (Student ID)".
func familyOf(heading string) family {
	const longest = 100
	if len(heading) > longest {
		return family{}
	}
	if found := knownHeading(heading); found.role != noRole {
		return found
	}
	heading = table.Plain(heading)
	if at := strings.IndexAny(heading, "([/"); at > 0 {
		return knownHeading(heading[:at])
	}
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	chinese := familyOfBare()[strings.TrimFunc(heading, func(r rune) bool { return !isHan(r) })]
	if knownHeading(strings.TrimFunc(heading, isHan)).role == chinese.role {
		return chinese
	}
	return family{}
}

func isHeading(text string) bool { return familyOf(text).role != noRole }

// columns holds the index of each role's column, or absent.
type columns [rowNumber + 1]int

func noColumns() columns { return columns{absent, absent, absent, absent, absent, absent} }

func (c columns) has(r role) bool { return c[r] != absent }

func (c columns) hasName() bool { return c.has(fullName) || c.has(firstName) || c.has(lastName) }

// recognise finds the columns by their headings, and those that have as good a claim.
func recognise(headings []string) (found, rivals columns) {
	found, rivals = noColumns(), noColumns()
	familyByHeading := map[string]family{}
	for _, heading := range headings {
		familyByHeading[heading] = familyOf(heading)
	}
	for _, f := range families {
		if !found.has(f.role) {
			found[f.role], rivals[f.role] = table.Find(headings, func(heading string) bool { return familyByHeading[heading] == f })
		}
	}
	// Beside "Surname", "Name" is the other half; a full name needs no halves.
	if found.has(fullName) {
		switch half := familyOf(headings[found[fullName]]) == plainName; {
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

// HeadsIDs reports whether a heading is one that a column of students' ids may have.
func HeadsIDs(heading string) bool { return familyOf(heading).role == studentID }

// HeadsNames reports whether a heading is one that a column of full names may have.
func HeadsNames(heading string) bool { return familyOf(heading).role == fullName }

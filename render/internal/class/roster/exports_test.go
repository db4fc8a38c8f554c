package roster

import (
	"strings"
	"testing"
)

func TestRowsThatAreNoStudents(t *testing.T) {
	for text, want := range map[string]string{
		"Last Name,First Name,Email Address,Quiz\nDate,,,1-May\nPoints,,,100\nOne,Student,a@example.org,5\n": "Student One",

		"学号，姓名\n２０２４００１，学生甲\n2024002，学生乙\n":                  "２０２４００１|2024002",
		"学号,姓名\n2024001,学生甲\n合计,1人\n":                        `r:3:1: "合计" looks like a remark or a summary`,
		"学号,姓名\n2024001,学生甲\n教师签名：,日期：\n":                    `r:3:1: "教师签名：" looks like a remark`,
		"\"id\" \"name\"\n\"1\" \"00123\" \"Student One\"\n": "r:2:1: this row has 3 cells, not 2",
		"Student One, Student Two, Student Three\n":          "r:1:1: this could be one name, or several",
		"id name\n1 \"Nick\" One\n2 Two\n":                   "1|2",
		"学生甲 学生乙 学生丙\n":                                      "r:1:1: this could be one name, or several",
		"[\n\"Student One\",\n\"Student Two\"\n]":            "r:1:1: this is JSON",
		"<table>\n<tr><td>Student One</td></tr>\n</table>":   "r:1:1: this is HTML",
		"id,name\n001,=formula\n":                            "r:2:1: this id or name is a formula",
	} {
		students, err := Read(t.Context(), "r", []byte(text), Options{})
		var ids []string
		for _, s := range students {
			ids = append(ids, s.ID)
		}
		if err == nil && strings.Join(ids, "|") != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %q, %v", text, ids, err)
		}
	}
}

func TestExportsOfOtherSystemsAndLanguages(t *testing.T) {
	const byName = "sone=Student One|stwo=Student Two"
	for _, c := range []sample{
		{"First name,Last name,ID number,Email address\nStudent,One,,one@example.org\nStudent,Two,,two@example.org\n", "",
			"one@example.org=Student One|two@example.org=Student Two"},
		{"Last Name,First Name,Username,Student ID,Email\nOne,Student,sone,,a@example.org\nTwo,Student,stwo,,b@example.org\n" +
			"Teacher_PreviewUser,A,ateacher_previewuser,,\n", "", byName},
		{"Last Name,First Name,Username,Student ID\nOne,Student,s,007\nX_PreviewUser,A,x_previewuser,\nTwo,Student,t,012\n", "", both},
		{"OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n" +
			"#007,#sone,One,Student,9,#\n#012,#stwo,Two,Student,,#\n#,#demo.1,ZZStudent,ZZDemo,,#\n", "", both},
		{"OrgDefinedId,Username,Last Name,First Name,END_OF_LINE_INDICATOR\n#,#sone,One,Student,#\n#,#stwo,Two,Student,#\n", "", byName},
		{"Nachname;Vorname;Matrikelnummer\nOne;Student;007\nTwo;Student;012\n", "", both},
		{"Matr.-Nr.;Name;Vorname\n007;One;Student\n012;Two;Student\n", "", both},
		{"N° étudiant;NOM;Prénom\n007;One;Student\n012;Two;Student\n", "", both},
		{"Nº d'étudiant;Nom;Prénom\n007;One;Student\n012;Two;Student\n", "", both},
		{"Nº de matrícula;Primer apellido;Nombre\n007;One;Student\n012;Two;Student\n", "", both},
		{"Prenom,Nom de famille,Numéro d’identification,Adresse de courriel\nStudent,One,007,\nStudent,Two,012,\n", "", both},
		{"Nombre,Apellido(s),Nu\u0301mero de ID\nStudent,One,007\nStudent,Two,012\n", "", both},
		{"Nombre,Apellidos,Número de ID,Nombre de usuario\nStudent,One,,sone\nStudent,Two,,stwo\n", "", byName},
		{"Sukunimi,Etunimi,Numero\nOne,Student,007\nTwo,Student,012\n", "Numero,Etunimi,Sukunimi", both},
		{"007,学生,甲\n012,学生,乙\n", "1,2,3", chinese},
		{"2\nStudent One\nStudent Two\n", "", names},
	} {
		var opts Options
		if c.columns != "" {
			opts.Columns = strings.Split(c.columns, ",")
		}
		wantStudents(t, []byte(c.text), opts, c.want)
	}
	// Ids that some students lack are not replaced, since the others' sheets would change with them.
	wantProblems(t, []byte("id,name,username\n007,Student One,a\n,Student Two,b\n"), Options{}, `3:1: "Student Two" has no id`)
	wantProblems(t, []byte("3\nStudent One\nStudent Two\n"), Options{}, "1:1: this row could be a title")
}

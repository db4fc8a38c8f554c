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

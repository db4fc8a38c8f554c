package handout_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/internal/testenv"
)

func TestMarkReadsExportsOfFormsAlike(t *testing.T) {
	answers := handOut(t)
	for name, responses := range map[string]string{
		"plain": plainResponses,
		"Excel in Europe": "\ufeffsep=;\r\nid;name;exr-a.a;exr-a.b;exr-ab\r\n7;Student One;{1a};a, b;{1b}\r\n42;Two, Student;5;;{2b}\r\n" +
			"2,02301E+11;学生丙;{3a};x;\r\n;;;;\r\n",
		"Google Forms": "Timestamp,Email Address,Total score,\"Bars; breaks (EXR-AB).\",Exr-a (a): product,Exr-a (a): product [Score]," +
			"Explain exr-a.b\n2026/03/02 9:00:01,007@example.edu,7,{1b},{1a},0,\"two\nlines\"\n" +
			"2026/03/02 9:00:02,0042@example.edu,42,{2b},5,0,\n2026/03/02 9:00:03,202301010101@example.edu,0,,{3a},0,x\n",
		"Microsoft Forms": "ID,Start time,Completion time,Email,Your student number,exr-a.a,Points - exr-a.a,exr-a.b,exr-ab\n" +
			"42,3/2/26 9:00,3/2/26 9:10,anonymous,００７,{1a},,x,{1b}\n7,3/2/26 9:00,3/2/26 9:10,anonymous,0042,5,,,{2b}\n" +
			"8,3/2/26 9:00,3/2/26 9:10,anonymous,202301010101,{3a},,x,\n",
		"Canvas": "name,id,sis_id,section,11: exr-a.a What is it?,3.0,12: exr-a.b,2.0,13: exr-ab,1.0\n" +
			"Student One,42,007,A,{1a},0,x,0,{1b},0\nStudent Two,43,0042,A,5,0,,0,{2b},0\n学生丙,44,202301010101,A,{3a},0,x,0,,0\n",
	} {
		t.Run(name, func(t *testing.T) { wantMarks(t, answers.Replace(responses), handout.MarkOptions{}, plainMarks) })
	}
	const moodle = "Surname,ID number,Grade/6.00,Response 1,Response 2,Response 3\n" +
		"One,007,1,{1a},x,{1b}\nTwo,0042,1,5,-,{2b}\n丙,202301010101,1,{3a},x,-\n"
	wantMarks(t, answers.Replace(moodle), handout.MarkOptions{}, plainMarks, "taken to be exr-a.a, exr-a.b, exr-ab")
}

func TestMarkChoosesAndScoresNothingInSilence(t *testing.T) {
	answers := handOut(t)
	const (
		twice     = plainHeader + "007,{1a},,{1b}\n7,5,,{1b}\n0042,,,\n99,1,,1\n"
		rewritten = plainHeader + "007,1.23457E+15,,1/2/2026\n0042,12345678901234500,,3-Jan\n202301010101,dunno,,#NAME?\n"
		allOpen   = ",,,; ,,,; ,,,"
	)
	for _, c := range []struct {
		responses string
		opts      handout.MarkOptions
		want      string
		says      []string
	}{
		{twice, handout.MarkOptions{}, allOpen, []string{"lines 2, 3, so none", `id "99"`, "from 2 students: 0042, 202301010101"}},
		{twice, handout.MarkOptions{Repeats: "first"}, "3,,1,; ,,,; ,,,", []string{"the first is marked"}},
		{twice, handout.MarkOptions{Repeats: "last"}, "0,,1,; ,,,; ,,,", []string{"the last is marked"}},
		{twice, handout.MarkOptions{Strict: true}, "", []string{"so none is marked"}},
		{rewritten, handout.MarkOptions{}, allOpen, nil},
		{"id,exr-ab\n007,{1b}\n", handout.MarkOptions{}, ",,1,; ,,,; ,,,", []string{"no responses to exr-a.a"}},
		{"id,name,exr-ab\n0042,Student One,{1b}\n", handout.MarkOptions{}, allOpen, []string{"id of 0042 but the name of 007"}},
		{plainHeader + "007,1,2,,\n", handout.MarkOptions{}, "", []string{"r.csv:2:1", "5 cells"}},
		{"id,exr-ab,exr-ab again\n007,1,2\n", handout.MarkOptions{}, "", []string{"column 2 or in column 3"}},
		{"id,partner's id,exr-ab\n007,0042,{1b}\n", handout.MarkOptions{}, "", []string{"--id-column"}},
		{"id,partner's id,exr-ab\n0042,007,{1b}\n", handout.MarkOptions{IDColumn: "2"}, ",,1,; ,,,; ,,,", []string{"no response from"}},
		{markedRoster, handout.MarkOptions{}, "", []string{"no column's heading has the label"}},
	} {
		wantMarks(t, answers.Replace(c.responses), c.opts, c.want, c.says...)
	}
	if files := contents(t, "h/marked/feedback"); len(files) != 1 {
		t.Errorf("feedback, with its answers, for %q", slices.Sorted(maps.Keys(files)))
	}
}

func TestMarkLeavesAWorkbooksDatesAndLongNumbers(t *testing.T) {
	product, _ := strconv.Atoi(handOut(t).Replace("{1a}"))
	book := excelize.NewFile()
	for i, row := range [][]any{{"id", "exr-a.a", "exr-ab"}, {7, product, 46024}, {42, 1.23456789012345e17, 1000}} {
		_ = book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row)
	}
	for cell, format := range map[string]int{"B2": 11, "C2": 16} { // 1.23E+07 and 2-Jan
		style, _ := book.NewStyle(&excelize.Style{NumFmt: format})
		_ = book.SetCellStyle("Sheet1", cell, cell, style)
	}
	var file bytes.Buffer
	if err := book.Write(&file); err != nil {
		t.Fatal(err)
	}
	wantMarks(t, file.String(), handout.MarkOptions{}, "3,,,; ,,0,; ,,,", "no response from 1")
}

func TestMarkKeepsAMarkersEntries(t *testing.T) {
	answers := handOut(t)
	responses, none := answers.Replace(plainResponses), handout.MarkOptions{}
	wantMarks(t, responses, none, plainMarks)
	// Sorted and saved by a spreadsheet, with a sum in one row that is still open.
	write(t, "h/marked/marks.csv", "id;name;exr-ab;exr-a.a;exr-a.b;total;feedback;private\r\n2,02301E+11;学生丙;0;3;;3;;\r\n"+
		"42;Two, Student;1,00;1;0;;;copied?\r\n7;Student One;1;3;1,5;;<b>Good</b>;\r\n")
	const own = "3,1.5,1,5.5,<b>Good</b>,; 1,0,1,2,,copied?; 3,,0,,,"
	wantMarks(t, responses, none, own, "only adds up the parts marked so far")
	rebuild(t, handout.Options{Force: true})
	wantMarks(t, responses, handout.MarkOptions{Force: true}, own)
	wantPage(t, "h/marked/feedback/007.html", "&lt;b&gt;Good", "5.5 / 6")
	wantPage(t, "h/marked/feedback/0042.html", "!copied?")

	corrected := strings.NewReplacer("0042,5", answers.Replace("0042,{2a}"), "=1+1,", answers.Replace("=1+1,{3b}")).Replace(responses)
	const later = "3,1.5,1,5.5,<b>Good</b>,; 1,0,1,2,,copied?; 3,,1,,,"
	wantMarks(t, corrected, none, later, "response of 0042 to exr-a.a, or its key, has changed since you gave it 1")
	wantMarks(t, corrected, none, later)
	wantPage(t, "h/marked/summary.html", "has changed since you gave 1")

	write(t, "h/marked/marks.csv", "id,exr-ab,total\n202301010101,0,\n")
	wantMarks(t, corrected, none, "3,1.5,1,5.5; 1,0,1,2; 3,,0,", "as if an old copy")

	// A cleared cell is cleave's again, a removed row comes back, and a total of one's own stays.
	write(t, "h/marked/marks.csv", "id,exr-a.a,exr-a.b,exr-ab,total\n0042,,0,1,2\n202301010101,3,,,2.5\n")
	for range 2 {
		wantMarks(t, corrected, none, "3,1.5,1,5.5; 3,0,1,4; 3,,1,2.5")
	}
	write(t, "h/marked/marks.csv", "id,total,Total\n007,,A+\n")
	wantMarks(t, corrected, none, "", `two columns are headed "total"`)
	for typed, says := range map[string]string{"good": "marks.csv:2:5", "22": "which is worth 2"} {
		write(t, "h/marked/marks.csv", "id,exr-a.b,total\n007,"+typed+",\n")
		before := contents(t, "h")
		if wantMarks(t, corrected, none, "", says); !maps.Equal(before, contents(t, "h")) {
			t.Error("a failed run changed the folder")
		}
	}
}

func TestARebuildKeepsTypedResponsesToMark(t *testing.T) {
	handOut(t)
	const blank = "\ufeffid,name,exr-a.a,exr-a.b,exr-ab\r\n007,Student One,,,\r\n0042,\"Two, Student\",,,\r\n202301010101,学生丙,,,\r\n"
	if got := saved(t, "h/responses.csv"); got != blank {
		t.Fatalf("responses.csv is %q", got)
	}
	write(t, "class.csv", markedRoster+"5,Student Five\n")
	if rebuild(t, handout.Options{}); saved(t, "h/responses.csv") != blank+"5,Student Five,,,\r\n" {
		t.Error("the blank file did not gain the new student")
	}
	typed := strings.Replace(blank, "One,,", "One,12,", 1)
	write(t, "h/responses.csv", typed)
	for _, opts := range []handout.Options{{}, {Force: true}, {Only: "007"}} {
		if result := rebuild(t, opts); saved(t, "h/responses.csv") != typed || len(result.Warnings) > 0 {
			t.Errorf("%+v: lost what was typed, or warned %v", opts, result.Warnings)
		}
	}
	write(t, "class.csv", markedRoster+"6,Student Six\n")
	if result := rebuild(t, handout.Options{Force: true}); saved(t, "h/responses.csv") != typed || len(result.Warnings) != 1 {
		t.Errorf("lost what was typed, or did not say that it lacks a student: %v", result.Warnings)
	}
}

func TestMarkNeedsOnlyTheRecordAndShowsOnlyAStudentsOwn(t *testing.T) {
	answers := handOut(t)
	write(t, "sheet.md", strings.Replace(markedSheet, "Why three products?", "Reworded", 1))
	rebuild(t, handout.Options{Only: "007"})
	if err := os.Remove("sheet.md"); err != nil {
		t.Fatal(err)
	}
	const markup = "<img src=x> $x"
	wantMarks(t, strings.Replace(answers.Replace(plainResponses), "0042,5,", "0042,5,"+markup, 1)+"<img>$,1,,\n",
		handout.MarkOptions{}, plainMarks, "no student has")
	wantPage(t, "h/marked/feedback/0042.html", "Why three products?", "Gauss saves one.", "Not right", "Not final: 1 so far, of 6",
		"&lt;img", `class="cv-panel`, "!Student One", "!学生丙", "!because I say", answers.Replace("!{1a}"), "!<img", "!<script", "!Reworded")
	wantPage(t, "h/marked/summary.html", "&lt;img src", "&lt;img&gt;$", "!<img", "Right: 2, Not right: 1")
}

func TestMarkAsksToRebuildARecordOfVersion1(t *testing.T) {
	answers := handOut(t)
	var students []string
	for _, s := range recorded(t).Students {
		a, b := s.Instances["exr-a"], s.Instances["exr-ab"]
		students = append(students, fmt.Sprintf(`{"id": %q, "name": %q, "answers": [{"exercise": "exr-ab", "answer": %q, "marks": "1"}],
			"instances": {"exr-a": {"kind": "karatsuba", "drawn": {"x": %q, "y": %q}, "block": %q, "digest": %q},
			"exr-ab": {"kind": "chocolate", "drawn": {"rows": %q, "cols": %q}, "block": %q, "digest": %q}}}`,
			s.ID, s.Name, s.Answers[2].Text, a.Drawn["x"], a.Drawn["y"], a.Block, a.Digest,
			b.Drawn["rows"], b.Drawn["cols"], b.Block, b.Digest))
	}
	write(t, "sheet.md", strings.Replace(markedSheet, "seed: 7\n", "", 1))
	write(t, "h/handout.json", `{"version": 1, "sheet": "handout of sheet.md", "seed": 8, "students": [`+strings.Join(students, ",")+"]}")
	wantMarks(t, answers.Replace(plainResponses), handout.MarkOptions{}, "", "run cleave handout again")
	rebuild(t, handout.Options{Force: true}) // since this test wrote the record; its seed would give other instances
	wantMarks(t, answers.Replace(plainResponses), handout.MarkOptions{}, plainMarks)
}

func TestMarkChangesOneColumnOfAGradebook(t *testing.T) {
	responses := handOut(t).Replace(plainResponses)
	wantMarks(t, responses, handout.MarkOptions{}, plainMarks)
	write(t, "h/marked/marks.csv", "id,exr-a.b,total\n007,1.5,\n0042,0,\n")
	const (
		marks  = "3,1.5,1,5.5; 0,0,1,1; 3,,0,"
		canvas = "\ufeffStudent,ID,SIS User ID,Section,Homework 30 (11),Homework 3 (12),Final Score\r\n,,,,Manual Posting,,\r\n" +
			"    Points Possible,,,,10.00,<of>,(read only)\r\n\"Two, Student\",7,0042,\"a\r\nb\", 1.50 ,<2>,=1\r\n" +
			"\"One, Student\",42,007,\"A\",,\"<1>\",\r\n学生丙,9,202301010101,A,,,\r\n\"Student, Test\",10,,A,,,"
		moodle = "\"First name\";\"Email address\";\"Assignment: Week 5 (Real)\";\"Course total (Real)\"\nOne;007@example.edu;<1>;-\n" +
			"Two;0042@example.edu;<2>;-\n丙;202301010101@example.edu;-;-\n"
		worksheet = "Identifier,Full name,ID number,Grade,Maximum Grade\nParticipant 1,A,007,<1>,<of>\nParticipant 2,B,0042,<2>,<of>\n"
	)
	for _, c := range []struct{ export, column, before, after, says string }{
		{canvas, "", "6.00,,", "6.00,5.5,1", "incomplete totals of 1 student"},
		{canvas, "homework 3", "12.00,4,EX", "12.00,11,EX", "scaled"},
		{moodle, "", ",-,-", ",5.5,1", "incomplete"},
		{moodle, "Week 5", ",2.00,-", ",5.5,1", "replaces the grades of 1 student: 007"},
		{moodle, "", ",2.00,-", "", `--gradebook-column: "Assignment: Week 5 (Real)"`},
		{worksheet, "", "100.00,,", "100.00,91.67,16.67", "no row for 1 student"},
	} {
		fill := func(cells string) string {
			of := strings.Split(cells, ",")
			return strings.NewReplacer("<of>", of[0], "<1>", of[1], "<2>", of[2]).Replace(c.export)
		}
		write(t, "export.csv", fill(c.before))
		opts := handout.MarkOptions{Gradebook: "export.csv", GradebookColumn: c.column}
		if c.after == "" {
			wantMarks(t, responses, opts, "", c.says)
			continue
		}
		wantMarks(t, responses, opts, marks, c.says)
		if got := saved(t, "h/marked/gradebook.csv"); got != fill(c.after) || saved(t, "export.csv") != fill(c.before) {
			t.Errorf("got\n%q\nwant\n%q", got, fill(c.after))
		}
	}
	wantMarks(t, responses, handout.MarkOptions{Gradebook: "h/marked/gradebook.csv"}, "", "would replace this file")
}

func TestMarkAsksToRebuildAFolderOfTheFirstRelease(t *testing.T) {
	testenv.Unpack(t, "testdata/released.zip.zst")
	rows, _ := csv.NewReader(strings.NewReader(saved(t, "hw1-handout/answers.csv"))).ReadAll()
	write(t, "r.csv", fmt.Sprintf("id,%s\n%s,%q\n", rows[1][2], rows[1][0], rows[1][3]))
	opts := handout.MarkOptions{Handout: "hw1-handout", Responses: "r.csv"}
	if _, err := handout.Mark(t.Context(), opts); err == nil || !strings.Contains(err.Error(), "run cleave handout again") {
		t.Fatalf("got %v", err)
	}
	build(t, handout.Options{Source: "hw1.md", Roster: "roster.csv"})
	if _, err := handout.Mark(t.Context(), opts); err != nil {
		t.Fatal(err)
	}
	wantPage(t, "hw1-handout/marked/feedback/"+rows[1][0]+".html", "<b>Right</b>")
}

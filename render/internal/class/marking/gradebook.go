package marking

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/class/roster"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Gradebook is an export with the totals in one column.
type Gradebook struct {
	Data   []byte
	Column string // its heading
	Filled int
}

var (
	// assignmentForm matches Canvas's "Homework 3 (123)", Moodle's "Assignment: Homework 3 (Real)" and its grading worksheet's "Grade".
	assignmentForm = lazy.Regexp(`^(?:(.+) \(\d+\)|(?:[^:]+: )?(.+) \((?:Real|实数|分数)\)|Grade|成绩)$`)
	computedForm   = lazy.Regexp(`(?i)(\btotal|总分|总计) \(\D+\)$`)
	endOfName      = lazy.Regexp(`^($|:|, | [-—] )`)
)

func isAssignment(heading string) bool {
	heading = table.FoldToASCII(heading)
	return assignmentForm.MatchString(heading) && !computedForm.MatchString(heading)
}

// assignmentName returns a heading without what Canvas or Moodle adds to the assignment's name.
func assignmentName(heading string) string {
	return table.Plain(assignmentForm.ReplaceAllString(table.FoldToASCII(heading), "$1$2"))
}

// FillGradebook puts the complete totals into a copy of an export. An empty column means the sheet's own.
func (c *Class) FillGradebook(ctx context.Context, export File, column string) (book Gradebook, problems diag.List) {
	whole := diag.Pos{File: export.Name}
	if c.Variants {
		return book, diag.List{whole.Errorf("this handout has numbered sheets, which name no students").
			Hintf("make handouts with --roster")}
	}
	g, err := readGrid(ctx, export, isAssignment)
	if problems.Add(err); err != nil {
		return book, problems
	}
	if g.Worksheet != "" {
		return book, diag.List{whole.Errorf("Canvas and Moodle take grades as CSV, not as a workbook").Hintf("export them as plain text")}
	}
	ids, rival := c.register.idColumn(g, nil)
	if ids == table.Absent || rival != table.Absent || !slices.ContainsFunc(g.rows, func(r row) bool { return c.in(g, r, ids) != nil }) {
		return book, diag.List{g.errorAt(g.header.at, "no one column of this gradebook holds the ids of the handout's students").
			Hintf("export it with the ids or email addresses that the roster had")}
	}
	f := &filling{grid: g, ids: ids, seen: map[*Script]bool{}}
	if f.grades, err = c.gradeColumn(g, column, ids); err != nil {
		problems.AddAt(diag.Pos{Flag: "gradebook-column"}, err)
		return book, problems
	}
	for _, r := range g.rows {
		if s := c.in(g, r, ids); s != nil {
			f.fill(r, s)
		}
	}
	for _, s := range c.Scripts {
		if !f.seen[s] {
			f.absent = append(f.absent, s.ID)
		}
	}
	problems.Add(g.Err())
	return Gradebook{f.write(export), g.headings[f.grades], len(f.edits)}, append(problems, f.warnings(whole)...)
}

// in returns the student whose row it is, or nil.
func (c *Class) in(g *grid, r row, ids int) *Script {
	name := r.text(g.column(roster.HeadsNames))
	if s := c.register.find(r.text(ids), name); c.register.namesake(s, name) == nil {
		return s
	}
	return nil
}

func hasGrade(cell string) bool { return cell != "" && cell != "-" }

// gradeColumn takes the one that is named, or else that whose name starts the sheet's title, or else the only one if it is empty.
func (c *Class) gradeColumn(g *grid, wanted string, ids int) (int, error) {
	var assignments, matches []int
	for column, heading := range g.headings {
		name := assignmentName(heading)
		if isAssignment(heading) {
			assignments = append(assignments, column)
		}
		isWanted := isAssignment(heading) && startsTitle(name, c.Title)
		if wanted != "" {
			isWanted = column != ids && slices.Contains([]string{table.Plain(heading), name}, table.Plain(wanted))
		}
		if isWanted {
			matches = append(matches, column)
		}
	}
	if len(matches) == 1 {
		return matches[0], nil
	}
	if wanted == "" && len(assignments) == 1 {
		isGraded := func(r row) bool { return c.in(g, r, ids) != nil && hasGrade(r.text(assignments[0])) }
		if !slices.ContainsFunc(g.rows, isGraded) {
			return assignments[0], nil
		}
	}
	problem := errorf("no one column of %s is named %s", g.Name, table.Quote(cmp.Or(wanted, c.Title)))
	if assignments == nil {
		return 0, problem.Hintf("create the assignment, export the grades again, and name its column with --gradebook-column")
	}
	return 0, problem.Hintf("name one with --gradebook-column: %s",
		some(figure.Map(assignments, func(column int) string { return strconv.Quote(g.headings[column]) })))
}

// startsTitle finds "Homework 3" in "Homework 3: sorting", but not in "Homework 30" or "Homework 3 resit".
func startsTitle(name, title string) bool {
	rest, starts := strings.CutPrefix(table.Plain(title), name)
	return starts && name != "" && endOfName.MatchString(rest)
}

// A filling is the changes to one export.
type filling struct {
	*grid
	ids, grades int
	seen        map[*Script]bool
	edits       []edit

	absent, incomplete, replaced, excused []string // ids
	scaledTo                              figure.Marks
}

type edit struct {
	cell  table.Cell
	grade string
}

func (f *filling) fill(r row, s *Script) {
	f.seen[s] = true
	cell, total := r.cell(f.grades), s.Total()
	switch {
	case !r.has(f.grades) || strings.Contains(cell.Text, `"`):
		f.Report(cell.At, errorf("this row has no cell for a grade").Hintf("export the gradebook again"))
	case total == Open:
		f.incomplete = append(f.incomplete, s.ID)
	case strings.EqualFold(cell.Text, "EX"):
		f.excused = append(f.excused, s.ID)
	default:
		if outOf := f.outOf(r); outOf > 0 && outOf != s.Worth() {
			total, f.scaledTo = figure.Marks(math.Round(float64(total)*float64(outOf)/float64(s.Worth()))), outOf
		}
		if hasGrade(cell.Text) && parseMarks(cell.Text) != total {
			f.replaced = append(f.replaced, s.ID)
		}
		f.edits = append(f.edits, edit{cell, total.String()})
	}
}

// outOf returns the most that the column takes, as Canvas and Moodle's grading worksheet state it, or else Open.
func (f *filling) outOf(r row) figure.Marks {
	for _, top := range f.rows[:min(len(f.rows), 3)] {
		if slices.Contains(table.Texts(top.cells), "Points Possible") {
			return parseMarks(top.text(f.grades))
		}
	}
	return parseMarks(r.text(max(f.named("Maximum Grade"), f.named("最高成绩"))))
}

// write changes nothing but the grades: not the quotation marks, the line ends or the byte-order mark.
func (f *filling) write(export File) []byte {
	saved, _ := input.Transcode(export.Name, export.Data, export.Encoding) // it has been decoded once
	var file bytes.Buffer
	if !bytes.Equal(export.Data, []byte(saved)) { // it had the mark, or was not in UTF-8
		file.WriteString("\ufeff")
	}
	done := 0 // an offset in the decoded text, where a line's end is always one byte
	for _, e := range f.edits {
		for ; done < e.cell.At; done++ {
			size := 1
			if strings.HasPrefix(saved, "\r\n") {
				size = 2
			}
			file.WriteString(saved[:size])
			saved = saved[size:]
		}
		file.WriteString(e.grade)
		saved, done = saved[len(e.cell.Text):], done+len(e.cell.Text)
	}
	return append(file.Bytes(), saved...)
}

func (f *filling) warnings(pos diag.Pos) (warnings diag.List) {
	if f.scaledTo > 0 {
		warnings.Add(pos.Warnf("%s is out of %s, so the totals are scaled to that", table.Quote(f.headings[f.grades]), f.scaledTo))
	}
	list := func(what string, ids []string) {
		if ids != nil {
			warnings.Add(pos.Warnf("%s %s: %s", what, table.Plural(len(ids), "student"), some(ids)))
		}
	}
	list("no grade is filled in for the incomplete totals of", f.incomplete)
	list("the copy keeps the EX of", f.excused)
	list("the copy replaces the grades of", f.replaced)
	list("this gradebook has no row for", f.absent)
	return warnings
}

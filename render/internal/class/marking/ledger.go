package marking

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/table"
)

const (
	totalHeading   = "total"
	workingHeading = "working to check"
	commentHeading = "feedback"
	notAsked       = "n/a"
	memoryVersion  = 1
)

// A ledger is what the last run wrote in the table of marks, and what the marker has added around it.
type ledger struct {
	memory   memory
	headings []string            // of the marker's own columns
	rows     []map[string]string // that are no student's, by heading
}

// A memory tells the marker's entries from cleave's.
type memory struct {
	Version int                         `json:"version"`
	Sheet   string                      `json:"sheet"`
	Cells   map[string]map[string]entry `json:"cells"` // by id and heading
}

// An entry is a cell as it was last written.
type entry struct {
	Marks    string `json:"marks"`
	Own      bool   `json:"own,omitempty"`
	Outdated bool   `json:"outdated,omitempty"`
	Checked  bool   `json:"checked,omitempty"` // its working
	Was      string `json:"was,omitempty"`     // cleave's mark before this one
	Of       string `json:"of"`                // a digest of the response and its key; of a total, the parts' sum
}

func shown(m figure.Marks) string {
	if m == Open {
		return ""
	}
	return m.String()
}

func (p *Part) digest() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q %q %d", p.Response, p.Text, p.Worth)))
}

// TakeOwnMarks reads back the table of marks and the memory that the last run wrote. Call it after Mark.
func (c *Class) TakeOwnMarks(ctx context.Context, marks, remembered File) (problems diag.List) {
	if problems.Add(c.recall(remembered)); problems.Failed() {
		return problems
	}
	ours := slices.Concat(c.Parts, []string{"id", "name", totalHeading, workingHeading})
	isOurs := func(heading string) bool { return slices.Contains(ours, heading) }
	g, err := readGrid(ctx, marks, isOurs)
	if problems.Add(err); err != nil {
		return problems
	}
	if g.named("id") == table.Absent || g.named(totalHeading) == table.Absent {
		return diag.List{g.errorAt(g.header.at, "this is not a table of marks: it lacks the column id or total").
			Hintf("restore its header, or move the file away to mark afresh")}
	}
	for column, heading := range g.headings {
		isRespelt := func(our string) bool { return table.Plain(our) == table.Plain(heading) }
		if i := slices.IndexFunc(ours, isRespelt); i >= 0 && !isOurs(heading) {
			g.headings[column], heading = ours[i], ours[i]
		}
		switch {
		case heading == "" && slices.ContainsFunc(g.rows, func(r row) bool { return r.text(column) != "" }):
			g.Report(g.header.cells[column].At, errorf("column %d has entries but no heading", column+1).Hintf("give it a heading"))
		case heading == "":
		case slices.Index(g.headings, heading) < column:
			g.Report(g.header.cells[column].At, errorf("two columns are headed %s", table.Quote(heading)).Hintf("rename one"))
		case !isOurs(heading):
			c.ledger.headings = append(c.ledger.headings, heading)
		}
	}
	rows := c.ownRows(g, &problems)
	for _, s := range c.Scripts {
		problems.Add(ownRow{g, rows[s], s, c.ledger.memory.Cells[s.ID]}.read(c.Parts))
	}
	problems.Add(g.Err())
	return problems
}

func (c *Class) recall(file File) error {
	m, pos := &c.ledger.memory, diag.Pos{File: file.Name}
	if file.Data == nil {
		return nil
	}
	switch err := json.Unmarshal(file.Data, m); {
	case m.Version > memoryVersion:
		return pos.Errorf("a newer cleave wrote this file (version %d)", m.Version).Hintf("upgrade cleave")
	case err != nil:
		return pos.Errorf("this file is damaged: %v", err).Hintf("delete it; any mark that is not cleave's then counts as your own")
	case m.Sheet != c.Sheet:
		return pos.Errorf("these marks are for the %s", m.Sheet).
			Hintf("name another folder with -o; or, if the sheet was only renamed, delete this file")
	}
	return nil
}

// ownRows returns each student's row, and puts the others by.
func (c *Class) ownRows(g *grid, problems *diag.List) map[*Script]row {
	rows, ids, names := map[*Script]row{}, g.named("id"), g.named("name")
	for _, r := range g.rows {
		s := c.register.find(r.text(ids), r.text(names))
		if earlier, repeated := rows[s]; repeated {
			g.Report(r.at, errorf("%s has a row on line %d too", s.ID, g.Position(earlier.at).Line).Hintf("keep one of them"))
		} else if s != nil {
			rows[s] = r
		} else {
			problems.Add(g.warnAt(r.at, "no student has the id %s, so this row is only copied", table.Quote(r.text(ids))))
			c.ledger.rows = append(c.ledger.rows, g.byHeading(r))
		}
	}
	return rows
}

func (g *grid) byHeading(r row) map[string]string {
	cells := map[string]string{}
	for column, heading := range g.headings {
		cells[heading] = r.text(column)
	}
	return cells
}

// Table returns the table of marks, and the memory of it for the next run.
func (c *Class) Table() (marks, remembered []byte) {
	m := memory{Version: memoryVersion, Sheet: c.Sheet, Cells: map[string]map[string]entry{}}
	maps.Copy(m.Cells, c.ledger.memory.Cells) // a student may come back to the roster
	var students []map[string]string
	for _, s := range c.Scripts {
		m.Cells[s.ID], students = s.entries(m.Cells[s.ID]), append(students, s.cells(c.Parts))
	}
	headings := slices.Concat([]string{"id", "name"}, c.Parts, []string{totalHeading})
	if c.Count().Unchecked > 0 {
		headings = append(headings, workingHeading)
	}
	headings = append(headings, c.ledger.headings...)
	rows := [][]string{headings}
	for _, cells := range append(students, c.ledger.rows...) {
		rows = append(rows, figure.Map(headings, func(heading string) string { return cells[heading] }))
	}
	remembered, _ = json.Marshal(m) // strings always marshal
	return record.CSV(rows), append(remembered, '\n')
}

// cells returns the student's row by its headings.
func (s *Script) cells(labels []string) map[string]string {
	cells := map[string]string{}
	maps.Copy(cells, s.notes)
	cells["id"], cells["name"] = s.ID, cmp.Or(s.Name, cells["name"])
	cells[totalHeading], cells[workingHeading] = shown(s.Total()), strings.Join(s.Unchecked(), " ")
	for _, label := range labels {
		cells[label] = notAsked
	}
	for _, part := range s.Parts {
		cells[part.Exercise] = shown(part.Marks())
	}
	return cells
}

// entries returns what to remember of the student's row, given what the last run did.
func (s *Script) entries(last map[string]entry) map[string]entry {
	entries := map[string]entry{totalHeading: entryOf(s.Total(), s.OwnTotal, s.SoFar().String())}
	for _, part := range s.Parts {
		now, before := entryOf(part.Marks(), part.Own, part.digest()), last[part.Exercise]
		now.Checked, now.Was = part.checked, before.Was
		if !before.Own && before.Marks != now.Marks {
			now.Was = before.Marks
		}
		entries[part.Exercise] = now
	}
	return entries
}

func entryOf(marks figure.Marks, own Own, of string) entry {
	return entry{Marks: shown(marks), Own: own.Marks != Open, Outdated: own.Outdated, Of: of}
}

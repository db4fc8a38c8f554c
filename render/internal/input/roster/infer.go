package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// inferLayout reads a roster that has no header, by what its columns hold.
func (r *reader) inferLayout() (layout, bool) {
	s := r.inferSeparator()
	l := layout{columns: noColumns(), header: header{separator: s}, rows: r.allRows(s, r.start)}
	if len(l.rows) == 0 {
		return l, false
	}
	if s == wholeLines || r.Sheet != "" && commonWidth(l.rows) == 1 {
		r.cutLines(l.rows)
	}
	l.width = commonWidth(l.rows)
	var problem *diag.Diagnostic
	if len(r.wanted) > 0 {
		problem = r.pickColumns(&l, nil)
	} else {
		problem = l.inferColumns()
	}
	if problem != nil {
		r.Report(l.rows[0].at, problem)
		return l, false
	}
	r.checkFirstRow(l)
	return l, true
}

// inferSeparator returns the first separator that parts most rows, or else any that parts one.
func (r *reader) inferSeparator() table.Separator {
	if len(r.separators) == 1 {
		return r.separators[0]
	}
	best, most := wholeLines, 0
	for _, s := range r.separators {
		if s == table.Spaces || s == wholeLines {
			continue
		}
		parted := count(r.allRows(s, r.start), func(w row) bool {
			return len(w.cells) > 1 && (s[0] != ',' || len(r.wanted) > 1 && !r.startsWithID(w) || !r.isInvertedName(w)) &&
				(s != "\t" || w.used() > 1)
		})
		if parted > most {
			best, most = s, parted
		}
	}
	return best
}

// isInvertedName reports whether a row's commas are those of "Surname, Given".
func (r *reader) isInvertedName(w row) bool {
	line := r.Text[w.at:table.LineEnd(r.Text, w.at)]
	return strings.Count(line, ", ") == len(w.cells)-1 && w.used() == len(w.cells) && !strings.Contains(line, `"`) &&
		!slices.ContainsFunc(w.cells, func(c table.Cell) bool { return isID(c.Text) })
}

func (r *reader) startsWithID(w row) bool {
	words := strings.FieldsFunc(w.cell(0).Text, table.IsBlank)
	return len(words) > 1 && isID(words[0])
}

// cutLines parts ids from names, if any line has an id before or after a name.
func (r *reader) cutLines(rows []row) {
	idFirst := slices.ContainsFunc(rows, r.startsWithID)
	idLast := !idFirst && slices.ContainsFunc(rows, func(w row) bool {
		words := strings.FieldsFunc(w.cell(0).Text, table.IsBlank)
		return len(words) > 1 && isLongID(words[len(words)-1])
	})
	told := len(r.wanted) > 1
	if !idFirst && !idLast && !told {
		return
	}
	for i, w := range rows {
		line := w.cell(0)
		cut, id := strings.IndexFunc(line.Text+" ", table.IsBlank), 0
		if idLast {
			cut, id = max(strings.LastIndexFunc(line.Text, table.IsBlank), 0), 1
		}
		cells := []table.Cell{table.Trimmed(line.Text[:cut], line.At), table.Trimmed(line.Text[cut:], line.At+cut)}
		if !told && !isID(cells[id].Text) {
			cells[id], cells[1-id] = table.Cell{At: line.At}, line
		}
		rows[i].cells = cells
	}
}

func commonWidth(rows []row) int {
	width, counts := 0, map[int]int{}
	for _, w := range rows {
		n := len(w.cells)
		if counts[n]++; counts[n] > counts[width] || counts[n] == counts[width] && n > width {
			width = n
		}
	}
	return max(width, 1)
}

// inferColumns takes a column of ids, one of names, or one of each, perhaps after row numbers.
func (l *layout) inferColumns() *diag.Diagnostic {
	var ids, names []int
	for column := range l.width {
		filled := count(l.rows, func(w row) bool { return w.cell(column).Text != "" })
		switch {
		case filled == 0:
		case 2*count(l.rows, func(w row) bool { return isID(w.cell(column).Text) }) >= filled:
			ids = append(ids, column)
		default:
			names = append(names, column)
		}
	}
	if len(ids) > 0 && len(ids)+len(names) > 1 && l.countsRows(ids[0]) {
		if len(ids) == 1 {
			return errorf("column %d could hold ids or row numbers", ids[0]+1).
				Hintf("%s; to go by names, give the column of names alone", columnsHint)
		}
		ids = ids[1:]
	}
	if len(ids) > 1 || len(names) > 1 {
		return errorf("there are %d columns, and no header says which holds the id and which the name", len(ids)+len(names)).
			Hintf("%s; or add a header, which for a name a line is just: name", columnsHint)
	}
	for _, column := range ids {
		l.columns[studentID] = column
	}
	for _, column := range names {
		l.columns[fullName] = column
	}
	return nil
}

// countsRows reports whether a column runs 1, 2, 3, perhaps with a list's punctuation.
func (l *layout) countsRows(column int) bool {
	for i, w := range l.rows {
		if strings.Trim(table.Plain(w.cell(column).Text), ".()、") != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

// checkFirstRow refuses a first row that could be a title, or a header in unknown words.
func (r *reader) checkFirstRow(l layout) {
	first, rest := l.rows[0], l.rows[1:]
	if len(rest) == 0 || first.problem != nil {
		return
	}
	digits := hasDigit(l.id(first).Text)
	unlike := !slices.ContainsFunc(rest, func(w row) bool { return hasDigit(l.id(w).Text) == digits })
	apart := len(rest) > 1 && rest[0].at > first.next && rest[1].at == rest[0].next
	if l.id(first).Text != "" && (unlike && (len(rest) > 1 || !digits) || len(r.wanted) == 0 && apart || isTitle(first.text()) || l.standsOut(first, rest)) {
		r.Report(first.at, errorf("this row could be a title, a header or a student").
			Hintf("give its headings to --columns if it is a header; or add a header such as id,name or name above the first student"))
	}
}

var (
	// otherHeading matches a heading that has no role, as a whole row. R calls a lone column x.
	otherHeading = lazy.Regexp(`^((?i:e-?mail|learners?|nom( complet)?|prénom|étudiants?|nombre|nome|naam|(vor|nach)name|teilnehmer|studierende)|邮箱|氏名|x)$`)
	// numberedHeading matches what R, pandas, MATLAB and Excel call a first column without a name.
	numberedHeading = lazy.Regexp(`^(V|X|Var|Column|Spalte|Colonne|列) ?1$`)
)

// standsOut reports whether the first row is a heading or a count that could pass for an id or a name.
func (l layout) standsOut(first row, rest []row) bool {
	all := func(passes func(row) bool) bool { return count(rest, passes) == len(rest) }
	id := l.id(first).Text
	if match := numberedHeading.FindStringSubmatch(id); match != nil {
		return all(func(w row) bool { return !strings.HasPrefix(l.id(w).Text, match[1]) })
	}
	isCount := (id == "0" || id == strconv.Itoa(len(rest))) && (l.name(first).Text == "" || isID(l.name(first).Text))
	return otherHeading.MatchString(first.text()) || isCount && all(func(w row) bool { return isLongID(l.id(w).Text) })
}

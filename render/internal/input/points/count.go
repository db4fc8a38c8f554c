package points

import (
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A count is a file's own statement of how many points it holds. The zero count is no statement.
type count struct {
	cell
	points int
}

var (
	// A spreadsheet pads a lone number with separators.
	countLine = lazy.Regexp(`^(?:[nN] ?= ?)?(\d+)[,;\s]*$`)
	// A count may be followed by the set's name, if the points start on the next line. Above a header, such a line is a title.
	namedCountLine = lazy.Regexp(`^(\d+) *[ \t] *\pL[\pL\d_.-]+$`)
	startsAsNumber = lazy.Regexp(`^[-+−.]?\d`)
	rboxLine       = lazy.Regexp(`^(\d+)\s+\S*rbox\b`)
)

// readCount reads a count on the first line, or on the second after Qhull's dimension or a
// contest's number of cases. It returns where the points start.
func (r *reader) readCount(start int) (claimed count, from int) {
	first, afterFirst := r.lineAt(start)
	second, afterSecond := r.lineAt(r.skipComments(afterFirst))
	lead, rbox := wholeNumber(first, countLine), wholeNumber(first, rboxLine)
	if rbox.Text != "" {
		lead = rbox
	} else if named := wholeNumber(first, namedCountLine); named.Text != "" && startsAsNumber.MatchString(second.Text) {
		lead = named
	}
	points := wholeNumber(second, countLine)
	switch {
	case lead.Text == "":
		return count{}, 0
	case r.lacksX(first) || points.Text != "" && r.lacksX(second):
		r.Report(first.At, errorf("the file starts with a count, or with a point that lacks its x").
			Hintf("give the point its x; or, if this is a count, remove the tab before it"))
		return count{}, 0
	case points.Text == "":
		return r.claim(lead), afterFirst
	case r.wanted != nil || lead.Text == "2" || lead.Text == "1":
	case rbox.Text != "":
		r.Report(lead.At, errorf("these points have %s dimensions, not 2", lead.Text).
			Hintf("run rbox with D2, or pick two coordinates with `columns`, such as columns: 1,2"))
	default:
		r.Report(lead.At, errorf("the file starts with two lone numbers, as if it had %s dimensions or test cases", lead.Text).
			Hintf("give one set of points, x and y on each line; to pick two of more coordinates, use `columns`"))
	}
	return r.claim(points), afterSecond
}

// lacksX reports whether a lone number stands further right than the first cell of the rows with tabs below it.
func (r *reader) lacksX(lone cell) bool {
	tabsBefore := func(c cell) int {
		return strings.Count(r.Text[strings.LastIndexByte(r.Text[:c.At], '\n')+1:c.At], "\t")
	}
	for line := range r.lines(lone.At) {
		if line.At != lone.At && wholeNumber(line, countLine).Text == "" {
			return strings.Contains(line.Text, "\t") && tabsBefore(lone) > tabsBefore(line)
		}
	}
	return false
}

func wholeNumber(line cell, pattern lazy.Pattern) cell {
	const longest = 1000
	if len(line.Text) <= longest {
		if match := pattern.FindStringSubmatch(table.FoldToASCII(cutRemark(line.Text))); match != nil {
			return cell{Text: match[1], At: line.At}
		}
	}
	return cell{}
}

// claim reads a count, and refuses one past the limit before any point is read.
func (r *reader) claim(c cell) count {
	points, err := strconv.Atoi(c.Text)
	switch {
	case c.Text == "" || strings.Trim(c.Text, "0123456789") != "":
		r.Report(c.At, errorf("the number of points is %s, which is not a whole number", table.Quote(c.Text)).
			Hintf("correct it, or remove the line"))
	case err != nil || points > r.limit:
		r.Report(c.At, errorf("the count is %s, more points than the limit of %s", table.Quote(c.Text), table.Grouped(r.limit)).
			Hintf("use a sample of the points; if this is no count, give the line both x and y"))
	}
	return count{c, points}
}

func (r *reader) checkCount(claimed count) {
	if claimed.Text == "" || claimed.points == r.rows || r.stopped || r.rows == 0 && r.Failed() {
		return
	}
	r.Report(claimed.At, errorf("the count says %s, but the file holds %d", table.Plural(claimed.points, "point"), r.rows).
		Hintf("correct the count or remove it; if this is no count, give the line both x and y"))
}

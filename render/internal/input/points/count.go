package points

import (
	"regexp"
	"strconv"
	"strings"
)

// A count is a file's own statement of how many points it holds. The zero count is no statement.
type count struct {
	cell
	points int
}

var (
	// A spreadsheet pads a lone number with separators.
	countLine = regexp.MustCompile(`^(?:[nN] ?= ?)?(\d+)[,;\s]*$`)
	rboxLine  = regexp.MustCompile(`^(\d+)\s+\S*rbox\b`)
)

// readCount reads a count on the first line, or on the second after Qhull's dimension or a
// contest's number of cases. It returns where the points start.
func (r *reader) readCount(start int) (claimed count, from int) {
	first, afterFirst := r.lineAt(start)
	second, afterSecond := r.lineAt(r.skipComments(afterFirst))
	lead, rbox := wholeNumber(first, countLine), wholeNumber(first, rboxLine)
	if rbox.text != "" {
		lead = rbox
	}
	points := wholeNumber(second, countLine)
	switch {
	case lead.text == "":
		return count{}, 0
	case points.text == "":
		return r.claim(lead), afterFirst
	case r.wanted != nil || lead.text == "2" || lead.text == "1":
	case rbox.text != "":
		r.report(lead.at, errorf("these points have %s dimensions, not 2", lead.text).
			Hintf("run rbox with D2, or pick two coordinates with `columns`, such as columns: 1,2"))
	default:
		r.report(lead.at, errorf("the file starts with two lone numbers, as if it had %s dimensions or test cases", lead.text).
			Hintf("give one set of points, x and y on each line; to pick two of more coordinates, use `columns`"))
	}
	return r.claim(points), afterSecond
}

func wholeNumber(line cell, pattern *regexp.Regexp) cell {
	const longest = 1000
	if len(line.text) <= longest {
		if match := pattern.FindStringSubmatch(foldToASCII(cutComment(line.text))); match != nil {
			return cell{match[1], line.at}
		}
	}
	return cell{}
}

// claim reads a count, and refuses one past the limit before any point is read.
func (r *reader) claim(c cell) count {
	points, err := strconv.Atoi(c.text)
	switch {
	case c.text == "" || strings.Trim(c.text, "0123456789") != "":
		r.report(c.at, errorf("the number of points is %s, which is not a whole number", quote(c.text)).
			Hintf("correct it, or remove the line"))
	case err != nil || points > r.limit:
		r.report(c.at, errorf("the count is %s, more points than the limit of %d", quote(c.text), r.limit).
			Hintf("use a sample of the points; if this is no count, give the line both x and y"))
	}
	return count{c, points}
}

func (r *reader) checkCount(claimed count) {
	if claimed.text == "" || claimed.points == r.rows || r.stopped || r.rows == 0 && r.failed() {
		return
	}
	r.report(claimed.at, errorf("the count says %s, but the file holds %d", plural(claimed.points, "point"), r.rows).
		Hintf("correct the count or remove it; if this is no count, give the line both x and y"))
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

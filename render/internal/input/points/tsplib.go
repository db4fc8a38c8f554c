package points

import (
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

var tsplibStart = lazy.Regexp(`^((NAME|TYPE|COMMENT|DIMENSION|EDGE_WEIGHT_TYPE)[ \t]*:|NODE_COORD_SECTION)`)

func (r *reader) isTSPLIB(start int) bool {
	return tsplibStart.MatchString(r.Text[start:]) && strings.Contains(r.Text[start:], "_SECTION")
}

// readTSPLIB reads the coordinates of the nodes or, failing those, the ones meant for display.
func (r *reader) readTSPLIB(start int) {
	wantedSection := "NODE_COORD_SECTION"
	if !strings.Contains(r.Text, wantedSection) {
		wantedSection = "DISPLAY_DATA_SECTION"
	}
	if !strings.Contains(r.Text, wantedSection) {
		r.Report(start, errorf("this TSPLIB file has no coordinates").Hintf("use an instance with a NODE_COORD_SECTION"))
		return
	}
	var claimed count
	section := ""
	for line := range r.lines(start) {
		key, value, hasValue := strings.Cut(line.Text, ":")
		switch key = strings.TrimSpace(key); {
		case key == "EOF" || strings.HasSuffix(key, "_SECTION"):
			section = key
		case key == "DIMENSION":
			if claimed = r.claim(table.Trimmed(value, line.At+len(line.Text)-len(value))); r.Failed() {
				return
			}
		case section == wantedSection:
			r.addNode(line, table.Spaces.Cut(nil, cell{Text: cutRemark(line.Text), At: line.At}))
		case section == "EOF" || section == "" && !hasValue:
			r.Report(line.At, errorf("this line is outside every section").Hintf("move it into %s, or remove it", wantedSection))
		}
	}
	r.checkCount(claimed)
}

func (r *reader) addNode(line cell, cells []cell) {
	switch {
	case r.wanted != nil:
		r.addTuple(line.At, cells)
	case len(cells) == 3:
		r.add(cells[1], cells[2], "")
	default:
		r.reject(line.At, errorf("a node is its number, x and y, but this one has %s", table.Plural(len(cells), "value")).
			Hintf("to pick two of more coordinates, use `columns`, such as columns: 2,3"))
	}
}

package points

import (
	"regexp"
	"strings"
)

var tsplibStart = regexp.MustCompile(`^((NAME|TYPE|COMMENT|DIMENSION|EDGE_WEIGHT_TYPE)[ \t]*:|NODE_COORD_SECTION)`)

func (r *reader) isTSPLIB(start int) bool {
	return tsplibStart.MatchString(r.text[start:]) && strings.Contains(r.text[start:], "_SECTION")
}

// readTSPLIB reads the coordinates of the nodes or, failing those, the ones meant for display.
func (r *reader) readTSPLIB(start int) {
	wantedSection := "NODE_COORD_SECTION"
	if !strings.Contains(r.text, wantedSection) {
		wantedSection = "DISPLAY_DATA_SECTION"
	}
	if !strings.Contains(r.text, wantedSection) {
		r.report(start, errorf("this TSPLIB file has no coordinates").Hintf("use an instance with a NODE_COORD_SECTION"))
		return
	}
	var claimed count
	var cells []cell
	section := ""
	for line := range r.lines(start) {
		key, value, hasValue := strings.Cut(line.text, ":")
		switch key = strings.TrimSpace(key); {
		case key == "EOF" || strings.HasSuffix(key, "_SECTION"):
			section = key
		case key == "DIMENSION":
			if claimed = r.claim(trimmed(value, line.at+len(line.text)-len(value))); r.failed() {
				return
			}
		case section == wantedSection:
			cells, _, _ = spaces.split(r.text, line.at, cells)
			r.addNode(line, cells)
		case section == "EOF" || section == "" && !hasValue:
			r.report(line.at, errorf("this line is outside every section").Hintf("move it into %s, or remove it", wantedSection))
		}
	}
	r.checkCount(claimed)
}

func (r *reader) addNode(line cell, cells []cell) {
	switch {
	case r.wanted != nil:
		r.addTuple(line.at, cells)
	case len(cells) == 3:
		r.add(cells[1], cells[2], "")
	default:
		r.reject(line.at, errorf("a node is its number, x and y, but this one has %s", plural(len(cells), "value")).
			Hintf("to pick two of more coordinates, use `columns`, such as columns: 2,3"))
	}
}

package points

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	deepest  = 100
	jsonHint = `write [[0, 2], [1, 1]] or [{"x": 0, "y": 2}, {"x": 1, "y": 1}]`
)

var (
	jsonStart   = lazy.Regexp(`^((\[\s*)*(\{\s*(["}]|'\w+':)|\])|\[\s*\[\n)`)
	arraysStart = lazy.Regexp(`^\[\s*(\[|["\d-])`)
)

// isJSON leaves arrays that are not valid JSON, such as Python prints, to readPairs.
func (r *reader) isJSON(start int) bool {
	body := r.jsonBody(start)
	if arraysStart.MatchString(body) {
		r.validJSON = isValid(body)
	}
	return r.validJSON || jsonStart.MatchString(body)
}

// jsonBody returns the text from start without the comments and blank lines at its end.
func (r *reader) jsonBody(start int) string {
	body := r.Text[start:]
	for {
		body = strings.TrimRightFunc(body, table.IsBlank)
		last := strings.LastIndexByte(body, '\n')
		if last < 0 || !isComment(strings.TrimSpace(body[last:])) {
			return body
		}
		body = body[:last]
	}
}

// readJSON reads one JSON value, or several in a row as in JSON Lines.
func (r *reader) readJSON(start int) {
	body := r.jsonBody(start)
	j := jsonReader{reader: r}
	if r.validJSON || isValid(body) {
		j.readDocument(value{body, start}, 0)
		return
	}
	decoder := json.NewDecoder(strings.NewReader(body))
	var raw json.RawMessage
	for from := 0; from < len(body) && !r.stopped; from = int(decoder.InputOffset()) {
		if err := decoder.Decode(&raw); err != nil {
			r.reportSyntax(start+from, body[from:])
			return
		}
		end := int(decoder.InputOffset())
		j.readDocument(value{body[end-len(raw) : end], start + end - len(raw)}, 0)
	}
}

// reportSyntax reports the first fault in text. Unmarshal's offsets are exact; a Decoder's are not.
func (r *reader) reportSyntax(at int, text string) {
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		at += max(int(syntax.Offset)-1, 0)
	}
	r.Report(at, errorf("this is not valid JSON: %v", err).
		Hintf("JSON has double quotes, no NaN or Infinity, no comments and no comma after a last item; check too that the file is whole"))
}

type jsonReader struct {
	*reader
	// These are kept from point to point, to spare allocations and the search for columns.
	cells   []cell
	values  []value
	keys    []string
	known   []string // the keys that columns was found for
	columns columns
}

// readDocument reads a list of points, one point, or an object that holds them.
func (j *jsonReader) readDocument(v value, depth int) {
	switch first := v.first(); {
	case depth > deepest:
		j.reject(v.At, errorf("the JSON is nested more than %d deep", deepest).Hintf(jsonHint))
	case v.holdsMoreThan(j.limit):
		j.stopAtLimit(v.At)
	case v.isObject():
		j.readObject(v, depth)
	case j.isHeader(first):
		j.readRows(first, v)
	case first.isArray() || first.isObject() || v.isArray() && first.Text == "":
		for item := range v.items() {
			if j.readPoint(item, depth); j.stopped {
				return
			}
		}
	default:
		j.readPoint(v, depth)
	}
}

func (j *jsonReader) readPoint(v value, depth int) {
	switch {
	case v.holdsMoreThan(table.MostColumns):
		j.reject(v.At, errorf("this point has more than %s values", table.Grouped(table.MostColumns)).Hintf(jsonHint))
	case v.isArray():
		j.cells = j.cells[:0]
		for item := range v.items() {
			j.cells = append(j.cells, item.cell())
		}
		j.addTuple(v.At, j.cells)
	case v.isObject():
		j.keys, j.values = v.members(j.keys[:0], j.values[:0])
		if isGeoJSON(j.keys) {
			j.readGeoJSON(v, "", depth)
		} else if problem := j.findColumns(j.keys); problem != nil {
			j.reject(v.At, problem)
		} else {
			j.addValues(j.values)
		}
	default:
		j.reject(v.At, errorf("%s is not a point", table.Quote(v.cell().Text)).Hintf(jsonHint))
	}
}

func (j *jsonReader) addValues(values []value) {
	j.cells = j.cells[:0]
	for _, v := range values {
		j.cells = append(j.cells, v.cell())
	}
	j.addRow(j.cells, j.columns)
}

// findColumns sets j.columns for an object's keys.
func (j *jsonReader) findColumns(keys []string) (problem *diag.Diagnostic) {
	if j.known != nil && slices.Equal(keys, j.known) {
		return nil
	}
	if j.wanted != nil {
		j.columns, problem = pick(j.wanted, keys, len(keys))
	} else if j.columns, problem = recognise(keys); problem == nil && !j.columns.complete() {
		problem = errorf("this object does not have both x and y").
			Hintf("add them, or name the keys that hold them with `columns`, such as columns: left,top")
	}
	if j.known = nil; problem == nil {
		j.known = slices.Clone(keys)
	}
	return problem
}

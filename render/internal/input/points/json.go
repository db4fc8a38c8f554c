package points

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

const jsonHint = `write [[0, 2], [1, 1]] or [{"x": 0, "y": 2}, {"x": 1, "y": 1}]`

var (
	jsonStart   = lazy.Regexp(`^((\[\s*)*(\{\s*(["}]|'\w+':)|\])|\[\s*\[\n)`)
	arraysStart = lazy.Regexp(`^\[\s*(\[|["\d-])`)
)

// isJSON leaves arrays that are not valid JSON, such as Python prints, to readPairs.
func (r *reader) isJSON(start int) bool {
	body := r.jsonBody(start).Text
	return jsonStart.MatchString(body) || arraysStart.MatchString(body) && json.Valid([]byte(body))
}

// jsonBody returns the text from start without the comments and blank lines at its end.
func (r *reader) jsonBody(start int) jsonValue {
	body := r.Text[start:]
	for {
		body = strings.TrimRightFunc(body, table.IsBlank)
		last := strings.LastIndexByte(body, '\n')
		if last < 0 || !isComment(strings.TrimSpace(body[last:])) {
			return jsonValue{Text: body, At: start}
		}
		body = body[:last]
	}
}

// readJSON reads one JSON value, or several in a row as in JSON Lines.
func (r *reader) readJSON(start int) {
	body, j := r.jsonBody(start), jsonReader{reader: r}
	decoder := json.NewDecoder(strings.NewReader(body.Text))
	for from := 0; from < len(body.Text) && !r.stopped; from = int(decoder.InputOffset()) {
		document, err := body.decodeNext(decoder)
		if err != nil {
			r.reportSyntax(start+from, body.Text[from:])
			return
		}
		j.readDocument(document, 0)
	}
}

// reportSyntax reports the first fault in text. Unmarshal's offsets are exact; a Decoder's are not.
func (r *reader) reportSyntax(at int, text string) {
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at += max(int(syntax.Offset)-1, 0)
	}
	r.Report(at, errorf("this is not valid JSON: %v", err).
		Hintf("JSON has double quotes, no NaN or Infinity, no comments and no comma after a last item; check too that the file is whole"))
}

type jsonReader struct {
	*reader
	// Most objects have the keys of the one before, so their columns are found once.
	lastKeys    []string
	lastColumns columns
}

// readDocument reads a list of points, one point, or an object that holds them.
func (j *jsonReader) readDocument(v jsonValue, depth int) {
	switch first := v.first(); {
	case depth > input.MaxNesting:
		j.reject(v.At, errorf("the JSON is nested more than %d deep", input.MaxNesting).Hintf(jsonHint))
	case v.isObject():
		j.readObject(v, depth)
	case j.isHeader(first):
		j.readRows(first, v)
	case first.isNested() || v.isArray() && first.Text == "":
		for _, item := range v.entries() {
			if j.readPoint(item, "", depth); j.stopped {
				return
			}
		}
	default:
		j.readPoint(v, "", depth)
	}
}

// readPoint reads an array or an object. The label names the point, unless it has a name of its own.
func (j *jsonReader) readPoint(v jsonValue, label string, depth int) {
	switch keys, values := v.members(table.MostColumns); {
	case len(values) > table.MostColumns:
		j.reject(v.At, errorf("this point has more than %s values", table.Grouped(table.MostColumns)).Hintf(jsonHint))
	case v.isArray():
		j.addTuple(v.At, cellsOf(values))
	case !v.isObject():
		j.reject(v.At, errorf("%s is not a point", table.Quote(v.cell().Text)).Hintf(jsonHint))
	case isGeoJSON(keys):
		j.readGeoJSON(v, "", depth)
	default:
		if c, problem := j.findColumns(keys); problem != nil {
			j.reject(v.At, problem)
		} else {
			j.addLabelled(cellsOf(values), c, cell{Text: label, At: v.At})
		}
	}
}

// addLabelled is like addRow, for a row with a label such as pandas' index. One that only numbers the row is no name.
func (j *jsonReader) addLabelled(cells []cell, c columns, label cell) {
	if c.name == absent && !isNumeral(label.Text) {
		c.name, cells = len(cells), append(cells, label)
	}
	j.addRow(cells, c)
}

func (j *jsonReader) findColumns(keys []string) (found columns, problem *diag.Diagnostic) {
	if j.lastKeys != nil && slices.Equal(keys, j.lastKeys) {
		return j.lastColumns, nil
	}
	if j.wanted != nil {
		found, problem = pick(j.wanted, keys, len(keys))
	} else if found, problem = recognise(keys); problem == nil && !found.complete() {
		problem = errorf("this object does not have both x and y").
			Hintf("add them, or name the keys that hold them with `columns`, such as columns: left,top")
	}
	if problem == nil {
		j.lastKeys, j.lastColumns = keys, found
	}
	return found, problem
}

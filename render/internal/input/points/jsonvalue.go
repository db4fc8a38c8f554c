package points

import (
	"encoding/json"
	"iter"
	"strings"
	"unsafe"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A value is a piece of JSON that encoding/json has found valid. Walking its text keeps the
// place and the digits of each number, and allocates nothing.
type value cell

// isValid spares a copy of the text, which encoding/json only reads.
func isValid(text string) bool { return json.Valid(unsafe.Slice(unsafe.StringData(text), len(text))) }

func (v value) isArray() bool  { return strings.HasPrefix(v.Text, "[") }
func (v value) isObject() bool { return strings.HasPrefix(v.Text, "{") }

// items yields an array's elements, or an object's keys and values in turn.
func (v value) items() iter.Seq[value] {
	return func(yield func(value) bool) {
		for at := 1; at < len(v.Text)-1; {
			if endsScalar(v.Text[at]) {
				at++
				continue
			}
			end := valueEnd(v.Text, at)
			if !yield(value{v.Text[at:end], v.At + at}) {
				return
			}
			at = end
		}
	}
}

func endsScalar(c byte) bool { return c <= ' ' || c == ',' || c == ':' || c == ']' || c == '}' }

// valueEnd returns the offset just past the value that starts at an offset.
func valueEnd(text string, at int) int {
	for depth := 0; at < len(text); at++ {
		switch c := text[at]; {
		case depth == 0 && endsScalar(c):
			return at
		case c == '"':
			for at++; text[at] != '"'; at++ {
				if text[at] == '\\' {
					at++
				}
			}
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		}
	}
	return at
}

// members appends an object's keys and values.
func (v value) members(keys []string, values []value) ([]string, []value) {
	for item := range v.items() {
		if len(keys) == len(values) {
			keys = append(keys, item.cell().Text)
		} else {
			values = append(values, item)
		}
	}
	return keys, values
}

// holdsMoreThan counts an array's elements or an object's members, without making room for them.
func (v value) holdsMoreThan(most int) bool {
	if v.isObject() {
		most *= 2
	}
	if len(v.Text) > 2*most && (v.isArray() || v.isObject()) {
		for range v.items() {
			if most--; most < 0 {
				return true
			}
		}
	}
	return false
}

// first returns an array's first element, or the zero value.
func (v value) first() value {
	if v.isArray() {
		for item := range v.items() {
			return item
		}
	}
	return value{}
}

// cell returns a string's content, nothing for null, and any other value as written.
func (v value) cell() cell {
	switch {
	case v.Text == "null":
		return cell{Text: "", At: v.At}
	case !strings.HasPrefix(v.Text, `"`):
		return cell(v)
	case strings.Contains(v.Text, `\`):
		var text string
		if json.Unmarshal([]byte(v.Text), &text) == nil {
			return cell{Text: strings.TrimSpace(text), At: v.At + 1}
		}
	}
	return table.Trimmed(v.Text[1:len(v.Text)-1], v.At+1)
}

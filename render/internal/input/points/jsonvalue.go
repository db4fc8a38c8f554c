package points

import (
	"encoding/json"
	"iter"
	"strings"

	"github.com/cleave/cleave/render/internal/input/table"
)

// A jsonValue is a piece of JSON that is known to be valid. It stays as text, to keep the place
// and the digits of each number.
type jsonValue cell

func (v jsonValue) isArray() bool  { return strings.HasPrefix(v.Text, "[") }
func (v jsonValue) isObject() bool { return strings.HasPrefix(v.Text, "{") }
func (v jsonValue) isNested() bool { return v.isArray() || v.isObject() }

// decodeNext returns the next value from a decoder that reads the text of v.
func (v jsonValue) decodeNext(decoder *json.Decoder) (jsonValue, error) {
	var raw json.RawMessage
	err := decoder.Decode(&raw)
	end := int(decoder.InputOffset())
	return jsonValue{Text: v.Text[end-len(raw) : end], At: v.At + end - len(raw)}, err
}

// entries yields an object's members, or an array's elements with no keys.
func (v jsonValue) entries() iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		if !v.isNested() {
			return
		}
		decoder := json.NewDecoder(strings.NewReader(v.Text))
		_, _ = decoder.Token() // the bracket; valid JSON gives no errors
		for decoder.More() {
			key := ""
			if v.isObject() {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			if item, err := v.decodeNext(decoder); err != nil || !yield(strings.TrimSpace(key), item) {
				return
			}
		}
	}
}

// members returns the entries, but at most one more than most.
func (v jsonValue) members(most int) (keys []string, values []jsonValue) {
	for key, item := range v.entries() {
		if keys, values = append(keys, key), append(values, item); len(values) > most {
			break
		}
	}
	return keys, values
}

// cells returns the values of the entries, but at most one more than a row may have.
func (v jsonValue) cells() []cell {
	_, values := v.members(table.MostColumns)
	return cellsOf(values)
}

func cellsOf(values []jsonValue) []cell {
	cells := make([]cell, len(values))
	for i, v := range values {
		cells[i] = v.cell()
	}
	return cells
}

// first returns an array's first element, or the zero value.
func (v jsonValue) first() jsonValue {
	if v.isArray() {
		for _, item := range v.entries() {
			return item
		}
	}
	return jsonValue{}
}

// cell returns a string's content, nothing for null, and any other value as written.
func (v jsonValue) cell() cell {
	var text string
	switch {
	case v.Text == "null":
		return cell{At: v.At}
	case strings.HasPrefix(v.Text, `"`) && json.Unmarshal([]byte(v.Text), &text) == nil:
		return table.Trimmed(text, v.At+1)
	}
	return cell(v)
}

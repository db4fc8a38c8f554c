package figure

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A Stored is a value read back from a figure's record, which keeps JSON's shapes only.
type Stored struct {
	Items  []Stored
	key    string // equal for equal values
	text   string // of a scalar
	length int    // of a list, even one that the record holds only a digest of
	shape  storedShape
}

type storedShape int

const (
	storedNull storedShape = iota
	storedScalar
	storedList
	storedDigest
)

// ReadStored reads one value of a record. A missing one is null.
func ReadStored(data json.RawMessage) Stored {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var decoded any
	_ = decoder.Decode(&decoded) // the record was valid JSON, so only an empty value fails
	return storedOf(decoded)
}

func storedOf(decoded any) Stored {
	switch v := decoded.(type) {
	case nil:
		return Stored{}
	case []any:
		s := Stored{shape: storedList, length: len(v)}
		keys := make([]string, len(v))
		for i, item := range v {
			s.Items = append(s.Items, storedOf(item))
			keys[i] = s.Items[i].key
		}
		s.key = fmt.Sprint(len(v), "[", strings.Join(keys, ","), "]") // the length tells [null] from []
		return s
	case map[string]any:
		length, _ := strconv.Atoi(fmt.Sprint(v["length"]))
		return Stored{shape: storedDigest, length: length, key: fmt.Sprint(v)}
	}
	text := fmt.Sprint(decoded)
	return Stored{shape: storedScalar, text: text, key: strconv.Quote(text)}
}

// Equal reports whether two values are the same.
func (s Stored) Equal(t Stored) bool { return s.key == t.key }

// IsNull reports whether the value is null or missing.
func (s Stored) IsNull() bool { return s.shape == storedNull }

// At returns an item, or null if there is none.
func (s Stored) At(i int) Stored {
	if i >= len(s.Items) {
		return Stored{}
	}
	return s.Items[i]
}

// String returns the value as prose. A list inside a list is a point, and is written (1, 2).
func (s Stored) String() string { return s.write("[", "]") }

// Point returns a point or a cell as prose.
func (s Stored) Point() string { return s.write("(", ")") }

func (s Stored) write(before, after string) string {
	switch s.shape {
	case storedNull:
		return "none"
	case storedDigest:
		return "…"
	case storedScalar:
		if isNumeral(s.text) {
			return strings.Replace(s.text, "-", "−", 1)
		}
		return s.text
	}
	return before + strings.Join(Map(s.Items, Stored.Point), ", ") + after
}

func isNumeral(text string) bool {
	return text != "" && strings.Trim(text, "0123456789.e+-") == "" && json.Valid([]byte(text))
}

// Arrow returns "old → new", with no more digits or characters than it takes to see the change.
func Arrow(old, now Stored) string {
	const longest, fewestDigits, mostDigits = 8, 4, 17
	long := func(s Stored) bool {
		return len(s.text) > longest && isNumeral(s.text) && strings.Contains(s.text, ".")
	}
	for digits := fewestDigits; (long(old) || long(now)) && digits < mostDigits; digits++ {
		round := func(s Stored) string {
			if x, err := strconv.ParseFloat(s.text, 64); err == nil && long(s) {
				whole, _, _ := strings.Cut(s.text, ".")
				s.text = strconv.FormatFloat(x, 'g', max(digits, min(len(whole)+1, mostDigits)), 64)
			}
			return s.String()
		}
		if a, b := round(old), round(now); a != b {
			return a + " → " + b
		}
	}
	a, b := Excerpts(old.String(), now.String())
	return a + " → " + b
}

// Excerpts shortens two texts to the place where they start to differ.
func Excerpts(old, now string) (string, string) {
	longest, lead := 44, 14
	if isNumeral(strings.TrimPrefix(old, "−")) {
		longest, lead = 20, 4
	}
	a, b := []rune(old), []rune(now)
	if max(len(a), len(b)) <= longest {
		return old, now
	}
	head, tail := CommonEnds(a, b, func(x, y rune) bool { return x == y })
	cut := func(text []rune) string {
		start := max(head-lead, 0)
		end := min(len(text)-tail+lead, start+longest, len(text))
		// Prefer whole words.
		for i := start; start > 0 && i < head; i++ {
			if text[i-1] == ' ' {
				start = i
				break
			}
		}
		for i := end; end < len(text) && i > max(head+1, min(len(text)-tail, end-lead)); i-- {
			if text[i] == ' ' {
				end = i
				break
			}
		}
		return strings.Repeat("…", min(start, 1)) + string(text[start:end]) + strings.Repeat("…", min(len(text)-end, 1))
	}
	return cut(a), cut(b)
}

// CommonEnds counts the items that two lists start with alike, and then those that they end with.
func CommonEnds[T any](a, b []T, alike func(T, T) bool) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && alike(a[head], b[head]) {
		head++
	}
	for head+tail < shorter && alike(a[len(a)-1-tail], b[len(b)-1-tail]) {
		tail++
	}
	return head, tail
}

// Without returns the items that another list lacks, counting repeats.
func (s Stored) Without(t Stored) (rest []Stored) {
	held := map[string]int{}
	for _, item := range t.Items {
		held[item.key]++
	}
	for _, item := range s.Items {
		if held[item.key]--; held[item.key] < 0 {
			rest = append(rest, item)
		}
	}
	return rest
}

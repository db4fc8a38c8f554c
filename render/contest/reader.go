package contest

import (
	"errors"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input/table"
)

// A reader takes a contest's file apart at its blanks, and collects what is wrong with it.
type reader struct {
	name, text string
	problems   diag.List
	// lenient allows commas, semicolons, comments and full-width digits. An input may have them,
	// but an answer is judged as a contest would judge it.
	lenient bool

	offset, breaks int          // how many bytes and line breaks have been read
	source         *diag.Source // made for the first problem
}

// A word is text between blanks. It is empty at the end of the file.
type word struct {
	text         string
	offset, line int
}

func (r *reader) parts(c rune) bool {
	return table.IsBlank(c) || r.lenient && strings.ContainsRune(",;，；、", c)
}

func (r *reader) peek() word {
	rest := strings.TrimLeftFunc(r.text[r.offset:], r.parts)
	for r.lenient && (strings.HasPrefix(rest, "#") || strings.HasPrefix(rest, "//")) {
		rest = strings.TrimLeftFunc(rest[table.LineEnd(rest, 0):], r.parts)
	}
	if rest == "" {
		return word{offset: r.offset}
	}
	start := len(r.text) - len(rest)
	if end := strings.IndexFunc(rest, r.parts); end >= 0 {
		rest = rest[:end]
	}
	return word{rest, start, 1 + r.breaks + strings.Count(r.text[r.offset:start], "\n")}
}

func (r *reader) take(w word) word {
	if w.text != "" {
		r.offset, r.breaks = w.offset+len(w.text), w.line-1
	}
	return w
}

func (r *reader) next() word { return r.take(r.peek()) }

func (r *reader) done() bool { return r.peek().text == "" }

// wordsOnLine counts, up to most, the words on the next word's line, without taking them.
func (r *reader) wordsOnLine(most int) (count int) {
	ahead := *r
	for line := ahead.peek().line; count < most && ahead.next().line == line; {
		count++
	}
	return count
}

// triple reads three words of one line. Holding them to a line puts the error where a number was
// left out, and not at the end of the file. form says what they are, as in "row col shape".
func (r *reader) triple(form string) (words [3]word, ok bool) {
	words[0] = r.next()
	for i := 1; i < len(words); i++ {
		w := r.peek()
		if w.line != words[0].line {
			r.reportShort(words[:i], form)
			return words, false
		}
		words[i] = r.take(w)
	}
	return words, true
}

func (r *reader) reportShort(words []word, form string) {
	names := strings.Fields(form)
	for i, w := range words {
		if _, ok := r.integer(w, names[i]); !ok {
			return
		}
	}
	r.errorf(r.offset, "the line ends where %s should be", names[len(words)]).Hintf("a line is three numbers: %s", form)
}

func (r *reader) at(offset int) diag.Pos {
	if r.source == nil {
		r.source = diag.NewSource(r.name, r.text)
	}
	return r.source.At(offset)
}

func (r *reader) errorf(offset int, format string, args ...any) *diag.Diagnostic {
	problem := r.at(offset).Errorf(format, args...)
	r.problems = append(r.problems, problem)
	return problem
}

// integer returns a word's value, or the nearest that an int64 holds.
func (r *reader) integer(w word, name string) (int64, bool) {
	n, err := strconv.ParseInt(w.text, 10, 64)
	if err != nil && r.lenient {
		n, err = strconv.ParseInt(table.FoldToASCII(w.text), 10, 64)
	}
	if err == nil || errors.Is(err, strconv.ErrRange) {
		return n, true
	}
	r.errorf(w.offset, "%s should be a whole number, not %q", name, w.brief()).
		Hintf("write only the digits 0 to 9, with blanks between numbers")
	return 0, false
}

// between returns a word's value, which must be from least to most.
func (r *reader) between(w word, name string, least, most int64) (int64, bool) {
	n, ok := r.integer(w, name)
	if ok && (n < least || n > most) {
		r.errorf(w.offset, "%s is %s, which is out of range", name, w.brief()).Hintf("here %s runs from %d to %d", name, least, most)
		return 0, false
	}
	return n, ok
}

// brief returns as much of the word as a message has room for.
func (w word) brief() string { return table.Shorten(w.text, 24) }

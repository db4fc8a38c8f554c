package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Separator is the characters that part a table's cells.
type Separator string

// The separators that need a name.
const (
	Tabs          Separator = "\t"
	Spaces        Separator = " " // any run of white space
	AnySemicolons Separator = ";；"
	AnyCommas     Separator = ",，、"
	// WholeLines parts nothing, since decoded text holds no NUL.
	WholeLines Separator = "\x00"
)

// MostColumns is the most cells in a row, as in Excel.
const MostColumns = 16384

// Separators lists those that are tried, in order of preference. Full-width marks come after
// the plain ones because spreadsheets leave them unquoted inside text.
func Separators() []Separator {
	return []Separator{Tabs, ";", ",", AnySemicolons, AnyCommas, "|", Spaces}
}

func (s Separator) String() string {
	switch s[0] {
	case ' ':
		return "spaces"
	case '\t':
		return "tabs"
	case ';':
		return "semicolons"
	case ',':
		return "commas"
	}
	return Quote(string(s))
}

func (s Separator) parts(r rune) bool {
	if s == Spaces {
		return IsBlank(r)
	}
	return strings.ContainsRune(string(s), r)
}

func (s Separator) pads(r rune) bool { return IsBlank(r) && (s == Spaces || !s.parts(r)) }

// only keeps a byte for each separator, to count them.
func (s Separator) only(r rune) rune {
	if s.parts(r) {
		return ' '
	}
	return -1
}

// commaFor returns the one character that encoding/csv is to split a line at.
func (s Separator) commaFor(line string) rune {
	if s == WholeLines {
		return '\uffff' // which is no character
	}
	for _, mark := range s { // those away from quotation marks are left to Cut
		if strings.Contains(line, `"`+string(mark)) || strings.Contains(line, string(mark)+`"`) {
			return mark
		}
	}
	comma, _ := utf8.DecodeRuneInString(string(s))
	return comma
}

// Cut appends the pieces between the separators in a cell, taking no notice of quotation marks.
func (s Separator) Cut(cells []Cell, c Cell) []Cell {
	for rest := c; ; {
		length := strings.IndexFunc(rest.Text, s.parts)
		if length < 0 {
			length = len(rest.Text)
		}
		if piece := Trimmed(rest.Text[:length], rest.At); piece.Text != "" || s != Spaces {
			cells = append(cells, piece)
		}
		_, size := utf8.DecodeRuneInString(rest.Text[length:])
		if size == 0 {
			return cells
		}
		rest = Cell{Text: rest.Text[length+size:], At: rest.At + length + size}
	}
}

const quoteHint = `put quotation marks around a whole cell, and double those inside it: "the ""old"" mill"`

var (
	spacesAfterQuote  = lazy.Regexp(`((?:^|[,;|\t，；]) *"(?:[^"]|"")*)"( +)([,;|\t，；])`)
	spacesBeforeQuote = lazy.Regexp(`\t( +)"`)
)

// withoutPadding moves the spaces that line up quoted cells, which CSV does not allow, inside the
// quotation marks. There they are trimmed, and every cell keeps its place.
func (s Separator) withoutPadding(line string) string {
	line = strings.TrimRightFunc(line, s.pads)
	switch s {
	case Spaces:
		return strings.ReplaceAll(line, "\t", " ")
	case Tabs:
		line = spacesBeforeQuote.ReplaceAllString(line, "\t\"$1")
	}
	for range 2 { // neighbours share a separator, so a pass finds every other one
		line = spacesAfterQuote.ReplaceAllString(line, `$1$2"$3`)
	}
	return line
}

// Split returns the cells of the row at an offset, reading no further than end, and where the next row starts.
func (f *File) Split(s Separator, at, end int) (cells []Cell, next int, problem *diag.Diagnostic) {
	line := f.Text[at:LineEnd(f.Text[:end], at)]
	next = min(at+len(line)+1, end)
	margin := len(line) - len(strings.TrimLeftFunc(line, s.pads))
	at, line = at+margin, line[margin:]
	comma := s.commaFor(line)
	switch {
	case line == "":
		return nil, next, nil
	case len(line) >= MostColumns && len(strings.Map(s.only, line)) >= MostColumns:
		return nil, next, errorf("this row has more than %s columns", Grouped(MostColumns)).Hintf("start a new line for each row")
	}
	cells, length, err := f.record(s, Cell{Text: f.Text[at:end], At: at}, comma, strictQuotes)
	if err == nil {
		return cells, at + length, nil
	}
	// People type more loosely than CSV allows. Such a row is held to its line, so that it cannot swallow the next.
	cells, problem = f.splitLoosely(s, Cell{Text: s.withoutPadding(line), At: at}, comma)
	return cells, next, problem
}

func (f *File) splitLoosely(s Separator, line Cell, comma rune) ([]Cell, *diag.Diagnostic) {
	cells, _, err := f.record(s, line, comma, strictQuotes)
	if errors.Is(err, csv.ErrBareQuote) {
		cells, _, err = f.record(s, line, comma, lazyQuotes)
	}
	hasOddQuotes := func(from int) bool { return strings.Count(line.Text[from:], `"`)%2 == 1 }
	if err == nil {
		// Lazy quotes let the last cell stay open.
		if last := cells[len(cells)-1]; !last.Quoted || hasOddQuotes(last.At-line.At) {
			return cells, nil
		}
	}
	if hasOddQuotes(0) {
		return nil, errorf("a quotation mark in this row is never closed").Hintf(quoteHint)
	}
	return nil, errorf("text follows a closing quotation mark in this row").Hintf(quoteHint)
}

const (
	strictQuotes = false
	lazyQuotes   = true // as in 5" or ="007"
)

// record returns the cells of the first CSV record in source, and its length.
func (f *File) record(s Separator, source Cell, comma rune, lazily bool) (cells []Cell, length int, err error) {
	if f.buffer == nil {
		f.buffer = bufio.NewReader(nil)
	}
	f.buffer.Reset(strings.NewReader(source.Text))
	reader := csv.NewReader(f.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = comma, lazily, comma != '\t'
	fields, err := reader.Read()
	if err != nil {
		return nil, 0, err
	}
	cells = make([]Cell, 0, len(fields))
	line, lineStart := 1, 0
	for i, field := range fields {
		fieldLine, column := reader.FieldPos(i)
		for ; line < fieldLine; line++ {
			lineStart = LineEnd(source.Text, lineStart) + 1
		}
		at := min(lineStart+column-1, len(source.Text))
		switch {
		case strings.HasPrefix(source.Text[at:], `"`):
			quoted := Trimmed(field, source.At+at+1)
			quoted.Quoted = true
			cells = append(cells, quoted)
		case len(s) == 1 && s != Spaces:
			cells = append(cells, Trimmed(field, source.At+at))
		default: // the separator has other characters than the comma
			cells = s.Cut(cells, Cell{Text: field, At: source.At + at})
		}
	}
	return cells, int(reader.InputOffset()), nil
}

var rule = lazy.Regexp(`^[-=|:+ \t]*(^\|-|---|===|^\|.*-:|:-)[-=|:+ \t]*$`)

// IsRule reports whether a line only draws a table's rule, as |---|---| does.
func IsRule(line string) bool { return strings.Trim(line, "-=|:+ \t") == "" && rule.MatchString(line) }

// DeclaredSeparator reads Excel's sep= line. The separator is "" if the line is one but names none.
func DeclaredSeparator(line string) (s Separator, found bool) {
	named, found := strings.CutPrefix(strings.ToLower(strings.Trim(line, `"`)), "sep=")
	if mark, size := utf8.DecodeRuneInString(named); found && mark != '"' && mark != utf8.RuneError {
		s = Separator(named[:size])
	}
	return s, found
}

package input

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	someEncodings = "such as gbk, big5, windows-1252 or utf-16le"
	encodingHint  = "save the file as UTF-8, or name its encoding with --encoding (in a figure's block, `encoding`), " + someEncodings
)

// WithoutEncodingFlag mends the remedies of problems in files to which --encoding does not apply.
func WithoutEncodingFlag(problems diag.List) {
	for _, problem := range problems {
		if problem.Hint == encodingHint {
			problem.Hint = "save the file as UTF-8; a figure's block may instead name its file's `encoding`, " + someEncodings
		}
	}
}

// Decode returns the file called name as UTF-8 with "\n" line ends and no byte-order mark.
// Its encoding is that of its byte-order mark, or else the one named, or else UTF-8.
func Decode(name string, data []byte, encodingName string) (string, error) {
	text, err := Transcode(name, data, encodingName)
	return unixLineEnds(text), err
}

// Transcode is like Decode, but keeps the file's line ends.
func Transcode(name string, data []byte, encodingName string) (string, error) {
	return decode(name, data, encodingName, encodingHint)
}

// DecodeUnicode is like Decode, for a file whose encoding cannot be named.
func DecodeUnicode(name string, data []byte) (string, error) {
	text, err := decode(name, data, "", "save the file as UTF-8")
	return unixLineEnds(text), err
}

var xmlDeclaration = lazy.Regexp(`^<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)`)

// DecodeXML is like Decode, for a file that names its own encoding.
func DecodeXML(name string, data []byte) (string, error) {
	declared := ""
	if match := xmlDeclaration().FindSubmatch(data); match != nil {
		declared = string(match[1])
	}
	const hint = `save the file as UTF-8, and name no other encoding in its first line: <?xml version="1.0" encoding="utf-8"?>`
	text, err := decode(name, data, declared, hint)
	var problems diag.List
	problems.AddAt(diag.Pos{File: name}, err)
	return unixLineEnds(text), problems.Err()
}

func decode(name string, data []byte, encodingName, hint string) (string, error) {
	named, err := lookUpEncoding(encodingName)
	if err != nil {
		return "", err
	}
	if problem := refuseBinary(name, data); problem != nil {
		return "", problem
	}
	saved := string(data)
	text, _, err := transform.String(unicode.BOMOverride(named.NewDecoder()), saved)
	if err != nil {
		return "", diag.Pos{File: name}.Errorf("cannot decode this file: %v", err).Hintf("%s", hint)
	}
	text = strings.TrimPrefix(text, "\ufeff") // GB18030's mark, which BOMOverride does not know
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", positionIn(name, text, at).Errorf("this is not plain text: it holds a NUL byte").Hintf("%s", hint)
	}
	if at := firstUndecoded(saved, text); at >= 0 {
		return "", positionIn(name, text, at).Errorf("the text here is not valid %s", describeEncoding(saved, encodingName)).
			Hintf("%s", hint)
	}
	return text, nil
}

// firstUndecoded returns the offset in text of the first character that its encoding lacks, or -1.
func firstUndecoded(saved, text string) int {
	if !strings.HasSuffix(saved, text) { // a decoder has run, and it marks what it cannot read
		return strings.IndexRune(text, utf8.RuneError)
	}
	if !utf8.ValidString(text) {
		for at, r := range text {
			if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\ufffd") {
				return at
			}
		}
	}
	return -1
}

// describeEncoding names the encoding that a file was read in, for a message.
func describeEncoding(saved, encodingName string) string {
	switch {
	case strings.HasPrefix(saved, "\xff\xfe"), strings.HasPrefix(saved, "\xfe\xff"):
		return "UTF-16"
	case strings.HasPrefix(saved, "\ufeff"):
		return "UTF-8"
	}
	return strings.ToUpper(cmp.Or(encodingName, "utf-8"))
}

// CheckEncoding reports whether Decode knows the encoding. The error has no position.
func CheckEncoding(name string) error {
	_, err := lookUpEncoding(name)
	return err
}

// lookUpEncoding takes the names that browsers know, and those that Windows and Python add.
func lookUpEncoding(name string) (encoding.Encoding, error) {
	label := strings.ToLower(strings.TrimSpace(name))
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace(label)
	alias := map[string]string{
		"": "utf-8", "utf8sig": "utf-8", "cp65001": "utf-8", "utf16": "utf-16", "utf16le": "utf-16le", "utf16be": "utf-16be",
		"cp936": "gbk", "cp950": "big5", "cp932": "shift_jis", "cp949": "euc-kr", "macroman": "macintosh",
	}[strings.Replace(bare, "windows", "cp", 1)]
	for _, spelling := range []string{alias, label, bare, strings.ReplaceAll(label, "_", "-")} {
		switch found, err := htmlindex.Get(spelling); {
		case found == unicode.UTF8:
			return encoding.Nop, nil // so that a bad byte can be told from a U+FFFD that the file holds
		case err == nil && found != encoding.Replacement: // which stands for those that the library cannot read
			return found, nil
		}
	}
	common := []string{
		"utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5", "shift_jis", "euc-kr",
		"windows-1250", "windows-1251", "windows-1252", "latin1",
	}
	return nil, diag.Pos{}.Errorf("unknown encoding %q", name).Suggest(name, common)
}

// refuseBinary names the files that people most often mistake for text.
func refuseBinary(name string, data []byte) *diag.Diagnostic {
	const saveAs = "save it as plain text or, from a spreadsheet, as CSV UTF-8"
	for _, known := range [...]struct{ magic, kind, hint string }{
		{"PK\x03\x04", "a workbook, document or zip archive, not a text file", saveAs},
		{"\xd0\xcf\x11\xe0", "an Excel or Word file, not a text file", saveAs},
		{"%PDF-", "a PDF, not a text file", saveAs},
		{"\x89PNG", "an image, not a text file", "check the file's name"},
		{"\xff\xd8\xff", "an image, not a text file", "check the file's name"},
		{"\x1f\x8b", "a gzip archive, not a text file", "unpack it first"},
		{"\xff\xfe\x00\x00", "UTF-32 text, which cannot be read", "save it as UTF-8"},
		{"\x00\x00\xfe\xff", "UTF-32 text, which cannot be read", "save it as UTF-8"},
	} {
		if bytes.HasPrefix(data, []byte(known.magic)) {
			return diag.Pos{File: name}.Errorf("this is %s", known.kind).Hintf("%s", known.hint)
		}
	}
	return nil
}

func unixLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// positionIn returns the position of an offset in text whose line ends are still as saved.
func positionIn(name, text string, offset int) diag.Pos {
	const shownAfter = 240
	before := unixLineEnds(text[:offset])
	after := unixLineEnds(text[offset:min(offset+shownAfter, len(text))])
	pos := diag.NewSource(name, before+after).At(len(before))
	pos.Source = string([]rune(pos.Source))
	return pos
}

package input

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/cleave/cleave/render/internal/diag"
)

const (
	utf8Name    = "utf-8"
	utf16LEName = "utf-16le"
	utf16BEName = "utf-16be"
	// utf16Name leaves the byte order to be found from the data.
	utf16Name = "utf-16"

	encodingHint = "save the file as UTF-8, or name its encoding with the `encoding` option or --encoding, " +
		"such as gbk, big5 or windows-1252"
)

// Decode returns the file called name as UTF-8 with "\n" line ends and no byte-order mark.
//
// A byte-order mark outranks encoding, which is a user's name for one, or "". With neither, the
// data must be UTF-8, or else unmistakably UTF-16, GBK or Windows-1252.
//
// The text may share its memory with data, which must not change afterwards.
func Decode(name string, data []byte, encoding string) (string, error) {
	charset, err := lookUpEncoding(encoding)
	if err != nil {
		return "", err
	}
	if kind, hint := binaryKind(data); kind != "" {
		return "", diag.Pos{File: name}.Errorf("this is %s", kind).Hintf("%s", hint)
	}
	if marked, rest := cutByteOrderMark(data); marked != "" {
		charset, data = marked, rest
	}
	switch charset {
	case "":
		charset = detectEncoding(data)
	case utf16Name:
		charset = utf16Order(data)
	}
	text, bad := transcode(data, charset)
	if nul := strings.IndexByte(text, 0); nul >= 0 {
		return "", positionIn(name, text, nul).Errorf("this is not a text file: it holds a NUL byte").
			Hintf("save it as plain text in UTF-8; if it is UTF-16, say so with the `encoding` option or --encoding")
	}
	if bad >= 0 {
		return "", positionIn(name, text, bad).Errorf("the text here is not valid %s", strings.ToUpper(charset)).
			Hintf(encodingHint)
	}
	return unixLineEnds(text), nil
}

// DecodeProse is like Decode, but leaves UTF-8 alone, since an encoding named for a whole build
// is usually meant for its data.
func DecodeProse(name string, data []byte, encoding string) (string, error) {
	if utf8.Valid(data) {
		encoding = ""
	}
	return Decode(name, data, encoding)
}

// CheckEncoding reports whether Decode knows the encoding. The error has no position.
func CheckEncoding(name string) error {
	_, err := lookUpEncoding(name)
	return err
}

// lookUpEncoding returns the WHATWG name of the encoding that a user calls name.
func lookUpEncoding(name string) (string, error) {
	label := strings.ToLower(strings.TrimSpace(name))
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace(label)
	switch bare {
	case "":
		return "", nil
	case "utf16", "ucs2", "unicode":
		return utf16Name, nil
	case "utf16le":
		return utf16LEName, nil
	case "utf16be":
		return utf16BEName, nil
	case "utf8sig", "utf8bom", "cp65001":
		return utf8Name, nil
	case "cp936", "ms936", "windows936", "euccn":
		return "gbk", nil
	case "cp950":
		return "big5", nil
	case "cp932", "shiftjis":
		return "shift_jis", nil
	case "cp949":
		return "euc-kr", nil
	case "macroman":
		return "macintosh", nil
	}
	for _, spelling := range []string{label, bare, strings.ReplaceAll(label, "_", "-"), strings.Replace(bare, "windows", "cp", 1)} {
		if found, err := htmlindex.Get(spelling); err == nil {
			// The "replacement" encoding stands for those that the library cannot read.
			if charset, err := htmlindex.Name(found); err == nil && charset != "replacement" {
				return charset, nil
			}
		}
	}
	common := []string{
		utf8Name, utf16Name, "gbk", "gb18030", "big5", "shift_jis", "euc-kr",
		"windows-1250", "windows-1251", "windows-1252", "latin1",
	}
	return "", diag.Pos{}.Errorf("unknown encoding %q", name).Suggest(name, common)
}

// binaryKind recognises the files that people most often mistake for text.
func binaryKind(data []byte) (kind, hint string) {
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
			return known.kind, known.hint
		}
	}
	return "", ""
}

func cutByteOrderMark(data []byte) (charset string, rest []byte) {
	for _, known := range [...]struct{ mark, charset string }{
		{"\xef\xbb\xbf", utf8Name}, {"\xff\xfe", utf16LEName}, {"\xfe\xff", utf16BEName}, {"\x84\x31\x95\x33", "gb18030"},
	} {
		if rest, found := bytes.CutPrefix(data, []byte(known.mark)); found {
			return known.charset, rest
		}
	}
	return "", data
}

// transcode returns data as UTF-8, and the offset in text of the first bad character, or -1.
func transcode(data []byte, charset string) (text string, bad int) {
	switch charset {
	case utf8Name:
		return unsafe.String(unsafe.SliceData(data), len(data)), firstInvalidUTF8(data)
	case utf16LEName:
		return fromUTF16(data, binary.LittleEndian)
	case utf16BEName:
		return fromUTF16(data, binary.BigEndian)
	}
	found, err := htmlindex.Get(charset)
	if err == nil {
		data, err = found.NewDecoder().Bytes(data)
	}
	if err != nil {
		return "", 0
	}
	return string(data), bytes.Index(data, []byte(string(utf8.RuneError)))
}

func firstInvalidUTF8(data []byte) int {
	if utf8.Valid(data) {
		return -1
	}
	for at := 0; ; {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
}

// fromUTF16 tells a broken surrogate from a real U+FFFD, which x/text's decoder does not.
func fromUTF16(data []byte, order binary.ByteOrder) (text string, bad int) {
	var b strings.Builder
	b.Grow(len(data) / 2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); r == utf8.RuneError {
				break
			}
			data = data[2:]
		}
		b.WriteRune(r)
	}
	if len(data) > 0 {
		return b.String(), b.Len()
	}
	return b.String(), -1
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

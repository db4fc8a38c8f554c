package input

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// detectEncoding names the encoding of unmarked data: UTF-8 unless another is unmistakable.
func detectEncoding(data []byte) string {
	switch {
	case bytes.IndexByte(data, 0) >= 0:
		if order := utf16Order(data); looksLikeUTF16(data, order) {
			return order
		}
	case utf8.Valid(data):
	case looksLikeGBK(data):
		return "gb18030"
	case looksLikeWindows1252(data):
		return "windows-1252"
	}
	return utf8Name
}

// utf16Order finds the byte order from the side on which ASCII characters have their zero.
func utf16Order(data []byte) string {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] > zeros[1] {
		return utf16BEName
	}
	return utf16LEName
}

// looksLikeUTF16 asks for clean text, at least a third of it ASCII.
func looksLikeUTF16(data []byte, order string) bool {
	text, bad := transcode(data, order)
	ascii := 0
	for _, r := range text {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return false
		}
		if r < utf8.RuneSelf {
			ascii++
		}
	}
	return bad < 0 && ascii >= 2 && 3*ascii >= len(data)/2
}

// bytesInUTF8 counts the bytes of data that form well-made multi-byte UTF-8 characters.
func bytesInUTF8(data []byte) int {
	count := 0
	for len(data) > 0 {
		_, size := utf8.DecodeRune(data)
		if size > 1 {
			count += size
		}
		data = data[size:]
	}
	return count
}

// looksLikeGBK asks that four characters in five be GB2312's punctuation or its commonest
// hanzi, which other double-byte encodings and damaged UTF-8 do not manage. Korean would, but its
// syllables stop at row 0xC8, so some hanzi must lie beyond.
func looksLikeGBK(data []byte) bool {
	var all, hanzi, punctuation, beyondKorean int
	for i := 0; i < len(data); i++ {
		lead := data[i]
		if lead < utf8.RuneSelf {
			continue
		}
		if i++; i == len(data) || data[i] < '0' {
			return false
		}
		all++
		switch {
		case data[i] < 0xa1:
		case lead >= 0xa1 && lead <= 0xa3:
			punctuation++
		case lead >= 0xb0 && lead <= 0xd7:
			hanzi++
			if lead > 0xc8 {
				beyondKorean++
			}
		}
	}
	return hanzi >= 3 && beyondKorean > 0 && 5*(hanzi+punctuation) >= 4*all && 2*bytesInUTF8(data) < 3*all
}

// looksLikeWindows1252 asks for Western letters and punctuation, at most two in a row, and for
// one that stands alone in an ASCII word, as no half of a double-byte character would.
func looksLikeWindows1252(data []byte) bool {
	const punctuation = "\x80\x85\x91\x92\x93\x94\x96\x97\xa0\xab\xb0\xbb" // €…‘’“”–—, no-break space, «°»
	const mostlyTurkish = "\xd0\xdd\xde\xf0\xfd\xfe"                       // ĞİŞğış in Windows-1254
	isLetter := func(i int) bool { return i >= 0 && i < len(data) && data[i]|0x20 >= 'a' && data[i]|0x20 <= 'z' }
	// Lines that end in a lone CR come from an old Mac, whose accented letters are this punctuation.
	oldMac := bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') >= 0
	run, inWord := 0, false
	for i, b := range data {
		if b < utf8.RuneSelf {
			run = 0
			continue
		}
		western := b >= 0xc0 && strings.IndexByte(mostlyTurkish, b) < 0 || strings.IndexByte(punctuation, b) >= 0
		if run++; run > 2 || !western {
			return false
		}
		alone := run == 1 && (i+1 == len(data) || data[i+1] < utf8.RuneSelf) && (b >= 0xc0 || !oldMac)
		inWord = inWord || alone && (isLetter(i-1) && isLetter(i-2) || isLetter(i+1) && (isLetter(i-1) || isLetter(i+2)))
	}
	return inWord && bytesInUTF8(data) == 0
}

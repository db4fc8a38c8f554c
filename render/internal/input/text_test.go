package input

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/cleave/cleave/render/internal/diag"
)

func encoded(t testing.TB, text, charset string) string {
	t.Helper()
	found, err := htmlindex.Get(charset)
	if err != nil {
		t.Fatal(err)
	}
	data, err := found.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDecode(t *testing.T) {
	for _, c := range []struct{ text, savedAs, given string }{
		{"", "utf-8", ""},
		{"a\r\nb\rc\n\r\nd", "utf-8", ""},
		{"\ufeff分治 \ufffd\r\n", "utf-8", ""},
		{"\ufeff分治\n", "utf-8", "gbk"},
		{"\ufeff一二 😀\r\n", "utf-16le", ""},
		{"\ufeff一二 😀\r\n", "utf-16be", "utf-16"},
		{"x\ty\r\n1\t2\r\n一\r\n", "utf-16le", "UTF16"},
		{"x\ty\r\n1\t2\r\n", "utf-16be", "utf_16_be"},
		{"\ufeff分治算法\n", "gb18030", "gb18030"},
		{"学号,姓名\r\n1,张伟\r\n2,王喆\r\n", "gbk", "gbk"},
		{"点", "gbk", "cp936"},
		{"点😀", "gb18030", "GB18030"},
		{"名稱,橫座標\n", "big5", "Big5"},
		{"Name;Ort\nMüller;Straße\nGrüße, José\n", "windows-1252", "cp1252"},
		{"½", "windows-1252", "Latin-1"},
		{"é", "windows-1252", "windows_1252"},
		{"Точка", "windows-1251", "cp1251"},
	} {
		want := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(c.text)
		if got, err := Decode("a.txt", []byte(encoded(t, c.text, c.savedAs)), c.given); got != want || err != nil {
			t.Errorf("%q saved as %s, read as %q: got %q, %v", c.text, c.savedAs, c.given, got, err)
		}
	}
}

func TestDecodeDoesNotGuess(t *testing.T) {
	for charset, text := range map[string]string{
		"big5":         "名稱,橫座標,縱座標\n台北,1,2\n高雄,3,4\n",
		"shift_jis":    "名前,x,y\n東京,1,2\n大阪,3,4\n",
		"euc-jp":       "分割統治法は問題を小さく分ける。\n",
		"euc-kr":       "이름,x,y\n서울,1,2\n부산,3,4\n",
		"windows-1251": "Город,x,y\nМосква,1,2\n",
		"windows-1250": "id,name\n100,Ukázka jedna\n101,Vzorek třetí\n102,Ukázka čtvrtá\n",
		"windows-1252": "Name;Ort\nMüller;Straße\n",
		"utf-16le":     "x\ty\r\n1\t2\r\n",
		"windows-1254": "Ad,x,y\nEskişehir,1,2\n",
		"macintosh":    "Name\nMüller\n",
		"x-mac-roman":  "Name\rMuñoz\rMaría\r",
		"gbk":          "学号,姓名\n1,学生甲\n2,学生乙\n",
	} {
		got, err := Decode("a.txt", []byte(encoded(t, text, charset)), "")
		if err == nil || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%s: got %q, %v", charset, got, err)
		}
	}
}

func TestDecodeErrors(t *testing.T) {
	for _, c := range []struct{ data, given, want string }{
		{"一\r\n二\r分治\xff算法", "", "a.txt:3:3: the text here is not valid UTF-8"},
		{"Café\nM\xfcller", "", "a.txt:2:2: the text here is not valid UTF-8"},
		{"база база\xd0\xd0", "", "a.txt:1:10: the text here is not valid UTF-8"},
		{"M\xfcller", "utf-8", "a.txt:1:2: the text here is not valid UTF-8"},
		{"\xef\xbb\xbfM\xfcller", "", "a.txt:1:2: the text here is not valid UTF-8"},
		{"ok\n\xb5\xe3\xb5", "gbk", "a.txt:2:2: the text here is not valid GBK"},
		{"\xff\xfea\x00b", "", "a.txt:1:2: the text here is not valid UTF-16"},
		{"\xfe\xff\x00a\xd8\x00\x00b", "", "a.txt:1:2: the text here is not valid UTF-16"},
		{"1 2\n3\x00 4\n", "", "a.txt:2:2: this is not plain text"},
		{"\x7fELF\x02\x01\x01\x00\x00\x00", "", "a.txt:1:8: this is not plain text"},
		{"\x89PNG\r\n", "latin1", "a.txt:1:1: this is an image"},
		{"\xff\xfe\x00\x00a\x00\x00\x00", "", "a.txt:1:1: this is UTF-32"},
		{"a", "klingon", `cleave: unknown encoding "klingon"`},
	} {
		_, err := Decode("a.txt", []byte(c.data), c.given)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || !utf8.ValidString(err.Error()) {
			t.Errorf("%q: got %v, want %s", c.data, err, c.want)
		}
	}
}

func TestXMLNamesItsOwnEncoding(t *testing.T) {
	const declared = `<?xml version="1.0" encoding="windows-1250"?><svg>třetí</svg>`
	if got, err := DecodeXML("a.svg", []byte(encoded(t, declared, "windows-1250"))); got != declared || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := DecodeXML("a.svg", []byte("<svg>t\xf8et\xed</svg>")); err == nil || !strings.Contains(err.Error(), "<?xml") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestANamedEncodingIsObeyedEvenIfTheBytesAreValidUTF8(t *testing.T) {
	const name = "谢谢 袁" // D0BB D0BB D4AC
	if got, err := Decode("a.txt", []byte(encoded(t, name, "gbk")), "gbk"); got != name || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	declared := `<?xml version="1.0" encoding="gbk"?><svg>` + name + "</svg>"
	if got, err := DecodeXML("a.svg", []byte(encoded(t, declared, "gbk"))); got != declared || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCheckEncoding(t *testing.T) {
	for _, name := range []string{"", "UTF-8", "utf_8", "utf-16", "GB2312", "big5", "latin1", "ISO-8859-1", "Shift-JIS"} {
		if err := CheckEncoding(name); err != nil {
			t.Error(err)
		}
	}
	for name, hint := range map[string]string{"gkb": `did you mean "gbk"?`, "iso-2022-kr": "use one of: utf-8"} {
		var problem *diag.Diagnostic
		if err := CheckEncoding(name); !errors.As(err, &problem) || problem.Pos != (diag.Pos{}) || !strings.HasPrefix(problem.Hint, hint) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00", "a\x00b\x00", "\xd1\xa7\xba\xc5\xd0\xd5", "M\xfcller"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Decode("a", data, ""); err == nil && (!utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00")) {
			t.Errorf("%q gave %q", data, text)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	data := []byte(strings.Repeat("Divide and conquer: 先划分，再合并。\n", 20_000))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Decode("a.md", data, ""); err != nil {
			b.Fatal(err)
		}
	}
}

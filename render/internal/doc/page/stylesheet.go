package page

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

// cssAddress also matches comments, so that the addresses in them are passed over.
var cssAddress = lazy.Regexp(`(?is)/\*.*?\*/|(?:url\(\s*|@import\s*)(?:"([^"\n]*)"|'([^'\n]*)')|url\(\s*([^\s"')]+)`)

func (l *Look) addStyle(files input.Files, name string) error {
	linked, err := styleReader{files, l.encoding, func(file output.File) string {
		l.Files = append(l.Files, file)
		return Relative("assets/", file.Path)
	}}.read(name, nil)
	if err != nil {
		return err
	}
	inline, err := styleReader{files, l.encoding, func(file output.File) string { return DataAddress(file.Path, file.Data) }}.read(name, nil)
	sheet := Asset(strings.TrimSuffix(name, ".css")+".css", linked)
	l.Files, l.sheets = append(l.Files, sheet), append(l.sheets, sheet.Path)
	// Each has an element of its own, since @import must come first in one.
	l.inline = append(l.inline, "</style>\n<style>\n"+strings.ReplaceAll(string(inline), "</", `<\/`)...)
	return err
}

// A styleReader reads a style sheet, and gives each file that it names a new address.
type styleReader struct {
	files    input.Files
	encoding string
	address  func(output.File) string
}

func (r styleReader) read(name string, importers []string) ([]byte, error) {
	if slices.Contains(importers, name) {
		return nil, diag.Pos{}.Errorf("%s imports itself", name)
	}
	shown, text, err := readText(r.files, name, r.encoding)
	if err != nil {
		return nil, err
	}
	var rewritten []byte
	var problems diag.List
	done := 0
	for _, match := range cssAddress().FindAllStringSubmatchIndex(text, -1) {
		start, end := max(match[2], match[4], match[6]), max(match[3], match[5], match[7])
		if start < 0 {
			continue
		}
		if address := Local(text[start:end]); address != nil && address.Path != "" {
			file, err := r.linked(path.Join(path.Dir(name), address.Path), append(importers, name))
			if err != nil {
				problems.AddAt(diag.NewSource(shown, text).At(start), err)
				continue
			}
			moved := strings.NewReplacer("'", "%27", "(", "%28", ")", "%29").Replace(cmp.Or(r.address(file), address.EscapedPath()))
			rewritten, done = append(rewritten, text[done:start]+moved+(&url.URL{Fragment: address.Fragment}).String()...), end
		}
	}
	return append(rewritten, text[done:]...), problems.Err()
}

func (r styleReader) linked(name string, importers []string) (output.File, error) {
	var data []byte
	var err error
	if strings.EqualFold(path.Ext(name), ".css") {
		data, err = r.read(name, importers)
	} else {
		_, data, err = r.files.Read(name, maxLookBytes)
	}
	return Asset(name, data), err
}

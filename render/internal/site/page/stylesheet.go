package page

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/output"
)

// cssAddress finds those in url(), @import and image-set(). It also matches comments, so that the addresses in them are passed over.
var cssAddress = lazy.Regexp(`(?is)/\*.*?\*/` +
	`|(?:url\(\s*|@import\s*)(?:"([^"\n]*)"|'([^'\n]*)')` +
	`|url\(\s*([^\s"')]+)` +
	`|["']([^"'\n]+)["']\s+[\d.]+x\b`)

// rewriteCSS replaces each address in some CSS by what move returns, given the address and its offset.
func rewriteCSS(text string, move func(address string, at int) string) string {
	var rewritten strings.Builder
	done := 0
	for _, match := range cssAddress().FindAllStringSubmatchIndex(text, -1) {
		start, end := max(match[2], match[4], match[6], match[8]), max(match[3], match[5], match[7], match[9])
		if start >= 0 {
			rewritten.WriteString(text[done:start] + move(text[start:end], start))
			done = end
		}
	}
	return rewritten.String() + text[done:]
}

func (c *Customisation) addStyle(files input.Files, name string) error {
	linked, err := styleReader{files, func(file output.File) string {
		c.Files = append(c.Files, file)
		return Relative("assets/", file.Path)
	}}.read(name, nil)
	if err != nil {
		return err
	}
	inline, err := readEmbeddedStyle(files, name)
	sheet := Asset(strings.TrimSuffix(name, ".css")+".css", linked)
	c.Files, c.sheets = append(c.Files, sheet), append(c.sheets, sheet.Path)
	// Each has an element of its own, since @import must come first in one.
	c.inline = append(c.inline, "</style>\n<style>\n"+strings.ReplaceAll(string(inline), "</", `<\/`)...)
	return err
}

// readEmbeddedStyle returns a style sheet with the files that it names written into it.
func readEmbeddedStyle(files input.Files, name string) ([]byte, error) {
	return styleReader{files, func(file output.File) string { return DataAddress(file.Path, file.Data) }}.read(name, nil)
}

// A styleReader reads a style sheet, and gives each file that it names a new address.
type styleReader struct {
	files   input.Files
	address func(output.File) string
}

func (r styleReader) read(name string, importers []string) ([]byte, error) {
	if slices.Contains(importers, name) {
		return nil, diag.Pos{}.Errorf("%s imports itself", name)
	}
	shown, text, err := r.files.ReadUnicode(name, maxCustomBytes)
	if err != nil {
		return nil, err
	}
	var problems diag.List
	rewritten := rewriteCSS(text, func(typed string, at int) string {
		address := Local(typed)
		if address == nil || address.Path == "" {
			return typed
		}
		file, err := r.linked(path.Join(path.Dir(name), address.Path), append(importers, name))
		if err != nil {
			problems.AddAt(diag.NewSource(shown, text).At(at), err)
			return typed
		}
		moved := cmp.Or(r.address(file), address.EscapedPath())
		return strings.NewReplacer("'", "%27", "(", "%28", ")", "%29").Replace(moved) + fragmentOf(address)
	})
	return []byte(rewritten), problems.Err()
}

func (r styleReader) linked(name string, importers []string) (output.File, error) {
	var data []byte
	var err error
	if extensionOf(name) == ".css" {
		data, err = r.read(name, importers)
	} else {
		_, data, err = r.files.Read(name, maxCustomBytes)
	}
	return Asset(name, data), err
}

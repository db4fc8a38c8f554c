package guest_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/cleave/cleave/render/goldmarkext"
	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/site"
)

// A publisher returns all that readers would get of a page.
type publisher func(t *testing.T, page string) (string, error)

var publishers = map[string]publisher{
	"build": build, "handout": sheet, "expand": expand, "mdbook": mdBook, "goldmark": convert,
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		name = filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// textIn joins the names and the text of the files in a folder, but for pictures and fonts.
func textIn(t *testing.T, folder string) string {
	t.Helper()
	var all strings.Builder
	err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, ".png") || strings.HasSuffix(name, ".woff2") {
			return err
		}
		data, err := os.ReadFile(name)
		all.WriteString(strings.TrimPrefix(name, folder) + "\n" + string(data))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func build(t *testing.T, page string) (string, error) {
	source, out := folderOf(t, map[string]string{"a.md": page, "index.md": "Home"}), t.TempDir()
	_, err := site.Build(t.Context(), site.Options{Source: source, Output: out, BaseURL: "https://example.org/", NoCache: true})
	return textIn(t, out), err
}

func sheet(t *testing.T, page string) (string, error) {
	source, out := filepath.Join(folderOf(t, map[string]string{"a.md": page}), "a.md"), t.TempDir()
	if _, err := handout.Build(t.Context(), handout.Options{Source: source, Output: out, Variants: 1}); err != nil {
		return textIn(t, out), err
	}
	return textIn(t, filepath.Join(out, "sheets")), nil
}

func expand(t *testing.T, page string) (string, error) {
	out := t.TempDir()
	_, err := site.Expand(t.Context(), site.ExpandOptions{Source: folderOf(t, map[string]string{"a.md": page}), Output: out})
	return textIn(t, out), err
}

func mdBook(t *testing.T, page string) (string, error) {
	content, _ := json.Marshal(page)
	return preprocess(t, `[{"root": ".", "renderer": "html"}, {"items": [{"Chapter": {"path": "a.md", "content": `+string(content)+`}}]}]`)
}

func preprocess(t *testing.T, request string) (string, error) {
	var out strings.Builder
	_, err := site.MdBook(t.Context(), strings.NewReader(request), &out)
	return out.String(), err
}

func convert(_ *testing.T, page string) (string, error) {
	var out strings.Builder
	err := goldmark.New(
		goldmark.WithExtensions(extension.GFM, extension.Footnote, goldmarkext.New(goldmarkext.Options{OmitAssets: true})),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()), goldmark.WithRendererOptions(html.WithUnsafe()),
	).Convert([]byte(page), &out)
	return out.String(), err
}

func fault(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "faults", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

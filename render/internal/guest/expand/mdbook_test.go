package expand

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/guest/rewrite"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/page"
)

// The real mdBook runs this test program as its preprocessor.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "mdbook" {
		os.Exit(m.Run())
	}
	if len(os.Args) == 2 {
		if _, err := MdBook(context.Background(), os.Stdin, os.Stdout); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(2)
		}
	}
}

// A bookCase is a book of two chapters, in the shape of either version of the protocol.
type bookCase struct{ key, root, renderer, table, first, second string }

func (c bookCase) book() string {
	quote := func(s string) []byte {
		quoted, _ := json.Marshal(s)
		return quoted
	}
	return fmt.Sprintf(`{%q: [{"PartTitle": "Part"}, {"Chapter": {
		"name": "One", "content": %s, "number": [1], "path": "one.md", "source_path": "one.md", "parent_names": [], "later": 12345678901234567890,
		"sub_items": [{"Chapter": {"name": "Two", "content": %s, "number": [1, 1], "sub_items": [], "path": "x/README.md", "source_path": "x/README.md", "parent_names": ["One"]}}]}},
		"Separator", {"Chapter": {"name": "Draft", "content": "", "number": null, "sub_items": [], "path": null, "source_path": null, "parent_names": []}}],
		"__non_exhaustive": null}`, cmp.Or(c.key, "items"), quote(c.first), quote(c.second))
}

func decoded(t *testing.T, text string) (book object) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&book); err != nil {
		t.Fatal(err)
	}
	return book
}

// run checks that nothing but the chapters' contents has changed, and returns them.
func (c bookCase) run(t *testing.T) (first, second string, err error) {
	t.Helper()
	var out bytes.Buffer
	_, err = MdBook(t.Context(), strings.NewReader(fmt.Sprintf(`[{"root": %q, "renderer": %q, "mdbook_version": "0.4.52", "config": {
		"book": {"language": "en", "multilingual": false, "src": "src"}, "preprocessor": {"cleave": {%s}}}}, %s]`,
		cmp.Or(c.root, "/no/book"), cmp.Or(c.renderer, "html"), c.table, c.book())), &out)
	if err != nil {
		if out.Len() > 0 {
			t.Errorf("wrote %q despite %v", &out, err)
		}
		return "", "", err
	}
	var reply request
	got := decoded(t, out.String())
	reply.collect(list(got, cmp.Or(c.key, "items")))
	c.first, c.second = field[string](reply.chapters[0], "content"), field[string](reply.chapters[1], "content")
	if !reflect.DeepEqual(got, decoded(t, c.book())) {
		t.Errorf("the book's other fields changed: %s", &out)
	}
	return c.first, c.second, nil
}

func TestMdBookProtocol(t *testing.T) {
	const plain = "# Plain\r\n\r\n{{#title A}}\r\n```rust\r\n# fn main() {}\r\n```"
	root := folderOf(t, map[string]string{"src/x/p.csv": "0,0\n3,4\n", "src/key.md": "::: solution\nx\n:::\n"})
	for _, c := range []struct {
		bookCase
		want, not []string // in the chapters or the error
	}{
		{bookCase{first: plain, second: "x"}, []string{plain + "|x"}, []string{"<"}},
		{bookCase{first: "@fig-a", second: block}, []string{`href="x/index.md#fig-a">Figure 1</a>|<style>`, "cv-controls", "<script"}, []string{"```"}},
		{bookCase{first: "@fig-a", second: block, renderer: "epub"}, []string{"[Figure 1](x/index.md#fig-a)|", "![A](data:image/png;base64,iVBOR"}, []string{"<style"}},
		{bookCase{root: root, second: "```closest-pair {#fig-a}\nfile: p.csv\n```\nIt is {{fig-a.distance}}."}, []string{"It is 5."}, nil},
		{bookCase{first: "---\ntitle: A *b*\n---\nc"}, []string{"# A *b*\n\nc|"}, []string{"title"}},
		{bookCase{first: "$a*b*c_1$"}, []string{"<math", "font/woff2"}, []string{"<script"}},
		{bookCase{first: "$a$", table: `"maths": false`}, []string{"$a$|"}, []string{"<"}},
		{bookCase{first: block, table: `"lang": "zh"`}, []string{"图 1"}, nil},
		{bookCase{first: withSecrets}, []string{"Prove it."}, []string{"SECRET", "COMMENT"}},
		{bookCase{first: withSecrets, renderer: "markdown"}, []string{"Prove it."}, []string{"SECRET", "COMMENT"}},
		{bookCase{first: withSecrets, table: `"solutions": true`}, []string{"SECRET"}, nil},
		{bookCase{second: "a\r\n\r\n```tromino\r\nhoel: 1,1\r\n```"}, []string{"src/x/README.md:4:1: tromino has no option"}, nil},
		{bookCase{table: `"solutions": "no"`}, []string{"book.toml:1:1: solutions in [preprocessor.cleave] must be true or false"}, nil},
		{bookCase{table: `"math": false, "strict": true`}, []string{`did you mean "maths"`}, nil},
		{bookCase{root: root, first: "{{#include key.md}}"}, []string{"one.md:1:1: key.md has answers"}, nil},
		{bookCase{root: root, first: "{{#include key.md}}", table: `"after": ["links"]`}, []string{"{{#include key.md}}|"}, nil},
	} {
		for _, c.key = range []string{"sections", "items"} {
			first, second, err := c.run(t)
			got := first + "|" + second
			if err != nil {
				got = err.Error()
			}
			for _, want := range c.want {
				if !strings.Contains(got, want) {
					t.Errorf("%+v lacks %q:\n%.2000s", c.bookCase, want, got)
				}
			}
			for _, not := range c.not {
				if strings.Contains(got, not) {
					t.Errorf("%+v has %q", c.bookCase, not)
				}
			}
		}
	}
}

func TestMdBookRefusesOtherInput(t *testing.T) {
	for _, input := range []string{"", "{}", "[]", "[null, null]", "[{}, {}]", `[{}, {"items": 3}]`, `[{}, {"items": [`} {
		if _, err := MdBook(t.Context(), strings.NewReader(input), io.Discard); err == nil || !strings.Contains(err.Error(), "not a book from mdBook") {
			t.Errorf("%q: got %v", input, err)
		}
	}
}

// Whatever is typed, the edits are in order and inside the page, or applying them would panic.
func FuzzRewrite(f *testing.F) {
	for _, seed := range []string{
		"## a {#sec-a}\n> - ::: {#thm-a}\n>   # b\n>   @sec-a $$x$$ {#eq-a}\n>   :::\n", "::: solution\nx[^a]\n:::\n[^a]: y\n\n[b]: c\n",
		"::: {#fig-p}\n![a][b]{#fig-b width=3}\n\nc\n:::\n\n[b]: /c\n", "|$|a|$|\n|-|\n\n: b {#tbl-a}\n", "::: algorithm T\na\n\tb\n:::\r\n\\[\na\n\\] {#eq-a}",
		"---\ntitle: a\nmacros: {a: '#1b'}\n---\n$\\a\nc$ <!-- ask: -->\n```math {#eq-b}\n```",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, dialect := range []rewrite.Dialect{{}, {Pandoc: true, HeadingIDs: true}, {HTML: true, Maths: true, NoFrontMatter: true}} {
			c, problems := newChapter("a.md", text, page.Source{Name: "a.md", Files: input.Files{FS: embed.FS{}}}, page.Settings{})
			if c == nil || problems.Failed() {
				return
			}
			b, _ := newBook(t.Context(), []*chapter{c})
			rewriting, _ := rewrite.Page(c.AsGuest(t.Context(), page.Publisher{Target: b.targets(c, inLink)}), dialect)
			if got := c.edited(rewriting.Edits); len(rewriting.Edits) == 0 && got != text {
				t.Errorf("no edits made %q of %q", got, text)
			}
		}
	})
}

func TestMdBookFollowsTheCoursesConfiguration(t *testing.T) {
	root := folderOf(t, map[string]string{"src/cleave.yaml": "macros: {half: '\\frac{1}{7}'}\nlang: zh\ncode: python\n"})
	for _, renderer := range []string{"html", "markdown"} {
		first, second, err := bookCase{root: root, renderer: renderer, first: `$\half$`, second: "```hanoi {#fig-a}\ncode: true\n```"}.run(t)
		if err != nil || !strings.Contains(first, "<mn>7</mn>") && first != `$\frac{1}{7}$` {
			t.Errorf("%s: got %.300s, %v", renderer, first, err)
		}
		if !strings.Contains(second, "图 1") || !strings.Contains(second, "def") {
			t.Errorf("%s: the figure is not in Chinese with its Python", renderer)
		}
	}
}

func TestMdBookCopiesNothingPrivate(t *testing.T) {
	const solved = "::: solution\nx\n:::\n"
	const draft, pictured = "---\ndraft: true\n---\n", "::: solution\n![a](key.png)\n:::\n"
	const asks = "```tromino\nlabel: exr-a\nask:\n  - {answer: '![a](key.png)', text: '![b](b.png)'}\ncaption: '![c](c.png)'\n```\n"
	const includes = "::: solution\n```py\n{{#include key.py:2}}\n```\n:::\n"
	for _, c := range []struct {
		files map[string]string
		want  string
	}{
		{map[string]string{"src/a.markdown": solved}, "a.markdown:1:1: this file has answers"},
		{map[string]string{"src/one.md": "{{#include x/a.txt}}", "src/x/a.txt": solved}, "a.txt:1:1: this file has answers"},
		{map[string]string{"src/one.md": includes, "src/key.py": "1"}, "one.md:3:12: only hidden blocks use key.py"},
		{map[string]string{"src/one.md": asks, "src/key.png": ""}, "one.md:4:20: only hidden blocks use key.png"},
		{map[string]string{"src/one.md": asks, "src/b.png": "", "src/c.png": ""}, "<nil>"},
		{map[string]string{"src/one.md~": solved}, "one.md~:1:1: this file has answers"},
		{map[string]string{"src/a.md": draft + pictured, "src/key.png": ""}, "a.md:5:6: only hidden blocks use key.png"},
		{map[string]string{"src/a.md": draft + pictured + "![b](key.png)", "src/key.png": ""}, "<nil>"},
		{map[string]string{"src/cleave.yaml": "exclude: '*.csv'", "src/x/class.csv": "id"}, "class.csv:1:1: cleave.yaml excludes"},
		{map[string]string{"src/one.md": includes + "\n{{#include key.py}}", "src/key.py": "1", "src/a.svg": "<!-- a -->"}, "<nil>"},
	} {
		_, _, err := bookCase{root: folderOf(t, c.files), table: `"after": ["links"]`}.run(t)
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%v: got %v, want %s", c.files, err, c.want)
		}
	}
}

func TestMdBookCopiesNothingPrivateThroughALinkedFolder(t *testing.T) {
	root := folderOf(t, map[string]string{"src/one.md": "a", "pictures/key.png": ""})
	if err := os.Symlink(filepath.Join(root, "pictures"), filepath.Join(root, "src", "img")); err != nil {
		t.Skip(err)
	}
	_, _, err := bookCase{root: root, first: "::: solution\n![a](img/key.png)\n:::\n"}.run(t)
	if !strings.Contains(fmt.Sprint(err), "only hidden blocks use img/key.png") {
		t.Errorf("got %v", err)
	}
}

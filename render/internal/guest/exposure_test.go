package guest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cleave/cleave/render/handout"
	"github.com/cleave/cleave/render/site"
)

func TestSourcesThatThePublisherWouldPublishAreRefused(t *testing.T) {
	for _, c := range []struct {
		publisher, source, config string
		refused                   bool
	}{
		{"jekyll", "notes", "title: a", true}, {"jekyll", "notes", "exclude: [other, notes/a.md]", true},
		{"jekyll", "notes", "exclude: [notes]", false}, {"jekyll", "src/notes", "a: b\nexclude:\n  - src/", false},
		{"jekyll", "_notes", "", false}, {"hugo", "_notes", "", true}, {"mkdocs", "notes", "exclude: [notes]", true},
		{"jekyll", "_posts", "", true}, {"jekyll", "_pages/a", "include: [_pages]", true}, {"jekyll", "_src/_posts", "", false},
		{"jekyll", "_notes", "collections: {notes: {output: true}}", true}, {"jekyll", "_notes", "collections: [other]", false},
		{"jekyll", "all/_notes", "collections_dir: all\ncollections:\n  notes:\n    output: true", true},
		{"mkdocs", ".notes", "", false}, {"pandoc", "notes", "", false},
	} {
		out := folderOf(t, map[string]string{c.source + "/a.md": "a", "_config.yml": c.config})
		_, err := site.Expand(t.Context(), site.ExpandOptions{Source: filepath.Join(out, c.source), Output: out, For: c.publisher})
		if strings.Contains(fmt.Sprint(err), "answers and all") != c.refused || !c.refused && err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestSourcesInTheSiteAroundTheOutputAreRefused(t *testing.T) {
	for _, c := range []struct {
		publisher, source, output, settings, text string
		refused                                   bool
	}{
		{"jekyll", "notes", "lectures", "_config.yml", "", true}, {"jekyll", "notes", "a/b", "_config.yaml", "exclude: [notes]", false},
		{"jekyll", "notes", "docs", "_config.yml", "source: docs", false}, {"jekyll", ".", "out", "_config.yml", "", false},
		{"jekyll", "docs/notes", "docs", "_config.yml", "source: docs\nexclude: [notes]", false},
		{"hugo", "content/src", "content/notes", "hugo.toml", "", true}, {"hugo", "src", "content/notes", "hugo.toml", "", false},
		{"mkdocs", "docs/src", "docs/notes", "mkdocs.yml", "", true}, {"mkdocs", "docs/src", "docs/notes", "other.yml", "", false},
		{"mkdocs", "web/src", "web/notes", "mkdocs.yml", "a: !!python/name:b.c\na: !ENV [E, f]\ndocs_dir: web", true},
		{"mkdocs", "docs", "web/notes", "mkdocs.yml", "docs_dir: web", false},
		{"hugo", "web/src", "web/notes", "hugo.toml", "contentDir = 'web'", true},
		{"hugo", "web/src", "web/notes", "config/_default/hugo.json", `{"contentdir": "web"}`, true},
		{"hugo", "zh/src", "content", "hugo.yaml", "languages: {zh: {contentDir: zh}}", true},
		{"hugo", "web/src", "web/notes", "hugo.toml", "[[module.mounts]]\nsource = 'web'\ntarget = 'content'", true},
		{"hugo", "content", "web", "hugo.toml", "contentDir = 'web'", false},
		{"hugo", "static/src", "content", "hugo.toml", "", true},
		{"hugo", "files/src", "content", "hugo.toml", "staticDir = ['a', 'files']", true},
		{"hugo", "files/src", "content", "hugo.toml", "[[module.mounts]]\nsource = 'files'\ntarget = 'static/f'", true},
	} {
		top := folderOf(t, map[string]string{c.source + "/a.md": "a", c.settings: c.text})
		opts := site.ExpandOptions{Source: filepath.Join(top, c.source), Output: filepath.Join(top, c.output), For: c.publisher}
		_, err := site.Expand(t.Context(), opts)
		if strings.Contains(fmt.Sprint(err), "answers and all") != c.refused || !c.refused && err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAHandoutOrAQuizInAPublishersFolderIsRefused(t *testing.T) {
	root := folderOf(t, map[string]string{"_src/a.md": "```tromino\nk: 2\nlabel: exr-a\nask: answer\nmarks: 1\n```\n", "_config.yml": ""})
	source, src := filepath.Join(root, "_src", "a.md"), filepath.Join(root, "src")
	_, dealing := handout.Build(t.Context(), handout.Options{Source: source, Output: filepath.Join(src, "h"), Variants: 1})
	_, banking := handout.Quiz(t.Context(), handout.QuizOptions{Source: source, Output: filepath.Join(src, "q.xml"), Variants: 1})
	if dealing != nil || banking != nil {
		t.Fatal(dealing, banking)
	}
	opts := site.ExpandOptions{Source: source, Output: filepath.Join(root, "lectures"), For: "jekyll"}
	_, expanding := site.Expand(t.Context(), opts)
	_, preprocessing := preprocess(t, fmt.Sprintf(`[{"root": %q, "renderer": "html"}, {"items": []}]`, root))
	for _, err := range []error{expanding, preprocessing} {
		if said := fmt.Sprint(err); !strings.Contains(said, "a handout's keys") || !strings.Contains(said, "a quiz's answers") {
			t.Errorf("got %v", err)
		}
	}
	if err := os.WriteFile(filepath.Join(root, "_config.yml"), []byte("exclude: [src/h, src/q.xml]"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := site.Expand(t.Context(), opts); err != nil {
		t.Error(err)
	}
}

func TestAQuartoPageIsNotOfferedAsADownload(t *testing.T) {
	source, out := folderOf(t, map[string]string{"a.md": "a", "b.qmd": "```{r}\n#| echo: false\nSECRETX\n```\n"}), t.TempDir()
	result, err := site.Expand(t.Context(), site.ExpandOptions{Source: source, Output: out, For: "mkdocs"})
	if err != nil || len(result.Pages) != 1 || len(result.Warnings) != 1 || secret.MatchString(textIn(t, out)) {
		t.Errorf("got %+v, %v", result, err)
	}
	alone := site.ExpandOptions{Source: filepath.Join(source, "b.qmd"), Output: out, For: "jekyll"}
	if _, err := site.Expand(t.Context(), alone); err == nil {
		t.Error("the page is expanded alone")
	}
}

func TestAnOptionalPreprocessorMayHideNothing(t *testing.T) {
	const context = `{"root": ".", "renderer": "html", "config": {"preprocessor": {"cleave": {"optional": true}}}}`
	for content, refused := range map[string]bool{`::: solution\nx\n:::`: true, `---\ndraft: true\n---\nx`: true, "Public.": false} {
		_, err := preprocess(t, `[`+context+`, {"items": [{"Chapter": {"path": "a.md", "content": "`+content+`"}}]}]`)
		if strings.Contains(fmt.Sprint(err), "optional") != refused {
			t.Errorf("%s: %v", content, err)
		}
	}
}

func TestABookDoesNotPublishASolutionsFile(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{"src/answer.py": {Data: []byte("pass\n")}, "src/a key.pdf": {}}); err != nil {
		t.Fatal(err)
	}
	const hidden = "::: solution\\n```python {include=answer.py}\\n```\\n:::\\n"
	for _, c := range []struct {
		content, settings string
		refused           bool
	}{
		{hidden, "", true}, {hidden, `"solutions": true`, false}, {hidden + "[Start here](answer.py)", "", false},
		{`::: solution\n<a href='a key.pdf'>key</a>\n:::`, "", true}, {`::: solution\n[key](a%20key.pdf)\n:::`, "", true},
		{`::: solution\n[key]\n\n[key]: <a key.pdf>\n:::`, "", true},
	} {
		context := fmt.Sprintf(`{"root": %q, "renderer": "html", "config": {"preprocessor": {"cleave": {%s}}}}`, root, c.settings)
		_, err := preprocess(t, `[`+context+`, {"items": [{"Chapter": {"path": "a.md", "content": "`+c.content+`"}}]}]`)
		if strings.Contains(fmt.Sprint(err), "would publish it") != c.refused || !c.refused && err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

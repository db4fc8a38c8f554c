package site_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/testenv"
	"github.com/cleave/cleave/render/site"
)

const (
	solvedPage = "# Sheet\n\nWhy?\n\n::: solution\nSECRETSOLUTION\n:::\n\n::: notes\nSECRETNOTE ![x](SECRETNOTE.png)\n:::\n"
	draftPage  = "---\ndraft: true\n---\n# Exam\n\nSECRETDRAFT ![x](SECRETDRAFT.png)\n"
)

// lacks checks every file's name and content, the manifest's too.
func (p project) lacks(when, secret string, in files) {
	p.Helper()
	for name, text := range in {
		if strings.Contains(name+text, secret) {
			p.Fatalf("%s: %s holds %s", when, name, secret)
		}
	}
}

func TestAPagePreviewedAloneLeavesNoKey(t *testing.T) {
	p := newProject(t, nil)
	_, err := site.Init(p.path("src"))
	p.must(err)
	p.holds("the sheet", p.read("src")["sheet.md"], "!seed:")
	for name := range p.read("src") { // the chapters would only take time
		if strings.HasSuffix(name, ".md") && name != "sheet.md" {
			p.must(os.Remove(p.path("src/" + name)))
		}
	}
	p.write(files{"index.md": "# Course\n"})
	p.build(site.Options{Source: p.path("src/sheet.md"), Solutions: true})
	result := p.build(site.Options{})
	p.holds("the notices", fmt.Sprint(result.Notices), "src/sheet.md", "solutions and drafts")
	p.same("after the public build", p.read("out"), p.clean(site.Options{}))
}

func TestAPreviewedPageThatItsFolderLeavesOutIsNotPublished(t *testing.T) {
	ways := []struct {
		page string
		hide func(project)
	}{
		{"exam.md", func(p project) { p.write(files{"exam.md": "---\ndraft: true\n---\nSECRET"}) }},
		{"exam.md", func(p project) { p.must(os.Rename(p.path("src/exam.md"), p.path("src/_exam.md"))) }},
		{"exam.md", func(p project) { p.write(files{"cleave.yaml": "exclude: [exam.md]\n"}) }},
		{"_drafts/exam.md", func(project) {}},
	}
	for i, way := range ways {
		for _, parent := range []string{"", "far/"} { // from far/, _drafts/exam.md is too deep to be listed by its path
			p := newProject(t, files{way.page: "SECRET", "index.md": "# Home", "week1/extra.md": "Built apart."})
			buildAndExpand := func(source string) {
				p.build(site.Options{Source: p.path(source), Output: p.path(parent + "out")})
				_, err := site.Expand(t.Context(), site.ExpandOptions{Source: p.path(source), Output: p.path(parent + "expanded")})
				p.must(err)
			}
			buildAndExpand("src/" + way.page)
			buildAndExpand("src/week1/extra.md")
			way.hide(p)
			buildAndExpand("src")
			for _, folder := range []string{parent + "out", parent + "expanded"} {
				p.lacks(fmt.Sprint(folder, i), "SECRET", p.read(folder))
				p.holds(folder, " "+p.read(folder).names(), " extra.")
			}
		}
	}
}

func TestAnEditedPageThatBecomesADraftIsNotPublished(t *testing.T) {
	p := newProject(t, files{"exam.md": "SECRET", "index.md": "# Home"})
	p.build(site.Options{})
	p.must(os.WriteFile(p.path("out/exam.html"), []byte("SECRET, edited"), 0o666))
	p.write(files{"exam.md": "---\ndraft: true\n---\nSECRET"})
	_, err := site.Build(t.Context(), site.Options{Source: p.path("src"), Output: p.path("out")})
	p.holds("the error", fmt.Sprint(err), "exam.html has been edited")
	p.build(site.Options{Force: true})
	p.lacks("after --force", "SECRET", p.read("out"))
}

func TestARenamedSourceLeavesNoOldIndex(t *testing.T) {
	for _, solutions := range []bool{true, false} {
		p := newProject(t, files{"a.md": solvedPage, "b.md": solvedPage})
		p.build(site.Options{Solutions: solutions})
		p.must(os.Rename(p.path("src"), p.path("renamed")))
		p.must(os.Remove(p.path("renamed/b.md")))
		p.build(site.Options{Source: p.path("renamed"), Force: true})
		p.same("after the rename", p.read("out"), p.clean(site.Options{Source: p.path("renamed")}))
	}
}

// A lecturer is a random sequence of what people do to their notes and their output folder.
type lecturer struct {
	project
	*rand.Rand
	folders []string
	theirs  files // what they have put or edited in the output folder
	story   []string
}

func pick[T any](l *lecturer, from []T) T { return from[l.IntN(len(from))] }

func (l *lecturer) did(format string, args ...any) {
	l.story = append(l.story, fmt.Sprintf(format, args...))
}

func (l *lecturer) pages(folder string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.read(folder))), func(name string) bool { return path.Ext(name) != ".md" })
}

func (l *lecturer) put(name, text string) { l.write(files{"../" + name: text}) }

func (l *lecturer) edit() {
	i := l.IntN(len(l.folders))
	folder := l.folders[i]
	switch pages := l.pages(folder); l.IntN(5) {
	case 0:
		l.folders[i] = fmt.Sprintf("%s/notes%d", path.Dir(folder), len(l.story))
		l.must(os.Rename(l.path(folder), l.path(l.folders[i])))
		l.did("rename %s to %s", folder, l.folders[i])
	case 1:
		if page := folder + "/" + pick(l, pages); len(pages) > 1 {
			l.must(os.Remove(l.path(page)))
			l.did("delete %s", page)
		}
	case 2:
		page := folder + "/" + pick(l, []string{"a", "b", "c", "d", "index"}) + ".md"
		l.put(page, pick(l, []string{solvedPage, draftPage, "# Plain\n"})+fmt.Sprintf("\nEdit %d\n", len(l.story)))
		l.did("write %s", page)
	case 3:
		out := l.read("out")
		name := pick(l, slices.Sorted(maps.Keys(out)))
		if !strings.HasPrefix(name, ".cleave") {
			l.theirs[name] = out[name] + "edited"
			l.put("out/"+name, l.theirs[name])
			l.did("edit out/%s", name)
		}
	case 4:
		name := pick(l, []string{"CNAME", "d.html", "assets/mine.css", "404.html"})
		if _, taken := l.read("out")[name]; !taken {
			l.theirs[name] = "mine"
			l.put("out/"+name, "mine")
			l.did("add out/%s", name)
		}
	}
}

// build reports whether a build without solutions or drafts succeeded.
func (l *lecturer) build() bool {
	source := pick(l, l.folders)
	opts := site.Options{Solutions: l.IntN(3) == 0, Drafts: l.IntN(4) == 0, Force: l.IntN(4) == 0, NoCache: l.IntN(2) == 0}
	opts.Slides = l.IntN(2) == 0
	opts.Notes = opts.Slides && l.IntN(3) == 0
	namesADraft := false
	if l.IntN(3) == 0 {
		page := pick(l, l.pages(source))
		source, namesADraft = source+"/"+page, strings.Contains(l.read(source)[page], "draft:")
	}
	opts.Source = l.path(source)
	l.did("build %s: solutions %t, drafts %t, notes %t, force %t", source, opts.Solutions, opts.Drafts, opts.Notes, opts.Force)
	before := l.read("out")
	_, err := l.try(opts)
	after, when := l.read("out"), strings.Join(l.story, "\n")
	if err != nil {
		if opts.Force {
			l.Fatalf("%s\n%v", when, err)
		}
		l.same(when, after, before)
		return false
	}
	for name, text := range l.theirs {
		if after[name] == text {
			continue
		}
		if !opts.Force || name == "CNAME" || name == "assets/mine.css" {
			l.Fatalf("%s\n%s is lost", when, name)
		}
		delete(l.theirs, name)
	}
	if !opts.Solutions {
		l.lacks(when, "SECRETSOLUTION", after)
	}
	if !opts.Notes {
		l.lacks(when, "SECRETNOTE", after)
	}
	if !opts.Drafts && !namesADraft {
		l.lacks(when, "SECRETDRAFT", after)
	}
	return !opts.Solutions && !opts.Drafts && !namesADraft
}

func TestNoSequenceOfBuildsPublishesASecretOrLosesAFile(t *testing.T) {
	public := 0
	for seed := range uint64(30) {
		l := &lecturer{project: newProject(t, nil), Rand: rand.New(rand.NewPCG(seed, 1)), folders: []string{"./notes", "far/notes"}}
		l.theirs = files{"CNAME": "mine"}
		l.put("out/CNAME", "mine")
		for _, folder := range l.folders {
			notes := files{"a.md": solvedPage + folder, "b.md": draftPage, "c.md": "# C", "SECRETDRAFT.png": "png", "SECRETNOTE.png": "png"}
			for name, text := range notes {
				l.put(folder+"/"+name, text)
			}
		}
		for range 25 {
			if l.IntN(2) == 0 {
				l.edit()
			} else if l.build() {
				public++
			}
		}
	}
	if public < 50 {
		t.Errorf("only %d public builds succeeded", public)
	}
}

// The archive holds what the first release built into work/out, one after another: notes, sheet.md
// with --solutions, draft.md, answers.md (which publishes its solutions) and a page from elsewhere.
func TestASiteOfTheFirstReleaseOpens(t *testing.T) {
	testenv.Unpack(t, "testdata/released.zip.zst")
	p := project{t, "."}
	before := p.read("work/out")
	p.holds("the old output", before["sheet.html"]+before["draft.html"], "SECRETSOLUTION", "SECRETDRAFT")
	p.must(os.Remove("work/notes/old.md"))
	p.refuses(site.Options{Source: "work/notes", Output: "work/out"}, "built …/far/far.md into", "whether it had drafts")
	p.same("after the refusal", p.read("work/out"), before)
	p.must(os.CopyFS("far", os.DirFS("elsewhere/x/far"))) // where it is found, beside the source
	p.build(site.Options{Source: "work/notes", Output: "work/out"})
	after := p.read("work/out")
	p.lacks("after a public build", "SECRET", after)
	p.holds("the files", after.names(), "!old.html", " figures/index/fig-bar.svg ")
	if after["answers.html"] != before["answers.html"] || after["far.html"] != before["far.html"] {
		t.Error("the other sources' public pages changed")
	}
	p.write(files{"../elsewhere/x/far/far.md": "# Edited"})
	p.build(site.Options{Source: "elsewhere/x/far/far.md", Output: "work/out"})
}

// A key that is published later must answer the questions that the public page asked.
func TestSolutionsChangeNoQuestion(t *testing.T) {
	t.Parallel()
	shown := func(label string) string { return block("chocolate", "label: fig-"+label, "width: 100") }
	hidden := block("merge-sort", "caption: Hidden", "show: result")
	p := newProject(t, files{"a.md": "::: solution\n" + hidden + ":::\n\n::: {.answer}\n" + hidden + ":::\n" +
		block("merge-sort", "ask: inversions") + shown("a") + shown("b") + shown("c") + shown("d") +
		"\n::: exercise\nWhich?\n\n- [x] @fig-a\n- [ ] @fig-b\n- [ ] @fig-c\n- [ ] @fig-d\n:::\n"})
	asked := regexp.MustCompile(`(?s)class="worksheet-setting".*?</p>|class="choice-letter">.*?#fig-.`)
	questions := func(opts site.Options) []string { return asked.FindAllString(p.clean(opts)["a.html"], -1) }
	if public, key := questions(site.Options{}), questions(site.Options{Solutions: true}); len(public) != 5 || !slices.Equal(public, key) {
		t.Errorf("the page asks\n%q\nand its key\n%q", public, key)
	}
}

func TestTheFilesOfAPartsAnswerGoOnlyWithIt(t *testing.T) {
	const ask = "ask: [{text: 'Why?', answer: '![a](SECRET.png) [b](SECRET.txt)'}]"
	p := newProject(t, files{"a.md": block("tromino", "k: 1", "label: exr-a", ask), "SECRET.png": "a", "SECRET.txt": "b"})
	p.build(site.Options{Solutions: true})
	p.holds("the key's files", p.read("out").names(), " SECRET.png ", " SECRET.txt ")
	p.build(site.Options{Slides: true})
	p.lacks("without solutions", "SECRET", p.read("out"))
}

func TestABuildBesideItsSourceDoesNotTakeItsOldFilesForSources(t *testing.T) {
	const links = "[a](a.slides.html) [b](figures/a/fig-a.svg) [c](a.txt)\n\n::: solution\nSECRET\n:::\n\n"
	p := newProject(t, files{"a.md": links + block("tromino", "k: 1", "label: fig-a"), "a.txt": "mine"})
	opts := site.Options{Source: p.path("src/a.md"), Output: p.path("src"), Solutions: true, Slides: true}
	p.build(opts)
	p.write(files{"a.md": links + block("tromino", "k: 2", "label: fig-a")})
	p.build(opts)
	opts.Solutions, opts.Slides = false, false
	p.holds("the warnings", fmt.Sprint(p.build(opts).Warnings), "does not write a.slides.html")
	p.holds("the folder", p.read("src").names(), " a.txt ", " figures/a/fig-a.svg ", "! a.slides.html ")
}

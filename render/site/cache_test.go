package site_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/site"
)

func TestOnlyWhatChangedIsRebuilt(t *testing.T) {
	t.Parallel()
	p := newProject(t, smallCourse())
	const all = 9
	hull := smallCourse()["geometry/hull.md"]
	var opts site.Options
	for _, c := range []struct {
		what    string
		change  files
		set     func()
		rebuilt int
	}{
		{what: "the first build", rebuilt: all},
		{what: "saving the same text", change: smallCourse()},
		{what: "prose", change: files{"about.md": titled("About", 0) + "More."}, rebuilt: 1},
		{what: "a title, which its neighbours show", change: files{"about.md": titled("About us", 0)}, rebuilt: 3},
		{what: "data of the same size", change: files{"geometry/towns.csv": "x,y\n0,0\n5,0\n1,1\n0,3\n"}, rebuilt: 1},
		{what: "an image", change: files{"img/a map.svg": "<svg/>"}},
		{what: "a figure's number, which another page cites", change: files{"geometry/hull.md": strings.Replace(hull, "band.\n", "band.\n"+block("chocolate", "label: fig-bar"), 1)}, rebuilt: 2},
		{what: "a draft", change: files{"later.md": "---\ndraft: true\n---\nSoon."}},
		{what: "a style sheet", change: files{"cleave.yaml": "css: a.css\nlayouts: _l", "a.css": "a{}", "_l/footer.html": "one"}, rebuilt: all},
		{what: "its content", change: files{"a.css": "b{}"}, rebuilt: all},
		{what: "a layout", change: files{"_l/footer.html": "two"}, rebuilt: all},
		{what: "an option", set: func() { opts.BaseURL = "https://example.org" }, rebuilt: all},
		{what: "solutions", set: func() { opts.Solutions = true }, rebuilt: all},
		{what: "no solutions again", set: func() { opts.Solutions = false }},
		{what: "a lost output folder", set: func() { p.must(os.RemoveAll(p.path("out"))) }},
		{what: "no cache", set: func() { opts.NoCache = true }, rebuilt: all},
	} {
		if p.write(c.change); c.set != nil {
			c.set()
		}
		if result := p.build(opts); all-result.Unchanged != c.rebuilt {
			t.Errorf("%s rebuilt %d pages, want %d", c.what, all-result.Unchanged, c.rebuilt)
		}
		p.same(c.what, p.read("out"), p.clean(opts))
	}
}

// Whatever happened before, a build says and writes what a clean one does.
func TestCachedBuildsEqualCleanOnes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(6, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	names := []string{"index", "a", "b", "c/index", "c/d", "zh/a", "404"}
	page := func(name string) string {
		label := "fig-" + strings.ReplaceAll(name, "/", "")
		up := strings.Repeat("../", strings.Count(name, "/"))
		return "---\n" + pick("", "weight: 1\n", "weight: 2\n", "", "", "draft: true\n") + pick("", "", "lang: zh\n", "seed: 1\n") +
			"title: " + pick("One", "Two", "标题", "Of {{"+label+".n}}", "Of {{"+label+".n}}", "On @fig-a") + "\n---\n" +
			pick("", "## Part\n", block("chocolate", "caption: A bar", "rows: 1", "cols: 2", "width: 100"), block("chocolate", "ask: answer", "width: 100")) +
			block("hull", "label: "+label, "width: 100", pick("caption: X", "caption: Y"), pick("file: "+up+"p.csv", "random: 3", "random: 4")) +
			pick("", "@fig-a", "[x]("+up+"b.md#part)", "[x]("+up+"a.md#fig-a:6)", "[x]("+up+"p.txt)", "![x]("+up+"p.png)", `<img src="`+up+`p.txt">`, block("go {include="+up+"p.png}"))
	}
	p := newProject(t, files{"p.csv": "0,0\n1,0\n0,1\n", "p.png": "0", "keep.md": "keep"})
	var opts site.Options
	built, reused := 0, 0
	for round := range 70 {
		switch name := pick(names...); random.IntN(10) {
		case 0:
			_ = os.Remove(p.path("src/" + pick(name+".md", "p.txt")))
		case 1:
			p.write(files{pick("p.csv", "p.png", "p.txt"): fmt.Sprintf("0,0\n1,0\n0,%d\n%s", 1+random.IntN(3), pick("", "9,9\n"))})
		case 2:
			p.write(files{"cleave.yaml": pick("title: T", "lang: zh", "exclude: p.txt", "base-url: https://example.org")})
			opts.SingleFile, opts.Drafts = random.IntN(5) == 0, random.IntN(2) == 0
		default:
			p.write(files{name + ".md": page(name)})
		}
		cached, err := p.try(opts)
		fresh := opts
		fresh.NoCache, fresh.Output = true, p.path("clean")
		p.must(os.RemoveAll(fresh.Output))
		clean, cleanErr := p.try(fresh)
		if got, want := fmt.Sprint(err, cached.Warnings, cached.Figures), fmt.Sprint(cleanErr, clean.Warnings, clean.Figures); got != want {
			t.Fatalf("round %d: got %s\nwant %s", round, got, want)
		}
		if err == nil {
			p.same(fmt.Sprint("round ", round), p.read("out"), p.read("clean"))
			built, reused = built+1, reused+cached.Unchanged
		} else {
			p.write(files{"a.md": "# A\n" + block("chocolate", "label: fig-a", "width: 100")})
		}
	}
	if t.Log(built, reused); built < 20 || reused < 40 {
		t.Errorf("only %d builds succeeded, and they reused %d pages", built, reused)
	}
}

func TestADamagedCacheIsOnlySlower(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "LocalAppData", "HOME"} {
		t.Setenv(name, home)
	}
	home, _ = os.UserCacheDir()
	p := newProject(t, smallCourse())
	want := p.clean(site.Options{})
	if _, err := os.Stat(filepath.Join(home, "cleave")); err == nil {
		t.Error("NoCache wrote a cache")
	}
	for what, damage := range map[string]func([]byte) []byte{
		"cut short": func(data []byte) []byte { return data[:len(data)/2] },
		"emptied":   func([]byte) []byte { return nil },
		"altered":   func(data []byte) []byte { return []byte(strings.ReplaceAll(string(data), "<main>", "<mail>")) },
	} {
		p.build(site.Options{})
		packs, _ := filepath.Glob(filepath.Join(home, "cleave", "builds", "*", "*"))
		for _, pack := range packs {
			data, err := os.ReadFile(pack)
			p.must(err)
			p.must(os.WriteFile(pack, damage(data), 0o666))
		}
		p.must(os.RemoveAll(p.path("out")))
		if first, second := p.build(site.Options{}), p.build(site.Options{}); first.Unchanged != 0 || second.Unchanged != len(second.Pages) {
			t.Errorf("%s: reused %d pages, and then %d", what, first.Unchanged, second.Unchanged)
		}
		p.same(what, p.read("out"), want)
	}
	p.must(os.RemoveAll(filepath.Join(home, "cleave")))
	p.must(os.WriteFile(filepath.Join(home, "cleave"), nil, 0o666))
	p.build(site.Options{})
	p.same("with a file for a cache folder", p.read("out"), want)
}

func TestARenamedSourceKeepsItsSite(t *testing.T) {
	t.Parallel()
	for what, edit := range map[string]files{"alone": nil, "with an edit": {"about.md": titled("About", 0) + "More."}} {
		p := newProject(t, smallCourse())
		p.must(os.Rename(p.path("src"), p.path("old")))
		p.build(site.Options{Source: p.path("old")})
		p.must(os.Rename(p.path("old"), p.path("src")))
		p.write(edit)
		p.build(site.Options{Force: edit != nil})
		p.write(files{"README.md": "# No map", "geometry/hull.md": "---\ndraft: true\n---\nSoon.", "new.md": "# New"})
		p.build(site.Options{})
		p.same("renamed "+what, p.read("out"), p.clean(site.Options{}))
	}
}

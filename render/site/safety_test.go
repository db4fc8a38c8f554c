package site_test

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/cleave/cleave/render/site"
)

func TestGonePagesAreRemovedAndOthersFilesStay(t *testing.T) {
	p := newProject(t, smallCourse())
	theirs := files{"CNAME": "example.org", ".git/HEAD": "ref", "geometry/notes.txt": "mine"}
	for name, text := range theirs {
		p.write(files{"../out/" + name: text})
	}
	p.build(site.Options{})
	before := p.read("out")
	p.write(files{"intro.md": "New words, and @fig-none."})
	p.refuses(site.Options{}, "src/intro.md:1:16: nothing is labelled fig-none")
	p.same("after a failed build", p.read("out"), before)

	p.write(files{"intro.md": "New words.", "README.md": "# Home"})
	p.must(os.RemoveAll(p.path("src/geometry")))
	p.build(site.Options{})
	want := p.clean(site.Options{})
	maps.Copy(want, theirs)
	p.same("after removing a folder", p.read("out"), want)
	if _, err := os.Stat(p.path("out/figures")); err == nil {
		t.Error("an empty folder is left")
	}
}

func TestOutputFoldersNearTheSource(t *testing.T) {
	p := newProject(t, files{"index.md": "![x](src/a.png) ![x](a.png)", "a.png": "one", "src/a.png": "two", "part/b.md": "b", "site/README.md": "of the branch"})
	before := p.read("src")
	p.refuses(site.Options{Output: p.path("src")}, "cleave: --output: src is the source folder")
	p.refuses(site.Options{Output: p.path("src/part")}, "src/part holds sources, such as b.md")
	p.refuses(site.Options{Output: p.root, Force: true}, "would overwrite its source src/a.png")
	if os.Symlink("src", p.path("link")) == nil {
		p.refuses(site.Options{Output: p.path("link")}, "is the source folder")
	}
	p.same("after the refusals", p.read("src"), before)

	for range 2 {
		if result := p.build(site.Options{Output: p.path("src/site")}); len(result.Pages) != 2 {
			t.Errorf("built %s", result.Pages)
		}
	}
}

func TestPagesReadOnlyWhatIsAllowed(t *testing.T) {
	p := newProject(t, files{"../data/p.csv": "0,0\n1,0\n0,1\n", "../data/i.png": "png", "../data/.env": "key", "../data2/p.csv": "0,0\n1,0\n0,1\n", "../data/page.md": "far"})
	links := os.Symlink("../data", p.path("src/near")) == nil && os.Symlink(p.path("data2"), p.path("data/far")) == nil
	readers := []string{block("hull", "file: DIR/p.csv"), block("text {include=DIR/p.csv}"), "![x](DIR/i.png)"}
	allowed, refused := []string{"../data"}, []string{"../data2", "../data/../data2"}
	if links {
		allowed, refused = append(allowed, "near"), append(refused, "near/far", "../data/far")
	}
	for _, reader := range readers {
		for _, folder := range allowed {
			p.write(files{"a.md": strings.ReplaceAll(reader, "DIR", folder), "cleave.yaml": "allow-read: ../data"})
			p.build(site.Options{Strict: true})
			p.refuses(site.Options{Safe: true}, "is outside the source folder")
			p.write(files{"cleave.yaml": ""}) // the cache must not remember the permission
			p.refuses(site.Options{}, "src/a.md:", "is outside the source folder", "allow-read")
		}
		for _, folder := range refused {
			p.write(files{"a.md": strings.ReplaceAll(reader, "DIR", folder), "cleave.yaml": "allow-read: ../data"})
			p.refuses(site.Options{}, "is outside the source folder")
		}
	}
	p.write(files{"a.md": "![x](../data/i.png) [x](../data/.env) [x](../data2/p.csv) [x](../data/page.md)"})
	out := p.clean(site.Options{})
	p.holds("the files", out.names(), " assets/i-", "!env", "!.csv", "!page.md")
	p.holds("the page", out["a.html"], `<img src="assets/i-`)
}

// manyPages is a site that takes a while to write.
func manyPages(version string) files {
	source := files{"index.md": "![x](large.png)", "large.png": strings.Repeat(version, 300_000)}
	for i := range 200 {
		source[fmt.Sprintf("part%d/%s%d.md", i%10, []string{"kept", version}[i%2], i)] = "Version " + version
	}
	return source
}

func (p project) child(shellPrefix string) *exec.Cmd {
	cmd := exec.Command("sh", "-c", shellPrefix+`exec "$0" "$1"`, os.Args[0], p.path("src"))
	if cmd.Err != nil {
		p.Skip(cmd.Err)
	}
	cmd.Env = append(os.Environ(), childOutput+"="+p.path("out"))
	return cmd
}

func (p project) replaceSource(source files) {
	p.must(os.RemoveAll(p.path("src")))
	p.write(source)
}

func TestAFullDiskLeavesTheSiteAsItWas(t *testing.T) {
	p := newProject(t, manyPages("a"))
	p.build(site.Options{})
	before := p.read("out")
	p.replaceSource(manyPages("b"))
	// A limit on files' size fails a write part of the way, as a full disk does.
	said, _ := p.child("ulimit -f 200; ").CombinedOutput()
	p.holds("the error", string(said), "cannot write", "too large")
	p.same("after the failure", p.read("out"), before)
	p.build(site.Options{})
	p.same("after the next build", p.read("out"), p.clean(site.Options{}))
}

func TestAKilledBuildLeavesWholeFilesAndIsRepaired(t *testing.T) {
	p := newProject(t, manyPages("a"))
	p.build(site.Options{})
	// The signs of a build that is staging, that has listed its new files, and that has moved some.
	for i, sign := range []string{".cleave/staging", "large.png", "part0/kept0.html"} {
		before := p.read("out")
		p.replaceSource(manyPages(string(rune('b' + i))))
		after := p.clean(site.Options{})
		was, _ := os.Stat(p.path("out/" + sign))
		build, ended := p.child(""), make(chan error, 1)
		p.must(build.Start())
		go func() { ended <- build.Wait() }()
		for len(ended) == 0 {
			if now, err := os.Stat(p.path("out/" + sign)); err == nil && (was == nil || !os.SameFile(was, now)) {
				_ = build.Process.Kill() // it may have ended by itself
				break
			}
			time.Sleep(20 * time.Microsecond)
		}
		t.Log(sign, <-ended)
		for name, text := range p.read("out") {
			if text == "" || text != before[name] && text != after[name] && name != ".cleave/manifest.json" {
				t.Errorf("killed at %s: %s is neither old nor new", sign, name)
			}
		}
		p.replaceSource(manyPages(string(rune('x' + i))))
		p.build(site.Options{})
		p.same("after a kill at "+sign, p.read("out"), p.clean(site.Options{}))
		if _, err := os.Stat(p.path("out/.cleave/staging")); err == nil {
			t.Error("the staged files are left")
		}
	}
}

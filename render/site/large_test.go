package site_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/site"
)

// A site past a few megabytes parses some of its pages again instead of holding them.
func TestPagesThatAreNotHeldComeOutTheSame(t *testing.T) {
	source := files{
		"b.md": "# [Plain](a.md)\n\n## Part\n\n[Back](c.md#fig-bar:last)\n",
		"c.md": "# {{fig-bar.breaks}} breaks\n" + block("chocolate", "label: fig-bar", "rows: 2", "cols: 3"),
		"d.md": "# About @fig-bar\n\n[A part](b.md#part), and [nothing](b.md#none)\n",
	}
	p := newProject(t, source)
	p.write(files{"a.md": "# Long\n"})
	want := p.clean(site.Options{})
	p.write(files{"a.md": "# Long\n" + strings.Repeat(strings.Repeat(" ", 1<<10)+"\n", 5<<10)})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that the long page is read first, and takes all the room
	for range 2 {
		result := p.build(site.Options{})
		p.same("with a long page", p.read("out"), want)
		if p.holds("the warnings", fmt.Sprint(result.Warnings), "has no #none"); len(result.Warnings) != 1 {
			t.Errorf("got %v", result.Warnings)
		}
	}
}

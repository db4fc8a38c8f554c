package goldmarkext_test

import (
	"fmt"
	"io"
	"strings"
	"testing/fstest"

	"github.com/yuin/goldmark"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/goldmarkext"
)

func ExampleNew() {
	source := "```tromino\nlabel: fig-board\n```\n\n@fig-board takes *{{fig-board.count}}* pieces.\n"
	md := goldmark.New(goldmark.WithExtensions(goldmarkext.New(goldmarkext.Options{})))

	var page strings.Builder
	if err := md.Convert([]byte(source), &page); err != nil {
		fmt.Println(err)
	}
	figure, prose, _ := strings.Cut(page.String(), "</figure></div>\n")
	fmt.Println(strings.Contains(figure, "<svg"))
	fmt.Print(prose)
	// Output:
	// true
	// <p><a class="reference" href="#fig-board">Figure 1</a> takes <em>21</em> pieces.</p>
}

func ExampleNew_errors() {
	files := fstest.MapFS{"towns.csv": {Data: []byte("0,0\n3,4\n")}}
	md := goldmark.New(goldmark.WithExtensions(goldmarkext.New(goldmarkext.Options{FS: files, Name: "towns.md"})))

	err := md.Convert([]byte("```closest-pair\nfile: town.csv\n```\n"), io.Discard)
	for _, problem := range render.Diagnostics(err) {
		fmt.Printf("%s:%d: %s (%s)\n", problem.File, problem.Line, problem.Message, problem.Hint)
	}
	// Output: towns.md:2: there is no file town.csv (did you mean "towns.csv"?)
}

// A site of many pages serves the style and the script once, and links to them from its layout.
func ExampleAssets() {
	css, script := goldmarkext.Assets()
	md := goldmark.New(goldmark.WithExtensions(goldmarkext.New(goldmarkext.Options{OmitAssets: true})))

	var page strings.Builder
	if err := md.Convert([]byte("```hull\n```\n"), &page); err != nil {
		fmt.Println(err)
	}
	fmt.Println(css != "", script != "", strings.Contains(page.String(), "<style"))
	// Output: true true false
}

package site_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/site"
)

func ExampleBuild() {
	source, _ := os.MkdirTemp("", "course")
	defer os.RemoveAll(source)
	out := filepath.Join(source, "out")
	_ = os.WriteFile(filepath.Join(source, "index.md"), []byte("# Tilings\n\nSee [the proof](proof.md).\n"), 0o666)

	result, err := site.Build(context.Background(), site.Options{Source: source, Output: out, Strict: true})
	for _, problem := range render.Diagnostics(err) {
		fmt.Println(problem.Line, problem.Message)
	}
	fmt.Println(len(result.Pages), "pages")
	// Output:
	// 3 proof.md is not a page of this build
	// 0 pages
}

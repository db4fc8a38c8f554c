package diff_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cleave/cleave/render/diff"
	"github.com/cleave/cleave/render/site"
)

func ExampleCompare() {
	ctx := context.Background()
	folder, _ := os.MkdirTemp("", "figures")
	defer os.RemoveAll(folder)
	build := func(name, points string) string {
		page, out := filepath.Join(folder, "a.md"), filepath.Join(folder, name)
		_ = os.WriteFile(page, []byte("```hull\npoints: "+points+"\n```\n"), 0o666)
		_, _ = site.Build(ctx, site.Options{Source: page, Output: out, NoCache: true})
		return out
	}
	baseline, out := build("baseline", "(0, 0), (4, 0), (3, 4), (0, 2)"), build("out", "(0, 0), (4, 0), (0, 2)")

	result, err := diff.Compare(ctx, baseline, out, diff.Options{FailOn: []string{"answer"}})
	if err == nil && result.Failed() {
		fmt.Println(result.Changes[0].Summary)
	}
	// Output: point (3, 4) removed; vertex (3, 4) left the hull; area 11 → 4
}

package all_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/kinds/all"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func drawBlock(t *testing.T, kind *figure.Kind, block string) *picture.Picture {
	t.Helper()
	return must(picture.Draw(kindtest.Run(t, kind, block), figure.English))(t)
}

// filesOf returns a figure's files by extension. With a zoom of 0 it has no PNG.
func filesOf(t *testing.T, drawn *picture.Picture, paint theme.Theme, zoom int) map[string][]byte {
	t.Helper()
	var svg, png bytes.Buffer
	files := map[string][]byte{}
	err := drawn.WriteSVG(&svg, paint)
	if zoom > 0 {
		err = errors.Join(err, drawn.WritePNG(t.Context(), &png, paint, zoom))
		files[".png"] = png.Bytes()
	}
	files[".svg"], files[".json"] = must(svg.Bytes(), err)(t), drawn.Record(svg.Bytes(), files[".png"])
	return files
}

func save(t *testing.T, folder, name string, files map[string][]byte) string {
	t.Helper()
	for extension, data := range files {
		must(0, os.WriteFile(filepath.Join(folder, name+extension), data, 0o666))(t)
	}
	return folder
}

// The reference's pictures are the project's baseline, and their records guard every step.
func TestReferencePicturesAreApproved(t *testing.T) {
	const baseline, report = "../../../../docs/kinds", "../../../../out/golden"
	fresh := t.TempDir()
	for _, kind := range all.Kinds() {
		save(t, fresh, kind.Name, filesOf(t, drawBlock(t, kind, ""), theme.Light, 0))
	}
	if *all.Update {
		for _, change := range must(diff.Approve(t.Context(), baseline, fresh, diff.ApproveOptions{Prune: true}))(t).Changes {
			t.Logf("approved %s: %s", change.Path, change.Summary)
		}
	}
	if must(diff.Compare(t.Context(), baseline, fresh, diff.Options{}))(t).Failed() {
		for _, change := range must(diff.Compare(t.Context(), baseline, fresh, diff.Options{Report: report}))(t).Changes {
			t.Errorf("%s: %s [%s]", change.Path, change.Summary, strings.Join(change.Classes, ", "))
		}
		t.Fatal("see out/golden/index.html; to approve, run go test ./render/internal/kinds/all -run Reference -update")
	}
	// They are also the same bytes on every machine, which no diff demands.
	for _, file := range must(os.ReadDir(fresh))(t) {
		all.CompareFile(t, file.Name(), must(os.ReadFile(filepath.Join(fresh, file.Name())))(t))
	}
}

package site_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/site"
)

// fiveFigures returns the explainer's opening page as a page of its own.
func fiveFigures(t testing.TB) string {
	folder := t.TempDir()
	if _, err := site.Init(folder); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "index.md")
}

func TestAPageOfFiveFiguresCanBeMailed(t *testing.T) {
	result := build(t, site.Options{Source: fiveFigures(t), SingleFile: true})
	info, err := os.Stat(result.Pages[0])
	if err != nil {
		t.Fatal(err)
	}
	if t.Log(info.Size(), "bytes"); result.Figures != 5 || info.Size() > 600_000 {
		t.Errorf("%d figures take %d bytes", result.Figures, info.Size())
	}
}

func BenchmarkFiveFigures(b *testing.B) {
	source := fiveFigures(b)
	for b.Loop() {
		build(b, site.Options{Source: source})
	}
}

// A translation may change the words, but must run the same figures on the same inputs.
func TestTheChineseExplainerMatchesTheEnglish(t *testing.T) {
	t.Parallel()
	out := os.DirFS(filepath.Dir(explainer(t).Pages[0]))
	facts := func(path string) (record struct{ Kind, Inputs, Values any }) {
		data, err := fs.ReadFile(out, path)
		if err == nil {
			err = json.Unmarshal(data, &record)
		}
		if err != nil {
			t.Error(err)
		}
		return record
	}
	english, _ := fs.Glob(out, "figures/*/*.json")
	chinese, _ := fs.Glob(out, "figures/zh/*/*.json")
	if len(english) == 0 || len(english) != len(chinese) {
		t.Errorf("%d figures in English and %d in Chinese", len(english), len(chinese))
	}
	for _, path := range english {
		if !reflect.DeepEqual(facts(path), facts(strings.Replace(path, "/", "/zh/", 1))) {
			t.Errorf("%s differs in Chinese", path)
		}
	}
}

func BenchmarkExplainer(b *testing.B) {
	for b.Loop() {
		build(b, site.Options{})
	}
}

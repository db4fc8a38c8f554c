package site_test

import (
	"os"
	"testing"

	"github.com/cleave/cleave/render/site"
)

const fiveFigures = "../../templates/explainer/index.md"

func TestAPageOfFiveFiguresCanBeMailed(t *testing.T) {
	result := build(t, site.Options{Source: fiveFigures, SingleFile: true})
	info, err := os.Stat(result.Pages[0])
	if err != nil {
		t.Fatal(err)
	}
	if t.Log(info.Size(), "bytes"); result.Figures != 5 || info.Size() > 600_000 {
		t.Errorf("%d figures take %d bytes", result.Figures, info.Size())
	}
}

func BenchmarkFiveFigures(b *testing.B) {
	for b.Loop() {
		build(b, site.Options{Source: fiveFigures})
	}
}

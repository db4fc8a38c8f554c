package render_test

import (
	"io"
	"testing"

	"github.com/cleave/cleave/render"
)

func BenchmarkLargestPNG(b *testing.B) {
	for _, c := range []struct {
		name, kind string
		set        map[string]string
	}{
		{"board-2048px", "tromino", map[string]string{"k": "10", "width": "2048"}},
		{"board-4096px", "tromino", map[string]string{"k": "10", "width": "4096"}},
		{"curve", "hilbert", map[string]string{"level": "10", "width": "2048"}},
		{"hull", "hull", map[string]string{"random": "1000000", "width": "2048"}},
		{"pair", "closest-pair", map[string]string{"random": "1000000", "width": "2048"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := render.Figure(b.Context(), io.Discard, c.kind, render.Options{Set: c.set, Format: "png"}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

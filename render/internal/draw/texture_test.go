package draw

import (
	"testing"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

func TestLabelsDoNotAvoidFinePaths(t *testing.T) {
	for fine, want := range map[bool]int{false: 1, true: 0} {
		panel := new(Canvas).Panel("p", 100, 100)
		panel.Always().Path("line", scene.Settled, (&scene.Path{Fine: fine}).Polyline(scene.Pt(0, 0), scene.Pt(50, 50)))
		if got := len(panel.obstacles().Strokes); got != want {
			t.Errorf("fine %v: %d strokes to avoid, want %d", fine, got, want)
		}
	}
}

package label

import (
	"math/rand/v2"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

func TestIndexMissesNothingAndRepeatsNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	box := func(size float64) scene.Rect { // some lie outside the frame
		return scene.Box(140*random.Float64()-20, 100*random.Float64()-20, size*random.Float64(), size*random.Float64())
	}
	for _, n := range []int{0, 10, 2000} {
		boxes := make([]scene.Rect, n)
		for i := range boxes {
			boxes[i] = box(10)
		}
		x := newIndex(scene.Box(1, 1, 98, 58), n, func(i int) scene.Rect { return boxes[i] })
		for range 100 {
			area, seen := box(30), make([]int, n)
			for i := range x.within(area) {
				seen[i]++
			}
			for i, times := range seen {
				if times > 1 || times == 0 && boxes[i].Overlaps(area) {
					t.Fatalf("%v is found %d times within %v", boxes[i], times, area)
				}
			}
		}
	}
}

package hilbert

import (
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestStepsFollowTheListing(t *testing.T) {
	for _, c := range []struct{ block, step, code, calls string }{
		{"level: 3", "previous", "road(level-1)", "road(3)"},
		{"level: 31", "reflected", "other diagonal", "road(31) > place(c, bottomLeft)"},
		{"level: 3\nfrom: 51", "4", "house / quarter", "cellOf(3, 50) > cellOf(2, 2)"},
		{"level: 2\nat: 3,2", "4", "unplace(cell", "houseAt(2, {2, 1}) > houseAt(1, {0, 1})"},
		{"level: 2\nfrom: 1\nat: 3,2", "located", "before + houseAt", "houseAt(2, {2, 1})"},
		{"level: 31\nfrom: 7", "located", "place(inner", "cellOf(31, 6)"},
	} {
		kindtest.Runs(t, Kind(), c.block, c.step, c.code, c.calls)
	}
}

package hilbert

import (
	"fmt"
	"testing"

	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"":                             {"level": "3", "spacing": "10", "from": "null", "distance": "null"},
		"level: 2\nfrom: 2":            {"from_cell": "[2,1]", "to_cell": "null", "road": "null"},
		"level: 3\nto: 2":              {"to_cell": "[1,2]", "from_cell": "null", "distance": "null"},
		"from: 4\nto: 33":              {"level": "3", "distance": "50", "road": `"290"`},
		"level: 2\nfrom: 16\nto: 1":    {"distance": "30", "road": `"150"`},
		"level: 2\nat: 3,2":            {"house": `"14"`},
		"from: 7\nto: 7":               {"distance": "0", "road": `"0"`},
		"from: 1\nto: 2\nspacing: 2.5": {"distance": "3", "road": `"2.5"`, "spacing": "2.5"},
		"from: 1\nto: 4\nspacing: 010": {"road": `"30"`},
		"from: 64":                     {"level": "3"},
		"from: 65":                     {"level": "4"},
		"at: 1,17":                     {"level": "5"},
		"at: 2147483648,1":             {"level": "31", "house": `"4611686018427387904"`},

		"from: 1\nto: 4611686018427387904":                   {"distance": "21474836470", "road": `"46116860184273879030"`},
		"from: 1\nto: 4611686018427387904\nspacing: 1000000": {"distance": "2147483647000000"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind(), "level: 1\nfrom: 5", "2:7", "needs level 2")
	kindtest.Refuses(t, Kind(), "level: 2\nat: 1,5", "2:5", "run from 1 to 4")
	kindtest.Refuses(t, Kind(), "to: 0", "1:5", "from 1 to")
	kindtest.Refuses(t, Kind(), "level: 32", "1:8", "1 to 31")
	for _, spacing := range []string{"0", "-1", "1000001", "0.0001", "10 m", "1e999999999", "1/3", "[1]"} {
		kindtest.Refuses(t, Kind(), "spacing: "+spacing, "1:10", "from 0.001 to 1000000")
	}
}

func TestEverySizeIsLaidOutCleanly(t *testing.T) {
	for _, level := range []int{1, 2, 3, 4, 5, 6, 7, 10, 11, 19, 31} {
		for _, query := range []string{
			"", "seed: 1", "from: 1\nto: 1\nat: 1,1",
			fmt.Sprintf("from: 2\nto: %d\nat: %d,%[2]d\nspacing: 999999.999", houses(level), int64(1)<<level),
		} {
			kindtest.Draw(t, Kind(), fmt.Sprintf("level: %d\n%s", level, query))
		}
	}
}

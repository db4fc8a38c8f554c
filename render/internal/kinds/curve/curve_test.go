package curve

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestKnownAnswersAndPinnedDefaults(t *testing.T) {
	for block, want := range map[string]map[string]string{
		"":                         {"name": `"snowflake"`, "level": "3", "segments": "192"},
		"seed: 1":                  {"name": `"snowflake"`},
		"level: 15":                {"name": `"dragon"`, "segments": "32768"},
		"name: koch":               {"segments": "256"},
		"name: dragon":             {"segments": "1024"},
		"name: sierpinski":         {"segments": "243"},
		"name: peano":              {"segments": "728"},
		"name: moore":              {"segments": "255"},
		"name: gosper":             {"segments": "343"},
		"name: z-order":            {"segments": "63", "rules": "null"},
		"name: peano\nlevel: 7":    {"segments": "4782968"},
		"rules: F=F+F-F":           {"axiom": `"F"`, "angle": "90", "level": "6", "segments": "729"},
		"axiom: F+F\nangle: 22.5°": {"level": "0", "segments": "2", "angle": "22.5"},
	} {
		kindtest.Values(t, Kind(), block, want)
	}
}

func TestEveryWayOfWritingRulesMeansTheSame(t *testing.T) {
	for _, rules := range []string{
		" F=F-F; X=F[+X]", " F -> F - F, X -> F[+X];", " F → F−F; X → F[+X] # a comment", ` "F=F-F; X=F[+X]"`,
		" {F: F-F, X: F[+X]}", ` {"F": "F-F", X: 'F[+X]'}`, ` [F=F-F, "X=F[+X]"]`, "\n  F: F-F\n  X: F[+X]",
		"\n  - F=F-F\n  - X: F[+X]", " |\n  F=F-F\n  X=F[+X]", " F=F-F\n  X=F[+X]", "\n  F=F-F\n  X=F[+X]", "\n  F -> F-F\n  X -> F[+X]",
	} {
		kindtest.Values(t, Kind(), "axiom: X\nlevel: 3\nrules:"+rules, map[string]string{"rules": `"F=F-F; X=F[+X]"`, "segments": "7"})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"rules: F=F[+F", "1:11", "never closed"},
		{"rules: F → F]F", "1:13", "no [ before"},
		{"axiom: F[", "1:9", "never closed"},
		{"rules:\n  F: F+F]", "2:9", "no [ before"},
		{"rules: F=FF; F=F+F", "1:14", "F has two rules"},
		{"rules: FF=F", "1:8", "one letter"},
		{"rules: F+F", "1:8", "no = or arrow"},
		{"rules: F=F*F", "1:11", "does not know"},
		{"rules: ;", "1:8", "expected rules"},
		{"rules: F=" + strings.Repeat("F", 501), "1:510", "500 symbols"},
		{"rules: A=AB; B=A", "1:8", "draws nothing"},
		{"axiom: X\nrules: F=FF", "2:8", "draws nothing"},
		{"rules: A=" + strings.Repeat("B", 200) + ";B=" + strings.Repeat("C", 200) + ";C=" + strings.Repeat("F", 200), "1:8",
			"every level"},
		{"name: peano\nlevel: 0", "2:8", "use level 1"},
		{"name: koch\nlevel: 12", "2:8", "level 11 or lower"},
		{"name: z-order\nlevel: 64", "2:8", "5 million"},
		{"axiom: FX\nrules: X=XX\nlevel: 60", "3:8", "grow without drawing"},
		{"name: koch\nrules: F=FF", "2:8", "cannot both"},
		{"angle: 60", "1:8", "without rules"},
		{"rules: F=FF\nangle: nan", "2:8", "angle"},
	} {
		kindtest.Refuses(t, Kind(), c[0], c[1], c[2])
	}
}

func corners(d *figure.Drawing, level int) []scene.Fixed {
	items := d.Scene.Panels[0].Items
	return items[slices.IndexFunc(items, func(item scene.Item) bool { return item.ID == fmt.Sprint("level", level) })].Path.Points
}

func TestEachLevelPassesThroughTheCornersOfTheLast(t *testing.T) {
	for _, block := range []string{
		"name: koch", "name: snowflake", "name: dragon", "name: sierpinski", "name: gosper", "rules: F=F[+F]F[-F]F\nangle: 25",
		"axiom: FX\nrules: X=X+YF+; Y=-FX-Y", "rules: F=G-F-G; G=F+G+F\nangle: 60",
	} {
		d := kindtest.Draw(t, Kind(), block+"\nlevel: 3")
		for level := range 3 {
			for _, old := range corners(d, level) {
				isOld := func(p scene.Fixed) bool { return p.Point().Sub(old.Point()).Length() < 0.03 }
				if !slices.ContainsFunc(corners(d, level+1), isOld) {
					t.Fatalf("%s\nlevel %d misses %v", block, level+1, old)
				}
			}
		}
	}
}

func TestEachCellIsAtTheCentreOfThoseThatReplaceIt(t *testing.T) {
	for name, parts := range map[string]int{"peano": 9, "moore": 4, "z-order": 4} {
		d := kindtest.Draw(t, Kind(), "level: 3\nname: "+name)
		for i, old := range corners(d, 2) {
			var sum scene.Point
			for _, p := range corners(d, 3)[i*parts:][:parts] {
				sum = sum.Add(p.Point())
			}
			if sum.Scale(1/float64(parts)).Sub(old.Point()).Length() > 0.03 {
				t.Fatalf("%s: cell %d is off centre", name, i)
			}
		}
	}
}

func TestDetailFollowsTheWidth(t *testing.T) {
	narrow, wide := kindtest.Draw(t, Kind(), "name: koch\nlevel: 7"), kindtest.Draw(t, Kind(), "name: koch\nlevel: 7\nwidth: 6000")
	if last := narrow.Steps[len(narrow.Steps)-1]; last.MessageID != "beyond" || len(corners(wide, 7)) != 16385 {
		t.Errorf("the narrow one ends with %q, and the wide one has %d corners", last.MessageID, len(corners(wide, 7)))
	}
	own := kindtest.Draw(t, Kind(), "rules: F=F+F--F+F\nangle: 60\nlevel: 8")
	if n := len(corners(own, 8)); n < 1000 || n > 10_000 {
		t.Errorf("65536 segments are thinned to %d", n)
	}
}

func TestOddSystemsAndHighestLevelsAreLaidOutCleanly(t *testing.T) {
	for _, block := range []string{
		"axiom: F", "rules: F=FF\nlevel: 3", "rules: F=F|F", "rules: F=F+G\nlevel: 64\nangle: 7", "axiom: X\nrules: X=F; F=X\nlevel: 5",
		"axiom: FG\nrules: G=", "rules: F=F+F+F+F", "axiom: ffF\nrules: f=ff\nlevel: 12", "rules: F=[F]\nangle: 0",
		"rules: F=F+F\nangle: 1e-9",
		"rules: F=" + strings.Repeat("F+", 250) + "\nangle: 1", "rules: A=B;B=C;C=D;D=E;E=H;H=I;I=J;J=K;K=L;L=M;M=F",
		"name: dragon\nlevel: 22", "name: z-order\nlevel: 11", "name: gosper\nlevel: 7", "name: koch\nlevel: 0",
	} {
		kindtest.Draw(t, Kind(), block)
	}
}

func TestStepsShowTheFirstDescent(t *testing.T) {
	for block, want := range map[string]string{
		"name: koch\nlevel: 2":    "expand(axiom, 2) expand(rule F, 1) expand(rule F, 0)",
		"name: z-order\nlevel: 1": "zOrder(0, 0, 2) zOrder(0, 0, 1)",
	} {
		steps := kindtest.Draw(t, Kind(), block).Steps
		if got := strings.Join(steps[len(steps)-1].Calls, " "); got != want {
			t.Errorf("%s\n%s", block, got)
		}
	}
}

func FuzzRules(f *testing.F) {
	for _, rules := range []string{"F=F+F; X=F[+X]", `{"F": F[+F], X: ''}`, "F → fF|G # note", "\n  - F: G"} {
		f.Add(rules)
	}
	f.Fuzz(func(t *testing.T, rules string) {
		block := "angle: 50\nlevel: 2\nrules: " + rules
		instance, err := kindtest.Try(t, Kind(), block)
		if err == nil {
			_, err = instance.Draw(figure.English)
		}
		if err != nil && strings.Contains(err.Error(), "internal error in") {
			t.Fatal(err)
		}
	})
}

package all

import (
	"fmt"
	"maps"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // thousands of small figures are drawn and dropped
	m.Run()
}

func eachKind(t *testing.T, test func(*testing.T, *figure.Kind)) {
	for _, kind := range Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			test(t, kind)
		})
	}
}

func termNames(terms []figure.Term) []string {
	var names []string
	for _, term := range terms {
		names = append(names, term.Name)
	}
	return names
}

func TestDeclarationsAreComplete(t *testing.T) {
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		if kind.Summary == "" || len(kind.Limits) == 0 || len(kind.Examples) == 0 {
			t.Error("the summary, limits or examples are missing")
		}
		// These are flags of the commands.
		taken := []string{"output", "step", "theme", "lang", "force", "json", "help", "python"}
		for _, option := range kind.AllOptions() {
			d := option.Describe()
			if slices.Contains(taken, d.Name) || d.Help == "" || d.Form == "" || d.Schema == nil {
				t.Errorf("option %q is taken or not described", d.Name)
			}
			taken = append(taken, d.Name)
		}
	})
}

func TestWordingsAgreeBetweenLanguages(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\{(\w+)[^{}]*\}\}`)
	arguments := func(wording string) []string {
		var names []string
		for _, match := range placeholder.FindAllStringSubmatch(wording, -1) {
			names = append(names, match[1])
		}
		return slices.Compact(slices.Sorted(slices.Values(names)))
	}
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		for id, wording := range kind.Words {
			if wording.EN == "" || wording.ZH == "" || !slices.Equal(arguments(wording.EN), arguments(wording.ZH)) {
				t.Errorf("%q differs between languages", id)
			}
			for _, markup := range []string{wording.EN, wording.ZH} {
				parts, err := text.Parse(placeholder.ReplaceAllString(markup, "{1}"))
				if missing := text.Set(parts, 10).Missing; err != nil || missing != nil {
					t.Errorf("%q: error %v, missing glyphs %q", id, err, missing)
				}
			}
		}
	})
}

func checkBlock(t *testing.T, kind *figure.Kind, block string) *figure.Drawing {
	t.Helper()
	instance := kindtest.Run(t, kind, block)
	got := slices.Sorted(maps.Keys(instance.Values))
	if want := slices.Sorted(slices.Values(termNames(kind.Results()))); !slices.Equal(got, want) {
		t.Errorf("%s\nreports %v, but declares %v", block, got, want)
	}
	drawing := kindtest.DrawInstance(t, instance, block)
	keys := 0
	for _, step := range drawing.Steps {
		if step.Name != "" && !slices.Contains(termNames(kind.Frames), step.Name) {
			t.Errorf("%s\nthe step name %q is not declared", block, step.Name)
		}
		if step.Key {
			keys++
		}
	}
	if keys > 6 || !drawing.Steps[len(drawing.Steps)-1].Key {
		t.Errorf("%s\n%d key frames; want at most 6, the last step among them", block, keys)
	}
	if drawing.Alt == "" || len(drawing.Warnings) > 0 {
		t.Errorf("%s\nalt text %q, warnings %v", block, drawing.Alt, drawing.Warnings)
	}
	return drawing
}

func TestSeedsAndExamples(t *testing.T) {
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		for seed := range kindtest.Cases(kind, 5) {
			checkBlock(t, kind, fmt.Sprint("seed: ", seed+1))
		}
		for _, example := range kind.Examples {
			if !strings.Contains(example.Block, "file: ") {
				checkBlock(t, kind, example.Block)
			}
		}
	})
}

// Every sample is audited, and in the first few the labels that lie across lines are counted too.
func TestLabelsAreClearInEveryStep(t *testing.T) {
	const counted, mostHaloed = 30, 0.05
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		labels, haloed := 0, 0
		count := func(block string, drawing *figure.Drawing) {
			found := kindtest.CountCrossings(drawing.Scene)
			if labels, haloed = labels+found.Labels, haloed+found.Haloed; len(found.Bare) > 0 {
				t.Errorf("%s\n%s", block, found.Bare[0])
			}
		}
		count("", checkBlock(t, kind, ""))
		for seed := uint64(0); seed < kindtest.Cases(kind, 200) && !t.Failed(); seed++ {
			block := kindtest.Block(kind.Sample(figure.NewRandom(seed)))
			if drawing := checkBlock(t, kind, block); 0 < seed && seed < counted {
				count(block, drawing)
			}
		}
		if float64(haloed) > mostHaloed*float64(labels) {
			t.Errorf("%d of %d labels lie across a line, behind a halo", haloed, labels)
		}
	})
}

func TestCountersCountTheirDefaultSizes(t *testing.T) {
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		if kind.Counter == nil {
			t.Skip("its input has no size")
		}
		previous := int64(-1)
		for _, n := range kind.Counter.Sizes {
			count, err := kind.Counter.Count(t.Context(), n, figure.NewRandom(0))
			if err != nil || count < previous {
				t.Errorf("size %d: %d operations after %d, error %v", n, count, previous, err)
			}
			previous = count
		}
	})
}

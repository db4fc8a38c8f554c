package diff_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/diff"
	"github.com/cleave/cleave/render/site"
)

const hull = "figures/notes/fig-hull"

var pointMoved = []string{"[3, 4]", "[2, 0.5]"}

const pointMovedWords = "changed " + hull + ".png [input answer steps text layout]: " +
	"point (3, 4) moved to (2, 0.5); vertex (3, 4) left the hull; area 11 → 4"

// build builds testdata/notes.md with some text replaced.
func build(t *testing.T, replacements ...string) tree {
	t.Helper()
	notes, err := os.ReadFile("testdata/notes.md")
	check(t, err)
	return buildPages(t, tree{"notes.md": strings.NewReplacer(replacements...).Replace(string(notes))}, false)
}

func buildPages(t *testing.T, sources tree, solutions bool) tree {
	t.Helper()
	opts := site.Options{Source: sources.write(t), Output: t.TempDir(), NoCache: true, Solutions: solutions}
	if _, err := site.Build(t.Context(), opts); err != nil {
		t.Fatalf("%v\n%v", err, sources)
	}
	return readTree(t, opts.Output)
}

func (files tree) with(name, data string) tree {
	changed := maps.Clone(files)
	if changed[name] = data; data == "" {
		delete(changed, name)
	}
	return changed
}

func decoded(t *testing.T, text string) (fields map[string]any) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &fields))
	return fields
}

func scribbled(t *testing.T, data string) string {
	t.Helper()
	drawn, err := png.Decode(strings.NewReader(data))
	check(t, err)
	m := image.NewRGBA(drawn.Bounds())
	draw.Draw(m, m.Rect, drawn, image.Point{}, draw.Src)
	m.Set(0, 0, color.Black)
	return asPNG(m)
}

func TestAFiguresFilesAreOneChange(t *testing.T) {
	old, moved := build(t), build(t, pointMoved...)
	answers := diff.Options{FailOn: []string{"answer"}}
	expect(t, compare(t, old, moved, diff.Options{MaxPixels: 1e9, Threshold: 1}), pointMovedWords)

	// Neither an innocent record nor an innocent change may cover for an edited picture.
	edited := scribbled(t, old[hull+".png"])
	result := compare(t, old, old.with(hull+".png", edited), answers)
	expect(t, result, "changed "+hull+".png [pixels]: the PNG is not the one that was built: 1 pixel differs, at 0,0")
	wider := build(t, "width: 300", "width: 310")
	if !result.Failed() || compare(t, old, wider, answers).Failed() ||
		!compare(t, old, wider.with(hull+".png", scribbled(t, wider[hull+".png"])), answers).Failed() {
		t.Error("--fail-on answer should fail edited pictures, and pass a new width")
	}
	expect(t, compare(t, old.with(hull+".png", edited), old, answers),
		"changed "+hull+".png [pixels]: the PNG changed, and its record does not say why: 1 pixel differs, at 0,0")
	result = compare(t, old, old.with(hull+".svg", moved[hull+".svg"]), answers)
	if !result.Failed() || !strings.Contains(listed(result), "the SVG is not the one") {
		t.Errorf("an edited SVG gave %s", listed(result))
	}

	expect(t, compare(t, old, old.with(hull+".json", ""), answers), "changed "+hull+".png [removed]: its record is gone")
	expect(t, compare(t, old.with(hull+".svg", ""), old, answers), "changed "+hull+".png [added]: the baseline lacks its SVG")
	expect(t, compare(t, old, build(t, "fig-board", "fig-tiles"), answers),
		"changed figures/notes/fig-tiles.png [renamed]: it was fig-board")
	expect(
		t,
		compare(t, old, build(t, "small", "tiny"), answers),
		"changed figures/notes/fig-board.png [text]: caption “A small board.” → “A tiny board.”",
	)

	// A new colour is not lost behind a new answer.
	repainted := moved.with(hull+".json", strings.ReplaceAll(moved[hull+".json"], "fill #e9f2fa", "fill #ffffff"))
	expect(
		t,
		compare(t, old, repainted, answers),
		strings.Replace(pointMovedWords, "layout]", "layout style]", 1)+"; fill #e9f2fa → #ffffff for answer-area",
	)

	pair, err := diff.Compare(t.Context(), filepath.Join(old.write(t), hull+".svg"), filepath.Join(moved.write(t), hull+".svg"), answers)
	if check(t, err); !strings.HasSuffix(listed(pair), "area 11 → 4") {
		t.Errorf("two files gave %s", listed(pair))
	}
}

func TestWaysToKeepABaseline(t *testing.T) {
	built := build(t)
	figuresAlone, reformatted := tree{}, tree{}
	for name, data := range built {
		if rest, inside := strings.CutPrefix(name, "figures/"); inside {
			figuresAlone[rest], reformatted[name] = data, data
			if filepath.Ext(name) == ".json" {
				sorted, err := json.MarshalIndent(decoded(t, data), "", "\t")
				check(t, err)
				data = "\ufeff" + string(sorted)
			}
			if filepath.Ext(name) != ".png" {
				reformatted[name] = strings.ReplaceAll(data, "\n", "\r\n")
			}
		}
	}
	for _, baseline := range []tree{built, figuresAlone, reformatted} {
		if result := compare(t, baseline, built, diff.Options{}); result.Failed() || result.Unchanged != 4 {
			t.Errorf("%d unchanged, and:\n%s", result.Unchanged, listed(result))
		}
	}
}

func TestBadRecordsAreErrors(t *testing.T) {
	built := build(t)
	record := built[hull+".json"]
	for bad, want := range map[string]string{
		strings.Replace(record, ` "kind"`, `<<<<<<< HEAD`, 1):       "fig-hull.json:3:1: this figure's record is damaged",
		strings.Replace(record, `"version": 1`, `"version": 2`, 1):  "version 2, and this cleave reads up to 1",
		strings.Replace(record, `"width": 300`, `"width": "a"`, 1):  "damaged",
		strings.Replace(record, `"steps": [`+"\n", `"other": [`, 1): "it has no steps",
		"[]": "not a figure's record",
	} {
		_, err := diff.Compare(t.Context(), built.with(hull+".json", bad).write(t), built.write(t), diff.Options{})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAQuestionsRecordHoldsItsBlankFrameAlone(t *testing.T) {
	record := decoded(t, build(t, "ask: answer", "ask: answer\nseed: 5")["figures/notes/exr-search.json"])
	// A new field must be shown to hold no answer before it joins this list.
	got, want := slices.Sorted(
		maps.Keys(record),
	), "alt caption exercise files inputs kind paints parts questions steps values version width"
	if strings.Join(got, " ") != want {
		t.Errorf("its fields are %v", got)
	}
	for _, part := range record["parts"].([]any) {
		if fmt.Sprint(part.(map[string]any)["steps"]) != "[[0 0]]" {
			t.Errorf("it holds %v", part)
		}
	}
	if fmt.Sprint(record["values"]) != "map[]" {
		t.Errorf("it holds %v", record["values"])
	}
}

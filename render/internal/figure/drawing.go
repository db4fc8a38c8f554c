package figure

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
)

// pixelsPerUnit sets the default width, at which labels are near the size of a page's text.
const pixelsPerUnit = 1.2

// A Drawing is an instance drawn and narrated in one language.
type Drawing struct {
	Scene    *scene.Scene
	Steps    []Step
	Alt      string
	Width    int // in CSS pixels
	Warnings diag.List
	Spots    func(step int) []draw.Spot // nil unless it is drawn for practice

	kind *Kind
}

// Draw draws every step.
func (in *Instance) Draw(language Language) (drawing *Drawing, err error) {
	defer in.catchBug(&err)
	canvas := NewCanvas(in.Kind.Words)
	canvas.language, canvas.width = language, Width.Or(in.Args, Length{}).Pixels
	canvas.OmitNotes, canvas.Practice = !Notes.Or(in.Args, true), in.Practice
	in.Outcome.Draw(canvas)
	finished, err := canvas.Finish(len(canvas.steps))
	if err != nil {
		return nil, in.bug(err)
	}
	if len(canvas.steps) > MaxSteps {
		return nil, in.bug(fmt.Sprintf("%d steps", len(canvas.steps)))
	}
	if word := rightToLeftWord(finished, canvas.steps); word != "" {
		return nil, in.Args.pos.Errorf("a figure cannot show %q, which is written from right to left", word).
			Hintf("use a single letter or another script; `columns: x,y` leaves out the names in a file of points")
	}
	drawing = &Drawing{Scene: finished, Steps: canvas.steps, Alt: PlainText(in.Alt.In(language)), Width: canvas.width, kind: in.Kind}
	if in.Practice {
		drawing.Spots = canvas.Spots
	}
	if drawing.Width == 0 {
		drawing.Width = DefaultWidth(finished)
	}
	if missing := canvas.Missing(); len(missing) > 0 {
		drawing.Warnings.Add(MissingGlyphs(in.Args.pos, missing).
			Hintf("the figure shows a box instead; use other characters in its labels"))
	}
	return drawing, nil
}

// rightToLeftWord looks in the sentences too, since storyboards and animations draw them.
func rightToLeftWord(s *scene.Scene, steps []Step) (word string) {
	for _, panel := range s.Panels {
		for i := range panel.Items {
			if label := panel.Items[i].Text; label != nil {
				word = cmp.Or(word, text.RightToLeftWord(label.Plain))
			}
		}
	}
	for _, step := range steps {
		word = cmp.Or(word, text.RightToLeftWord(step.Sentence))
	}
	return word
}

// DefaultWidth returns the width that suits a scene, in CSS pixels.
func DefaultWidth(s *scene.Scene) int {
	_, size := s.Layout()
	return scene.Round(size.X * pixelsPerUnit)
}

// MissingGlyphs returns the warning for characters that no embedded font has.
func MissingGlyphs(pos diag.Pos, missing []rune) *diag.Diagnostic {
	const mostNamed = 8
	var named []string
	for _, r := range missing[:min(len(missing), mostNamed)] {
		named = append(named, fmt.Sprintf("%c (%U)", r, r))
	}
	if len(missing) > mostNamed {
		named = append(named, fmt.Sprintf("%d more", len(missing)-mostNamed))
	}
	return pos.Warnf("cleave's fonts lack %s", strings.Join(named, ", "))
}

// CheckSize returns an error with no position if a picture of that width is beyond the limits.
func CheckSize(s *scene.Scene, width int) error {
	if height, _ := s.Pixels(width); max(width, height) > MaxSide || width*height > MaxPixels {
		return diag.Pos{}.Errorf("a picture of %d×%d pixels is over the limit of %d a side and %d million in all", width, height, MaxSide,
			MaxPixels/1_000_000).
			Hintf("use a smaller width")
	}
	return nil
}

// Describe returns alt text for one step of the figure.
func (d *Drawing) Describe(step int) string {
	if step == len(d.Steps) {
		return d.Alt
	}
	// A kind's first sentence states the problem, so it gives nothing away about a blank figure.
	return text.Plain(d.Steps[max(step, 1)-1].Narration)
}

package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/input"
)

const (
	// maxSteps is as many as anyone would step through. Larger inputs take coarser steps.
	maxSteps = 200
	// pixelsPerUnit sets the default width, at which labels are near the size of a page's text.
	pixelsPerUnit = 1.2
)

// A Sheet is what a kind draws on: a canvas, and the list of steps.
type Sheet struct {
	*draw.Canvas

	language Language
	width    int
	listing  *Listing
	steps    []Step
}

// A Step is one frame of a figure, with its sentence.
type Step struct {
	Name      string // one of the kind's Frames, or ""
	Key       bool   // shown in print and in a storyboard
	MessageID string
	Narration []text.Part
	Line      int      // of the listing; 0 if none is running
	Calls     []string // the call stack, outermost first
}

// Step adds a step and returns its number. The last step added is the result.
func (s *Sheet) Step(name string, narration Message) int {
	return s.KeyStepIf(false, name, narration)
}

// KeyStep adds a step that print shows too. Mark three to six, the result among them.
func (s *Sheet) KeyStep(name string, narration Message) int {
	return s.KeyStepIf(true, name, narration)
}

// KeyStepIf adds a step, which print shows too if key is true.
func (s *Sheet) KeyStepIf(key bool, name string, narration Message) int {
	s.steps = append(s.steps, Step{Name: name, Key: key, MessageID: narration.ID, Narration: mustParse(s.Words(narration))})
	return len(s.steps)
}

// Words returns a message as markup in the figure's language.
func (s *Sheet) Words(m Message) string { return m.In(s.language) }

// Resolution returns the pixels per unit of a picture that is so many units wide, and at least
// 1. A user who asks for a wide picture has room for finer detail.
func (s *Sheet) Resolution(units float64) float64 { return max(1, scene.Snap(float64(s.width)/units)) }

// A Drawing is an instance drawn and narrated in one language.
type Drawing struct {
	Scene    *scene.Scene
	Steps    []Step
	Alt      string
	Width    int // in CSS pixels
	Warnings diag.List

	kind *Kind
}

// Draw draws every step.
func (in *Instance) Draw(language Language) (drawing *Drawing, err error) {
	defer in.catchBug(&err)
	sheet := &Sheet{Canvas: new(draw.Canvas), language: language, listing: in.Listing, width: Width.Or(in.Args, Length{}).Pixels}
	in.Outcome.Draw(sheet)
	finished, err := sheet.Finish(len(sheet.steps))
	if err != nil {
		return nil, in.bug(err)
	}
	if len(sheet.steps) > maxSteps {
		return nil, in.bug(fmt.Sprintf("%d steps", len(sheet.steps)))
	}
	drawing = &Drawing{Scene: finished, Steps: sheet.steps, Alt: PlainText(in.Alt.In(language)), Width: sheet.width, kind: in.Kind}
	if drawing.Width == 0 {
		drawing.Width = DefaultWidth(finished)
	}
	if missing := sheet.Missing(); len(missing) > 0 {
		drawing.Warnings.Add(MissingGlyphs(in.Args.pos, missing).Hintf("the figure shows a box instead; use other characters in its labels"))
	}
	return drawing, nil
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
		return diag.Pos{}.Errorf("a picture of %d×%d pixels is over the limit of %d a side and %d million in all", width, height, MaxSide, MaxPixels/1_000_000).
			Hintf("use a smaller width")
	}
	return nil
}

// Find returns the step that a user named: by its number, as "last", or by the kind's name for it.
func (d *Drawing) Find(step *input.Node) (int, error) {
	if n, err := strconv.Atoi(step.Text); err == nil {
		if n < 1 || n > len(d.Steps) {
			return 0, step.Pos.Errorf("there is no step %d", n).Hintf("this figure's steps are 1 to %d", len(d.Steps))
		}
		return n, nil
	}
	present := []string{"last"}
	for i, s := range d.Steps {
		if s.Name != "" && s.Name == step.Text {
			return i + 1, nil
		}
		if s.Name != "" && !slices.Contains(present, s.Name) {
			present = append(present, s.Name)
		}
	}
	switch {
	case step.Text == "last":
		return len(d.Steps), nil
	case slices.Contains(names(d.kind.Frames), step.Text):
		return 0, step.Pos.Errorf("this input has no %q step", step.Text).Hintf("use a number from 1 to %d, or one of: %s", len(d.Steps), strings.Join(present, ", "))
	}
	return 0, step.Pos.Errorf("%s has no step named %q", d.kind.Name, step.Text).Suggest(step.Text, present)
}

// A Selection is the steps that `show` and `frames` ask for.
type Selection struct {
	Show   string
	Steps  []int // in the order shown; the last stands for the figure where there is one picture
	Stills []int // those to set side by side in print or in a storyboard, as positions in Steps from 1
}

// Select applies the options `show` and `frames`.
func (d *Drawing) Select(args *Args) (Selection, error) {
	selection := Selection{Show: Show.Or(args, ShowSteps)}
	frames, chosen := Frames.Get(args)
	if args.Given(Ask) && !args.Given(Show) && !chosen { // a key shows the solved figure
		selection.Show = ShowResult
	}
	var problems diag.List
	for _, frame := range frames {
		step, err := d.Find(frame)
		problems.Add(err)
		selection.Steps = append(selection.Steps, step)
	}
	for i, step := range d.Steps {
		if !chosen && (step.Key || selection.Show != ShowStoryboard || i+1 == len(d.Steps)) {
			selection.Steps = append(selection.Steps, i+1)
		}
	}
	if err := problems.Err(); err != nil {
		return selection, err
	}
	switch selection.Show {
	case ShowBlank:
		selection.Steps = []int{scene.Blank}
	case ShowResult:
		selection.Steps = selection.Steps[len(selection.Steps)-1:]
	default:
		selection.Stills = d.stills(selection, chosen)
	}
	return selection, nil
}

func (d *Drawing) stills(selection Selection, chosen bool) []int {
	const mostInPrint = 6
	all := selection.Show == ShowStoryboard || chosen && len(selection.Steps) <= mostInPrint
	var stills []int
	for i, step := range selection.Steps {
		if all || d.Steps[step-1].Key || i+1 == len(selection.Steps) {
			stills = append(stills, i+1)
		}
	}
	return stills
}

// Last returns the step that stands for the figure.
func (s Selection) Last() int { return s.Steps[len(s.Steps)-1] }

// Describe returns alt text for one step of the figure.
func (d *Drawing) Describe(step int) string {
	if step == len(d.Steps) {
		return d.Alt
	}
	// A kind's first sentence states the problem, so it gives nothing away about a blank figure.
	return text.Plain(d.Steps[max(step, 1)-1].Narration)
}

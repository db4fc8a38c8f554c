package figure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/input"
)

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
		return 0, step.Pos.Errorf("this input has no %q step", step.Text).
			Hintf("use a number from 1 to %d, or one of: %s", len(d.Steps), strings.Join(present, ", "))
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

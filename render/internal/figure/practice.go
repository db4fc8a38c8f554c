package figure

import (
	"context"
	"slices"
)

// Practice is the option for instances whose answers are in the page.
var Practice = Option[int]{"practice", Integer(0, 50), "in a page, so many instances of an exercise that readers answer and check", "0"}

// PracticeSize returns how many instances the block asks to have published with their answers.
func (e *Exercise) PracticeSize() int { return Practice.Or(e.args, 0) }

// Published returns the different instances that `practice` asks for. They depend on the block and its name, and not on the
// page's seed. It is an error if the kind cannot keep them apart from students', or if a question has only one answer.
func (e *Exercise) Published(ctx context.Context, name string) ([]*Posed, error) {
	const patience = 60 // draws in a row that bring nothing new
	wanted := e.PracticeSize()
	var found []*Posed
	tried, shown := map[string]bool{}, map[string]bool{}
	for attempt, latest := 0, 0; len(found) < wanted || fixedPart(found) >= 0; attempt++ {
		if attempt > latest+patience || len(found) > wanted+patience {
			return nil, e.tooFewToPublish(found)
		}
		random := e.randomFor(0, name, attempt)
		random.ForPractice = true
		drawn, err := e.drawFrom(random)
		switch {
		case err != nil:
			return nil, err
		case len(drawn) == 0:
			return nil, e.tooFewToPublish(nil)
		case tried[drawn.String()]:
			continue
		}
		posed, err := e.Pose(ctx, drawn)
		if err != nil {
			return nil, err
		}
		if tried[drawn.String()] = true; !shown[posed.Fingerprint()] {
			found, shown[posed.Fingerprint()], latest = append(found, posed), true, attempt
		}
	}
	return found[:wanted], nil
}

// fixedPart returns the first of the kind's parts that has the same answer in all the instances, or -1.
func fixedPart(instances []*Posed) int {
	if len(instances) == 0 {
		return -1
	}
	for i, part := range instances[0].Parts {
		differs := func(other *Posed) bool { return other.Parts[i].Answer.String() != part.Answer.String() }
		if !slices.ContainsFunc(instances, differs) {
			return i
		}
	}
	return -1
}

func (e *Exercise) tooFewToPublish(found []*Posed) error {
	const remedy = "leave out an input, so that cleave draws it"
	pos := e.args.Pos(Practice)
	switch part := fixedPart(found); {
	case len(found) <= 1:
		return pos.Errorf("the inputs that this block gives leave practice no instance that a student cannot get").
			Hintf("%s, or remove practice", remedy)
	case part >= 0:
		return pos.Errorf("%s has the same answer for every student, so practice would publish it", e.Questions()[part]).
			Hintf("%s, or ask that question in a block without practice", remedy)
	}
	return pos.Errorf("this exercise has only %d instances for practice", len(found)).Hintf("use practice: %d, or %s", len(found), remedy)
}

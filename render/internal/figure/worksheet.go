package figure

import (
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/answer"
)

// Exercises says how a kind makes exercises.
type Exercises struct {
	// Questions lists what `ask` may name. The first is "answer".
	Questions []Term
	// Generate draws the inputs that args leaves out, and returns them written as flags are; an
	// empty text removes an option that was given, such as a count of points. The options in args
	// are valid. It draws and runs instances until one makes a good exercise for every question,
	// and settles for the best that it has seen if the given inputs allow none.
	//
	// If random.ForPractice, the answers will be published, so it must draw an instance that it gives
	// no student in any block. It returns nil if the given inputs leave no room for one.
	//
	// A pinned seed should give the same sheets in every release, so changing what it returns is a break.
	Generate func(args *Args, random *Random) map[string]string
}

// A Worksheet is one instance as an exercise. Students see Given, Setting, Conventions, Blank and
// each part's Ask, so none of those may depend on an answer, not even in layout or order.
type Worksheet struct {
	Given Values // the inputs that the question reveals
	// Recorded stands for Given in the published record, where an input's very name would give an answer away.
	Recorded Values
	// Call writes out inputs that the user's Python drew, for the handout's record, since another Python may draw others.
	Call        string
	Setting     Message // states the instance; also the blank figure's alt text
	Conventions Message // what the answer depends on, such as the index base; may be zero
	// Terse stands for Setting and Conventions under `preamble: false`. It is nil if the answer depends on all that they say.
	Terse *Statement
	// BlankRole says whether the questions can do without Blank.
	BlankRole BlankRole
	// Blank draws the figure to work on, with the Always pen and no steps.
	Blank func(canvas *Canvas)
	// Listing is the author's program, for students to read; nil for a kind that states its method in words.
	Listing *Listing
	// Solved draws the key's figure. If it is nil, the outcome's own drawing serves.
	Solved func(canvas *Canvas)
	// Work counts the steps of solving it. Generate makes it the same for every student.
	Work  int
	Parts []Part // one for each question asked, in order
}

// A Statement is an exercise's words, without the method. A zero Setting means the usual one.
type Statement struct{ Setting, Conventions Message }

// A BlankRole is what a blank figure is to its exercise.
type BlankRole int

// The roles.
const (
	BlankNeeded BlankRole = iota // it shows inputs or conventions, or the answer is drawn on it
	BlankForm                    // it is only a table to work in
	BlankMethod                  // it is a table that states the method, and the conventions point to it
)

// dropAids leaves out the statement of the method, the blank table or both, where the questions allow.
func (w *Worksheet) dropAids(preamble, scaffold bool) (hidesBlank bool) {
	if w.BlankRole == BlankMethod && (!preamble || !scaffold) {
		w.Conventions, scaffold = Message{}, false
	}
	if !preamble && w.Terse != nil {
		if w.Conventions = w.Terse.Conventions; w.Terse.Setting.ID != "" {
			w.Setting = w.Terse.Setting
		}
	}
	if scaffold || w.BlankRole == BlankNeeded {
		return false
	}
	const roomToWork = 4 // centimetres
	working := 0         // the part that the table was for
	for i, part := range w.Parts {
		if part.AskUnaided.ID != "" {
			w.Parts[i].Ask, working = part.AskUnaided, i
		}
	}
	if len(w.Parts) > 0 {
		w.Parts[working].Room += roomToWork
	}
	return true
}

// A Part is one question and its key.
type Part struct {
	Ask     Message
	Room    int       // centimetres to answer in
	Answer  Value     // for the markers' table
	Result  Message   // the answer as a sentence
	Working []Message // how the run got there
	// Key marks a typed answer. If it is zero, Pose derives it from Answer; see Value.Typed.
	Key answer.Key
	// AskUnaided stands for an Ask that points to the blank table, when that is left out.
	AskUnaided Message
	// Settled, for an answer that is a trace, returns where the item at a verdict's At is settled; see Posed.Departure.
	Settled func(at []int) Place
	// PublicName stands for the question's name in the published record, where that would give the answer away.
	PublicName string
}

// Best draws at most so many instances, and returns the first with no flaws or else the first with the fewest.
func Best[T any](tries int, draw func() (instance T, flaws int)) T {
	best, fewest := draw()
	for ; tries > 1 && fewest > 0; tries-- {
		if instance, flaws := draw(); flaws < fewest {
			best, fewest = instance, flaws
		}
	}
	return best
}

// LeftOut removes from some drawn inputs those that were given, and returns the rest.
func (a *Args) LeftOut(drawn map[string]string) map[string]string {
	maps.DeleteFunc(drawn, func(name, _ string) bool { return a.given[name].Value != nil })
	return drawn
}

// Asks reports whether `ask` names any of the questions.
func (a *Args) Asks(questions ...string) bool {
	return slices.ContainsFunc(Ask.Or(a, nil), func(part Asked) bool {
		return part.Question != nil && slices.Contains(questions, part.Question.Text)
	})
}

package figure

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// An Exercise is a block with `ask`, before any student's inputs are drawn.
type Exercise struct {
	Parts []Asked
	Marks Marks // of the whole

	kind    *Kind
	args    *Args
	entries []input.Entry
	outcome *Outcome // of the block as it is written
}

// NewExercise checks a block that has `ask`, as Evaluate does a figure's.
func NewExercise(ctx context.Context, kind *Kind, entries []input.Entry, pos diag.Pos, files input.Files) (*Exercise, error) {
	// What is expected can be judged only once the inputs are complete.
	unjudged := slices.DeleteFunc(slices.Clone(entries), func(e input.Entry) bool { return e.Key == Expect.Name })
	instance, err := Evaluate(ctx, kind, unjudged, pos, files)
	args := instance.Args
	e := &Exercise{Parts: Ask.Or(args, nil), kind: kind, args: args, entries: entries, outcome: instance.Outcome}
	if kind.Exercises == nil {
		args.Errorf(Ask, "%s has no questions to ask", kind.Name).Hintf("put the figure in a ::: exercise block with your own question")
	}
	for _, part := range e.Parts {
		e.Marks += part.Marks
		if q := part.Question; q != nil && kind.Exercises != nil && !slices.Contains(names(kind.Exercises.Questions), q.Text) {
			args.Report(Ask, q.Pos.Errorf("%s has no question %q", kind.Name, q.Text).Suggest(q.Text, names(kind.Exercises.Questions)))
		}
	}
	if whole, given := MarksOption.Get(args); given {
		if whole < e.Marks || whole != e.Marks && !slices.ContainsFunc(e.Parts, func(p Asked) bool { return !p.Marked }) {
			args.Errorf(MarksOption, "the parts' marks add up to %s, not %s", e.Marks, whole).Hintf("remove this line, and the sum is used")
		}
		e.Marks = whole
	}
	if e.PracticeSize() > 0 && e.Parts != nil && e.Questions() == nil {
		args.Errorf(Practice, "practice checks only the kind's questions, and this exercise asks none").
			Hintf("add one to ask, or remove practice")
	}
	if code := Code.Or(args, "false"); code != "false" && (kind.Programs == nil || code != "true") {
		args.Errorf(Code, "an exercise has no steps for code to follow").Hintf("remove code")
	}
	var problems diag.List
	problems.Add(err)
	problems.Add(args.Err())
	return e, problems.Err()
}

// Questions names the parts that are the kind's own, in order.
func (e *Exercise) Questions() (questions []string) {
	for _, part := range e.Parts {
		if part.Question != nil {
			questions = append(questions, part.Question.Text)
		}
	}
	return questions
}

// Kind returns the name of the exercise's kind.
func (e *Exercise) Kind() string { return e.kind.Name }

// Digest covers what the block gives to draw from: its kind, its inputs and its seed, but not its questions or its wording.
func (e *Exercise) Digest() string {
	inputs := map[string]string{Seed.Name: fmt.Sprint(Seed.Or(e.args, 0))}
	for _, entry := range e.entries {
		if e.kind.Inherited(entry.Key) && entry.Key != Seed.Name && entry.Value != nil {
			inputs[entry.Key] = written(entry.Value)
		}
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %q", e.kind.Name, inputs)))
}

// written returns a value's text, without its position.
func written(node *input.Node) string {
	entries := Map(node.Entries, func(entry input.Entry) string { return entry.Key + ":" + written(entry.Value) })
	return fmt.Sprintf("%q%s%s", node.Text, Map(node.Items, written), entries)
}

// Drawn is the inputs drawn for one student, written as flags are.
type Drawn map[string]string

func (d Drawn) String() string { return fmt.Sprint(map[string]string(d)) } // fmt sorts the keys

// Draw returns the inputs for a student, which depend on nothing but the arguments and the
// block's label and inputs. A later attempt gives others.
func (e *Exercise) Draw(seed int64, student string, attempt int) (Drawn, error) {
	return e.drawFrom(e.randomFor(seed, student, attempt))
}

func (e *Exercise) randomFor(seed int64, student string, attempt int) *Random {
	label := Label.Or(e.args, "")
	sum := sha256.Sum256(fmt.Appendf(nil, "%d\x00%d\x00%s\x00%s\x00%d", seed, Seed.Or(e.args, 0), label, student, attempt))
	return NewRandom(binary.BigEndian.Uint64(sum[:]))
}

func (e *Exercise) drawFrom(random *Random) (drawn Drawn, err error) {
	defer (&Instance{Kind: e.kind, Args: e.args}).catchBug(&err)
	if e.outcome != nil && e.outcome.Generate != nil {
		return e.outcome.Generate(random)
	}
	args := *e.args // students are drawn in parallel, and a kind may record into its arguments
	args.given, args.problems = maps.Clone(args.given), nil
	return e.kind.Exercises.Generate(&args, random), nil
}

// A Posed is an exercise with its inputs complete.
type Posed struct {
	*Worksheet
	Solution *Instance // has every value, and draws the key's figure
	Question *Instance // has only what students may see, and draws the blank figure

	HidesBlank bool // students are not shown the blank figure

	drawn Drawn
	asked []Asked
}

// An Item is one item of `ask`, with what the kind says of it on this instance.
type Item struct {
	Asked
	Part          // zero for the author's own question
	Label  string // exr-a, or exr-a.b
	Letter string // "" if it is the only one
}

// PartLetter names a part by its place, from 0.
func PartLetter(i int) string { return string(rune('a' + i)) }

// Items returns the exercise's parts, the kind's and the author's alike.
func (p *Posed) Items() []Item {
	items, ours := make([]Item, len(p.asked)), p.Parts
	for i, asked := range p.asked {
		item := Item{Asked: asked, Label: Label.Or(p.Solution.Args, "")}
		if asked.Question != nil {
			item.Part, ours = ours[0], ours[1:]
		}
		if len(items) > 1 {
			item.Letter = PartLetter(i)
			item.Label += "." + item.Letter
		}
		items[i] = item
	}
	return items
}

// Pose runs the kind on the block's inputs and the drawn ones.
func (e *Exercise) Pose(ctx context.Context, drawn Drawn) (posed *Posed, err error) {
	entries := slices.DeleteFunc(slices.Clone(e.entries), func(entry input.Entry) bool {
		_, replaced := drawn[entry.Key]
		return replaced
	})
	for _, name := range slices.Sorted(maps.Keys(drawn)) {
		if drawn[name] != "" {
			entry, _ := input.ParseFlag(name, drawn[name], e.kind.Literal(name)) // a broken one fails below
			entries = append(entries, entry)
		}
	}
	solution, err := Evaluate(ctx, e.kind, entries, e.args.pos, e.args.Files)
	if err != nil {
		return nil, err
	}
	defer solution.catchBug(&err)
	questions := e.Questions()
	worksheet, err := solution.Worksheet(questions)
	if err != nil {
		var problems diag.List
		problems.AddAt(e.args.Pos(Ask), err)
		return nil, problems
	}
	if len(worksheet.Parts) != len(questions) {
		panic("the worksheet's parts are not those asked")
	}
	dropRepeatedWorking(worksheet.Parts)
	worksheet.Parts = withKeys(worksheet.Parts)
	hidesBlank := worksheet.dropAids(Preamble.Or(e.args, true), Scaffold.Or(e.args, true))
	if worksheet.Solved != nil {
		solution.Outcome.Draw = worksheet.Solved
	}
	blank := &Outcome{Inputs: worksheet.Given, Alt: worksheet.Setting, Listing: worksheet.Listing, Draw: func(s *Canvas) {
		worksheet.Blank(s)
		s.AddStep("", true, worksheet.Setting)
	}}
	blank.Program = solution.Program
	if worksheet.Recorded != nil {
		blank.Inputs = worksheet.Recorded
	}
	blank.Names = maps.Clone(solution.Names)
	maps.DeleteFunc(blank.Names, func(name string, _ Value) bool { return worksheet.Given[name].IsNull() })
	question := &Instance{Kind: e.kind, Args: solution.Args, Outcome: blank}
	return &Posed{Worksheet: worksheet, Solution: solution, Question: question, HidesBlank: hidesBlank, drawn: drawn, asked: e.Parts}, nil
}

// dropRepeatedWorking leaves out a part's working if earlier parts have given every line of it.
func dropRepeatedWorking(parts []Part) {
	given := map[string]bool{}
	for i, part := range parts {
		if !slices.ContainsFunc(part.Working, func(line Message) bool { return !given[line.Gist()] }) {
			parts[i].Working = nil
		}
		for _, line := range part.Working {
			given[line.Gist()] = true
		}
	}
}

// Fingerprint is equal for two students exactly when they are given the same instance.
func (p *Posed) Fingerprint() string {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(p.Given)) {
		text = p.Given[name].appendJSON(append(text, name+"="...))
	}
	return string(text)
}

// Digest covers all the inputs of the instance, whichever of them the questions show.
func (p *Posed) Digest() string {
	text := fmt.Append(nil, p.Solution.Kind.Name, p.drawn)
	for _, name := range slices.Sorted(maps.Keys(p.Solution.Inputs)) {
		text = p.Solution.Inputs[name].appendJSON(append(text, name+"="...))
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}

package page

import (
	"cmp"
	"context"
	"html/template"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// pageReader starts the id that a built page's exercises are drawn for. No student's id has a
// control character, so a published page is nobody's sheet but by chance.
const pageReader = "\x01practice "

func (p *Page) prepareExercise(ctx context.Context, run *figureRun, entries []input.Entry) error {
	for _, aid := range p.Meta.Aids {
		if indexOf(entries, aid.Key) < 0 {
			entries = append(slices.Clip(entries), aid)
		}
	}
	exercise, err := figure.NewExercise(ctx, p.settings.kind(run.Kind), entries, run.Pos, p.filesFor(run))
	var problems diag.List
	if problems.Add(err); p.settings.Handout && run.Label == "" {
		problems.Add(run.Pos.Errorf("an exercise in a handout needs a label").
			Hintf("add `label: exr-…`, which keeps each student's instance the same as the sheet is edited"))
	}
	isBroken := func(entry input.Entry) bool { return entry.Value == nil } // and reported when it was parsed
	if problems.Failed() || exercise.Parts == nil || slices.ContainsFunc(entries, isBroken) {
		return problems
	}
	if run.exercise = exercise; p.offersPractice(exercise) {
		return p.preparePractice(ctx, run)
	}
	drawn, err := exercise.Draw(p.Meta.Seed, pageReader+run.name, 0)
	if err != nil {
		return err
	}
	return p.pose(ctx, run, drawn)
}

func (p *Page) pose(ctx context.Context, run *figureRun, drawn figure.Drawn) (err error) {
	if run.posed, err = run.exercise.Pose(ctx, drawn); err != nil {
		run.instance, run.picture = nil, nil
		return err
	}
	return p.drawPosed(run)
}

// drawPosed draws the solution only for a page that shows it, so that nothing else can hold it.
func (p *Page) drawPosed(run *figureRun) error {
	if p.Solutions {
		run.instance = run.posed.Solution
		return run.keep(picture.Draw(run.instance, p.Language))
	}
	run.instance = run.posed.Question
	return run.keep(picture.DrawBlank(run.instance, p.Language))
}

// drawsExercisesFrom reports whether a seed is the page's or an exercise's, as `like` may make a figure's.
func (p *Page) drawsExercisesFrom(seed int64) bool {
	return seed != 0 && (seed == p.Meta.Seed || slices.ContainsFunc(p.figures, func(run *figureRun) bool {
		return run.IsExercise() && run.instance != nil && figure.Seed.Or(run.instance.Args, 0) == seed
	}))
}

// value keeps an exercise's answers within solutions.
func (run *figureRun) value(quote markdown.Quote) (figure.Value, error) {
	if run.posed == nil {
		return run.instance.Value(quote.Name)
	}
	if given, revealed := run.posed.Given[quote.Name]; revealed {
		return given, nil
	}
	value, err := run.posed.Solution.Value(quote.Name)
	if i := slices.Index(run.exercise.Questions(), quote.Name); err != nil && i >= 0 {
		value, err = run.posed.Parts[i].Answer, nil
	}
	if err == nil && !quote.InSolution {
		return figure.Null(), diag.Pos{}.Errorf("%s.%s would give an answer away", quote.Label, quote.Name).
			Hintf("quote it only inside ::: solution or a part's answer")
	}
	return value, err
}

// exerciseLayout is what templates/exercise.html shows.
type exerciseLayout struct {
	ID, Name                            string
	Marks, Setting, Conventions, Figure template.HTML
	Parts                               []partLayout
	Space                               string // after all the parts
	Practice                            template.HTML
	Words                               map[string]string
}

type partLayout struct {
	Letter, Space      string
	Ask, Marks, Result template.HTML
	Instruction        string
	Choices            template.HTML
	Working            []template.HTML
}

func (h host) Exercise(block *markdown.FigureBlock, caption markdown.Caption, w *markdown.Writer) string {
	run := h.figures[slices.Index(h.Figures, block)]
	if run.picture == nil {
		return ""
	}
	l := exerciseLayout{
		ID: run.id(), Name: caption.Name, Marks: template.HTML(h.style().MarksNote(run.exercise.Marks)), Words: wordsIn(h.Language),
		Setting: h.say(run.posed.Setting), Conventions: h.say(run.posed.Conventions),
	}
	if h.showsFigureOf(run) {
		l.Figure = template.HTML(h.figure(run, run.id()+".figure", markdown.Caption{Prose: caption.Prose}))
	} else if h.describe(run, caption); caption.HTML != "" {
		l.Figure = template.HTML("<p>" + caption.HTML + "</p>")
	}
	if !h.Solutions {
		l.Space = figure.Space.Or(run.instance.Args, "")
	}
	setting := run.posed.Setting
	if run.posed.Conventions.ID != "" {
		setting = figure.Then(setting, run.posed.Conventions)
	}
	unassigned := run.exercise.Marks
	for _, asked := range run.exercise.Parts {
		unassigned -= asked.Marks
	}
	for _, item := range run.posed.Items() {
		part := Part{Label: item.Label, Exercise: run.Label, Number: run.Number, Pos: run.Pos, Marks: item.Marks}
		part.Setting = string(h.say(setting))
		if part.SharesMarks = !item.Marked; part.SharesMarks { // the column of marks must add up to the total
			part.Marks, unassigned = unassigned, 0
		}
		laid := h.layOutPart(item, &part, w)
		if !h.Solutions {
			laid.Space = roomFor(item, l.Space == "")
		}
		l.Parts, h.parts = append(l.Parts, laid), append(h.parts, part)
	}
	l.Practice = h.practice(run, caption, w)
	markup, err := execute("exercise.html", l)
	h.problems.Add(err)
	return markup
}

func (p *Page) showsFigureOf(exercise *figureRun) bool {
	return p.Solutions || !exercise.posed.HidesBlank
}

// roomFor returns the height of a part's room to answer, or "".
func roomFor(item figure.Item, needsSpace bool) string {
	const authorsRoom = 3 // centimetres
	if !needsSpace || item.Choices != nil {
		return item.Space
	}
	return cmp.Or(item.Space, figure.Int(cmp.Or(item.Room, authorsRoom)).String()+"cm")
}

// offered returns a part's choices as this reader has them.
func (p *Page) offered(item figure.Item, w *markdown.Writer) markdown.Choices {
	return w.Offered(item, item.Part.Answer.ProseIn(p.Language, -1))
}

// layOutPart lays out one question, and gives the part its words and its answer.
func (h host) layOutPart(item figure.Item, part *Part, w *markdown.Writer) partLayout {
	if item.Text != nil {
		part.Question = w.AuthorsWords(item.Text, false)
	} else {
		part.Question = h.prose(item.Ask)
	}
	l := partLayout{Letter: item.Letter, Ask: template.HTML(part.Question.HTML)}
	if item.Letter != "" {
		l.Marks = template.HTML(h.style().MarksNote(item.Marks))
	}
	if h.Solutions {
		part.Key = item.Key
	}
	if h.Meta.Typed && !item.Key.IsWritten() {
		l.Instruction = item.Key.Hint(string(h.Language))
	}
	var result markdown.Prose
	switch {
	case item.Choices != nil:
		*part = part.offering(h.offered(item, w))
		l.Instruction, l.Choices = w.Instruction(part.Choices), template.HTML(w.ChoicesMarkup(part.Choices))
		result = markdown.Prose{HTML: part.Answer, Plain: part.Answer}
	case item.Asked.Answer != nil && h.Solutions:
		result = w.AuthorsWords(item.Asked.Answer, true)
	case item.Asked.Answer != nil: // rendered only so that its faults are found now
		linked := w.Host
		w.Host = linkless{linked}
		w.AuthorsWords(item.Asked.Answer, true)
		w.Host = linked
	case item.Question != nil && h.Solutions:
		result, part.Answer = h.prose(item.Result), item.Part.Answer.String()
	}
	if h.Solutions {
		part.Result, part.Answer = result, cmp.Or(part.Answer, result.Plain)
		l.Result, l.Working = template.HTML(result.HTML), figure.Map(item.Working, h.say)
	}
	return l
}

func (p *Page) prose(message figure.Message) markdown.Prose {
	markup := p.say(message)
	if markup == "" {
		return markdown.Prose{}
	}
	return markdown.Prose{HTML: string(markup), Plain: figure.PlainText(message.In(p.Language))}
}

// say returns a message as HTML, and nothing for the zero message.
func (p *Page) say(message figure.Message) template.HTML {
	if message.ID == "" {
		return ""
	}
	parts, err := message.Parts(p.Language)
	p.problems.Add(err)
	return template.HTML(markupOf(parts))
}

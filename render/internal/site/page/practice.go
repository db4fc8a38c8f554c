package page

import (
	"context"
	"crypto/sha256"
	"fmt"
	"html/template"
	"slices"
	"sync"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/output"
)

// A round is one instance of `practice`. Its pictures are in the page alone, and have no files.
type round struct {
	posed         *figure.Posed
	blank, worked *picture.Picture
}

var (
	practiceStyle  = sync.OnceValue(func() output.File { return Asset("practice.css", embedded("practice.css")) })
	practiceScript = sync.OnceValue(func() output.File {
		return Asset("practice.js", joinedScript("answer-maths.js", "answer.js", "practice-spots.js", "practice-steps.js", "practice.js"))
	})
)

func (p *Page) offersPractice(exercise *figure.Exercise) bool {
	return exercise.PracticeSize() > 0 && !p.settings.Handout && !p.settings.guest
}

func (p *Page) hasPractice() bool {
	return !p.isDeck && slices.ContainsFunc(p.figures, func(run *figureRun) bool { return run.rounds != nil })
}

// preparePractice draws the rounds. The first is also the plain exercise, so that paper and the prose agree with the screen.
func (p *Page) preparePractice(ctx context.Context, run *figureRun) error {
	instances, err := run.exercise.Published(ctx, run.name)
	if err != nil {
		return err
	}
	rounds := make([]round, len(instances))
	for i, posed := range instances {
		if rounds[i], err = drawRound(posed, p.Language); err != nil {
			return err
		}
	}
	run.posed, run.rounds = instances[0], rounds
	return p.drawPosed(run)
}

// drawRound keeps every step of the worked figure if the reader can perform some, and otherwise its result.
func drawRound(posed *figure.Posed, language figure.Language) (r round, err error) {
	question, solution := *posed.Question, *posed.Solution
	r.posed, question.Practice, solution.Practice = posed, true, true
	if question.Listing != nil { // the author's comments may answer a part for every student
		outcome := *solution.Outcome
		outcome.Listing = question.Listing
		solution.Outcome = &outcome
	}
	if r.blank, err = picture.DrawBlank(&question, language); err != nil {
		return r, err
	}
	drawing, err := solution.Draw(language)
	if err != nil {
		return r, err
	}
	selection := figure.Selection{Show: figure.ShowResult}
	for i := range drawing.Steps {
		if selection.Steps = append(selection.Steps, i+1); drawing.Candidates(i+1) != nil {
			selection.Show = figure.ShowSteps
		}
	}
	if selection.Show == figure.ShowResult {
		selection.Steps = []int{selection.Last()}
	}
	r.worked = &picture.Picture{Drawing: drawing, Instance: &solution, Selection: selection}
	return r, nil
}

// practiceLayout is what templates/practice.html shows.
type practiceLayout struct {
	Name   string
	Solved bool // the page shows the plain exercise's key, which then stays
	Rounds []roundLayout
	Words  map[string]string
	Sum    string // a preview does not look into a template for changes
}

type roundLayout struct {
	ID, Count, Plan                     string
	Setting, Conventions, Blank, Worked template.HTML
	Parts                               []roundPart
	Prompts                             []template.HTML
}

type roundPart struct {
	partLayout
	ID, Hint string
	Checked  bool
	Options  []roundOption
	Mistakes []template.HTML
}

type roundOption struct {
	Letter string
	Markup template.HTML
}

// practice returns the rounds' markup, or "".
func (h host) practice(run *figureRun, caption markdown.Caption, w *markdown.Writer) template.HTML {
	if run.rounds == nil || h.isDeck {
		return ""
	}
	l := practiceLayout{Name: caption.Name, Solved: h.Solutions, Words: map[string]string{"gap": wordsIn(h.Language)["gap"]}}
	for id := range practiceWords {
		l.Words[id] = practiceWords.Say(id).In(h.Language)
	}
	plain := run.posed
	defer func() { run.posed = plain }()
	for i, r := range run.rounds {
		run.posed = r.posed // whose values the author's words then quote
		laid := h.layOutRound(run, r, fmt.Sprintf("%s.%d", run.id(), i+1), w)
		laid.Count = fmt.Sprintf("%d / %d", i+1, len(run.rounds))
		l.Rounds = append(l.Rounds, laid)
	}
	l.Sum = fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, l)))
	markup, err := execute("practice.html", l)
	h.problems.Add(err)
	return template.HTML(markup)
}

func (h host) layOutRound(run *figureRun, r round, id string, w *markdown.Writer) roundLayout {
	inline := func(drawn *picture.Picture, id string, caption markdown.Prose) template.HTML {
		unfiled := &figureRun{FigureBlock: run.FigureBlock, instance: drawn.Instance, picture: drawn, exercise: run.exercise, unfiled: true}
		return template.HTML(h.figure(unfiled, id, markdown.Caption{Prose: caption}))
	}
	l := roundLayout{
		ID: id, Setting: h.say(r.posed.Setting), Conventions: h.say(r.posed.Conventions),
		Worked: inline(r.worked, id+".worked", markdown.Prose{}),
	}
	var caption markdown.Prose
	if written := r.posed.Question.Args.Node(figure.Caption); written != nil {
		caption = w.AuthorsWords(written, false)
	}
	spots := r.blank.Spots(scene.Blank)
	if !r.posed.HidesBlank {
		l.Blank = inline(r.blank, id+".figure", caption)
	} else if spots = nil; caption.HTML != "" {
		l.Blank = template.HTML("<p>" + caption.HTML + "</p>")
	}
	var p plan
	for _, item := range r.posed.Items() {
		part, key := h.layOutRoundPart(item, w)
		if part.ID = id + "." + item.Letter; part.Checked {
			p.addPart(key, spots)
		}
		l.Parts = append(l.Parts, part)
	}
	for i, step := range r.worked.Steps {
		if candidates := r.worked.Candidates(i + 1); candidates != nil {
			p.addTask(i+1, step.Task, candidates)
			l.Prompts = append(l.Prompts, h.say(step.Task.Prompt))
		}
	}
	l.Plan = p.encoded()
	return l
}

// layOutRoundPart publishes only what the kind works out. An answer that the author wrote may be every student's.
func (h host) layOutRoundPart(item figure.Item, w *markdown.Writer) (part roundPart, key answer.Key) {
	part.Letter, part.Ask = item.Letter, h.say(item.Ask)
	if item.Text != nil {
		part.Ask = template.HTML(w.AuthorsWords(item.Text, false).HTML)
	}
	if item.Question == nil || item.Right != nil {
		part.Choices = template.HTML(w.ChoicesMarkup(h.offeredAs(false, item, w)))
		return part, key
	}
	part.Result, part.Working, key = h.say(item.Result), figure.Map(item.Working, h.say), item.Key
	if item.Choices != nil {
		choices := h.offeredAs(true, item, w).List
		part.Options = figure.Map(choices, func(c markdown.Choice) roundOption { return roundOption{c.Letter, template.HTML(c.HTML)} })
		key = answer.New(answer.Choice(len(choices), slices.IndexFunc(choices, func(c markdown.Choice) bool { return c.Right })))
	}
	part.Checked, part.Hint = !key.IsWritten(), key.Hint(string(h.Language))
	for _, mistake := range key.Mistakes {
		says, err := text.Parse(mistake.Says.In(string(h.Language)))
		h.problems.Add(err)
		part.Mistakes = append(part.Mistakes, template.HTML(markupOf(says)))
	}
	return part, key
}

// offeredAs returns a part's choices, with the right ones marked only if it is solved, whatever the page shows.
func (h host) offeredAs(solved bool, item figure.Item, w *markdown.Writer) markdown.Choices {
	defer func(was bool) { w.Solutions = was }(w.Solutions)
	w.Solutions = solved
	return h.offered(item, w)
}

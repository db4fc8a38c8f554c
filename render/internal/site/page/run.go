package page

import (
	"context"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// A figureRun is a block and what came of it.
type figureRun struct {
	*markdown.FigureBlock
	name     string           // of its files
	instance *figure.Instance // nil if it failed
	picture  *picture.Picture // nil if it failed
	key      string           // see keyOf
	reusable bool             // nothing about it depends on where its block stands
	followed *followed
	deckSize template.CSS // what the slides' script needs to know of it

	authorsCode *figure.Marked // the file that the option code names

	// An exercise's instance and picture are its solution if the page shows solutions, and otherwise its question.
	exercise *figure.Exercise
	posed    *figure.Posed
	rounds   []round // of its practice
	unfiled  bool    // it is a picture of a round
}

// Run runs and draws the page's figures.
func (p *Page) Run(ctx context.Context) diag.List {
	unlabelled := map[string]int{}
	for _, block := range p.Figures {
		run := &figureRun{FigureBlock: block, name: block.Label, followed: &followed{began: time.Now()}}
		if block.Label == "" {
			unlabelled[block.Series]++
			run.name = fmt.Sprintf("%s-%d", block.Series, unlabelled[block.Series])
		}
		p.figures = append(p.figures, run)
	}
	problems := parallel.Each(len(p.figures), func(i int) error {
		var problems diag.List
		problems.Add(p.run(ctx, p.figures[i]))
		problems.Add(p.readCode(p.figures[i]))
		return problems
	})
	if p.settings.Handout && !problems.Failed() {
		problems.Add(p.checkPools())
	}
	return problems
}

func (p *Page) run(ctx context.Context, run *figureRun) error {
	entries, err := p.inherit(run, nil)
	if err != nil {
		return err
	}
	if p.settings.Encoding != "" && indexOf(entries, figure.Encoding.Name) < 0 {
		named := &input.Node{Shape: input.Scalar, Text: p.settings.Encoding}
		entries = append(slices.Clip(entries), input.Entry{Key: figure.Encoding.Name, Value: named})
	}
	if run.IsExercise() {
		return p.prepareExercise(ctx, run, entries)
	}
	if run.key = p.keyOf(run, entries); p.recall(run) {
		return nil
	}
	problems := p.evaluate(ctx, run, entries)
	run.reusable = run.key != "" && len(problems) == 0 && run.picture != nil && !strings.Contains(run.picture.AltText, "{{")
	return problems
}

func (p *Page) evaluate(ctx context.Context, run *figureRun, entries []input.Entry) diag.List {
	instance, err := figure.Evaluate(ctx, p.settings.kind(run.Kind), entries, run.Pos, p.filesFor(run))
	var problems diag.List
	if problems.Add(err); instance.Outcome == nil || ctx.Err() != nil {
		return problems
	}
	run.instance = instance
	for _, option := range []figure.Spec{figure.MarksOption, figure.Space, figure.Practice, figure.Preamble, figure.Scaffold} {
		instance.Args.Needs(option, figure.Ask)
	}
	problems.Add(instance.Args.Err())
	return append(problems, run.keep(picture.Draw(instance, p.Language))...)
}

// keep takes a drawn picture, and returns what is wrong with it.
func (run *figureRun) keep(drawn *picture.Picture, err error) (problems diag.List) {
	if problems.Add(err); err == nil {
		problems.Add(drawn.Warnings)
		if problems.AddAt(run.instance.Args.Pos(figure.Width), drawn.CheckSize(picture.BuiltZoom)); !problems.Failed() {
			run.picture = drawn // one past the limits must never be painted
		}
	}
	return problems
}

func (p *Page) labelled(label string) (*figureRun, error) {
	if i := slices.IndexFunc(p.figures, func(run *figureRun) bool { return run.Label == label }); i >= 0 {
		return p.figures[i], nil
	}
	var labels []string
	for _, run := range p.figures {
		if run.Label != "" {
			labels = append(labels, run.Label)
		}
	}
	problem := diag.Pos{}.Errorf("no figure block of this page is labelled %s", label)
	return nil, problem.Hintf("add `label: %s` to a block", label).Suggest(label, labels)
}

// inherit returns a block's entries, with the inputs of the block that it is like.
func (p *Page) inherit(run *figureRun, heirs []*figureRun) ([]input.Entry, error) {
	i := indexOf(run.Entries, figure.Like.Name)
	if i < 0 || run.Entries[i].Value == nil || run.Entries[i].Value.Shape != input.Scalar {
		return run.Entries, nil
	}
	like := run.Entries[i].Value
	if slices.Contains(heirs, run) {
		return nil, like.Pos.Errorf("like leads in a circle back to this block").Hintf("give one of the blocks its own inputs")
	}
	model, err := p.labelled(like.Text)
	if err != nil {
		var problems diag.List
		problems.AddAt(like.Pos, err)
		return nil, problems
	}
	if model.IsExercise() {
		return nil, like.Pos.Errorf("%s is an exercise, whose inputs differ by student", like.Text).
			Hintf("its key shows the solved figure already")
	}
	offered, err := p.inherit(model, append(heirs, run))
	if err != nil {
		return nil, err
	}
	kind, entries, shared := p.settings.kind(run.Kind), slices.Clone(run.Entries), model.Kind == run.Kind
	for _, entry := range offered {
		if kind.Option(entry.Key) != nil && kind.Inherited(entry.Key) && indexOf(entries, entry.Key) < 0 {
			entry.Inherited = true
			entries, shared = append(entries, entry), shared || entry.Key != figure.Seed.Name
		}
	}
	if !shared {
		return nil, like.Pos.Errorf("%s gives no input that %s takes", like.Text, run.Kind).Hintf("write its inputs out in that block")
	}
	return entries, nil
}

func indexOf(entries []input.Entry, key string) int {
	return slices.IndexFunc(entries, func(e input.Entry) bool { return e.Key == key })
}

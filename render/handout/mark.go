package handout

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/class/marking"
	"github.com/cleave/cleave/render/internal/class/marking/pages"
	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/output"
)

// The files in a folder of marks.
const (
	marksName     = "marks.csv"
	memoryName    = "marks.json"
	summaryName   = "summary.html"
	gradebookName = "gradebook.csv"
)

const markedFolder = "marked"

// MarkOptions describe what to mark. Handout and Responses are required.
type MarkOptions struct {
	Handout   string // the folder that Build wrote
	Responses string // a CSV or xlsx file with a column of ids and a column for each part
	Output    string // a folder; by default "marked" in Handout

	IDColumn string // of Responses, by heading or by number from 1; "" finds it
	Repeats  string // "first" or "last" marks that row of a student who has several; "" marks none of them

	Gradebook       string // a CSV export from Canvas or Moodle, of which gradebook.csv is to be a copy with the totals
	GradebookColumn string // its heading, or the assignment's name; "" goes by the sheet's title

	Encoding string // of the files that have no byte-order mark; "" means UTF-8
	Strict   bool   // fail on warnings
	Force    bool   // replace edited pages, and files that cleave did not write; the entries in marks.csv are always kept
}

// A MarkResult says how far marking has got.
type MarkResult struct {
	Output    string // the folder
	Students  int    // in the handout
	Responded int    // whose responses were marked
	Complete  int    // who have a total
	Open      int    // parts that are left for the marker
	Unchecked int    // parts that also ask for working, and are marked on the typed answer alone
	Warnings  []render.Diagnostic

	GradebookColumn string // the heading of the column that was filled
	Grades          int    // how many were put in it
}

// Mark marks responses against a handout's record, and writes marks.csv, feedback/ID.html and summary.html. It keeps the
// marks that a person has typed into marks.csv, and needs neither the sheet nor its Python. If it fails, it changes nothing.
func Mark(ctx context.Context, opts MarkOptions) (MarkResult, error) {
	opts.Output = cmp.Or(opts.Output, filepath.Join(opts.Handout, markedFolder))
	if err := opts.check(); err != nil {
		return MarkResult{}, err
	}
	kept, err := readForMarking(opts.Handout)
	if err != nil {
		return MarkResult{}, err
	}
	m := &marker{MarkOptions: opts, class: marking.NewClass(kept)}
	// The folder is as private as the handout, so it has a handout's guards against being published.
	target := output.Target{Folder: opts.Output, Product: output.Handout, Source: opts.Handout, Force: opts.Force}
	if m.folder, err = output.Begin(ctx, target); err != nil {
		return MarkResult{}, err
	}
	defer m.folder.Close()
	var problems diag.List
	for _, step := range []func(context.Context) error{m.markResponses, m.takeOwnMarks, m.fillGradebook, m.addFiles} {
		if problems.Add(step(ctx)); problems.Failed() || ctx.Err() != nil {
			break
		}
	}
	if opts.Strict {
		problems.FailOnWarnings()
	}
	if err := cmp.Or(ctx.Err(), problems.Err()); err != nil {
		return MarkResult{}, err
	}
	if _, err := m.folder.Commit(output.Secrets{Solutions: true}); err != nil {
		return MarkResult{}, err
	}
	count := m.class.Count()
	return MarkResult{
		Output: opts.Output, Students: len(kept.Students), Responded: count.Responded, Complete: len(count.Totals),
		Open: count.Open, Unchecked: count.Unchecked, Warnings: render.Diagnostics(problems),
		GradebookColumn: m.gradebook.Column, Grades: m.gradebook.Filled,
	}, nil
}

func (opts MarkOptions) check() error {
	var problems diag.List
	problems.AddAt(diag.Pos{Flag: "encoding"}, input.CheckEncoding(opts.Encoding))
	if opts.Handout == "" || opts.Responses == "" {
		problems.Add(diag.Pos{}.Errorf("marking needs a handout's folder and a file of responses").
			Hintf("name both, as in: cleave mark sheet-handout sheet-handout/responses.csv"))
	}
	if !slices.Contains([]string{"", "first", "last"}, opts.Repeats) {
		problems.Add(diag.Pos{Flag: "repeats"}.Errorf("expected first or last, not %q", opts.Repeats).
			Hintf("say which row to mark of a student who has several"))
	}
	if opts.GradebookColumn != "" && opts.Gradebook == "" {
		problems.Add(diag.Pos{Flag: "gradebook-column"}.Errorf("there is no gradebook to have columns").Hintf("give --gradebook FILE too"))
	}
	if _, err := os.Stat(filepath.Join(opts.Output, record.TableName)); err == nil {
		problems.Add(diag.Pos{Flag: "output"}.Errorf("%s is a handout's own folder", opts.Output).
			Hintf("give the marks a folder of their own"))
	}
	for _, name := range []string{marksName, gradebookName} {
		if path := filepath.Join(opts.Output, name); isSameFile(path, opts.Responses) || isSameFile(path, opts.Gradebook) {
			problems.Add(diag.Pos{File: path}.Errorf("marking would replace this file, so it cannot read it").
				Hintf("move it out of that folder, or name another folder with -o"))
		}
	}
	return problems.Err()
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func readForMarking(folder string) (*record.Record, error) {
	var kept *record.Record
	if info, err := os.Stat(folder); err == nil && info.IsDir() {
		if kept, err = record.Read(folder); err != nil {
			return nil, err
		}
	}
	switch {
	case kept == nil:
		return nil, diag.Pos{}.Errorf("%s is not a handout's folder", folder).
			Hintf("name the folder that cleave handout wrote, and then the file of responses")
	case !kept.HasQuestions():
		return nil, diag.Pos{}.Errorf("%s has no record of the questions that were asked", folder).
			Hintf("run cleave handout again with the same sheet and students, any --seed that you gave, and -o %s; "+
				"everyone keeps their numbers", folder)
	case len(kept.Parts) == 0:
		return nil, diag.Pos{}.Errorf("the sheets in %s have no exercises to mark", folder).Hintf("name another handout's folder")
	}
	return kept, nil
}

// A marker is one run of Mark.
type marker struct {
	MarkOptions
	class     *marking.Class
	folder    *output.Writer
	gradebook marking.Gradebook
}

func (m *marker) read(ctx context.Context, path string) (marking.File, error) {
	return progress.UnlessCancelled(ctx, func() (marking.File, error) { // it may be a pipe that never ends
		name, data, err := input.Files{}.Read(path, maxRosterBytes)
		return marking.File{Name: name, Data: data, Encoding: m.Encoding}, err
	})
}

// readEarlier returns a file without data if the folder lacks it.
func (m *marker) readEarlier(name string) (file marking.File, err error) {
	file = marking.File{Name: filepath.Join(m.Output, name), Encoding: m.Encoding}
	if file.Data, err = os.ReadFile(file.Name); errors.Is(err, fs.ErrNotExist) {
		return file, nil
	}
	return file, err
}

func (m *marker) markResponses(ctx context.Context) error {
	file, err := m.read(ctx, m.Responses)
	if err != nil {
		return err
	}
	return m.class.Mark(ctx, file, marking.Choices{IDColumn: m.IDColumn, Repeats: m.Repeats})
}

func (m *marker) takeOwnMarks(ctx context.Context) error {
	marks, err := m.readEarlier(marksName)
	memory, errMemory := m.readEarlier(memoryName)
	if err := cmp.Or(err, errMemory); err != nil || marks.Data == nil {
		return err
	}
	problems := m.class.TakeOwnMarks(ctx, marks, memory)
	workbook := diag.Pos{File: filepath.Join(m.Output, "marks.xlsx")}
	if _, err := os.Stat(workbook.File); err == nil {
		problems.Add(workbook.Warnf("marks in this workbook are not read").Hintf("save it as %s, and move the workbook away", marksName))
	}
	return problems
}

func (m *marker) fillGradebook(ctx context.Context) error {
	if m.Gradebook == "" {
		return nil
	}
	export, err := m.read(ctx, m.Gradebook)
	if err != nil {
		return err
	}
	var problems diag.List
	if m.gradebook, problems = m.class.FillGradebook(ctx, export, m.GradebookColumn); !problems.Failed() {
		problems.Add(m.folder.Add(output.File{Path: gradebookName, Data: m.gradebook.Data, Generated: true}))
	}
	return problems
}

func (m *marker) addFiles(ctx context.Context) error {
	marks, memory := m.class.Table()
	summary, err := pages.Summary(m.class)
	if err != nil {
		return err
	}
	writing, quiet := progress.Begin(ctx, "writing", len(m.class.Scripts)), progress.With(ctx, nil)
	return cmp.Or(
		m.folder.Add(output.File{Path: marksName, Data: marks, Generated: true, Merged: true}),
		m.folder.Add(output.File{Path: memoryName, Data: memory, Generated: true, Merged: true}),
		m.folder.Add(output.File{Path: summaryName, Data: summary, Generated: true}),
		parallel.UntilError(ctx, len(m.class.Scripts), func(i int) error {
			defer writing.Add(1)
			return m.addFeedback(quiet, m.class.Scripts[i])
		}),
	)
}

// addFeedback gives no answers to a student who may yet hand in.
func (m *marker) addFeedback(ctx context.Context, s *marking.Script) error {
	if !s.IsBegun() {
		return nil
	}
	page, err := pages.Feedback(ctx, m.class, s)
	if err != nil {
		return err
	}
	return m.folder.Add(output.File{Path: pages.FeedbackPath(s), Data: page, Generated: true})
}

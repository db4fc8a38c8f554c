package handout

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/class/quiz"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/render/internal/site/page"
)

// QuizOptions describe a question bank. Source and Variants are required, with Format or Output.
type QuizOptions struct {
	Source   string // a Markdown file
	Output   string // a file; by default the source's name with "-quiz.xml" or "-quiz.zip", in the working folder
	Format   string // "moodle" for Moodle XML, or "qti" for Canvas; by default the one that Output's name implies
	Variants int    // the most questions to make of each exercise
	Seed     *int64 // nil means the one that Output keeps, or else a new secret one

	Lang, Encoding string // these and the rest are as in Options
	Safe, Strict   bool
	Force          bool
	Execute        bool
	Python         string
}

// A QuizResult says what a bank holds.
type QuizResult struct {
	Output   string
	Groups   []QuizGroup
	Warnings []render.Diagnostic

	Seed         int64
	SeedIsSecret bool // cleave picked it, and only the bank has it
}

// A QuizGroup is a category in Moodle or a question group in Canvas, from which each student is to get one question.
type QuizGroup struct {
	Name      string
	Questions int
	Marks     float64 // of each question
	Essays    int     // those of the questions that a person must mark
}

// Quiz writes a sheet's exercises as a question bank, as `cleave quiz` does. If it fails, the output is as it was.
func Quiz(ctx context.Context, opts QuizOptions) (QuizResult, error) {
	format, err := opts.complete()
	if err != nil {
		return QuizResult{}, err
	}
	file, err := output.OpenBank(opts.Output, opts.Source, opts.Seed, secretSeed(), opts.Force)
	if err != nil {
		return QuizResult{}, err
	}
	var problems diag.List
	var masters [2]*page.Page
	reading := Options{Lang: opts.Lang, Encoding: opts.Encoding, Safe: opts.Safe, Execute: opts.Execute, Python: opts.Python}
	reading.Output = opts.Output
	for i := range masters {
		c, found := openSheet(ctx, reading, opts.Source, i == 1)
		if problems.Add(found); c == nil {
			return QuizResult{}, cmp.Or(ctx.Err(), problems.Err())
		}
		defer c.Close()
		masters[i] = c.Pages[0]
		_, found = masters[i].RenderHTML()
		problems.Add(found)
	}
	var bank *quiz.Bank
	if !problems.Failed() {
		bank, err = quiz.Make(ctx, masters[0], masters[1], format, opts.Variants, file.Seed)
		problems.Add(err)
	}
	if opts.Strict {
		problems.FailOnWarnings()
	}
	if err := cmp.Or(ctx.Err(), problems.Err()); err != nil {
		return QuizResult{}, err
	}
	data, err := bank.Encode(file.Seal())
	if err == nil {
		err = file.Write(data)
	}
	if err != nil {
		return QuizResult{}, err
	}
	result := QuizResult{Output: opts.Output, Warnings: render.Diagnostics(problems), Seed: file.Seed, SeedIsSecret: file.SeedIsSecret}
	for _, group := range bank.Groups {
		result.Groups = append(result.Groups, QuizGroup{group.Name, len(group.Questions), group.Marks(), group.Essays()})
	}
	return result, nil
}

// complete checks the options, and gives the output its name.
func (opts *QuizOptions) complete() (quiz.Format, error) {
	const mostVariants = 1000
	const example = "as in: cleave quiz sheet.md --variants 20 --format moodle"
	extensions := map[quiz.Format]string{quiz.Moodle: ".xml", quiz.Canvas: ".zip"}
	format, extension := quiz.Format(opts.Format), strings.ToLower(filepath.Ext(opts.Output))
	for known, its := range extensions {
		if format == "" && extension == its {
			format = known
		}
	}
	var problems diag.List
	if info, err := os.Stat(opts.Source); opts.Source == "" || err == nil && info.IsDir() {
		problems.Add(diag.Pos{}.Errorf("a quiz is made from one Markdown file").Hintf("name the sheet, %s", example))
	}
	if opts.Variants < 1 || opts.Variants > mostVariants {
		problems.Add(diag.Pos{Flag: "variants"}.Errorf("a quiz needs from 1 to %d variants", mostVariants).
			Hintf("say how many, %s", example))
	}
	switch wanted := extensions[format]; {
	case wanted == "":
		problems.Add(diag.Pos{Flag: "format"}.Errorf("the format must be moodle or qti").
			Hintf("give --format moodle, or --format qti for Canvas"))
	case opts.Output == "":
		opts.Output = strings.TrimSuffix(defaultFolder(opts.Source), "handout") + "quiz" + wanted
	case extension != wanted:
		problems.Add(diag.Pos{Flag: "output"}.Errorf("%s is no name for a %s bank", opts.Output, format).Hintf("end it with %s", wanted))
	}
	return format, problems.Err()
}

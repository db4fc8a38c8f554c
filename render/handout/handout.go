// Package handout makes a sheet and a worked key for every student, as `cleave handout` does.
package handout

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/course"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/page"
	"github.com/cleave/cleave/render/internal/progress"
)

// Options describe a handout. Source is required, with either Roster or Variants.
type Options struct {
	Source string // a Markdown file
	Output string // a folder; by default the source's name with "-handout", in the working folder

	Roster   string   // a CSV, TSV, xlsx or text file of students
	Columns  []string // the roster's id, or id and name, by header or by number from 1
	Variants int      // without a roster, how many sheets to make, with ids from 1
	Only     string   // a student's id, to write that sheet and key and leave the others
	Seed     *int64   // nil means the front matter's, or else 0

	PDF     bool
	Browser string // prints the PDFs; "" means $CLEAVE_BROWSER, or else one that is installed

	Lang     string // if the sheet does not say; "" detects English or Chinese
	Encoding string // of files that are not UTF-8; "" means UTF-8
	Safe     bool   // leave out raw HTML and script links
	Strict   bool   // fail on warnings
	Force    bool   // replace files that cleave did not write

	// Progress, if set, is called as each sheet is made ("sheets") and each file printed ("pdf"),
	// one call at a time. It takes the place of render.WithProgress, which tells of every stage.
	Progress func(stage string, done, total int)
}

// A Result says what was made.
type Result struct {
	Output    string // the folder
	Students  int    // whose sheets were written
	Exercises []Exercise
	Warnings  []render.Diagnostic
}

// An Exercise says how varied one exercise is across the class.
type Exercise struct {
	Label     string
	Instances int        // distinct inputs
	Answers   int        // distinct answers, taking its parts together
	Shared    [][]string // the ids of students who have the same inputs, a list for each such instance
}

// Build writes the sheets, the keys and answers.csv. If the input is at fault, the output folder
// is as it was. If only printing fails, the HTML is written, and the result comes with the error.
func Build(ctx context.Context, opts Options) (Result, error) {
	stem := strings.TrimSuffix(filepath.Base(opts.Source), filepath.Ext(opts.Source))
	opts.Output = cmp.Or(opts.Output, stem+"-handout")
	opts.Only = norm.NFC.String(opts.Only) // as the roster's ids are
	if info, err := os.Stat(opts.Source); opts.Source == "" || err == nil && info.IsDir() {
		return Result{}, diag.Pos{}.Errorf("a handout is made from one Markdown file").Hintf("name the sheet, as in: cleave handout sheet.md --variants 30")
	}
	if opts.Progress != nil {
		ctx = progress.With(ctx, func(stage string, done, total int) {
			if done > 0 && (stage == "sheets" || stage == "pdf") {
				opts.Progress(stage, done, total)
			}
		})
	}
	var problems diag.List
	problems.Add(refusePublished(opts.Output))
	students, err := readClass(ctx, opts)
	problems.Add(err)
	problems.Add(warnOfWideIDs(students))

	var masters [2]*page.Page // of the sheets and of the keys
	source := ""
	for i := range masters {
		settings := page.Settings{Encoding: opts.Encoding, Safe: opts.Safe, SingleFile: true, Handout: true, Solutions: i == 1}
		c, found := course.UnlessCancelled(ctx, func() (*course.Course, diag.List) {
			return course.Open(ctx, course.Options{Source: opts.Source, Output: opts.Output, Lang: opts.Lang, Settings: settings})
		})
		if problems.Add(found); c == nil || len(c.Pages) == 0 {
			return Result{}, cmp.Or(ctx.Err(), problems.Err())
		}
		defer c.Close()
		masters[i], source = c.Pages[0], output.HandoutPrefix+c.Key()
		_, found = masters[i].RenderHTML()
		problems.Add(found)
	}
	class := &class{Options: opts, sheet: masters[0], key: masters[1]}
	if !problems.Failed() {
		problems.Add(class.make(ctx, students))
	}
	if opts.Strict {
		problems.FailOnWarnings()
	}
	if err := cmp.Or(ctx.Err(), problems.Err()); err != nil {
		return Result{}, err
	}
	result, err := class.write(ctx, source)
	result.Warnings = render.Diagnostics(problems)
	return result, err
}

// refusePublished keeps keys out of any folder that a build writes, since that gets published.
func refusePublished(folder string) error {
	path, err := filepath.Abs(folder)
	for ; err == nil; path = filepath.Dir(path) {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
		if slices.ContainsFunc(output.Sources(path), func(source string) bool { return !strings.HasPrefix(source, output.HandoutPrefix) }) {
			return diag.Pos{Flag: "output"}.Errorf("%s is inside the build in %s, where the keys would be published", folder, path).Hintf("name a folder outside it")
		}
		if path == filepath.Dir(path) {
			break
		}
	}
	return err
}

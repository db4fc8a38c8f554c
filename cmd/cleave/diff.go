package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/diff"
)

func diffCommand() *cobra.Command {
	var opts diff.Options
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Compare two images or two folders, and say what changed",
		Long: `Compare two images or two folders, exactly unless a flag says otherwise.

A change in one of cleave's figures is put into words, and has each of these classes that applies:
input, answer, steps, text, layout, style. The other classes are added, removed, renamed and pixels.
Since pixels might be anything, --fail-on with any class from input to style fails it too.

Of two handouts, it says whose questions changed (input), whose answers or marks (answer), and whose wording (text).

The exit status is 0 if nothing fails, 1 if something does, and 2 for an error.`,
		Example: `  cleave diff baseline out                         every change, answers first
  cleave diff baseline out --fail-on answer,steps  let new words, places and colours pass
  cleave diff baseline out --report changes        also changes/index.html, reg.json and junit.xml
  cleave diff a.png b.png --threshold 0.1 --ignore 0,0,200,40`,
		Args: argumentCount(2, 2),
	}
	cmd.Flags().SortFlags = false
	var classes []string
	cmd.Flags().StringArrayVar(&classes, "fail-on", nil, "the `CLASSES` that fail, with commas between (default: all)")
	addFlag(cmd, &opts.Report, "report", "DIR", "a folder for index.html, reg.json and junit.xml")
	cmd.Flags().BoolVar(&opts.Force, "force", false, "let the report replace files that cleave did not write")
	flags := addComparisonFlags(cmd, &opts)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := flags.parse(); err != nil {
			return err
		}
		for _, list := range classes {
			for class := range strings.SplitSeq(list, ",") {
				opts.FailOn = append(opts.FailOn, strings.TrimSpace(class))
			}
		}
		defer showProgress(cmd)()
		result, err := diff.Compare(cmd.Context(), args[0], args[1], opts)
		if err != nil && len(result.Changes) == 0 {
			return err
		}
		if err = cmp.Or(err, flags.print(result, verdict(result, opts, err == nil))); err == nil && result.Failed() {
			return errNegative
		}
		return err
	}
	return cmd
}

func verdict(result diff.Result, opts diff.Options, complete bool) string {
	line := tally(result.Changes, "no changes") + fmt.Sprintf("; %d unchanged", result.Unchanged)
	if len(opts.FailOn) > 0 {
		failing := 0
		for _, change := range result.Changes {
			if change.Fails {
				failing++
			}
		}
		line += fmt.Sprintf("; %d failing on %s", failing, strings.Join(opts.FailOn, ", "))
	}
	if opts.Report != "" && complete {
		line += "; see " + filepath.Join(opts.Report, "index.html")
	}
	return line
}

// tally returns "2 changed, 1 added".
func tally(changes []diff.Change, none string) string {
	counts := map[string]int{}
	for _, change := range changes {
		counts[change.Status]++
	}
	var parts []string
	for _, status := range []string{"changed", "added", "removed"} {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprint(counts[status], " ", status))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), none)
}

// comparisonFlags are those that diff and approve share.
type comparisonFlags struct {
	cmd                  *cobra.Command
	opts                 *diff.Options
	threshold, maxPixels string
	ignored              []string
	asJSON               bool
}

func addComparisonFlags(cmd *cobra.Command, opts *diff.Options) *comparisonFlags {
	f := &comparisonFlags{cmd: cmd, opts: opts}
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print the changes as JSON")
	addFlag(cmd, &f.threshold, "threshold", "0-1", "how far a colour may move, by pixelmatch's measure (default: 0, exact)")
	cmd.Flags().BoolVar(&opts.IgnoreAntialiasing, "ignore-antialiasing", false, "pass pixels that look like smoothed edges")
	addFlag(cmd, &f.maxPixels, "max-pixels", "N", "how many pixels of an image may differ (default: 0)")
	cmd.Flags().StringArrayVar(&f.ignored, "ignore", nil, "an area `X,Y,W,H` of every image in which pixels may differ; may be repeated")
	cmd.Flags().BoolVar(&opts.Pages, "pages", false, "also compare screenshots of the HTML pages")
	addFlag(cmd, &opts.Browser, "browser", "PATH", "the browser for pages and SVG (default: $CLEAVE_BROWSER, or the first found)")
	return f
}

func (f *comparisonFlags) parse() error {
	var problems usageErrors
	check := func(flag, text, wanted string, sound bool) {
		if !sound && f.cmd.Flags().Changed(flag) {
			problems = append(problems, render.Diagnostic{Option: flag, Message: fmt.Sprintf("expected %s, not %q", wanted, text)})
		}
	}
	var err error
	f.opts.Threshold, err = strconv.ParseFloat(f.threshold, 64)
	check("threshold", f.threshold, "a number from 0 to 1", err == nil)
	f.opts.MaxPixels, err = strconv.Atoi(f.maxPixels)
	check("max-pixels", f.maxPixels, "a whole number", err == nil)
	for _, text := range f.ignored {
		area, sound := parseArea(text)
		check("ignore", text, "X,Y,W,H in pixels from the top left, with W and H above 0", sound)
		f.opts.Ignore = append(f.opts.Ignore, area)
	}
	if problems != nil {
		return problems
	}
	return nil
}

func parseArea(text string) (area image.Rectangle, sound bool) {
	var n []int
	for field := range strings.SplitSeq(text, ",") {
		value, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil || value < 0 {
			return area, false
		}
		n = append(n, min(value, math.MaxInt32/2))
	}
	if len(n) != 4 {
		return area, false
	}
	area = image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3])
	return area, !area.Empty()
}

// print writes the warnings, and then the changes: as JSON, or a line each and a last line.
func (f *comparisonFlags) print(result diff.Result, last string) error {
	warn(f.cmd, result.Warnings...)
	if f.asJSON {
		encoder := json.NewEncoder(f.cmd.OutOrStdout())
		encoder.SetEscapeHTML(false)
		return encoder.Encode(map[string]any{"changes": result.Changes})
	}
	var lines strings.Builder
	for _, change := range result.Changes {
		line := fmt.Sprintf("%s: %s [%s]", change.Path, change.Summary, strings.Join(change.Classes, ", "))
		// A file's name or a label must not start a line of its own, or steer the terminal.
		lines.WriteString(strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return unicode.ReplacementChar
			}
			return r
		}, line) + "\n")
	}
	_, err := io.WriteString(f.cmd.OutOrStdout(), lines.String()+last+"\n")
	return err
}

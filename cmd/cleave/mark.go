package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/handout"
)

func markCommand() *cobra.Command {
	var opts handout.MarkOptions
	cmd := &cobra.Command{
		Use:   "mark DIR RESPONSES",
		Short: "Mark a class's responses to a handout, and write feedback",
		Example: `  cleave mark sheet-handout sheet-handout/responses.csv    sheet-handout/marked/marks.csv, feedback/, summary.html
  cleave mark sheet-handout form.xlsx --repeats last
  cleave mark sheet-handout form.xlsx --gradebook canvas.csv`,
		Args: cobra.MaximumNArgs(2),
	}
	cmd.Flags().SortFlags = false
	addFlag(cmd, &opts.Output, "output,o", "DIR", "the folder to write (default: marked, in the handout's folder)")
	addFlag(cmd, &opts.IDColumn, "id-column", "NAME", "the responses' column of ids, by heading or by number from 1 (default: detected)")
	addFlag(cmd, &opts.Repeats, "repeats", "first|last", "which row to mark of a student who has several (default: none)")
	addFlag(cmd, &opts.Gradebook, "gradebook", "FILE", "a Canvas or Moodle export, to copy with the totals filled in")
	addFlag(cmd, &opts.GradebookColumn, "gradebook-column", "NAME", "the assignment to fill in (default: the sheet's title)")
	addFlag(cmd, &opts.Encoding, "encoding", "NAME", "the files' encoding, such as gbk (default: UTF-8)")
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "fail on warnings")
	cmd.Flags().BoolVar(&opts.Force, "force", false, "replace edited pages; your entries in marks.csv are always kept")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 2 {
			opts.Handout, opts.Responses = args[0], args[1]
		}
		defer showProgress(cmd)()
		result, err := handout.Mark(cmd.Context(), opts)
		if err != nil {
			return err
		}
		warn(cmd, result.Warnings...)
		reportMarking(cmd.OutOrStdout(), result)
		return nil
	}
	return cmd
}

func reportMarking(w io.Writer, result handout.MarkResult) {
	fmt.Fprintf(w, "marked %d of %s in %s, with %s\n",
		result.Responded, count(result.Students, "student"), result.Output, count(result.Complete, "complete total"))
	if result.Open > 0 {
		fmt.Fprintf(w, "%s left for you, listed in summary.html: type the marks into marks.csv, and run this again\n",
			count(result.Open, "part"))
	}
	if result.Unchecked > 0 {
		fmt.Fprintf(w, "%s marked on the typed answer alone, with working to check: see summary.html\n", count(result.Unchecked, "part"))
	}
	if result.GradebookColumn != "" {
		fmt.Fprintf(w, "put %s under %q in %s\n",
			count(result.Grades, "grade"), result.GradebookColumn, filepath.Join(result.Output, "gradebook.csv"))
	}
}

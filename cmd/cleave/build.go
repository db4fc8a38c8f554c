package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/site"
)

func buildCommand() *cobra.Command {
	var opts site.Options
	cmd := &cobra.Command{
		Use:   "build [SRC]",
		Short: "Build a Markdown file, a folder of them, or the built-in explainer",
		Example: `  cleave build                          the built-in explainer, as out/index.html
  cleave build lecture.md               out/lecture.html, and its figures under out/figures
  cleave build lecture.md --pdf         also out/lecture.pdf
  cleave build lecture.md --slides      also out/lecture.slides.html
  cleave build course -o site --strict  every page of a folder; warnings fail`,
		Args: argumentCount(0, 1),
	}
	addFlag(cmd, &opts.Output, "output,o", "DIR", "the folder to write (default: out)")
	addContentFlags(cmd, &opts)
	cmd.Flags().BoolVar(&opts.Notes, "notes", false, "include ::: notes blocks in the slides, for the speaker's view")
	cmd.Flags().BoolVar(&opts.SingleFile, "single-file", false, "make each page one file that can be mailed")
	addFlag(cmd, &opts.BaseURL, "base-url", "URL", "where the site is published, for its sitemap and link previews")
	cmd.Flags().BoolVar(&opts.NoCache, "no-cache", false, "build every page afresh, and keep nothing for the next build")
	pageFlags{&opts.Lang, &opts.Encoding, &opts.Browser, &opts.PDF, &opts.Safe, &opts.Strict, &opts.Force}.add(cmd)
	addExecuteFlags(cmd, &opts.Execute, &opts.Python)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if opts.Source, err = sourceOf(args); err != nil {
			return err
		}
		defer showProgress(cmd)()
		result, err := site.Build(cmd.Context(), opts)
		if err != nil && len(result.Pages) == 0 {
			return err
		}
		reportAsides(cmd, result)
		if len(result.Pages) == 0 {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "wrote no pages: all are drafts")
			return err
		}
		made := count(len(result.Pages), "page") + ", " + count(result.Figures, "figure")
		if len(result.Decks) > 0 {
			made += ", " + count(len(result.Decks), "deck")
		}
		if err != nil {
			made += ", but no PDF"
		} else if opts.PDF {
			made += ", " + count(len(result.Pages)+len(result.Decks), "PDF")
		}
		unchanged := ""
		if result.Unchanged > 0 {
			unchanged = "; " + count(result.Unchanged, "page") + " unchanged"
		}
		_, unsaid := fmt.Fprintf(cmd.OutOrStdout(), "wrote %s (%s)%s\n", result.Pages[0], made, unchanged)
		return cmp.Or(err, unsaid)
	}
	return cmd
}

// reportAsides prints a build's warnings and notices.
func reportAsides(cmd *cobra.Command, result site.Result) {
	warn(cmd, result.Warnings...)
	for _, notice := range result.Notices {
		fmt.Fprintln(cmd.OutOrStdout(), notice)
	}
}

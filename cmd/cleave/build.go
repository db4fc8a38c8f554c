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
  cleave build course -o site --strict  every page of a folder; warnings fail`,
		Args: cobra.MaximumNArgs(1),
	}
	addFlag(cmd, &opts.Output, "output,o", "DIR", "the folder to write (default: out)")
	addContentFlags(cmd, &opts)
	cmd.Flags().BoolVar(&opts.SingleFile, "single-file", false, "make each page one file that can be mailed")
	addFlag(cmd, &opts.BaseURL, "base-url", "URL", "where the site is published, for its sitemap and link previews")
	cmd.Flags().BoolVar(&opts.NoCache, "no-cache", false, "build every page afresh, and keep nothing for the next build")
	pageFlags{&opts.Lang, &opts.Encoding, &opts.Browser, &opts.PDF, &opts.Safe, &opts.Strict, &opts.Force}.add(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if opts.Source, err = sourceOf(args); err != nil {
			return err
		}
		defer showProgress(cmd)()
		result, err := site.Build(cmd.Context(), opts)
		if err != nil && len(result.Pages) == 0 {
			return err
		}
		for _, warning := range result.Warnings {
			warn(cmd)(warning)
		}
		if len(result.Pages) == 0 {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "wrote no pages: all are drafts")
			return err
		}
		made := count(len(result.Pages), "page") + ", " + count(result.Figures, "figure")
		if err != nil {
			made += ", but no PDF"
		} else if opts.PDF {
			made += ", " + count(len(result.Pages), "PDF")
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

// pageFlags are those that build and handout share.
type pageFlags struct {
	lang, encoding, browser  *string
	pdf, safe, strict, force *bool
}

func (f pageFlags) add(cmd *cobra.Command) {
	readingFlags{f.lang, f.encoding, f.safe, f.strict}.add(cmd)
	cmd.Flags().BoolVar(f.pdf, "pdf", false, "also print each page as a PDF, through Chrome, Chromium or Edge")
	addFlag(cmd, f.browser, "browser", "PATH", "the browser for --pdf (default: $CLEAVE_BROWSER, or the first found)")
	cmd.Flags().BoolVar(f.force, "force", false, "replace files that cleave did not write")
}

// readingFlags say how Markdown is read.
type readingFlags struct {
	lang, encoding *string
	safe, strict   *bool
}

func (f readingFlags) add(cmd *cobra.Command) {
	addFlag(cmd, f.lang, "lang", "en|zh", "the language of pages that do not say (default: detected)", "en", "zh")
	addFlag(cmd, f.encoding, "encoding", "NAME", "the encoding of files that are not UTF-8 (default: detected)")
	cmd.Flags().BoolVar(f.safe, "safe", false, "leave out raw HTML, for Markdown from others")
	cmd.Flags().BoolVar(f.strict, "strict", false, "fail on warnings")
}

// addContentFlags declares those that bring in what is left out by default.
func addContentFlags(cmd *cobra.Command, opts *site.Options) {
	cmd.Flags().BoolVar(&opts.Solutions, "solutions", false, "include exercises' keys and ::: solution blocks")
	cmd.Flags().BoolVar(&opts.Drafts, "drafts", false, "include a folder's drafts")
}

// sourceOf returns "", which stands for the explainer, only if no source is named.
func sourceOf(args []string) (string, error) {
	if len(args) == 0 {
		return "", nil
	} else if args[0] == "" {
		return "", usageErrors{{Message: "the source's name is empty", Hint: "name a Markdown file or a folder"}}
	}
	return args[0], nil
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/site"
)

func expandCommand() *cobra.Command {
	var opts site.ExpandOptions
	cmd := &cobra.Command{
		Use:   "expand SRC",
		Short: "Write plain Markdown and images, for Hugo, Jekyll, MkDocs, pandoc or GitHub",
		Example: `  cleave expand notes -o content --for hugo
  cleave expand notes -o docs --for mkdocs
  cleave expand lecture.md -o plain --for pandoc --storyboards
  cleave expand lecture.md -o deck --for pandoc --steps --format pdf`,
		Args: argumentCount(1, 1),
	}
	addFlag(cmd, &opts.Output, "output,o", "DIR", "the folder to write (default: out)")
	addFlag(cmd, &opts.For, "for", "NAME", "the publisher: github, hugo, jekyll, mkdocs or pandoc (default: commonmark)",
		"commonmark", "github", "hugo", "jekyll", "mkdocs", "pandoc")
	addFlag(cmd, &opts.Format, "format", "svg|png|pdf", "the images to show (default: png for pandoc, otherwise svg)", "svg", "png", "pdf")
	addFlag(cmd, &opts.BaseURL, "base-url", "URL", "where DIR is published, if figures' addresses cannot be relative")
	addLangFlag(cmd, &opts.Lang)
	addEncodingFlag(cmd, &opts.Encoding)
	cmd.Flags().BoolVar(&opts.Storyboards, "storyboards", false, "show each stepper's key frames, and not only its result")
	cmd.Flags().BoolVar(&opts.Steps, "steps", false, "show an image for each key frame, of which pandoc makes a slide")
	cmd.Flags().BoolVar(&opts.Notes, "notes", false, "for pandoc, include ::: notes blocks as the speaker's notes")
	cmd.Flags().BoolVar(&opts.Solutions, "solutions", false, "include exercises' keys and ::: solution blocks")
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "fail on warnings")
	cmd.Flags().BoolVar(&opts.Force, "force", false, "replace files that cleave did not write")
	addExecuteFlags(cmd, &opts.Execute, &opts.Python)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if opts.Source, err = sourceOf(args); err != nil {
			return err
		}
		defer showProgress(cmd)()
		result, err := site.Expand(cmd.Context(), opts)
		if err != nil {
			return err
		}
		reportAsides(cmd, result)
		made := "no pages: all are drafts"
		if len(result.Pages) > 0 {
			made = fmt.Sprintf("%s (%s, %s)", result.Pages[0], count(len(result.Pages), "page"), count(result.Figures, "figure"))
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), "wrote", made)
		return err
	}
	return cmd
}

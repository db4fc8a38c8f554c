package main

import (
	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
)

func figureCommand(kinds []render.Kind) *cobra.Command {
	parent := &cobra.Command{
		Use:   "figure KIND [--option value…] -o FILE",
		Short: "Draw one figure as SVG, PNG, PDF or GIF",
		Example: `  cleave figure tromino --k 4 --hole 3,3 -o board.svg
  cleave figure closest-pair --file towns.csv --step strip --theme print -o strip.png
  cleave figure hull --random 12 --show storyboard -o steps.png
  cleave figure merge-sort --step all -o steps.pdf
  cleave figure merge-sort --step all -o 'step-%02d.png'
  cleave figure hanoi -o hanoi.gif`,
		DisableFlagsInUseLine: true,
	}
	return addKinds(parent, kinds, kindAction{
		common: []string{"label", "caption", "alt", "width", "show", "frames", "notes", "expect", "seed", "encoding"},
		suffix: " -o figure.svg",
		setUp:  setUpFigure,
	})
}

func setUpFigure(cmd *cobra.Command, kind render.Kind, opts *render.Options) func() error {
	steps := []string{"last", "all"}
	for _, frame := range kind.Frames {
		steps = append(steps, frame.Name)
	}
	var path string
	addFlag(cmd, &path, "output,o", "FILE", "the .svg, .png, .pdf or .gif file to write, or - for SVG on stdout")
	addFlag(cmd, &opts.Step, "step", "STEP",
		"the step to draw: a number from 1, its name, or all (default: last; for a GIF, all)", steps...)
	addPictureFlags(cmd, &opts.Theme, &opts.Lang, &opts.Force)
	return func() error {
		switch path {
		case "":
			return usageErrors{{
				Option: "output", Message: "say where to write the figure", Hint: "add -o figure.svg, -o figure.png, or -o - for stdout",
			}}
		case "-":
			return render.Figure(cmd.Context(), cmd.OutOrStdout(), kind.Name, *opts)
		}
		return render.FigureFile(cmd.Context(), path, kind.Name, *opts)
	}
}

func addPictureFlags(cmd *cobra.Command, theme, lang *string, force *bool) {
	addFlag(cmd, theme, "theme", "light|dark|print", "the colours (default: light)", "light", "dark", "print")
	addFlag(cmd, lang, "lang", "en|zh", "the language of labels (default: en)", "en", "zh")
	cmd.Flags().BoolVar(force, "force", false, "replace a file that cleave did not write")
}

package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/contest"
)

func checkCommand() *cobra.Command {
	var opts contest.Options
	cmd := &cobra.Command{
		Use:   "check tromino INPUT ANSWER [-o FILE]",
		Short: "Judge a tiling, and name or draw its first fault",
		Long: `Judge a tiling in the format of "cleave solve tromino". Any valid tiling is accepted, in any order.

The exit status is 0 if it is accepted, 1 if it is rejected, and 2 for an error. One file may be - for stdin.`,
		Example: `  cleave check tromino board.in student.out
  ./student < board.in | cleave check tromino board.in - -o fault.png`,
		Args:                  argumentCount(3, 3),
		ValidArgsFunction:     problemThenFiles("tromino"),
		DisableFlagsInUseLine: true,
	}
	addFlag(cmd, &opts.Picture, "output,o", "FILE", "a .svg, .png or .pdf file in which to draw the answer, with its fault marked")
	addFlag(cmd, &opts.Width, "width", "PX", "the picture's width (default: suits the board)")
	addPictureFlags(cmd, &opts.Theme, &opts.Lang, &opts.Force)
	addEncodingFlag(cmd, &opts.Encoding)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer showProgress(cmd)()
		opts.Stdin, opts.Warn = cmd.InOrStdin(), warner(cmd)
		verdict, err := contest.Check(cmd.Context(), args[0], args[1], args[2], opts)
		if err != nil {
			return err
		}
		if _, err = fmt.Fprintln(cmd.OutOrStdout(), verdict); err == nil && !verdict.Accepted {
			return errNegative
		}
		return err
	}
	return cmd
}

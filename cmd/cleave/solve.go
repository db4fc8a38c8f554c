package main

import (
	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/contest"
)

func solveCommand() *cobra.Command {
	var opts contest.Options
	cmd := &cobra.Command{
		Use:   "solve tromino|hilbert [FILE]",
		Short: "Answer an input in a programming contest's format",
		Long: `Answer an input in a programming contest's format, from FILE or else stdin.

tromino (Luogu P1228) reads k, then the hole's row and column, and writes "row col shape" for each piece.
hilbert (AcWing 98, POJ 3889) reads a count, then lines "level A B", and writes each distance in metres.`,
		Example: `  echo 3 3 3 | cleave solve tromino     an 8×8 board with a hole at (3, 3)
  cleave solve hilbert city.in > city.out`,
		Args:              argumentCount(1, 2),
		ValidArgsFunction: problemThenFiles("tromino", "hilbert"),
	}
	addEncodingFlag(cmd, &opts.Encoding)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer showProgress(cmd)()
		file := "-"
		if len(args) > 1 {
			file = args[1]
		}
		opts.Stdin = cmd.InOrStdin()
		return contest.Solve(cmd.Context(), cmd.OutOrStdout(), args[0], file, opts)
	}
	return cmd
}

func problemThenFiles(problems ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return problems, cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveDefault
	}
}

package main

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
)

func runCommand(kinds []render.Kind) *cobra.Command {
	parent := &cobra.Command{
		Use:   "run KIND [--option value…] [--json]",
		Short: "Print an algorithm's results without a picture",
		Example: `  cleave run hilbert --level 3 --from 4 --to 33
  cleave run hull --points '[[0,0],[4,0],[1,1],[0,3]]' --json`,
		DisableFlagsInUseLine: true,
	}
	return addKinds(parent, kinds, kindAction{common: []string{"expect", "seed", "encoding"}, setUp: setUpRun})
}

func setUpRun(cmd *cobra.Command, kind render.Kind, opts *render.Options) func() error {
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	return func() error {
		values, err := render.Run(cmd.Context(), kind.Name, *opts)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(cmd.OutOrStdout())
		if *asJSON {
			separator := "{"
			for _, value := range values {
				fmt.Fprintf(out, "%s%q:%s", separator, value.Name, value.JSON)
				separator = ","
			}
			fmt.Fprintln(out, "}")
		} else {
			for _, value := range values {
				fmt.Fprintf(out, "%s: %s\n", value.Name, value.Text)
			}
		}
		return out.Flush()
	}
}

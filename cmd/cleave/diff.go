package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/diff"
)

func diffCommand() *cobra.Command {
	var opts diff.Options
	cmd := &cobra.Command{Use: "diff OLD NEW", Short: "Compare two images", Args: argumentCount(2, 2)}
	asJSON := cmd.Flags().Bool("json", false, "print the changes as JSON")
	cmd.Flags().Float64Var(&opts.Threshold, "threshold", 0, "how far a colour may move, from 0 to 1")
	cmd.Flags().BoolVar(&opts.IgnoreAntialiasing, "ignore-antialiasing", false, "pass pixels that look like smoothed edges")
	cmd.Flags().IntVar(&opts.MaxPixels, "max-pixels", 0, "how many pixels of an image may differ")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		result, err := diff.Compare(cmd.Context(), args[0], args[1], opts)
		if err != nil {
			return err
		}
		if *asJSON {
			err = json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]any{"changes": append([]diff.Change{}, result.Changes...)})
		} else if len(result.Changes) > 0 {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", result.Changes[0].Path, result.Changes[0].Summary)
		}
		if err == nil && len(result.Changes) > 0 {
			return errNegative
		}
		return err
	}
	return cmd
}

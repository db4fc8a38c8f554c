package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/diff"
)

func approveCommand() *cobra.Command {
	var opts diff.ApproveOptions
	cmd := &cobra.Command{
		Use:   "approve OLD NEW [GLOB…]",
		Short: "Accept changes into a baseline, or start one",
		Long: `Copy into the baseline OLD what "cleave diff OLD NEW" lists, or the part of it that the globs select.

A glob without a slash matches a figure's label, a file or a folder at any depth. With one, it
matches from the top, and ** stands for any folders.`,
		Example: `  cleave approve baseline out                 start a baseline, or accept every change
  cleave approve baseline out fig-hull        accept one figure
  cleave approve baseline out 'figures/zh/*'  accept some pages' figures
  cleave approve baseline out --prune         also delete what has been removed`,
		Args: argumentCount(2, 1<<30),
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().BoolVar(&opts.Prune, "prune", false, "delete from the baseline what has been removed")
	flags := addComparisonFlags(cmd, &opts.Options)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := flags.parse(); err != nil {
			return err
		}
		opts.Globs = args[2:]
		defer showProgress(cmd)()
		result, err := diff.Approve(cmd.Context(), args[0], args[1], opts)
		if err != nil {
			return err
		}
		last := "approved into " + args[0] + ": " + tally(result.Changes, "nothing")
		replaces := func(c diff.Change) bool { return c.Status != "added" }
		if !flags.asJSON && !slices.ContainsFunc(result.Changes, replaces) {
			result.Changes = nil // of a new baseline, the count says all
		}
		return flags.print(result, last)
	}
	return cmd
}

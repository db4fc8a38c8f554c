package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/site"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init DIR",
		Short:   "Write the explainer's sources as a course to edit",
		Example: "  cleave init course && cleave build course",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usageErrors{{Message: "init needs the name of one folder", Hint: "try cleave init course"}}
			}
			paths, err := site.Init(args[0])
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s in %s; build them with: cleave build %[2]s\n",
					count(len(paths), "file"), args[0])
			}
			return err
		},
	}
}

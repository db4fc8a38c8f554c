package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/site"
)

func serveCommand() *cobra.Command {
	var opts site.ServeOptions
	cmd := &cobra.Command{
		Use:   "serve [SRC]",
		Short: "Preview pages in a browser, which follows each save",
		Example: `  cleave serve lecture.md
  cleave serve course --drafts --solutions
  cleave serve course --port 8080`,
		Args: argumentCount(0, 1),
	}
	cmd.Flags().IntVar(&opts.Port, "port", 0, "the port on 127.0.0.1 (default: the first that is free from 1414)")
	addContentFlags(cmd, &opts.Options)
	readingFlags{&opts.Lang, &opts.Encoding, &opts.Safe, &opts.Strict}.add(cmd)
	addExecuteFlags(cmd, &opts.Execute, &opts.Python)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if opts.Source, err = sourceOf(args); err != nil {
			return err
		}
		started := false
		opts.Built = func(address string, result site.Result, err error) {
			warn(cmd, result.Warnings...)
			if err != nil {
				report(cmd.ErrOrStderr(), err)
			} else if started {
				rebuilt := count(len(result.Pages)-result.Unchanged, "page")
				fmt.Fprintln(cmd.ErrOrStderr(), time.Now().Format(time.TimeOnly), "rebuilt", rebuilt)
			}
			if !started {
				fmt.Fprintf(cmd.OutOrStdout(), "serving %s (Ctrl-C stops)\n", address)
			}
			started = true
		}
		return site.Serve(cmd.Context(), opts)
	}
	return cmd
}

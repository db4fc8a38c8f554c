package main

import (
	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/site"
)

func mdbookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mdbook",
		Short: "Put figures and steppers into an mdBook, as its preprocessor",
		Example: `  mdBook runs it, given this in book.toml:

  [preprocessor.cleave]
  command = "cleave mdbook"
  after = ["links"]
  solutions = false    # also maths, drafts, strict, lang and encoding

  Trace blocks run only with: CLEAVE_EXECUTE=1 mdbook build`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if isTerminal(cmd.InOrStdin()) {
				return usageErrors{{Message: "this command reads a book from mdBook, which runs it", Hint: "see cleave mdbook --help"}}
			}
			warnings, err := site.MdBook(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
			warn(cmd, warnings...)
			return err
		},
	}
	// A renderer that was turned down would be given the chapters as typed, answers and all.
	cmd.AddCommand(&cobra.Command{
		Use:   "supports RENDERER",
		Short: "Tell mdBook that its renderer is supported, as all are",
		Args:  cobra.ExactArgs(1),
		Run:   func(*cobra.Command, []string) {},
	})
	return cmd
}

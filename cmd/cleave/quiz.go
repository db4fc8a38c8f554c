package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render/handout"
)

func quizCommand() *cobra.Command {
	var opts handout.QuizOptions
	cmd := &cobra.Command{
		Use:   "quiz SRC --variants N --format moodle|qti",
		Short: "Make a question bank for Moodle or Canvas",
		Example: `  cleave quiz sheet.md --variants 20 --format moodle    sheet-quiz.xml
  cleave quiz sheet.md --variants 20 --format qti -o week3.zip`,
		Args: argumentCount(0, 1),
	}
	cmd.Flags().SortFlags = false
	addFlag(cmd, new(string), "variants", "N", "how many different questions to make of each exercise")
	addFlag(cmd, &opts.Format, "format", "moodle|qti", "Moodle XML, or a QTI 1.2 zip for Canvas (default: by -o)", "moodle", "qti")
	addFlag(cmd, &opts.Output, "output,o", "FILE", "the file to write (default: the sheet's name with -quiz)")
	addFlag(cmd, new(string), "seed", "N", "decides the instances (default: a secret one, which the file keeps)")
	readingFlags{&opts.Lang, &opts.Encoding, &opts.Safe, &opts.Strict}.add(cmd)
	cmd.Flags().BoolVar(&opts.Force, "force", false, "replace another sheet's bank, a secret seed, or a file that is not cleave's")
	addExecuteFlags(cmd, &opts.Execute, &opts.Python)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			opts.Source = args[0]
		}
		if err := parseDealing(cmd, &opts.Variants, &opts.Seed); err != nil {
			return err
		}
		defer showProgress(cmd)()
		result, err := handout.Quiz(cmd.Context(), opts)
		if err != nil {
			return err
		}
		warn(cmd, result.Warnings...)
		w := cmd.OutOrStdout()
		fmt.Fprintf(w, "wrote %s, which holds the answers\n", result.Output)
		for _, group := range result.Groups {
			questions := count(group.Questions, "question")
			if group.Essays > 0 {
				questions += " (" + count(group.Essays, "essay") + ")"
			}
			fmt.Fprintf(w, "%s: %s, out of %v\n", group.Name, questions, group.Marks)
		}
		if result.SeedIsSecret {
			fmt.Fprintf(w, "the file keeps its secret seed; to make the same bank elsewhere, pass --seed %d\n", result.Seed)
		}
		return nil
	}
	return cmd
}

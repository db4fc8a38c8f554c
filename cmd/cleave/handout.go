package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/handout"
)

func handoutCommand() *cobra.Command {
	var opts handout.Options
	var columns string
	cmd := &cobra.Command{
		Use:   "handout SRC (--roster FILE | --variants N)",
		Short: "Make a different sheet and a worked key for every student",
		Example: `  cleave handout sheet.md --roster class.xlsx --pdf    sheet-handout/sheets.pdf, keys.pdf, answers.csv
  cleave handout sheet.md --variants 4 --seed 2027
  cleave handout sheet.md --roster class.xlsx --only 0042`,
		Args: argumentCount(0, 1),
	}
	cmd.Flags().SortFlags = false
	addFlag(cmd, &opts.Roster, "roster", "FILE", "the students: CSV, TSV, xlsx, or a name a line")
	addFlag(cmd, new(string), "variants", "N", "instead of a roster, make this many different sheets")
	addFlag(cmd, &opts.Output, "output,o", "DIR", "the folder to write (default: the sheet's name with -handout)")
	addFlag(cmd, new(string), "seed", "N", "decides everyone's instances (default: the front matter's, or a secret one)")
	addFlag(cmd, &opts.Only, "only", "ID", "write one student's sheet and key, and leave the others")
	addFlag(cmd, &columns, "columns", "id[,name[,name]]", "the roster's columns, by header or by number from 1 (default: detected)")
	addFlag(cmd, &opts.Worksheet, "worksheet", "NAME", "the workbook's tab that holds the roster (default: detected)")
	pageFlags{&opts.Lang, &opts.Encoding, &opts.Browser, &opts.PDF, &opts.Safe, &opts.Strict, &opts.Force}.add(cmd)
	cmd.Flags().Lookup("encoding").Usage = "the roster's encoding, such as gbk; with --variants, the sheet's (default: UTF-8)"
	addExecuteFlags(cmd, &opts.Execute, &opts.Python)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			opts.Source = args[0]
		}
		if cmd.Flags().Changed("columns") {
			opts.Columns = strings.Split(columns, ",")
		}
		if err := parseDealing(cmd, &opts.Variants, &opts.Seed); err != nil {
			return err
		}
		defer showProgress(cmd)()
		result, err := handout.Build(cmd.Context(), opts)
		warn(cmd, result.Warnings...)
		if result.Students > 0 {
			summarise(cmd.OutOrStdout(), result)
		}
		return err
	}
	return cmd
}

// parseDealing reads --variants and --seed, where they are given.
func parseDealing(cmd *cobra.Command, variants *int, seed **int64) error {
	var problems usageErrors
	whole := func(name string, least int64) *int64 {
		if !cmd.Flags().Changed(name) {
			return nil
		}
		text := cmd.Flag(name).Value.String()
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n < least {
			problems = append(problems, render.Diagnostic{
				Option: name, Message: fmt.Sprintf("expected a whole number from %d, not %q", least, text), Hint: "write digits only",
			})
		}
		return &n
	}
	if n := whole("variants", 1); n != nil {
		*variants = int(min(*n, 1<<30))
	}
	if *seed = whole("seed", 0); problems != nil {
		return problems
	}
	return nil
}

func summarise(w io.Writer, result handout.Result) {
	fmt.Fprintf(w, "wrote %s and %s in %s\n", count(result.Students, "sheet"), count(result.Students, "key"), result.Output)
	for _, e := range result.Exercises {
		fmt.Fprintf(w, "%s: %s, %s\n", e.Label, count(e.Instances, "distinct instance"), count(e.Answers, "distinct answer"))
		if e.Instances == 1 && len(e.Shared) > 0 {
			fmt.Fprintln(w, "  all students share it")
			continue
		}
		for _, ids := range e.Shared {
			fmt.Fprintf(w, "  shared by %s\n", strings.Join(ids, ", "))
		}
	}
	if len(result.Changed) > 0 {
		fmt.Fprintf(w, "the instances of %s changed, so their earlier sheets do not match these keys: %s\n",
			count(len(result.Changed), "student"), someOf(result.Changed))
	}
	if len(result.Removed) > 0 {
		fmt.Fprintf(w, "removed the sheets and keys of %s not in the class: %s\n",
			count(len(result.Removed), "student"), someOf(result.Removed))
	}
	if result.SeedIsSecret {
		fmt.Fprintf(w, "the secret seed is kept in %s; to pin it, pass --seed %d or put seed: %[2]d in the front matter\n",
			filepath.Join(result.Output, "handout.json"), result.Seed)
	}
}

func someOf(ids []string) string {
	const most = 10
	if len(ids) > most {
		return strings.Join(ids[:most], ", ") + ", …"
	}
	return strings.Join(ids, ", ")
}

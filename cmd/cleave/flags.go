package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cleave/cleave/render"
)

// A textFlag holds a flag's text for the library to parse, and refuses to be given twice.
type textFlag struct {
	text  *string
	name  string
	form  string
	given bool
}

func (f *textFlag) String() string { return *f.text }
func (f *textFlag) Type() string   { return f.form }

func (f *textFlag) Set(text string) error {
	if f.given {
		return errors.New("this flag is given twice")
	}
	if text == "" && f.name == "output" { // an unset variable must not send solutions to the public folder
		return errors.New("the name is empty")
	}
	*f.text, f.given = text, true
	return nil
}

// addFlag declares a flag whose name may be followed by its one-letter form, as in "output,o".
func addFlag(cmd *cobra.Command, target *string, names, form, help string, choices ...string) {
	name, letter, _ := strings.Cut(names, ",")
	cmd.Flags().VarP(&textFlag{text: target, name: name, form: form}, name, letter, strings.ReplaceAll(help, "`", ""))
	if form != "PATH" && form != "FILE" && form != "DIR" {
		// This fails only for a flag that does not exist or already completes.
		_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
}

// flagError words the flag parser's errors as every other error is worded.
func flagError(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	var invalid *pflag.InvalidValueError
	var missing *pflag.ValueRequiredError
	problem := render.Diagnostic{Message: err.Error(), Hint: fmt.Sprintf("see %s --help", cmd.CommandPath())}
	switch {
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "":
		problem.Option, problem.Message = unknown.GetSpecifiedName(), cmd.CommandPath()+" has no such flag"
		// Cobra suggests commands but not flags, so offer it the flags as commands.
		flags := &cobra.Command{SuggestionsMinimumDistance: 2}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			flags.AddCommand(&cobra.Command{Use: flag.Name, Run: func(*cobra.Command, []string) {}})
		})
		if near := flags.SuggestionsFor(problem.Option); len(near) > 0 {
			problem.Hint = "did you mean --" + strings.Join(near, " or --") + "?"
		}
	case errors.As(err, &invalid):
		problem.Option, problem.Message = invalid.GetFlag().Name, invalid.Unwrap().Error()
	case errors.As(err, &missing):
		problem.Option, problem.Message = missing.GetFlag().Name, "this flag needs a value"
	}
	return usageErrors{problem}
}

// A kindAction is what `figure` or `run` does with a kind.
type kindAction struct {
	common []string // the common options that it takes
	suffix string   // ends each example
	// setUp adds the action's own flags, and returns what to run once they are parsed.
	setUp func(cmd *cobra.Command, kind render.Kind, opts *render.Options) func() error
}

// addKinds gives parent a subcommand per kind, whose flags are the kind's options.
func addKinds(parent *cobra.Command, kinds []render.Kind, action kindAction) *cobra.Command {
	parent.FParseErrWhitelist.UnknownFlags = true // so that a misspelt kind is the error, not its flags
	parent.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageErrors{{Message: cmd.Name() + " needs a kind", Hint: "use one of: " + strings.Join(kindNames(kinds), ", ")}}
		}
		return unknownKind(cmd, args[0])
	}
	for _, kind := range kinds {
		cmd := &cobra.Command{Use: kind.Name, Short: kind.Summary, Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions}
		cmd.Flags().SortFlags = false
		cmd.Example = examples(kind, "cleave "+parent.Name(), action.suffix)
		texts := map[string]*string{}
		for _, option := range kind.Options {
			if !option.Common || slices.Contains(action.common, option.Name) {
				texts[option.Name] = new(string)
				addFlag(cmd, texts[option.Name], option.Name, option.Form, describe(option), option.Choices...)
			}
		}
		opts := render.Options{Set: map[string]string{}, Warn: warner(cmd), Execute: true} // the user typed the code's name
		if texts["call"] != nil {
			addPythonFlag(cmd, &opts.Python)
		}
		run := action.setUp(cmd, kind, &opts)
		cmd.RunE = func(cmd *cobra.Command, _ []string) error {
			for name, text := range texts {
				if cmd.Flags().Changed(name) {
					opts.Set[name] = *text
				}
			}
			defer showProgress(cmd)()
			opts.Stdin = cmd.InOrStdin()
			return run()
		}
		parent.AddCommand(cmd)
	}
	return parent
}

func noArguments(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usageErrors{{
			Message: fmt.Sprintf("unexpected argument %q", args[0]),
			Hint:    "give each option as --name value, and quote a value that has spaces",
		}}
	}
	return nil
}

// unknownKind borrows the library's error, which suggests a name.
func unknownKind(cmd *cobra.Command, name string) error {
	_, err := render.Run(cmd.Context(), name, render.Options{})
	return err
}

func kindNames(kinds []render.Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
}

func describe(option render.Option) string {
	if option.Default == "" {
		return option.Help
	}
	return option.Help + " (default: " + option.Default + ")"
}

// examples rewrites a kind's example blocks as command lines.
func examples(kind render.Kind, command, suffix string) string {
	var lines []string
	for _, example := range kind.Examples {
		line := "  " + command + " " + kind.Name
		for option := range strings.Lines(example.Block) {
			name, value, _ := strings.Cut(strings.TrimSpace(option), ": ")
			if strings.ContainsAny(value, " []{}()*;&|<>$^") {
				value = "'" + value + "'"
			}
			line += " --" + name + " " + value
		}
		lines = append(lines, "  # "+example.Shows, line+suffix)
	}
	return strings.Join(lines, "\n")
}

func addEncodingFlag(cmd *cobra.Command, encoding *string) {
	addFlag(cmd, encoding, "encoding", "NAME", "the encoding of files with no byte-order mark, such as gbk (default: UTF-8)")
}

func argumentCount(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		hint := "write it as: cleave " + cmd.Use
		switch {
		case len(args) < least:
			return usageErrors{{Message: cmd.Name() + " needs " + count(least-len(args), "more argument"), Hint: hint}}
		case len(args) > most:
			return usageErrors{{Message: "unexpected argument " + strconv.Quote(args[most]), Hint: hint}}
		}
		return nil
	}
}

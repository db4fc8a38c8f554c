package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
)

func kindsCommand(kinds []render.Kind) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "kinds [KIND]",
		Short: "List the kinds of figure, or one kind's options and values",
		Example: `  cleave kinds
  cleave kinds closest-pair
  cleave kinds hull --schema`,
		Args:      argumentCount(0, 1),
		ValidArgs: kindNames(kinds),
	}
	asSchema := cmd.Flags().Bool("schema", false, "print the JSON Schema of a block's options")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := cmd.OutOrStdout()
		if len(args) == 0 {
			if *asSchema {
				return printJSON(out, schemaOfAll(kinds))
			}
			return listKinds(out, kinds)
		}
		i := slices.Index(kindNames(kinds), args[0])
		switch {
		case i < 0:
			return unknownKind(cmd, args[0])
		case *asSchema:
			return printJSON(out, kinds[i].Schema)
		}
		return describeKind(out, kinds[i])
	}
	return cmd
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// schemaOfAll accepts a block of any kind, and has each kind's own schema under $defs.
func schemaOfAll(kinds []render.Kind) map[string]any {
	definitions := map[string]any{}
	var references []any
	var dialect any
	for _, kind := range kinds {
		var schema map[string]json.RawMessage
		_ = json.Unmarshal(kind.Schema, &schema) // the library wrote it
		dialect = schema["$schema"]
		delete(schema, "$schema") // allowed only at the root
		definitions[kind.Name] = schema
		references = append(references, map[string]string{"$ref": "#/$defs/" + kind.Name})
	}
	return map[string]any{"$schema": dialect, "$defs": definitions, "anyOf": references}
}

func listKinds(w io.Writer, kinds []render.Kind) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, kind := range kinds {
		var options, values []string
		for _, option := range kind.Options {
			if !option.Common {
				options = append(options, option.Name)
			}
		}
		for _, value := range kind.Values {
			values = append(values, value.Name)
		}
		fmt.Fprintf(table, "%s\t%s\n\toptions: %s\n\tvalues: %s\n",
			kind.Name, kind.Summary, strings.Join(options, ", "), strings.Join(values, ", "))
	}
	fmt.Fprintln(table, "\nRun `cleave kinds KIND` for details.")
	return table.Flush()
}

func describeKind(w io.Writer, kind render.Kind) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s: %s.\n\nOptions:\n", kind.Name, kind.Summary)
	for i, option := range kind.Options {
		if option.Common && !kind.Options[max(i-1, 0)].Common {
			fmt.Fprintln(table, "\nCommon options:")
		}
		fmt.Fprintf(table, "  %s %s\t%s\n", option.Name, option.Form, describe(option))
	}
	printTerms := func(heading string, terms []render.Term) {
		fmt.Fprintf(table, "\n%s:\n", heading)
		for _, term := range terms {
			fmt.Fprintf(table, "  %s\t%s\n", term.Name, term.Help)
		}
	}
	printTerms("Values", kind.Values)
	if kind.Questions != nil {
		printTerms("Questions, for ask", kind.Questions)
	}
	printTerms("Named steps", append(kind.Frames, render.Term{Name: "last", Help: "the result"}))
	if len(kind.Marks) > 0 {
		printTerms("Marks, for a listing of your own (end a line with a comment such as // @"+kind.Marks[0].Name+")", kind.Marks)
	}
	fmt.Fprintf(table, "\nLimits:\n  %s\n", strings.Join(kind.Limits, "\n  "))
	for _, example := range kind.Examples {
		fmt.Fprintf(table, "\nExample, %s:\n  ```%s\n  %s\n  ```\n",
			example.Shows, kind.Name, strings.ReplaceAll(example.Block, "\n", "\n  "))
	}
	return table.Flush()
}

// Cleave turns Markdown into illustrated explainers of divide-and-conquer algorithms.
//
// Run "cleave help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
)

const (
	exitNegative    = 1
	exitError       = 2
	exitInterrupted = 130
)

// errNegative ends a command that has printed a negative verdict.
var errNegative = errors.New("negative verdict")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	switch err := rootCommand(os.Args[1:]).ExecuteContext(ctx); {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "cleave: interrupted")
		os.Exit(exitInterrupted)
	case errors.Is(err, errNegative):
		os.Exit(exitNegative)
	case err != nil:
		report(os.Stderr, err)
		os.Exit(exitError)
	}
}

func rootCommand(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "cleave",
		Short: "Turn Markdown into illustrated explainers of divide-and-conquer algorithms",
		Example: `  cleave build                                 the built-in explainer, as out/index.html
  cleave build lecture.md                      your own page, as out/lecture.html
  cleave figure tromino --hole 3,3 -o board.png
  cleave run closest-pair --file towns.csv
  cleave kinds hull                            a kind's options and values`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("cleave {{.Version}}\n")
	root.SetFlagErrorFunc(flagError)
	kinds := kindsFor(args)
	root.AddCommand(buildCommand(), serveCommand(), initCommand(), handoutCommand(), markCommand(), quizCommand())
	root.AddCommand(figureCommand(kinds), runCommand(kinds), kindsCommand(kinds))
	root.AddCommand(solveCommand(), checkCommand(), diffCommand(), approveCommand())
	root.AddCommand(expandCommand(), mdbookCommand())
	return root
}

// kindsFor describes the kinds only for a command line that could show them, since that takes
// longer than some commands do.
func kindsFor(args []string) []render.Kind {
	if slices.Contains(args, "figure") || slices.Contains(args, "run") || slices.Contains(args, "kinds") {
		return render.Kinds()
	}
	return nil
}

// release is this source's version, for builds that do not record one. cmd/release sets it.
var release = "v0.1.0"

func version() string {
	info, ok := debug.ReadBuildInfo()
	if ok && strings.HasPrefix(info.Main.Version, "v") && !strings.HasPrefix(info.Main.Version, "v0.0.0-") {
		return info.Main.Version
	}
	return release
}

// usageErrors are problems with the command line itself.
type usageErrors []render.Diagnostic

func (u usageErrors) Error() string { return u[0].String() }

func report(w io.Writer, err error) {
	var problems usageErrors
	if !errors.As(err, &problems) {
		problems = render.Diagnostics(err)
	}
	const mostShown = 200          // more would only push the first off the screen
	if len(problems) > mostShown { // the errors go first, so that warnings cannot hide them
		isWarning := func(problem render.Diagnostic) bool { return problem.Warning }
		isError := func(problem render.Diagnostic) bool { return !problem.Warning }
		problems = append(slices.DeleteFunc(slices.Clone(problems), isWarning), slices.DeleteFunc(problems, isError)...)
	}
	for i, problem := range problems {
		if i == mostShown {
			fmt.Fprintf(w, "cleave: and %s\n", count(len(problems)-i, "more problem"))
			break
		}
		// Cobra's own messages run to several lines.
		if message, rest, cut := strings.Cut(problem.Message, "\n\n"); cut && problem.Hint == "" {
			problem.Message, problem.Hint = message, strings.ToLower(strings.Join(strings.Fields(rest), " "))
		}
		fmt.Fprintln(w, problem)
	}
}

func warn(cmd *cobra.Command, warnings ...render.Diagnostic) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
}

func warner(cmd *cobra.Command) func(render.Diagnostic) {
	return func(warning render.Diagnostic) { warn(cmd, warning) }
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

package python

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

// usedThrough returns the globals that the statements behind some names use.
func usedThrough(all []record.Statement, names []string) (uses []string) {
	for i := range reach(all, names) {
		uses = append(uses, all[i].Uses...)
	}
	return uses
}

// globalsOf returns the variables that given sets, and that a run's call may read without being passed them.
func (s *solution) globalsOf(run record.Run) []record.Input {
	uses := usedThrough(s.recording.Statements, namesIn(run.Written))
	return slices.DeleteFunc(slices.Clone(run.Globals), func(v record.Input) bool { return !slices.Contains(uses, v.Name) })
}

// inFull returns Python that repeats the run, such as "step = 5; f(2)".
func (s *solution) inFull() string {
	return strings.Join(append(figure.Map(s.Globals, func(v record.Input) string { return v.Name + " = " + v.Repr }), s.Written), "; ")
}

func among(inputs []record.Input) func(name string) bool {
	return func(name string) bool {
		return slices.ContainsFunc(inputs, func(v record.Input) bool { return v.Name == name })
	}
}

// listed returns the statements that a figure shows. The file's own value for an input is left out, unless loading the file uses it.
func (s *solution) listed() []record.Statement {
	names := slices.DeleteFunc(namesIn(s.job.Given+"\n"+s.job.Call), among(slices.Concat(s.Inputs, s.Globals, []record.Input{{Name: "n"}})))
	all := slices.Clone(s.recording.Statements)
	for i := range all {
		if all[i].Kind == record.Definition {
			all[i].Uses = slices.DeleteFunc(slices.Clone(all[i].Uses), among(s.Globals))
		}
	}
	for _, statement := range needed(all, names) {
		if statement.Kind != record.Definition {
			names = append(names, usedThrough(s.recording.Statements, statement.Uses)...)
		}
	}
	return needed(all, names)
}

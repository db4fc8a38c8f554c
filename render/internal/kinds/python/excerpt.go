package python

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/python/record"
	"github.com/cleave/cleave/render/internal/lazy"
)

var (
	commentOrString = lazy.Regexp(`(?s)#[^\n]*|"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	identifier      = lazy.Regexp(`[\pL_][\pL\pN_]*`)
)

// reach returns which statements give some names their values, at first hand or through others.
func reach(all []record.Statement, names []string) map[int]bool {
	reached, isNamed := map[int]bool{}, func(name string) bool { return slices.Contains(names, name) }
	for more := true; more; {
		more = false
		for i, s := range all {
			isTest := s.Kind == record.Action && s.Checks
			if !reached[i] && !isTest && slices.ContainsFunc(s.Sets, isNamed) {
				reached[i], more, names = true, true, slices.Concat(names, s.Uses)
			}
		}
	}
	return reached
}

// namesIn returns the words of some code that may be variables.
func namesIn(code string) []string {
	return identifier().FindAllString(commentOrString.ReplaceAllString(code, " "), -1)
}

// needed returns the statements that some names depend on. The rest may be tests and model answers, which a sheet must not show.
func needed(all []record.Statement, names []string) (statements []record.Statement) {
	used, prepares := reach(all, names), map[int]bool{}
	for i, s := range all {
		if prepares[i] = s.Kind == record.Action && !s.Checks && fillsData(all, s, used); prepares[i] {
			names = slices.Concat(names, s.Uses)
		}
	}
	used = reach(all, names)
	for i, s := range all {
		if affectsAll := s.Kind == record.Import && len(s.Sets) == 0; used[i] || prepares[i] || affectsAll {
			statements = append(statements, s)
		}
	}
	return statements
}

// fillsData reports whether an action, such as fill_table(), changes a variable that is used, and calls no test.
func fillsData(all []record.Statement, action record.Statement, used map[int]bool) bool {
	for i := range reach(all, action.Uses) {
		if all[i].Checks && !used[i] {
			return false
		}
	}
	changes := action.Changes
	for i := range reach(all, action.Changes) {
		changes = slices.Concat(changes, all[i].Changes)
	}
	var data, code []string
	for i := range used {
		data = slices.Concat(data, all[i].Uses, all[i].Sets)
		if all[i].Kind == record.Definition || all[i].Kind == record.Import {
			code = append(code, all[i].Sets...)
		}
	}
	return slices.ContainsFunc(changes, func(name string) bool { return slices.Contains(data, name) && !slices.Contains(code, name) })
}

func withoutComments(lines []string) []string {
	return strings.Split(commentOrString.ReplaceAllStringFunc(strings.Join(lines, "\n"), func(found string) string {
		if found[0] == '#' {
			return ""
		}
		return found
	}), "\n")
}

// excerpt returns the lines of some statements. A bare one has no comments or docstrings, which may tell an answer.
func excerpt(text []string, statements []record.Statement, bare bool) (lines []string, numbers []int) {
	done := 0 // statements may share a line
	for _, s := range statements {
		shown := text[s.Line-1 : s.EndLine]
		if bare {
			shown = withoutComments(shown)
		}
		for number := max(s.Line, done+1); number <= s.EndLine; number++ {
			line, wasBlank := strings.TrimRight(shown[number-s.Line], " \t"), strings.TrimSpace(text[number-1]) == ""
			isRemark := slices.Contains(s.Remarks, number) || line == "" && !wasBlank
			isSpareBlank := wasBlank && (lines == nil || lines[len(lines)-1] == "")
			if !isSpareBlank && (!bare || !isRemark) {
				lines, numbers = append(lines, line), append(numbers, number)
			}
		}
		done = s.EndLine
	}
	return lines, numbers
}

func listingOf(recording *record.Recording, statements []record.Statement, bare bool) *figure.Listing {
	lines, numbers := excerpt(recording.Lines, statements, bare)
	if lines == nil {
		return nil
	}
	return figure.ProgramListing(figure.Python, lines, numbers)
}

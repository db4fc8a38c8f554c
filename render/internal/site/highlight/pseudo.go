package highlight

import (
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A PseudoLine is one typeset line of pseudocode.
type PseudoLine struct {
	HTML   string
	Number int // from 1 in each procedure; 0 for a heading or a blank line
	Level  int // of indentation, from 0 in a procedure's body
}

const (
	name          = `[\p{Latin}\p{Greek}][\p{Latin}\p{Greek}\d]*(?:_\p{Latin}{3,})*` // a shorter tail is a subscript
	procedureName = `\p{Lu}(?:-\p{Lu})?[\p{Latin}\d]+(?:[-_][\p{Latin}\d]+)*`
)

var (
	pseudoHeading = lazy.Regexp(`^(?i:(?:procedure|function|algorithm) +)?([\pL][\pL\d_-]*) ?\((.*)\):?$`)
	pseudoComment = lazy.Regexp(`(?:^|\s)(?://|▷|# )\s*`)
	// assigned matches what a line gives values to: the left of an assignment, or the variable of a loop.
	assigned = lazy.Regexp(`^(?:for (?:each )?)?([^ ,]+(?:, *[^ ,]+)*) *(?:=[^=]|<-|←|:=| in )`)
	nameForm = lazy.Regexp(name)
)

// Pseudo typesets pseudocode as textbooks do. docs/listings.md gives the rules.
func Pseudo(lines []string) []PseudoLine {
	var t typesetter
	codes, comments := make([]string, len(lines)), make([]string, len(lines))
	isHeading := make([]bool, len(lines))
	inBody := false
	for i, line := range lines {
		if at := pseudoComment.FindStringIndex(line); at != nil {
			line, comments[i] = line[:at[0]], line[at[1]:]
		}
		codes[i] = strings.TrimSpace(line)
		if found := pseudoHeading.FindStringSubmatch(codes[i]); found != nil && indent(lines[i]) == 0 && (!inBody || opens(lines, i)) {
			if isHeading[i] = !slices.Contains(openingKeywords, found[1]); isHeading[i] {
				t.procedures = append(t.procedures, found[1])
			}
			t.variables = append(t.variables, nameForm().FindAllString(found[2], -1)...)
		} else if found := assigned.FindStringSubmatch(codes[i]); found != nil {
			t.variables = append(t.variables, nameForm().FindAllString(found[1], -1)...)
		}
		inBody = codes[i] != "" || inBody && comments[i] != ""
	}
	set := make([]PseudoLine, len(lines))
	number, indents := 0, []int(nil)
	for i, line := range lines {
		set[i].HTML = t.code(codes[i])
		if comment := "// " + t.prose(comments[i]) + "</span>"; comments[i] != "" && codes[i] != "" {
			set[i].HTML += ` <span class="hl-comment cv-remark">` + comment
		} else if comments[i] != "" {
			set[i].HTML = `<span class="hl-comment">` + comment
		}
		switch {
		case isHeading[i]:
			number, indents = 0, nil
		case strings.TrimSpace(line) != "":
			indents = append(slices.DeleteFunc(indents, func(outer int) bool { return outer >= indent(line) }), indent(line))
			number++
			set[i].Number, set[i].Level = number, len(indents)-1
		}
	}
	return set
}

// PseudoCall typesets a call of the stack, whose arguments may be the author's data.
func PseudoCall(call string) string {
	procedure, arguments, found := strings.Cut(call, "(")
	if !found {
		return smallCapitals(procedure)
	}
	return smallCapitals(procedure) + "(" + italicLetters(arguments)
}

func indent(line string) int {
	line = strings.ReplaceAll(line, "\t", "    ")
	return len(line) - len(strings.TrimLeft(line, " "))
}

func opens(lines []string, i int) bool { return i+1 < len(lines) && indent(lines[i+1]) > 0 }

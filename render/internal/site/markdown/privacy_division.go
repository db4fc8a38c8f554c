package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
	"github.com/cleave/cleave/render/internal/tex"
)

// privacyOfNames judges a ::: block by all but its title.
func (r *reading) privacyOfNames(node *Division, word string) private.Kind {
	kind := private.OfID(node.id)
	for _, name := range append([]string{word}, node.classes...) {
		switch name {
		case "content-visible", "content-hidden":
			kind = max(kind, r.privacyOfCondition(node, name == "content-hidden"))
		case "hidden", "comment":
			kind = private.Note
		default:
			kind = max(kind, private.OfName(name))
		}
	}
	for key, value := range node.Values {
		if key != "title" && key != "name" {
			kind = max(kind, private.OfAttribute(key, value))
		}
	}
	return kind
}

// privacyOfCondition reads Quarto's conditions as Quarto does when no profile is chosen, but for
// the student's, which is taken as given.
func (r *reading) privacyOfCondition(node *Division, hidden bool) (kind private.Kind) {
	conditional := false
	for _, key := range sortedKeys(node.Values) {
		sense, subject, _ := strings.Cut(key, "-")
		if sense != "when" && sense != "unless" {
			continue
		}
		conditional = true
		value, shownIfSet := node.Values[key], hidden == (sense == "unless")
		isStudents := strings.Contains(strings.ToLower(value), "student") || strings.Contains(value, "学生")
		isForTheWeb := shownIfSet == strings.HasPrefix(value, "html") && !r.Handout && !r.Guest
		switch name := value[strings.LastIndex(value, ".")+1:]; {
		case subject == "format" && (!hidden || isForTheWeb):
		case subject != "format" && shownIfSet == isStudents:
		case isStudents || private.OfName(name) != private.Public:
			kind = private.Solution
		default:
			r.problems.Add(node.pos.Errorf("cleave cannot tell who may read a block with %s=%q", key, value).
				Hintf("make it ::: solution or ::: notes, or remove the condition to publish it"))
		}
	}
	if hidden && !conditional {
		return private.Note
	}
	return kind
}

// isPlainNotes reports whether a block is the speaker's notes as pandoc spells them, and says nothing else of itself.
func (node *Division) isPlainNotes(word string, titles []string) bool {
	return word+strings.Join(node.classes, " ") == "notes" && node.id == "" && len(node.Values) == 0 && titles[0] == ""
}

// makePrivate turns a block into a solution, whatever else it is called, or marks it as a note.
func (node *Division) makePrivate(kind private.Kind) {
	if node.privacy = max(node.privacy, kind); kind != private.Public {
		node.Class, node.Foreign, node.Target.Prefix = "solution", false, ""
	}
}

// judgeTitle passes over numbered blocks, since a definition may well be called "Solution".
func (node *Division) judgeTitle(title string) {
	if divisionPrefixes[node.Class] == "" && title != "" {
		node.makePrivate(private.OfTitle(title))
	}
}

// isOnlyCalled reports whether a title would repeat the word that heads a solution.
func (node *Division) isOnlyCalled(title string) bool {
	return node.Class == "solution" && slices.Contains([]string{"solution", "解答"}, strings.ToLower(title))
}

// judgeOpeningHeading treats the heading that opens a box as its title, as Quarto does.
func (r *reading) judgeOpeningHeading(node *Division) {
	first := node.FirstChild()
	for r.isHidden(first) {
		first = first.NextSibling()
	}
	if heading, ok := first.(*ast.Heading); ok && (node.Class != "" || node.Foreign) {
		node.judgeTitle(string(heading.Lines().Value(r.Bytes)))
	}
}

var (
	hiddenFormulas = lazy.Regexp(`^:::+ *(?:(?:content-)?hidden|\{\.(?:content-)?hidden\})\s+(\$(?s:.*)\$)\s*(?::::+\s*)?$`)
	loneFormula    = lazy.Regexp(`^\$\$\n[^$]*\$\$$`)
)

// onlyDefinesMacros knows the hidden block in which Quarto's authors define macros. Its formulas show nothing.
func (r *reading) onlyDefinesMacros(block []byte) bool {
	match := hiddenFormulas.FindSubmatch(block)
	// Another publisher would be given TeX's comments, and between formulas they would be prose.
	if match == nil || bytes.Contains(match[1], []byte("%")) && (r.Guest || !loneFormula.Match(match[1])) {
		return false
	}
	formula, err := tex.Parse(strings.ReplaceAll(string(match[1]), "$", " "), tex.Macros{})
	return err == nil && len(formula) == 0
}

func (r *reading) isHidden(node ast.Node) bool {
	division, ok := node.(*Division)
	return ok && !r.shows(division.privacy)
}

// removeEmptied takes the hidden ::: blocks out of the tree.
func (r *reading) removeEmptied() {
	for _, node := range r.emptied {
		if node.Parent() != nil { // or else it went with another
			r.places.hideDivision(node)
			remove(node)
		}
	}
}

// mayHideAnswers reports whether a name that cleave does not know is too like a private one to be passed on.
func mayHideAnswers(name string) bool {
	return diag.Nearest(name, []string{"answer", "key", "sol", "hidden", "content-hidden"}) != ""
}

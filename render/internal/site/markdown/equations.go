package markdown

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/tex"
)

var (
	texLabel     = lazy.Regexp(`\\(label|ref|eqref)\s*\{([^{}]+)\}`)
	texReference = lazy.Regexp(`^(?:\\(ref|eqref)\{([^{}\n]+)\}|\$\\(ref|eqref)\{([^{}\n]+)\}\$)`)
	texPrefix    = lazy.Regexp(`^(` + labelPrefixes + `|eqn|tab)[:_-]`)
	notInLabel   = lazy.Regexp(`[^A-Za-z0-9]+`)
)

// labelOf turns LaTeX's name for something into cleave's: eq:sum is eq-sum, and so is sum.
func labelOf(name string) string {
	prefix := "eq"
	if match := texPrefix.FindStringSubmatch(name); match != nil {
		prefix, name = strings.NewReplacer("eqn", "eq", "tab", "tbl").Replace(match[1]), name[len(match[0]):]
	}
	name = notInLabel.ReplaceAllStringFunc(name, func(other string) string {
		if strings.Trim(other, " :_.-") == "" {
			return "-"
		}
		return fmt.Sprintf("%x", other)
	})
	return prefix + "-" + strings.Trim(name, "-")
}

// readFormula gives a formula the macros that those before it define, and numbers it and each of its lines that has a \label.
func (n numbering) readFormula(f *Formula) {
	source := f.TeX()
	f.macros = n.macros
	if tex.MayDefine(source) {
		after := tex.Defined(ValuePattern.ReplaceAllString(source, "0"), *f.macros)
		n.macros = &after
	}
	var tags map[string]string
	if strings.Contains(source, `\tag`) {
		tags = tex.Tags(ValuePattern.ReplaceAllString(source, "0"), *f.macros)
	}
	if f.Target.Label != "" {
		n.numberUnlessTagged(&f.Target, tags[""])
	}
	for _, at := range texLabel.FindAllStringSubmatchIndex(source, -1) {
		line := source[strings.LastIndexByte(source[:at[0]], '\n')+1 : at[0]]
		if source[at[2]:at[3]] != "label" || !f.Display || strings.Contains(strings.ReplaceAll(line, `\%`, ""), "%") {
			continue
		}
		name := source[at[4]:at[5]]
		tag := tags[strings.Join(strings.Fields(name), "")]
		if tags == nil {
			tag = f.Target.Number
		}
		label := lineLabel{&Target{Prefix: "eq", Label: labelOf(name), Pos: f.PosAt(at[0])}, tag == ""}
		n.numberUnlessTagged(label.Target, tag)
		f.labels = append(f.labels, label)
	}
}

// numberUnlessTagged makes references say what the margin does. As in LaTeX, a tag uses up no number.
func (n numbering) numberUnlessTagged(target *Target, tag string) {
	if target.Number = tag; tag == "" {
		n.count(target, false)
	} else {
		n.register(target)
	}
}

// MacrosAt returns the macros that hold where a formula stands.
func (w *Writer) MacrosAt(f *Formula) tex.Macros { return *cmp.Or(f.macros, w.macros, &w.Meta.macros) }

// A lineLabel is a \label in a formula.
type lineLabel struct {
	*Target
	needsTag bool // its line has no other number to show
}

// Anchors lists the labels within a formula.
func (f *Formula) Anchors() (labels []string) {
	for _, label := range f.labels {
		labels = append(labels, label.Label)
	}
	return labels
}

// HasLabels reports whether a formula has a \label, a \ref or an \eqref.
func (f *Formula) HasLabels() bool { return texLabel.MatchString(f.TeX()) }

// FillLabels replaces each \label in a formula's TeX by its line's tag, and each reference by its number.
// Spaces keep what follows in place.
func (w *Writer) FillLabels(f *Formula, source string) string {
	if !strings.Contains(source, `\label`) && !strings.Contains(source, "ref") {
		return source
	}
	next := 0
	return texLabel.ReplaceAllStringFunc(source, func(command string) string {
		match, filled := texLabel.FindStringSubmatch(command), ""
		switch label := labelOf(match[2]); {
		case match[1] != "label":
			words, _ := w.Resolve(reference{label: label, bare: true, bracketed: match[1] == "eqref", pos: f.PosAt(0)})
			filled = `\text{` + tex.EscapeText(words) + "}"
		case next == len(f.labels) || f.labels[next].Label != label:
			return command
		default:
			if next++; f.labels[next-1].needsTag {
				filled = `\tag{` + f.labels[next-1].Number + "}"
			}
		}
		return fmt.Sprintf("%-*s", len(command), filled)
	})
}

func (w *Writer) writeAnchors(f *Formula) {
	for _, label := range f.Anchors() {
		w.printf("<span%s></span>", IDAttribute(label))
	}
}

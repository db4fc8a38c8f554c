package markdown

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/tex"
)

// A numbering counts a page's targets in reading order.
type numbering struct {
	*Document
	*reading
	counts map[string]int
	panels map[*Division]int
	series string // "N" within the speaker's notes, which must not change the numbers that the page has
}

func (d *Document) number(r *reading) {
	n := numbering{d, r, map[string]int{}, map[*Division]int{}, ""}
	d.macros = &d.Meta.macros
	opening := r.Root.FirstChild()
	for isNotes(opening) && !r.Guest {
		opening = opening.NextSibling()
	}
	if first, ok := opening.(*Heading); ok && first.Level == 1 && d.Meta.Title == nil {
		d.title = first
		first.Target.Title = strings.TrimSpace(r.PlainText(first, plainMaths))
	}
	if title := d.Meta.Title; d.Meta.TitleID != "" {
		words := strings.TrimSpace(title.PlainText(title.Root, plainMaths))
		n.register(&Target{Label: d.Meta.TitleID, Prefix: "sec", Title: words, Pos: title.Locate(0)})
	}
	for i := range r.cells {
		n.register(&r.cells[i])
	}
	for _, id := range r.ids {
		d.anchors[id] = true
	}
	Walk(r.Root, n.visit)
	n.numberSections()
	for _, h := range d.headings {
		if h.ID = h.Target.Label; h.ID == "" {
			h.ID = d.freeAnchor(slug(r.Fragment, h))
		}
	}
}

func (n numbering) visit(node ast.Node) {
	if n.Notes && isInNotes(node) {
		n.series = "N"
	}
	switch node := node.(type) {
	case *FigureNode:
		n.Figures, node.Figure.Series = append(n.Figures, node.Figure), seriesOf(node)
		if n.refuseInSolution(node, &node.Figure.Target); node.Figure.IsExercise() {
			n.count(&node.Figure.Target, true)
		} else {
			n.countFigure(node, &node.Figure.Target, node.Figure.Caption != nil)
		}
	case *ImageFigure:
		n.countFigure(node, &node.Target, false)
	case *TableFigure:
		n.countFigure(node, &node.Target, node.Caption != nil)
	case *DisplayMaths:
		n.readFormula(&node.Formula)
	case *InlineMaths:
		n.readFormula(&node.Formula)
	case *cell:
		n.count(&node.Target, false)
	case *Division:
		n.HasTabs, n.IsExam = n.HasTabs || isTab(node), n.IsExam || node.isCover
		n.refuseInSolution(node, &node.Target)
		n.count(&node.Target, node.Class != "figure" || node.Caption != nil)
	case *Heading:
		if n.series == "" {
			n.headings = append(n.headings, node)
		}
		n.register(&node.Target)
	}
}

func seriesOf(figure *FigureNode) string {
	series := figure.Figure.Kind
	for above := figure.Parent(); above != nil; above = above.Parent() {
		if isNotes(above) {
			series = "notes-" + series
		} else if isSolution(above) {
			series = "solution-" + series
		}
	}
	return series
}

// count numbers a target that has a label, or that is always numbered.
func (n numbering) count(target *Target, always bool) {
	target.InExam = n.IsExam
	if target.Prefix != "" && (always || target.Label != "") {
		n.counts[n.series+target.Prefix]++
		target.Number = n.series + strconv.Itoa(n.counts[n.series+target.Prefix])
	}
	n.register(target)
}

// countFigure gives the panels of a numbered figure or table letters instead of numbers.
func (n numbering) countFigure(node ast.Node, target *Target, captioned bool) {
	group, ok := node.Parent().(*Division)
	if !ok || group.Class != "figure" || group.Target.Prefix != target.Prefix || group.Target.Number == "" {
		n.count(target, captioned)
		return
	}
	if group.FirstChild() != group.LastChild() { // goldmark's ChildCount is wrong after a table
		target.Letter = strings.Repeat(string(rune('a'+n.panels[group]%26)), n.panels[group]/26+1)
	} else if target.Label == "" { // the figure's own caption has the number
		return
	}
	target.Number = group.Target.Number + target.Letter
	n.panels[group]++
	n.register(target)
}

var (
	wellFormedLabel = lazy.Regexp(`^(` + labelPrefixes + `)-` + labelName + `$`)
	prefixedLabel   = lazy.Regexp(`^(` + labelPrefixes + `)-`)
)

func (n numbering) register(target *Target) {
	if target.Label == "" {
		return
	}
	// A heading or a plain block may have any id, which then serves only for links.
	mayBeAnyID := (target.Prefix == "" || target.Prefix == "sec") && !prefixedLabel.MatchString(target.Label)
	isBlock := len(n.Figures) > 0 && target == &n.Figures[len(n.Figures)-1].Target // its option checks the form
	match := wellFormedLabel.FindStringSubmatch(target.Label)
	switch first := n.Targets[target.Label]; {
	case first != nil:
		n.problems.Add(target.Pos.Errorf("the label %s is used twice", target.Label).
			Hintf("rename this one or the one on line %d", first.Pos.Line))
		return
	case target.Prefix == "" && !mayBeAnyID:
		n.problems.Add(target.Pos.Errorf("this block is not numbered, so it cannot be %s", target.Label).
			Hintf("give it an id without that prefix"))
	case !mayBeAnyID && !isBlock && (match == nil || match[1] != target.Prefix):
		n.problems.Add(target.Pos.Errorf("%q cannot label this", target.Label).
			Hintf("start with %s- and use ASCII letters, digits and hyphens", target.Prefix))
	}
	n.Targets[target.Label], n.anchors[target.Label] = target, true
}

// numberSections numbers the headings of a page that labels any, since "Section 2" must be
// findable on paper.
func (n numbering) numberSections() {
	var sections []*Heading
	plainLevel := 0 // of the unnumbered section that the heading is in, if any
	for _, h := range n.headings {
		switch {
		case h == n.title || namesTab(h) || plainLevel > 0 && h.Level > plainLevel:
		case h.Unnumbered:
			plainLevel = h.Level
		default:
			plainLevel, sections = 0, append(sections, h)
		}
	}
	if !slices.ContainsFunc(sections, func(h *Heading) bool { return strings.HasPrefix(h.Target.Label, "sec-") }) {
		return
	}
	var levels []int
	var counts []string
	for _, h := range sections {
		depth, count := 0, 0
		for depth < len(levels) && levels[depth] < h.Level {
			depth++
		}
		if depth < len(levels) {
			count, _ = strconv.Atoi(counts[depth])
		}
		levels, counts = append(levels[:depth], h.Level), append(counts[:depth], strconv.Itoa(count+1))
		h.Target.Number = strings.Join(counts, ".")
	}
}

// namesTab reports whether a heading stands for a tab in Quarto. One that has a label keeps its number.
func namesTab(h *Heading) bool {
	set, ok := h.Parent().(*Division)
	return ok && slices.Contains(set.classes, "panel-tabset") && h.Target.Label == ""
}

func (d *Document) freeAnchor(wanted string) string {
	if wanted == "" {
		wanted = "heading"
	}
	id := wanted
	for i := d.repeats[wanted] + 1; d.anchors[id]; i++ {
		id, d.repeats[wanted] = fmt.Sprintf("%s-%d", wanted, i), i
	}
	d.anchors[id] = true
	return id
}

func plainMaths(node ast.Node) string {
	maths, ok := node.(*InlineMaths)
	if !ok {
		return ""
	}
	if formula, err := tex.Parse(maths.TeX(), tex.Macros{}); err == nil {
		return tex.Plain(formula)
	}
	return maths.TeX()
}

// slug makes a heading's id as GitHub and Hugo do.
func slug(f *Fragment, h *Heading) string {
	words := f.PlainText(h, func(node ast.Node) string {
		if maths, ok := node.(*InlineMaths); ok {
			return maths.TeX()
		}
		return ""
	})
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(words))
}

package markdown

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A numbering counts a page's targets in reading order.
type numbering struct {
	*Document
	*reading
	counts map[string]int
	panels map[*division]int
}

func (d *Document) number(r *reading) {
	n := numbering{d, r, map[string]int{}, map[*division]int{}}
	if first, ok := r.root.FirstChild().(*heading); ok && first.level == 1 && d.Meta.title == nil {
		d.title = first
	}
	walk(r.root, n.visit)
	n.numberSections()
	for _, h := range d.headings {
		if h.id = h.target.Label; h.id == "" {
			h.id = d.freeAnchor(slug(r.fragment, h))
		}
	}
}

func (n numbering) visit(node ast.Node) {
	switch node := node.(type) {
	case *figureNode:
		n.Figures = append(n.Figures, node.figure)
		if n.refuseInSolution(node, &node.figure.Target); node.figure.IsExercise() {
			n.count(&node.figure.Target, true)
		} else {
			n.countFigure(node, &node.figure.Target, node.figure.caption != nil)
		}
	case *imageFigure:
		n.countFigure(node, &node.target, false)
	case *tableFigure:
		n.count(&node.target, node.caption != nil)
	case *displayMaths:
		n.count(&node.target, false)
	case *inlineMaths:
		n.count(&node.target, false)
	case *division:
		n.refuseInSolution(node, &node.target)
		n.count(&node.target, node.class != "figure" || node.caption != nil)
	case *heading:
		n.headings = append(n.headings, node)
		n.register(&node.target)
	}
}

// count numbers a target that has a label, or that is always numbered.
func (n numbering) count(target *Target, always bool) {
	if target.Prefix != "" && (always || target.Label != "") {
		n.counts[target.Prefix]++
		target.Number = strconv.Itoa(n.counts[target.Prefix])
	}
	n.register(target)
}

// countFigure gives the panels of a numbered figure letters instead of numbers.
func (n numbering) countFigure(node ast.Node, target *Target, captioned bool) {
	group, ok := node.Parent().(*division)
	if !ok || group.class != "figure" || group.target.Number == "" {
		n.count(target, captioned)
		return
	}
	if group.ChildCount() > 1 {
		target.Letter = strings.Repeat(string(rune('a'+n.panels[group]%26)), n.panels[group]/26+1)
	}
	target.Number = group.target.Number + target.Letter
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
		n.problems.Add(target.Pos.Errorf("the label %s is used twice", target.Label).Hintf("rename this one or the one on line %d", first.Pos.Line))
		return
	case target.Prefix == "" && !mayBeAnyID:
		n.problems.Add(target.Pos.Errorf("this block is not numbered, so it cannot be %s", target.Label).Hintf("give it an id without that prefix"))
	case !mayBeAnyID && !isBlock && (match == nil || match[1] != target.Prefix):
		n.problems.Add(target.Pos.Errorf("%q cannot label this", target.Label).Hintf("start with %s- and use ASCII letters, digits and hyphens", target.Prefix))
	}
	n.Targets[target.Label], n.anchors[target.Label] = target, true
}

// numberSections numbers the headings of a page that labels any, since "Section 2" must be
// findable on paper.
func (n numbering) numberSections() {
	var sections []*heading
	plainLevel := 0 // of the unnumbered section that the heading is in, if any
	for _, h := range n.headings {
		switch {
		case h == n.title || plainLevel > 0 && h.level > plainLevel:
		case h.plain:
			plainLevel = h.level
		default:
			plainLevel, sections = 0, append(sections, h)
		}
	}
	if !slices.ContainsFunc(sections, func(h *heading) bool { return strings.HasPrefix(h.target.Label, "sec-") }) {
		return
	}
	var levels []int
	var counts []string
	for _, h := range sections {
		depth, count := 0, 0
		for depth < len(levels) && levels[depth] < h.level {
			depth++
		}
		if depth < len(levels) {
			count, _ = strconv.Atoi(counts[depth])
		}
		levels, counts = append(levels[:depth], h.level), append(counts[:depth], strconv.Itoa(count+1))
		h.target.Number = strings.Join(counts, ".")
	}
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

// slug makes a heading's id as GitHub and Hugo do.
func slug(f *fragment, h *heading) string {
	words := f.plain(h, func(node ast.Node) string {
		if maths, ok := node.(*inlineMaths); ok {
			return maths.source()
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

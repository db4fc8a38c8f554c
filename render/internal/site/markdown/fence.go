package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/highlight"
)

// FigureNode is a figure block's place in the tree.
type FigureNode struct {
	block
	Figure *FigureBlock
}

var fenceInfo = lazy.Regexp(`^([^\s{]*)([^{]*)(\{.*\})?(.*)`)

// A fenceLine is what follows the marks that open a fenced block.
type fenceLine struct {
	name  string
	stray string // words that are neither the name nor attributes
	attributes
}

func (r *reading) fenceOf(node *ast.FencedCodeBlock) fenceLine {
	var match [5]string
	if node.Info != nil {
		copy(match[:], fenceInfo.FindStringSubmatch(string(node.Info.Segment.Value(r.Bytes))))
	}
	line := fenceLine{match[1], strings.TrimSpace(match[2] + match[4]), parseAttributes(match[3], r.Locate(node.Pos()))}
	if line.name == "" && len(line.classes) > 0 { // {hull} or {.go}
		line.name = line.classes[0]
	}
	return line
}

// fence returns what a fenced block stands for: a figure, a formula or code.
func (r *reading) fence(node *ast.FencedCodeBlock) ast.Node {
	lines, opening := r.lines(node), r.fenceOf(node)
	name, given, pos := opening.name, opening.attributes, opening.pos
	switch {
	case name == "trace" && slices.Contains(r.Kinds, name) && !r.hasOptions(name, lines): // such as a stack trace
		r.problems.Add(pos.Errorf("a trace block draws a Python program, but this one has none of its options").
			Hintf("give file and call; or, to show these lines as they are, write text in place of trace"))
		return node
	case slices.Contains(r.Kinds, name):
		if opening.stray != "" {
			r.problems.Add(pos.Errorf("%q follows the kind's name", opening.stray).
				Hintf("put options inside the block, one `name: value` a line"))
		}
		return &FigureNode{Figure: r.figure(name, given, lines)}
	case name == "math":
		return &DisplayMaths{Formula: Formula{lines: lines, Display: true, Target: Target{Label: given.id, Prefix: "eq", Pos: pos}}}
	case r.isCell(node) && (len(lines) > 0 || given.Values["include"] == ""):
		return r.cell(node, opening)
	case name == "mermaid":
		r.unsupported(pos, "draw Mermaid's diagrams, so they are shown as code", "save each as an image, or name the language text")
	case strings.HasPrefix(name, "="):
		r.unsupported(pos, "pass on raw blocks such as ```{=html}, so they are shown as code", "write HTML without a fence")
	}
	meant := diag.Nearest(name, r.Kinds)
	if i := slices.IndexFunc(r.Kinds, func(kind string) bool { return strings.Contains(name, kind) }); i >= 0 { // quickhull
		meant = r.Kinds[i]
	}
	if meant != "" && !highlight.Knows(name) {
		r.problems.Add(pos.Warnf("%q is not a kind of figure, so this block is shown as code", name).Hintf("did you mean %q?", meant))
	} else if name != "" && !highlight.Knows(name) && areOptions(lines) {
		r.unsupported(pos, "draw "+strconv.Quote(name)+", so its options are shown as code",
			"`cleave kinds` lists the figures; or name it yaml")
	}
	code := &CodeNode{Language: name, Code: string(node.Lines().Value(r.Bytes))}
	file, included := given.Values["include"]
	if code.Included = included; included {
		r.include(code, file, pos)
	}
	if isDressed := code.dress(opening); !isDressed && !included && !highlight.Knows(name) {
		return node
	}
	return code
}

var optionLine = lazy.Regexp(`^[a-z][\w-]*:(?: |$)`)

// areOptions reports whether a block reads as a figure's would.
func areOptions(lines []input.Line) bool {
	isOther := func(line input.Line) bool {
		return line.Text != "" && !optionLine.MatchString(line.Text) && !strings.ContainsAny(line.Text[:1], " #-")
	}
	return len(lines) > 0 && optionLine.MatchString(lines[0].Text) && !slices.ContainsFunc(lines, isOther)
}

var optionStart = lazy.Regexp(`^(?:#\|)?[\s{]*(\w+)`)

// hasOptions reports whether a block is empty, or has a line that starts with an option of the kind.
func (r *reading) hasOptions(kind string, lines []input.Line) bool {
	hasWords := false
	for _, line := range lines {
		if match := optionStart.FindStringSubmatch(line.Text); match != nil {
			if hasWords = true; r.IsOption(kind, match[1]) {
				return true
			}
		}
	}
	return !hasWords
}

// quartoLine matches an option written as Quarto's "#| fig-cap: …".
var quartoLine = lazy.Regexp(`^#\| ?`)

func (r *reading) figure(kind string, given attributes, lines []input.Line) *FigureBlock {
	ours := func(key string) string {
		if renamed := map[string]string{"fig-cap": "caption", "fig-alt": "alt"}[key]; renamed != "" {
			return renamed
		}
		return key
	}
	for i, line := range lines {
		marker := quartoLine.FindString(line.Text)
		lines[i] = input.Line{Text: line.Text[len(marker):], Pos: line.Pos.Right(marker)}
	}
	var entries []input.Entry
	onFence := func(key, value string) {
		node := &input.Node{Shape: input.Scalar, Text: value, Pos: given.pos}
		entries = append(entries, input.Entry{Key: key, Pos: given.pos, Value: node})
	}
	if given.id != "" {
		onFence("label", given.id)
	}
	for _, key := range sortedKeys(given.Values) {
		onFence(key, given.Values[key])
	}
	parsed, err := input.ParseOptions(lines, func(key string) bool { return r.Literal(kind, ours(key)) })
	r.problems.Add(err)
	entries = append(entries, parsed...)
	for i := range entries {
		entries[i].Key = ours(entries[i].Key)
	}
	figure := &FigureBlock{Target: Target{Prefix: "fig", Pos: given.pos}, Kind: kind, Entries: input.WithoutRepeats(entries, r.problems)}
	for _, entry := range figure.Entries {
		switch {
		case entry.Key == "ask":
			figure.Prefix = "exr"
		case entry.Value == nil || entry.Value.Shape != input.Scalar:
		case entry.Key == "label":
			figure.Label = entry.Value.Text
		case entry.Key == "caption":
			figure.Caption = parseLine(entry.Value, r.problems)
		}
	}
	if prefix := figure.Prefix + "-"; prefixedLabel.MatchString(figure.Label) && !strings.HasPrefix(figure.Label, prefix) {
		r.problems.Add(given.pos.Errorf("this block's label must start with %s", prefix).
			Hintf("a block with ask is an exercise (exr-), and any other a figure (fig-)"))
	}
	return figure
}

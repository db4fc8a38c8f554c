package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A cell is code that Quarto or R Markdown would run, with the caption of what it would draw.
type cell struct {
	block
	Target  Target
	caption *Fragment
}

var (
	cellInfo   = lazy.Regexp(`^\{[A-Za-z]\w*[ ,}]`)
	cellOption = lazy.Regexp(`^(?:#|//|%%|--) ?\| ?(?:([\w.-]+) *[:=] *(?:[|>][+-]? *$)?)?(.*)`)
	// hidingOption matches an option of a cell, on its fence, in its body or in knitr's settings for the cells that follow.
	hidingOption = lazy.Regexp(`(?i)(?:\| *|\{\w[^{}\n]*\b|opts_chunk\$set\([^()]*\b)(?:echo|include) *[:=] *(?:f|no)`)
	// showingOnFence reads R's arguments, which may have spaces around = and none after a comma.
	showingOnFence = lazy.Regexp(`[ ,](echo|include) *= *([^\s,}]+)`)
	removingTag    = lazy.Regexp(`\b(?:remove|hide)[-_](?:cell|input|code)\b`)
)

func (r *reading) isCell(node *ast.FencedCodeBlock) bool {
	return node.Info != nil && cellInfo.Match(node.Info.Segment.Value(r.Bytes))
}

// saysNo reads YAML's and R's words for false. It takes an expression for one too, since it cannot be evaluated.
func saysNo(value string) bool {
	word, _, _ := strings.Cut(strings.ToLower(value), "#")
	return !slices.Contains([]string{"true", "t", "yes", "fenced"}, strings.Trim(word, ` ,"'`))
}

// readCell parts a cell's code from its options. Above the code, a marked line with no key continues the option before it.
func readCell(lines []input.Line, opening fenceLine) (string, map[string]*input.Node) {
	options, last := map[string]*input.Node{}, &input.Node{}
	for key, value := range opening.Values {
		options[key] = &input.Node{Text: value, Pos: opening.pos}
	}
	var code strings.Builder
	for _, line := range lines {
		switch match := cellOption.FindStringSubmatch(line.Text); {
		case match != nil && match[1] != "":
			last = &input.Node{Text: strings.Trim(match[2], ` "'`), Pos: line.Pos}
			options[match[1]] = last
		case match != nil && code.Len() == 0:
			last.Text += " " + strings.Trim(match[2], ` "`)
		case code.Len() > 0 || line.Text != "":
			code.WriteString(line.Text + "\n")
		}
	}
	return code.String(), options
}

func (r *reading) cell(node *ast.FencedCodeBlock, opening fenceLine) ast.Node {
	for _, match := range showingOnFence.FindAllStringSubmatch(string(node.Info.Segment.Value(r.Bytes)), -1) {
		opening.Values[match[1]] = match[2]
	}
	code, options := readCell(r.lines(node), opening)
	isHidden := r.Course.HidesCells
	if echo := options["echo"]; echo != nil {
		isHidden = saysNo(echo.Text)
	}
	isHidden = isHidden || options["include"] != nil && saysNo(options["include"].Text)
	isHidden = isHidden || options["tags"] != nil && removingTag.MatchString(options["tags"].Text)
	if _, settings, sets := strings.Cut(code, "opts_chunk"); sets && hidingOption.MatchString("opts_chunk"+settings) {
		r.Course.HidesCells = true
	}
	r.unsupported(opening.pos, "run code cells such as ```{python}, so their output is missing",
		"save each output as an image or a table, and name the language without braces")
	shown := &cell{}
	if !isHidden && code != "" {
		shown.AppendChild(shown, &CodeNode{Language: opening.name, Code: code})
	}
	if label := options["label"]; label != nil && wellFormedLabel.MatchString(label.Text) {
		prefix, _, _ := strings.Cut(label.Text, "-")
		shown.Target = Target{Label: label.Text, Prefix: prefix, Pos: label.Pos}
		if caption := options[prefix+"-cap"]; caption != nil && !r.Guest {
			shown.caption = parseLine(caption, r.problems)
		}
	}
	if r.Guest {
		if isHidden && !r.isQuarto { // only Quarto would run it, and hide it
			r.places.hide(r.places.Of[node].Span)
		}
		shown.Target.isCell = true
		r.cells = append(r.cells, shown.Target)
		return node
	}
	return shown
}

func (n *cell) write(w *Writer) {
	if w.children(n); n.Target.Label != "" {
		w.printf("<figure%s><p class=\"missing-output\">%s</p>%s</figure>\n",
			IDAttribute(n.Target.Label), w.Word("not run"), markup(w.CaptionOf(&n.Target, n.caption).Markup()))
	}
}

package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/highlight"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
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
	optionLine     = lazy.Regexp(`^[a-z][\w-]*:(?: |$)`)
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
	if r.Guest {
		if isHidden && !r.isQuarto { // only Quarto would run it, and hide it
			r.places.hide(r.places.Of[node].Span)
		}
		return node
	}
	shown := &cell{}
	if !isHidden && code != "" {
		shown.AppendChild(shown, &CodeNode{Language: opening.name, Code: code})
	}
	if label := options["label"]; label != nil && wellFormedLabel.MatchString(label.Text) {
		prefix, _, _ := strings.Cut(label.Text, "-")
		shown.Target = Target{Label: label.Text, Prefix: prefix, Pos: label.Pos}
		if caption := options[prefix+"-cap"]; caption != nil {
			shown.caption = parseLine(caption, r.problems)
		}
	}
	return shown
}

func (n *cell) write(w *Writer) {
	if w.children(n); n.Target.Label != "" {
		w.printf("<figure%s><p class=\"missing-output\">%s</p>%s</figure>\n",
			IDAttribute(n.Target.Label), w.Word("not run"), markup(w.CaptionOf(&n.Target, n.caption).Markup()))
	}
}

// areOptions reports whether a block reads as a figure's would.
func areOptions(lines []input.Line) bool {
	isOther := func(line input.Line) bool {
		return line.Text != "" && !optionLine.MatchString(line.Text) && !strings.ContainsAny(line.Text[:1], " #-")
	}
	return len(lines) > 0 && optionLine.MatchString(lines[0].Text) && !slices.ContainsFunc(lines, isOther)
}

// dress reads MkDocs's title, linenums and hl_lines, and reports whether there are any.
func (n *CodeNode) dress(opening fenceLine) bool {
	given := parseAttributes(opening.stray, opening.pos).Values
	for key, value := range opening.Values {
		given[key] = value
	}
	n.title = private.WithoutComments(given["title"] + given["filename"] + given["lst-cap"])
	n.markedLines = strings.Fields(strings.ReplaceAll(given["hl_lines"], ",", " "))
	first, _, _ := strings.Cut(given["linenums"], " ")
	n.firstNumber, _ = strconv.Atoi(first) // 0 for no numbers
	return n.title != "" || n.firstNumber > 0 || len(n.markedLines) > 0
}

func (n *CodeNode) write(w *Writer) {
	lines := highlight.Lines(n.Language, n.Code)
	code := strings.Join(lines, "\n") + "\n"
	if n.firstNumber > 0 || len(n.markedLines) > 0 {
		code = w.Capture(func() { n.writeLines(w, lines) })
	}
	if n.title != "" {
		w.printf(`<div class="titled-code"><p class="block-title">%s</p>`, n.title)
		defer w.printf("</div>\n")
	}
	w.printf("<pre><code class=\"language-%s\">%s</code></pre>\n", n.Language, markup(code))
}

func (n *CodeNode) writeLines(w *Writer, lines []string) {
	marked := make([]bool, len(lines))
	for _, typed := range n.markedLines {
		from, to, _ := strings.Cut(typed, "-")
		first, _ := strconv.Atoi(from) // MkDocs too passes over what is no number
		last, _ := strconv.Atoi(to)
		for i := max(first, 1); i <= min(max(first, last), len(lines)); i++ {
			marked[i-1] = true
		}
	}
	for i, line := range lines {
		number := markupIf(n.firstNumber > 0, markup(` data-number="`+strconv.Itoa(n.firstNumber+i)+`"`))
		w.printf("<span class=\"code-line%s\"%s>%s\n</span>", markupIf(marked[i], " marked"), number, markup(line))
	}
}

package markdown

import (
	"maps"
	"path"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/highlight"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

// CodeNode is code that is highlighted or included.
type CodeNode struct {
	block
	Language, Code string
	Included       bool

	title       string
	firstNumber int // 0 if its lines have no numbers
	markedLines []string
}

func (r *reading) include(node *CodeNode, file string, pos diag.Pos) {
	if strings.TrimSpace(node.Code) != "" {
		r.problems.Add(pos.Errorf("this block has both code and include").Hintf("leave its body empty"))
	}
	_, code, err := r.Files.ReadText(file, MaxBytes, r.Encoding)
	node.Code = code
	r.problems.AddAt(pos, err)
	r.refuse(private.OfCode(node.Code), pos)
	r.checkQuotedPage(file, []byte(code), pos)
	if node.Language == "" {
		node.Language = strings.TrimPrefix(path.Ext(file), ".")
	}
}

// dress reads MkDocs's title, linenums and hl_lines, and reports whether there are any.
func (n *CodeNode) dress(opening fenceLine) bool {
	given := parseAttributes(opening.stray, opening.pos).Values
	maps.Copy(given, opening.Values)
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

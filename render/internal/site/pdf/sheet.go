package pdf

import (
	"bytes"
	"html"
	"path"
	"slices"
	"strings"
)

// Much of the time that a sheet takes to print would go on loading the fonts, styles and script that the whole class shares.
// So a tab loads those once, as a shell, and fill.js puts each student's own parts into it. Each is still printed alone.
type parts struct {
	shell []byte
	title string   // which goes straight into the PDF, since the browser would redraw its window for it
	Own   []string `json:"own"` // lines of the head
	Body  string   `json:"body"`
}

const sheetBody = `<body class="sheet">`

var (
	ownLineStarts = [][]byte{
		[]byte("@page{@top-right{"),
		[]byte(`@font-face{font-family:"cleave hans";`), []byte(`@font-face{font-family:"cleave symbols";`),
	}
	// These act only while a page loads, or reach outside its body.
	loadingTags = []string{
		"script", "link", "style", "meta", "base", "title", "body", "html", "iframe", "object", "embed",
		"video", "audio", "image", "template",
	}
)

// split takes a student's sheet or key apart. It reports false for any other page, which must be loaded whole.
func split(page []byte) (p parts, isSheet bool) {
	head, body, found := bytes.Cut(page, []byte("</head>\n"+sheetBody))
	if !found || bytes.Count(head, []byte("<script")) != 1 || needsLoading(body) {
		return parts{}, false
	}
	for line := range bytes.Lines(head) {
		if title, isTitle := bytes.CutPrefix(line, []byte("<title>")); isTitle {
			title, _, _ = bytes.Cut(title, []byte("</title>"))
			p.title = strings.Join(strings.Fields(html.UnescapeString(string(title))), " ")
		} else if slices.ContainsFunc(ownLineStarts, func(start []byte) bool { return bytes.HasPrefix(line, start) }) {
			p.Own = append(p.Own, string(line))
		} else {
			p.shell = append(p.shell, line...)
		}
	}
	p.shell, p.Body = append(p.shell, sheetBody...), string(body)
	return p, true
}

func needsLoading(body []byte) bool {
	for tag := range bytes.SplitSeq(bytes.ToLower(body), []byte("<")) {
		if end := bytes.IndexAny(tag, " \t\r\n\f/>"); end > 0 && slices.Contains(loadingTags, string(tag[:end])) {
			return true
		}
	}
	return bytes.Count(body, []byte("url(")) > bytes.Count(body, []byte("url(#")) // a background loads only once it is laid out
}

// shellOf names a page's shell, which is in its folder so that relative addresses hold.
func shellOf(page string) string { return path.Join(path.Dir(page), ".shell.html") }

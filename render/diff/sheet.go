package diff

import (
	"bytes"
	"os"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/cleave/cleave/render/internal/class/record"
)

// A sheet is what a student reads, in a form that does not depend on how a release lays it out.
type sheet struct {
	code      string
	exercises map[string]string // by label
	rest      string
}

func readSheet(path string) (sheet, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return sheet{}, err
	}
	page, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		return sheet{}, err
	}
	s := sheet{code: record.CodeOf(data), exercises: map[string]string{}}
	for node := range page.Descendants() {
		if node.Type == html.ElementNode && node.Data == "main" {
			s.rest = strings.Replace(s.wordsIn(node), s.code, "", 1)
		}
	}
	return s, nil
}

func attribute(node *html.Node, name string) string {
	if i := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return node.Attr[i].Val
	}
	return ""
}

// wordsIn returns an element's words with the structure of its formulas, and files those of its exercises.
func (s sheet) wordsIn(element *html.Node) string {
	var words strings.Builder
	for node := range element.ChildNodes() {
		switch label := attribute(node, "id"); {
		case node.Type == html.TextNode:
			words.WriteString(strings.Join(strings.Fields(node.Data), ""))
		case node.Data == "img":
			words.WriteString(attribute(node, "src"))
		case node.Data == "svg" || node.Data == "script" || node.Data == "style":
		case strings.HasPrefix(label, "exr-") && !strings.Contains(label, "."):
			s.exercises[label] = s.wordsIn(node)
		case slices.Contains([]string{"msup", "msub", "mfrac", "msqrt", "figure"}, node.Data):
			words.WriteString(node.Data + "(" + s.wordsIn(node) + ")")
		default:
			words.WriteString(s.wordsIn(node))
		}
		if node.Type == html.ElementNode && hasSlots(element) {
			words.WriteString(",")
		}
	}
	return words.String()
}

// hasSlots reports whether an element's children must be kept apart, or 12/3 would read as 1/23.
// The cells of aligned equations are only layout.
func hasSlots(element *html.Node) bool {
	if element.Data == "mtr" {
		return slices.Contains([]string{"tex-matrix", "tex-array"}, attribute(element.Parent, "class"))
	}
	return slices.Contains([]string{"msup", "msub", "msubsup", "mfrac", "mroot", "tr"}, element.Data)
}

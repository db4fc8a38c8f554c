package markdown

import (
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// attributes are pandoc's {#id .class key=value}.
type attributes struct {
	id      string
	classes []string
	Values  map[string]string
	pos     diag.Pos
}

var attributeForm = lazy.Regexp(`([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s{}]*))|[^\s{},]+`)

func parseAttributes(written string, pos diag.Pos) attributes {
	a := attributes{Values: map[string]string{}, pos: pos}
	for _, match := range attributeForm.FindAllStringSubmatch(written, -1) {
		switch {
		case match[1] != "":
			a.Values[match[1]] = match[2] + match[3] + match[4]
		case match[0][0] == '#':
			a.id = match[0][1:]
		default:
			a.classes = append(a.classes, strings.TrimPrefix(match[0], "."))
		}
	}
	return a
}

const (
	listedAttribute   = `(?:[#.][\pL_][\pL\w:.-]*|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}"']+)|data-[\w-]+)`
	attributeListForm = `\{:? *` + listedAttribute + `(?: +` + listedAttribute + `)* *\}`
)

var (
	attributeList = lazy.Regexp(`^` + attributeListForm)
	notASet       = lazy.Regexp(`^\{(?::| *[#.]| *data-search)|=["']`) // as {n=1} may be
)

// safeAttributes can neither run script nor load anything.
var safeAttributes = []string{"id", "class", "title", "lang", "dir", "target", "align", "height", "loading"}

// attributeList reads one in MkDocs's spelling, if it stands where one belongs.
func (r *reading) attributeList(parent ast.Node, reader text.Reader) ast.Node {
	line, segment := reader.PeekLine()
	written := attributeList.Find(line[:min(len(line), longestInline)])
	if written == nil || r.Guest || r.defined == nil {
		return nil
	}
	var follows, startsLine bool
	switch before := parent.LastChild().(type) {
	case *ast.Image, *ast.Link:
		follows = true
	case *ast.CodeSpan, *parser.Delimiter:
		follows = notASet.Match(written)
	case *ast.Text:
		startsLine = before.SoftLineBreak()
	}
	isLast := util.IsBlank(line[len(written):]) && segment.Stop >= SpanOfLines(parent, r.Bytes).End
	endsBlock := isLast && notASet.Match(written) && (startsLine || parent.Kind() == ast.KindHeading)
	if !follows && !endsBlock {
		return nil
	}
	reader.Advance(len(written))
	given := parseAttributes(strings.TrimPrefix(string(written), "{:"), r.Locate(segment.Start))
	return &Label{inline: inlineAt(segment.Start, len(written)), attributes: given, isList: true}
}

// isLabel tells a label from an id that serves only for links.
func (n *Label) isLabel() bool { return n.id != "" && (!n.isList || prefixedLabel.MatchString(n.id)) }

// attachList gives a list that no heading or image has taken to what it follows, or else to its paragraph.
func (r *reading) attachList(list *Label) {
	owner := list.PreviousSibling()
	if end, ok := owner.(*ast.Text); ok {
		end.SetSoftLineBreak(false)
		owner = list.Parent()
	}
	if owner != nil && !list.isLabel() { // or else it is reported
		r.keepSafe(owner, list.attributes)
		list.isAttached = true
	}
}

func (r *reading) keepSafe(node ast.Node, given attributes) {
	if given.id != "" {
		node.SetAttributeString("id", []byte(given.id))
		r.ids = append(r.ids, given.id)
	}
	if len(given.classes) > 0 {
		node.SetAttributeString("class", []byte(strings.Join(given.classes, " ")))
	}
	for _, name := range safeAttributes {
		if value, ok := given.Values[name]; ok {
			node.SetAttributeString(name, []byte(value))
		}
	}
}

// attributesOf returns those that have been set on a link or an image.
func attributesOf(node ast.Node) (written markup) {
	for _, attribute := range node.Attributes() {
		value, _ := attribute.Value.([]byte)
		written += markup(" " + string(attribute.Name) + `="` + html.EscapeString(string(value)) + `"`)
	}
	return written
}

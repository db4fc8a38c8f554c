package markdown

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
)

// The lines that open front matter, as Jekyll, Hugo, Eleventy and Hexo write them.
var frontMatterFences = map[string]struct{ format, closing string }{
	"---": {"YAML", "---"}, "---yaml": {"YAML", "---"},
	"+++": {"TOML", "+++"}, "---toml": {"TOML", "---"},
	";;;": {"JSON", ";;;"}, "---json": {"JSON", "---"},
}

var (
	leadingKey  = lazy.Regexp(`^["']?([\pL_-]+)["']? *[:=]`)
	jsonOpening = lazy.Regexp(`^\s*\{\s*"[\pL_][\w-]*"\s*:`)
)

// FrontMatter returns the entries of a page's front matter, in whichever format it has.
func FrontMatter(page string) (entries []input.Entry, problems diag.List) {
	entries, _ = (&Document{Source: diag.NewSource("", page), Text: page}).frontMatter(&problems)
	return entries, problems
}

// metaOf returns what a text's front matter says, however broken, and the offset at which its body starts.
func metaOf(text string) (meta Meta, start int) {
	d := &Document{Source: diag.NewSource("", text), Text: text}
	start = d.readFrontMatter(new(diag.List))
	return d.Meta, start
}

// readFrontMatter returns the offset at which the body starts.
func (d *Document) readFrontMatter(problems *diag.List) int {
	entries, end := d.frontMatter(problems)
	for _, entry := range entries {
		if entry.Value != nil && entry.Value.Shape != input.Null {
			problems.AddAt(entry.Value.Pos, d.Meta.set(entry, problems))
		}
	}
	return end
}

// AsYAML returns sound front matter of any format as YAML between lines of ---.
func AsYAML(frontMatter string) string {
	format, at, _ := (&Document{Source: diag.NewSource("", frontMatter), Text: frontMatter}).findFrontMatter(new(diag.List))
	text := []byte(frontMatter[at.Start:at.End])
	switch values, _ := unmarshal(format, string(text)); format { // whatever was read can be written
	case "TOML":
		text, _ = yaml.Dump(values)
	case "JSON": // which is YAML, once it has its braces and no tabs
		text, _ = json.Marshal(values)
		text = append(text, '\n')
	}
	return "---\n" + string(text) + "---\n"
}

func (d *Document) frontMatter(problems *diag.List) (entries []input.Entry, end int) {
	format, at, end := d.findFrontMatter(problems)
	if format == "" {
		return nil, 0
	}
	return d.decode(format, at, problems), end
}

// findFrontMatter returns the format "" if there is none.
func (d *Document) findFrontMatter(problems *diag.List) (format string, at Span, end int) {
	if jsonOpening.MatchString(d.Text) {
		at, end = d.bareJSON()
		return "JSON", at, end
	}
	first, rest, _ := strings.Cut(strings.TrimLeft(d.Text, " \t\n"), "\n")
	second, _, _ := strings.Cut(strings.TrimLeft(rest, " \t\n"), "\n")
	fence, opens := frontMatterFences[strings.TrimRight(first, " \t")]
	// After a stray blank line, --- could be a thematic break, so one of our keys must follow.
	tidy := strings.HasPrefix(d.Text, first) && second != "" && strings.HasPrefix(strings.TrimLeft(rest, " \t"), second)
	key := leadingKey.FindStringSubmatch(second)
	isThematicBreak := !tidy && fence.format == "YAML" && (key == nil || !IsMetaKey(key[1]))
	if !opens || isThematicBreak {
		return "", Span{}, 0
	}
	start := len(d.Text) - len(rest)
	offset := start
	for line := range strings.Lines(rest) {
		if closing := strings.TrimRight(line, " \t\n"); closing == fence.closing || closing == "..." && fence.format == "YAML" {
			return fence.format, Span{start, offset}, offset + len(line)
		}
		offset += len(line)
	}
	if strings.ContainsAny(second, ":=") {
		problems.Add(d.Source.At(0).Errorf("the front matter is never closed").Hintf("end it with a line of %s", fence.closing))
	}
	return "", Span{}, 0
}

// bareJSON finds Hugo's front matter that is an object with no lines around it.
func (d *Document) bareJSON() (Span, int) {
	decoder := json.NewDecoder(strings.NewReader(d.Text))
	if decoder.Decode(new(json.RawMessage)) != nil {
		return Span{0, len(d.Text)}, 0 // decoding it says what is wrong
	}
	end := int(decoder.InputOffset())
	return Span{0, end}, len(d.Text) - len(strings.TrimPrefix(strings.TrimLeft(d.Text[end:], " \t"), "\n"))
}

func (d *Document) decode(format string, at Span, problems *diag.List) []input.Entry {
	var lines []input.Line
	offset, text := at.Start, d.Text[at.Start:at.End]
	for line := range strings.Lines(text) {
		lines = append(lines, input.Line{Text: strings.TrimSuffix(line, "\n"), Pos: d.Source.At(offset)})
		offset += len(line)
	}
	if format == "YAML" {
		entries, err := input.ParseOptions(lines, func(string) bool { return false })
		problems.Add(err)
		return entries
	}
	values, err := unmarshal(format, text)
	if err != nil {
		pos := d.Source.At(at.Start)
		if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
			pos = d.Source.At(min(at.Start+int(syntax.Offset), at.End) - 1)
		} else if syntax := (*toml.DecodeError)(nil); errors.As(err, &syntax) {
			row, _ := syntax.Position()
			pos = lines[min(row, len(lines))-1].Pos
		}
		problems.Add(pos.Errorf("broken %s in the front matter: %s", format, strings.TrimPrefix(err.Error(), "toml: ")).
			Hintf(`check its punctuation, and put text in "double quotes"`))
		return nil
	}
	var entries []input.Entry
	for _, key := range sortedKeys(values) {
		pos := d.Source.At(at.Start)
		if IsMetaKey(key) {
			pos = lines[max(0, slices.IndexFunc(lines, func(line input.Line) bool { return keyOf(line.Text) == key }))].Pos
		}
		entries = append(entries, input.Entry{Key: key, Pos: pos, Value: nodeOf(values[key], pos)})
	}
	return entries
}

// keyOf returns the key that a line of front matter starts with, or "".
func keyOf(line string) string {
	if match := leadingKey.FindStringSubmatch(strings.TrimLeft(line, " \t")); match != nil {
		return match[1]
	}
	return ""
}

func unmarshal(format, text string) (values map[string]any, err error) {
	if format == "TOML" {
		err = toml.Unmarshal([]byte(text), &values)
		return values, err
	}
	if !strings.HasPrefix(strings.TrimSpace(text), "{") { // Hexo leaves out the braces
		text = "{" + text + "}"
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&values)
	return values, err
}

func nodeOf(value any, pos diag.Pos) *input.Node {
	node := &input.Node{Pos: pos}
	switch v := value.(type) {
	case nil:
	case []any:
		node.Shape = input.Sequence
		for _, item := range v {
			node.Items = append(node.Items, nodeOf(item, pos))
		}
	case map[string]any:
		node.Shape = input.Mapping
		for _, key := range sortedKeys(v) {
			node.Entries = append(node.Entries, input.Entry{Key: key, Pos: pos, Value: nodeOf(v[key], pos)})
		}
	case interface{ Format(layout string) string }:
		node.Shape, node.Text = input.Scalar, v.Format("2006-01-02")
	default:
		node.Shape, node.Text = input.Scalar, fmt.Sprint(v)
	}
	return node
}

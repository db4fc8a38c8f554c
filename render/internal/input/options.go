package input

import (
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

var (
	keyLine     = lazy.Regexp(`^([\pL_][\pL\pN_-]*)[ \t]*([:：=])[ \t]*`)
	blockScalar = lazy.Regexp(`^[|>][+-]?[1-9]?$`)
)

// ParseOptions reads lines of `name: value`. Each top-level entry is parsed by itself, so every
// broken one is reported; such an entry is returned with a nil Value. Where literal says so, an
// unquoted value is the rest of its line as typed, with any #, : and braces.
func ParseOptions(lines []Line, literal func(key string) bool) ([]Entry, error) {
	var entries []Entry
	var problems diag.List
	for _, chunk := range chunks(dedent(lines)) {
		parsed, err := parseChunk(chunk, literal)
		if match := keyLine.FindStringSubmatch(chunk[0].Text); err != nil && match != nil {
			parsed = []Entry{{Key: match[1], Pos: chunk[0].Pos}}
		}
		problems.Add(err)
		entries = append(entries, parsed...)
	}
	entries = WithoutRepeats(entries, &problems)
	return entries, problems.Err()
}

func isBlankOrComment(line Line) bool {
	text := strings.TrimSpace(line.Text)
	return text == "" || text[0] == '#'
}

// dedent removes the first line's indentation from all lines.
func dedent(lines []Line) []Line {
	for len(lines) > 0 && isBlankOrComment(lines[0]) {
		lines = lines[1:]
	}
	dedented := make([]Line, len(lines))
	for i, line := range lines {
		indent := lines[0].Text[:len(lines[0].Text)-len(strings.TrimLeft(lines[0].Text, " \t"))]
		if text, ok := strings.CutPrefix(line.Text, indent); ok {
			line = Line{text, line.Pos.Right(indent)}
		}
		dedented[i] = line
	}
	return dedented
}

// chunks cuts the lines before each top-level key, unless the whole is one {…} mapping.
func chunks(lines []Line) [][]Line {
	var all [][]Line
	for i, line := range lines {
		if i == 0 || keyLine.MatchString(line.Text) && !strings.HasPrefix(lines[0].Text, "{") {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], line)
	}
	return all
}

func parseChunk(lines []Line, literal func(string) bool) ([]Entry, error) {
	first := lines[0]
	if match := keyLine.FindStringSubmatch(first.Text); match != nil {
		key, rest := match[1], strings.TrimSpace(first.Text[len(match[0]):])
		lacksSpace := rest != "" && strings.HasSuffix(match[0], ":")
		if match[2] != ":" || lacksSpace {
			return nil, first.Pos.Right(key).Errorf("expected an ASCII colon and a space after %s", key).Hintf("write %s: %s", key, rest)
		}
		if literal(key) && isLiteral(rest, lines[1:]) {
			value := &Node{Shape: Scalar, Text: rest, Pos: first.Pos.Right(match[0])}
			for _, line := range lines[1:] {
				text := strings.TrimSpace(line.Text)
				continuesValue := strings.HasPrefix(line.Text, " ") && meantAsText.MatchString(text)
				if continuesValue || !isBlankOrComment(line) {
					value.Text += "\n" + text
				}
			}
			return []Entry{{Key: key, Pos: first.Pos, Value: value}}, nil
		}
	}
	node, err := parseYAML(lines)
	switch {
	case err != nil:
		return nil, err
	case node.Shape != Mapping:
		return nil, node.Unexpected("`name: value`").Hintf("write one option a line, each with its name")
	}
	return node.Entries, nil
}

// isLiteral reports whether text, with any indented lines after it, is neither quoted as a whole
// nor a block scalar.
func isLiteral(text string, following []Line) bool {
	if text == "" || blockScalar.MatchString(text) {
		return false
	}
	for _, line := range following {
		if isBlankOrComment(line) {
			continue
		}
		if line.Text[0] != ' ' {
			return false
		}
		text += " " + strings.TrimSpace(line.Text)
	}
	quote := text[:1]
	if quote != `"` && quote != `'` {
		return true
	}
	// An escaped quote does not close the text.
	escapes := map[string]*strings.Replacer{`"`: strings.NewReplacer(`\\`, "", `\"`, ""), `'`: strings.NewReplacer(`''`, "")}
	_, after, closed := strings.Cut(escapes[quote].Replace(text[1:]), quote)
	return closed && !isBlankOrComment(Line{Text: after})
}

package rewrite

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

// frontMatter is left to a publisher that reads it. For the others, its title becomes a heading.
func (r *rewriter) frontMatter(end int) {
	if end > 0 && r.NoFrontMatter {
		title := r.line(r.Meta.Title)
		if first, ok := r.Root.FirstChild().(*markdown.Heading); title == "" || ok && first.Level == 1 {
			title = ""
		} else {
			title = "# " + title
		}
		r.edits = append(r.edits, Edit{0, len(strings.TrimSuffix(r.Text[:end], "\n")), title, true})
		return
	}
	if at := markdown.ValuePattern.FindStringIndex(r.Text[:end]); at != nil {
		r.Problems.Add(r.Source.At(at[0]).Warnf("front matter is copied as it is, so this value stays as typed").
			Hintf("quote it in the page's text instead"))
	}
	if cuts := outermost(r.privateFrontMatter(r.Text[:end])); end > 0 {
		public := Apply(r.Text[:end], r.Text[:end], cuts)
		if r.checkFrontMatter(public); r.OnlyYAML && !strings.HasPrefix(public, "---\n") {
			cuts = []Edit{{End: end, Text: markdown.AsYAML(public)}}
		}
		r.edits = append(r.edits, cuts...)
	}
	if r.Meta.TitleID != "" {
		r.edits = append(r.edits, Edit{Start: end, End: end, Text: "\n" + r.anchor(r.Meta.TitleID, "") + "\n\n"})
	}
}

var (
	// The second pattern is for an entry among others on its line, in JSON or between YAML's braces.
	entryLine     = lazy.Regexp(`(?m)^([ \t]*)["']?([\pL_-]+)["']? *[:=].*\n`)
	entryInBraces = lazy.Regexp(`["']?([\pL_-]+)["']? *[:=] *(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[\w.+-]+)`)
	commentInLine = lazy.Regexp(`(?m)[ \t]*<!--(?:(?s:.*?)-->|[^"'\n]*)`)
)

// isPrivateKey reports whether an entry of the front matter is a seed, or an answer that is not to be shown.
func (r *rewriter) isPrivateKey(key string) bool {
	kind := private.OfTitle(key)
	isSwitch := strings.EqualFold(key, "solutions") || markdown.IsMetaKey(key) && key != "seed"
	isHidden := kind == private.Note || kind == private.Solution && !r.Solutions
	return strings.EqualFold(key, "seed") || isHidden && !isSwitch
}

// privateFrontMatter returns the edits that delete private entries and comments.
func (r *rewriter) privateFrontMatter(text string) (cuts []Edit) {
	cuts = hashComments(text)
	for _, at := range commentInLine.FindAllStringIndex(text, -1) {
		cuts = append(cuts, Edit{Start: at[0], End: at[1]})
	}
	for _, at := range entryLine.FindAllStringSubmatchIndex(text, -1) {
		if r.isPrivateKey(text[at[4]:at[5]]) {
			cuts = append(cuts, withoutComma(text, at[0], endOfEntry(text, at[1], at[3]-at[2])))
		}
	}
	for _, at := range entryInBraces.FindAllStringSubmatchIndex(text, -1) {
		before := strings.TrimRight(text[lineStart(text, at[0]):at[0]], " ")
		if !r.isPrivateKey(text[at[2]:at[3]]) || !strings.Contains(before, "{") {
			continue
		}
		if strings.HasSuffix(before, "{") || strings.HasSuffix(before, ",") {
			cuts = append(cuts, withoutComma(text, at[0], at[1]))
		}
	}
	return cuts
}

// hashComments returns the edits that delete the comments of YAML or TOML. To let the parser say which
// those are, it numbers each #: a number that reaches no key or value is in a comment.
func hashComments(text string) (cuts []Edit) {
	var hashes []int
	var numbered strings.Builder
	for at := range len(text) {
		if numbered.WriteByte(text[at]); text[at] == '#' {
			hashes = append(hashes, at)
			fmt.Fprintf(&numbered, "%s%d%[1]s", numberMark, at)
		}
	}
	if hashes == nil {
		return nil
	}
	entries, problems := markdown.FrontMatter(numbered.String())
	if problems.Failed() { // as the page itself has
		return nil
	}
	inValue := map[string]bool{}
	noteNumbers(&input.Node{Entries: entries}, inValue)
	for _, at := range hashes {
		if inValue[strconv.Itoa(at)] {
			continue
		}
		cut := Edit{Start: len(strings.TrimRight(text[:at], " \t")), End: lineEnd(text, at)}
		if text[cut.Start-1] == '\n' {
			cut.End++
		}
		cuts = append(cuts, cut)
	}
	return cuts
}

const numberMark = "\uE000" // a character for private use

func noteNumbers(node *input.Node, found map[string]bool) {
	texts := []string{node.Text}
	for _, entry := range node.Entries {
		texts = append(texts, entry.Key)
		noteNumbers(entry.Value, found)
	}
	for _, item := range node.Items {
		noteNumbers(item, found)
	}
	for _, text := range texts {
		pieces := strings.Split(text, numberMark)
		for i := 1; i < len(pieces); i++ {
			if strings.HasSuffix(pieces[i-1], "#") {
				found[pieces[i]] = true
			}
		}
	}
}

// endOfEntry passes over the lines that belong to an entry with the given indent.
func endOfEntry(text string, end, indent int) int {
	offset := end
	for line := range strings.Lines(text[end:]) {
		words := strings.TrimLeft(line, " \t")
		if offset += len(line); words == "\n" {
			continue
		}
		if depth := len(line) - len(words); depth < indent || depth == indent && !strings.HasPrefix(words, "- ") {
			break
		}
		end = offset
	}
	return end
}

// withoutComma deletes an entry with the comma that parts it from its neighbour, if there is one.
func withoutComma(text string, start, end int) Edit {
	before, after := strings.TrimRight(text[:start], " \t\n"), strings.TrimLeft(text[end:], " \t\n")
	switch {
	case strings.HasPrefix(after, ","):
		end = len(text) - len(after) + 1
	case strings.HasSuffix(before, ",") && strings.HasPrefix(after, "}"):
		start, end = len(before)-1, len(strings.TrimSuffix(text[:end], "\n"))
	}
	return Edit{Start: start, End: end}
}

// checkFrontMatter reads the front matter again once it is cut, since it was cut as text.
func (r *rewriter) checkFrontMatter(text string) {
	entries, problems := markdown.FrontMatter(text)
	sound := !problems.Failed() || text == r.Text[:len(text)] // what was broken before is reported already
	for _, entry := range entries {
		sound = sound && !r.isPrivateKey(entry.Key)
	}
	if !sound {
		r.Problems.Add(r.Source.At(0).Errorf("cleave cannot take the seed, answer or comment out of this front matter").
			Hintf("write that entry on one line of its own"))
	}
}

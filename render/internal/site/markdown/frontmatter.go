package markdown

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
	"github.com/cleave/cleave/render/internal/tex"
)

// Meta is a page's front matter.
type Meta struct {
	Authors                 []string
	Date, Description, Lang string
	LangPos                 diag.Pos
	Paper                   string   // "A4", "letter" or ""
	Weight                  int      // 0 if it has none
	Seed                    int64    // for exercises
	SeedPos                 diag.Pos // zero if it has none
	Draft                   bool
	Typed                   bool          // each part says how to type its answer
	Aids                    []input.Entry // preamble and scaffold, for the exercises that do not say
	Slides                  *bool         // nil unless it says whether the page has a deck

	Title, subtitle  *Fragment
	TitleID          string // the label that ends the title in Quarto
	macros           tex.Macros
	MacroDefinitions map[string]string // of the macros as typed, by their names with a backslash
	solutions        *bool
	hidesCells       *bool
	hasBibliography  bool
	deniesDraft      bool // it says draft: false
}

var metaKeys = []string{
	"title", "subtitle", "author", "date", "lang", "description", "weight", "draft", "paper", "macros", "seed", "solutions", "typed",
	"preamble", "scaffold",
}

// draftKeys are how publishers say that a page is a draft, each with the values that say so.
var draftKeys = map[string][]string{
	"draft": {"true", "yes"}, "草稿": {"true", "yes", "是"}, "private": {"true", "yes"},
	"published": {"false", "no", "off"}, "publish": {"false", "no", "off"},
	"status": {"draft", "private", "unpublished", "草稿"}, "visibility": {"draft", "private"},
}

// IsMetaKey reports whether cleave reads a key of the front matter.
func IsMetaKey(key string) bool {
	return slices.Contains(metaKeys, key) || draftKeys[strings.ToLower(key)] != nil
}

func (m *Meta) set(entry input.Entry, problems *diag.List) (err error) {
	node := entry.Value
	key := strings.ToLower(entry.Key) // Hugo ignores its case
	if slices.Contains(draftKeys[key], strings.ToLower(node.Text)) {
		m.Draft = true
		return nil
	}
	if key == "draft" {
		_, err = boolean(node) // a value that says neither must not publish the page
		m.deniesDraft = err == nil
		return err
	}
	switch entry.Key {
	case "title":
		m.Title, err = parseLine(node, problems), wantText(node)
		if given, ok := m.Title.Root.LastChild().(*Label); ok && isQuarto(node.Pos.File) {
			m.Title.detach(given)
			m.TitleID = given.id
		}
	case "subtitle":
		m.subtitle, err = parseLine(node, problems), wantText(node)
	case "author":
		m.Authors, err = authors(node)
	case "date":
		if i := slices.IndexFunc(node.Entries, func(e input.Entry) bool { return e.Key == "created" && e.Value != nil }); i >= 0 {
			node = node.Entries[i].Value // as in Material's blog
		}
		if slices.Contains([]string{"today", "now", "last-modified"}, node.Text) && isQuarto(node.Pos.File) {
			return unsupported(node.Pos, "work out dates such as today, so the page has none", "write the date")
		}
		m.Date, err = private.WithoutComments(node.Text), wantText(node)
	case "description":
		m.Description, err = private.WithoutComments(node.Text), wantText(node)
	case "lang":
		m.Lang, m.LangPos, err = node.Text, node.Pos, wantText(node)
	case "paper":
		if m.Paper = map[string]string{"a4": "A4", "letter": "letter"}[strings.ToLower(node.Text)]; m.Paper == "" {
			return node.Unexpected("a paper size").Hintf("use a4 or letter")
		}
	case "weight":
		if m.Weight, err = strconv.Atoi(node.Text); err != nil {
			return node.Unexpected("a whole number").Hintf("pages are ordered by rising weight")
		}
	case "seed":
		m.SeedPos = node.Pos
		if m.Seed, err = strconv.ParseInt(node.Text, 10, 64); err != nil || m.Seed < 0 {
			return node.Unexpected("a whole number from 0").Hintf("write digits only")
		}
	case "typed":
		m.Typed, err = boolean(node)
	case "solutions":
		m.solutions = new(bool)
		*m.solutions, err = boolean(node)
	case "preamble", "scaffold":
		if _, err = boolean(node); err == nil {
			m.Aids = append(m.Aids, entry)
		} else if node.Shape != input.Scalar || strings.ContainsAny(node.Text, `\. `) { // another publisher's LaTeX
			return nil
		}
	case "slides": // other publishers' pages give an address here
		if wanted, err := boolean(node); err == nil {
			m.Slides = &wanted
		}
	case "abstract":
		if isQuarto(node.Pos.File) {
			return unsupported(entry.Pos, "show an abstract", "move it into the text")
		}
	case "bibliography", "references":
		m.hasBibliography = true
	case "execute", "knitr", "format":
		m.readCellOptions(node)
	case "macros":
		if m.MacroDefinitions, err = ReadMacros(node); err == nil {
			m.macros, err = tex.NewMacros(m.MacroDefinitions)
		}
	default:
		// Other publishers' keys are welcome; only a near miss is likely to be a mistake.
		if meant := diag.Nearest(entry.Key, metaKeys); meant != "" {
			return entry.Pos.Warnf("the front matter has no key %q", entry.Key).Hintf("did you mean %q?", meant)
		}
	}
	return err
}

// readCellOptions finds Quarto's echo and include, however deep they lie.
func (m *Meta) readCellOptions(node *input.Node) {
	for _, entry := range node.Entries {
		if entry.Value == nil {
			continue
		}
		switch hides := saysNo(entry.Value.Text); {
		case entry.Key == "echo" && (hides || m.hidesCells == nil), entry.Key == "include" && hides:
			m.hidesCells = &hides
		}
		m.readCellOptions(entry.Value)
	}
}

// inherit settles what both the course and the page say, in the page's favour.
func (m *Meta) inherit(course *Course) (err error) {
	m.Draft = m.Draft || course.ListedAsDraft || course.InDraftFolder && !m.deniesDraft
	if m.hidesCells != nil {
		course.HidesCells = *m.hidesCells
	}
	if len(course.Macros) > 0 {
		all := maps.Clone(course.Macros)
		maps.Copy(all, m.MacroDefinitions)
		m.MacroDefinitions = all
		m.macros, err = tex.NewMacros(all)
	}
	return err
}

func wantText(node *input.Node) error {
	if node.Shape != input.Scalar {
		return node.Unexpected("some text").Hintf("put text that starts with [ or { in 'single quotes'")
	}
	return nil
}

func boolean(node *input.Node) (bool, error) {
	if word := strings.ToLower(node.Text); word == "true" || word == "false" {
		return word == "true", nil
	}
	return false, node.Unexpected("true or false").Hintf("write true or false")
}

// authors takes a name, a list of names, or Quarto's entries with a name each.
func authors(node *input.Node) ([]string, error) {
	items := node.Items
	if node.Shape != input.Sequence {
		items = []*input.Node{node}
	}
	var names []string
	for _, item := range items {
		for _, entry := range item.Entries {
			if entry.Key == "name" {
				item = entry.Value
			}
		}
		if item.Shape != input.Scalar {
			return nil, item.Unexpected("a name").Hintf("give a name or a list of names")
		}
		names = append(names, private.WithoutComments(item.Text))
	}
	return names, nil
}

// ReadMacros returns the definitions of a mapping of macros, by their names with a backslash.
func ReadMacros(node *input.Node) (map[string]string, error) {
	const form = `write each as \R: '\mathbb{R}'`
	if node.Shape != input.Mapping {
		return nil, node.Unexpected("macros by name").Hintf(form)
	}
	definitions := map[string]string{}
	for _, entry := range node.Entries {
		if entry.Value.Shape != input.Scalar {
			return nil, entry.Value.Unexpected("TeX").Hintf(form)
		}
		if _, err := tex.NewMacros(map[string]string{entry.Key: entry.Value.Text}); err != nil {
			return nil, entry.Pos.Errorf("%v", err).Hintf(form)
		}
		definitions[`\`+strings.TrimPrefix(entry.Key, `\`)] = entry.Value.Text
	}
	return definitions, nil
}

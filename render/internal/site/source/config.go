package source

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

const (
	// ConfigName is the optional file beside the pages.
	ConfigName     = "cleave.yaml"
	configVersion  = 1
	maxConfigBytes = 1 << 20
)

// A Config is what cleave.yaml says. docs/publishing.md describes its keys.
type Config struct {
	Titles  map[figure.Language]string
	Lang    string
	LangPos diag.Pos
	BaseURL string        // ends with a slash, unless it is ""
	Code    string        // the language that `code: true` means, or ""
	CSS     []*input.Node // the names of style sheets
	Layouts *input.Node   // the name of a folder, or nil

	Macros map[string]string // by their names with a backslash

	exclude []exclusion
}

type exclusion struct {
	glob  string
	typed *input.Node
}

func (e exclusion) matches(name string) bool { return doublestar.MatchUnvalidated(e.glob, name) }

var configKeys = []string{"version", "title", "lang", "base-url", "code", "macros", "css", "layouts", "exclude", "allow-read"}

func (s *Source) readConfig() diag.List {
	problems := s.warnOfConfigLookalikes()
	if _, err := fs.Stat(s.Files.FS, ConfigName); errors.Is(err, fs.ErrNotExist) {
		return problems
	}
	shown, text, err := s.Files.ReadUnicode(ConfigName, maxConfigBytes)
	if problems.AddAt(diag.Pos{File: shown}, err); err != nil {
		return problems
	}
	var lines []input.Line
	for i, line := range strings.Split(text, "\n") {
		if marker := strings.TrimSpace(line); marker != "---" && marker != "..." {
			lines = append(lines, input.Line{Text: line, Pos: diag.Pos{File: shown, Line: i + 1, Column: 1, Source: line}})
		}
	}
	entries, err := input.ParseOptions(lines, func(string) bool { return false })
	problems.Add(err)
	for _, entry := range entries {
		if entry.Key == "version" && entry.Value != nil {
			if err := checkVersion(entry.Value); err != nil {
				return diag.List{err} // the rest may be in a later format
			}
		} else if entry.Value != nil {
			problems.AddAt(entry.Value.Pos, s.configure(entry))
		}
	}
	return problems
}

func checkVersion(node *input.Node) *diag.Diagnostic {
	switch version, err := strconv.Atoi(node.Text); {
	case err != nil || version < 1:
		return node.Unexpected("the version of this file's format").Hintf("write version: %d", configVersion)
	case version > configVersion:
		return node.Pos.Errorf("this file is for a newer cleave (version %d)", version).Hintf("upgrade cleave")
	}
	return nil
}

func (s *Source) configure(entry input.Entry) error {
	one := func(set func(*input.Node) error) error {
		switch entry.Value.Shape {
		case input.Null:
			return nil
		case input.Scalar:
			return set(entry.Value)
		}
		return entry.Value.Unexpected("some text")
	}
	if s.opts.Safe && (entry.Key == "layouts" || entry.Key == "allow-read") {
		return entry.Pos.Warnf("--safe ignores %s", entry.Key).Hintf("leave out --safe if you trust this source")
	}
	switch entry.Key {
	case "title":
		return s.setTitles(entry.Value)
	case "lang":
		return one(s.setLang)
	case "base-url":
		return one(func(node *input.Node) (err error) {
			s.BaseURL, err = BaseURL(node.Text)
			return err
		})
	case "code":
		return one(func(node *input.Node) (err error) {
			s.Code, err = figure.Choice(figure.CodeLanguages()...).Parse(node)
			return err
		})
	case "macros":
		var err error
		s.Macros, err = markdown.ReadMacros(entry.Value)
		return err
	case "css":
		return each(entry.Value, func(node *input.Node) error {
			s.CSS = append(s.CSS, node)
			return nil
		})
	case "layouts":
		return one(func(node *input.Node) error {
			s.Layouts = node
			return nil
		})
	case "exclude":
		return each(entry.Value, s.addExclusion)
	case "allow-read":
		return each(entry.Value, s.allowRead)
	}
	return entry.Pos.Errorf("%s has no key %q", ConfigName, entry.Key).Suggest(entry.Key, configKeys)
}

// each takes a name or a list of them. Commas do not cut, since names and globs may hold them.
func each(node *input.Node, use func(*input.Node) error) error {
	items := node.Items
	if node.Shape == input.Scalar || node.Shape == input.Mapping {
		items = []*input.Node{node}
	}
	var problems diag.List
	for _, item := range items {
		if item.Shape != input.Scalar || item.Text == "" {
			problems.Add(item.Unexpected("a path"))
		} else {
			problems.AddAt(item.Pos, use(item))
		}
	}
	return problems
}

// setTitles takes one title, or a mapping with one for each language.
func (s *Source) setTitles(node *input.Node) error {
	s.Titles = map[figure.Language]string{figure.English: node.Text, figure.Chinese: node.Text}
	if node.Shape == input.Sequence {
		return node.Unexpected("a title").Hintf("put text that starts with [ in 'single quotes'")
	}
	var problems diag.List
	for _, entry := range node.Entries {
		switch language, problem := figure.LanguageOf(entry.Key); {
		case problem != nil:
			problems.AddAt(entry.Pos, problem)
		case entry.Value.Shape != input.Scalar:
			problems.Add(entry.Value.Unexpected("a title"))
		default:
			s.Titles[language] = entry.Value.Text
		}
	}
	return problems
}

func (s *Source) setLang(node *input.Node) error {
	if _, problem := figure.LanguageOf(node.Text); problem != nil && !problem.Warning { // pages give the warning
		return problem
	}
	s.Lang, s.LangPos = node.Text, node.Pos
	return nil
}

// globOf reads a glob as .gitignore does: one with no slash inside matches at any depth.
func globOf(typed string) string {
	glob := strings.TrimSuffix(typed, "/")
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	return strings.TrimPrefix(path.Clean(glob), "/")
}

func (s *Source) addExclusion(node *input.Node) error {
	glob := globOf(node.Text)
	if !doublestar.ValidatePattern(glob) || strings.HasPrefix(node.Text, "!") {
		return node.Unexpected("a glob").Hintf(`write it as "notes/**" or "*.xlsx"`)
	}
	s.exclude = append(s.exclude, exclusion{glob, node})
	return nil
}

func (s *Source) allowRead(node *input.Node) error {
	var cause *fs.PathError
	if err := s.fence.allow(s.fence.locate(node.Text)); errors.As(err, &cause) {
		return diag.Pos{}.Errorf("cannot open the folder %s: %v", node.Text, cause.Err).Hintf("paths are relative to %s", ConfigName)
	}
	return nil
}

// BaseURL checks the address at which a site is published, and ends it with a slash.
func BaseURL(text string) (string, error) {
	address, err := url.Parse(text)
	isWeb := err == nil && (address.Scheme == "http" || address.Scheme == "https")
	if !isWeb || address.Hostname() == "" || address.User != nil || strings.ContainsAny(text, "?#") {
		return "", diag.Pos{}.Errorf("%q is not the address of a site", text).Hintf("write it in full, as https://example.org/course/")
	}
	return strings.TrimRight(address.String(), "/") + "/", nil
}

// Configures reports whether a file of the source is the configuration, or one that it names.
func (s *Source) Configures(name string) bool {
	isLayout := s.Layouts != nil && path.Dir(name) == path.Clean(s.Layouts.Text)
	isStyle := slices.ContainsFunc(s.CSS, func(sheet *input.Node) bool { return path.Clean(sheet.Text) == name })
	return name == ConfigName || isLayout || isStyle
}

package source

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v4"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// publishers is what cleave takes from the settings of Quarto, MkDocs and Hugo: above all, what they would not publish.
type publishers struct {
	Weights map[string]int // of the pages that a Quarto project lists

	drafts        []draftRule // the last that matches a page holds
	draftFolders  []string
	hidingFolders []string // whose cells' code is not shown
}

type draftRule struct {
	glob    string
	isDraft bool
}

// CourseOf returns what holds for a page.
func (s *Source) CourseOf(page string) markdown.Course {
	holds := func(folder string) bool { return folder == "." || strings.HasPrefix(page, folder+"/") }
	course := markdown.Course{
		Macros:        s.Macros,
		HidesCells:    slices.ContainsFunc(s.hidingFolders, holds),
		InDraftFolder: slices.ContainsFunc(s.draftFolders, holds),
	}
	for _, rule := range s.drafts {
		if doublestar.MatchUnvalidated(rule.glob+"/**", page) || doublestar.MatchUnvalidated(rule.glob, page) {
			course.ListedAsDraft = rule.isDraft
		}
	}
	return course
}

// addDraftRules takes globs as .gitignore does, in which ! reverses the sense.
func (s *Source) addDraftRules(folder string, globs []string, isDraft bool) {
	for _, typed := range globs {
		glob, isReversed := strings.CutPrefix(typed, "!")
		if glob = path.Join(folder, globOf(glob)); doublestar.ValidatePattern(glob) {
			s.drafts = append(s.drafts, draftRule{glob, isDraft != isReversed})
		}
	}
}

// readProjects reads the settings of a whole project. Those of MkDocs usually lie in the folder above its pages.
func (s *Source) readProjects() (problems diag.List) {
	for _, extension := range []string{".yml", ".yaml"} {
		problems.Add(s.readQuartoProject("_quarto" + extension))
		problems.Add(s.readCellsFromAbove("_quarto"+extension, "_metadata"+extension))
		if !s.IsFolder { // or else it is found with the pages
			problems.Add(s.readFolderSettings("_metadata" + extension))
		}
		problems.Add(s.readMkDocsProject(s.fence.folders[0].path, "mkdocs"+extension))
		problems.Add(s.readMkDocsProject(filepath.Dir(s.fence.folders[0].path), "mkdocs"+extension))
	}
	return problems
}

func (s *Source) readQuartoProject(name string) error {
	project, err := readSettings(s.Files, name)
	if project == nil {
		return err
	}
	s.applyToFolder(".", project)
	s.Weights = map[string]int{}
	for i, value := range valuesAt(project) {
		if IsMarkdown(value) {
			s.Weights[path.Clean(value)] = i + 1
		}
	}
	// A book has only its chapters, and a project that lists what to render has only that.
	listed := valuesAt(project, "project", "render")
	if valuesAt(project, "book", "chapters") != nil {
		listed = fromTop(slices.DeleteFunc(valuesAt(project, "book"), func(value string) bool { return !IsMarkdown(value) }))
	}
	if slices.ContainsFunc(listed, func(glob string) bool { return !strings.HasPrefix(glob, "!") }) {
		s.addDraftRules(".", []string{"*"}, true)
	}
	s.addDraftRules(".", listed, false)
	s.addDraftRules(".", fromTop(valuesAt(project, "website", "drafts")), true)
	return nil
}

// readCellsFromAbove keeps cells hidden when only a part of a Quarto project is built. It may read outside the fence, since
// what it finds can only leave code out.
func (s *Source) readCellsFromAbove(names ...string) (problems diag.List) {
	for folder := s.fence.folders[0].path; folder != filepath.Dir(folder); {
		folder = filepath.Dir(folder)
		for _, name := range names {
			settings, err := readSettings(input.Files{}, filepath.ToSlash(filepath.Join(folder, name)))
			if problems.Add(err); settings != nil && hidesCells(settings) {
				s.hidingFolders = append(s.hidingFolders, ".")
			}
		}
	}
	return problems
}

// fromTop keeps names from matching in every folder.
func fromTop(names []string) []string {
	return figure.Map(names, func(name string) string { return "/" + name })
}

// readMkDocsProject may read outside the fence, since what it finds can only leave pages out.
func (s *Source) readMkDocsProject(folder, name string) error {
	project, err := readYAML(input.Files{}, filepath.Join(folder, name))
	if project == nil {
		return err
	}
	docs := append(valuesAt(project, "docs_dir"), "docs")[0]
	docs, isOurs := within(s.fence.folders[0].path, filepath.Join(folder, docs))
	for _, globs := range slices.Concat(valuesAt(project, "draft_docs"), valuesAt(project, "exclude_docs")) {
		for line := range strings.Lines(globs) {
			if glob, _, _ := strings.Cut(" "+line, " #"); isOurs && strings.TrimSpace(glob) != "" {
				s.addDraftRules(docs, []string{strings.TrimSpace(glob)}, true)
			}
		}
	}
	return nil
}

// readFolderSettings reads a file that speaks for all the pages of its folder, and passes over any other.
func (s *Source) readFolderSettings(name string) error {
	switch path.Base(name) {
	case "_metadata.yml", "_metadata.yaml", ".meta.yml":
		settings, err := readSettings(s.Files, name)
		if settings != nil {
			s.applyToFolder(path.Dir(name), settings)
		}
		return err
	case "_index.md":
		_, text, _ := s.Files.ReadText(name, markdown.MaxBytes, s.opts.Encoding) // which is reported if it is a page
		if entries, _ := markdown.FrontMatter(text); slices.ContainsFunc(entries, cascadesDraft) {
			s.draftFolders = append(s.draftFolders, path.Dir(name))
		}
	}
	return nil
}

// cascadesDraft reads Hugo's key. It takes a cascade that aims at some of a folder's pages to aim at all.
func cascadesDraft(entry input.Entry) bool {
	if entry.Key != "cascade" || entry.Value == nil {
		return false
	}
	isDraft := func(e input.Entry) bool { return e.Key == "draft" && e.Value != nil && isTrue(e.Value.Text) }
	return slices.ContainsFunc(append(entry.Value.Items, entry.Value), func(node *input.Node) bool {
		return slices.ContainsFunc(node.Entries, isDraft)
	})
}

func isTrue(word string) bool {
	return strings.EqualFold(word, "true") || strings.EqualFold(word, "yes")
}

func (s *Source) applyToFolder(folder string, settings *yaml.Node) {
	if hidesCells(settings) {
		s.hidingFolders = append(s.hidingFolders, folder)
	}
	if slices.ContainsFunc(valuesAt(settings, "draft"), isTrue) {
		s.draftFolders = append(s.draftFolders, folder)
	}
}

// hidesCells finds Quarto's echo and include, however deep they lie.
func hidesCells(node *yaml.Node) bool {
	isFalse := func(word string) bool { return strings.EqualFold(word, "false") || strings.EqualFold(word, "no") }
	return slices.ContainsFunc(append(valuesAt(node, "echo"), valuesAt(node, "include")...), isFalse) ||
		slices.ContainsFunc(node.Content, hidesCells)
}

// readSettings reads a file of YAML together with its metadata-files, as Quarto does.
func readSettings(files input.Files, name string) (*yaml.Node, error) {
	settings, err := readYAML(files, name)
	if settings == nil {
		return nil, err
	}
	for _, other := range valuesAt(settings, "metadata-files") {
		more, err := readYAML(files, path.Join(path.Dir(name), other))
		if err != nil {
			return nil, err
		} else if more != nil {
			settings.Content = append(settings.Content, more.Content...)
		}
	}
	return settings, nil
}

// readYAML returns nil for a file that is missing or empty.
func readYAML(files input.Files, name string) (*yaml.Node, error) {
	stat := os.Stat
	if files.FS != nil {
		stat = func(name string) (fs.FileInfo, error) { return fs.Stat(files.FS, name) }
	}
	if _, err := stat(name); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var problems diag.List
	shown, text, err := files.ReadUnicode(name, maxConfigBytes)
	if problems.AddAt(diag.Pos{File: shown}, err); err != nil {
		return nil, problems
	}
	var documents []yaml.Node
	if err := yaml.Load([]byte(text), &documents, yaml.WithAllDocuments()); err != nil {
		return nil, diag.Pos{File: shown}.Errorf("cleave cannot tell which pages this file keeps private: %v", err).Hintf("mend its YAML")
	}
	if len(documents) == 0 || len(documents[0].Content) == 0 {
		return nil, nil
	}
	return documents[0].Content[0], nil
}

// valuesAt returns all the scalars below a path of keys, in order.
func valuesAt(node *yaml.Node, keys ...string) (values []string) {
	if node.Kind == yaml.ScalarNode && len(keys) == 0 {
		return []string{node.Value}
	}
	for i, child := range node.Content {
		switch isValue := node.Kind == yaml.MappingNode && i%2 == 1; {
		case len(keys) == 0 && (isValue || node.Kind == yaml.SequenceNode):
			values = append(values, valuesAt(child)...)
		case isValue && node.Content[i-1].Value == keys[0]:
			values = append(values, valuesAt(child, keys[1:]...)...)
		}
	}
	return values
}

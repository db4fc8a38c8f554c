// Package page turns one Markdown file into an HTML page and the files of its figures.
package page

import (
	"cmp"
	"context"
	"html/template"
	"path"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/markdown"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/encode/svg"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

// Settings apply to every page of a build.
type Settings struct {
	Kinds      []*figure.Kind
	Encoding   string // of data files whose blocks do not say
	Solutions  bool
	Handout    bool // the front matter has no say on solutions, and exercises need labels
	Safe       bool
	SingleFile bool
}

// A Source is a Markdown file and where its page goes.
type Source struct {
	Name   string // for diagnostics
	Text   string
	Files  input.Files // finds the files that it names
	Output string      // the page's slash-separated path in the output folder
	Lang   string      // its language, unless the front matter says otherwise; "" to detect it
}

// A Site is the rest of a build, as one page sees it.
type Site interface {
	Target(from *Page, label string) (target *markdown.Target, address string, err error)
	Link(from *Page, destination string, isImage bool) (string, error)
	Navigation(from *Page) Navigation
}

// Navigation is a page's links to its neighbours. Each may be nil.
type Navigation struct {
	Home, Previous, Next, Translation *Link
}

// A Link leads to another page.
type Link struct{ Address, Title, Lang string }

// A Page is a parsed source.
type Page struct {
	Source
	*markdown.Document
	Language figure.Language

	settings Settings
	site     Site
	figures  []*figureRun
	student  *Student // nil unless it is a handout
	answers  []Answer
	inline   svg.Inline
	problems diag.List
}

// Parse reads a source. It always returns a page, so that later stages can add their problems.
func Parse(source Source, settings Settings, site Site) (*Page, diag.List) {
	p := &Page{Source: source, settings: settings, site: site}
	opts := markdown.Options{Files: source.Files, Solutions: settings.Solutions, Handout: settings.Handout}
	opts.Literal = func(kind, key string) bool { return settings.kind(kind).Literal(key) }
	for _, kind := range settings.Kinds {
		opts.Kinds = append(opts.Kinds, kind.Name)
	}
	var problems diag.List
	p.Document, problems = markdown.Parse(source.Name, source.Text, opts)
	if p.Lang = cmp.Or(p.Meta.Lang, source.Lang); p.Lang == "" {
		p.Lang = string(figure.English)
		if p.MostlyChinese() {
			p.Lang = string(figure.Chinese)
		}
	}
	language, problem := figure.LanguageOf(p.Lang)
	if p.Language = language; problem != nil {
		problems.AddAt(cmp.Or(p.Meta.LangPos, diag.Pos{Flag: "lang"}), problem)
	}
	return p, problems
}

func (s Settings) kind(name string) *figure.Kind {
	for _, kind := range s.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

func (p *Page) style() markdown.Style {
	return markdown.Style{Chinese: p.Language == figure.Chinese, Safe: p.settings.Safe}
}

// PlainTitle returns the page's title, or else its file's name. Call it after Run.
func (p *Page) PlainTitle() string {
	return cmp.Or(p.Title(host{p}, p.style()), strings.TrimSuffix(path.Base(p.Output), ".html"))
}

// layout is what templates/page.html shows.
type layout struct {
	Lang, Title, TitleID string
	Meta                 markdown.Meta
	Heading, Subtitle    template.HTML
	Body, Glyphs         template.HTML
	Contents             []entry
	Navigation           Navigation
	Words                map[string]string
	Assets               assets
	Sheet                *sheetLayout
}

type entry struct {
	ID, Number string
	HTML       template.HTML
	Nested     bool
}

// Render returns the page's files. It needs Run to have been called on every page of the site.
func (p *Page) Render(ctx context.Context) ([]output.File, diag.List) {
	markup, files, problems := p.RenderHTML()
	if problems.Failed() {
		return nil, problems
	}
	pictures, err := p.figureFiles(ctx)
	problems.Add(err)
	return append(append(files, pictures...), output.File{Path: p.Output, Data: markup, Generated: true}), problems
}

// RenderHTML returns the page, and the style sheet, script and fonts that it links to.
func (p *Page) RenderHTML() (markup []byte, linked []output.File, problems diag.List) {
	rendered, problems := p.Document.Render(host{p}, p.style())
	if problems = append(problems, p.problems...); problems.Failed() {
		return nil, nil, problems
	}
	p.addWritten(rendered.Exercises)
	l := layout{
		Lang: strings.ReplaceAll(p.Lang, "_", "-"), Title: p.PlainTitle(), TitleID: rendered.TitleID, Meta: p.Meta,
		Heading: template.HTML(rendered.Title.HTML), Subtitle: template.HTML(rendered.Subtitle.HTML),
		Body: template.HTML(holdPunctuation(rendered.Body)), Glyphs: template.HTML(p.inline.Glyphs()),
		Contents: contents(rendered.Sections), Navigation: p.site.Navigation(p), Words: wordsIn(p.Language), Sheet: p.sheet(),
	}
	// The fonts depend on the characters of the page, so it is laid out once without them.
	draft, err := execute("page.html", l)
	problems.Add(err)
	var missing []rune
	l.Assets, missing = p.gatherAssets(draft)
	problems.Add(p.warnOfGlyphs(missing))
	finished, err := execute("page.html", l)
	problems.Add(err)
	return []byte(finished), l.Assets.files, problems
}

// contents lists the top two levels of headings, if there are enough to need a list.
func contents(sections []markdown.Section) []entry {
	const fewest = 3
	top := 6
	for _, section := range sections {
		top = min(top, section.Level)
	}
	var entries []entry
	for _, section := range sections {
		if section.Level <= top+1 {
			entries = append(entries, entry{section.ID, section.Number, template.HTML(section.HTML), section.Level > top})
		}
	}
	if len(entries) < fewest {
		return nil
	}
	return entries
}

func (p *Page) warnOfGlyphs(missing []rune) error {
	if len(missing) == 0 {
		return nil
	}
	pos := p.Document.Source.At(strings.IndexAny(p.Document.Text, string(missing)))
	if p.student != nil && strings.ContainsAny(p.student.ID+p.student.Name, string(missing)) {
		pos = p.student.Pos
	}
	return figure.MissingGlyphs(pos, missing).Hintf("readers see it only if a font of their own has it")
}

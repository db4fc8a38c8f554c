// Package page turns one Markdown file into an HTML page and the files of its figures.
package page

import (
	"cmp"
	"path"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/encode/svg"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/source"
)

// Settings apply to every page of a build.
type Settings struct {
	Kinds         []*figure.Kind
	Encoding      string // of pages and the code they include, and of data files whose blocks do not say
	Solutions     bool
	Notes         bool // see markdown.Options
	Includes      bool // see markdown.Options
	Handout       bool // the front matter has no say on solutions, and exercises need labels
	Slides        bool // pages have decks, unless their front matter says otherwise
	Safe          bool
	Execution     input.Execution
	SingleFile    bool
	Customisation *Customisation // nil for cleave's own

	guest bool
}

// A Source is a Markdown file and where its page goes.
type Source struct {
	Name    string // for diagnostics
	Text    string
	Files   input.Files // finds the files that it names
	Output  string      // the page's slash-separated path in the output folder
	Lang    string      // its language, unless the front matter says otherwise; "" to detect it
	LangPos diag.Pos    // of Lang, unless a flag gave it
	Code    string      // the language that `code: true` means; "" for Go
	Course  markdown.Course
}

// SourceIn returns what a folder says of one of its pages: all but its name and its text.
func SourceIn(folder *source.Source, name string) Source {
	files := folder.Files
	files.Dir = path.Dir(name)
	return Source{
		Files: files, Output: folder.OutputPath(name), Lang: folder.LangOf(name), LangPos: folder.LangPos,
		Code: folder.Code, Course: folder.CourseOf(name),
	}
}

// A Site is the rest of a build, as one page sees it.
type Site interface {
	Target(from *Page, label string) (target *markdown.Target, address string, err error)
	Link(from *Page, destination string, isImage bool) (string, error)
	// RawLink hears of an address in raw HTML that stays as it was typed.
	RawLink(from *Page, destination string) error
	Navigation(from *Page) Navigation
}

// Navigation is a page's place in its site. Any of it may be absent, and none of it grows with the site.
type Navigation struct {
	Site                              string // its title
	Home, Previous, Next, Translation *Link
	Trail                             []Link // the folders that the page is in; one with no index has no address

	Contents, Menu, Search string // the addresses of the list of pages, of that list as data, and of the index of words

	BaseURL  string // where the site is published
	Twin     string // the output path of the same page in the other language
	NotFound bool   // the page will be served at any address
}

// A Link leads to another page.
type Link struct{ Address, Title, Lang string }

// A Page is a parsed source.
type Page struct {
	Source
	*markdown.Document
	Language figure.Language
	Earlier  Memory // of the page's last build; set it before Run

	settings Settings
	site     Site
	figures  []*figureRun
	student  *Student // nil unless it is a handout
	parts    []Part
	inline   svg.Inline
	problems diag.List
	listing  *listing // nil unless cleave wrote the page

	isDeck      bool
	deckFigures []*figureRun // those of the reading that has the speaker's notes
}

// Parse reads a source. It always returns a page, so that later stages can add their problems.
func Parse(source Source, settings Settings, site Site) (*Page, diag.List) {
	source.Files.Execution = settings.Execution
	p := &Page{Source: source, settings: settings, site: site}
	problems := p.read(nil)
	if p.Lang = cmp.Or(p.Meta.Lang, source.Lang); p.Lang == "" {
		p.Lang = string(figure.English)
		if p.MostlyChinese() {
			p.Lang = string(figure.Chinese)
		}
	}
	language, problem := figure.LanguageOf(p.Lang)
	if p.Language = language; problem != nil {
		problems.AddAt(cmp.Or(p.Meta.LangPos, source.LangPos, diag.Pos{Flag: "lang"}), problem)
	}
	return p, problems
}

// read parses the source, for one student if there is a hand.
func (p *Page) read(hand *markdown.Hand) (problems diag.List) {
	settings := p.settings
	opts := markdown.Options{
		Files: p.Files, Encoding: settings.Encoding, Hand: hand, Course: p.Course, Includes: settings.Includes,
		Solutions: settings.Solutions, Notes: settings.Notes, Handout: settings.Handout, Guest: settings.guest,
	}
	opts.Literal = func(kind, key string) bool { return settings.kind(kind).Literal(key) }
	opts.IsOption = func(kind, key string) bool { return settings.kind(kind).Option(key) != nil }
	for _, kind := range settings.Kinds {
		opts.Kinds = append(opts.Kinds, kind.Name)
	}
	p.Document, problems = markdown.Parse(p.Name, p.Source.Text, opts)
	return problems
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
	return markdown.Style{Chinese: p.Language == figure.Chinese, Safe: p.settings.Safe, Deck: p.isDeck}
}

// PlainTitle returns the page's title, or else its file's name. Call it after Run.
func (p *Page) PlainTitle() string { return p.titleOr(p.Title(linkless{host{p}}, p.style())) }

// linkless keeps links from the site, which may not know its pages yet, and which publishes the files that they name.
type linkless struct{ markdown.Host }

func (linkless) Link(destination string, _ bool) (string, error) { return destination, nil }

func (p *Page) titleOr(written string) string {
	if p.listing != nil {
		return p.listing.Title
	}
	return cmp.Or(written, strings.TrimSuffix(path.Base(p.Output), ".html"))
}

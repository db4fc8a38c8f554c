package expand

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/guest/rewrite"
	"github.com/cleave/cleave/render/internal/site/page"
)

// A publisher is what one program needs of the Markdown. The zero value is plain CommonMark.
type publisher struct {
	rewrite.Dialect
	format string // of its images, unless that is SVG

	// hugo publishes a.md as a/, reads index.md as a page that has no others below it, and can
	// itself find the address of a page.
	hugo bool
	// jekyll leaves links to Markdown as they are.
	jekyll bool

	settings    string // the glob of the file at the top of one of its sites
	pagesFolder string // beside that file
	pagesKey    string // the setting that names another folder
}

// findsPages reports whether it publishes all that is in its folder, and not only what it is given.
func (to publisher) findsPages() bool { return to.settings != "" }

var publishers = map[string]publisher{
	"commonmark": {},
	"github":     {Dialect: rewrite.Dialect{Box: "<blockquote>", OnlyYAML: true}},
	"mkdocs": {
		Dialect:  rewrite.Dialect{Spans: true, OnlyYAML: true, FewEscapes: true},
		settings: "mkdocs.{yml,yaml}", pagesFolder: "docs", pagesKey: "docs_dir",
	},
	"hugo": {
		Dialect: rewrite.Dialect{Box: "<blockquote>", HeadingIDs: true},
		hugo:    true, settings: "{hugo.*,config.*,config/*/*}", pagesFolder: "content", pagesKey: "contentDir",
	},
	"jekyll": {
		Dialect: rewrite.Dialect{Box: `<blockquote markdown="1">`, Spans: true, BarsMakeTables: true, OnlyYAML: true, FewEscapes: true},
		jekyll:  true, settings: "_config.{yml,yaml}",
	},
	"pandoc": {Dialect: rewrite.Dialect{Pandoc: true, HeadingIDs: true, OnlyYAML: true}, format: "png"},
}

func choosePublisher(opts Options) (publisher, diag.List) {
	var problems diag.List
	to, known := publishers[cmp.Or(strings.ToLower(opts.For), "commonmark")]
	if !known {
		problems.Add(diag.Pos{Flag: "for"}.Errorf("there is no publisher %q", opts.For).
			Suggest(opts.For, slices.Sorted(maps.Keys(publishers))))
	}
	to.format, to.Steps = cmp.Or(opts.Format, to.format), opts.Steps
	switch {
	case !slices.Contains([]string{"", "svg", "png", "pdf"}, opts.Format):
		problems.Add(diag.Pos{Flag: "format"}.Errorf("there is no format %q", opts.Format).Hintf("use svg, png or pdf"))
	case opts.Format == "pdf" && !to.Pandoc:
		problems.Add(diag.Pos{Flag: "format"}.Errorf("a web page cannot show a PDF as an image").
			Hintf("use svg or png, or add --for pandoc"))
	}
	if opts.Steps && opts.Storyboards {
		problems.Add(diag.Pos{Flag: "steps"}.Errorf("--steps and --storyboards are two ways to show the key frames").
			Hintf("remove one of them"))
	}
	if opts.Notes && !to.Pandoc {
		problems.Add(diag.Pos{Flag: "notes"}.Errorf("only pandoc keeps a speaker's notes apart from the slides").
			Hintf("add --for pandoc, or remove --notes"))
	}
	address, err := url.Parse(opts.BaseURL)
	isRooted := err == nil && (address.Host != "" || path.IsAbs(address.Path))
	if opts.BaseURL != "" && (!isRooted || strings.ContainsAny(opts.BaseURL, "?#<>")) {
		problems.Add(diag.Pos{Flag: "base-url"}.Errorf("%q is not the address of a folder", opts.BaseURL).
			Hintf("write it as /course/ or https://example.org/course/"))
	}
	return to, problems
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isReadme(name string) bool { return strings.EqualFold(stemOf(path.Base(name)), "README") }

// pathOf returns where a page goes, given all the pages.
func (to publisher) pathOf(name string, pages []string) string {
	folder, base := path.Split(name)
	if !to.hugo || len(pages) == 1 || stemOf(base) != "index" && !isReadme(name) {
		return name
	}
	taken := slices.Contains(pages, folder+"_index.md") || stemOf(base) != "index" && slices.Contains(pages, folder+"index.md")
	switch {
	case taken:
		return name
	case slices.ContainsFunc(pages, func(other string) bool { return other != name && strings.HasPrefix(other, folder) }):
		return folder + "_index.md"
	}
	return folder + "index" + path.Ext(name)
}

// pageAddress takes the relative address of a page's Markdown.
func (to publisher) pageAddress(relative string) string {
	switch {
	case to.hugo:
		name, _ := url.PathUnescape(relative) // page.Relative has escaped it
		return "{{< relref `./" + name + "` >}}"
	case to.Pandoc: // which joins its files into one document
		return ""
	case to.jekyll:
		return inLink(stemOf(relative) + ".html")
	}
	return inLink(relative)
}

// imageAddress leads from a page to a file in the output folder.
func (to publisher) imageAddress(baseURL, from, file string) string {
	if baseURL != "" {
		return inLink(strings.TrimSuffix(baseURL, "/") + "/" + page.Relative("", file))
	}
	return inLink(page.Relative(path.Join(to.folderOf(from), "index.html"), file))
}

// folderOf returns the folder that a page's relative addresses start from once it is published.
func (to publisher) folderOf(name string) string {
	if stem := stemOf(path.Base(name)); to.hugo && stem != "index" && stem != "_index" {
		return stemOf(name)
	}
	return path.Dir(name)
}

// misses reports whether a page's address for a file leads down through a folder that is published
// under another name. Hugo turns "Week 1" into "week-1" if the folder has pages.
func (to publisher) misses(from, address string, pages []string) bool {
	isRespelt := func(r rune) bool {
		return unicode.IsUpper(r) || !unicode.In(r, unicode.L, unicode.Nd) && r != '-' && r != '_'
	}
	folder := to.folderOf(from)
	for step := range strings.SplitSeq(path.Dir(address), "/") {
		if folder = path.Join(folder, step); !to.hugo || step == "." || step == ".." || !strings.ContainsFunc(step, isRespelt) {
			continue
		}
		if slices.ContainsFunc(pages, func(name string) bool { return strings.HasPrefix(stemOf(name)+"/", folder+"/") }) {
			return true
		}
	}
	return false
}

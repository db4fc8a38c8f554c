package course

import (
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

var figureExtensions = []string{".svg", ".png", ".json"}

// A linkedFile is a file of the source that is to be copied.
type linkedFile struct {
	name string
	raw  bool // only raw HTML names it
}

// Link implements page.Site. A link to Markdown leads to its page, and any other file that a
// page uses is copied. A missing image is an error and a broken link a warning.
func (c *Course) Link(from *page.Page, destination string, isImage bool) (string, error) {
	if isImage {
		return c.ask(from, question{askedImage, destination})
	}
	return c.ask(from, question{askedLink, destination})
}

// RawLink implements page.Site.
func (c *Course) RawLink(from *page.Page, destination string) error {
	_, err := c.ask(from, question{askedRaw, destination})
	return err
}

func (c *Course) ask(from *page.Page, q question) (string, error) {
	if page.Local(q.Text) == nil && c.fromTop(q) == nil {
		return q.Text, nil
	}
	n := c.byOutput[from.Output]
	address, err := c.link(n, q)
	if n.dependencies != nil {
		n.dependencies.noteAnswer(q, linkAnswer(address, err))
	}
	return address, err
}

// fromTop reads a link such as /week1/a.md, which GitHub and editors take from the source's top.
// It returns nil for any other.
func (c *Course) fromTop(q question) *url.URL {
	if rest, rooted := strings.CutPrefix(q.Text, "/"); rooted && q.Kind == askedLink && c.source.IsFolder {
		if address := page.Local(rest); address != nil && source.IsMarkdown(address.Path) {
			return address
		}
	}
	return nil
}

func (c *Course) link(from *node, q question) (string, error) {
	if address := c.fromTop(q); address != nil {
		if to := c.pageAt(path.Clean(address.Path)); to != nil {
			return page.Relative(from.Output, to.Output) + page.Suffix(address), checkAnchor(to, address.Fragment)
		}
		return q.Text, nil // the host may have it
	}
	address := page.Local(q.Text)
	if address.Path == "" {
		return q.Text, checkAnchor(from, address.Fragment)
	}
	name, suffix := path.Join(from.Files.Dir, address.Path), page.Suffix(address)
	to := c.pageAt(name)
	switch {
	case source.IsMarkdown(name) && q.Kind == askedRaw:
		return q.Text, diag.Pos{}.Warnf("an address in raw HTML is not rewritten, so this leads nowhere").
			Hintf("write a Markdown link, or end the address with .html")
	case to != nil && q.Kind != askedImage:
		return page.Relative(from.Output, to.Output) + suffix, checkAnchor(to, address.Fragment)
	case source.IsMarkdown(name): // never copied, since it may hold solutions
		built := page.Relative(from.Output, c.source.OutputPath(name)) + suffix
		if !c.exists(name) || c.source.IsFolder {
			return built, c.notAPage(address.Path, name)
		}
		return built, nil
	case strings.HasPrefix(name, "figures/") && !c.exists(name):
		return q.Text, c.checkFigureFile(name)
	case c.isBuilt(name) && !c.exists(name):
		return q.Text, nil
	case c.isLeftOver(name):
		return q.Text, diag.Pos{}.Warnf("this build does not write %s", address.Path).Hintf("add --pdf or --slides")
	}
	moved, err := c.copy(from, name, address.Path, q.Kind)
	if moved == "" {
		return q.Text, err
	} else if strings.HasPrefix(moved, "data:") {
		return moved, err
	}
	return moved + suffix, err
}

// copy has a file published, and returns its address if that is not as the author typed it.
func (c *Course) copy(from *node, name, typed string, kind questionKind) (string, error) {
	inside := fs.ValidPath(name)
	alone := kind == askedImage && c.settingsOf(from.Output).SingleFile
	var data []byte
	info, err := fs.Stat(c.source.Files.FS, name)
	copiable := inside && err == nil && info.Mode().IsRegular() && info.Size() <= page.MaxLinkedBytes
	if alone || !copiable { // reading gives the bytes, or says what is wrong
		files := c.source.Files
		files.Dir = from.Files.Dir
		var problems diag.List
		_, data, err = files.Read(typed, page.MaxLinkedBytes)
		switch problems.Add(err); {
		case !inside && (kind == askedRaw || kind == askedLink && problems.Failed()):
			return "", nil // a link may lead beyond the site
		case problems.Failed():
			problems[0].Warning = kind != askedImage
			return "", problems
		}
	}
	switch {
	case c.source.Excluded(name):
		return "", diag.Pos{}.Warnf("%s is excluded or in the output folder, so it is not copied", typed).
			Hintf("move it, or change exclude in %s", source.ConfigName)
	case alone && page.DataAddress(name, data) != "":
		return page.DataAddress(name, data), nil
	case strings.Contains("/"+strings.ReplaceAll(name, "../", ""), "/."):
		return "", diag.Pos{}.Warnf("%s is hidden, so it is not copied", typed).Hintf("rename it to publish it")
	case !inside: // in a folder that allow-read names
		asset := page.Asset(name, data).Path
		c.copied.Store(asset, linkedFile{name: name})
		return page.Relative(from.Output, asset), nil
	case kind == askedRaw:
		c.copied.LoadOrStore(name, linkedFile{name, true})
	default:
		c.copied.Store(name, linkedFile{name: name})
	}
	return "", nil
}

func (c *Course) exists(name string) bool {
	_, err := fs.Stat(c.source.Files.FS, name)
	return err == nil && !c.isLeftOver(name)
}

// isLeftOver reports whether a file among the sources is a figure, a deck or a PDF that the last build made of a page.
func (c *Course) isLeftOver(name string) bool {
	stem, isFigure := strings.CutPrefix(path.Dir(name), "figures/")
	if !isFigure {
		stem = strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".slides")
	}
	isMade := isFigure || path.Ext(name) == ".pdf" || path.Ext(name) == ".html"
	return isMade && c.byOutput[stem+".html"] != nil && slices.Contains(c.earlier, name)
}

// isBuilt reports whether the build writes a file that is neither a page nor a figure's.
func (c *Course) isBuilt(name string) bool {
	if stem, isPDF := strings.CutSuffix(name, ".pdf"); isPDF {
		return (c.opts.PDF || c.opts.Preview) && (c.byOutput[stem+".html"] != nil || c.isBuilt(stem+".html"))
	}
	if stem, isDeck := strings.CutSuffix(name, ".slides.html"); isDeck {
		n := c.byOutput[stem+".html"]
		return n != nil && n.Deck
	}
	return name == "sitemap.xml" && (c.source.BaseURL != "" || c.opts.Preview)
}

// pageAt finds a page by its Markdown, its HTML or its folder.
func (c *Course) pageAt(name string) *node {
	if source.IsMarkdown(name) {
		if n := c.byOutput[c.source.OutputPath(name)]; n != nil && n.Text != "" {
			return n
		}
		return nil
	}
	if n := c.byOutput[name]; n != nil && (n.Text != "" || !c.exists(name)) {
		return n
	}
	return c.byOutput[path.Join(name, indexPage)]
}

func (c *Course) notAPage(typed, name string) error {
	const mostPagesSearched = 1000 // or many broken links would take quadratic time
	problem := diag.Pos{}.Warnf("%s is not a page of this build", typed)
	if c.exists(name) {
		return problem.Hintf("it is a draft, hidden or excluded, or lies in a linked folder")
	}
	stem := func(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
	var beside []string
	for _, other := range c.source.Pages[:min(len(c.source.Pages), mostPagesSearched)] {
		if path.Dir(other) == path.Dir(name) {
			beside = append(beside, stem(other))
		}
	}
	if nearest := diag.Nearest(stem(name), beside); nearest != "" {
		return problem.Hintf("did you mean %q?", path.Join(path.Dir(typed), nearest+path.Ext(name)))
	}
	return problem.Hintf("paths are relative to the page")
}

// checkFigureFile can judge only a folder's build: beside a lone page there may be others.
func (c *Course) checkFigureFile(name string) error {
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	n := c.byOutput[strings.TrimPrefix(path.Dir(name), "figures/")+".html"]
	if n != nil && slices.Contains(figureExtensions, path.Ext(name)) {
		_, labelled := n.Steps[stem]
		if _, unlabelled := n.Steps["fig."+stem]; labelled || unlabelled {
			return nil
		}
	} else if n == nil && !c.source.IsFolder {
		return nil
	}
	return diag.Pos{}.Warnf("no figure of this build is %s", name).Hintf("figures are written as figures/PAGE/LABEL.svg and .png")
}

func checkAnchor(in *node, fragment string) error {
	// After a colon comes a step of a figure, or a footnote's number.
	id, step, stepped := strings.Cut(fragment, ":")
	steps, isFigure := in.Steps[id]
	number, _ := strconv.Atoi(step) // 0 for a name
	isNamed := step == "last" || step != "" && slices.Contains(steps, step)
	isNumbered := 1 <= number && number <= len(steps)
	switch {
	case fragment == "" || fragment == "top" || in.Anchors[fragment]:
	case !isFigure && !in.Anchors[id] && id != "fn":
		return diag.Pos{}.Warnf("%s has no #%s", in.Name, fragment).Hintf("link to a label, or to a heading in lower case with hyphens")
	case stepped && steps != nil && !isNamed && !isNumbered:
		return diag.Pos{}.Warnf("%s shows no step %q", id, step).
			Hintf("give a number up to %d, last, or a step's name", len(steps)).Suggest(step, steps)
	}
	return nil
}

func (c *Course) readCopy(linked linkedFile) ([]byte, error) {
	_, data, err := c.source.Files.Read(linked.name, page.MaxLinkedBytes)
	return data, err
}

package course

import (
	"encoding/base64"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/page"
)

const maxLinkedBytes = 500 << 20

// imageTypes is fixed, where package mime would ask the system.
var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif",
	".svg": "image/svg+xml", ".webp": "image/webp", ".avif": "image/avif",
}

// Link implements page.Site. A link to Markdown leads to its page, and any other file that a
// page uses is copied. A missing image is an error and a broken link a warning.
func (c *Course) Link(from *page.Page, destination string, isImage bool) (string, error) {
	address := local(destination)
	if address == nil {
		return destination, nil
	}
	if address.Path == "" {
		return destination, checkAnchor(from, address.Fragment)
	}
	name := path.Join(from.Files.Dir, address.Path)
	suffix := (&url.URL{RawQuery: address.RawQuery, Fragment: address.Fragment}).String()
	if to := c.pageAt(name); to != nil && !isImage {
		return page.Relative(from.Output, to.Output) + suffix, checkAnchor(to, address.Fragment)
	}
	if isMarkdown(name) { // never copied, since it may hold solutions
		built := page.Relative(from.Output, c.source.outputPath(name)) + suffix
		if _, err := fs.Stat(c.source.files.FS, name); err != nil || c.source.isFolder {
			return built, diag.Pos{}.Warnf("%s is not a page of this build", address.Path).Hintf("check the path, and that the page is no draft")
		}
		return built, nil
	}
	if !isImage && !fs.ValidPath(name) || strings.HasPrefix(name, "figures/") && !c.exists(name) {
		return destination, nil // beyond the site, or a file that the build writes
	}
	_, data, err := from.Files.Read(address.Path, maxLinkedBytes)
	var problems diag.List
	problems.Add(err)
	switch mediaType := imageTypes[strings.ToLower(path.Ext(name))]; {
	case err != nil:
		problems[0].Warning = !isImage
	case isImage && c.settings.SingleFile && mediaType != "":
		destination = "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
	case strings.Contains("/"+name, "/."):
		problems.Add(diag.Pos{}.Warnf("%s is hidden, so it is not copied", address.Path).Hintf("rename it to publish it"))
	default:
		c.copied.Store(name, data)
	}
	return destination, problems
}

// local returns a relative address, or nil for one that leaves the site.
func local(destination string) *url.URL {
	if address, err := url.Parse(destination); err == nil && address.Scheme == "" && address.Host == "" && !strings.HasPrefix(address.Path, "/") {
		return address
	}
	return nil
}

func (c *Course) exists(name string) bool {
	_, err := fs.Stat(c.source.files.FS, name)
	return err == nil
}

// pageAt finds a page by its Markdown, its HTML or its folder.
func (c *Course) pageAt(name string) *page.Page {
	if isMarkdown(name) {
		name = c.source.outputPath(name)
	}
	if p := c.byOutput[name]; p != nil {
		return p
	}
	return c.byOutput[path.Join(name, "index.html")]
}

func checkAnchor(in *page.Page, fragment string) error {
	// After a colon comes a step of a figure, or a footnote's number.
	if id, _, _ := strings.Cut(fragment, ":"); fragment == "" || fragment == "top" || in.HasAnchor(id) || in.HasAnchor(fragment) || strings.HasPrefix(id, "fig.") {
		return nil
	}
	return diag.Pos{}.Warnf("%s has no #%s", in.Name, fragment).Hintf("link to a label, or to a heading in lower case with hyphens")
}

// CopiedFiles returns the files that the pages rendered so far link to.
func (c *Course) CopiedFiles() []output.File {
	var files []output.File
	c.copied.Range(func(name, data any) bool {
		files = append(files, output.File{Path: name.(string), Data: data.([]byte)})
		return true
	})
	return files
}

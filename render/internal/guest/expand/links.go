package expand

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/render/internal/site/source"
)

// link copies a file of the source that a page names, and also to where the address will lead once
// the page is published. The address changes only if nothing can be put there. Only the publisher
// can tell whether any other link is broken. Markdown is never copied, since it may hold solutions.
func (e *expansion) link(c *chapter, destination string, isImage bool) (string, error) {
	address := page.Local(destination)
	if address == nil || address.Path == "" {
		return destination, nil
	}
	name, suffix := path.Join(c.Files.Dir, address.Path), page.Suffix(address)
	info, err := fs.Stat(e.source.Files.FS, name)
	switch {
	case err != nil && isImage && !strings.HasPrefix(name, "figures/"):
		return destination, diag.Pos{}.Warnf("%s is not in the source folder, so it is not copied", address.Path).
			Hintf("check the path, which is relative to the page")
	case isReadme(name) && slices.Contains(e.source.Pages, name) && e.to.pathOf(name, e.source.Pages) != name:
		return inLink(page.Relative(c.path, e.to.pathOf(name, e.source.Pages)) + suffix), nil
	case err != nil || info.IsDir() || source.IsMarkdown(name):
		return destination, nil //nolint:nilerr // it names no file to copy
	case strings.Contains("/"+name, "/.") || e.source.Excluded(name):
		return destination, diag.Pos{}.Warnf("%s is hidden, excluded or outside the source folder, so it is not copied", address.Path).
			Hintf("move or rename it to publish it")
	}
	published := path.Join(e.to.folderOf(c.path), address.Path)
	if e.to.misses(c.path, address.Path, e.source.Pages) {
		published = "assets/" + name
		destination = e.to.imageAddress(e.BaseURL, c.path, published) + inLink(suffix)
	}
	_, data, err := c.Files.Read(address.Path, page.MaxLinkedBytes)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for _, place := range []string{name, published} {
		if other, taken := e.copied[place]; taken && !bytes.Equal(other, data) {
			return destination, diag.Pos{}.Errorf("this file and another would both be %s", place).Hintf("rename one of them")
		}
		e.copied[place] = data
	}
	return destination, err
}

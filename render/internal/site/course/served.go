package course

import (
	"context"
	"io/fs"
	"path"
	"slices"

	"github.com/cleave/cleave/render/internal/site/output"
)

// made returns a file's content.
type made func(context.Context) ([]byte, error)

// File returns one of the course's files for a preview, or fs.ErrNotExist. Only a page is ready
// at once: the rest are gathered or made when they are first wanted.
func (c *Course) File(ctx context.Context, name string) ([]byte, error) {
	if n := c.byOutput[name]; n != nil && n.result != nil {
		return n.result.Files[0].data, nil
	}
	if copied, ok := c.copied.Load(name); ok {
		return c.readCopy(copied.(linkedFile))
	}
	if get := c.served()[name]; get != nil {
		return get(ctx)
	}
	return nil, fs.ErrNotExist
}

func (c *Course) index() map[string]made {
	all := map[string]made{}
	serve := func(file output.File) {
		all[file.Path] = func(context.Context) ([]byte, error) { return file.Data, nil }
	}
	c.eachSharedFile(serve)
	for _, n := range slices.Concat(c.nodes, c.added) {
		if n.result == nil { // a preview shows what it can
			continue
		}
		for _, file := range n.result.Files {
			serve(output.File{Path: file.Path, Data: file.data})
		}
		for stem, draw := range n.result.deferred {
			for _, extension := range figureExtensions {
				all[stem+extension] = func(ctx context.Context) ([]byte, error) {
					files, err := draw(ctx)
					return files[slices.IndexFunc(files, func(f output.File) bool { return path.Ext(f.Path) == extension })].Data, err
				}
			}
		}
	}
	return all
}

package handout

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/doc/pdf"
	"github.com/cleave/cleave/render/internal/input/roster"
	"github.com/cleave/cleave/render/internal/progress"
)

const answersFile = "answers.csv"

var folders = []string{"sheets", "keys"}

func (m *member) path(folder, extension string) string {
	return folder + "/" + roster.FileName(m.ID) + extension
}

func (m *member) files() []output.File {
	return []output.File{
		{Path: m.path("sheets", ".html"), Data: m.sheet, Generated: true},
		{Path: m.path("keys", ".html"), Data: m.key, Generated: true},
	}
}

func (c *class) write(ctx context.Context, source string) (Result, error) {
	written, listed, files := c.members, c.members, []output.File(nil)
	if c.Only != "" {
		written = slices.DeleteFunc(slices.Clone(c.members), func(m *member) bool { return m.ID != c.Only })
		var err error
		if listed, files, err = c.earlier(source, written[0]); err != nil {
			return Result{}, err
		}
	}
	for _, m := range written {
		files = append(files, m.files()...)
	}
	printed, printing := c.print(ctx, written)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	files = append(append(files, printed...), output.File{Path: answersFile, Data: answersTable(listed), Generated: true})
	progress.Begin(ctx, "writing", 0)
	if err := output.Commit(ctx, c.Output, source, files, c.Force); err != nil {
		return Result{}, err
	}
	return Result{Output: c.Output, Students: len(written), Exercises: summarise(listed)}, printing
}

// earlier returns what stays in the folder when only one student is written, and the students
// whom answers.csv then lists. Their keys must be current, or the table would not match them.
func (c *class) earlier(source string, only *member) (listed []*member, kept []output.File, err error) {
	kept = output.Written(c.Output, source)
	keys := map[string][]byte{}
	for _, file := range kept {
		if strings.HasPrefix(file.Path, "keys/") && strings.HasSuffix(file.Path, ".html") {
			keys[file.Path] = file.Data
		}
	}
	stalePDFs := c.PDF || !bytes.Equal(keys[only.path("keys", ".html")], only.key)
	for _, m := range c.members {
		path := m.path("keys", ".html")
		if m == only || bytes.Equal(keys[path], m.key) {
			listed = append(listed, m)
			delete(keys, path)
		}
	}
	if len(keys) > 0 {
		return nil, nil, diag.Pos{Flag: "only"}.Errorf("%s in %s was made from another roster, sheet, seed or release", slices.Min(slices.Collect(maps.Keys(keys))), c.Output).
			Hintf("give the whole roster; or leave out --only to make them all again; or name another folder with -o")
	}
	return listed, slices.DeleteFunc(kept, func(file output.File) bool {
		return file.Path == answersFile || slices.ContainsFunc(folders, func(folder string) bool {
			return file.Path == only.path(folder, ".html") || stalePDFs && file.Path == only.path(folder, ".pdf")
		})
	}), nil
}

// print returns a PDF of each sheet and key and, for a whole class, all of each joined.
func (c *class) print(ctx context.Context, members []*member) ([]output.File, error) {
	if !c.PDF {
		return nil, nil
	}
	var pages, printed []output.File
	var paths []string
	for side := range folders {
		for _, m := range members {
			pages = append(pages, m.files()[side])
			paths = append(paths, m.files()[side].Path)
		}
	}
	printing := progress.Begin(ctx, "pdf", len(paths))
	documents, err := pdf.PrintAll(ctx, c.Browser, pages, paths, func(int) { printing.Add(1) })
	if err != nil {
		return nil, err
	}
	for i, document := range documents {
		printed = append(printed, output.File{Path: strings.TrimSuffix(paths[i], ".html") + ".pdf", Data: document.Data, Generated: true})
	}
	for side := 0; side < len(folders) && c.Only == ""; side++ {
		progress.Begin(ctx, "joining", 0)
		joined, err := progress.UnlessCancelled(ctx, func() ([]byte, error) { return pdf.Join(documents[side*len(members):][:len(members)]) })
		if err != nil {
			return printed, err
		}
		printed = append(printed, output.File{Path: folders[side] + ".pdf", Data: joined, Generated: true})
	}
	return printed, nil
}

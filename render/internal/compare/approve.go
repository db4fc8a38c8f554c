package compare

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/output"
)

// Approve copies into the baseline the changes that the globs select. If it fails, the baseline is as it was.
func Approve(ctx context.Context, oldPath, newPath string, opts Options, globs []string, prune bool) (Result, error) {
	s := &session{ctx: ctx, Options: opts, approving: true}
	defer s.close()
	groups, err := s.open(oldPath, newPath)
	if err != nil {
		return Result{}, err
	}
	// A build that failed must not empty the baseline.
	if !slices.ContainsFunc(slices.Concat(groups...), func(p pair) bool { return p.exists[after] && (s.named != nil || formatOf(p.name) != ignored) }) {
		return Result{}, s.nothingIn(newPath)
	}
	selects, err := s.selection(globs, groups)
	if err != nil {
		return Result{}, err
	}
	outcomes, problems := s.compareAll(slices.DeleteFunc(groups, func(g group) bool { return !selects(g) }))
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if problems.Failed() {
		return Result{}, problems.Err()
	}
	outcomes = slices.DeleteFunc(outcomes, func(o *outcome) bool {
		if !selects(o.files) {
			return true
		}
		// Replacing only the files that remain would leave a figure's three mismatched.
		kept := !prune && slices.ContainsFunc(o.files, func(p pair) bool { return !p.exists[after] })
		if kept {
			s.warn(diag.Pos{}.Warnf("kept %s as it was: %s", o.Path, o.Summary).Hintf("pass --prune to delete what has been removed"))
		}
		return kept
	})
	if err := s.accept(outcomes, oldPath); err != nil {
		return Result{}, err
	}
	return s.result(outcomes), nil
}

func (s *session) accept(outcomes []*outcome, baseline string) error {
	var copies []output.Copy
	var problems diag.List
	listed := map[string]bool{} // pages share their styles
	for _, o := range outcomes {
		for _, p := range o.files {
			if o.Status == "" || listed[p.name] {
				continue
			}
			c := output.Copy{To: p.paths[before]}
			if listed[p.name] = true; p.exists[after] {
				c.From = p.paths[after]
			}
			if link := linkedFolder(baseline, c.To); link != "" {
				problems.Add(diag.Pos{File: link}.Errorf("this is a link, so approving would change files in another folder").
					Hintf("approve into the folder that it leads to, or select the other changes by name"))
			}
			copies = append(copies, c)
		}
	}
	if problems.Failed() {
		return problems.Err()
	}
	if err := output.CopyAll(copies); err != nil {
		return err
	}
	for _, c := range copies {
		for folder := filepath.Dir(c.To); c.From == "" && !sameFile(folder, s.roots[before]); folder = filepath.Dir(folder) {
			if info, err := os.Lstat(folder); err != nil || !info.IsDir() || os.Remove(folder) != nil { // it is not empty
				break
			}
		}
	}
	return nil
}

// linkedFolder returns a link that stands for one of the folders between top and a file, or "".
func linkedFolder(top, file string) string {
	for folder := filepath.Dir(file); ; folder = filepath.Dir(folder) {
		if below, err := filepath.Rel(top, folder); err != nil || below == "." || !filepath.IsLocal(below) {
			return ""
		}
		if info, err := os.Lstat(folder); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return folder
		}
	}
}

// selection returns whether the globs select any of some files. Each glob must match something.
func (s *session) selection(globs []string, groups []group) (func(group) bool, error) {
	var patterns [][]string
	var problems diag.List
	selectedBy := func(pattern []string, g group) bool {
		return slices.ContainsFunc(g, func(p pair) bool {
			return p.anywhere() && (matches(pattern, strings.Split(p.name, "/")) || matches(pattern, strings.Split(stem(p.name), "/")))
		})
	}
	for _, glob := range globs {
		written := strings.TrimSuffix(filepath.ToSlash(glob), "/")
		readings := []string{"**/" + written}
		if strings.Contains(written, "/") {
			// The shell completes and expands paths from outside the folders.
			clean := path.Clean(written)
			readings = []string{strings.TrimPrefix(clean, "/")}
			for _, root := range s.roots {
				readings = append(readings, strings.TrimPrefix(clean, path.Clean(filepath.ToSlash(root))+"/"))
			}
		}
		i := slices.IndexFunc(readings, func(reading string) bool {
			return slices.ContainsFunc(groups, func(g group) bool { return selectedBy(strings.Split(reading, "/"), g) })
		})
		if _, err := path.Match(written, ""); i < 0 && err != nil {
			problems.Add(diag.Pos{}.Errorf("%q is not a glob", glob).Hintf(`close each [, or write it as \[`))
		} else if i < 0 {
			problems.Add(diag.Pos{}.Errorf("%q matches no image", glob).Hintf("use a figure's label, or a path as cleave diff prints it"))
		} else {
			patterns = append(patterns, strings.Split(readings[i], "/"))
		}
	}
	return func(g group) bool {
		return len(globs) == 0 || slices.ContainsFunc(patterns, func(pattern []string) bool { return selectedBy(pattern, g) })
	}, problems.Err()
}

// matches reports whether a pattern matches a path, or a folder that holds it.
func matches(pattern, names []string) bool {
	switch {
	case len(pattern) == 0:
		return true
	case len(names) == 0:
		return false
	case pattern[0] == "**":
		return matches(pattern[1:], names) || matches(pattern, names[1:])
	}
	matched, _ := path.Match(pattern[0], names[0]) // a malformed pattern can still be a name
	return (matched || pattern[0] == names[0]) && matches(pattern[1:], names[1:])
}

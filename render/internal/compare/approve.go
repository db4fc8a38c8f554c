package compare

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/diag"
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
	if !slices.ContainsFunc(groups, s.hasNewFile) {
		return Result{}, s.nothingIn(newPath)
	}
	selects, err := s.selection(globs, groups)
	if err != nil {
		return Result{}, err
	}
	outcomes, problems := s.compareAll(slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return !selects(g) }))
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
	if err := s.write(s.plan(outcomes, groups), oldPath); err != nil {
		return Result{}, err
	}
	return s.result(outcomes), nil
}

func (s *session) hasNewFile(g group) bool {
	isImage := func(p pair) bool { return p.exists[after] && (s.named != nil || formatOf(p.name) != ignored) }
	return slices.ContainsFunc(g, isImage) || g.isFigure() && recordAt(g.record(), after) != nil
}

func (s *session) write(copies []atomicfile.Copy, baseline string) error {
	var problems diag.List
	for _, c := range copies {
		if link := linkedFolder(baseline, c.To); link != "" {
			problems.Add(diag.Pos{File: link}.Errorf("this is a link, so approving would change files in another folder").
				Hintf("approve into the folder that it leads to, or select the other changes by name"))
		}
	}
	if problems.Failed() {
		return problems.Err()
	}
	s.removeTemporaries()
	if err := atomicfile.CopyAll(copies); err != nil {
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

// removeTemporaries deletes what an approval that was killed had staged. What cannot be deleted does no harm.
func (s *session) removeTemporaries() {
	_ = fs.WalkDir(os.DirFS(s.roots[before]), ".", func(name string, entry fs.DirEntry, _ error) error {
		if name == "." {
			return nil
		}
		if entry.IsDir() && (s.named != nil || strings.HasPrefix(entry.Name(), ".")) {
			return fs.SkipDir
		}
		if staged, _ := path.Match(".cleave-*.tmp", entry.Name()); staged && entry.Type().IsRegular() {
			_ = os.Remove(filepath.Join(s.roots[before], name))
		}
		return nil
	})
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

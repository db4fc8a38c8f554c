package compare

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/compare/explain"
	"github.com/cleave/cleave/render/internal/compare/snapshot"
	"github.com/cleave/cleave/render/internal/diag"
)

// comparePages says how two pages' screenshots differ, or "" if they pass.
func (s *session) comparePages(o *outcome, p pair) (string, error) {
	if !s.Pages {
		return "", diag.Pos{}.Errorf("%s is a page, not an image", p.name).Hintf("pass --pages to compare screenshots")
	}
	browser, err := s.findBrowser()
	if err != nil {
		return "", chromium.Needed("--pages", err)
	}
	var shots [2]snapshot.Page
	for _, side := range []int{after, before} {
		name, _ := filepath.Rel(s.roots[side], p.paths[side]) // a path that was made from its root
		twinIsDrawn := side == before && p.exists[after] && s.named == nil
		switch {
		case !p.exists[side]:
		case twinIsDrawn && !slices.ContainsFunc(shots[after].Files, s.differs):
			shots[before] = shots[after] // made of the same files
		default:
			if shots[side], err = browser.Page(s.roots[side], filepath.ToSlash(name)); err != nil {
				return "", p.fault(side, err)
			}
		}
	}
	// A baseline needs a page's styles and fonts to show it. Its images are changes of their own.
	o.files = slices.Clone(o.files)
	for _, name := range shots[after].Files {
		if paths := s.locate(name); formatOf(name) == ignored && filepath.Ext(name) != ".json" && isFile(paths[after]) {
			o.files = append(o.files, pair{name: name, paths: paths, exists: [2]bool{isFile(paths[before]), true}})
		}
	}
	drawings := [2][]byte{shots[before].PNG, shots[after].PNG}
	if !p.onBothSides() {
		o.drawings = drawings
		return "", nil
	}
	words, err := s.compareDrawings(o, p, drawings)
	if old, now := oneLine(shots[before].Text), oneLine(shots[after].Text); words != "" && old != now {
		words = explain.Quoted(old, now) + "; " + words
	}
	return words, err
}

// differs reports whether a file has other bytes on each side, or can be read on one side only.
func (s *session) differs(name string) bool {
	paths := s.locate(name)
	old, oldErr := os.ReadFile(paths[before])
	now, newErr := os.ReadFile(paths[after])
	return (oldErr == nil) != (newErr == nil) || !bytes.Equal(old, now)
}

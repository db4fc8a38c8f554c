package compare

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleave/cleave/render/internal/chromium"
	"github.com/cleave/cleave/render/internal/compare/explain"
	"github.com/cleave/cleave/render/internal/compare/pixels"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

// compareFile compares an image or a page that has no record.
func (s *session) compareFile(g group) (*outcome, error) {
	p := g[0]
	o := &outcome{Change: Change{Path: p.name}, files: g, shown: p, zoom: 1}
	compare, noun := s.compareImages, "image"
	if formatOf(p.name) == webPage {
		compare, noun = s.comparePages, "page"
	}
	words, err := compare(o, p)
	switch {
	case !p.onBothSides():
		o.oneSided(p.exists[after], noun)
	case words != "":
		o.explanation.Add(explain.Pixels, "%s", words)
	}
	return o, err
}

func (o *outcome) oneSided(isNew bool, noun string) {
	if isNew {
		o.Status = added
		o.explanation.Add(added, "a new %s", noun)
	} else {
		o.Status = removed
		o.explanation.Add(removed, "the %s is gone", noun)
	}
}

// compareImages says how two images differ, or "" if they pass. Of a new one it only checks that it is whole.
func (s *session) compareImages(o *outcome, p pair) (string, error) {
	if !p.exists[after] {
		return "", nil
	}
	if !p.exists[before] {
		p.paths[before] = p.paths[after]
	}
	formats := [2]format{formatOf(p.paths[before]), formatOf(p.paths[after])}
	switch {
	case formats[before] == vector || formats[after] == vector:
		return s.compareSVG(o, p, formats)
	case formats[before] == opaque && formats[after] == opaque:
		data, err := readBoth(p)
		if err != nil || bytes.Equal(data[before], data[after]) {
			return "", err
		}
		return fmt.Sprintf("the bytes differ (%s is not decoded)", strings.ToUpper(filepath.Ext(p.name)[1:])), nil
	}
	found, err := pixels.CompareFiles(s.ctx, p.paths[before], p.paths[after], s.tolerance())
	return s.judge(o, p, found, err)
}

func (s *session) tolerance() pixels.Options {
	return pixels.Options{Threshold: s.Threshold, IgnoreAntialiasing: s.IgnoreAntialiasing, Ignore: s.Ignore}
}

// judge words what the comparison of pixels found, unless it is within the tolerance.
func (s *session) judge(o *outcome, p pair, found pixels.Result, err error) (string, error) {
	var unreadable *pixels.UnreadableError
	switch {
	case errors.As(err, &unreadable) && unreadable.Side == "old":
		return "", p.fault(before, unreadable.Err)
	case errors.As(err, &unreadable):
		return "", p.fault(after, unreadable.Err)
	case err != nil:
		return "", err
	}
	o.found, o.Pixels = found, found.Pixels
	switch {
	case found.Old != found.New:
		return fmt.Sprintf("size %d×%d → %d×%d", found.Old.X, found.Old.Y, found.New.X, found.New.Y), nil
	case found.Pixels <= s.MaxPixels:
		return "", nil
	case found.Pixels == 1:
		return fmt.Sprintf("1 pixel differs, at %d,%d", found.Regions[0].Min.X, found.Regions[0].Min.Y), nil
	case len(found.Regions) == 1: // in the form that --ignore takes
		box := found.Regions[0]
		return fmt.Sprintf("%d pixels differ, in the %d×%d area at (%d, %d)", found.Pixels, box.Dx(), box.Dy(), box.Min.X, box.Min.Y), nil
	}
	return fmt.Sprintf("%d pixels differ, in %d places", found.Pixels, len(found.Regions)), nil
}

// fault returns an error in one side's file. A new file that stands in for a missing old one is not the baseline's.
func (p pair) fault(side int, err error) error {
	if !p.exists[side] {
		side = after
	}
	var placed *diag.Diagnostic
	if !errors.As(err, &placed) {
		placed = fileError(p.paths[side], err)
	}
	return blame(side, placed)
}

func readBoth(p pair) (data [2][]byte, err error) {
	for side, file := range p.paths {
		if p.exists[side] {
			if data[side], err = os.ReadFile(file); err != nil {
				return data, p.fault(side, err)
			}
		}
	}
	if !p.exists[before] {
		data[before] = data[after]
	}
	return data, nil
}

// compareSVG has the browser draw what is SVG, or else compares it as text.
func (s *session) compareSVG(o *outcome, p pair, formats [2]format) (string, error) {
	data, err := readBoth(p)
	if err != nil {
		return "", err
	}
	var texts [2]string
	for _, side := range []int{after, before} {
		if formats[side] == vector {
			if texts[side], err = readSVG(p.paths[side], data[side]); err != nil {
				return "", p.fault(side, err)
			}
		}
	}
	if texts[before] == texts[after] {
		return "", nil
	}
	browser, err := s.findBrowser()
	if err != nil {
		if !errors.Is(err, chromium.ErrAbsent) || formats[before] != formats[after] {
			return "", chromium.Needed("comparing SVG with another format", err)
		}
		s.warn(diag.Pos{}.Warnf("there is no browser, so SVG files are compared as text").Hintf(chromium.Hint))
		return "compared as text, for want of a browser: " + explain.Quoted(oneLine(texts[before]), oneLine(texts[after])), nil
	}
	for side := range data {
		if formats[side] == vector {
			if data[side], err = browser.SVG(data[side], o.zoom); err != nil {
				return "", p.fault(side, err)
			}
		}
	}
	return s.compareDrawings(o, p, data)
}

func (s *session) compareDrawings(o *outcome, p pair, drawings [2][]byte) (string, error) {
	if s.Report != "" {
		o.drawings = drawings
	}
	found, err := pixels.Compare(s.ctx, drawings[before], drawings[after], s.tolerance())
	return s.judge(o, p, found, err)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// readSVG returns a file's text, once sure that it is one whole svg element.
func readSVG(name string, data []byte) (string, error) {
	text, err := input.DecodeXML(name, data)
	if err != nil {
		return "", err
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false // a file may define its own entities
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for root := ""; ; {
		token, err := decoder.Token()
		line, column := decoder.InputPos()
		pos := diag.Pos{File: name, Line: line, Column: column}
		if start, isStart := token.(xml.StartElement); isStart && root == "" {
			root = start.Name.Local
		}
		var syntax *xml.SyntaxError
		switch {
		case errors.As(err, &syntax):
			return "", pos.Errorf("this SVG file is damaged: %s", syntax.Msg)
		case root != "svg" && (root != "" || err != nil):
			return "", diag.Pos{File: name}.Errorf("this is not an SVG file")
		case errors.Is(err, io.EOF):
			return strings.TrimSpace(text), nil
		case err != nil:
			return "", pos.Errorf("this SVG file is damaged: %v", err)
		}
	}
}

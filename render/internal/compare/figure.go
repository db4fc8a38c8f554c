package compare

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/compare/explain"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/doc/picture"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/kinds/all"
)

// compareFigure compares a figure's three files as one. It returns nil if there is no record.
func (s *session) compareFigure(g group) (*outcome, error) {
	png, svg := g[0], g[1]
	records, err := readRecords(g)
	switch {
	case err != nil, records[before] == nil && records[after] == nil:
		return nil, err
	case s.named != nil && !s.approving && (records[before] == nil || records[after] == nil):
		return nil, nil
	}
	// Two named files owe each other no others.
	absent := func(p pair) bool { return !p.anywhere() || s.named != nil && !s.approving && !p.onBothSides() }
	o := &outcome{zoom: picture.BuiltZoom, files: slices.DeleteFunc(slices.Clone(g), absent)}
	o.Path, o.shown = o.files[0].name, o.files[0]
	if s.named != nil {
		o.Path = s.named.name
	}
	if !png.onBothSides() && svg.onBothSides() {
		o.shown = svg
	}
	on := func(side int) bool { return slices.ContainsFunc(g, func(p pair) bool { return p.exists[side] }) }
	switch {
	case !on(after):
		o.oneSided(false, records[before].Kind+" figure")
	case !on(before):
		o.oneSided(true, records[after].Kind+" figure")
	case records[before] != nil && records[after] != nil && records[before] != records[after]:
		kind, _ := all.Find(records[after].Kind) // one from a later release gets general words
		o.explanation = explain.Records(records[before], records[after], kind)
	}
	for _, p := range o.files {
		if noun := strings.Replace(strings.ToUpper(path.Ext(p.name)[1:]), "JSON", "record", 1); o.Status == "" && !p.exists[before] {
			o.explanation.Add(added, "the baseline lacks its %s", noun)
		} else if o.Status == "" && !p.exists[after] {
			o.explanation.Add(removed, "its %s is gone", noun)
		}
	}
	words, err := s.compareImages(o, png)
	if err != nil {
		return nil, err
	}
	if words != "" {
		o.account(png, records, words)
	}
	return o, s.compareSVGs(o, svg, records)
}

func (s *session) compareSVGs(o *outcome, svg pair, records [2]*picture.Record) error {
	// Where the records say why a sound file differs, the browser need not start.
	if e := o.explanation; (e.Redrawn || e.Retitled) && o.shown != svg && vouched(svg, records, after) {
		return nil
	}
	drawn := *o
	words, err := s.compareImages(&drawn, svg)
	if o.shown == svg || words != "" && o.Pixels == 0 {
		o.shown, o.Pixels, o.found, o.drawings = svg, drawn.Pixels, drawn.found, drawn.drawings
	}
	if words != "" {
		o.account(svg, records, words)
	}
	return err
}

// account classes a difference between two of a figure's pictures.
func (o *outcome) account(p pair, records [2]*picture.Record, words string) {
	noun := strings.ToUpper(path.Ext(p.name)[1:])
	switch e := &o.explanation; {
	case records[before] == nil || records[after] == nil:
		e.Add(explain.Pixels, "%s: %s", noun, words)
	case !vouched(p, records, after) && records[after].Files != nil:
		e.Add(explain.Pixels, "the %s is not the one that was built: %s", noun, words)
	case e.Redrawn, e.Retitled && formatOf(p.name) == vector && vouched(p, records, after):
	case vouched(p, records, before) && vouched(p, records, after):
		// Cleave drew both from the same shapes, so its way of drawing changed.
		e.Add(explain.Style, "the same shapes are drawn differently: %s", words)
		e.Redrawn = true
	default:
		e.Add(explain.Pixels, "the %s changed, and its record does not say why: %s", noun, words)
	}
}

// vouched reports whether one side's picture is the very file that was written with its record.
func vouched(p pair, records [2]*picture.Record, side int) bool {
	data, err := os.ReadFile(p.paths[side])
	if formatOf(p.name) == vector {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as git may have made them on Windows
	}
	return err == nil && records[side] != nil && records[side].Files[path.Ext(p.name)[1:]] == picture.Digest(data)
}

// readRecords returns nil for a side that has no record, and one record twice if the files are alike.
func readRecords(g group) (records [2]*picture.Record, err error) {
	p := g[2]
	data, err := readBoth(p)
	if err != nil {
		return records, err
	}
	var faults [2]error
	for side := range records {
		switch {
		case !p.exists[side]:
		case side == after && p.exists[before] && bytes.Equal(data[before], data[after]):
			records[after], faults[after] = records[before], faults[before]
		default:
			records[side], faults[side] = readRecord(p.paths[side], data[side])
		}
	}
	for _, side := range []int{after, before} {
		pos := diag.Pos{File: p.paths[side]}
		switch r := records[side]; {
		case r != nil && r.Version > picture.RecordVersion:
			return records, pos.Errorf("this record has version %d, and this cleave reads up to %d", r.Version, picture.RecordVersion).Hintf("upgrade cleave")
		case faults[side] != nil && (r != nil || records[1-side] != nil || picture.IsOurs(g[0].paths[side]) || picture.IsOurs(g[1].paths[side])):
			return records, p.fault(side, faults[side])
		case r == nil && p.exists[side] && records[1-side] != nil:
			return records, pos.Errorf("this is not a figure's record, though %s is", p.paths[1-side]).Hintf("move it away")
		}
	}
	return records, nil
}

func readRecord(name string, data []byte) (*picture.Record, error) {
	text, err := input.DecodeUnicode(name, data)
	if err != nil {
		return nil, err
	}
	record, err := picture.ReadRecord([]byte(text))
	if err == nil {
		return record, nil
	}
	pos := diag.Pos{File: name}
	if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
		pos = diag.NewSource(name, text).At(max(int(syntax.Offset)-1, 0))
	}
	return record, pos.Errorf("this figure's record is damaged: %v", err).Hintf("build or approve the figure again")
}

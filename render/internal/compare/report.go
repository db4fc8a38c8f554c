package compare

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/compare/pixels"
	"github.com/cleave/cleave/render/internal/compare/report"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/site/output"
)

// report writes the report's folder, in place of any earlier report there.
func (s *session) report(oldPath, newPath string, outcomes []*outcome, unreadable diag.List) error {
	r := report.Report{Old: oldPath, New: newPath, FailOn: s.FailOn, Problems: unreadable.Sorted()}
	r.Items = make([]report.Item, len(outcomes))
	if err := parallel.Each(len(outcomes), func(i int) (err error) {
		r.Items[i], err = s.item(outcomes[i])
		return err
	}).Err(); err != nil {
		return err
	}
	files, err := r.Files()
	if err != nil {
		return err
	}
	var problems diag.List
	secrets := output.SecretsAt(oldPath).And(output.SecretsAt(newPath))
	_, err = output.Write(s.ctx, output.Target{Folder: s.Report, Product: output.Report, Force: s.Force}, secrets, files)
	problems.Add(err)
	for _, problem := range problems { // which speak of a build
		if problem.Hint = strings.Replace(problem.Hint, "build into", "name", 1); problem.Flag != "" {
			problem.Flag, problem.Hint = "report", "name a folder"
		}
	}
	return problems.Err()
}

func (s *session) item(o *outcome) (report.Item, error) {
	item := report.Item{
		Path: o.Path, File: o.shown.name, Status: o.Status, Fails: o.Fails, Explanation: o.explanation, Found: o.found, Zoom: 1,
		Drawn: o.drawings[before] != nil || o.drawings[after] != nil,
	}
	if filepath.Ext(o.shown.name) == ".json" { // a record with no picture
		return item, nil
	}
	if s.named != nil { // whose name may lead out of any folder
		item.File = filepath.Base(item.File)
	}
	if item.Drawn || formatOf(o.shown.name) == raster {
		item.Zoom = o.zoom
	}
	var err error
	for side, image := range []*[]byte{&item.Old, &item.New} {
		if *image = o.drawings[side]; !item.Drawn && o.shown.exists[side] {
			if *image, err = os.ReadFile(o.shown.paths[side]); err != nil {
				return item, fileError(o.shown.paths[side], err)
			}
		}
	}
	if bytes.Equal(item.Old, item.New) {
		item.Old = item.New // one copy in memory
	}
	if o.Status != unchanged && item.Old != nil && item.New != nil && o.found.New.X > 0 {
		item.Answers = answerBoxes(o.records)
		pair := [2][]byte{item.Old, item.New}
		if o.found.Old != o.found.New && !item.IsScaled() && len(s.Ignore) == 0 {
			if item.Registered = pixels.Register(pair); item.Registered.Files[before] != nil {
				pair = item.Registered.Files
				item.Shifted, _ = pixels.Compare(s.ctx, pair[before], pair[after], s.tolerance()) // Highlight meets any error again
			}
		}
		var marked bytes.Buffer
		err = pixels.Highlight(s.ctx, &marked, pair[before], pair[after], s.tolerance())
		if item.Highlight = marked.Bytes(); errors.As(err, new(*pixels.UnreadableError)) {
			return item, fileError(o.shown.paths[after], err)
		}
	}
	return item, err
}

// answerBoxes returns, for each side, the words of its answer that the other lacks, or else the whole of its answer.
func answerBoxes(records [2]*picture.Record) (boxes [2][]image.Rectangle) {
	if records[before] == nil || records[after] == nil {
		return boxes
	}
	for side, record := range records {
		var whole image.Rectangle
		for _, part := range record.Parts {
			if len(part.Box) != 4 {
				continue
			}
			box := image.Rect(part.Box[0], part.Box[1], part.Box[2]+1, part.Box[3]+1)
			isShared := func(other picture.Part) bool {
				return other.Text == part.Text && other.ID == part.ID && other.Box != nil
			}
			if whole = whole.Union(box); part.Text != "" && !slices.ContainsFunc(records[1-side].Parts, isShared) {
				boxes[side] = append(boxes[side], box)
			}
		}
		if boxes[side] == nil && !whole.Empty() {
			boxes[side] = []image.Rectangle{whole}
		}
	}
	return boxes
}

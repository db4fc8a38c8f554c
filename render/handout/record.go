package handout

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render/internal/class/marking"
	"github.com/cleave/cleave/render/internal/class/marking/pages"
	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/site/output"
)

const markersName = "markers.html"

// addRecord adds the record, and the markers' tables that are made from it.
func (h *handout) addRecord(context.Context) error {
	r := &h.record
	r.Title, r.Lang, r.Paper, r.IsExam = h.key.PlainTitle(), h.key.Lang, h.key.Meta.Paper, h.key.IsExam
	r.Parts, r.Blocks = h.partsAsked(), map[string]record.Block{}
	for label := range h.key.Exercises() {
		r.Blocks[label] = record.BlockOf(h.key.Entries(label))
	}
	for _, m := range h.members {
		r.Students = append(r.Students, m.Student)
	}
	markers, err := pages.Markers(marking.NewClass(r))
	if err != nil {
		return err
	}
	return cmp.Or(h.folder.AddLarge(record.FileName, r.Write), h.add(record.TableName, r.Table()), h.add(markersName, markers))
}

// partsAsked returns the labels of the parts that anyone has, in the sheet's order.
func (h *handout) partsAsked() (labels []string) {
	for _, m := range h.members {
		for _, a := range m.Answers {
			if !slices.Contains(labels, a.Exercise) {
				labels = append(labels, a.Exercise)
			}
		}
	}
	place := map[string]int{}
	for i, part := range h.key.Parts() {
		place[part.Label] = i
	}
	slices.SortStableFunc(labels, func(a, b string) int { return place[a] - place[b] })
	return labels
}

// addResponses writes the blank table of responses, but never over one that has been typed in, not even by force.
func (h *handout) addResponses(context.Context) error {
	pos, blank := diag.Pos{File: filepath.Join(h.Output, record.ResponsesName)}, h.record.BlankResponses()
	found, err := os.ReadFile(pos.File)
	if errors.Is(err, fs.ErrNotExist) || bytes.Equal(found, blank) || h.earlier != nil && bytes.Equal(found, h.earlier.BlankResponses()) {
		return h.folder.Add(output.File{Path: record.ResponsesName, Data: blank, Generated: true, Optional: true})
	}
	if h.earlier != nil && bytes.Equal(blank, h.earlier.BlankResponses()) {
		return nil
	}
	return pos.Warnf("this file has been edited, so it is kept, though the handout's students or parts have changed").
		Hintf("add the rows and columns that it lacks, or move it away to get a blank one")
}

// Package record keeps what a handout asked of each student, and the seed that makes it again.
package record

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

const (
	// FileName is the record's name in a handout's folder.
	FileName = "handout.json"
	// version 1 has the seed, the instances and the answers' text. Version 2 adds what marking needs.
	version = 2
)

// A Record describes one handout.
type Record struct {
	Version int    `json:"version"`
	Sheet   string `json:"sheet"` // as the folder's manifest names it
	Seed    int64  `json:"seed"`
	// SeedIsSecret means that cleave picked the seed, so that it may be written nowhere else.
	SeedIsSecret bool `json:"seed_is_secret"`
	Variants     bool `json:"variants"` // the ids are only the sheets' numbers

	Title    string           `json:"title"`
	Lang     string           `json:"lang"`
	Paper    string           `json:"paper,omitempty"`
	IsExam   bool             `json:"exam,omitempty"`
	Parts    []string         `json:"parts"`  // the labels of all that anyone was asked, in the sheet's order
	Blocks   map[string]Block `json:"blocks"` // by the exercise's label
	Students []Student        `json:"students"`

	// Inferred marks what was gathered from a folder without a record. Its seed and its instances are unknown.
	Inferred bool `json:"-"`
}

// A Student is one sheet and its key.
type Student struct {
	ID        string              `json:"id"`
	Name      string              `json:"name,omitempty"`
	Instances map[string]Instance `json:"instances"` // by the exercise's label
	Answers   []Answer            `json:"answers"`
	Code      string              `json:"-"` // see CodeOf
	Printed   map[string]Instance `json:"-"` // in place of Instances if the record is inferred: those that the student's pages state
}

// An Instance is one student's version of an exercise.
type Instance struct {
	Kind   string            `json:"kind"`
	Drawn  map[string]string `json:"drawn"`          // the inputs drawn for the student, written as flags are
	Call   string            `json:"call,omitempty"` // of a traced program, with its inputs written out
	Block  string            `json:"block"`          // a digest of the inputs and the seed that the block gives
	Digest string            `json:"digest"`         // of all the inputs, those that the block gives too
}

// An Answer is that of one exercise, or one part of it.
type Answer struct {
	Exercise string `json:"exercise"` // exr-a, or exr-a.b
	Text     string `json:"answer"`
	Marks    string `json:"marks,omitempty"`
	// SharesMarks means that the part has none of its own. Those of its block stand in the first such part.
	SharesMarks bool `json:"shares_marks,omitempty"`

	Number   string     `json:"number"`            // of the exercise on the student's sheet
	Setting  string     `json:"setting,omitempty"` // as HTML, like the next three; only an exercise's first part has it
	Question string     `json:"question,omitempty"`
	Choices  []string   `json:"choices,omitempty"` // in the student's order, from A
	Solution string     `json:"solution,omitempty"`
	Key      answer.Key `json:"key,omitzero"`

	packed []byte // see Packed
}

// Same reports whether two answers make the same row of the markers' table.
func (a Answer) Same(b Answer) bool {
	return a.Exercise == b.Exercise && a.Text == b.Text && a.Marks == b.Marks
}

// Label returns the label of the exercise that the answer belongs to.
func (a Answer) Label() string {
	label, _, _ := strings.Cut(a.Exercise, ".")
	return label
}

// Read returns nil if the folder holds no handout.
func Read(folder string) (*Record, error) {
	return read(folder, func(data []byte, r *Record) error { return json.Unmarshal(data, r) })
}

func read(folder string, decode func([]byte, *Record) error) (*Record, error) {
	pos := diag.Pos{File: filepath.Join(folder, FileName)}
	data, err := os.ReadFile(pos.File)
	if errors.Is(err, fs.ErrNotExist) {
		return infer(folder), nil
	} else if err != nil {
		return nil, err
	}
	text, err := input.DecodeUnicode(pos.File, data)
	if err != nil {
		return nil, err
	}
	r := Record{Seed: -1} // so that one without a seed is not taken to have 0
	const remedy = "restore it, or move it away and give its seed with --seed"
	switch err := decode([]byte(text), &r); {
	case r.Version > version:
		return nil, pos.Errorf("a newer cleave wrote this record (version %d)", r.Version).Hintf("upgrade cleave")
	case err != nil:
		return nil, pos.Errorf("this record is damaged: %v", err).Hintf(remedy)
	case r.Version < 1 || r.Sheet == "" || r.Seed < 0:
		return nil, pos.Errorf("this is not a handout's record: it lacks a version, a sheet or a seed").Hintf(remedy)
	}
	return &r, nil
}

// HasQuestions reports whether the record holds what marking needs.
func (r Record) HasQuestions() bool { return r.Version > 1 }

// MayHaveHad reports whether the student was set an exercise, or their answers are not known.
func (s Student) MayHaveHad(label string) bool {
	return s.Answers == nil || slices.ContainsFunc(s.Answers, func(a Answer) bool { return a.Label() == label })
}

// Compare counts the exercises in which a student has the instance that they had earlier, and
// those in which they have another. An exercise that is only added or only removed is neither.
func (s Student) Compare(earlier Student) (same, changed int) {
	if earlier.Instances == nil {
		return s.compareInferred(earlier)
	}
	for _, was := range earlier.Instances {
		for _, now := range s.Instances { // under any label
			if now.Digest == was.Digest {
				same++
				break
			}
		}
	}
	return same, max(min(len(s.Instances), len(earlier.Instances))-same, 0)
}

// compareInferred goes by the variant code, and else by the answers, since other questions change the code too.
// Where neither shows an instance to be the same, it has changed.
func (s Student) compareInferred(earlier Student) (same, changed int) {
	drawn := 0
	for label := range s.Instances {
		if s.showsSeed(label, earlier) {
			drawn++
		}
	}
	if s.Code != "" && s.Code == earlier.Code {
		return drawn, 0
	}
	if same, changed = s.compareAnswers(earlier); same+changed == 0 {
		return 0, drawn
	}
	return same, changed
}

// showsSeed reports whether an exercise's inputs were drawn from the seed, and not taken from the student's earlier pages.
func (s Student) showsSeed(label string, earlier Student) bool {
	drawn := s.Instances[label].Drawn
	return len(drawn) > 0 && !maps.Equal(drawn, earlier.Printed[label].Drawn)
}

func (s Student) compareAnswers(earlier Student) (same, changed int) {
	agrees := map[string]bool{} // by label
	for _, was := range earlier.Answers {
		i := slices.IndexFunc(s.Answers, func(a Answer) bool { return a.Exercise == was.Exercise })
		if i >= 0 && s.showsSeed(was.Label(), earlier) {
			soFar, seen := agrees[was.Label()]
			agrees[was.Label()] = (soFar || !seen) && s.Answers[i].Text == was.Text
		}
	}
	for _, agree := range agrees {
		if agree {
			same++
		}
	}
	return same, len(agrees) - same
}

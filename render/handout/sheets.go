package handout

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render/internal/class/deal"
	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/class/roster"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/markdown"
	"github.com/cleave/cleave/render/internal/site/page"
)

const (
	sheetsFolder = "sheets"
	keysFolder   = "keys"
)

// A member is a student of the class.
type member struct {
	record.Student
	pos          diag.Pos // in the roster
	drawn        map[string]figure.Drawn
	omitted      map[string]bool   // the labels of the pools' exercises that they do not get
	fingerprints map[string]string // see page.Fingerprints
	keyChanged   bool              // known only for the student of --only
}

func membersOf(students []roster.Student) (members []*member) {
	for _, s := range students {
		members = append(members, &member{Student: record.Student{ID: s.ID, Name: s.Name}, pos: s.Pos, drawn: map[string]figure.Drawn{}})
	}
	return members
}

func (m *member) path(folder, extension string) string {
	return folder + "/" + roster.FileName(m.ID) + extension
}

// written returns the students whose sheets this run writes.
func (h *handout) written() []*member {
	if h.Only == "" {
		return h.members
	}
	return slices.DeleteFunc(slices.Clone(h.members), func(m *member) bool { return m.ID != h.Only })
}

func (h *handout) deal(ctx context.Context) error {
	ids := make([]string, len(h.members))
	for i, m := range h.members {
		ids[i] = m.ID
	}
	dealTo := deal.Deck.ToStudents
	if h.Variants > 0 {
		dealTo = deal.Deck.ToVariants
	}
	exercises := h.key.Exercises()
	quiet, dealing := progress.Over(ctx, "dealing", len(exercises)*len(ids))
	for _, label := range slices.Sorted(maps.Keys(exercises)) {
		held, err := h.held(label, exercises[label])
		if err != nil {
			return err
		}
		hands, err := dealTo(deal.Deck{Exercise: exercises[label], Seed: h.record.Seed, Held: held}, quiet, ids, dealing)
		if err != nil {
			return err
		}
		for i, m := range h.members {
			m.drawn[label] = hands[i]
		}
	}
	return nil
}

// render hands each sheet and key to the folder as it is made, and keeps only what the record needs.
func (h *handout) render(ctx context.Context) error {
	sheets := progress.Begin(ctx, "sheets", len(h.members))
	quiet := progress.With(ctx, nil)
	return parallel.Each(len(h.members), func(i int) error {
		if ctx.Err() != nil {
			return nil
		}
		defer sheets.Add(1)
		return h.renderFor(quiet, h.members[i])
	})
}

func (h *handout) renderFor(ctx context.Context, m *member) diag.List {
	student := &page.Student{ID: m.ID, Name: m.Name, Numbered: h.Variants > 0, Pos: m.pos, Drawn: m.drawn}
	student.Seed, student.Omitted = h.record.Seed, m.omitted
	sheet, problems := h.sheet.For(ctx, student)
	key, found := h.key.For(ctx, student)
	if problems.Add(found); problems.Failed() {
		return problems
	}
	sheetHTML, found := sheet.RenderHTML()
	problems.Add(found)
	keyHTML, found := key.RenderHTML()
	problems.Add(found)
	m.note(key)
	m.Code = record.CodeOf(keyHTML)
	if problems.Failed() || h.Only != "" && m.ID != h.Only {
		return problems
	}
	if h.Only != "" {
		before, _ := os.ReadFile(filepath.Join(h.Output, m.path(keysFolder, ".html"))) // an absent key has changed
		m.keyChanged = !bytes.Equal(before, keyHTML)
	}
	problems.Add(cmp.Or(h.add(m.path(sheetsFolder, ".html"), sheetHTML), h.add(m.path(keysFolder, ".html"), keyHTML)))
	return problems
}

// note takes a student's instances and answers from their rendered key.
func (m *member) note(key *page.Page) {
	m.fingerprints, m.Instances = key.Fingerprints(), map[string]record.Instance{}
	exercises := key.Exercises()
	for label, posed := range key.Posed() {
		exercise := exercises[label]
		m.Instances[label] = record.Instance{
			Kind: exercise.Kind(), Drawn: m.drawn[label], Call: posed.Call, Block: exercise.Digest(), Digest: posed.Digest(),
		}
	}
	parts := key.Parts()
	m.Answers = slices.Grow(m.Answers, len(parts)) // spare room would be a tenth of a large class's memory
	for i, part := range parts {
		row := record.Answer{
			Exercise: part.Label, Text: part.Answer, SharesMarks: part.SharesMarks, Number: part.Number,
			Question: part.Question.HTML, Solution: part.Result.HTML, Key: part.Key,
			Choices: figure.Map(part.Choices.List, func(choice markdown.Choice) string { return choice.HTML }),
		}
		if part.Marks != 0 {
			row.Marks = part.Marks.String()
		}
		if i == 0 || parts[i-1].Exercise != part.Exercise {
			row.Setting = part.Setting
		}
		m.Answers = append(m.Answers, row.Packed())
	}
}

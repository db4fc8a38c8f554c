package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"maps"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/figure"
)

// RecordVersion is the format that is written, and the newest that can be read.
const RecordVersion = 1

// A Record says what a figure shows, so that two builds can be compared by meaning. Its format
// is described in docs/limits.md.
type Record struct {
	Version int                        `json:"version"`
	Kind    string                     `json:"kind"`
	Caption string                     `json:"caption"`
	Alt     string                     `json:"alt"`
	Width   int                        `json:"width"`
	Inputs  map[string]json.RawMessage `json:"inputs"`
	Values  map[string]json.RawMessage `json:"values"`
	Steps   []StepRecord               `json:"steps"`

	// Questions is empty for a figure that is no exercise. See ListsQuestions.
	Questions []Question `json:"questions"`

	// These are left out where they are zero or empty.
	Names    map[string]json.RawMessage `json:"names,omitempty"`  // see figure.Outcome
	Solved   bool                       `json:"solved,omitempty"` // the questions have their answers
	Seed     int64                      `json:"seed,omitempty"`   // not of a blank figure
	Exercise bool                       `json:"exercise,omitempty"`
	Files    map[string]string          `json:"files,omitempty"`  // the Digest of each picture, by its format
	Paints   map[string]string          `json:"paints,omitempty"` // of each role that shows
	Parts    []Part                     `json:"parts,omitempty"`
}

// WrittenKind is the kind of an exercise that the author wrote out. Its record has no steps and no picture.
const WrittenKind = "exercise"

// A Question is one part of an exercise.
type Question struct {
	Name string `json:"name,omitempty"` // the kind's; "" for the author's own
	Text string `json:"text,omitempty"` // the author's wording

	// Gist is a digest of what the kind asks, which an input that the sheet does not list can change. A key has none.
	Gist string `json:"gist,omitempty"`

	// Only a key has the rest.
	Value  json.RawMessage `json:"value,omitempty"`  // the kind's answer
	Result string          `json:"result,omitempty"` // its sentence, unless the author gave one
	Answer string          `json:"answer,omitempty"` // the author's, as plain text
	Markup string          `json:"markup,omitempty"` // a digest of that and of what plain text loses
}

// ListsQuestions is false for a record of the first release, which has neither questions nor names.
func (r *Record) ListsQuestions() bool { return r.Questions != nil }

// WrittenRecord returns as JSON the record of an exercise that the author wrote out.
func WrittenRecord(questions []Question) []byte {
	none := map[string]json.RawMessage{}
	r := Record{Version: RecordVersion, Kind: WrittenKind, Inputs: none, Values: none, Steps: []StepRecord{}}
	r.Questions, r.Solved, r.Exercise = questions, true, true
	data, _ := json.MarshalIndent(r, "", " ") // strings always marshal
	return append(data, '\n')
}

// A StepRecord is one step that the figure shows.
type StepRecord struct {
	Step      int    `json:"step"`
	Name      string `json:"name,omitempty"`
	Message   string `json:"message,omitempty"`
	Narration string `json:"narration,omitempty"`
	// Digests of what shows, of its words, of where it is, and of how it is painted.
	Items  string `json:"items"`
	Text   string `json:"text"`
	Layout string `json:"layout"`
	Style  string `json:"style"`
}

// Record returns as JSON the record that goes with the figure's SVG and PNG, either of which may
// be nil. It holds only the steps shown, and the record of a blank figure has no results.
func (p *Picture) Record(svg, png []byte) []byte {
	r := Record{
		Version: RecordVersion, Kind: p.Instance.Kind.Name, Caption: p.Caption, Alt: p.Description(), Width: p.Width,
		Inputs: summarise(p.Instance.Inputs), Values: map[string]json.RawMessage{},
		Exercise: p.Instance.Args.Given(figure.Ask), Files: map[string]string{},
		Questions: append([]Question{}, p.Questions...), Solved: p.Solved, Names: summarise(p.Instance.Names),
	}
	if p.Selection.Show != figure.ShowBlank {
		r.Values = summarise(p.Instance.Values)
		if !r.Exercise && !p.SecretSeed {
			r.Seed = figure.Seed.Or(p.Instance.Args, 0)
		}
	}
	maps.DeleteFunc(r.Names, func(name string, _ json.RawMessage) bool { return r.Inputs[name] == nil && r.Values[name] == nil })
	for format, data := range map[string][]byte{"svg": svg, "png": png} {
		if data != nil {
			r.Files[format] = Digest(data)
		}
	}
	prints := map[*scene.Item][4][]byte{}
	for _, step := range p.Selection.Steps {
		r.Steps = append(r.Steps, p.recordStep(step, prints))
	}
	r.Paints = paints(prints)
	data, _ := json.MarshalIndent(r, "", " ") // strings and valid JSON always marshal
	return append(appendParts(data, p.parts(prints)), '\n')
}

// Digest identifies the content of one of a figure's files.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// ReadRecord returns nil, and no error, for JSON that is not a figure's record. Of a version that
// is too new it reads only the kind.
func ReadRecord(data []byte) (*Record, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	r := new(Record)
	err := json.Unmarshal(data, r) // which reads all that it can of the wrong shape
	switch {
	case err != nil && !json.Valid(data):
		return nil, err
	case r.Kind == "", r.Version < 1 && r.Steps == nil, r.Inputs == nil && r.Values == nil:
		return nil, nil
	case r.Version > RecordVersion:
		return &Record{Version: r.Version, Kind: r.Kind}, nil
	case err == nil && len(r.Steps) == 0 && r.Kind != WrittenKind:
		err = errors.New("it has no steps")
	}
	return r, err
}

// Summarise returns a value as JSON, or its length and digest if it is too long to read.
func Summarise(value figure.Value) json.RawMessage {
	const longest = 16 << 10
	data := value.JSON()
	if len(data) <= longest {
		return data
	}
	length, _ := value.Len()
	return fmt.Appendf(nil, `{"length":%d,"sha256":"%x"}`, length, sha256.Sum256(data))
}

func summarise(values figure.Values) map[string]json.RawMessage {
	summary := map[string]json.RawMessage{}
	for name, value := range values {
		summary[name] = Summarise(value)
	}
	return summary
}

func (p *Picture) recordStep(step int, prints map[*scene.Item][4][]byte) StepRecord {
	aspects := [4]hash.Hash{sha256.New(), sha256.New(), sha256.New(), sha256.New()}
	for _, panel := range p.Scene.Panels {
		fmt.Fprint(aspects[2], panel.Width, panel.Height, panel.Below)
		for i := range panel.Items {
			item := &panel.Items[i]
			if !item.When.Has(step) {
				continue
			}
			if _, known := prints[item]; !known {
				prints[item] = fingerprint(item)
			}
			for aspect, data := range prints[item] {
				aspects[aspect].Write(data)
			}
		}
	}
	short := func(aspect int) string { return hex.EncodeToString(aspects[aspect].Sum(nil)[:8]) }
	r := StepRecord{Step: step, Items: short(0), Text: short(1), Layout: short(2), Style: short(3)}
	if step != scene.Blank {
		s := p.Steps[step-1]
		r.Name, r.Message, r.Narration = s.Name, s.MessageID, text.Plain(s.Narration)
	}
	return r
}

// fingerprint returns an item's share of each of a step's four digests.
func fingerprint(item *scene.Item) [4][]byte {
	layout := make([]byte, 0, len(item.Path.Verbs)+8*len(item.Path.Points))
	for verb, points := range item.Path.All() {
		layout = append(layout, byte(verb))
		for _, at := range points {
			layout = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(layout, uint32(at.X)), uint32(at.Y))
		}
	}
	var words []byte
	if item.Text != nil {
		words = append([]byte(item.Text.Plain), 0)
		for _, run := range item.Text.Runs {
			layout = fmt.Append(layout, run.Origin, run.Size)
		}
	}
	place, style := sha256.Sum256(layout), theme.Of(item)
	return [4][]byte{
		fmt.Appendln(nil, item.ID, item.Role), words, place[:],
		fmt.Appendln(nil, theme.Light.Hex(style.Fill), theme.Light.Hex(style.Stroke), style.Width, style.Dash),
	}
}

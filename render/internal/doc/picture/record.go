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

	// A record may lack any of the rest.
	Seed     int64             `json:"seed,omitempty"` // not of a blank figure
	Exercise bool              `json:"exercise,omitempty"`
	Files    map[string]string `json:"files,omitempty"`  // the Digest of each picture, by its format
	Paints   map[string]string `json:"paints,omitempty"` // of each role that shows
	Parts    []Part            `json:"parts,omitempty"`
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
	}
	if p.Selection.Show != figure.ShowBlank {
		r.Values, r.Seed = summarise(p.Instance.Values), figure.Seed.Or(p.Instance.Args, 0)
	}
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
// is too new it reads nothing else.
func ReadRecord(data []byte) (*Record, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	r := new(Record)
	err := json.Unmarshal(data, r) // which reads all that it can of the wrong shape
	switch {
	case err != nil && !json.Valid(data):
		return nil, err
	case r.Version < 1 && r.Steps == nil || r.Kind == "" || r.Inputs == nil && r.Values == nil:
		return nil, nil
	case r.Version > RecordVersion:
		return &Record{Version: r.Version}, nil
	case err == nil && len(r.Steps) == 0:
		err = errors.New("it has no steps")
	}
	return r, err
}

// summarise replaces a value too long to read by its length and digest.
func summarise(values figure.Values) map[string]json.RawMessage {
	const longest = 16 << 10
	summary := map[string]json.RawMessage{}
	for name, value := range values {
		if summary[name] = value.JSON(); len(summary[name]) > longest {
			length, _ := value.Len()
			summary[name] = fmt.Appendf(nil, `{"length":%d,"sha256":"%x"}`, length, sha256.Sum256(summary[name]))
		}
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

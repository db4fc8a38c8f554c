package record

import (
	"bytes"
	"encoding/json"

	"github.com/klauspost/compress/s2"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/figure"
)

// Packed returns an answer that is written whole, but takes a fraction of the memory. Of its setting, its
// solution and its key, it can only give the text that the markers' grid shows.
func (a Answer) Packed() Answer {
	a.packed, a.Setting = bytes.Clone(s2.Encode(nil, encode(a))), ""
	if !a.Key.IsWritten() {
		a.Solution, a.Key = "", answer.Key{Version: answer.Version, Right: answer.Value{Shape: answer.WordShape, Text: a.Key.Text()}}
	}
	return a
}

// MarshalJSON implements json.Marshaler.
func (a Answer) MarshalJSON() ([]byte, error) {
	type fields Answer
	if a.packed != nil {
		return s2.Decode(nil, a.packed)
	}
	return encode(fields(a)), nil
}

// ReadPacked is Read for all but marking: each answer is packed as it is read.
func ReadPacked(folder string) (*Record, error) {
	return read(folder, func(data []byte, r *Record) error {
		file := struct {
			*Record
			Students []packedStudent `json:"students"`
		}{Record: r}
		err := json.Unmarshal(data, &file)
		r.Students = figure.Map(file.Students, func(s packedStudent) Student { return Student(s) })
		return err
	})
}

type packedStudent Student

func (s *packedStudent) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*Student)(s))
	for i, a := range s.Answers {
		s.Answers[i] = a.Packed()
	}
	return err
}

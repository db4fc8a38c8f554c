package input

import (
	"errors"
	"io"
	"io/fs"

	"github.com/cleave/cleave/render/internal/diag"
)

// A Stream is an open file, or stdin.
type Stream struct {
	io.ReadCloser
	Name string // to call it by
	Size int64  // 0 if it is not known, as for a pipe

	maxBytes int64
}

func newStream(name string, file fs.File, maxBytes int64) (s Stream, err error) {
	s = Stream{ReadCloser: file, Name: name, maxBytes: maxBytes}
	switch info, unknown := file.Stat(); {
	case unknown != nil:
	case info.IsDir():
		err = diag.Pos{}.Errorf("%s is a folder", name).Hintf("name a file in it")
	case info.Size() > maxBytes:
		err = s.tooLarge()
	case info.Mode().IsRegular():
		s.Size = info.Size()
	}
	if err != nil {
		_ = file.Close() // it was not written to
	}
	return s, err
}

func (s Stream) tooLarge() error {
	return diag.Pos{}.Errorf("%s is larger than the limit of %d MB", s.Name, s.maxBytes>>20).Hintf("split it into smaller files")
}

// ReadAll returns the contents. As they arrive it shows all that it has to watch, whose error
// ends the reading.
func (s Stream) ReadAll(watch func(data []byte) error) ([]byte, error) {
	const leastRoom, mostAtOnce = 512, 4 << 20
	data := make([]byte, 0, s.Size+leastRoom)
	for {
		if len(data) == cap(data) {
			// Unlike append, make leaves the spare room untouched, so that it takes no memory.
			data = append(make([]byte, 0, min(4*int64(len(data)), s.maxBytes+1)), data...)
		}
		n, err := s.Read(data[len(data):min(len(data)+mostAtOnce, cap(data))])
		switch data = data[:len(data)+n]; {
		case int64(len(data)) > s.maxBytes:
			return nil, s.tooLarge()
		case errors.Is(err, io.EOF):
			return data, nil
		case err != nil:
			return nil, diag.Pos{}.Errorf("cannot read %s: %v", s.Name, err)
		}
		if err := watch(data); err != nil {
			return nil, err
		}
	}
}

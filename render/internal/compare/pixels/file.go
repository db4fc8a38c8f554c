package pixels

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
)

const bufferSize = 64 << 10

var errTruncated = errors.New("the file is cut short")

// A file is an image's bytes, on disk or in memory, which can be read more than once.
type file struct {
	io.ReaderAt
	length int64
}

func inMemory(data []byte) file { return file{bytes.NewReader(data), int64(len(data))} }

func openFile(path string) (file, error) {
	f, err := os.Open(path)
	if err != nil {
		return file{}, err
	}
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		return file{f, info.Size()}, nil
	}
	// A pipe can be read only once, and may never end: see first that it holds an image.
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, bufferSize))
	if err == nil {
		_, err = inMemory(data).format()
	}
	if err == nil {
		data, err = io.ReadAll(io.MultiReader(bytes.NewReader(data), f))
	}
	return inMemory(data), err
}

func (f file) close() {
	if closer, ok := f.ReaderAt.(io.Closer); ok {
		closer.Close()
	}
}

func (f file) from(offset int64) *bufio.Reader {
	return bufio.NewReaderSize(io.NewSectionReader(f, offset, f.length-offset), int(min(f.length, bufferSize)))
}

func (f file) sameBytes(other file) bool {
	if f.length != other.length {
		return false
	}
	size := min(f.length, bufferSize)
	a, b := make([]byte, size), make([]byte, size)
	for offset := int64(0); offset < f.length; offset += size {
		want := int(min(size, f.length-offset))
		m, _ := f.ReadAt(a[:want], offset) // decoding will meet any error again, and report it
		n, _ := other.ReadAt(b[:want], offset)
		if min(m, n) < want || !bytes.Equal(a[:want], b[:want]) {
			return false
		}
	}
	return true
}

// A picture is a file whose structure is sound.
type picture struct {
	size   image.Point
	layout layout
	// decode gives every row from the top, as PNG stores it: a filter type, then filtered bytes.
	decode func(out *rowQueue) error
	// partial says why equal pixels would not prove the file unchanged, or is nil.
	partial error
}

// A format inspects its own files.
type format func(file) (*picture, error)

func (f file) format() (format, error) {
	var head [40]byte
	n, err := f.ReadAt(head[:], 0)
	switch start := string(head[:n]); {
	case strings.HasPrefix(start, pngSignature):
		return inspectPNG, nil
	case strings.HasPrefix(start, jpegSignature):
		return inspectJPEG, nil
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case n == 0:
		return nil, errors.New("the file is empty")
	case strings.HasPrefix(pngSignature, start), strings.HasPrefix(jpegSignature, start):
		return nil, errTruncated
	case strings.HasPrefix(start[1:], "PNG"):
		return nil, errors.New("its PNG signature is damaged, as by copying it as text")
	case strings.HasPrefix(start, "version https://git-lfs"):
		return nil, errors.New("it is a Git LFS pointer; git lfs pull fetches the image")
	}
	return nil, errors.New("it is neither a PNG nor a JPEG")
}

// inspect makes every check that needs no decoding, and no memory in proportion to the picture.
func inspect(f file) (*picture, error) {
	format, err := f.format()
	if err != nil {
		return nil, err
	}
	return format(f)
}

func checkSize(width, height int64) (image.Point, error) {
	switch {
	case width == 0 || height == 0:
		return image.Point{}, fmt.Errorf("%d×%d pixels is no picture", width, height)
	case max(width, height) > figure.MaxSide || width*height > figure.MaxPixels:
		return image.Point{}, fmt.Errorf("%d×%d pixels is over the limit of 16,384 a side and 134 million a picture", width, height)
	}
	return image.Pt(int(width), int(height)), nil
}

func tooLittleData(size image.Point) error {
	return fmt.Errorf("it has too little data for %d×%d pixels", size.X, size.Y)
}

func ended(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// cutShort puts an early end of the file in plain words.
func cutShort(err error) error {
	if ended(err) {
		return errTruncated
	}
	return err
}

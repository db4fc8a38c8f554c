package pixels

import (
	"bufio"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"
)

// A dataReader joins the contents of IDAT chunks that have been inspected.
type dataReader struct {
	in   *bufio.Reader
	left int64 // in this chunk
}

func (r *dataReader) Read(out []byte) (int, error) {
	for r.left == 0 {
		var between [12]byte // a CRC, a length and a name
		if _, err := io.ReadFull(r.in, between[:]); err != nil {
			return 0, err
		}
		if string(between[8:]) != "IDAT" {
			return 0, io.EOF
		}
		r.left = int64(binary.BigEndian.Uint32(between[4:]))
	}
	n, err := r.in.Read(out[:min(int64(len(out)), r.left)])
	r.left -= int64(n)
	return n, err
}

// A stream is the inflated data: each row in turn, as it is stored.
type stream struct{ io.Reader }

func (s stream) fill(out []byte) error {
	_, err := io.ReadFull(s.Reader, out)
	return err
}

func (p *pngFile) decodeRows(out *rowQueue) error {
	err := p.inflateRows(out)
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	switch {
	case ended(err):
		return tooLittleData(p.size)
	case errors.Is(err, zlib.ErrChecksum):
		return errors.New("its compressed data is damaged: the checksum is wrong")
	case errors.Is(err, zlib.ErrHeader), errors.Is(err, zlib.ErrDictionary):
		return errors.New("its compressed data is damaged: it has a bad header")
	case corrupt:
		return errors.New("its compressed data is damaged")
	}
	return err
}

func (p *pngFile) inflateRows(out *rowQueue) error {
	inflated, err := zlib.NewReader(&dataReader{in: p.file.from(p.dataStart - 4)})
	if err != nil {
		return err
	}
	z := stream{inflated}
	if p.interlaced {
		err = p.deinterlace(z, out)
	} else {
		for y := 0; y < p.size.Y && err == nil; y++ {
			err = out.put(z.fill)
		}
	}
	if err != nil {
		return err
	}
	extra, err := io.ReadAll(io.LimitReader(z, 1)) // reading to the end checks the checksum
	if len(extra) > 0 {
		return errors.New("it has more data than pixels")
	}
	return err
}

// A pass is a lattice of pixels that Adam7 stores as an image of its own.
type pass struct{ first, step image.Point }

var adam7 = [7]pass{
	{image.Point{0, 0}, image.Point{8, 8}}, {image.Point{4, 0}, image.Point{8, 8}}, {image.Point{0, 4}, image.Point{4, 8}},
	{image.Point{2, 0}, image.Point{4, 4}}, {image.Point{0, 2}, image.Point{2, 4}}, {image.Point{1, 0}, image.Point{2, 2}},
	{image.Point{0, 1}, image.Point{1, 2}},
}

// passRows returns a function that reads the next row of a pass.
func (p *pngFile) passRows(z stream, width int) func() ([]byte, error) {
	length := p.layout.length(width)
	stored, row, above := make([]byte, 1+length), make([]byte, length), make([]byte, length)
	return func() ([]byte, error) {
		if err := z.fill(stored); err != nil {
			return nil, err
		}
		row, above = above, row
		return row, unfilter(row, stored, above, p.layout.length(1))
	}
}

// deinterlace keeps the even rows, which six passes fill in. The seventh is the odd rows, in order.
func (p *pngFile) deinterlace(z stream, out *rowQueue) error {
	even := make([][]byte, (p.size.Y+1)/2)
	for _, pass := range adam7[:6] {
		width := (p.size.X - pass.first.X + pass.step.X - 1) / pass.step.X
		next := p.passRows(z, width)
		for y := pass.first.Y; y < p.size.Y && width > 0; y += pass.step.Y {
			row, err := next()
			if err == nil {
				err = out.ctx.Err()
			}
			if err != nil {
				return err
			}
			if even[y/2] == nil {
				even[y/2] = make([]byte, p.layout.length(p.size.X))
			}
			pass.scatter(even[y/2], row, width, &p.layout)
		}
	}
	nextOdd := p.passRows(z, p.size.X)
	for y := range p.size.Y {
		err := out.put(func(stored []byte) (err error) {
			row := even[y/2]
			if y%2 == 1 {
				row, err = nextOdd()
			}
			stored[0] = noFilter
			copy(stored[1:], row)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// scatter moves the pixels of a pass's row to their places in the picture's.
func (p pass) scatter(to, from []byte, width int, l *layout) {
	size := l.length(1)
	for i := range width {
		if x := p.first.X + i*p.step.X; l.depth < 8 {
			to[x*l.depth/8] |= l.index(from, i) << (8 - l.depth - x*l.depth%8)
		} else {
			copy(to[x*size:], from[i*size:(i+1)*size])
		}
	}
}

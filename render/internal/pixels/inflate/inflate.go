// Package inflate reads zlib streams (RFC 1950 and 1951).
//
// Inflating is nearly all the work of comparing two photographs. The libraries' readers may not
// read past the end of a stream, so they take it a byte at a time. This one reads and writes whole
// words, in buffers with room to spare.
package inflate

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/cleave/cleave/render/internal/encode/adler"
)

// ErrDamaged is wrapped in the error for any stream that breaks the format.
var ErrDamaged = errors.New("its compressed data is damaged")

func damaged(how string) error { return fmt.Errorf("%w: %s", ErrDamaged, how) }

const (
	history         = 32 << 10 // how far back a match may reach
	inSize, outSize = 64 << 10, 128 << 10
	// margin is more than a block's header takes of the input, or a match of the output.
	margin = 1 << 10
)

// A Reader inflates a stream. It returns io.EOF only once the checksum has been found right.
type Reader struct {
	literals, distances code
	in                  [inSize + margin]byte
	out                 [outSize + margin]byte

	source        io.Reader // nil once it has ended
	bit, inEnd    int       // the next bit of in, and how many of its bytes are real
	given, outEnd int       // out[given:outEnd] has yet to be read

	step      func(*Reader) error // what comes next in the stream
	lastBlock bool
	fixed     bool // the codes are the fixed ones
	stored    int  // bytes left in a stored block
	sum       adler.Sum
	err       error
}

// NewReader returns a Reader, which may read source past the end of the stream.
func NewReader(source io.Reader) *Reader {
	return &Reader{source: source, step: (*Reader).streamHeader, sum: adler.Empty}
}

func (r *Reader) Read(p []byte) (int, error) {
	for r.given == r.outEnd {
		if r.err != nil {
			return 0, r.err
		}
		if r.outEnd >= outSize-margin {
			r.outEnd = copy(r.out[:], r.out[r.outEnd-history:r.outEnd])
			r.given = r.outEnd
		}
		if r.err = r.refill(); r.err == nil {
			r.err = r.step(r)
		}
		if r.bit > 8*r.inEnd { // the step ran on into the padding
			r.err, r.outEnd = io.ErrUnexpectedEOF, r.given
		}
		r.sum = r.sum.Add(r.out[r.given:r.outEnd])
	}
	n := copy(p, r.out[r.given:r.outEnd])
	r.given += n
	return n, nil
}

// refill leaves at least a margin of input ahead, with zeros past the end of the source.
func (r *Reader) refill() error {
	if r.source == nil || r.inEnd-r.bit/8 >= margin {
		return nil
	}
	r.inEnd, r.bit = copy(r.in[:], r.in[r.bit/8:r.inEnd]), r.bit%8
	n, err := io.ReadFull(r.source, r.in[r.inEnd:inSize-margin])
	r.inEnd += n
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		r.source = nil
		clear(r.in[r.inEnd:][:margin])
		return nil
	}
	return err
}

// peek returns at least the next 57 bits, the first lowest.
func (r *Reader) peek() uint64 { return binary.LittleEndian.Uint64(r.in[r.bit/8:]) >> (r.bit % 8) }

func (r *Reader) take(bits int) int {
	value := r.peek() & (1<<bits - 1)
	r.bit += bits
	return int(value)
}

// takeBytes starts at the next whole byte.
func (r *Reader) takeBytes(n int) []byte {
	start := (r.bit + 7) / 8
	r.bit = 8 * (start + n)
	return r.in[start : start+n]
}

func (r *Reader) streamHeader() error {
	const deflate, presetDictionary = 8, 0x20
	if h := r.takeBytes(2); h[0]&0x8f != deflate || h[1]&presetDictionary != 0 || binary.BigEndian.Uint16(h)%31 != 0 {
		return damaged("it has a bad header")
	}
	r.step = (*Reader).blockHeader
	return nil
}

func (r *Reader) blockHeader() error {
	if r.lastBlock {
		if binary.BigEndian.Uint32(r.takeBytes(4)) != uint32(r.sum) {
			return damaged("the checksum is wrong")
		}
		return io.EOF
	}
	r.lastBlock, r.step = r.take(1) == 1, (*Reader).codedBlock
	switch r.take(2) {
	case 0:
		length, check := binary.LittleEndian.Uint16(r.takeBytes(2)), binary.LittleEndian.Uint16(r.takeBytes(2))
		if length != ^check {
			return damaged("a block has two lengths")
		}
		r.stored, r.step = int(length), (*Reader).storedBlock
		return nil
	case 1:
		r.useFixedCodes()
		return nil
	case 2:
		return r.readCodes()
	}
	return damaged("a block is of no known type")
}

func (r *Reader) storedBlock() error {
	available := max(1, r.inEnd-r.bit/8) // at the end, a byte of padding shows that it came too soon
	n := copy(r.out[r.outEnd:], r.takeBytes(min(r.stored, available, outSize-r.outEnd)))
	r.outEnd += n
	if r.stored -= n; r.stored == 0 {
		r.step = (*Reader).blockHeader
	}
	return nil
}

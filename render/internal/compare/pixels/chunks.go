package pixels

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"unicode"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// PNG's colour types.
const grey, truecolour, indexed, greyAlpha, truecolourAlpha = 0, 2, 3, 4, 6

// bestCompression is the most that deflate can do: 258 bytes in two bits.
const bestCompression = 1032

// A pngFile is what a PNG's chunks say.
type pngFile struct {
	picture
	file       file
	colourType byte
	interlaced bool
	colours    int   // in the palette
	dataStart  int64 // the offset of the first IDAT chunk
	dataLength int64 // of all of them
}

// A chunkReader reads chunks and checks their CRCs.
type chunkReader struct {
	in     *bufio.Reader
	offset int64         // of the next chunk
	start  [3 * 256]byte // enough for any chunk but IDAT that bears on pixels
}

type chunk struct {
	name           string
	offset, length int64
	start          []byte // valid until the next chunk is read
}

func (r *chunkReader) next() (chunk, error) {
	head, err := r.in.Peek(8)
	if err != nil {
		return chunk{}, cutShort(err)
	}
	c := chunk{string(head[4:]), r.offset, int64(binary.BigEndian.Uint32(head)), r.start[:0]}
	if strings.ContainsFunc(c.name, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }) {
		return c, fmt.Errorf("it is damaged at byte %d, where a chunk should start", c.offset)
	}
	sum := crc32.ChecksumIEEE(head[4:])
	_, _ = r.in.Discard(len(head)) // what was peeked at is there
	for left := c.length; left > 0; {
		if _, err := r.in.Peek(1); err != nil {
			return c, cutShort(err)
		}
		piece, _ := r.in.Peek(int(min(left, int64(r.in.Buffered()))))
		sum = crc32.Update(sum, crc32.IEEETable, piece)
		c.start = append(c.start, piece[:min(len(piece), cap(c.start)-len(c.start))]...)
		_, _ = r.in.Discard(len(piece))
		left -= int64(len(piece))
	}
	var stored [4]byte
	if _, err := io.ReadFull(r.in, stored[:]); err != nil {
		return c, cutShort(err)
	}
	if binary.BigEndian.Uint32(stored[:]) != sum {
		return c, fmt.Errorf("its %s chunk at byte %d is damaged: the checksum is wrong", c.name, c.offset)
	}
	r.offset += c.length + 12
	return c, nil
}

// readHeader returns a reader of the chunks after it.
func (p *pngFile) readHeader() (*chunkReader, error) {
	const start = int64(len(pngSignature))
	chunks := &chunkReader{in: p.file.from(start), offset: start}
	c, err := chunks.next()
	if err != nil {
		return nil, err
	}
	if c.name != "IHDR" || c.length != 13 {
		return nil, fmt.Errorf("it starts with a %d-byte %s chunk, not a 13-byte IHDR", c.length, c.name)
	}
	h := c.start
	if p.size, err = checkSize(int64(binary.BigEndian.Uint32(h)), int64(binary.BigEndian.Uint32(h[4:]))); err != nil {
		return nil, err
	}
	p.layout.depth, p.colourType, p.interlaced = int(h[8]), h[9], h[12] == 1
	depths := []int{8, 16}
	switch p.colourType {
	case grey:
		p.layout.samples, depths = 1, []int{1, 2, 4, 8, 16}
	case indexed:
		p.layout.samples, depths = 1, []int{1, 2, 4, 8}
	case greyAlpha:
		p.layout.samples = 2
	case truecolour:
		p.layout.samples = 3
	case truecolourAlpha:
		p.layout.samples = 4
	default:
		return nil, fmt.Errorf("PNG has no colour type %d", p.colourType)
	}
	if !slices.Contains(depths, p.layout.depth) {
		return nil, fmt.Errorf("PNG has no bit depth %d for colour type %d", p.layout.depth, p.colourType)
	}
	if h[10] != 0 || h[11] != 0 || h[12] > 1 {
		return nil, errors.New("its method of compression, filtering or interlacing is unknown")
	}
	if p.colourType == grey && p.layout.depth <= 8 {
		white := 1<<p.layout.depth - 1
		for v := range white + 1 {
			p.layout.palette[v] = colour(v*0xffff/white)*greys | opaque
		}
	}
	return chunks, nil
}

func inspectPNG(f file) (*picture, error) {
	p := &pngFile{file: f}
	chunks, err := p.readHeader()
	if err != nil {
		return nil, err
	}
	for previous := ""; previous != "IEND"; {
		c, err := chunks.next()
		if err == nil {
			err = p.note(c, previous)
		}
		if err != nil {
			return nil, err
		}
		previous = c.name
	}
	switch {
	case p.dataStart == 0:
		return nil, errors.New("it has no IDAT chunk, so no pixels")
	case p.colourType == indexed && p.colours == 0:
		return nil, errors.New("it lacks its palette")
	case p.dataLength*bestCompression < int64(p.size.Y)*int64(p.layout.length(p.size.X)):
		return nil, tooLittleData(p.size)
	}
	p.decode = p.decodeRows
	return &p.picture, nil
}

func (p *pngFile) isOutOfPlace(c chunk, previous string) bool {
	afterData := p.dataStart != 0
	switch c.name {
	case "IDAT":
		return afterData && previous != "IDAT"
	case "PLTE":
		return afterData || p.colours > 0
	case "tRNS":
		return afterData || p.colourType == indexed && p.colours == 0
	}
	return c.name == "IHDR"
}

func (p *pngFile) note(c chunk, previous string) error {
	const optional = 0x20 // in a name's first letter
	switch {
	case p.isOutOfPlace(c, previous):
		return fmt.Errorf("its %s chunk at byte %d is out of place", c.name, c.offset)
	case c.name == "IDAT":
		if p.dataStart == 0 {
			p.dataStart = c.offset
		}
		p.dataLength += c.length
	case c.name == "PLTE" && !p.setPalette(c), c.name == "tRNS" && !p.setTransparency(c):
		return fmt.Errorf("its %s chunk cannot be %d bytes long", c.name, c.length)
	case c.name == "acTL":
		p.partial = errors.New("it is animated, and frames after the first cannot be compared")
	case c.name != "PLTE" && c.name != "IEND" && c.name[0]&optional == 0:
		return fmt.Errorf("it needs the unknown chunk %s", c.name)
	}
	return nil
}

func (p *pngFile) setPalette(c chunk) (ok bool) {
	if c.length == 0 || c.length%3 != 0 || c.length > 3*256 {
		return false
	}
	p.colours = int(c.length / 3)
	if p.colourType == indexed { // elsewhere it is only a suggestion
		var padded [3 * 256]byte // browsers show an index past the end as black
		copy(padded[:], c.start)
		(&layout{samples: 3, depth: 8}).expand(p.layout.palette[:], padded[:], 0)
	}
	return true
}

func (p *pngFile) setTransparency(c chunk) (ok bool) {
	l := &p.layout
	switch p.colourType {
	case indexed:
		if c.length > 256 {
			return false
		}
		for i, alpha := range c.start {
			l.palette[i] = l.palette[i]&^opaque | 257*colour(alpha)<<48
		}
	case grey, truecolour:
		if c.length != int64(2*l.samples) {
			return false
		}
		white := colour(1)<<l.depth - 1
		l.key = opaque
		for i := range 3 {
			sample := colour(binary.BigEndian.Uint16(c.start[2*(i%l.samples):])) & white
			l.key |= sample * 0xffff / white << (16 * i)
		}
	}
	return true
}

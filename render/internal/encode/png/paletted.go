package png

import (
	"bytes"
	"image/color"

	"github.com/klauspost/compress/zlib"
)

// A Paletted is a PNG of up to 256 opaque colours, made row by row.
type Paletted struct {
	head       []byte // the chunks before the pixels
	stream     bytes.Buffer
	compressor *zlib.Writer
}

// NewPaletted starts an image. Add each of its rows, then call Finish.
func NewPaletted(width, height int, palette []color.RGBA) *Paletted {
	const indexed = 3
	var colours []byte
	for _, c := range palette {
		colours = append(colours, c.R, c.G, c.B)
	}
	p := &Paletted{head: appendChunk(opening(width, height, indexed), "PLTE", colours)}
	p.compressor, _ = zlib.NewWriterLevel(&p.stream, compressionLevel) // fails only for an unknown level
	return p
}

// Add takes the next row, as indices into the palette.
func (p *Paletted) Add(row []byte) {
	// Writing to memory cannot fail.
	_, _ = p.compressor.Write([]byte{0}) // no filter
	_, _ = p.compressor.Write(row)
}

// Finish returns the file.
func (p *Paletted) Finish() []byte {
	_ = p.compressor.Close()
	return appendChunk(appendChunk(p.head, "IDAT", p.stream.Bytes()), "IEND", nil)
}

// Package png writes one step of a scene as a PNG.
//
// Bands of rows are painted and compressed apart, in parallel, so memory stays small and the
// bytes do not depend on the number of cores. The standard library's encoder is not used, since
// its bytes change between Go releases.
package png

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/flate"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/encode/adler"
	"github.com/cleave/cleave/render/internal/encode/raster"
)

// Signature is near the start of every PNG that this package writes.
const Signature = "Software\x00cleave"

const (
	bandRows         = 96
	compressionLevel = 1 // higher levels take half as long again, to save a twentieth
)

// A band is a stretch of the image's deflate stream.
type band struct {
	compressed []byte
	checksum   adler.Sum // of its rows
	length     int       // of its rows
}

// Write paints a step at a width in pixels.
func Write(ctx context.Context, w io.Writer, s *scene.Scene, step int, t theme.Theme, width int) error {
	picture := raster.New(s, step, t, width)
	bands := make([]band, (picture.Height+bandRows-1)/bandRows)
	var next atomic.Int32
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(bands), 8) {
		workers.Go(func() {
			painter := picture.Painter(bandRows)
			var out bytes.Buffer
			compressor, _ := flate.NewWriter(nil, compressionLevel) // fails only for an unknown level
			for i := int(next.Add(1)) - 1; i < len(bands) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				pixels := painter.Band(i*bandRows, min((i+1)*bandRows, picture.Height))
				bands[i] = compress(compressor, &out, pixels, 3*width)
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	_, err := w.Write(assemble(width, picture.Height, bands))
	return err
}

// compress stores rows unfiltered: flat colours compress well as they are.
func compress(compressor *flate.Writer, out *bytes.Buffer, pixels []byte, rowLength int) band {
	out.Reset()
	compressor.Reset(out)
	checksum, noFilter := adler.Empty, []byte{0}
	// Writing to memory cannot fail.
	for row := range slices.Chunk(pixels, rowLength) {
		_, _ = compressor.Write(noFilter)
		_, _ = compressor.Write(row)
		checksum = checksum.Add(noFilter).Add(row)
	}
	_ = compressor.Flush() // ends on a byte, so that the next band can follow
	return band{bytes.Clone(out.Bytes()), checksum, len(pixels) + len(pixels)/rowLength}
}

// assemble gives each band an IDAT chunk of its own, between those that open and close the stream.
func assemble(width, height int, bands []band) []byte {
	const rgb, chunkFrame, otherChunks = 2, 12, 128
	size, checksum := otherChunks, adler.Empty
	for _, b := range bands {
		size, checksum = size+chunkFrame+len(b.compressed), checksum.Join(b.checksum, b.length)
	}
	file := slices.Grow(opening(width, height, rgb), size)
	file = appendChunk(file, "IDAT", []byte{0x78, 0x5e}) // zlib's header
	for _, b := range bands {
		file = appendChunk(file, "IDAT", b.compressed)
	}
	file = appendChunk(file, "IDAT", binary.BigEndian.AppendUint32([]byte{0x03, 0x00}, uint32(checksum))) // an empty final block
	return appendChunk(file, "IEND", nil)
}

// opening returns what every file starts with, for samples of 8 bits.
func opening(width, height int, colourType byte) []byte {
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, 8, colourType, 0, 0, 0))
	return appendChunk(file, "tEXt", []byte(Signature))
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

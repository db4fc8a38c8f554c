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
	"hash/adler32"
	"hash/crc32"
	"io"
	"runtime"
	"slices"

	"github.com/klauspost/compress/flate"
	"golang.org/x/sync/errgroup"

	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/encode/raster"
)

// Signature is near the start of every PNG that this package writes.
const Signature = "Software\x00cleave"

const (
	bandRows         = 96
	mostWorkers      = 8
	compressionLevel = 1 // higher levels take half as long again, to save a twentieth
)

// A band is a stretch of the image's deflate stream.
type band struct {
	compressed []byte
	checksum   uint32 // of its rows
	length     int    // of its rows
}

// Write paints a step at a width in pixels.
func Write(ctx context.Context, w io.Writer, s *scene.Scene, step int, t theme.Theme, width int) error {
	picture := raster.New(s, step, t, width)
	bands := make([]band, (picture.Height+bandRows-1)/bandRows)
	workers := min(runtime.GOMAXPROCS(0), len(bands), mostWorkers)
	var group errgroup.Group
	for first := range workers {
		// A worker takes every so-many bands, so that it needs only one painter and one compressor.
		group.Go(func() error {
			painter := picture.Painter(bandRows)
			compressor, err := flate.NewWriter(nil, compressionLevel)
			for i := first; i < len(bands) && err == nil; i += workers {
				pixels := painter.Band(i*bandRows, min((i+1)*bandRows, picture.Height))
				bands[i], err = compress(compressor, pixels, 3*width), ctx.Err()
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	_, err := w.Write(assemble(width, picture.Height, bands))
	return err
}

// compress stores rows unfiltered: flat colours compress well as they are.
func compress(compressor *flate.Writer, pixels []byte, rowLength int) band {
	var out bytes.Buffer
	compressor.Reset(&out)
	checksum, noFilter := adler32.New(), []byte{0}
	both := io.MultiWriter(compressor, checksum)
	// Writing to memory cannot fail.
	for row := range slices.Chunk(pixels, rowLength) {
		_, _ = both.Write(noFilter)
		_, _ = both.Write(row)
	}
	_ = compressor.Flush() // ends on a byte, so that the next band can follow
	return band{out.Bytes(), checksum.Sum32(), len(pixels) + len(pixels)/rowLength}
}

// joinedChecksum returns the Adler-32 of all the bands' rows, as zlib's adler32_combine would. Its low half is 1 plus the
// sum of the bytes, and its high half adds up the low after each byte, so earlier bands enter it again for each later byte.
func joinedChecksum(bands []band) uint32 {
	const modulus = 65521
	var sumOfBytes, high uint64
	for _, b := range bands {
		high = (high + uint64(b.checksum>>16) + sumOfBytes*uint64(b.length)) % modulus
		sumOfBytes = (sumOfBytes + uint64(b.checksum&0xffff) + modulus - 1) % modulus
	}
	return uint32(high<<16 | (sumOfBytes+1)%modulus)
}

// assemble gives each band an IDAT chunk of its own, between those that open and close the stream.
func assemble(width, height int, bands []band) []byte {
	const rgb, chunkFrame, otherChunks = 2, 12, 128
	size := otherChunks
	for _, b := range bands {
		size += chunkFrame + len(b.compressed)
	}
	file := slices.Grow(opening(width, height, rgb), size)
	file = appendChunk(file, "IDAT", []byte{0x78, 0x5e}) // zlib's header
	for _, b := range bands {
		file = appendChunk(file, "IDAT", b.compressed)
	}
	file = appendChunk(file, "IDAT", binary.BigEndian.AppendUint32([]byte{0x03, 0x00}, joinedChecksum(bands))) // an empty final block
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

// WithText returns a file that Write made, with a text chunk before its end.
func WithText(file []byte, keyword, text string) []byte {
	const endChunk = 12 // bytes
	body, end := file[:len(file)-endChunk], file[len(file)-endChunk:]
	return append(appendChunk(slices.Clip(body), "tEXt", []byte(keyword+"\x00"+text)), end...)
}

package fonts

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/klauspost/compress/zlib"
	"github.com/tdewolff/font"
)

// Subset returns a WOFF web font of the given characters, which the face must have. Only the
// TrueType faces, Symbols and Chinese, can be cut.
func (f *Face) Subset(characters []rune) []byte {
	source := must(font.ParseSFNT(f.data, 0)) // parsed afresh, since cutting changes it
	glyphs := []uint16{0}
	for _, r := range characters {
		glyphs = append(glyphs, source.GlyphIndex(r))
	}
	slices.Sort(glyphs)
	return woff(must(source.Subset(slices.Compact(glyphs), font.SubsetOptions{Tables: font.KeepMinTables})).Tables)
}

// woff packs a font's tables. The library's own writers stamp the time into the file.
func woff(tables map[string][]byte) []byte {
	const headerSize, entrySize, trueType = 44, 20, 0x00010000
	padded := func(data []byte) []byte { return append(slices.Clip(data), make([]byte, -len(data)&3)...) }
	put := binary.BigEndian.AppendUint32
	var directory, contents []byte
	compressor := zlib.NewWriter(nil) // costly to make, so the tables share one
	start, unpackedSize := headerSize+entrySize*len(tables), 12+16*len(tables)
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table, checksum := tables[tag], uint32(0)
		if tag == "head" { // its checksum is taken without the whole file's, which browsers work out anew
			table = slices.Clone(table)
			clear(table[8:12])
		}
		for word := range slices.Chunk(padded(table), 4) {
			checksum += binary.BigEndian.Uint32(word)
		}
		stored := deflate(compressor, table)
		directory = append(directory, tag...)
		directory = put(put(put(put(directory, uint32(start+len(contents))), uint32(len(stored))), uint32(len(table))), checksum)
		contents, unpackedSize = append(contents, padded(stored)...), unpackedSize+len(padded(table))
	}
	header := put(put(put(put([]byte("wOFF"), trueType), uint32(start+len(contents))), uint32(len(tables))<<16), uint32(unpackedSize))
	return slices.Concat(header, make([]byte, headerSize-len(header)), directory, contents)
}

// deflate returns the table itself where compressing would not shrink it, as WOFF requires.
func deflate(compressor *zlib.Writer, table []byte) []byte {
	var packed bytes.Buffer
	compressor.Reset(&packed)
	_, _ = compressor.Write(table) // writing to memory cannot fail
	_ = compressor.Close()
	if packed.Len() >= len(table) {
		return table
	}
	return packed.Bytes()
}

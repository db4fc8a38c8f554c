package png

import "encoding/binary"

const modulus = 65521

// addAdler extends an Adler-32 checksum by a row, eight bytes at a time where hash/adler32 takes one.
// A multiplication gathers a weighted sum of four 16-bit lanes in the top lane.
func addAdler(checksum uint32, row []byte) uint32 {
	const lanes = 0x00ff_00ff_00ff_00ff
	low, high := uint64(checksum&0xffff), uint64(checksum>>16)
	for ; len(row) >= 8; row = row[8:] {
		word := binary.LittleEndian.Uint64(row)
		even, odd := word&lanes, word>>8&lanes
		high += 8*low + (even*0x0008_0006_0004_0002+odd*0x0007_0005_0003_0001)>>48
		low += (even + odd) * 0x0001_0001_0001_0001 >> 48
	}
	for _, b := range row {
		low += uint64(b)
		high += low
	}
	return uint32(high%modulus<<16 | low%modulus)
}

// joinAdler returns the checksum of two texts in a row. The low half is 1 plus the sum of the
// bytes, and the high half adds the low half once per byte, so the first text's sum counts once
// more for every byte of the second.
func joinAdler(first, second uint32, secondLength int) uint32 {
	firstSum := (uint64(first&0xffff) + modulus - 1) % modulus
	low := (firstSum + uint64(second&0xffff)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + firstSum*uint64(secondLength)) % modulus
	return uint32(high<<16 | low)
}

// Package adler computes zlib's checksum eight bytes at a step, where hash/adler32 takes one.
package adler

import "encoding/binary"

// A Sum is an Adler-32 checksum. Its low half is 1 plus the sum of the bytes, and its high half adds
// up the low after each byte.
type Sum uint32

// Empty is the Sum of no bytes.
const Empty Sum = 1

const modulus = 65521

// Add extends the sum by up to a megabyte.
func (s Sum) Add(data []byte) Sum {
	const (
		block = 128 // short enough for the 16-bit lanes below
		lanes = 0x00ff_00ff_00ff_00ff
		pairs = 0x0000_ffff_0000_ffff
		// A product with one of these has a weighted sum of the lanes as its top lane.
		plain, byPlace = 0x0001_0001_0001_0001, 0x0000_0001_0002_0003
	)
	low, high := uint64(s&0xffff), uint64(s>>16)
	for ; len(data) >= block; data = data[block:] {
		// Byte j of word k must enter high 8(16-k) - j times. Running totals count it 16-k times.
		var even, odd, evenTotals, oddTotals uint64
		for k, words := 0, (*[block]byte)(data); k <= block-16; k += 16 {
			first, second := binary.LittleEndian.Uint64(words[k:]), binary.LittleEndian.Uint64(words[k+8:])
			even, odd = even+first&lanes, odd+first>>8&lanes
			evenTotals, oddTotals = evenTotals+even, oddTotals+odd
			even, odd = even+second&lanes, odd+second>>8&lanes
			evenTotals, oddTotals = evenTotals+even, oddTotals+odd
		}
		totals := evenTotals&pairs + evenTotals>>16&pairs + oddTotals&pairs + oddTotals>>16&pairs
		high += block*low + 8*(totals>>32+totals&0xffff_ffff) - 2*((even+odd)*byPlace>>48) - odd*plain>>48
		low += (even + odd) * plain >> 48
	}
	for _, b := range data {
		low += uint64(b)
		high += low
	}
	return Sum(high%modulus<<16 | low%modulus)
}

// Join extends the sum by a text of which only the sum and the length are known. The bytes so far
// enter the high half once more for each of its bytes.
func (s Sum) Join(next Sum, length int) Sum {
	soFar := (uint64(s&0xffff) + modulus - 1) % modulus
	low := (soFar + uint64(next&0xffff)) % modulus
	high := (uint64(s>>16) + uint64(next>>16) + soFar*uint64(length)) % modulus
	return Sum(high<<16 | low)
}

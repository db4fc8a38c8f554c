package inflate

import "encoding/binary"

// An adler is an Adler-32 checksum in the making: low is 1 plus the sum of the bytes, and high adds
// up low after each byte.
type adler struct{ low, high uint64 }

// add takes up to a megabyte, eight bytes at a step.
func (s *adler) add(data []byte) {
	const (
		modulus = 65521
		block   = 128 // short enough for the 16-bit lanes below
		lanes   = 0x00ff_00ff_00ff_00ff
		pairs   = 0x0000_ffff_0000_ffff
		// A product with one of these has a weighted sum of the lanes as its top lane.
		plain, byPlace = 0x0001_0001_0001_0001, 0x0000_0001_0002_0003
	)
	low, high := s.low, s.high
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
	s.low, s.high = low%modulus, high%modulus
}

func (s *adler) value() uint32 { return uint32(s.high<<16 | s.low) }

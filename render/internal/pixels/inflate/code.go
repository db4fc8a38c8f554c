package inflate

import (
	"bytes"
	"math/bits"
	"slices"
)

const (
	longestCode               = 15
	literalBits, distanceBits = 11, 9 // that the tables look at
)

// An entry says what some bits of input mean.
//
//	0-7    how many bits to pass over: the code, and any extra bits after it
//	8-11   the length of the code; for literals, how many there are
//	12-15  one of the kinds below, or none where a table does not know
//	16-31  one or two literals, or a number to which the extra bits are added
type entry uint32

const (
	literal entry = 1 << (12 + iota)
	number
	endOfBlock
)

func (e entry) bits() uint { return uint(e & 63) }

// value returns a number, given the input from its code on.
func (e entry) value(input uint64) uint {
	return uint(e>>16) + uint(input&(1<<e.bits()-1)>>(e>>8&15))
}

func (e entry) withLength(length int) entry {
	if e&literal != 0 {
		return e + entry(length)
	}
	return e + entry(length) + entry(length)<<8
}

func numberEntry(base, extraBits int) entry { return number | entry(base)<<16 | entry(extraBits) }

func literalOrLength(symbol int) entry {
	switch i := symbol - 257; {
	case symbol < 256:
		return literal | entry(symbol)<<16 | 1<<8
	case symbol == 256:
		return endOfBlock
	case i < 8:
		return numberEntry(3+i, 0)
	case i < 28:
		return numberEntry(3+(4+i%4)<<(i/4-1), i/4-1)
	case i == 28:
		return numberEntry(258, 0)
	}
	return 0
}

func distance(symbol int) entry {
	switch {
	case symbol < 4:
		return numberEntry(1+symbol, 0)
	case symbol < 30:
		return numberEntry(1+(2+symbol%2)<<(symbol/2-1), symbol/2-1)
	}
	return 0
}

// A code is a canonical Huffman code.
type code struct {
	table  [1 << literalBits]entry // by the next bits of input, for the short codes
	counts [longestCode + 1]int    // by length
	sorted [288]entry              // in the order of their codes
}

// build takes the length of each symbol's code, or 0 for none, and reports whether they make a code.
func (c *code) build(lengths []byte, tableBits int, meaning func(symbol int) entry) bool {
	clear(c.counts[:])
	for _, length := range lengths {
		c.counts[length]++
	}
	var place [longestCode + 1]int
	used, free := 0, 1
	for length := 1; length <= longestCode; length++ {
		place[length] = used
		used, free = used+c.counts[length], 2*free-c.counts[length]
	}
	if free != 0 && (used > 1 || used != c.counts[1]) { // only a lone one-bit code, or none, may leave gaps
		return false
	}
	for symbol, length := range lengths {
		if length > 0 {
			c.sorted[place[length]] = meaning(symbol).withLength(int(length))
			place[length]++
		}
	}
	// Codes arrive first bit lowest, so the table for one more bit starts as two copies of the last.
	c.table[0] = 0
	rest, word := c.sorted[:], uint16(0)
	for length := 1; length <= tableBits; length++ {
		copy(c.table[1<<(length-1):], c.table[:1<<(length-1)])
		for _, e := range rest[:c.counts[length]] {
			c.table[bits.Reverse16(word)] = e
			word += 1 << (16 - length)
		}
		rest = rest[c.counts[length]:]
	}
	return true
}

// pairLiterals lets an entry give two literals where both codes fit.
func (c *code) pairLiterals() {
	for i := len(c.table) - 1; i >= 0; i-- { // downwards, so that second is still single
		first := c.table[i]
		second := c.table[i>>first.bits()]
		if first&second&literal != 0 && first.bits()+second.bits() <= literalBits {
			c.table[i] = first + second&0xfff + second>>16<<24
		}
	}
}

// search finds a code of any length, bit by bit. It returns 0 if there is none.
func (c *code) search(input uint64) entry {
	skipped, rank := 0, 0 // the shorter codes; the place among the words of this length that they leave
	for _, count := range c.counts[1:] {
		rank, input = 2*rank+int(input&1), input>>1
		if rank < count {
			return c.sorted[skipped+rank]
		}
		skipped, rank = skipped+count, rank-count
	}
	return 0
}

func (r *Reader) useCodes(literals, distances []byte) bool {
	if !r.literals.build(literals, literalBits, literalOrLength) || !r.distances.build(distances, distanceBits, distance) {
		return false
	}
	r.literals.pairLiterals()
	return true
}

func (r *Reader) useFixedCodes() {
	if run := func(length byte, n int) []byte { return bytes.Repeat([]byte{length}, n) }; !r.fixed {
		r.fixed = r.useCodes(slices.Concat(run(8, 144), run(9, 112), run(7, 24), run(8, 8)), run(5, 32))
	}
}

// readCodes reads the lengths of a block's codes, which are written in a third code.
func (r *Reader) readCodes() error {
	const mostLiterals, mostDistances, lengthBits = 286, 30, 7
	r.fixed = false
	literals, distances, listed := 257+r.take(5), 1+r.take(5), 4+r.take(4)
	order := [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	var third [len(order)]byte
	for _, symbol := range order[:listed] {
		third[symbol] = byte(r.take(3))
	}
	c := &r.distances // free until useCodes
	ok := literals <= mostLiterals && distances <= mostDistances &&
		c.build(third[:], lengthBits, func(symbol int) entry { return numberEntry(symbol, 0) })

	lengths := make([]byte, 0, mostLiterals+mostDistances)
	for ok && len(lengths) < literals+distances {
		e := c.table[r.peek()%(1<<lengthBits)]
		r.bit += int(e.bits())
		length, times := byte(e>>16), 1
		switch {
		case e == 0, length == 16 && len(lengths) == 0:
			ok = false
		case length == 16:
			length, times = lengths[len(lengths)-1], 3+r.take(2)
		case length == 17:
			length, times = 0, 3+r.take(3)
		case length == 18:
			length, times = 0, 11+r.take(7)
		}
		for range times {
			lengths = append(lengths, length)
		}
	}
	if !ok || len(lengths) != literals+distances || !r.useCodes(lengths[:literals], lengths[literals:]) {
		return damaged("a block has a bad table of codes")
	}
	return nil
}

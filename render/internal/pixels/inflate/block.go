package inflate

import "encoding/binary"

// codedBlock decodes until the block ends or a buffer is nearly used up.
func (r *Reader) codedBlock() error {
	if r.common() {
		return nil
	}
	// What is left is rare: a long code, the end of the block, or damage.
	switch e, length := r.symbol(&r.literals); {
	case e&literal != 0:
		r.out[r.outEnd] = byte(e >> 16)
		r.outEnd++
	case e&endOfBlock != 0:
		r.step = (*Reader).blockHeader
	case e&number == 0:
		return damaged("a code has no meaning")
	default:
		e, back := r.symbol(&r.distances)
		if e&number == 0 || back > r.outEnd {
			return damaged("it repeats what is not there")
		}
		for range length {
			r.out[r.outEnd] = r.out[r.outEnd-back]
			r.outEnd++
		}
	}
	return nil
}

func (r *Reader) symbol(c *code) (e entry, value int) {
	input := r.peek()
	e = c.search(input)
	r.bit += int(e.bits())
	return e, int(e.value(input))
}

// The remainders below change nothing. They show the compiler that no bounds need checking.

func (r *Reader) inAt(i uint) *[8]byte   { return (*[8]byte)(r.in[i%inSize:]) }
func (r *Reader) outAt(i uint) *[16]byte { return (*[16]byte)(r.out[i%outSize:]) }

// common decodes whatever the tables know, and reports whether it was a buffer that stopped it.
func (r *Reader) common() (full bool) {
	inLimit := uint(r.inEnd - 16)
	if r.source == nil {
		inLimit = uint(r.inEnd + 16)
	}
	// input holds the next bits. The last of the first count of them is just before byte in.
	in, count, input := uint(r.bit/8+7), uint(56-r.bit%8), r.peek()
	out := uint(r.outEnd)
	e := r.literals.table[input%(1<<literalBits)]
	for {
		if full = in >= inLimit || out >= outSize-margin; full {
			break
		}
		// This makes all 64 bits good: enough for a match and the look at what follows it.
		input |= binary.LittleEndian.Uint64(r.inAt(in)[:]) << (count & 63)
		in += (63 - count) / 8
		count |= 56

		if e&literal != 0 {
			binary.LittleEndian.PutUint16(r.outAt(out)[:], uint16(e>>16))
			out, input, count = out+uint(e>>8&3), input>>e.bits(), count-e.bits()
			if e = r.literals.table[input%(1<<literalBits)]; e&literal != 0 {
				binary.LittleEndian.PutUint16(r.outAt(out)[:], uint16(e>>16))
				out, input, count = out+uint(e>>8&3), input>>e.bits(), count-e.bits()
				e = r.literals.table[input%(1<<literalBits)]
				continue
			}
		}
		rest := input >> e.bits()
		d := r.distances.table[rest%(1<<distanceBits)]
		back := d.value(rest)
		if e&d&number == 0 || back > out {
			break
		}
		to, end := out, out+e.value(input)
		out, input, count = end, rest>>d.bits(), count-e.bits()-d.bits()
		e = r.literals.table[input%(1<<literalBits)]

		switch {
		case back >= 16:
			for *r.outAt(to) = *r.outAt(to - back); to+16 < end; {
				to += 16
				*r.outAt(to) = *r.outAt(to - back)
			}
		case back >= 8:
			for ; to < end; to += 8 {
				*(*[8]byte)(r.outAt(to)[:]) = [8]byte(r.outAt(to - back)[:])
			}
		default:
			pattern := binary.LittleEndian.Uint64(r.outAt(to - back)[:]) & (1<<(8*back) - 1) * repeats[back].times
			for step := repeats[back].step; to < end; to += 2 * step {
				binary.LittleEndian.PutUint64(r.outAt(to)[:], pattern)
				binary.LittleEndian.PutUint64(r.outAt(to + step)[:], pattern)
			}
		}
	}
	r.bit, r.outEnd = int(8*in-count), int(out)
	return full
}

// repeats gives, for a pattern of so many bytes, the factor that fills a word with it, and how
// many bytes of that word are whole copies.
var repeats = [8]struct {
	times uint64
	step  uint
}{
	1: {0x0101_0101_0101_0101, 8}, 2: {0x0001_0001_0001_0001, 8}, 3: {1 | 1<<24 | 1<<48, 6},
	4: {1 | 1<<32, 8}, 5: {1 | 1<<40, 5}, 6: {1 | 1<<48, 6}, 7: {1 | 1<<56, 7},
}

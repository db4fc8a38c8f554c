package pixels

import (
	"encoding/binary"
	"fmt"
)

// PNG's filter types. Each stores a byte as its difference from a guess made from its neighbours.
const noFilter, subFilter, upFilter, averageFilter, paethFilter = 0, 1, 2, 3, 4

// unfilter restores a row from its stored form, given the row above and the bytes in a pixel.
func unfilter(row, stored, above []byte, size int) error {
	in := stored[1:]
	row, above = row[:len(in)], above[:len(in)]
	switch stored[0] {
	case noFilter:
		copy(row, in)
	case subFilter:
		undoSub(row, in, size)
	case upFilter:
		i := 0
		for ; i+8 <= len(in); i += 8 {
			store(row, i, addBytes(load(in, i), load(above, i)))
		}
		for ; i < len(in); i++ {
			row[i] = in[i] + above[i]
		}
	case averageFilter:
		undoAverage(row, in, above, size)
	case paethFilter:
		undoPaeth(row, in, above, size)
	default:
		return fmt.Errorf("PNG has no filter type %d", stored[0])
	}
	return nil
}

// The loops below work on eight bytes at once. Those that go pixel by pixel use only the first few
// of them, and the next step writes over the rest.

const lowBits = 0x7f7f_7f7f_7f7f_7f7f

func load(b []byte, i int) uint64     { return binary.LittleEndian.Uint64(b[i : i+8 : len(b)]) }
func store(b []byte, i int, v uint64) { binary.LittleEndian.PutUint64(b[i:i+8:len(b)], v) }

// addBytes adds without carrying from one byte to the next.
func addBytes(a, b uint64) uint64 { return (a&lowBits + b&lowBits) ^ (a^b)&^lowBits }

func undoSub(row, in []byte, size int) {
	i := 0
	for left := uint64(0); i+8 <= len(in); i += size {
		left = addBytes(left, load(in, i))
		store(row, i, left)
	}
	for ; i < len(in); i++ {
		row[i] = in[i]
		if i >= size {
			row[i] += row[i-size]
		}
	}
}

func undoAverage(row, in, above []byte, size int) {
	i := 0
	for left := uint64(0); i+8 <= len(in); i += size {
		up := load(above, i)
		left = addBytes(left&up+(left^up)>>1&lowBits, load(in, i))
		store(row, i, left)
	}
	for ; i < len(in); i++ {
		sum := int(above[i])
		if i >= size {
			sum += int(row[i-size])
		}
		row[i] = in[i] + byte(sum/2)
	}
}

// paeth returns whichever of the three is nearest to left + up - corner, the earliest on a tie.
// That is the corner only if it lies in the middle third between the other two, and otherwise the
// one further from it.
func paeth(left, up, corner int) int {
	low, high, mark := min(left, up), max(left, up), 3*corner-left-up
	guess := corner
	if high <= mark {
		guess = low
	}
	if mark <= low {
		guess = high
	}
	return guess
}

func undoPaeth(row, in, above []byte, size int) {
	for i := range size {
		row[i] = in[i] + above[i]
	}
	stretch := 16 * size
	for i := size; i < len(in); {
		// Where left equals corner the guess is up, and a stored 0 keeps it so for the next pixel.
		if string(row[i-size:i]) == string(above[i-size:i]) {
			end := i
			for end+8 <= len(in) && load(in, end) == 0 {
				end += 8
			}
			i += copy(row[i:end], above[i:end])
		}
		end := min(i+stretch, len(in))
		paethStretch(row[i-size:end], in[i-size:end], above[i-size:end], size)
		i = end
	}
}

// paethStretch restores all but the first pixel.
func paethStretch(row, in, above []byte, size int) {
	out := row[size:]
	in, ups, row, above := in[size:][:len(out)], above[size:][:len(out)], row[:len(out)], above[:len(out)]
	for i := range out {
		out[i] = in[i] + byte(paeth(int(row[i]), int(ups[i]), int(above[i])))
	}
}

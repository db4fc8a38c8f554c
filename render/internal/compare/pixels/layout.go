package pixels

import "encoding/binary"

// A colour is red, green, blue and straight alpha in 16 bits each, red lowest.
type colour uint64

const (
	opaque colour = 0xffff << 48
	greys  colour = 0x0001_0001_0001 // times a sample
)

// sample returns the high byte of the ith sample.
func (c colour) sample(i int) int { return int(c >> (16*i + 8) & 0xff) }

// widen converts 8-bit samples, red lowest.
func widen(rgba uint32) colour {
	c := colour(rgba)
	c = (c | c<<16) & 0x0000_ffff_0000_ffff
	c = (c | c<<8) & 0x00ff_00ff_00ff_00ff
	return c | c<<8
}

// A layout says how a row's bytes stand for colours. Between equal layouts, equal bytes are equal pixels.
type layout struct {
	samples, depth int         // in a pixel; bits in a sample
	palette        [256]colour // for one sample of up to 8 bits, be it an index or a grey
	key            colour      // the opaque colour that stands for transparent, or 0
}

// length returns how many bytes hold so many pixels.
func (l *layout) length(pixels int) int { return (pixels*l.samples*l.depth + 7) / 8 }

// index returns the sample of a pixel that has just one, of up to 8 bits.
func (l *layout) index(row []byte, x int) byte {
	bit := uint(x * l.depth)
	return row[bit/8] << (bit % 8) >> (8 - uint(l.depth))
}

// expand fills out with a row's colours from column x on.
func (l *layout) expand(out []colour, row []byte, x int) {
	switch in := row[x*l.samples*l.depth/8:]; {
	case l.depth == 16:
		for i := range out {
			sample := func(k int) colour { return colour(binary.BigEndian.Uint16(in[2*(i*l.samples+k):])) }
			if l.samples < 3 {
				out[i] = sample(0) * greys
			} else {
				out[i] = sample(0) | sample(1)<<16 | sample(2)<<32
			}
			if l.samples%2 == 0 {
				out[i] |= sample(l.samples-1) << 48
			} else {
				out[i] |= opaque
			}
		}
	case l.samples == 1:
		for i := range out {
			out[i] = l.palette[l.index(row, x+i)]
		}
	case l.samples == 2:
		for i := range out {
			out[i] = 257 * (colour(in[2*i])*greys | colour(in[2*i+1])<<48)
		}
	case l.samples == 3:
		for i := range out {
			rgb := in[3*i : 3*i+3]
			out[i] = 257*(colour(rgb[0])|colour(rgb[1])<<16|colour(rgb[2])<<32) | opaque
		}
	default:
		for i := range out {
			out[i] = widen(binary.LittleEndian.Uint32(in[4*i:]))
		}
	}
	if l.key != 0 {
		for i, c := range out {
			if c == l.key {
				out[i] = 0
			}
		}
	}
}

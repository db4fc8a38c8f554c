package pixels

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
)

const jpegSignature = "\xff\xd8\xff"

func jpegSize(f file) (image.Point, error) {
	config, err := jpeg.DecodeConfig(f.from(0))
	if err != nil {
		return image.Point{}, cutShort(err)
	}
	return checkSize(int64(config.Width), int64(config.Height))
}

func inspectJPEG(f file) (*picture, error) {
	size, err := jpegSize(f)
	if err != nil {
		return nil, err
	}
	coded, err := codedLength(f.from(2))
	if err != nil {
		return nil, cutShort(err)
	}
	if blocks := size.X * size.Y / 64; 8*coded < int64(blocks) { // each takes a bit at least
		return nil, tooLittleData(size)
	}
	return &picture{size: size, layout: layout{samples: 3, depth: 8}, decode: func(out *rowQueue) error {
		m, err := jpeg.Decode(cancellable{out, f.from(0)})
		for y := 0; y < size.Y && err == nil; y++ {
			err = out.put(func(stored []byte) error {
				stored[0] = noFilter
				jpegRow(stored[1:], m, y)
				return nil
			})
		}
		return cutShort(err)
	}}, nil
}

// A cancellable reader fails once its rows are no longer wanted.
type cancellable struct {
	rows *rowQueue
	in   io.Reader
}

func (c cancellable) Read(out []byte) (int, error) {
	if err := c.rows.ctx.Err(); err != nil {
		return 0, err
	}
	return c.in.Read(out)
}

// codedLength follows the markers to the end of the image, and counts the bytes outside segments.
func codedLength(in *bufio.Reader) (coded int64, err error) {
	const stuffing, fill, firstRestart, lastRestart, endOfImage = 0x00, 0xff, 0xd0, 0xd7, 0xd9
	for {
		skipped, err := in.ReadSlice(0xff)
		coded += int64(len(skipped))
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		} else if err != nil {
			return 0, err
		}
		head, err := in.Peek(3)
		switch {
		case len(head) > 0 && head[0] == endOfImage:
			return coded, nil
		case err != nil:
			return 0, err
		case head[0] == stuffing, head[0] == fill, firstRestart <= head[0] && head[0] <= lastRestart:
			continue
		}
		length := int(binary.BigEndian.Uint16(head[1:]))
		if length < 2 {
			return 0, fmt.Errorf("a JPEG segment cannot be %d bytes long", length)
		}
		if _, err := in.Discard(1 + length); err != nil {
			return 0, err
		}
	}
}

// jpegRow writes a row as 8-bit RGB.
func jpegRow(out []byte, m image.Image, y int) {
	if m, ok := m.(*image.YCbCr); ok {
		lumas, chroma := m.Y[m.YOffset(0, y):], m.COffset(0, y)
		shift := 2 - m.COffset(4, 0)/2 // 4, 2 or 1 chroma samples serve four pixels
		for x := range len(out) / 3 {
			rgb, i := out[3*x:3*x+3], chroma+x>>shift
			rgb[0], rgb[1], rgb[2] = color.YCbCrToRGB(lumas[x], m.Cb[i], m.Cr[i])
		}
		return
	}
	other := m.(image.RGBA64Image) // grey, RGB or CMYK
	for x := range len(out) / 3 {
		c := other.RGBA64At(x, y)
		out[3*x], out[3*x+1], out[3*x+2] = byte(c.R>>8), byte(c.G>>8), byte(c.B>>8)
	}
}

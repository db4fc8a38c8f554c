package pixels

import (
	"context"
	"image/color"
	"io"

	"github.com/cleave/cleave/render/internal/encode/png"
)

// A highlight's palette is a ramp of pale greys up to white, then the mark.
const (
	shades = 64
	white  = shades - 1
	marked = shades
)

// Highlight writes a PNG that covers both images: the new one in pale grey, and in red the pixels
// that Compare counts. It writes nothing if either is unreadable.
func Highlight(ctx context.Context, w io.Writer, oldData, newData []byte, opts Options) error {
	c, err := newComparison(inMemory(oldData), inMemory(newData), opts)
	if err != nil {
		return err
	}
	palette := make([]color.RGBA, shades+1)
	for i := range shades {
		v := uint8(255 - white + i)
		palette[i] = color.RGBA{v, v, v, 255}
	}
	palette[marked] = color.RGBA{220, 0, 60, 255}

	out := png.NewPaletted(c.either.X, c.either.Y, palette)
	row, colours := make([]byte, c.either.X), make([]colour, c.new.size.X)
	err = c.run(ctx, func(y int, changes []span) {
		if y == c.new.size.Y {
			colours = nil
		}
		c.new.layout.expand(colours, c.new.row(y), 0)
		for x, pixel := range colours {
			row[x] = shade(pixel)
		}
		fill(row[len(colours):], white)
		for _, s := range changes {
			fill(row[s.left:s.right], marked)
		}
		out.Add(row)
	})
	if err == nil {
		_, err = w.Write(out.Finish())
	}
	return err
}

// shade returns the grey for a colour on white paper.
func shade(c colour) byte {
	darkness := 255 - (77*c.sample(0)+150*c.sample(1)+29*c.sample(2))>>8
	return white - byte(darkness*c.sample(3)*shades>>16)
}

func fill(row []byte, index byte) {
	for x := range row {
		row[x] = index
	}
}

package table

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/cleave/cleave/render/internal/input"
)

// longestToken is many times what the fullest cell needs.
const longestToken = 4 << 20

// boundedXML refuses the nesting and the long tags for which encoding/xml would take a hundred
// times their size in memory.
type boundedXML struct {
	decoder *xml.Decoder
	left    *io.LimitedReader // of the token in hand
	depth   int
}

func newBoundedXML(r io.Reader) *boundedXML {
	left := &io.LimitedReader{R: r}
	return &boundedXML{decoder: xml.NewDecoder(left), left: left}
}

func (b *boundedXML) Token() (xml.Token, error) {
	b.left.N = longestToken
	token, err := b.decoder.RawToken()
	switch token.(type) {
	case xml.StartElement:
		b.depth++
	case xml.EndElement:
		b.depth--
	}
	switch {
	case b.left.N == 0:
		return nil, tooLarge(fmt.Sprintf("%d MB for one tag or text", longestToken>>20))
	case b.depth > input.MaxNesting:
		return nil, tooLarge(fmt.Sprintf("XML nested %d deep", input.MaxNesting))
	}
	return token, err
}

package formula

import (
	"testing"

	"github.com/cleave/cleave/render/internal/input"
)

func TestABareFractionAsAPowerIsNotGuessed(t *testing.T) {
	for text, refused := range map[string]bool{"n^1/2": true, "n^3/2": true, "n^(1/2)": false, "n^(3)/2": false, "n^2/2": false} {
		if _, err := Parse(&input.Node{Shape: input.Scalar, Text: text}); (err != nil) != refused {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

package render_test

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/cleave/cleave/render"
)

func TestAFigureCanBeStoppedInEachStage(t *testing.T) {
	for _, stopAt := range []string{"running", "loading", "reading", "drawing"} {
		ctx, cancel := context.WithCancel(t.Context())
		ctx = render.WithProgress(ctx, func(stage string, _, _ int) {
			if stage == stopAt {
				cancel()
			}
		})
		var out bytes.Buffer
		err := render.Figure(ctx, &out, "hull", render.Options{Set: map[string]string{"file": "-"}, Stdin: strings.NewReader("0 0\n4 0\n0 3\n")})
		if cancel(); !errors.Is(err, context.Canceled) || out.Len() > 0 {
			t.Errorf("%s: wrote %d bytes, and got %v", stopAt, out.Len(), err)
		}
	}
}

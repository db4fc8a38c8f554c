package expand

import (
	"context"
	"errors"
	"testing"

	"github.com/cleave/cleave/render/internal/progress"
)

func TestExpandingCanBeStoppedInEachStage(t *testing.T) {
	const text = "```hull\nrandom: 5\n```\n"
	source := folderOf(t, map[string]string{"a.md": text, "b.md": text})
	for _, stopAt := range []string{"running", "pages", "writing"} {
		ctx, cancel := context.WithCancel(t.Context())
		ctx = progress.With(ctx, func(stage string, _, _ int) {
			if stage == stopAt {
				cancel()
			}
		})
		output := t.TempDir()
		_, err := Folder(ctx, Options{Source: source, Output: output})
		if cancel(); !errors.Is(err, context.Canceled) || filesIn(t, output)["a.md"] != "" {
			t.Errorf("%s: got %v, and %d files", stopAt, err, len(filesIn(t, output)))
		}
	}
}

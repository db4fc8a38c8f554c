package figure

import (
	"context"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
)

func TestACancelledRunIsNotWaitedFor(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release, ended := make(chan struct{}), make(chan struct{})
	deaf := &Kind{Name: "deaf", Run: func(_ context.Context, args *Args) (*Outcome, error) {
		defer close(ended)
		cancel()
		<-release
		args.Errorf(Seed, "too late").Hintf("never seen")
		return &Outcome{}, nil
	}}
	in, err := Evaluate(ctx, deaf, nil, diag.Pos{}, input.Files{})
	close(release)
	<-ended
	if err == nil || !strings.Contains(err.Error(), context.Canceled.Error()) || in.Outcome != nil || in.Args.Err() != nil {
		t.Errorf("error %v, outcome %v, later problems %v", err, in.Outcome, in.Args.Err())
	}
}

func TestAKindsPanicIsAnError(t *testing.T) {
	broken := &Kind{Name: "broken", Run: func(context.Context, *Args) (*Outcome, error) { panic("oops") }}
	_, err := Evaluate(t.Context(), broken, nil, diag.Pos{}, input.Files{})
	if err == nil || !strings.Contains(err.Error(), "internal error in broken: oops") {
		t.Errorf("got %v", err)
	}
}

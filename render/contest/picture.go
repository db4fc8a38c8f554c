package contest

import (
	"bytes"
	"context"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/input"
	trominokind "github.com/cleave/cleave/render/internal/kinds/tromino"
)

// style checks the picture's file and flags, before any work is done.
func (o Options) style(problems *diag.List) picture.Style {
	if o.Picture == "" {
		for _, flag := range [][2]string{{"width", o.Width}, {"theme", o.Theme}, {"lang", o.Lang}} {
			if flag[1] != "" {
				problems.Add(diag.Pos{Flag: flag[0]}.Errorf("%s has no effect without a picture", flag[0]).
					Hintf("add -o fault.png, or remove --%s", flag[0]))
			}
		}
		return picture.Style{}
	}
	format, err := picture.FileFormat(o.Picture, o.Force)
	problems.Add(err)
	return picture.ParseStyle(problems, format, o.Theme, o.Lang)
}

func (o Options) draw(ctx context.Context, attempt *trominokind.Attempt, style picture.Style) error {
	var entries []input.Entry
	if o.Width != "" {
		width, err := input.ParseFlag(figure.Width.Name, o.Width, false)
		if err != nil {
			return err
		}
		entries = append(entries, width)
	}
	instance, err := figure.Evaluate(ctx, attempt.Kind(), entries, diag.Pos{}, input.Files{})
	if err != nil {
		return err
	}
	drawn, err := picture.Draw(instance, style.Language)
	if err != nil {
		return err
	}
	if err := drawn.CheckAlone(); err != nil {
		return err
	}
	var data bytes.Buffer
	if err := drawn.Write(ctx, &data, style); err != nil {
		return err
	}
	return picture.WriteFile(o.Picture, data.Bytes(), o.Force)
}

package page

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/figure/picture"
	"github.com/cleave/cleave/render/internal/parallel"
	"github.com/cleave/cleave/render/internal/site/output"
)

func (p *Page) figurePath(run *figureRun) string {
	return "figures/" + strings.TrimSuffix(p.Output, ".html") + "/" + run.name
}

// figureFiles returns each figure's SVG, PNG and record, and the records of written exercises.
func (p *Page) figureFiles(ctx context.Context) ([]output.File, error) {
	p.recordQuestions()
	files := make([]output.File, 3*len(p.figures))
	problems := parallel.Each(len(p.figures), func(i int) error {
		run := p.figures[i]
		if run.picture == nil {
			return nil
		}
		own, err := run.files(ctx, p.figurePath(run), p.Earlier)
		copy(files[3*i:], own)
		return err
	})
	return append(files, p.writtenRecords()...), problems.Err()
}

func (run *figureRun) files(ctx context.Context, path string, earlier Memory) ([]output.File, error) {
	var svg, drawn bytes.Buffer
	err := run.picture.WriteSVG(&svg, theme.Light)
	var png []byte
	if earlier.PNG != nil {
		png = earlier.PNG(svg.Bytes())
	}
	if png == nil {
		err = errors.Join(err, run.picture.WritePNG(ctx, &drawn, theme.Light, picture.BuiltZoom))
		png = drawn.Bytes()
	}
	return []output.File{
		{Path: path + ".svg", Data: svg.Bytes(), Generated: true},
		{Path: path + ".png", Data: png, Generated: true},
		{Path: path + ".json", Data: run.picture.Record(svg.Bytes(), png), Generated: true},
	}, err
}

// A Deferred makes a figure's files.
type Deferred func(context.Context) ([]output.File, error)

// DeferPictures returns what makes each figure's files, by their path without the extension, for a
// preview, which seldom needs them. Call it after LayOut.
func (p *Page) DeferPictures() map[string]Deferred {
	p.recordQuestions()
	deferred := make(map[string]Deferred, len(p.figures))
	for _, run := range p.figures {
		if path := p.figurePath(run); run.picture != nil {
			deferred[path] = func(ctx context.Context) ([]output.File, error) { return run.files(ctx, path, Memory{}) }
		}
	}
	return deferred
}

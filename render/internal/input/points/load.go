package points

import (
	"bytes"
	"context"
	"io"

	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/progress"
)

// mostBytes leaves room for the most points allowed, written at full precision with names.
const mostBytes = 2000 << 20

// Load returns the points in a file, finding its format from its content. Problems in the file
// come as a diag.List; those with its name or in opts have no position.
func Load(ctx context.Context, files input.Files, name string, opts Options) (*Set, error) {
	return request{opts, name, Limit}.load(ctx, files)
}

// Read is like Load, for the contents of the file called name.
func Read(ctx context.Context, name string, data []byte, opts Options) (*Set, error) {
	return request{opts, name, Limit}.read(ctx, data)
}

func (q request) load(ctx context.Context, files input.Files) (*Set, error) {
	in, err := files.Open(q.name, mostBytes)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	defer progress.Begin(ctx, "running", 0)
	q.name = in.Name
	read := q.read
	if file, ok := in.ReadCloser.(io.ReaderAt); ok && in.Size > 0 {
		if set, err := q.readLong(ctx, file, in.Size); set != nil || err != nil {
			return set, err
		}
		read = q.readWhole
	}
	data, err := in.ReadAll(q.watch(ctx, in.Size))
	if err != nil {
		return nil, err
	}
	return read(ctx, data)
}

// watch follows a file as it arrives. Once it has more lines than there may be points, what has
// come so far is read, so that a pipe with no end is not gathered up to mostBytes.
func (q request) watch(ctx context.Context, size int64) func(data []byte) error {
	stage := progress.Begin(ctx, "loading", int(size))
	seen, lines, enough := 0, 0, q.limit+sampleLines
	return func(data []byte) error {
		stage.Add(len(data) - seen)
		if lines, seen = lines+bytes.Count(data[seen:], []byte("\n")), len(data); lines > enough {
			enough = 2 * lines
			if r, err := q.open(ctx, data[:bytes.LastIndexByte(data, '\n')]); err == nil {
				if _, err := r.read(); r.tooMany {
					return err
				}
			}
		}
		return ctx.Err()
	}
}

func (q request) read(ctx context.Context, data []byte) (*Set, error) {
	if set, err := q.readLong(ctx, bytes.NewReader(data), int64(len(data))); set != nil || err != nil {
		return set, err
	}
	return q.readWhole(ctx, data)
}

func (q request) readWhole(ctx context.Context, data []byte) (*Set, error) {
	r, err := q.open(ctx, data)
	if err != nil {
		return nil, err
	}
	r.stage = progress.Begin(ctx, "reading", len(r.Text))
	return r.read()
}

package handout

import (
	"cmp"
	"context"
	"io"

	"github.com/cleave/cleave/render/internal/progress"
	"github.com/cleave/cleave/render/internal/site/pdf"
)

// print adds a PDF of each sheet and key and, for a whole class, all of each joined. If that fails, it adds none.
func (h *handout) print(ctx context.Context) error {
	if !h.PDF {
		return nil
	}
	var pages, printed, joined []string
	members := h.written()
	for _, folder := range []string{sheetsFolder, keysFolder} {
		for _, m := range members {
			pages, printed = append(pages, m.path(folder, ".html")), append(printed, m.path(folder, ".pdf"))
		}
		if h.Only == "" {
			joined = append(joined, folder+".pdf")
		}
	}
	printing := progress.Begin(ctx, "pdf", len(pages))
	err := pdf.PrintEach(ctx, h.Browser, pages, h.folder.Read, func(i int, document pdf.Document) error {
		defer printing.Add(1)
		return h.add(printed[i], document.Data)
	})
	for i := 0; i < len(joined) && err == nil; i++ {
		progress.Begin(ctx, "joining", 0)
		err = h.folder.AddLarge(joined[i], func(w io.Writer) error { return h.join(ctx, w, printed[i*len(members):][:len(members)]) })
	}
	if err != nil {
		h.folder.Withdraw(append(printed, joined...))
	}
	return err
}

func (h *handout) join(ctx context.Context, w io.Writer, paths []string) error {
	joiner := pdf.NewJoiner(w)
	for _, path := range paths {
		data, err := h.folder.Read(path)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if err := joiner.Add(pdf.Document{Data: data}); err != nil {
			return err
		}
	}
	return joiner.Close()
}

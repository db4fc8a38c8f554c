package pdf

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/cleave/cleave/render/internal/diag"
)

func parse(data []byte) (*model.Context, error) {
	settings := model.NewStatelessConfiguration() // the default one writes a folder into the user's home
	settings.CreateBookmarks = false
	file, err := pdfcpu.Read(context.Background(), bytes.NewReader(data), settings)
	if err != nil {
		return nil, err
	}
	return file, file.EnsurePageCount()
}

func newDocument(data []byte) (Document, error) {
	file, err := parse(data)
	if err != nil {
		return Document{}, diag.Pos{}.Errorf("the browser made a damaged PDF: %v", err).Hintf("name another Chrome, Chromium or Edge with --browser")
	}
	return Document{data, file.PageCount}, nil
}

// Join returns one file to print double-sided: a document with an odd number of pages gains a blank
// one, so that the next starts on a fresh leaf. The outline lists the documents' titles. Tags are dropped.
func Join(documents []Document) ([]byte, error) {
	if len(documents) == 0 {
		return nil, errors.New("there are no PDFs to join")
	}
	ctx := context.Background()
	var joined *model.Context
	outline := make([]pdfcpu.Bookmark, len(documents))
	for i, document := range documents {
		file, err := leaves(ctx, document)
		if err == nil {
			outline[i] = pdfcpu.Bookmark{Title: cmp.Or(takeTitle(file), fmt.Sprint(i+1)), PageFrom: 1}
			if joined == nil {
				joined = file
			} else {
				outline[i].PageFrom += joined.PageCount
				err = pdfcpu.MergeXRefTables(ctx, "", file, joined, false, false)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("cannot join PDF %d of %d: %w", i+1, len(documents), err)
		}
	}
	joined.EnsureVersionForWriting()
	if err := pdfcpu.AddBookmarks(ctx, joined, outline, true); err != nil {
		return nil, fmt.Errorf("cannot outline the joined PDF: %w", err)
	}
	var out bytes.Buffer
	joined.Write.Writer = bufio.NewWriter(&out)
	if err := errors.Join(pdfcpu.WriteContext(ctx, joined), joined.Write.Flush()); err != nil {
		return nil, fmt.Errorf("cannot write the joined PDF: %w", err)
	}
	return out.Bytes(), nil
}

// leaves returns a document with an even number of pages, and nothing that would clash with another's.
func leaves(ctx context.Context, document Document) (*model.Context, error) {
	file, err := parse(document.Data)
	if err != nil {
		return nil, err
	}
	catalogue, err := file.Catalog()
	if err != nil {
		return nil, err
	}
	places, err := file.DereferenceDict(catalogue["Dests"])
	if err != nil {
		return nil, err
	}
	for _, entry := range file.Table {
		if object, ok := entry.Object.(types.Dict); ok {
			// Documents use the same names for their places, so each link gets the place itself.
			if name, ok := object["Dest"].(types.Name); ok && places[string(name)] != nil {
				object["Dest"] = places[string(name)].Clone()
			}
			for _, key := range []string{"Dests", "Outlines", "StructTreeRoot", "MarkInfo", "StructParent", "StructParents"} {
				delete(object, key)
			}
		}
	}
	if file.PageCount%2 == 1 {
		pages := file.PageCount
		err = file.InsertBlankPages(ctx, types.IntSet{pages: true}, nil, false)
		file.PageCount = pages + 1
	}
	return file, err
}

// takeTitle removes a document's title, which would not suit the whole, and returns it.
func takeTitle(file *model.Context) string {
	if file.Info == nil {
		return ""
	}
	info, err := file.DereferenceDict(*file.Info)
	if err != nil {
		return ""
	}
	title, _ := file.DereferenceText(info.Delete("Title")) // a document need not have one
	return title
}

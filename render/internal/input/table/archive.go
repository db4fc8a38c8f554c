package table

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

var errOtherArchive = errors.New("no workbook")

// An archive is the parts of a workbook, by their names in lower case.
type archive map[string]*zip.File

func openArchive(data []byte, mostBytes int64) (archive, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is cut short, or is not a zip archive")
	}
	if !slices.ContainsFunc(files.File, isSheet) {
		return nil, errOtherArchive
	}
	parts, left := archive{}, uint64(mostBytes)
	for _, part := range files.File {
		if part.UncompressedSize64 > left {
			return nil, tooManyBytes(mostBytes)
		}
		left -= part.UncompressedSize64
		parts[partName(part.Name)] = part
	}
	return parts, nil
}

func partName(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "/")
}

func isSheet(part *zip.File) bool {
	name := strings.ToLower(part.Name)
	return strings.Contains(name, "worksheets") && strings.HasSuffix(name, ".xml")
}

// walk calls visit at the start of each element of a part, except those that visit has consumed.
func (a archive) walk(ctx context.Context, name string, visit func(*xml.Decoder, xml.StartElement) error) error {
	if a[name] == nil {
		return fmt.Errorf("%s is missing", name)
	}
	content, err := a[name].Open()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer content.Close()
	decoder := xml.NewTokenDecoder(newBoundedXML(content))
	for ctx.Err() == nil {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if start, ok := token.(xml.StartElement); ok {
			err = visit(decoder, start)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return ctx.Err()
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// links are the parts that one part refers to: by id, and by the last word of their type.
type links struct{ byID, byType map[string]string }

func (a archive) linksOf(ctx context.Context, name string) (links, error) {
	folder, file := path.Split(name)
	l := links{map[string]string{}, map[string]string{}}
	return l, a.walk(ctx, folder+"_rels/"+file+".rels", func(_ *xml.Decoder, e xml.StartElement) error {
		target := attribute(e, "Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(folder, target)
		}
		l.byID[attribute(e, "Id")], l.byType[path.Base(attribute(e, "Type"))] = partName(target), partName(target)
		return nil
	})
}

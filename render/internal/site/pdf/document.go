package pdf

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/encode/pdf"
)

// A Document is a PDF file.
type Document struct {
	Data  []byte
	Pages int
	Title string

	file       *model.Context // kept, so that joining need not parse it again
	accessible bool           // it follows PDF/UA-1
}

func newDocument(data []byte, known descriptions) (Document, error) {
	document, err := finish(data, known)
	if err != nil {
		return Document{}, diag.Pos{}.Errorf("the browser made a damaged PDF: %v", err).
			Hintf("name another Chrome, Chromium or Edge with --browser")
	}
	return document, nil
}

// finish adds to the browser's PDF what PDF/UA-1 asks for.
func finish(data []byte, known descriptions) (Document, error) {
	settings := model.NewStatelessConfiguration() // the default one writes a folder into the user's home
	file, err := pdfcpu.Read(context.Background(), bytes.NewReader(data), settings)
	if err != nil {
		return Document{}, err
	}
	if err := file.EnsurePageCount(); err != nil {
		return Document{}, err
	}
	d := Document{Pages: file.PageCount, file: file}
	trailer := types.Dict{"Root": *file.Root}
	if file.Info != nil {
		info := dictOf(file, *file.Info)
		if known.title != "" {
			info["Title"] = textString(known.title)
		}
		trailer["Info"], d.Title = *file.Info, textOf(file, info["Title"])
	}
	pages := pagesUnder(file, file.RootDict["Pages"])
	d.accessible = retag(file, known, pages) && d.Title != "" && file.RootDict["Lang"] != nil
	for _, page := range pages {
		page["Tabs"] = types.Name("S")
		sound, err := markArtifacts(file, page["Contents"], dictOf(file, page["Resources"]))
		if err != nil {
			return Document{}, err
		}
		d.accessible = d.accessible && sound
	}
	if err := nameEveryGlyph(file); err != nil {
		return Document{}, err
	}
	restoreDashes(file, known.dashes)
	declare(file.RootDict, insert(file, metadata(d.Title, d.accessible)))

	written := bytes.NewBuffer(make([]byte, 0, len(data)))
	c := newCopier(file, pdf.NewObjectWriter(written, "1.7"))
	trailer = c.copyDict(trailer)
	if err := c.writePending(); err != nil {
		return Document{}, err
	}
	err = c.to.Finish(trailer)
	d.Data = written.Bytes()
	return d, err
}

func pagesUnder(file *model.Context, node types.Object) (pages []types.Dict) {
	dict := dictOf(file, node)
	if dict["Type"] == types.Name("Page") {
		return []types.Dict{dict}
	}
	for _, kid := range listOf(file, dict["Kids"]) {
		pages = append(pages, pagesUnder(file, kid)...)
	}
	return pages
}

// nameEveryGlyph gives a character to the pieces of stretched brackets, which have none. Their text is marked beside them.
func nameEveryGlyph(file *model.Context) error {
	for _, entry := range file.Table {
		if font, isDict := entry.Object.(types.Dict); isDict && font["ToUnicode"] != nil {
			err := rewrite(file, font["ToUnicode"], func(table []byte) []byte {
				return bytes.ReplaceAll(table, []byte("> <0000>\n"), []byte("> <FFFD>\n"))
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// declare says in a file's catalogue that it has tags, and a title to show.
func declare(catalogue types.Dict, metadata types.IndirectRef) {
	catalogue["Metadata"], catalogue["MarkInfo"] = metadata, types.Dict{"Marked": types.Boolean(true)}
	catalogue["ViewerPreferences"] = types.Dict{"DisplayDocTitle": types.Boolean(true)}
}

const xmp = `<?xpacket begin="` + "\ufeff" + `" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">%s</rdf:li></rdf:Alt></dc:title>
%s</rdf:Description>
</rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>`

func metadata(title string, accessible bool) types.StreamDict {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(title)) // a Builder cannot fail
	claim := ""
	if accessible {
		claim = `<pdfuaid:part xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">1</pdfuaid:part>`
	}
	dict := types.Dict{"Type": types.Name("Metadata"), "Subtype": types.Name("XML")}
	return types.StreamDict{Dict: dict, Raw: fmt.Appendf(nil, xmp, &escaped, claim)}
}

package expand

import (
	"context"
	"encoding/base64"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/guest/rewrite"
	"github.com/cleave/cleave/render/internal/site/page"
)

// preamble returns the elements that a page's edits need before them, or "" if they need none.
// Without assets it leaves out the style and the script.
func preamble(rewriting rewrite.Rewriting, assets bool) string {
	var all strings.Builder
	for _, edit := range rewriting.Edits {
		all.WriteString(edit.Text)
	}
	markup := all.String()
	var elements []string
	if assets && strings.Contains(markup, ` class="cleave"`) {
		elements = append(elements, "<style>\n"+page.GuestFonts(markup, false)+page.GuestStyle()+"</style>")
	}
	if assets && strings.Contains(markup, `class="cv-controls"`) {
		// In an address, no later reader of the Markdown can take its dollars for maths.
		script := base64.StdEncoding.EncodeToString([]byte(page.GuestScript()))
		elements = append(elements, `<script src="data:text/javascript;base64,`+script+`"></script>`)
	}
	if rewriting.Glyphs != "" {
		elements = append(elements, `<div class="cleave">`+rewriting.Glyphs+"</div>")
	}
	return strings.Join(elements, "\n\n")
}

// Pieces are the HTML that stands for cleave's syntax in one document.
type Pieces struct {
	Preamble string
	Edits    []rewrite.Edit // with offsets into the document as it was given
}

// PieceOptions say how to read a document.
type PieceOptions struct {
	page.Source // but for its text
	page.Settings
	Drafts bool // a draft is no error
	Maths  bool // set every formula
	Assets bool // the preamble has the style and the script
}

// ToPieces runs a document's figures, for a program that parses the rest of it.
func ToPieces(ctx context.Context, document string, opts PieceOptions) (Pieces, diag.List) {
	c, problems := newChapter("", document, opts.Source, opts.Settings)
	if c == nil {
		return Pieces{}, problems
	}
	if c.Meta.Draft && !opts.Drafts {
		problems.Add(c.Document.Source.At(0).Errorf("this document is a draft").
			Hintf("leave it out, or set the option Drafts to publish it"))
	}
	b, running := newBook(ctx, []*chapter{c})
	dialect := rewrite.Dialect{HTML: true, Maths: opts.Maths}
	rewriting, writing := rewrite.Page(c.AsGuest(ctx, page.Publisher{Target: b.targets(c, inLink)}), dialect)
	problems.Add(running)
	problems.Add(writing)
	return Pieces{preamble(rewriting, opts.Assets), rewrite.Relocate(document, rewriting.Edits)}, problems
}

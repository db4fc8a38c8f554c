package rewrite

import (
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// A PlainHost also describes figure blocks for publishers that take Markdown and images.
type PlainHost interface {
	markdown.Host
	// Still returns a block's picture, or nil if the block has failed already.
	Still(figure *markdown.FigureBlock, caption markdown.Caption) *Still
	// Worksheet returns the words of a block with `ask` that has a Still.
	Worksheet(figure *markdown.FigureBlock) Worksheet
}

// A Still is a figure as an image file.
type Still struct {
	Address, Alt string
	Width        string // as in CSS
	Listing      string // Go source to show with it, or ""
}

// A Worksheet is an exercise in words. Its sentences are in the markup of package text.
type Worksheet struct {
	Marks                figure.Marks
	Setting, Conventions string
	AnswerWord           string
	Parts                []WorksheetPart
}

// A WorksheetPart is one question. Result and Working are empty unless solutions are shown.
type WorksheetPart struct {
	figure.Asked
	Ask, Result string
	Working     []string
}

func (r *rewriter) figureBlock(block *markdown.FigureBlock) string {
	words := r.line(block.Caption)
	still := r.plainHost.Still(block, markdown.Caption{Prose: markdown.Prose{Plain: r.plainCaption(block.Caption)}})
	if still == nil {
		return ""
	}
	source, listing := "("+still.Address+")", ""
	if still.Listing != "" {
		listing = fenced("go", still.Listing)
	}
	if !block.IsExercise() {
		return paragraphs(r.shown(block.Label, still.Alt, source, still.Width), r.captionLine(&block.Target, words), listing)
	}
	sheet := r.plainHost.Worksheet(block)
	all := []string{
		r.anchor(block.Label, joinSome(" ", "**"+r.NameOf(&block.Target)+"**", r.Worth(sheet.Marks))),
		notABlock(joinSome(" ", fromMarkup(sheet.Setting), fromMarkup(sheet.Conventions)), ""),
		r.shown("", still.Alt, source, still.Width), notABlock(words, ""), listing,
	}
	for i := range sheet.Parts {
		all = append(all, r.question(sheet, i))
	}
	return paragraphs(all...)
}

func (r *rewriter) plainCaption(f *markdown.Fragment) string {
	if f == nil {
		return ""
	}
	return f.PlainText(f.Root, r.PlainOf)
}

func (r *rewriter) question(sheet Worksheet, i int) string {
	authors := func(text *input.Node, isAnswer bool, ours string) (words string) {
		if text == nil {
			return fromMarkup(ours)
		}
		r.WithinSolution(isAnswer, func() { words = r.line(r.Parsed(text)) })
		return words
	}
	part := sheet.Parts[i]
	ask := authors(part.Text, false, part.Ask)
	if len(sheet.Parts) > 1 {
		ask = joinSome(" ", "**("+string(rune('a'+i))+")**", ask, r.Worth(part.Marks))
	}
	if ask = notABlock(ask, ""); !r.Solutions {
		return ask
	}
	result := authors(part.Answer, true, part.Result)
	if result != "" {
		result = "**" + sheet.AnswerWord + "** " + result
	}
	working := make([]string, len(part.Working))
	for i, line := range part.Working {
		working[i] = "- " + notABlock(fromMarkup(line), "")
	}
	return paragraphs(ask, result, strings.Join(working, "\n"))
}

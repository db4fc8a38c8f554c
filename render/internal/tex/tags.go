package tex

import (
	"cmp"
	"strings"
)

// Tags returns the text of the \tag on each \label's line, without its brackets. Its keys are the labels without their
// spaces, and "" for the formula's first tag.
func Tags(source string, macros Macros) map[string]string {
	_, p := parse(source, macros)
	p.takeTag()
	return p.tags
}

// tagging is what the parser knows of an equation's tags and labels.
type tagging struct {
	tag    Node     // waiting for the end of its line
	labels []string // likewise
	tags   map[string]string
	// A page fills in each \label and \ref before it sets a formula. Parse refuses the first that is left, but Tags and Defined read on.
	unfilled *Error
}

func (p *parser) readTag(t token) Node {
	bracketed := !p.accept("*")
	var text prose
	if bracketed {
		text.write("(", Text{})
	}
	p.textArgument(t, Text{}, &text)
	if bracketed {
		text.write(")", Text{})
	}
	if p.tag != nil {
		p.fail(t, `use \begin{align}…\end{align} to number each line`, `a second \tag or \label for the same equation`)
	}
	p.tag = text.node(Text{})
	return splice{}
}

func (p *parser) label(t token) Node {
	p.unfilled = cmp.Or(p.unfilled, &Error{t.offset, `\label must stand in a displayed formula`, "put the formula between lines of $$"})
	p.labels = append(p.labels, spell(p.rawArgument(t)))
	return Space{}
}

func (p *parser) reference(t token) Node {
	p.unfilled = cmp.Or(p.unfilled, &Error{t.offset, t.text + " cannot be used here", "refer to the equation in the prose"})
	p.rawArgument(t)
	return Space{}
}

// takeTag ends a line, and returns its tag or nil.
func (p *parser) takeTag() Node {
	tag, labels := p.tag, p.labels
	if p.tag, p.labels = nil, nil; tag == nil {
		return nil
	}
	text := Plain(tag)
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = text[1 : len(text)-1]
	}
	if p.tags == nil {
		p.tags = map[string]string{"": text}
	}
	for _, label := range labels {
		p.tags[label] = text
	}
	return tag
}

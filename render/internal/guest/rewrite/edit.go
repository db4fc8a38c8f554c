package rewrite

import (
	"cmp"
	"slices"
	"strings"
)

// An Edit replaces a range of a page's text.
type Edit struct {
	Start, End int
	Text       string
	// Block marks text that stands apart from its neighbours, and each of whose lines takes the
	// indentation and quotation marks of the place where it goes.
	Block bool
}

// outermost sorts edits, and drops those that lie inside another.
func outermost(edits []Edit) []Edit {
	slices.SortStableFunc(edits, func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(min(a.End-a.Start, 1), min(b.End-b.Start, 1)), cmp.Compare(b.End, a.End))
	})
	done := 0
	return slices.DeleteFunc(edits, func(e Edit) bool {
		if e.Start < done {
			return true
		}
		done = e.End
		return false
	})
}

// Apply makes sorted edits to a file. Their offsets are into text, which is the file without its
// byte-order mark and with "\n" line ends; everything else stays as it is in the file.
func Apply(file, text string, edits []Edit) string {
	newline := "\n"
	if end := strings.IndexAny(file, "\r\n"); end >= 0 && file[end] == '\r' {
		if newline = "\r"; strings.HasPrefix(file[end:], "\r\n") {
			newline = "\r\n"
		}
	}
	var b strings.Builder
	done := 0
	for _, e := range Relocate(file, frame(text, edits)) {
		b.WriteString(file[done:e.Start])
		b.WriteString(strings.ReplaceAll(e.Text, "\n", newline))
		done = e.End
	}
	return b.String() + file[done:]
}

// Relocate turns the offsets of sorted edits into those of the file as it was saved.
func Relocate(file string, edits []Edit) []Edit {
	inText, inFile := 0, len(file)-len(strings.TrimPrefix(file, "\ufeff"))
	advance := func(to int) int {
		for ; inText < to; inText, inFile = inText+1, inFile+1 {
			if strings.HasPrefix(file[inFile:], "\r\n") {
				inFile++
			}
		}
		return inFile
	}
	moved := slices.Clone(edits)
	for i, e := range edits {
		moved[i].Start, moved[i].End = advance(e.Start), advance(e.End)
	}
	return moved
}

func lineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

func lineEnd(text string, offset int) int {
	if length := strings.IndexByte(text[offset:], '\n'); length >= 0 {
		return offset + length
	}
	return len(text)
}

// isBare reports whether a line, or the start of one, has only the marks that continue containers.
func isBare(line string) bool { return strings.Trim(line, " \t>") == "" }

// frame fits each block into its containers, with a blank line on either side.
func frame(text string, edits []Edit) []Edit {
	framed := slices.Clone(edits)
	done, partedAt := 0, 0 // the end of the last edit, and the start of a line that follows a blank one
	for i, e := range framed {
		if e.Block {
			start, end := max(lineStart(text, e.Start), done), lineEnd(text, e.End)
			lead := text[start:e.Start]
			margin := continuation(text[lineStart(text, e.Start):e.Start])
			gap := "\n" + strings.TrimRight(margin, " \t")
			ownLine := isBare(lead) && start == lineStart(text, e.Start)
			touchesAbove := ownLine && start != partedAt && !isBare(text[lineStart(text, start-1):start-1])
			trailing := strings.TrimSpace(text[e.End:end]) != ""
			touchesBelow := end < len(text) && !isBare(text[end+1:lineEnd(text, end+1)])
			switch {
			case e.Text != "":
				e.Text = indent(e.Text, margin, gap)
				if touchesAbove {
					e.Start, e.Text = start, gap[1:]+"\n"+lead+e.Text
				}
				if trailing {
					e.End, e.Text = end-len(strings.TrimLeft(text[e.End:end], " \t")), e.Text+gap+"\n"+margin
				} else if touchesBelow {
					e.End, e.Text, partedAt = end, e.Text+gap, end+1
				}
			case ownLine && !trailing && (!touchesAbove || !touchesBelow):
				e.Start, e.End = start, min(end+1, len(text))
				if !touchesAbove {
					partedAt = e.End
				}
			case !trailing: // what is left of its line parts the neighbours
				e.Start, partedAt = start+len(strings.TrimRight(lead, " \t")), end+1
			}
		}
		framed[i], done = e, e.End
	}
	return framed
}

// continuation returns what starts the later lines of a block whose first line starts with lead.
func continuation(lead string) string {
	if before, note, found := strings.Cut(lead, "[^"); found {
		_, after, _ := strings.Cut(note, "]:")
		lead = before + "    " + strings.TrimLeft(after, " \t")
	}
	margin := strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, lead)
	if strings.HasSuffix(margin, ">") {
		margin += " "
	}
	return margin
}

func indent(block, margin, gap string) string {
	lines := strings.Split(block, "\n")
	for i, line := range lines[1:] {
		if lines[i+1] = "\n" + margin + line; line == "" {
			lines[i+1] = gap
		}
	}
	return strings.Join(lines, "")
}

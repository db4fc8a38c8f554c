package markdown

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/markdown/private"
)

// MkDocs's --8<-- lines and Quarto's {{< include >}} are replaced before a page is parsed, even in code. So what they bring in
// is read, and kept private, as if it had been typed there.

const mostSnippets = 2000

var (
	snippetLine   = lazy.Regexp(`^([ \t>]*)(;*)-+8<-+(?:[ \t]+(?:"(.+)"|'(.+)'))?[ \t]*$`)
	quartoInclude = lazy.Regexp(`^([ \t>]*)\{\{< *include +["']?([^"'\n]+?)["']? *>\}\}[ \t]*$`)
	sectionMarker = lazy.Regexp(`(?:^|[^;-])-+8<-+[ \t]+\[[ \t]*(start|end)[ \t]*:[ \t]*([\w-]+)[ \t]*\]`)
	pageName      = lazy.Regexp(`(?i)\.(md|markdown|qmd)$`)
	proseName     = lazy.Regexp(`(?i)(?:\.(?:[qr]?md|markdown|mdx|txt|html?)|(?:^|/)[^./]+)$`)
	skippedName   = lazy.Regexp(`(^|/)[_.][^./]`)
	snippetPart   = lazy.Regexp(`^(.+?)(?::([A-Za-z][\w-]*)|:(-?\d*(?::-?\d*)?(?:,-?\d*(?::-?\d*)?)*))?$`)
)

// A sourceLine is a line of the page or of a file that it includes.
type sourceLine struct {
	text   string
	source *diag.Source
	offset int
}

func (l sourceLine) pos() diag.Pos { return l.source.At(l.offset) }

func linesOf(source *diag.Source, text string, offset int) (lines []sourceLine) {
	for line := range strings.Lines(text[offset:]) {
		lines = append(lines, sourceLine{strings.TrimSuffix(line, "\n"), source, offset})
		offset += len(line)
	}
	return lines
}

// A splicing is a page's body with its snippets in place.
type splicing struct {
	*reading
	text   strings.Builder
	lines  []sourceLine
	starts []int    // of each line's own text, after its margin
	open   []string // the snippets that are being read
	count  int
	read   int // bytes
	pages  []includedPage

	inComment bool // the text so far has an open <!--
}

// An includedPage is an included file that a build of its folder also publishes.
type includedPage struct {
	name   string
	pos    diag.Pos
	offset int // in the spliced text
}

// locate returns where an offset into the spliced text was typed.
func (s *splicing) locate(offset int) diag.Pos {
	i := sort.Search(len(s.lines)-1, func(i int) bool { return offset <= s.starts[i]+len(s.lines[i].text) })
	return s.lines[i].source.At(s.lines[i].offset + max(offset-s.starts[i], 0))
}

func (s *splicing) emit(margin string, line sourceLine) {
	s.text.WriteString(margin)
	s.lines, s.starts = append(s.lines, line), append(s.starts, s.text.Len())
	s.text.WriteString(line.text + "\n")
	if opens, closes := strings.LastIndex(line.text, "<!--"), strings.LastIndex(line.text, "-->"); opens != closes {
		s.inComment = opens > closes
	}
}

func (s *splicing) add(margin string, lines []sourceLine) {
	var list *sourceLine // the mark that has opened a list of files
	for _, line := range lines {
		var match, shortcode []string
		if strings.Contains(line.text, "8<") {
			match = snippetLine.FindStringSubmatch(line.text)
		} else if s.isQuarto {
			shortcode = quartoInclude.FindStringSubmatch(line.text)
		}
		switch name := strings.TrimLeft(line.text, " \t>"); {
		case shortcode != nil && path.IsAbs(shortcode[2]): // from the project's folder
			s.include(margin+shortcode[1], shortcode[2][1:], line.pos())
		case shortcode != nil: // from the page's folder, even in an included file
			s.include(margin+shortcode[1], path.Join(s.Files.Dir, shortcode[2]), line.pos())
		case match != nil && match[2] != "":
			if !s.Guest { // or else MkDocs would obey the line
				line.text = strings.Replace(line.text, ";", "", 1)
			}
			s.emit(margin, line)
		case match != nil && match[3]+match[4] != "":
			s.include(margin+match[1], match[3]+match[4], line.pos())
		case match != nil && list == nil:
			list = &line
		case match != nil:
			list = nil
		case list != nil && name != "":
			s.include(margin+strings.TrimSuffix(line.text, name), name, line.pos())
		case len(s.open) == 0 || !sectionMarker.MatchString(line.text):
			s.emit(margin, line)
		}
	}
	if list != nil {
		s.problems.Add(list.pos().Errorf("this list of files to include is never closed").
			Hintf("end it with a line of --8<--, or write ;--8<-- to show the mark itself"))
	}
}

func (s *splicing) include(margin, wanted string, pos diag.Pos) {
	part := snippetPart.FindStringSubmatch(strings.TrimSpace(wanted))
	if part == nil || strings.HasPrefix(wanted, ";") || s.count > mostSnippets {
		return
	}
	if s.count++; s.count > mostSnippets || max(s.read, s.text.Len()) > MaxBytes {
		s.count = mostSnippets + 1
		s.problems.Add(pos.Errorf("the page includes more than %d files or %d MB", mostSnippets, MaxBytes>>20).Hintf("split it"))
		return
	}
	if slices.Contains(s.open, wanted) || len(s.open) == input.MaxNesting {
		s.problems.Add(pos.Errorf("%s includes itself", part[1]).Hintf("remove this line"))
		return
	}
	shown, text, err := s.readSnippet(part[1])
	if s.problems.AddAt(pos, err); err != nil {
		return
	}
	s.read += len(text)
	lines, err := choose(linesOf(diag.NewSource(shown, text), text, 0), part[2], part[3])
	if s.problems.AddAt(pos, err); len(lines) == 0 {
		return
	}
	if s.losesPrivacy(part[1], text, lines) {
		s.problems.Add(pos.Errorf("this takes private text out of %s, so it would be published", shown).
			Hintf("include a solution whole, with the line that opens it, and include no draft"))
		return
	}
	if s.inComment && slices.ContainsFunc(lines, func(line sourceLine) bool { return strings.Contains(line.text, "-->") }) {
		s.problems.Add(pos.Errorf("a --> in %s would end the comment around this line, and publish the rest", shown).
			Hintf("put <!-- and --> on this line itself"))
		return
	}
	if pageName.MatchString(part[1]) {
		lines = s.withoutFrontMatter(text, lines, pos)
		if !skippedName.MatchString(path.Clean(part[1])) {
			s.pages = append(s.pages, includedPage{shown, pos, s.text.Len()})
		}
	}
	s.open = append(s.open, wanted)
	s.add(margin, lines)
	s.open = s.open[:len(s.open)-1]
}

// withoutFrontMatter drops that of an included page, which may hold comments and a seed. Only its wish to hide cells lasts.
func (s *splicing) withoutFrontMatter(text string, lines []sourceLine, pos diag.Pos) []sourceLine {
	meta, start := metaOf(text)
	if meta.hidesCells != nil && *meta.hidesCells && !s.Course.HidesCells {
		if s.Course.HidesCells = true; s.Guest && s.isQuarto {
			s.problems.Add(pos.Errorf("this file's front matter is left out, so Quarto would show the cells that it hides").
				Hintf("move its execute options to this page's front matter"))
		}
	}
	return slices.DeleteFunc(lines, func(line sourceLine) bool { return line.offset < start })
}

// readSnippet looks where MkDocs is usually told to: in the source folder, beside the page, and in the folder above the source.
func (s *splicing) readSnippet(name string) (shown, text string, first error) {
	if strings.Contains(name, "://") {
		return "", "", diag.Pos{}.Errorf("cleave does not download %s", name).Hintf("save it in the source folder")
	}
	top := s.Files
	top.Dir = "."
	root, _ := filepath.Abs(top.Root) // without it, the name is only tried as it is
	for _, place := range []struct {
		input.Files
		name string
	}{{top, name}, {s.Files, name}, {top, strings.TrimPrefix(path.Clean(name), filepath.Base(root)+"/")}, {top, "../" + name}} {
		file, err := place.Open(place.name, MaxBytes)
		if first = cmp.Or(first, err); err == nil {
			_ = file.Close() // it was not read
			return place.ReadText(place.name, MaxBytes, s.Encoding)
		}
	}
	if problem := (*diag.Diagnostic)(nil); errors.As(first, &problem) && strings.HasPrefix(problem.Hint, "paths are") {
		problem.Hint = "check its path; a file outside the source folder needs allow-read in cleave.yaml"
	}
	return "", "", first
}

// choose returns a named section, or ranges such as "4:6,9:" whose lines count from 1, or from -1 at the end.
func choose(lines []sourceLine, section, ranges string) (chosen []sourceLine, err error) {
	if section != "" {
		marks := func(edge string) func(sourceLine) bool {
			return func(line sourceLine) bool {
				match := sectionMarker.FindStringSubmatch(line.text)
				return match != nil && match[1] == edge && match[2] == section
			}
		}
		start := slices.IndexFunc(lines, marks("start"))
		if start < 0 {
			return nil, diag.Pos{}.Errorf("the file has no section %s", section).Hintf("mark it with --8<-- [start:%s]", section)
		}
		if lines = lines[start+1:]; slices.ContainsFunc(lines, marks("end")) {
			lines = lines[:slices.IndexFunc(lines, marks("end"))]
		}
		return lines, nil
	}
	number := func(typed string, otherwise int) int {
		n, _ := strconv.Atoi(typed) // 0 if it is left out
		if n < 0 {
			return max(len(lines)+1+n, 1)
		}
		return cmp.Or(n, otherwise)
	}
	for _, typed := range strings.SplitN(ranges, ",", input.MaxNesting) {
		from, to, _ := strings.Cut(typed, ":")
		first, last := number(from, 1), min(number(to, len(lines)), len(lines))
		if first > last && ranges != "" {
			return nil, diag.Pos{}.Errorf("the file has %d lines, so none in %s", len(lines), typed).Hintf("write FILE:FIRST:LAST")
		}
		chosen = append(chosen, lines[first-1:last]...)
	}
	return chosen, nil
}

// losesPrivacy reports whether some lines are private in their file, by words that are not among them.
func (s *splicing) losesPrivacy(name, text string, lines []sourceLine) bool {
	taken, end := map[int]bool{}, 0
	var chosen strings.Builder
	for _, line := range lines {
		taken[line.offset], end = true, max(end, line.offset)
		chosen.WriteString(line.text + "\n")
	}
	if !proseName.MatchString(name) {
		return !s.shows(private.OfCode(text[:end])) && private.OfCode(chosen.String()) == private.Public
	}
	d, problems := survey(text, s.Options)
	body := len(text) - len(d.Body.Bytes)
	isPart := chosen.Len() < len(text)
	for _, hidden := range shifted(slices.Concat(d.Places.Hidden, d.Body.Comments), body) {
		opening := strings.LastIndexByte(text[:hidden.Start], '\n') + 1
		for _, line := range linesOf(nil, text[:hidden.End], opening) {
			if taken[line.offset] && !taken[opening] {
				return true
			}
		}
	}
	return d.Meta.Draft || isPart && problems.Failed() && HoldsPrivate([]byte(text))
}

// survey parses a text only to learn what is private in it.
func survey(text string, opts Options) (*Document, diag.List) {
	opts.Guest, opts.Handout, opts.Includes, opts.Hand, opts.Course = true, true, false, nil, Course{}
	return Parse("", text, opts)
}

// splice puts the files that a page includes into its text.
func (d *Document) splice(r *reading, start int) {
	if !strings.Contains(d.Text, "-8<-") && !r.isQuarto {
		return
	}
	s := &splicing{reading: r}
	if s.add("", linesOf(d.Source, d.Text, start)); len(s.lines) == 0 {
		d.Text = d.Text[:start]
		return
	}
	if strings.TrimSuffix(s.text.String(), "\n") == strings.TrimSuffix(d.Text[start:], "\n") {
		return
	}
	d.Text = d.Text[:start] + s.text.String()
	s.refusePrivatePages()
	d.PosOf = func(offset int) diag.Pos {
		if offset < start {
			return d.Source.At(offset)
		}
		return s.locate(offset - start)
	}
}

// refusePrivatePages keeps what a solution or a note includes from being published as a page of its own.
func (s *splicing) refusePrivatePages() {
	if len(s.pages) == 0 {
		return
	}
	opts := s.Options
	opts.Solutions, opts.Notes = false, false
	d, _ := survey(s.text.String(), opts)
	hidden := shifted(d.Places.Hidden, len(d.Text)-len(d.Body.Bytes))
	for _, page := range s.pages {
		if slices.ContainsFunc(hidden, func(block Span) bool { return block.Start < page.offset && page.offset < block.End }) {
			s.problems.Add(page.pos.Errorf("a private block includes %s, which a build of its folder would publish as a page", page.name).
				Hintf("start the name of the file, or of its folder, with _"))
		}
	}
}

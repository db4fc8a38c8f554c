package points

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	openers = "([{（［｛【"
	closers = ")]}）］｝】"
	// filler is what may stand between pairs without being a name.
	filler = " \t\u00a0\u3000,;，；、.。=＝:：\"'$\\"
)

var (
	pairStart = lazy.Regexp(`^(?:[^,;()]*=|MULTIPOINT)?[\s\[{($\\]*` + // the name and brackets of a list
		`[^,;()\[\]{}]{0,40}[(\[{]\s*(?:["'][^"']*["'],\s*)?` + // a point's name, before or inside its bracket
		`[-+]?[\d.][\d.eE+-]*[,;\s][^()\[\]{}]*[)\]}]` + // x and the rest
		`[\s,;.…、$\\)\]}]*(?:$|(?:[^\d\s,;.+-][^,;]*)?[(\[{])`) // the end or another pair, not a table's next cell
	geometryCell = lazy.Regexp(`[\t|] *(MULTI)?POINT[ ZM]*\(`) // of a table, though it looks like a name and a pair
	listStart    = lazy.Regexp(`^\[\s*([(\[]|$)`)
)

// hasPairs reports whether one of the first lines starts as "(0, 2), (1, 1)" or "A(0, 2)" does.
func (r *reader) hasPairs(from int) bool {
	const lookedAt, reach = 5, 400
	seen := 0
	for line := range r.lines(from) {
		start := table.FoldToASCII(cutRemark(line.Text[:min(len(line.Text), reach)]))
		if geometryCell.MatchString(start) {
			return false
		} else if pairStart.MatchString(start) || listStart.MatchString(start) {
			return true
		}
		if seen++; seen == lookedAt {
			break
		}
	}
	return false
}

// readPairs reads points in brackets, any number to a line, each perhaps after its name.
// Brackets around several points only group them.
func (r *reader) readPairs(from int) {
	var p pairScanner
	for line := range r.lines(from) {
		line.Text = cutRemark(line.Text)
		if r.rows == 0 && isTitleOfPairs(line.Text) {
			r.checkOrderOfAxes(line)
		} else {
			r.scanPairs(&p, line)
		}
	}
	r.checkLoneName(&p)
	r.checkNumberedComments(from)
	if r.rows == 1 && len(p.last) == 2 {
		r.checkOneOrTwo(p.last[0], p.last[1])
	}
	if names := r.builder.set.Names; len(names) == 2 && strings.Contains(r.Text, "[") && namesAxes(names[0], names[1]) {
		r.Report(p.first.At, listsOrPoints(names[0]))
	}
	if len(p.open) > 0 && !r.stopped {
		r.Report(p.open[len(p.open)-1], errorf("this bracket is never closed").Hintf("close it, and check that the file is whole"))
	}
}

func isTitleOfPairs(line string) bool {
	return !strings.ContainsAny(line, openers+closers) && numbersIn(line) <= 1 && !isNumeral(line)
}

func (r *reader) checkOrderOfAxes(title cell) {
	if c := recogniseHinted(strings.FieldsFunc(title.Text, isFiller)); c.complete() && c.y < c.x && r.wanted == nil {
		r.Report(title.At, errorf("this header puts y before x").Hintf("if the pairs do too, say so with columns: 2,1"))
	}
}

var numberedPair = lazy.Regexp(`^(# ?\d+)[\s:=.]*[(\[{][^()\[\]{}]*\d[)\]}]`)

// checkNumberedComments refuses "#1 (0, 2)".
func (r *reader) checkNumberedComments(from int) {
	for at := from; at < len(r.Text); {
		var line cell
		if line, at = r.lineAt(at); !strings.HasPrefix(line.Text, "#") {
			continue
		}
		if match := numberedPair.FindStringSubmatch(line.Text); match != nil {
			r.Report(line.At, commentOrPoint(match[1], "take the # from its name"))
		}
	}
}

type pairScanner struct {
	open  []int  // where the unclosed brackets are
	last  []cell // the values of the latest pair
	first cell   // the text before the first pair
	named int    // how many pairs have names
}

func isFiller(r rune) bool { return strings.ContainsRune(filler, r) }

// checkLoneName looks at a name that only the first of several pairs has. In "Points: (0, 2), …"
// it names the list, and in "Points in [0, 9]" the pair is no point at all.
func (r *reader) checkLoneName(p *pairScanner) {
	name := strings.TrimFunc(p.first.Text, isFiller)
	switch {
	case p.named != 1 || r.rows < 2 || name == "":
	case strings.ContainsAny(p.first.Text, ":：=＝"):
		r.builder.set.Names = nil
	case strings.Contains(name, " ") || utf8.RuneCountInString(name) > 3:
		r.Report(p.first.At, errorf("%s could be a title, or the name of the first point", table.Quote(name)).
			Hintf("start a title with #, or give the other points names too"))
	}
}

func (r *reader) scanPairs(p *pairScanner, line cell) {
	var name cell
	inPair := false // the last bracket was an opening one
	for at, end := line.At, line.At+len(line.Text); !r.stopped; {
		length := strings.IndexFunc(r.Text[at:end], isBracket)
		if length < 0 {
			r.checkStray(name, inPair)
			r.checkStray(cell{Text: r.Text[at:end], At: at}, false)
			return
		}
		before := cell{Text: r.Text[at : at+length], At: at}
		bracket, size := utf8.DecodeRuneInString(r.Text[at+length:])
		switch opens := strings.ContainsRune(openers, bracket); {
		case opens:
			r.checkStray(name, inPair)
			name, inPair = before, true
			p.open = append(p.open, at+length)
		case len(p.open) == 0:
			r.Report(at+length, errorf("this bracket was never opened").Hintf("write each point as (x, y)"))
		default:
			if inPair {
				r.addPair(p, name, before)
			} else {
				r.checkStray(before, false)
			}
			name, inPair, p.open = cell{}, false, p.open[:len(p.open)-1]
		}
		at += length + size
	}
}

func isBracket(r rune) bool {
	inNumber := '*' <= r && r <= '9' // the commonest case, told at once
	return !inNumber && strings.ContainsRune(openers+closers, r)
}

// checkStray reports text outside every pair. That before a list may be the list's name.
func (r *reader) checkStray(c cell, namesList bool) {
	if at := max(strings.Index(c.Text, "..."), strings.Index(c.Text, "…")); at >= 0 {
		r.Report(c.At+at, errorf("these dots stand for points that were left out").
			Hintf("list every point; from NumPy, save them with savetxt"))
	} else if text := strings.Trim(c.Text, filler); text != "" && (!namesList || numbersIn(text) > 0) {
		r.Report(c.At+strings.Index(c.Text, text), errorf("%s is outside the brackets of a point", table.Quote(text)).
			Hintf("write each point on one line as (x, y), or with its name as A(x, y); start a remark with #"))
	}
}

func (r *reader) addPair(p *pairScanner, before, inside cell) {
	name := strings.Trim(before.Text, filler)
	if name == "-" || name == "*" || name == "•" { // a list's bullet
		name = ""
	}
	isEllipsis := strings.Contains(before.Text, "...") || name == "…"
	isLooseNumber := name != "" && isNumeral(name) && strings.HasSuffix(strings.TrimSpace(before.Text), ",")
	if isEllipsis || isLooseNumber || numbersIn(name) > 1 {
		r.checkStray(before, false)
	}
	s := table.Spaces
	if strings.ContainsAny(inside.Text, ";；") {
		s = table.AnySemicolons
	} else if strings.ContainsAny(inside.Text, ",，、") {
		s = table.AnyCommas
	}
	cells, _, problem := r.Split(s, inside.At, inside.At+len(inside.Text))
	if problem != nil {
		r.reject(inside.At, problem)
		return
	}
	for i, c := range cells {
		cells[i].Text = strings.Trim(c.Text, "'")
	}
	if r.rows == 0 {
		p.first = before
	}
	opening := p.open[len(p.open)-1]
	isMatrix := s == table.AnySemicolons && r.Text[opening] == '[' && r.isMatrix(cells)
	if s == table.AnySemicolons && !isMatrix {
		r.marks.separator = s
	}
	switch {
	case isMatrix:
		r.readMatrix(slices.Values(cells))
	case len(cells) == 2 && r.wanted == nil && name != "" && !isWKTPoint(name):
		p.named++
		r.addRow(append(cells, cell{Text: name, At: before.At}), planeColumns(0, 1, 2))
	default:
		r.addTuple(opening, cells)
	}
	p.last = cells
}

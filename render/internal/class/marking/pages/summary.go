package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/class/marking"
	"github.com/cleave/cleave/render/internal/figure"
)

type summaryLayout struct {
	writer
	Facts    []fact
	Notices  []template.HTML
	Statuses []answer.Status
	Parts    []tally
	Lists    []list
}

type fact struct {
	Name  template.HTML
	Value any
}

// A tally is how the class did on one part.
type tally struct {
	Label, Alt     string
	Question, Mean template.HTML
	Shares         []share
	Mistakes       []commonMistake
}

type share struct {
	Status answer.Status
	Count  int
}

type commonMistake struct {
	id             string
	Says           template.HTML
	Count, Percent int
}

// Summary returns the lecturer's page.
func Summary(c *marking.Class) ([]byte, error) {
	l := summaryLayout{writer: newWriter(c)}
	l.Statuses = []answer.Status{answer.Right, answer.Partly, answer.Wrong, answer.Blank, answer.Unread}
	l.Facts, l.Notices, l.Parts = l.facts(), l.notices(), figure.Map(c.Parts, l.tally)
	l.Lists = []list{l.list("open", l.leftToMark), l.list("unchecked", l.workingToCheck), l.list("own", l.ownMarks)}
	return l.finish("summary", l)
}

func mean(all []figure.Marks) figure.Marks {
	sum := figure.Marks(len(all) / 2) // so that it rounds
	for _, marks := range all {
		sum += marks
	}
	return sum / figure.Marks(len(all))
}

func (l summaryLayout) facts() []fact {
	count := l.class.Count()
	facts := []fact{
		{l.Say("students"), len(l.class.Scripts)}, {l.Say("responded"), count.Responded},
		{l.Say("complete"), len(count.Totals)}, {l.Say("open"), count.Open},
	}
	if count.Unchecked > 0 {
		facts = append(facts, fact{l.Say("unchecked"), count.Unchecked})
	}
	if count.Totals != nil {
		facts = append(facts, fact{l.Say("mean-total"), outOf(mean(count.Totals), l.class.Scripts[0].Worth())})
	}
	return facts
}

func (l summaryLayout) notices() (notices []template.HTML) {
	if missing := l.class.Missing(); missing != nil {
		notices = append(notices, l.Say("missing", "ids", strings.Join(missing, ", ")))
	}
	for _, stray := range l.class.Strays {
		notices = append(notices, l.Say("stray", "line", stray.Line, "id", strings.TrimSpace(stray.ID+" "+stray.Name)))
	}
	for _, s := range l.class.Scripts {
		if lines := strings.Join(s.Repeats, ", "); lines != "" && s.Responded {
			notices = append(notices, l.Say("repeats", "id", s.ID, "lines", lines))
		} else if lines != "" {
			notices = append(notices, l.Say("repeats-unmarked", "id", s.ID, "lines", lines))
		}
		if s.OwnTotal.Marks != marking.Open {
			notices = append(notices, l.Say("own-total", "id", s.ID, "total", s.Total().String(), "sum", s.SoFar().String()))
		}
	}
	return notices
}

func (l summaryLayout) tally(label string) tally {
	first := sample(l.class, label)
	t := tally{Label: label, Question: l.question(label)}
	counts, all := map[answer.Status]int{}, 0
	var given []figure.Marks
	for s, part := range l.class.Answering(label) {
		if !s.Responded && part.IsOpen() {
			continue
		}
		counts[part.Status()]++
		if all++; !part.IsOpen() {
			given = append(given, part.Marks())
		}
		if mistake := part.Verdict.Mistake; mistake != nil && part.Status() != answer.Right {
			t.count(mistake.ID, l.says(mistake))
		}
	}
	var spoken []string
	for _, status := range l.Statuses {
		if counts[status] > 0 {
			t.Shares = append(t.Shares, share{status, counts[status]})
			spoken = append(spoken, fmt.Sprint(l.plain(string(status)), ": ", counts[status]))
		}
	}
	if t.Alt = strings.Join(spoken, ", "); given != nil && first.Worth > 0 {
		t.Mean = l.Say("mean", "marks", outOf(mean(given), first.Worth))
	}
	slices.SortStableFunc(t.Mistakes, func(a, b commonMistake) int { return cmp.Compare(b.Count, a.Count) })
	for i, mistake := range t.Mistakes {
		t.Mistakes[i].Percent = 100 * mistake.Count / all
	}
	return t
}

// question says so if the students' wordings differ.
func (l summaryLayout) question(label string) template.HTML {
	wording := func(part *marking.Part) template.HTML { return template.HTML(cmp.Or(part.Question, part.Setting)) }
	first := wording(sample(l.class, label))
	for _, part := range l.class.Answering(label) {
		if wording(part) != first {
			return l.Say("example") + first
		}
	}
	return first
}

func (t *tally) count(id string, says template.HTML) {
	if i := slices.IndexFunc(t.Mistakes, func(m commonMistake) bool { return m.id == id }); i >= 0 {
		t.Mistakes[i].Count++
	} else {
		t.Mistakes = append(t.Mistakes, commonMistake{id: id, Says: says, Count: 1})
	}
}

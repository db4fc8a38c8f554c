package explain

import (
	"cmp"
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/figure/picture"
)

// questions compares an exercise's parts by their letters, since that is how a key is read.
func (e *Explanation) questions(old, now *picture.Record) {
	if !old.ListsQuestions() || !now.ListsQuestions() {
		return
	}
	if len(old.Questions) > 0 && len(now.Questions) > 0 && old.Solved != now.Solved {
		e.note(Answer, e.Has(Answer), "the key is in only one of the builds")
		return
	}
	count := max(len(old.Questions), len(now.Questions))
	for i := range count {
		part := ""
		if count > 1 {
			part = partName(i) + ": "
		}
		switch {
		case i >= len(old.Questions):
			e.Add(Answer, "%sa new question", part)
		case i >= len(now.Questions):
			e.Add(Answer, "%sthe question is gone", part)
		default:
			e.question(part, old.Questions[i], now.Questions[i], now.Solved)
		}
	}
}

func partName(index int) string {
	if index < 26 {
		return fmt.Sprintf("part (%c)", 'a'+index)
	}
	return fmt.Sprint("part ", index+1)
}

func (e *Explanation) question(part string, old, now picture.Question, solved bool) {
	if old.Name != now.Name {
		e.Add(Answer, "%squestion %s → %s", part, cmp.Or(old.Name, "of your own"), cmp.Or(now.Name, "of your own"))
	}
	if old.Gist != now.Gist && !e.Has(Answer) {
		e.Add(Answer, "%sthe question changed, so the answer may differ", part)
	}
	if old.Text != now.Text {
		e.Add(Text, "%squestion %s", part, Quoted(old.Text, now.Text))
		if !solved && now.Name == "" {
			e.Add(Answer, mayDiffer)
		}
	}
	before, after := figure.ReadStored(old.Value), figure.ReadStored(now.Value)
	if !before.Equal(after) {
		e.note(Answer, e.Has(Answer), "%s%s", part, figure.PlainField("", "answer").Describe(before, after)[0])
	}
	switch {
	case old.Answer != now.Answer:
		e.Add(Answer, "%sanswer %s", part, Quoted(cmp.Or(old.Answer, old.Result), cmp.Or(now.Answer, now.Result)))
	case old.Markup != now.Markup:
		e.Add(Answer, "%sthe answer has other emphasis, links, code or formulas", part)
	case old.Result != now.Result && e.Has(Input, Answer):
		e.note(Answer, e.Has(Answer), "%skey %s", part, Quoted(old.Result, now.Result))
	case old.Result != now.Result: // the same question of the same input, in another language or release
		e.Add(Text, "%skey %s", part, Quoted(old.Result, now.Result))
	}
}

package quiz

import (
	"html"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// A Group is questions of equal worth, of which each student gets one.
type Group struct {
	Name      string
	Questions []question

	exercise string
	marks    *big.Rat
}

// Marks returns what each question is worth, to four decimals.
func (g Group) Marks() float64 {
	marks, _ := strconv.ParseFloat(g.marks.FloatString(4), 64) // it is a numeral
	return marks
}

// Essays counts the questions that a person must mark.
func (g Group) Essays() int {
	return table.Count(g.Questions, func(q question) bool { return len(q.boxes) == 0 })
}

// A question is an essay if it has no boxes.
type question struct {
	text     string // HTML, with a slot for each box
	boxes    []box
	feedback string
}

// addGroups takes the variants of one exercise. It asks together those parts that one question can mark by their worth.
func (b *Bank) addGroups(variants []exercise) (problems diag.List) {
	first := variants[0]
	for _, words := range first.lacks {
		problems.Add(first.pos.Warnf("%s refers to %s, which its questions do not show", first.label, words).
			Hintf("say in it all that it needs"))
	}
	var boxed, essays []int
	for i, p := range first.parts {
		if why := unify(variants, i); why != "" {
			essays = append(essays, i)
			problems.Add(first.pos.Warnf("%s is an essay question, since %s", p.label, why).
				Hintf("mark it by hand, or make it a question of multiple choice"))
		} else {
			boxed = append(boxed, i)
		}
	}
	sets := [][]int{boxed}
	if slices.ContainsFunc(variants, func(e exercise) bool { return !b.canMarkTogether(b.ask(e, boxed).boxes) }) {
		sets = slices.Collect(slices.Chunk(boxed, 1))
	}
	sets = slices.DeleteFunc(append(sets, essays), func(set []int) bool { return len(set) == 0 })
	slices.SortFunc(sets, slices.Compare)
	for _, set := range sets {
		group := Group{Name: first.label, exercise: first.label, marks: new(big.Rat)}
		for _, i := range set {
			group.marks.Add(group.marks, first.parts[i].marks)
		}
		if len(sets) > 1 {
			group.Name += "." + strings.Join(figure.Map(set, figure.PartLetter), "")
		}
		for _, e := range variants {
			q := b.ask(e, set)
			if !slices.ContainsFunc(group.Questions, func(other question) bool { return other.text == q.text }) {
				group.Questions = append(group.Questions, q)
			}
			if b.format == Canvas && utf8.RuneCountInString(b.canvasText(q)) > longestInCanvas {
				return append(problems, first.pos.Errorf("%s is too long for Canvas, which would drop its text", group.Name).
					Hintf("shorten it, or make two exercises of it"))
			}
		}
		b.Groups = append(b.Groups, group)
	}
	return problems
}

func (b *Bank) canMarkTogether(boxes []box) bool {
	if b.format == Moodle {
		return weights(boxes) != nil
	}
	return canBeBlanks(boxes)
}

// unify gives a part the same instructions and the same width of box in every variant, so that neither hints at an answer.
// If any variant must be an essay, all are, and it says why.
func unify(variants []exercise, i int) (whyEssay string) {
	var notes []string
	width := 0
	for _, e := range variants {
		f := e.parts[i].form
		if whyEssay == "" {
			whyEssay = f.whyEssay
		}
		notes = append(notes, f.notes...)
		for _, box := range f.boxes {
			for _, option := range box.options {
				width = max(width, utf8.RuneCountInString(option.text))
			}
		}
	}
	slices.Sort(notes)
	notes = slices.Compact(notes)
	for _, e := range variants {
		f := &e.parts[i].form
		if f.notes, f.width = notes, width; whyEssay != "" {
			*f = form{}
		}
	}
	return whyEssay
}

// ask makes a question of some parts of an exercise.
func (b *Bank) ask(e exercise, set []int) question {
	q := question{text: e.setting, feedback: e.worked}
	for i, p := range e.parts {
		mayBuildOnIt := func(j int) bool { return j > i && e.parts[j].isAuthors }
		switch {
		case slices.Contains(set, i):
			q.text += p.ask + p.form.layout
			if len(p.form.notes) > 0 {
				q.text += aside(strings.Join(p.form.notes, say("gap", b.language)))
			}
			for _, box := range p.form.boxes {
				box.marks = new(big.Rat).Quo(p.marks, big.NewRat(int64(len(p.form.boxes)), 1))
				box.part, box.width = i, max(box.width, p.form.width)
				q.boxes = append(q.boxes, box)
			}
		case e.isWrittenOut || slices.ContainsFunc(set, mayBuildOnIt):
			q.text += p.ask + aside(say("elsewhere", b.language))
		}
	}
	if q.text += e.ending; slices.ContainsFunc(set, func(i int) bool { return e.parts[i].form.notes != nil }) {
		q.text += aside(say("paper", b.language))
	}
	return q
}

func aside(text string) string { return "<p><small>" + html.EscapeString(text) + "</small></p>" }

// mergePool makes one group of a pool from which one exercise is picked. An exercise with fewer questions repeats them,
// so that each is as likely to be drawn.
func (b *Bank) mergePool(pool *markdown.Pool) error {
	labels := figure.Map(pool.Members, func(member markdown.Member) string { return member.Label })
	inPool := func(g Group) bool { return slices.Contains(labels, g.exercise) }
	members := slices.DeleteFunc(slices.Clone(b.Groups), func(g Group) bool { return !inPool(g) })
	differs := func(g Group) bool { return g.marks.Cmp(members[0].marks) != 0 }
	if pool.Pick == len(labels) {
		return nil
	} else if pool.Pick > 1 || len(members) != len(labels) || slices.ContainsFunc(members, differs) {
		return pool.Pos.Warnf("the bank has a group for every exercise of this pool, since one draw cannot pick from it").
			Hintf("leave some of them out of the quiz, or use pools that pick 1 of exercises with one part each")
	}
	merged := Group{Name: strings.Join(labels, ", "), marks: members[0].marks}
	most := slices.Max(figure.Map(members, func(g Group) int { return len(g.Questions) }))
	for _, member := range members {
		for i := range most {
			merged.Questions = append(merged.Questions, member.Questions[i%len(member.Questions)])
		}
	}
	b.Groups[slices.IndexFunc(b.Groups, inPool)] = merged
	b.Groups = slices.DeleteFunc(b.Groups, inPool)
	return nil
}

// fill puts something in each slot of a question's text.
func fill(text string, box func(i int) string) string {
	pieces := strings.Split(text, slot)
	for i := range pieces[1:] {
		pieces[i] += box(i)
	}
	return strings.Join(pieces, "")
}

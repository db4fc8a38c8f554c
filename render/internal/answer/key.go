// Package answer is the one model of an answer: how it may be typed, when it is right, and what earns part marks.
//
//	key := answer.New(answer.Fields(
//		answer.Set(p5, p7).Among("p1", "p2").Labelled("pair"),
//		answer.Real("√13", 0.005).Labelled("distance", "d", "距离"),
//	))
//	key.Mark("P₇ and P₅, d = 3.61").Status // Right
//
// templates/answer.js is Mark's twin for the browser, so change them together.
package answer

import (
	"cmp"
	"slices"
)

// Version is that of a Key's JSON.
const Version = 1

// A Key is all that it takes to mark one part of one instance. It is plain data, stored and sent as JSON.
type Key struct {
	Version  int       `json:"version"`
	Right    Value     `json:"right"`
	Also     []Value   `json:"also,omitempty"` // see Or
	Mistakes []Mistake `json:"mistakes,omitempty"`
}

// A Mistake is a usual error, run on this instance.
type Mistake struct {
	ID    string  `json:"id"` // the same for every instance, such as "skipped-strip"
	Gives Value   `json:"gives"`
	Says  Wording `json:"says"`            // as a message's markup: prose with $maths$
	Share float64 `json:"share,omitempty"` // the least share of the marks that it earns
}

// A Wording is a sentence in each language.
type Wording struct {
	EN string `json:"en"`
	ZH string `json:"zh"`
}

// In returns the sentence in Chinese for "zh", and otherwise in English.
func (w Wording) In(language string) string {
	if language == "zh" {
		return w.ZH
	}
	return w.EN
}

// New returns a key. If the reader cannot read the right value's own text, the key is a written one. A mistake
// is dropped if on this instance it gives the right answer, or the same as an earlier mistake.
func New(right Value, mistakes ...Mistake) Key {
	key := Key{Version: Version, Right: right}
	if key.Mark(key.Text()).Status != Right || key.dependsOnCase() {
		key.Right = Written(key.Text())
	}
	return key.With(mistakes...)
}

// With returns the key with more mistakes, which it sifts as New does.
func (k Key) With(mistakes ...Mistake) Key {
	for _, mistake := range mistakes {
		longer := k
		longer.Mistakes = append(slices.Clip(k.Mistakes), mistake)
		if longer.Mark(mistake.Gives.String()).Mistake == &longer.Mistakes[len(k.Mistakes)] {
			k = longer
		}
	}
	return k
}

// Or returns the key with other answers that are as right, as in a tie. Text, Hint and Gaps go by the first alone.
func (k Key) Or(values ...Value) Key {
	mistakes := k.Mistakes
	k.Also, k.Mistakes = slices.Concat(k.Also, values), nil
	return k.With(mistakes...)
}

// IsZero reports whether there is no key.
func (k Key) IsZero() bool { return k.Version == 0 }

// IsWritten reports whether only a person can mark the part.
func (k Key) IsWritten() bool { return k.Version != Version || k.Right.Shape == WrittenShape }

// Text returns the right answer as plain text, with points by their names. Mark takes it as right.
func (k Key) Text() string { return k.Right.String() }

// A Status is what became of a response.
type Status string

// The statuses.
const (
	Right  Status = "right"
	Partly Status = "partly"
	Wrong  Status = "wrong"
	Blank  Status = "blank"
	// Unread is left for the marker, and is never wrong: the text is unreadable or ambiguous, or the part is a written one.
	Unread Status = "unread"
)

// A Verdict is the mark of one response.
type Verdict struct {
	Status  Status   `json:"status"`
	Share   float64  `json:"share"`             // of the marks, from 0 to 1
	Mistake *Mistake `json:"mistake,omitempty"` // the one that gives this response
	// At is the first place where a list, a matrix or fields leave the key's: an index from 0 for each level. It is the
	// length of the key's list if the response runs on. Got is what stands there, or "" if the response stops short.
	At  []int  `json:"at,omitempty"`
	Got string `json:"got,omitempty"`
}

// Mark marks what a student typed.
func (k Key) Mark(typed string) Verdict {
	if k.IsWritten() || tooLong(typed) {
		return Verdict{Status: Unread}
	}
	text := tidy(typed)
	if text == "" {
		return Verdict{Status: Blank}
	}
	r := reader{known: map[string]bool{}}
	rights := append([]Value{k.Right}, k.Also...)
	for _, right := range rights {
		if right.Shape == k.Right.Shape { // a word of another form, such as null, must not make this one wrong
			r.learn(right)
		}
	}
	for _, mistake := range k.Mistakes {
		r.learn(mistake.Gives)
	}
	readings := Each(rights, func(right Value) *reading {
		if found := r.stated(right, text); found != nil || right.Shape == k.Right.Shape {
			return found
		}
		return judged(false) // the response is not in this other form
	})
	if slices.ContainsFunc(readings, (*reading).isRight) {
		return Verdict{Status: Right, Share: 1}
	} else if slices.Contains(readings, nil) {
		return Verdict{Status: Unread} // it may yet be right, even if a mistake gives it
	}
	found := slices.MaxFunc(readings, func(a, b *reading) int { return cmp.Compare(a.share, b.share) })
	verdict := Verdict{Status: Wrong, Share: found.share, At: found.at, Got: found.got}
	if i := slices.IndexFunc(k.Mistakes, func(m Mistake) bool { return r.stated(m.Gives, text).isRight() }); i >= 0 {
		verdict.Mistake, verdict.Share = &k.Mistakes[i], max(verdict.Share, k.Mistakes[i].Share)
	}
	if verdict.Share > 0 {
		verdict.Status = Partly
	}
	return verdict
}

// dependsOnCase reports whether two of the key's words or names differ only in case, which the reader ignores.
func (k Key) dependsOnCase() bool {
	words := slices.Clone(k.Right.Others)
	for _, gap := range k.Gaps() {
		if all := gap.Value.words(); len(all) > 0 {
			words = append(words, all[0])
		}
	}
	distinct := func(words []string) int { return len(slices.Compact(slices.Sorted(slices.Values(words)))) }
	return distinct(Each(words, lower)) < distinct(words)
}

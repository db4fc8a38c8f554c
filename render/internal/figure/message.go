package figure

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/draw/text"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/tex"
)

// A Language is one that cleave narrates in.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

var languageTag = lazy.Regexp(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$`)

// LanguageOf returns the language of a tag such as "zh-CN". For a well-formed tag of another
// language it returns English, with a warning.
func LanguageOf(tag string) (Language, *diag.Diagnostic) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	switch {
	case tag != "" && !languageTag.MatchString(tag):
		return English, diag.Pos{}.Errorf("%q is not a language tag", tag).Hintf("use en or zh")
	case base == string(Chinese):
		return Chinese, nil
	case base == string(English) || tag == "":
		return English, nil
	}
	return English, diag.Pos{}.Warnf("there is no narration in %q, so figures are in English", tag).Hintf("cleave narrates in en and zh")
}

// A Wording is one message in each language, as markup (see package text). {{name}} stands for
// an argument, and {{name|piece|pieces}} for the word that agrees with it.
type Wording struct{ EN, ZH string }

// A Catalog is wordings by message id.
type Catalog map[string]Wording

// A Message is a sentence or a label that is not yet in any language.
type Message struct {
	ID      string
	wording Wording
	args    []any
}

// Maths is an argument that is TeX, such as a point's name.
type Maths string

// Markup returns the maths between dollar signs, for a label.
func (m Maths) Markup() string { return "$" + string(m) + "$" }

// Grouped returns a whole number as maths, with its digits in threes if it has five or more.
func Grouped[T int | int64](n T) Maths {
	digits, sign := strconv.FormatInt(int64(n), 10), 0
	if n < 0 {
		sign = 1
	}
	for i := len(digits) - 3; i > sign && len(digits) > sign+4; i -= 3 {
		digits = digits[:i] + `\,` + digits[i:]
	}
	return Maths(digits)
}

// Elided returns digits as maths. Of a long number, it keeps so many at each end.
func Elided(digits string, kept int) Maths {
	if len(digits) <= 2*kept+2 {
		return Maths(digits)
	}
	return Maths(digits[:kept] + `{\ldots}` + digits[len(digits)-kept:])
}

// Say returns a message. Its arguments alternate names and values, each a Value, an int, an
// int64, a Maths, another Message, or a string, which is shown as it is.
func (c Catalog) Say(id string, args ...any) Message { return Message{id, c[id], args} }

// Then joins two sentences, with a space only in a language that has one.
func Then(first, second Message) Message {
	return Message{"then", Wording{EN: `{{first}} {{second}}`, ZH: `{{first}}{{second}}`}, []any{"first", first, "second", second}}
}

var placeholder = lazy.Regexp(`\{\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}\}`)

// In returns the message as markup. It panics if the wording or an argument is missing, which
// Instance.Draw reports as an internal error.
func (m Message) In(language Language) string {
	wording := m.wording.EN
	if language == Chinese {
		wording = m.wording.ZH
	}
	if wording == "" {
		panic(fmt.Sprintf("message %q has no wording in %s", m.ID, language))
	}
	var b strings.Builder
	done := 0
	for _, match := range placeholder.FindAllStringSubmatchIndex(wording, -1) {
		b.WriteString(wording[done:match[0]])
		done = match[1]
		argument := m.argument(wording[match[2]:match[3]])
		switch inMaths := strings.Count(wording[:match[0]], "$")%2 == 1; {
		case match[4] < 0:
			b.WriteString(markupOf(argument, language, inMaths))
		case strings.Trim(markupOf(argument, language, false), "$") == "1":
			b.WriteString(wording[match[4]:match[5]])
		default:
			b.WriteString(wording[match[6]:match[7]])
		}
	}
	return b.String() + wording[done:]
}

// Gist returns the message's id and arguments, which are the same however it is worded.
func (m Message) Gist() string {
	parts := []string{m.ID}
	for _, argument := range m.args {
		if inner, isMessage := argument.(Message); isMessage {
			argument = inner.Gist()
		}
		parts = append(parts, fmt.Sprint(argument))
	}
	return fmt.Sprintf("%q", parts)
}

func (m Message) argument(name string) any {
	for i := 0; i+1 < len(m.args); i += 2 {
		if m.args[i] == name {
			return m.args[i+1]
		}
	}
	panic(fmt.Sprintf("message %q lacks the argument %q", m.ID, name))
}

func markupOf(argument any, language Language, inMaths bool) string {
	switch a := argument.(type) {
	case int:
		return markupOf(Int(a), language, inMaths)
	case int64:
		return markupOf(Int(a), language, inMaths)
	case string:
		return markupOf(String(a), language, inMaths)
	case Message:
		if inMaths {
			return `\text{` + tex.EscapeText(PlainText(a.In(language))) + "}"
		}
		return a.In(language)
	case Maths:
		if inMaths {
			return "{" + string(a) + "}"
		}
		return a.Markup()
	case Value:
		if inMaths || a.Typeset() {
			return markupOf(Maths(a.TeX(Auto)), language, inMaths)
		}
		return text.Literal(a.Prose(Auto))
	}
	panic(fmt.Sprintf("a message cannot show a %T", argument))
}

// Parts returns the message's prose and formulas, or an error if it cannot be worded.
func (m Message) Parts(language Language) (parts []text.Part, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return mustParse(m.In(language)), nil
}

// PlainText returns markup as readable text, and panics if it is malformed.
func PlainText(markup string) string { return text.Plain(mustParse(markup)) }

func mustParse(markup string) []text.Part {
	parts, err := text.Parse(markup)
	if err != nil {
		panic(fmt.Sprintf("message %q: %v", markup, err))
	}
	return parts
}

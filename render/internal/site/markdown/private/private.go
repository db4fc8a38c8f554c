// Package private knows how authors say that something is not for students, in cleave's spelling and
// in other publishers'. It works on text alone; package markdown decides what is code and what to do.
package private

import (
	"strings"
	"unicode"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A Kind says who may read something. A greater one has fewer readers.
type Kind int

// The kinds.
const (
	Public   Kind = iota
	Solution      // shown only where solutions are
	Note          // a draft or a teacher's note, which is never shown
)

// These match words as `plainly` leaves them.
const (
	invitation = `(?:(?:click|tap) (?:here )?(?:to|for) )?` +
		`(?:(?:show|hide|reveal|view|see|expand|check|toggle) ){0,2}(?:(?:the|a|my|your) )?`
	quality = `(?:(?:model|sample|example|worked|suggested|possible|official|` +
		`full|correct|final|reference|alternative|hints? and|hints?) )?`
	question = `(?:exercises?|problems?|questions?|part|task|quiz|homework|ex|q)`
	numbers  = `(?: (?:[a-z]|[ivx]+|[a-z]?\d+[a-z]?))*`
	answer   = `(?:solutions?|answers?|answer ?keys?|solns?|mark(?:ing)? ?schemes?)`

	englishSolution = invitation + quality + `(?:` + question + numbers + ` )?` + answer +
		`(?: (?:sketch|and explanations?|click to (?:show|reveal|expand)))?(?:(?: to| for| of)?(?: the)? ` + question + `| to)?` + numbers
	chineseSolution = `(?:点击|點擊)?(?:查看|显示|顯示|展开|展開)?(?:[第练练習习题題问問一二三四五六七八九十\d ]*的?)(?:参考|參考|标准|標準|正确|详细)?` +
		`(?:答案|解答|题解|題解|解析|解|答|评分标准)(?:[与及和](?:解析|提示))?[\d ]*`
	teacher     = `(?:speaker|presenter|instructor|teacher|lecturer|tutor|marker|grader|staff|ta)(?: ?s)?`
	englishNote = `draft|private|` + teacher + ` (?:notes?|only)|(?:notes? )?for (?:the )?` + teacher
	chineseNote = `草稿|(?:演讲者|讲者|教师|讲师|助教)(?:备注|笔记|专用)`
)

var (
	solutionWords = lazy.Regexp(`^(?:` + englishSolution + `|` + chineseSolution + `)$`)
	noteWords     = lazy.Regexp(`^(?:` + englishNote + `|` + chineseNote + `)$`)
	noteNames     = lazy.Regexp(`^(?:notes|备注|instructors?|teachers?|教师)$`)
	nameDressing  = lazy.Regexp(`^(?:callout|admonition|admonish|cell|tag|is|only|with|show|hidden) |` +
		` (?:block|content|text|body|only|hidden)$`)
	tagOrLabel   = lazy.Regexp(`</?[A-Za-z][^<>]*>|\{[#.-][^{}]*\}|&nbsp;|:[a-z_-]+:`)
	afterword    = lazy.Regexp(`(?s)(.)(?:[:：].*| [-–—]+ .*|——.*|[(（][^()（）]*[)）]["*_\s]*$)`)
	wordBoundary = lazy.Regexp(`([a-z])([A-Z\d])`)
)

// plainly returns words in lower case, without their markup and punctuation.
func plainly(text string) string {
	text = wordBoundary.ReplaceAllString(tagOrLabel.ReplaceAllString(text, " "), "$1 $2")
	isBetweenWords := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), isBetweenWords), " ")
}

// OfTitle judges a title, which must say no more than that it is private: "Solution to exercise 2",
// "Answer: 42" and "Solution (slow)" do, and "Solution of the recurrence" does not.
func OfTitle(title string) Kind {
	switch words := plainly(afterword.ReplaceAllString(tagOrLabel.ReplaceAllString(title, " "), "$1")); {
	case solutionWords.MatchString(words):
		return Solution
	case noteWords.MatchString(words):
		return Note
	}
	return Public
}

// OfName judges the name of a block, a class or a profile.
func OfName(name string) Kind {
	switch words := nameDressing.ReplaceAllString(plainly(name), ""); {
	case words == "sol":
		return Solution
	case noteNames.MatchString(words):
		return Note
	default:
		return OfTitle(words)
	}
}

// OfID judges an id. Unlike a class, one such as "notes" is only a place to link to.
func OfID(id string) Kind {
	if strings.HasPrefix(id, "sol-") || OfTitle(id) == Solution {
		return Solution
	}
	return Public
}

// OfAttribute judges an attribute of a block, a tag or a shortcode.
func OfAttribute(key, value string) (kind Kind) {
	switch strings.ToLower(key) {
	case "title", "name", "summary", "label", "header", "code-summary":
		return OfTitle(value)
	case "id":
		return OfID(value)
	case "class", "classname", "tags", "type", "data-type":
		for name := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			kind = max(kind, OfName(name))
		}
		return kind
	}
	if strings.EqualFold(value, "false") {
		return Public
	}
	return OfName(strings.TrimPrefix(key, "data-"))
}

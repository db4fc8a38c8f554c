package marking

import (
	"math"
	"strings"

	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input/table"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Reason says why a part is left for the marker.
type Reason string

// The reasons.
const (
	NoResponse Reason = "no-response"
	NoColumn   Reason = "no-column"
	Written    Reason = "written"
	Unread     Reason = "unread"
	Rewritten  Reason = "rewritten" // by a spreadsheet
)

// A Part is one student's response to one question.
type Part struct {
	record.Answer
	Worth    figure.Marks
	Response string
	Verdict  answer.Verdict // zero if there is a reason Why
	Why      Reason
	Auto     figure.Marks // what the verdict earns, or Open
	Own      Own
	checked  bool // the marker has seen its working, and left the mark as it was
}

// Marks returns what the part has earned, or Open.
func (p *Part) Marks() figure.Marks {
	switch {
	case p.Own.Marks != Open:
		return p.Own.Marks
	case p.Worth == 0 && p.Why != NoResponse: // there is nothing for the marker to decide
		return 0
	}
	return p.Auto
}

// IsOpen reports whether the part has no mark yet.
func (p *Part) IsOpen() bool { return p.Marks() == Open }

// asksForWorking matches the words in which a kind or an author asks for more than can be typed.
var asksForWorking = lazy.Regexp(`(?i)\b(your (work|working|reasons?|reasoning)|explain|justify|prove|say why|check it|draw|sketch)\b` +
	`|过程|理由|解释|证明|验证|画`)

// IsUnchecked reports whether the part asks for working or a drawing, and its mark rests on the typed answer alone.
func (p *Part) IsUnchecked() bool {
	isAutomatic := p.Auto != Open && p.Own.Marks == Open && p.Response != "" && p.Worth > 0
	return isAutomatic && !p.checked && asksForWorking.MatchString(p.Question)
}

// Status is the verdict, or what the marker's own mark amounts to. It is answer.Unread if there is neither.
func (p *Part) Status() answer.Status {
	switch own := p.Own.Marks; {
	case own == Open && p.Why != "":
		return answer.Unread
	case own == Open || own == p.Auto:
		return p.Verdict.Status
	case own == p.Worth:
		return answer.Right
	case own == 0:
		return answer.Wrong
	}
	return answer.Partly
}

func (p *Part) mark(response string) {
	p.Response = response
	switch verdict := p.Key.Mark(response); {
	case p.Key.IsWritten(): // even if it is blank here, it may be on paper
		p.leave(Written)
	case verdict.Status != answer.Right && isRewritten(response):
		p.leave(Rewritten)
	case verdict.Status == answer.Unread, response == "" && p.Key.Mark("[]").Status == answer.Right: // nothing may mean none
		p.leave(Unread)
	default:
		if len(p.Key.Also) > 0 { // feedback shows the main answer, so it must compare the response with that
			main := answer.New(p.Key.Right).Mark(response)
			verdict.At, verdict.Got = main.At, main.Got
		}
		p.Verdict, p.Why, p.Auto = verdict, "", figure.Marks(math.Round(verdict.Share*float64(p.Worth)))
		if verdict.Status != answer.Right && p.Auto > 0 { // rounding must not give full marks
			p.Auto = min(p.Auto, p.Worth-1)
		}
	}
}

func (p *Part) leave(why Reason) { p.Verdict, p.Why, p.Auto = answer.Verdict{}, why, Open }

var rewrittenForm = lazy.Regexp(`^(?:` + strings.Join([]string{
	`\d{4}[-/.]\d\d?[-/.]\d\d?(?: [\d:]+)?`, `\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?(?: [\d:]+)?`, // dates
	`\d\d?(?:-|\. )\pL{3,4}\.?`, `\pL{3}-\d\d`, `(?:\d+年)?\d+月(?:\d+日)?`, `\d+:\d\d(?::\d\d)?(?: [AP]M)?`,
	`-?\d{15}0+`, // a number that has kept 15 digits
}, "|") + `)$`)

// isRewritten reports whether a spreadsheet may have changed a response, as it turns 1/2 into a date and rounds long numbers.
func isRewritten(response string) bool {
	return rewrittenForm.MatchString(response) || scientific.MatchString(response) ||
		table.IsErrorValue(response) || response == table.Uncalculated
}

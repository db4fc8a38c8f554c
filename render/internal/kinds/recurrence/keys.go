package recurrence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/algos/recurrence"
	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/lazy"
)

// everyCase is in the order of the master theorem's numbers.
var everyCase = []recurrence.Case{recurrence.Leaves, recurrence.Balanced, recurrence.Root}

// caseWords returns the ways to name a case. The first in each language is in the question's own terms: what the levels' costs do,
// where the cost lies, or the case's number. Books number the cases differently, so a number counts only if the question gives them.
func (s *solved) caseWords(c recurrence.Case) []string {
	i := slices.Index(everyCase, c)
	where := strings.Split([]string{
		"leaves,leaf,leaves dominate,the leaves dominate,叶结点占主导,叶结点,叶,叶子,叶子结点,叶节点,叶子节点,叶节点占主导",
		"balanced,the levels are balanced,各层代价相当",
		"root,root dominates,the root dominates,根结点占主导,根结点,根,根节点,根节点占主导",
	}[i], ",")
	trend := strings.Split([]string{
		"grow,grows,growing,they grow,grow geometrically,递增,几何级数递增,按几何级数递增",
		"neither,两者都不是,都不是",
		"shrink,shrinks,shrinking,they shrink,shrink geometrically,递减,几何级数递减,按几何级数递减",
	}[i], ",")
	if s.Method != recurrence.Master {
		return slices.Concat(trend, where)
	}
	names := slices.Concat(where, trend)
	if !s.numbersCases {
		return names
	}
	digit, roman, chinese := strconv.Itoa(i+1), strings.Repeat("I", i+1), []string{"一", "二", "三"}[i]
	return append([]string{
		"case " + digit, digit, "case " + roman, "情况" + digit, "情况" + chinese,
		"第" + digit + "种", "第" + chinese + "种", "第" + chinese + "种情况",
	}, names...)
}

func (s *solved) typedCase(c recurrence.Case) answer.Value {
	names := s.caseWords(c)
	return answer.Word(names[0], names[1:]...)
}

var exponentLetter = lazy.Regexp(`\b[pr]\b`)

// typedOrder writes out an exponent that the figure gives a letter.
func (s *solved) typedOrder(o recurrence.Order, factor string) answer.Value {
	_, value := letterIn(o)
	text := exponentLetter.ReplaceAllString(asText.order(o), strconv.FormatFloat(value, 'f', 4, 64))
	if factor != "" {
		text = "(" + text + ") " + factor
	}
	return answer.Growth(s.symbol + "(" + text + ")")
}

// boundIf returns the bound that a case would give. There is none to guess after a change of variable, or with no cost.
func (s *solved) boundIf(c recurrence.Case) answer.Value {
	switch {
	case c == s.Case || s.change != nil || s.f == nil:
		return s.typedOrder(*s.order, "")
	case c == recurrence.Leaves:
		return s.typedOrder(s.Leaves, "")
	case c == recurrence.Root:
		return s.typedOrder(*s.f, "")
	case s.subtracts():
		return s.typedOrder(*s.f, "n")
	}
	return s.typedOrder(*s.f, "log n")
}

// boundKey is for the case, the bound or both. The markers' table may have a form of its own, with a letter for an exponent.
func (s *solved) boundKey(question string, tabled figure.Value) answer.Key {
	typed := map[string]func(recurrence.Case) answer.Value{"case": s.typedCase, "bound": s.boundIf}[question]
	if typed == nil {
		typed = func(c recurrence.Case) answer.Value {
			return answer.Fields(s.typedCase(c).Labelled("case", "情况", "levels"), s.boundIf(c).Labelled("bound", "渐近界", "T(n)"))
		}
	}
	key := answer.New(typed(s.Case))
	if letter, _ := letterIn(*s.order); letter != "" {
		key = key.Or(answer.Word(tabled.String()))
	}
	for _, c := range everyCase {
		key = key.With(words.Mistake("took-"+string(c), typed(c)))
	}
	return key
}

func (s *solved) levelsKey() answer.Key {
	// The sizes keep n/b^i and n - bi positive and apart from every other cell. The first is small, so that 4^n - 1 is not taken for 4^n.
	sizes := []float64{50, 300, 2000, 11_000, 70_000, 500_000}
	if s.subtracts() {
		const deepestTried = 7
		sizes = figure.Map([]int{3, 9, 17, 26, 38, 51}, func(left int) float64 { return float64(deepestTried*s.largest().Less + left) })
	}
	cell := func(tex string) answer.Value {
		text := figure.PlainText(inMaths(tex))
		if strings.HasPrefix(text, "Θ") {
			return answer.Growth(text)
		}
		return answer.Formula(text, sizes...)
	}
	typed := func(cost func(level) string) answer.Value {
		return answer.Matrix(figure.Map(askedLevels[:], func(i int) []answer.Value {
			l := s.level(i)
			if i != leafLevel {
				l.cost = cost(l)
			}
			return []answer.Value{cell(l.nodes), cell(l.size), cell(l.cost)}
		})...)
	}
	return answer.New(typed(func(l level) string { return l.cost }),
		words.Mistake("one-node", typed(func(l level) string { return s.nodeCost(l.size) })),
		words.Mistake("unshrunk-cost", typed(func(l level) string { return times(l.nodes, s.nodeCost("n")) })))
}

// key compares formulas where the closed form holds: on the rungs, and between them if rounding makes it hold there.
func (e *exact) key() answer.Key {
	const rungs = 7
	var sizes []float64
	for k := e.first + 1; k <= e.first+rungs; k++ {
		if sizes = append(sizes, toFloat(e.size(k))); e.rounding != "" {
			sizes = append(sizes, toFloat(e.size(k))+1)
		}
	}
	summands := e.summands(asText)
	return answer.New(answer.Formula(strings.Join(summands, " "), sizes...),
		words.Mistake("one-term", answer.Formula(strings.Join(summands[:min(1, len(summands))], ""), sizes...)))
}

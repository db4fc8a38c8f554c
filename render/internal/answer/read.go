package answer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

// A reading is how a text compares with a value. It is nil if the text is unreadable or ambiguous.
type reading struct {
	share float64
	at    []int
	got   string
}

func (r *reading) isRight() bool { return r != nil && r.share == 1 }

func judged(right bool) *reading {
	if right {
		return &reading{share: 1}
	}
	return &reading{}
}

// nearly leaves to the marker what is not right but is near.
func nearly(right, near bool) *reading {
	if near && !right {
		return nil
	}
	return judged(right)
}

// A reader knows the words and names of one key.
type reader struct{ known map[string]bool }

func (r reader) learn(v Value) {
	for _, word := range slices.Concat(v.words(), v.Others) {
		r.known[squashKeys(word)] = true
	}
	for _, item := range v.Items {
		r.learn(item)
	}
}

func (v Value) words() []string {
	if v.Shape == WordShape {
		return append([]string{v.Text}, v.Names...)
	}
	return v.Names
}

var (
	equals = lazy.Regexp(`[=:∈]`)
	label  = lazy.Regexp(`^(?:[^\d(\[{√+*/^,;<>!-][^+*/^,;<>!]*)?$`)
	domain = lazy.Regexp(`(?:[,;]| for| where| when| if)(?: for| where| when| if)? ?n ?[=≥>][^\x00]*$`)
)

// stated reads a whole answer or field, which may be a chain such as d = √13 ≈ 3.61.
func (r reader) stated(v Value, text string) *reading {
	if v.Shape == FormulaShape {
		text = domain.ReplaceAllString(text, "")
	}
	if found := r.read(v, text); found != nil {
		return found
	}
	sides := cut(text, equals.FindAllStringIndex(mask(text), -1))
	if len(sides) == 1 {
		return nil
	}
	field, _ := labelEnding(v, sides[0])
	if label.MatchString(sides[0]) && !strings.HasPrefix(lower(sides[0]), "sqrt") {
		sides = sides[1:]
	}
	// The steps on the way to a number in digits need not be in digits.
	last := r.read(v, sides[len(sides)-1])
	if field > 0 && !last.isRight() {
		return nil // a later field's label comes first, so the values may be in another order
	}
	v.Digits = false
	for _, side := range sides[:len(sides)-1] {
		if found := r.read(v, side); found == nil || last == nil || found.share != last.share {
			return nil
		}
	}
	return last
}

// isSmallWhole picks out the commonest values, which need no parser.
func isSmallWhole(text string) bool {
	n, err := strconv.Atoi(text)
	return err == nil && strconv.Itoa(n) == text
}

func (r reader) read(v Value, text string) *reading {
	switch v.Shape {
	case ExactShape:
		if got, err := strconv.Atoi(text); err == nil && isSmallWhole(v.Text) {
			return judged(strconv.Itoa(got) == v.Text)
		}
		return unlessDoubtful(readExact(v, withoutUnit(text)), text)
	case RealShape:
		return unlessDoubtful(readReal(v, withoutUnit(text)), text)
	case ComplexShape:
		return readComplex(v, text)
	case GrowthShape:
		return readGrowth(v, text)
	case FormulaShape:
		return readFormula(v, text)
	case PythonShape:
		return readPython(v, text)
	case WordShape:
		return r.readWord(v.words(), text)
	case PointShape:
		if named := r.readWord(v.Names, text); named != nil {
			return named
		}
		if found := r.readRow(v, text); found != nil {
			return nearly(found.isRight(), len(v.Names) > 0 && unwrap(text) == text) // 5, 7 may be p5 and p7
		}
	case FieldsShape:
		return r.readFields(v, text)
	case ListShape, SetShape, ChoiceShape, CycleShape, MatrixShape:
		return r.readRow(v, text)
	case WrittenShape:
	}
	return nil
}

var (
	nothing = lazy.Regexp(`^(?:|-|∅|none|empty|nothing|无|空|没有|空集)$`)
	letters = lazy.Regexp(`^[A-Za-z]{2,}$`)
)

const mostPieces, mostSigns = 500, 60

// readRow tries each way to split the text. It keeps the best, and of equals the one nearest in length to the key.
func (r reader) readRow(v Value, text string) (best *reading) {
	ways := splits(text)
	if inner := unwrap(text); nothing.MatchString(lower(inner)) && !r.known[squash(inner)] {
		ways = append(ways, nil)
	} else if letters.MatchString(inner) && !r.known[squash(inner)] {
		ways = append(ways, strings.Split(inner, ""))
	}
	bestGap := 0
	for _, pieces := range ways {
		if len(pieces) > mostPieces {
			continue
		}
		pieces = regroup(v, pieces)
		found, gap := r.readPieces(v, pieces), max(len(pieces)-len(v.Items), len(v.Items)-len(pieces))
		if found != nil && (best == nil || found.share > best.share || found.share == best.share && gap < bestGap) {
			best, bestGap = found, gap
		}
	}
	// 423 may be 4, 2, 3, and one long row may be two short ones.
	if !best.isRight() && groupMark.ReplaceAllString(text, "") == runTogether(v) {
		return nil
	}
	return best
}

func runTogether(v Value) string { return v.Text + strings.Join(Each(v.Items, runTogether), "") }

// width counts the pieces of a value that is typed without brackets.
func width(v Value) (n int) {
	if !v.isCollection() {
		return 1
	}
	for _, item := range v.Items {
		n += width(item)
	}
	return n
}

// regroup gives each item its pieces, as for a matrix typed in one row. It cannot if the student must find where lists end.
func regroup(v Value, pieces []string) (groups []string) {
	open := 0
	for _, item := range v.Items {
		if item.isCollection() && item.Shape != FieldsShape && item.Shape != MatrixShape {
			open++
		}
	}
	certain := open == 0 || open == 1 && v.Shape == FieldsShape
	if !certain || len(pieces) <= len(v.Items) || len(pieces) != width(v) {
		return pieces
	}
	for _, item := range v.Items {
		groups, pieces = append(groups, strings.Join(pieces[:width(item)], ", ")), pieces[width(item):]
	}
	return groups
}

func (r reader) readPieces(v Value, pieces []string) *reading {
	switch v.Shape {
	case SetShape, ChoiceShape:
		return r.readSet(v, pieces)
	case CycleShape:
		return r.readCycle(v, pieces)
	case ListShape:
	default:
		if len(pieces) != len(v.Items) {
			return nil
		}
	}
	readings := make([]*reading, len(pieces))
	for i, piece := range pieces {
		readings[i] = r.readItem(v, i, piece)
	}
	return total(v, readings, pieces)
}

// readItem reads a piece against an item. A piece beyond the last item is wrong, if it could be an item at all.
func (r reader) readItem(v Value, i int, piece string) *reading {
	if i < len(v.Items) {
		return r.read(v.Items[i], piece)
	}
	models := []Value{Int(0).InDigits(), Point(Int(0), Int(0), "p0")}
	if len(v.Items) > 0 {
		models = v.Items[len(v.Items)-1:]
	}
	return nearly(false, !slices.ContainsFunc(models, func(model Value) bool { return r.read(model, piece) != nil }))
}

// total applies the rule for part marks to items in order.
func total(v Value, readings []*reading, pieces []string) *reading {
	if slices.Contains(readings, nil) {
		return nil
	}
	first := slices.IndexFunc(readings, func(found *reading) bool { return !found.isRight() })
	var sum reading
	switch {
	case first >= 0 && readings[first].at != nil:
		sum.at, sum.got = append([]int{first}, readings[first].at...), readings[first].got
	case first >= 0:
		sum.at, sum.got = []int{first}, pieces[first]
	case len(readings) < len(v.Items):
		sum.at = []int{len(readings)}
	default:
		return judged(true)
	}
	for i, found := range readings {
		if v.Credit == EachItem || v.Credit == UntilWrong && i < sum.at[0] {
			sum.share += found.share
		}
	}
	sum.share /= float64(max(len(readings), len(v.Items)))
	return &sum
}

func (r reader) readSet(v Value, pieces []string) *reading {
	left := slices.Clone(v.Items)
	for _, piece := range pieces {
		isUnread := func(item Value) bool { return r.read(item, piece) == nil }
		if i := slices.IndexFunc(left, func(item Value) bool { return r.read(item, piece).isRight() }); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else if r.readItem(v, 0, piece) == nil || slices.ContainsFunc(left, isUnread) {
			return nil
		}
	}
	hits := len(v.Items) - len(left)
	if right := len(left) == 0 && hits == len(pieces); right || v.Credit == AllOrNothing || hits == 0 {
		return judged(right)
	}
	return &reading{share: float64(max(0, 2*hits-len(pieces))) / float64(len(v.Items))}
}

// readCycle turns the key to start where the response does.
func (r reader) readCycle(v Value, pieces []string) *reading {
	if len(pieces) > 0 {
		if i := slices.IndexFunc(v.Items, func(item Value) bool { return r.read(item, pieces[0]).isRight() }); i >= 0 {
			v.Items = slices.Concat(v.Items[i:], v.Items[:i])
			if last := len(pieces) - 1; last > 0 && r.read(v.Items[0], pieces[last]).isRight() {
				pieces = pieces[:last]
			}
		}
	}
	v.Shape = ListShape
	if found := r.readPieces(v, pieces); found != nil {
		return &reading{share: found.share}
	}
	return nil
}

var (
	wordStart = lazy.Regexp(`[ \n,;]`)
	joiner    = lazy.Regexp(`(?:[ \n,;]| and )+$`)
)

// labelEnding returns the field whose label of up to three words ends the text, and where the label starts; or -1.
func labelEnding(v Value, text string) (field, start int) {
	gaps := wordStart.FindAllStringIndex(strings.TrimRight(text, " "), -1)
	starts := append([]int{0}, Each(gaps, func(gap []int) int { return gap[1] })...)
	for _, start := range starts[max(0, len(starts)-3):] {
		isNamed := func(item Value) bool { return slices.Contains(Each(item.Labels, squashKeys), squash(text[start:])) }
		if field := slices.IndexFunc(v.Items, isNamed); field >= 0 {
			return field, start
		}
	}
	return -1, 0
}

// readFields gives each label's text to its field. What comes before the first label is the one field that has none.
func (r reader) readFields(v Value, text string) *reading {
	inner := unwrap(text)
	pieces, seen := make([]string, len(v.Items)+1), make([]bool, len(v.Items)+1)
	head := len(v.Items)
	current, from := head, 0
	signs := equals.FindAllStringIndex(mask(inner), -1)
	if len(signs) > mostSigns {
		return nil
	}
	for _, sign := range signs {
		if field, start := labelEnding(v, inner[from:sign[0]]); field >= 0 {
			if seen[field] {
				return nil
			}
			pieces[current], seen[field] = trim(joiner.ReplaceAllString(inner[from:from+start], "")), true
			current, from = field, sign[1]
		}
	}
	if current == head {
		if found := r.readRow(v, strings.ReplaceAll(text, ":", ";")); found.isRight() { // case 2: Θ(n)
			return found
		}
		return r.readRow(v, text)
	}
	pieces[current] = trim(joiner.ReplaceAllString(inner[from:], ""))
	if pieces[head] != "" {
		field := slices.Index(seen, false)
		pieces[field], seen[field] = pieces[head], true
		if field == head || slices.Contains(seen[:head], false) {
			return nil
		}
	}
	readings := make([]*reading, head)
	for i, item := range v.Items {
		// A field that is left out is not answered, unless it may mean an empty list.
		if readings[i] = nearly(false, item.isCollection() && len(item.Items) == 0); seen[i] {
			readings[i] = r.stated(item, pieces[i])
		}
	}
	return total(v, readings, pieces)
}

package partition

// A Rule says which item of a range becomes the pivot.
type Rule int

// The rules.
const (
	Own           Rule = iota // the end that the scheme itself takes
	Last                      // a[r]
	First                     // a[l]
	MedianOfThree             // the median of a[l], a[⌊(l+r)/2⌋] and a[r], or Own if there are only two items
	Random                    // any item
)

// A Pivot is a rule, and what it needs.
type Pivot struct {
	Rule Rule
	// Between returns a random number from least to most. Only the rule Random needs it.
	Between func(least, most int) int
}

// Choose returns the place of the pivot of l..r, for a scheme whose own is at the given end. It moves nothing.
func (p *Array[T]) Choose(pivot Pivot, l, r, own int) int {
	switch {
	case pivot.Rule == Last:
		return r
	case pivot.Rule == First:
		return l
	case pivot.Rule == Random:
		return pivot.Between(l, r)
	case pivot.Rule == MedianOfThree && r-l >= 2:
		return p.median(l, l+(r-l)/2, r)
	}
	return own
}

// median takes two or three comparisons. Of equal items, the earlier counts as the less.
func (p *Array[T]) median(i, j, k int) int {
	a := p.Items
	if p.Compare(a[i], a[j]) > 0 {
		i, j = j, i
	}
	switch {
	case p.Compare(a[j], a[k]) <= 0:
		return j
	case p.Compare(a[i], a[k]) <= 0:
		return k
	}
	return i
}

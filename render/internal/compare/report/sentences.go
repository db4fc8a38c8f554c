package report

import (
	"unicode"

	"github.com/cleave/cleave/render/internal/compare/explain"
)

// sentences is a step's narration on each side.
type sentences struct {
	Step     int
	Old, New []run
}

// A run is words that all changed, or all did not.
type run struct {
	Text    string
	Changed bool
}

// markWords marks what is not in the longest sequence of words that the two sentences share.
func markWords(r explain.Retold) sentences {
	a, b := words(r.Old.Narration), words(r.New.Narration)
	s := sentences{Step: r.New.Step}
	if len(b) == 0 {
		s.Step = r.Old.Step
	}
	const mostWords = 1000
	if max(len(a), len(b)) > mostWords {
		a, b = []string{r.Old.Narration}, []string{r.New.Narration}
	}
	shared := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		shared[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if shared[i][j] = max(shared[i+1][j], shared[i][j+1]); a[i] == b[j] {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && a[i] == b[j]:
			s.Old, s.New, i, j = extend(s.Old, a[i], false), extend(s.New, b[j], false), i+1, j+1
		case j == len(b) || i < len(a) && shared[i+1][j] >= shared[i][j+1]:
			s.Old, i = extend(s.Old, a[i], true), i+1
		default:
			s.New, j = extend(s.New, b[j], true), j+1
		}
	}
	return s
}

func extend(runs []run, word string, changed bool) []run {
	// A space between two changed words is part of the change.
	if n := len(runs); changed && n > 1 && runs[n-1] == (run{" ", false}) {
		runs, word = runs[:n-1], " "+word
	}
	if last := len(runs) - 1; last >= 0 && runs[last].Changed == changed {
		runs[last].Text += word
		return runs
	}
	return append(runs, run{word, changed})
}

// words splits a sentence into words and numbers, and single characters of any other sort.
func words(sentence string) (all []string) {
	joins := false
	for _, r := range sentence {
		inWord := unicode.IsNumber(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Han, r)
		if !inWord || !joins {
			all = append(all, "")
		}
		all[len(all)-1], joins = all[len(all)-1]+string(r), inWord
	}
	return all
}

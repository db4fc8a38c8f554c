package diag

import (
	"slices"
	"strings"
	"unicode"
)

const longestWord = 64

// Nearest returns the candidate that word is most likely a slip for, or "" if none is close.
func Nearest(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	if len(typed) > longestWord {
		return ""
	}
	best, least := "", len(typed)/4+2
	var meant []rune
	for _, candidate := range candidates {
		meant = meant[:0]
		for _, r := range candidate {
			meant = append(meant, unicode.ToLower(r))
		}
		if d := editDistance(typed, meant, least); d < least && d < max(len(typed), len(meant)) {
			best, least = candidate, d
		}
	}
	return best
}

// Suggest hints at the candidate nearest to word, or else lists them, and returns d.
func (d *Diagnostic) Suggest(word string, candidates []string) *Diagnostic {
	const mostListed = 30
	if nearest := Nearest(word, candidates); nearest != "" {
		return d.Hintf("did you mean %q?", nearest)
	}
	if len(candidates) > 0 && len(candidates) <= mostListed {
		return d.Hintf("use one of: %s", strings.Join(candidates, ", "))
	}
	return d
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours. It returns
// enough as soon as it is sure to reach that. a is at most longestWord long.
func editDistance(a, b []rune, enough int) int {
	if max(len(a)-len(b), len(b)-len(a)) >= enough {
		return enough
	}
	var rows [3][longestWord + 1]uint8 // the last three of the table
	for j := range len(b) + 1 {
		row, above, twoAbove := &rows[j%3], &rows[(j+2)%3], &rows[(j+1)%3]
		for i := range len(a) + 1 {
			switch {
			case i == 0 || j == 0:
				row[i] = uint8(i + j)
			case a[i-1] == b[j-1]:
				row[i] = above[i-1]
			default:
				row[i] = 1 + min(row[i-1], above[i], above[i-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[i] = min(row[i], twoAbove[i-2]+1)
				}
			}
		}
		if int(slices.Min(row[:len(a)+1])) >= enough {
			return enough
		}
	}
	return int(rows[len(b)%3][len(a)])
}

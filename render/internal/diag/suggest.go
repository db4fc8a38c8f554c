package diag

import "strings"

// Nearest returns the candidate that word is most likely a slip for, or "" if none is close.
func Nearest(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	if len(typed) > 64 {
		return ""
	}
	best, least := "", len(typed)/4+2
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		if d := editDistance(typed, meant); d < least && d < max(len(typed), len(meant)) {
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

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b []rune) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], cost[i-2][j-2]+1)
				}
			}
		}
	}
	return cost[len(a)][len(b)]
}

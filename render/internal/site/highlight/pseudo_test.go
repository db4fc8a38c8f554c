package highlight

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// brief writes bold as *…*, variables as ‹…›, names as «…» and comments as 〔…».
var brief = strings.NewReplacer("<b>", "*", "</b>", "*", "<var>", "‹", "</var>", "›", `<span class="cv-name">`, "«", "</span>", "»",
	`<span class="hl-comment cv-remark">`, "〔", `<span class="hl-comment">`, "〔", "\u202f", "", "&lt;", "<", "&gt;", ">").Replace

func TestPseudocodeIsSetAsInATextbook(t *testing.T) {
	var source, want []string
	for _, pair := range [][2]string{
		{"MERGE-SORT(A, lo, hi)", "0 0 «Merge-Sort»(‹A›, ‹lo›, ‹hi›)"},
		{"  if lo <= hi and A[lo] != NIL", "1 0 *if* ‹lo› ≤ ‹hi› and ‹A›[‹lo›] ≠ «nil»"},
		{"    mid <- floor((lo + hi)/2)  // a tie in A", "2 1 ‹mid› ← ⌊(‹lo› + ‹hi›)/2⌋ 〔// a tie in ‹A›»"},
		{"    for i = hi - 1 downto mid", "3 1 *for* ‹i› = ‹hi› − 1 *downto* ‹mid›"},
		{"\t\tadd a left-hand item to A[1..i]", "4 2 add a left-hand item to ‹A›[1..‹i›]"},
		{"  else return z_2 * 10^{2m} + t.key", "5 0 *else* *return* ‹z›<sub>2</sub> ⋅ 10<sup>2‹m›</sup> + ‹t›.‹key›"},
		{"", "0 0 "},
		{"procedure swap(a, b)", "0 0 *procedure* «swap»(‹a›, ‹b›)"},
		{"swap(a, b)", "1 0 «swap»(‹a›, ‹b›)"},
		{"▷ 交换 a and b", "2 0 〔// 交换 ‹a› and ‹b›»"},
		{"max_sum = hi-lo", "3 0 ‹max_sum› = ‹hi›−‹lo›"},
		{"n = high-low", "4 0 ‹n› = ‹high›−‹low›"},
		{"high, low = 1, -infinity", "5 0 ‹high›, ‹low› = 1, −∞"},
	} {
		source, want = append(source, pair[0]), append(want, pair[1])
	}
	for i, line := range Pseudo(source) {
		if got := fmt.Sprint(line.Number, line.Level, " ", brief(line.HTML)); got != want[i] {
			t.Errorf("%q is set as\n%s, want\n%s", source[i], got, want[i])
		}
	}
}

func TestOddPseudocodeStaysText(t *testing.T) {
	pieces := strings.Fields(`a if for Ab( ( ) { } ^ _ ^{ _{ ^( floor( < > <i> </span> " ' & &amp; // # = .. - é 注`)
	pieces = append(pieces, " ", " ", "\t", "\xff")
	ours, random := regexp.MustCompile(`</?(b|var|sub|sup|span)( class="[a-z -]+")?>`), rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var line string
		for range 8 {
			line += pieces[random.IntN(len(pieces))]
		}
		for _, set := range []string{Pseudo([]string{line})[0].HTML, PseudoCall(line)} {
			if strings.ContainsAny(ours.ReplaceAllString(set, ""), `<>"`) || strings.Count(set, "<") != 2*strings.Count(set, "</") {
				t.Fatalf("%q is set as %s", line, set)
			}
		}
	}
}

func TestAKeywordBeforeABracketIsNoProcedure(t *testing.T) {
	if set := Pseudo([]string{"if (n < 2)", "  return n // if so"}); strings.Contains(set[1].HTML, "cv-name") {
		t.Errorf("got %s", set[1].HTML)
	}
}

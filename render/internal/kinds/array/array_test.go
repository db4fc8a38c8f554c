package array

import (
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
)

func parse(text string) (List, error) {
	entry, err := input.ParseFlag("array", text, false)
	if err != nil {
		return List{}, err
	}
	return ListType().Parse(entry.Value)
}

func TestFormsOfList(t *testing.T) {
	for text, want := range map[string]string{
		"[1, 2]": "[1,2]", "1,2": "[1,2]", "1 2  3": "[1,2,3]", "[1 2 3]": "[1,2,3]", "(1, 2)": "[1,2]", "[]": "[]", "-1 -2": "[-1,-2]",
		"+5, 010, .5, 5., −3, 1.10, 1E3": "[5,10,0.5,5,-3,1.10,1e3]", "[no, true]": `["no","true"]`,
	} {
		list, err := parse(text)
		if got := string(figure.List(list.Items, Item.Value).JSON()); err != nil || got != want {
			t.Errorf("%s is %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"": "an empty array is []", "1,,2": "not nothing", "1，2": "full-width", "1 2, 3": `not "1 2"`, "[[1], 2]": "a list of 1",
		"1, x": "only numbers, or only words", "1,000, 2,000": "no separator", "1/2": "a number or a word", ".": "a number or a word",
		"1e99999999": "a number or a word", strings.Repeat("9", 1001): "limit of 1000", strings.Repeat("1 ", maxTyped+1): "0 to 100000",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s gave %v, want %q", text, err, want)
		}
	}
}

func TestACommaThatMayBeWithinANumberIsRefused(t *testing.T) {
	for _, text := range []string{"1,200, 3,400", "[1,200, 3,400]", "950, 1,200,300.5", "1,5, 2,25", "(-1,5, 7)"} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), "could be one number") {
			t.Errorf("%s gave %v", text, err)
		}
	}
	for _, text := range []string{"1,200,3,400", "[1,200,300,400]", "1, 200, 3, 400", "[1,2,3,\n 4]", "a,b, c,d", "1,-2, 3,4"} {
		if list, err := parse(text); err != nil || len(list.Items) != 4 {
			t.Errorf("%s gave %v, %v", text, list.Items, err)
		}
	}
}

func TestItemsCompareExactlyAndReadAsWritten(t *testing.T) {
	list, err := parse("0.30000000000000001, .3, 3e-1, -0, 0, -1e400, 010, 9")
	if got := Ranks(list.Items); err != nil || !slices.Equal(got, []int{3, 2, 2, 1, 1, 0, 5, 4}) {
		t.Errorf("ranks %v, error %v", got, err)
	}
	labels := figure.Map(list.Items, func(it Item) string { return it.Abridged(7) })
	if got := strings.Join(labels, " "); got != "0.3…001 .3 3e−1 −0 0 −1e400 010 9" {
		t.Error(got)
	}
}

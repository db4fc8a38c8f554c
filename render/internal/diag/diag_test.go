package diag

import (
	"errors"
	"strings"
	"testing"
)

func TestColumnsCountCharactersAndTheCaretCountsWidth(t *testing.T) {
	text := "first\n棋盘 hoel\n"
	got := NewSource("a.md", text).At(strings.Index(text, "hoel")).Errorf("unknown").Suggest("hoel", []string{"k", "hole"}).Error()
	want := "a.md:2:4: unknown\n  | 棋盘 hoel\n  |      ^\n  hint: did you mean \"hole\"?"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestColumnsInALongLine(t *testing.T) {
	source := NewSource("a", "é\n"+strings.Repeat("棋", 1000))
	for i := range 1001 {
		if pos := source.At(3 + 3*i); pos.Line != 2 || pos.Column != i+1 {
			t.Fatalf("character %d is at %d:%d", i, pos.Line, pos.Column)
		}
	}
}

func TestLongLinesAreCutAndControlsRemoved(t *testing.T) {
	got := NewSource("a", strings.Repeat("x\x1b", 5000)).At(5000).Errorf("bad").Error()
	if len(got) > 250 || strings.Contains(got, "\x1b") {
		t.Errorf("got %q", got)
	}
}

func TestListSortsAndDropsRepeats(t *testing.T) {
	late, early := Pos{File: "a", Line: 9, Column: 1}, Pos{File: "a", Line: 2, Column: 1}
	var list List
	list.Add(early.Warnf("careful"))
	if list.Err() != nil {
		t.Error("a warning alone failed")
	}
	list = append(List{late.Errorf("late")}, list...)
	list.Add(List{late.Errorf("late")})
	list.AddAt(Pos{Flag: "k"}, errors.New("plain"))
	if got, want := list.Err().Error(), "cleave: --k: plain\na:2:1: warning: careful\na:9:1: late"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{"hoel": "hole", "Cell": "cell", "captoin": "caption", "n": "", "banana": ""} {
		if got := Nearest(word, []string{"k", "hole", "cell", "caption"}); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

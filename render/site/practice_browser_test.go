package site_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/site"
)

func TestAReaderPractisesEachChapter(t *testing.T) {
	t.Parallel()
	tab := browsertest.Open(t)
	seen, chapters := watch(tab), 0
	tab.Do(chromedp.EmulateViewport(390, 800))
	performed := []string{"merge-sort", "quicksort", "select", "binary-search", "quickhull", "trominoes"}
	for _, path := range explainer(t).Pages {
		name := strings.TrimSuffix(filepath.Base(path), ".html")
		isChinese, performs := filepath.Base(filepath.Dir(path)) == "zh", slices.Contains(performed, name)
		if name == "index" || isChinese && name != "quickhull" && name != "method" {
			continue
		}
		chapters++
		t.Run(name, func(t *testing.T) {
			tab.Visit(path, "")
			inspect(t, tab, map[bool]string{true: "practiceFaults(true)", false: "practiceFaults(false)"}[performs])
		})
	}
	t.Run("by keyboard", func(t *testing.T) { practiseByKeyboard(t, tab) })
	if seen.Lock(); chapters < 19 || len(seen.list) > 0 {
		t.Errorf("%d chapters: %q", chapters, seen.list)
	}
}

func practiseByKeyboard(t *testing.T, tab *browsertest.Tab) {
	source := filepath.Join(t.TempDir(), "search.md")
	text := "# Search\n" + block("binary-search", "key: 50", "practice: 1", "ask:",
		"  - answer", "  - {question: answer, choices: ['{{exr-a.probes}}', none]}", "label: exr-a")
	if err := os.WriteFile(source, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	tab.Visit(build(t, site.Options{Source: source, SingleFile: true}).Pages[0], "")
	press := func(keys, selector, want string) {
		t.Helper()
		tab.Do(chromedp.KeyEvent(keys))
		read := `((element) => element.value ?? element.textContent)(document.querySelector("` + selector + `"))`
		if got := browsertest.Eval[string](tab, read); !strings.HasPrefix(got, want) {
			t.Fatalf("after %q, %s has %q, not %q", keys, selector, got, want)
		}
	}
	toMiddle := strings.Repeat(kb.ArrowRight, 5) + kb.Enter // of 11 items, from 45
	browsertest.Eval[bool](tab, `document.querySelector(".practice-setting").focus(); true`)
	press(kb.Tab+toMiddle, "form input", "5")
	press(kb.Tab+kb.Tab+kb.Enter, "form [role=status]", "Partly right. It stops too soon: item 2 is missing.")
	press(kb.Tab+kb.Tab+kb.Enter, ".practice-options ~ [role=status]", "Give an answer first.")
	for label, want := range map[string]string{"none": "Not right.", "5": "Right."} {
		choice := `[...document.querySelectorAll("label")].find((label) => label.textContent.includes("` + label + `"))`
		browsertest.Eval[bool](tab, choice+".click(); true")
		press(kb.Enter, ".practice-options ~ [role=status]", want)
	}
	browsertest.Eval[bool](tab, `document.querySelector(".practice-perform").focus(); true`)
	press(kb.Enter+kb.Enter, ".practice-task [role=status]", "Not 45. Try again.")
	checkAccessibility(t, tab)
	press(toMiddle, ".practice-task [role=status]", "Right.")
	press(kb.Enter, ".practice-task [role=status]", "Step 2 of 4 Which item")

	emulate(tab, "print", "light")
	inspect(t, tab, "practiceOnPaper()")
	emulate(tab, "screen", "light")
	browsertest.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.Do(chromedp.Reload())
	inspect(t, tab, "practiceOnPaper()")
}

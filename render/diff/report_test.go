package diff_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleave/cleave/render/diff"
	"github.com/cleave/cleave/render/internal/browsertest"
	"github.com/cleave/cleave/render/internal/testenv"
)

const markup = `<img src=x onerror=alert(1)>&"'`

// reported writes a report on a new answer, a caption and a name that are markup, one dot, and an image of each status.
func reported(t *testing.T) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold markup")
	}
	old := build(t).with(markup+".png", dots()).with("gone.png", dots())
	now := build(
		t,
		append([]string{"A small board.", "`</script>" + markup + "`"}, pointMoved...)...).with(markup+".png", dots(150, 40)).
		with("new.png", dots())
	folder := t.TempDir()
	compare(t, old, now, diff.Options{Report: folder, FailOn: []string{"answer"}})
	return folder
}

func TestRegAndJUnitFiles(t *testing.T) {
	folder := reported(t)
	files := readTree(t, folder)
	reg := decoded(t, files["reg.json"])
	for list, want := range map[string]int{"failed": 3, "new": 1, "deleted": 1, "passed": 2, "expected": 6, "actual": 6, "diff": 3} {
		names := reg[list+"Items"].([]any)
		if len(names) != want {
			t.Errorf("%sItems is %v", list, names)
		}
		for _, name := range names {
			if dir, has := reg[list+"Dir"].(string); has && !strings.HasPrefix(files[filepath.Join(dir, name.(string))], "\x89PNG") {
				t.Errorf("%s lacks %s", dir, name)
			}
		}
	}
	var junit struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Cases    []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	check(t, xml.Unmarshal([]byte(files["junit.xml"]), &junit))
	if junit.Tests != 7 || junit.Failures != 2 || !strings.Contains(junit.Cases[0].Failure, "answer: area 11 → 4") ||
		junit.Cases[1].Name != markup+".png" {
		t.Errorf("got %+v", junit)
	}
	t.Run("reg-cli", func(t *testing.T) {
		cmd := exec.Command(testenv.Program(t, "reg-cli"), "-F", "reg.json", "-R", "reg.html")
		cmd.Dir = folder
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(readTree(t, folder)["reg.html"], hull+".png") {
			t.Errorf("%v: %s", err, out)
		}
	})

	// A second report leaves nothing of the first, and no list is null.
	compare(t, tree{"a.png": dots()}, tree{"a.png": dots()}, diff.Options{Report: folder})
	if files = readTree(t, folder); strings.Contains(files["reg.json"], "null") || files["actual/new.png"] != "" {
		t.Errorf("got %s", files["reg.json"])
	}
}

func TestImagesOfOneStemKeepTheirOwnHighlights(t *testing.T) {
	folder := t.TempDir()
	compare(t, tree{"a.png": dots(), "a.jpg": dots()}, tree{"a.png": dots(1, 1), "a.jpg": dots(2, 2)}, diff.Options{Report: folder})
	reg := decoded(t, readTree(t, folder)["reg.json"])
	if fmt.Sprint(reg["failedItems"], reg["diffItems"]) != "[a.jpg a.png.png] [a.png a.png.png]" {
		t.Errorf("got %v", reg)
	}
}

func TestTheReportInABrowser(t *testing.T) {
	tab, alone := browsertest.Open(t), tree{"index.html": readTree(t, reported(t))["index.html"]}.write(t)
	tab.Do(chromedp.EmulateViewport(1280, 900))
	tab.Visit(filepath.Join(alone, "index.html"), "")
	browsertest.Eval[bool](tab, `window.all = s => [...document.querySelectorAll(s)];
		window.seen = s => all(s).filter(e => e.checkVisibility({visibilityProperty: true}));
		window.until = async f => { while (!f()) await new Promise(r => setTimeout(r, 20)); return true; }; true`)
	is := func(expression string, want any) {
		t.Helper()
		wanted, _ := json.Marshal(want)
		if got := browsertest.Eval[any](tab, expression); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s is %v, want %s", expression, got, wanted)
		}
	}
	press := func(keys string) { tab.Do(chromedp.KeyEvent(keys)) }
	const panes = `seen("#change-0 figure").map(f => f.className)`

	is(
		`all("article h2").map(h => h.textContent)`,
		[]string{hull + ".png", markup + ".png", "gone.png", "new.png", "figures/notes/fig-board.png"},
	)
	is(`all("#change-4 .summary")[0].textContent.includes("</script><img src=x")`, true)
	is(`[document.scripts.length, [...document.images].every(i => i.src.startsWith("data:") && i.naturalWidth > 0)]`, []any{1, true})
	is(`all("#change-0 ins").length > 0 && document.fonts.check("1em 'cleave text'")`, true)

	// The dot is boxed where it is, and fills the middle of the second magnifier only.
	is(`(([box, frame]) => [(box.x + box.width / 2 - frame.x) / frame.width * 200,
		(box.y + box.height / 2 - frame.y) / frame.height * 100].map(Math.floor))(
		[all("#change-1 .new i")[0], all("#change-1 .new .frame")[0]].map(e => e.getBoundingClientRect()))`, []int{150, 40})
	is(`until(() => all("#change-1 canvas").length)
		.then(() => all("#change-1 canvas").map(c => c.getContext("2d").getImageData(200, 140, 1, 1).data[0]))`, []int{255, 0})

	is(panes, []string{"old", "new"})
	press("4b")
	is(panes, []string{"marked"})
	is(`seen(".frame i").length`, 0)
	press("2")
	is(`all("#change-0 input")[0].focus(), true`, true)
	press(kb.ArrowLeft)
	is(`getComputedStyle(all("#change-0 .new .frame")[0]).clipPath.includes("49%")`, true)
	press("3")
	is(`until(() => `+panes+` == "old").then(() => until(() => `+panes+` == "new"))`, true)
	press("f")
	is(`all("[name=pause]")[0].checked`, true)
	is(`document.activeElement.blur(), scrollTo(0, 0), true`, true)
	press("1jjj")
	is(`document.activeElement.id`, "change-2")
	press("k")
	is(`document.activeElement.id`, "change-1")
	press("/" + kb.Backspace + "vertex") // the protocol types a character even if its key was taken
	is(`seen("article").map(a => a.id)`, []string{"change-0"})
	press(strings.Repeat(kb.Backspace, 6))
	is(
		`all("[value=removed]")[0].click(), [seen("article h2")[0].textContent, all(".shown")[0].textContent]`,
		[]string{"gone.png", "Showing 1 of 5."},
	)
	is(`all("[name=class]")[0].click(), all("details").forEach(d => d.open = true), seen("article").length`, 5)

	tab.Do(chromedp.EmulateViewport(390, 800))
	for _, view := range "1234" {
		press(string(view))
		is(`document.documentElement.scrollWidth <= 390`, true)
	}
	t.Run("axe", func(t *testing.T) {
		browsertest.Eval[bool](tab, testenv.Axe(t)+"; true")
		for view, scheme := range map[string]string{"1": "light", "2": "dark"} {
			press(view)
			browsertest.Call(
				tab,
				emulation.SetEmulatedMedia,
				emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}},
			)
			is(`axe.run({preload: false}).then(r => r.violations.map(v => v.id + ": " + v.nodes[0].html.slice(0, 200)))`, []string{})
		}
	})
}

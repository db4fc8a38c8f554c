package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

type row struct {
	work         string
	peer         peer
	ours, theirs sample
	target       float64
}

func (r row) cells() []string {
	cells := []string{r.work, r.ours.String(), strings.TrimSpace(r.peer.name + " " + r.peer.version), "", "", ""}
	if r.target > 0 {
		cells[5] = strconv.FormatFloat(r.target, 'f', -1, 64)
	}
	switch {
	case r.peer.name == "":
	case r.peer.path == "":
		cells[3] = "not installed"
	default:
		ratio := float64(r.ours.time) / float64(r.theirs.time)
		cells[3], cells[4] = r.theirs.String(), twoDigits(ratio)
		if r.target > 0 && ratio <= r.target {
			cells[5] += ", met"
		} else if r.target > 0 {
			cells[5] += ", **missed**"
		}
	}
	return cells
}

func (s sample) String() string {
	text := twoDigits(s.time.Seconds()) + " s"
	if s.time < time.Second {
		text = twoDigits(s.time.Seconds()*1000) + " ms"
	}
	if s.memory > 0 {
		text += fmt.Sprintf(", %.0f MB", float64(s.memory)/1e6)
	}
	return text
}

// twoDigits writes at least two significant digits, without an exponent.
func twoDigits(x float64) string {
	return strconv.FormatFloat(x, 'f', int(min(max(1-math.Floor(math.Log10(x)), 0), 6)), 64)
}

// table writes rows as Markdown, with a paragraph of notes below.
func table(rows []row, notes []string) string {
	head, rule := []string{"Work", "cleave", "Peer", "The peer's", "Ratio", "Target"}, []string{"---", "--:", "---", "--:", "--:", "---"}
	if !slices.ContainsFunc(rows, func(r row) bool { return r.peer.name != "" }) {
		head, rule = head[:2], rule[:2]
	}
	var text strings.Builder
	fmt.Fprintf(&text, "| %s |\n|%s|\n", strings.Join(head, " | "), strings.Join(rule, "|"))
	for _, r := range rows {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(r.cells()[:len(head)], " | "))
	}
	fmt.Fprintf(&text, "\n%s\n", strings.Join(notes, "\n"))
	return text.String()
}

func machine(runs int) string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if model := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); model != nil {
		cpu = string(model[1])
	}
	times := fmt.Sprintf("Median times of %d runs", runs)
	if runs == 1 {
		times = "The time of one run"
	}
	return fmt.Sprintf("%s, and peak memory, on %d cores of %s (%s, %s).",
		times, runtime.GOMAXPROCS(0), cpu, runtime.GOOS, runtime.Version())
}

// rewrite replaces what stands between a suite's markers in a file.
func rewrite(path, name, text string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	start, end := "<!-- bench "+name+" -->", "<!-- end -->"
	before, rest, _ := strings.Cut(string(old), start)
	inside, after, found := strings.Cut(rest, end)
	if !found || strings.Contains(inside, "<!-- bench ") {
		return fmt.Errorf("%s needs the lines %s and %s, between which the table goes", path, start, end)
	}
	if err := os.WriteFile(path+".new", []byte(before+start+"\n\n"+text+"\n"+end+after), 0o666); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

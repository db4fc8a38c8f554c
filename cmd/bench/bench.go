package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A bench is what a suite works with.
type bench struct {
	ctx    context.Context
	root   string // the repository
	cleave string // the binary, freshly built
	dir    string // an empty folder of the suite's own, where commands run

	stopwatch string
	runs      int
	only      *regexp.Regexp
	rows      []row
	notes     []string
}

// A trial does the work once.
type trial func() (sample, error)

type sample struct {
	time   time.Duration
	memory int64  // peak resident bytes, or 0 if unknown
	output []byte // a process's stdout, or whatever else stands for the answer
}

// A race is one row to measure. Without a peer, only our side runs.
type race struct {
	work   string // Markdown
	ours   trial
	peer   peer
	theirs trial
	target float64                         // the most that our time may be over the peer's, or 0 for none
	agree  func(ours, theirs []byte) error // given the outputs after every round, if the peer ran
}

// A peer is a program to compare with.
type peer struct {
	name, version string
	path          string // empty if it is not installed
}

func (b *bench) build(folder string) error {
	root, err := b.output("go", "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	b.root = strings.TrimSpace(root)
	b.cleave, b.stopwatch = executable(folder, "cleave"), executable(folder, "stopwatch")
	if err := os.Setenv("CGO_ENABLED", "0"); err != nil { // as in a release
		return err
	}
	_, err = b.output("go", "build", "-C", b.root, "-o", folder, "./cmd/cleave", "./cmd/bench/stopwatch")
	return err
}

func executable(folder, name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(folder, name)
}

// output runs a command, untimed, and returns all that it prints.
func (b *bench) output(args ...string) (string, error) {
	cmd := exec.CommandContext(b.ctx, args[0], args[1:]...)
	cmd.Dir = b.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, out)
	}
	return string(out), nil
}

// findPeer looks for a program on the PATH and takes the first version number that it prints, given these arguments.
// If that fails, the peer counts as not installed.
func (b *bench) findPeer(name, program string, versionArgs ...string) peer {
	path, err := exec.LookPath(program)
	if err != nil {
		return peer{name: name}
	}
	out, err := b.output(append([]string{path}, versionArgs...)...)
	if err != nil {
		return peer{name: name}
	}
	return peer{name, regexp.MustCompile(`\d+(\.\d+)+`).FindString(out), path}
}

// write puts a file into the suite's folder.
func (b *bench) write(name string, data []byte) error {
	path := filepath.Join(b.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// remove returns a command's prepare step that deletes files or folders from the suite's folder.
func (b *bench) remove(names ...string) func() error {
	return func() error {
		for _, name := range names {
			if err := os.RemoveAll(filepath.Join(b.dir, name)); err != nil {
				return err
			}
		}
		return nil
	}
}

// note adds a sentence below the suite's table.
func (b *bench) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(b.notes, text) {
		b.notes = append(b.notes, text)
	}
}

// wants reports whether -only lets this work through, so that a suite can skip a costly set-up.
func (b *bench) wants(work string) bool { return b.only.MatchString(work) }

// measure adds a row for each race. The sides take turns, so that a change in the machine's load meets both.
func (b *bench) measure(races ...race) error {
	for _, c := range races {
		if !b.wants(c.work) {
			continue
		}
		fmt.Fprintln(os.Stderr, c.work)
		sides := []trial{c.ours}
		if c.peer.path != "" {
			sides = append(sides, c.theirs)
		} else if c.peer.name != "" {
			fmt.Fprintf(os.Stderr, "  %s is not installed, so only cleave is timed\n", c.peer.name)
		}
		var samples [2][]sample
		for round := range b.runs {
			for i, side := range sides {
				s, err := side()
				if err := cmp.Or(b.ctx.Err(), err); err != nil {
					return fmt.Errorf("%s: %w", c.work, err)
				}
				samples[i] = append(samples[i], s)
			}
			if len(sides) == 2 && c.agree != nil {
				if err := c.agree(samples[0][round].output, samples[1][round].output); err != nil {
					return fmt.Errorf("%s: cleave and %s disagree: %w", c.work, c.peer.name, err)
				}
			}
		}
		b.rows = append(b.rows, row{c.work, c.peer, summarise(samples[0]), summarise(samples[1]), c.target})
	}
	return nil
}

// summarise returns the median time and the greatest memory.
func summarise(samples []sample) (s sample) {
	n := len(samples)
	if n == 0 {
		return s
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.time, b.time) })
	s.time = (samples[(n-1)/2].time + samples[n/2].time) / 2
	for _, one := range samples {
		s.memory = max(s.memory, one.memory)
	}
	return s
}

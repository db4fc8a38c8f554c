//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnInterruptStopsEachCommandAndLeavesNoFile(t *testing.T) {
	for _, line := range []string{
		"run hull --file -", "figure closest-pair --file - -o out.png", "solve hilbert",
		"check tromino board.in - -o out.svg", "handout sheet.md --roster /dev/stdin",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			var stdout, stderr bytes.Buffer
			cmd := exec.CommandContext(t.Context(), "cleave", strings.Fields(line)...)
			cmd.Dir, cmd.Stdout, cmd.Stderr = t.TempDir(), &stdout, &stderr
			must(os.WriteFile(filepath.Join(cmd.Dir, "board.in"), []byte("2 1 1"), 0o666))
			must(os.WriteFile(filepath.Join(cmd.Dir, "sheet.md"), []byte("```tromino\nlabel: exr-a\nask: answer\n```\n"), 0o666))
			stdin, err := cmd.StdinPipe()
			must(err)
			must(cmd.Start())
			// This is more than a pipe holds, so the command is at work once it is written.
			_, err = stdin.Write(bytes.Repeat([]byte("1 2\n"), 1<<19))
			must(err)
			must(cmd.Process.Signal(os.Interrupt))
			err = cmd.Wait()
			files, _ := os.ReadDir(cmd.Dir)
			if cmd.ProcessState.ExitCode() != exitInterrupted || stdout.Len() > 0 || stderr.String() != "cleave: interrupted\n" || len(files) != 2 {
				t.Errorf("ended with %v, wrote %q and %q, and left %v", err, &stdout, &stderr, files)
			}
		})
	}
}

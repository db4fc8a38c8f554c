// Command stopwatch runs a command and writes its nanoseconds, peak resident bytes and exit status to a file.
//
//	stopwatch FILE COMMAND…
//
// It is a program of its own because Linux starts a child's peak memory at its parent's, and bench grows large.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: stopwatch FILE COMMAND…")
	}
	cmd := exec.Command(os.Args[2], os.Args[3:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if cmd.ProcessState == nil {
		log.Fatal(err)
	}
	report := fmt.Appendln(nil, elapsed.Nanoseconds(), peakMemory(cmd.ProcessState), cmd.ProcessState.ExitCode())
	if err := os.WriteFile(os.Args[1], report, 0o666); err != nil {
		log.Fatal(err)
	}
}

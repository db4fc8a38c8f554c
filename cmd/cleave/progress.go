package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/cleave/cleave/render"
)

const (
	// progressDelay keeps quick work from flashing a line.
	progressDelay    = 400 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// showProgress shows how far the work under cmd.Context() is, if stderr is a terminal, until stop
// is called. What the command writes through cmd clears the line first.
func showProgress(cmd *cobra.Command) (stop func()) {
	if !isTerminal(cmd.ErrOrStderr()) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	line := &progressLine{terminal: cmd.ErrOrStderr()}
	cmd.SetContext(render.WithProgress(cmd.Context(), line.report))
	cmd.SetOut(clearingWriter{line, cmd.OutOrStdout()})
	cmd.SetErr(clearingWriter{line, cmd.ErrOrStderr()})
	if isTerminal(cmd.InOrStdin()) {
		cmd.SetIn(clearingReader{line, cmd.InOrStdin()})
	}
	return line.stop
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// A progressLine is one line of a terminal, painted over and over. It uses no escape codes, which
// Windows' console would print.
type progressLine struct {
	terminal io.Writer

	mu          sync.Mutex
	timer       *time.Timer // nil while there is no work to show
	started     time.Time
	stage       string
	done, total int
	width       int // of what the terminal shows
	stopped     bool
}

func (l *progressLine) report(stage string, done, total int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stage, l.done, l.total = stage, done, total
	if l.timer == nil && !l.stopped {
		l.started, l.timer = time.Now(), time.AfterFunc(progressDelay, l.paint)
	}
}

func (l *progressLine) paint() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.timer != nil {
		text := progressText(l.stage, l.done, l.total, time.Since(l.started))
		l.width = max(l.width, len(text))
		fmt.Fprintf(l.terminal, "\r%-*s", l.width, text)
		l.timer.Reset(progressInterval)
	}
}

// clear takes the line away until more work is reported.
func (l *progressLine) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.timer != nil {
		l.timer.Stop()
	}
	if l.width > 0 {
		// Two more for the ^C that the terminal may have echoed.
		fmt.Fprintf(l.terminal, "\r%*s\r", l.width+2, "")
	}
	l.timer, l.width = nil, 0
}

// stop also shuts out interrupted work that is still running.
func (l *progressLine) stop() {
	l.mu.Lock()
	l.stopped = true
	l.mu.Unlock()
	l.clear()
}

func progressText(stage string, done, total int, elapsed time.Duration) string {
	const width, shuttle, mostCounted = 24, 3, 100_000
	var bar, amount string
	if total == 0 {
		const travel = width - shuttle
		at := int(elapsed/progressInterval) % (2 * travel)
		bar = strings.Repeat(" ", min(at, 2*travel-at)) + strings.Repeat("=", shuttle)
	} else {
		bar, amount = strings.Repeat("=", width*done/total), fmt.Sprintf("%d/%d  ", done, total)
	}
	if total > mostCounted {
		amount = fmt.Sprintf("%d%%  ", 100*done/total)
	}
	return fmt.Sprintf("%-7s [%-*s] %s%v", stage, width, bar, amount, elapsed.Truncate(time.Second))
}

type clearingWriter struct {
	line *progressLine
	to   io.Writer
}

func (w clearingWriter) Write(data []byte) (int, error) {
	w.line.clear()
	return w.to.Write(data)
}

// A clearingReader keeps the line from painting over what a user types.
type clearingReader struct {
	line *progressLine
	from io.Reader
}

func (r clearingReader) Read(data []byte) (int, error) {
	r.line.clear()
	return r.from.Read(data)
}

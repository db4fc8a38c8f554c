package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressAppearsAfterAMomentAndMakesWayForOutput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		line := &progressLine{terminal: &terminal}
		after := func(d time.Duration, want string) {
			t.Helper()
			time.Sleep(d)
			synctest.Wait()
			if got := terminal.String(); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			terminal.Reset()
		}
		line.report("sheets", 1, 4)
		after(progressDelay-1, "")
		const first = "sheets  [======                  ] 1/4  0s"
		after(1, "\r"+first)
		line.report("writing", 0, 0)
		after(progressInterval, "\rwriting [     ===                ] 0s     ")
		if _, err := (clearingWriter{line, &terminal}).Write([]byte("done\n")); err != nil {
			t.Fatal(err)
		}
		after(time.Minute, "\r"+strings.Repeat(" ", len(first)+2)+"\rdone\n")
		line.stop()
		line.report("reading", 1, 2)
		after(time.Minute, "")
	})
}

func TestLargeAmountsShowAsPercentages(t *testing.T) {
	if got := progressText("reading", 5e8, 2e9, 61500*time.Millisecond); got != "reading [======                  ] 25%  1m1s" {
		t.Errorf("got %q", got)
	}
}

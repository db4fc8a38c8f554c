package figure

import "fmt"

// A Listing is an algorithm's real source without its trace hooks, made by kinds/listing.
type Listing struct {
	Source string
	Lines  map[string]int // for each hook's label, the line that it reports on, from 1
}

// Running ties the step just added to the code. The label is that of the hook whose line is
// marked, and calls are the calls under way as plain text, outermost first: "sort(0..3)".
func (c *Canvas) Running(label string, calls ...string) {
	if c.listing == nil || c.listing.Lines[label] == 0 {
		panic(fmt.Sprintf("the listing has no hook %q", label))
	}
	const mostShown = 8
	if len(calls) > mostShown {
		calls = append([]string{calls[0], "⋮"}, calls[len(calls)-mostShown+2:]...)
	}
	step := &c.steps[len(c.steps)-1]
	step.Line, step.Calls = c.listing.Lines[label], append([]string(nil), calls...)
}

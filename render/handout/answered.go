package handout

import (
	"bytes"
	"context"
	"os"
	"path/filepath"

	"github.com/cleave/cleave/render/internal/class/record"
	"github.com/cleave/cleave/render/internal/diag"
)

// refuseNewQuestions keeps responses from being marked against questions that nobody was asked. Rewording a question,
// or correcting its answer or its marks, leaves it the same question.
func (h *handout) refuseNewQuestions(context.Context) error {
	if h.Force || h.earlier == nil || !h.isAnswered() {
		return nil
	}
	for m, earlier := range h.returning() {
		for _, was := range earlier.Answers {
			hasOtherInputs := earlier.Instances[was.Label()].Digest != m.Instances[was.Label()].Digest
			for _, now := range m.Answers {
				isAskedAnew := now.Text != was.Text && (now.Question != was.Question || hasOtherInputs)
				if now.Exercise == was.Exercise && was.Question != "" && (isAskedAnew || anyMoved(was.Choices, now.Choices)) {
					return diag.Pos{File: h.Source}.
						Errorf("%s has responses, and %s would become another question", h.Output, now.Exercise).
						Hintf("undo that change, name a new folder with -o, or pass --force if the students had the new one")
				}
			}
		}
	}
	return nil
}

func (h *handout) isAnswered() bool {
	_, unmarked := os.Stat(filepath.Join(h.Output, markedFolder))
	typed, missing := os.ReadFile(filepath.Join(h.Output, record.ResponsesName))
	return unmarked == nil || missing == nil && !bytes.Equal(typed, h.earlier.BlankResponses())
}

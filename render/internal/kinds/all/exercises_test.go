package all

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

const classSize = 200

var pin = flag.Bool("pin", false, "write testdata/generated for a kind that has never been released")

func eachKindWithQuestions(t *testing.T, test func(*testing.T, *figure.Kind)) {
	eachKind(t, func(t *testing.T, kind *figure.Kind) {
		if kind.Exercises == nil {
			t.Skip("it has no questions")
		}
		test(t, kind)
	})
}

func TestAClassIsPinnedWithEqualWorkAndDifferentAnswers(t *testing.T) {
	eachKindWithQuestions(t, func(t *testing.T, kind *figure.Kind) {
		if first := kind.Exercises.Questions[0].Name; first != "answer" {
			t.Errorf("the first question is %q", first)
		}
		if kind.Programs != nil {
			t.Skip("its inputs come from Python's random, and its own tests deal a smaller class")
		}
		var inputs []string
		work, answers := map[int]int{}, map[string]bool{}
		for student := 1; student <= classSize; student++ {
			posed, drawn, err := kindtest.TryPose(t, kind, "label: exr-a\nask: answer", student)
			if err != nil {
				t.Fatal(err)
			}
			inputs = append(inputs, fmt.Sprintln(drawn))
			work[posed.Work]++
			answers[posed.Parts[0].Answer.String()] = true
		}
		if len(work) != 1 || work[0] > 0 || len(answers) < 10 {
			t.Errorf("amounts of work %v, and %d distinct answers", work, len(answers))
		}
		checkPinned(t, "testdata/generated/"+kind.Name+".txt", inputs)
	})
}

// A sheet must be the same in every release, so these files never change.
func checkPinned(t *testing.T, path string, inputs []string) {
	t.Helper()
	got := strings.Join(inputs[:5], "") + fmt.Sprintf("all %d: %x\n", len(inputs), sha256.Sum256([]byte(strings.Join(inputs, ""))))
	if *pin {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || got != string(want) {
		t.Errorf("students would get other sheets than before (%v):\n%s", err, got)
	}
}

func TestEveryQuestionIsWordedAndDrawn(t *testing.T) {
	eachKindWithQuestions(t, func(t *testing.T, kind *figure.Kind) {
		for _, question := range termNames(kind.Exercises.Questions) {
			for student := 1; student <= int(kindtest.Cases(kind, 12)) && !t.Failed(); student++ {
				posed := kindtest.Pose(t, kind, "ask: "+question, student)
				part, language := posed.Parts[0], []figure.Language{figure.English, figure.Chinese}[student%2]
				if part.Answer.IsNull() || len(part.Working) == 0 || part.Room <= 0 {
					t.Errorf("%s lacks its answer, working or room", question)
				}
				for _, message := range slices.Concat([]figure.Message{posed.Setting, part.Ask, part.Result}, part.Working) {
					figure.PlainText(message.In(language)) // panics if it is malformed
				}
				for _, instance := range []*figure.Instance{posed.Question, posed.Solution} {
					drawing, err := instance.Draw(language)
					if err != nil {
						t.Fatal(err)
					}
					for _, fault := range kindtest.Audit(drawing.Scene) {
						t.Errorf("%s, student %d: %s", question, student, fault)
					}
				}
			}
		}
	})
}

// Any input that the kind can draw can be asked about, or is refused with a reason.
func TestAuthorsInputsCanBeAsked(t *testing.T) {
	eachKindWithQuestions(t, func(t *testing.T, kind *figure.Kind) {
		questions := termNames(kind.Exercises.Questions)
		for seed := range int(kindtest.Cases(kind, 60)) {
			block := kindtest.Block(kind.Sample(figure.NewRandom(uint64(seed)))) + "ask: " + questions[seed%len(questions)]
			posed, _, err := kindtest.TryPose(t, kind, block, 1)
			if err == nil {
				_, err = posed.Question.Draw(figure.English)
			}
			if err != nil && !kindtest.IsRefusal(err) {
				t.Fatalf("%s\n%v", block, err)
			}
		}
	})
}

func TestAKeyGivesItsWorkingOnce(t *testing.T) {
	kind, err := Find("max-subarray")
	if err != nil {
		t.Fatal(err)
	}
	parts := kindtest.Pose(t, kind, "ask: candidates, subarray", 1).Parts
	if len(parts[0].Working) != 3 || len(parts[1].Working) != 0 {
		t.Errorf("the parts have %d and %d lines", len(parts[0].Working), len(parts[1].Working))
	}
}

func TestAnUnaidedQuestionPointsToNothingThatIsLeftOut(t *testing.T) {
	pointing := regexp.MustCompile(`(?i)\b(figure|table|fill|shown)\b|图|填`)
	eachKindWithQuestions(t, func(t *testing.T, kind *figure.Kind) {
		for _, question := range termNames(kind.Exercises.Questions)[:kindtest.Cases(kind, uint64(len(kind.Exercises.Questions)))] {
			for _, options := range []string{"scaffold: false", "scaffold: false\npreamble: false"} {
				posed := kindtest.Pose(t, kind, options+"\nask: "+question, 1)
				for _, message := range []figure.Message{posed.Setting, posed.Conventions, posed.Parts[0].Ask} {
					if message.ID == "" {
						continue
					}
					if words := message.In(figure.English) + message.In(figure.Chinese); posed.HidesBlank && pointing.MatchString(words) {
						t.Errorf("%s says: %s", question, words)
					}
				}
			}
		}
	})
}

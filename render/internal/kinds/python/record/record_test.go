package record

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/cleave/cleave/render/internal/testenv"
)

// pythons returns the interpreters in $CLEAVE_TEST_PYTHONS, a list like PATH, or else the usual one.
func pythons(t testing.TB) []string {
	if list := filepath.SplitList(os.Getenv("CLEAVE_TEST_PYTHONS")); len(list) > 0 {
		return list
	}
	return []string{testenv.Program(t, "python3")}
}

func onEach(t *testing.T, test func(t *testing.T, python string)) {
	for _, python := range pythons(t) {
		t.Run(filepath.Base(filepath.Dir(filepath.Dir(python))), func(t *testing.T) { t.Parallel(); test(t, python) })
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func block(t testing.TB, source, call string) Job {
	return Job{Python: pythons(t)[0], Source: []byte(source), Call: call, Draw: Draw{N: 8, Seed: 1}, Timeout: 2 * time.Minute}
}

func fromFile(t testing.TB, path, call string) Job {
	job := block(t, string(must(os.ReadFile(path))), call)
	job.Folder, job.Name = filepath.Split(must(filepath.Abs(path)))
	return job
}

func trace(t testing.TB, job Job) (*Recording, Run) {
	t.Helper()
	recording, err := Trace(t.Context(), job)
	if err != nil {
		t.Fatalf("%s: %v", job.Call, err)
	}
	return recording, recording.Runs[0]
}

const programs = "../testdata/programs/"

func corpus(t *testing.T) (jobs []Job) {
	var entries []struct {
		File, Call, Given, Against string
		N                          int
	}
	if err := json.Unmarshal(must(os.ReadFile(programs+"index.json")), &entries); err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.Against == "" {
			job := fromFile(t, programs+entry.File, entry.Call)
			job.Given, job.N = entry.Given, entry.N
			jobs = append(jobs, job)
		}
	}
	for _, call := range []string{
		"order()", "generators()", "scopes([4, 1, 2], 3, z=1)", "endings()", "containers()",
		"decorated(6)", "asyncio.run(gathered())", "deep(950)",
	} {
		jobs = append(jobs, fromFile(t, "testdata/features.py", call))
	}
	return jobs
}

func TestProgramsComputeWhatPlainPythonDoes(t *testing.T) {
	onEach(t, func(t *testing.T, python string) {
		jobs := corpus(t)
		plain := exec.Command(python, "-B", "-X", "utf8", "testdata/plain.py")
		plain.Env = append(os.Environ(), "PYTHONHASHSEED=0")
		plain.Stdin, plain.Stderr = bytes.NewReader(must(json.Marshal(jobs))), os.Stderr
		var wants []Run
		if err := json.Unmarshal(must(plain.Output()), &wants); err != nil {
			t.Fatal(err)
		}
		for i, job := range jobs {
			job.Python = python
			_, got := trace(t, job)
			want := wants[i]
			if strings.Contains(want.Result, " at 0x") {
				want.Result = got.Result // see TestResults
			}
			if got.Result != want.Result || got.Output != want.Output || got.Calls != want.Calls {
				t.Errorf("%s: %s gave\n%s %q in %d calls, and plain Python\n%s %q in %d",
					job.Name, job.Call, got.Result, got.Output, got.Calls, want.Result, want.Output, want.Calls)
			}
			checkEvents(t, job, got)
			if job.Name == "features.py" {
				got.Events, got.Coarse, got.ShownDepth = nil, false, 0
				if counted := must(Batch(t.Context(), job, []Draw{job.Draw}, false)).Runs[0]; !reflect.DeepEqual(counted, got) {
					t.Errorf("counted: %+v\ntraced: %+v", counted, got)
				}
			}
		}
	})
}

// checkEvents holds a run's events to its counts, and to the promise that every object is described.
func checkEvents(t *testing.T, job Job, run Run) {
	t.Helper()
	described := map[int]bool{0: true}
	calls := 0
	for _, event := range run.Events {
		values := []Value{event.Value}
		for _, object := range event.Objects {
			described[object.Ref] = true
			values = append(append(values, object.Items...), object.Keys...)
		}
		for _, variable := range event.Variables {
			values = append(values, variable.Value)
		}
		for _, access := range append(event.Reads, event.Writes...) {
			values = append(values, access.Of, access.Key, access.Value)
		}
		for _, value := range values {
			if !described[value.Ref] {
				t.Fatalf("%s: %+v is not described", job.Call, value)
			}
		}
		if event.Kind == Call && !event.Cached {
			calls++
		}
	}
	if !run.Coarse && calls != run.Calls {
		t.Errorf("%s: the events have %d calls of %d", job.Call, calls, run.Calls)
	}
}

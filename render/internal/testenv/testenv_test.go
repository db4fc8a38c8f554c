package testenv

import "testing"

type ending struct {
	testing.TB
	how string
}

func (e *ending) Fatalf(string, ...any) { e.how = "failed" }
func (e *ending) Skip(...any)           { e.how = "skipped" }

func TestAMissingProgramFailsOnlyWhereToolsAreRequired(t *testing.T) {
	for setting, want := range map[string]string{"": "skipped", "required": "failed"} {
		t.Setenv("CLEAVE_TEST_TOOLS", setting)
		test := &ending{TB: t}
		if Program(test, "no-such-program"); test.how != want {
			t.Errorf("with %q the test %s", setting, test.how)
		}
	}
}

package chromium

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/cleave/cleave/render/internal/diag"
)

const variable = "CLEAVE_BROWSER"

// Hint is the way out of any trouble with the browser.
const Hint = "install Chrome, Chromium or Edge, or name its program with --browser or " + variable

// ErrAbsent says that no browser was named, and none was found.
var ErrAbsent = errors.New("no browser was found")

// Needed words an error of Find's for a task that cannot do without a browser.
func Needed(task string, err error) error {
	if errors.Is(err, ErrAbsent) {
		return diag.Pos{}.Errorf("%s needs a browser, and none was found", task).Hintf(Hint)
	}
	return err
}

// Find returns the programs for Start to try. A browser that is named, here or in $CLEAVE_BROWSER, is the only one.
// Otherwise they are all the browsers that are installed in the usual places.
func Find(name string) ([]string, error) {
	pos, origin := diag.Pos{Flag: "browser"}, ""
	if name == "" {
		name, pos, origin = os.Getenv(variable), diag.Pos{}, " (from "+variable+")"
	}
	if name == "" {
		return installed()
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, pos.Errorf("%s%s is not a program that cleave can run", name, origin).Hintf(Hint)
	}
	return []string{path}, nil
}

// installed lists each browser once, however many names it has.
func installed() ([]string, error) {
	var programs []string
	seen := map[string]bool{}
	for _, name := range usualPlaces(runtime.GOOS) {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		target, _ := filepath.EvalSymlinks(path)
		if target = cmp.Or(target, path); !seen[target] {
			seen[target], programs = true, append(programs, path)
		}
	}
	if len(programs) == 0 {
		return nil, ErrAbsent
	}
	return programs, nil
}

func usualPlaces(system string) []string {
	places := []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome-headless-shell",
		"microsoft-edge", "microsoft-edge-stable", "msedge",
	}
	switch system {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
			program := "/Applications/" + app + ".app/Contents/MacOS/" + app
			places = append(places, program, os.Getenv("HOME")+program)
		}
	case "windows":
		for _, program := range []string{
			`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`,
		} {
			for _, folder := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				places = append(places, filepath.Join(os.Getenv(folder), program))
			}
		}
	default:
		places = append(places, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium")
	}
	return places
}

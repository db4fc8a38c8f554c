package render_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/cleave/cleave/"

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(out), module, "./")), "\n")
}

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

// layer returns a package's place from the top. Imports may only stay level or go down.
func layer(path string) int {
	const internal = "./render/internal/"
	for i, folders := range [][]string{
		{"./cmd"}, nil, {internal + "doc", internal + "compare", internal + "guest"},
		{internal + "kinds", internal + "corpus", internal + "browsertest", internal + "chromium"},
		{internal + "figure"}, {internal + "encode"}, {internal + "draw"}, {internal + "tex", internal + "input"},
		{internal + "lazy", internal + "diag", internal + "progress", internal + "testenv"}, {"./algos", "./templates"},
	} {
		if within(path, folders...) {
			return i
		}
	}
	return 1
}

func forbidden(from, to string) string {
	const kinds = "./render/internal/kinds"
	kindOf := func(path string) string { return strings.Split(path+"////", "/")[4] }
	switch standard := !strings.Contains(strings.Split(to, "/")[0], "."); {
	case standard:
	case within(from, "./algos") && !within(to, "./algos"):
		return "algorithms use the standard library only"
	case within(to, "github.com/yuin/goldmark") && !within(from, goldmarkUsers...):
		return "goldmark stays inside the markdown package, the rewriter and the extension"
	case !within(to, "."):
	case layer(to) < layer(from):
		return "imports run one way"
	case layer(from) > 2 && within(to, "./render/internal/encode") && !within(from, "./render/internal/encode"):
		return "a kind never sees an encoder"
	case within(from, kinds) && within(to, kinds) && kindOf(from) != "all" && kindOf(from) != kindOf(to) && !slices.Contains(sharedByKinds, kindOf(to)):
		return "a kind never sees another kind"
	}
	return ""
}

var goldmarkUsers = []string{"./render/internal/doc/markdown", "./render/internal/guest/rewrite", "./render/goldmarkext"}

var sharedByKinds = []string{"array", "plane"}

func TestImportsRunOneWay(t *testing.T) {
	lines := goList(t, "-f", "{{.ImportPath}} {{join .Imports \" \"}}", "../...")
	if len(lines) < 20 || forbidden("./render/internal/kinds/hull", "./render/internal/encode/svg") == "" {
		t.Fatalf("the check is broken: %d packages", len(lines))
	}
	for _, line := range lines {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if why := forbidden(paths[0], imported); why != "" {
				t.Errorf("%s imports %s, but %s", paths[0], imported, why)
			}
		}
	}
}

func TestRenderBringsInNoCommandLineOrBrowser(t *testing.T) {
	for _, path := range goList(t, "-deps", ".") {
		if within(path, "github.com/spf13", "github.com/chromedp", "github.com/fsnotify", "github.com/yuin", "github.com/alecthomas", "testing") {
			t.Errorf("render depends on %s", path)
		}
	}
}

func TestNoticeCreditsEveryModuleInTheBinary(t *testing.T) {
	notice, err := os.ReadFile("../NOTICE")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range goList(t, "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "../cmd/cleave") {
		if !strings.Contains(string(notice), path+" ") {
			t.Errorf("NOTICE lacks %s", path)
		}
	}
}

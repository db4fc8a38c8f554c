package markdown

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/corpus"
)

// changedExamples are those to which a documented extension gives another meaning.
var changedExamples = map[int]string{
	96: "front matter", 98: "front matter", 608: "autolinks", 611: "autolinks", 612: "autolinks",
	177: "comments", 179: "comments", 183: "comments", 625: "comments", 626: "comments",
}

// normalise removes what the page adds to every heading and code block.
func normalise(markup string) string {
	markup = regexp.MustCompile(`(<h\d) id="[^"]*"`).ReplaceAllString(markup, "$1")
	markup = regexp.MustCompile(`<span class="hl-\w+">([^<]*)</span>`).ReplaceAllString(markup, "$1")
	return strings.NewReplacer(" />", ">", "&#34;", "&quot;", "&#39;", "'").Replace(markup)
}

func TestCommonMark(t *testing.T) {
	spec, err := os.ReadFile(corpus.Path(t, "commonmark/spec.txt"))
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?ms)^`{32} example\n(.*?)^\\.\n(.*?)^`{32}$").FindAllStringSubmatch(strings.ReplaceAll(string(spec), "→", "\t"), -1)
	if len(examples) != 652 {
		t.Fatalf("found %d examples", len(examples))
	}
	for i, example := range examples {
		page, problems := convert(example[1], Style{})
		if page.TitleID != "" {
			page.Body = "<h1>" + page.Title.HTML + "</h1>\n" + page.Body
		}
		same := normalise(page.Body) == normalise(example[2]) && len(problems) == 0
		if why, changed := changedExamples[i+1]; same == changed {
			t.Errorf("example %d (%s)\n%q\ngave %q %v\nwant %q", i+1, why, example[1], page.Body, problems, example[2])
		}
	}
}

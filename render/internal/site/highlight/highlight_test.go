package highlight

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

func TestMarksUpEachLineAlone(t *testing.T) {
	got := Lines("go", "/* a\n<b> */ x := \"é\" // &\n\nreturn\n")
	want := []string{
		`<span class="hl-comment">/* a</span>`,
		`<span class="hl-comment">&lt;b&gt; */</span> x := <span class="hl-literal">&#34;é&#34;</span> ` +
			`<span class="hl-comment">// &amp;</span>`,
		``,
		`<span class="hl-keyword">return</span>`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := Lines("no such language", "a<\nb"); !slices.Equal(got, []string{"a&lt;", "b"}) {
		t.Errorf("got %q", got)
	}
}

var spanTag = regexp.MustCompile(`</?span[^>]*>`)

func shown(lines []string) string {
	return html.UnescapeString(spanTag.ReplaceAllString(strings.Join(lines, "\n"), ""))
}

func TestLexersThatStallOrAlterTheCodeLoseNothing(t *testing.T) {
	for language, code := range map[string]string{
		"jsonata": "{ $é)>@< ", "jungle": ":!#if>(", "markdown": "```jungle\n:!\n```", "devicetree": "status ;okay", "sed": `2.5!->;\ +^qQ`,
	} {
		if got := shown(Lines(language, code)); got != code {
			t.Errorf("%s: %q is shown as %q", language, code, got)
		}
	}
}

func TestALexerThatPanicsLeavesPlainCode(t *testing.T) {
	lost := chroma.MustNewLexer(&chroma.Config{}, func() chroma.Rules {
		return chroma.Rules{"root": {{Pattern: `a`, Type: chroma.Keyword, Mutator: chroma.Push("nowhere")}}}
	})
	if got := linesBy(lost, "a<b"); !slices.Equal(got, []string{"a&lt;b"}) {
		t.Errorf("got %q", got)
	}
}

func TestEveryLineEndingStartsALine(t *testing.T) {
	if got := shown(Lines("go", "a\rb\r\nc\n\n")); got != "a\nb\nc\n" {
		t.Errorf("got %q", got)
	}
}

func TestEveryLanguageShowsOddCodeAsWritten(t *testing.T) {
	pieces := strings.Fields("a if class def 2.5 ( ) { } [ ] < > <?php {{ }} \" ' ` # // /* : ; , = $ @ % \\ é 注 --- & <script>")
	pieces = append(pieces, " ", " ", "\n", "\t")
	random := rand.New(rand.NewPCG(1, 2))
	for _, language := range lexers.Names(false) {
		for range 10 {
			var code strings.Builder
			for range 12 {
				code.WriteString(pieces[random.IntN(len(pieces))])
			}
			if got := shown(Lines(language, code.String()+"\n")); got != code.String() {
				t.Errorf("%s: %q is shown as %q", language, &code, got)
			}
		}
	}
}

package highlight

import (
	"html"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

func TestMarksUpEachLineAlone(t *testing.T) {
	got := Lines("go", "/* a\n<b> */ x := \"é\" // &\n\nreturn\n")
	want := []string{
		`<span class="hl-comment">/* a</span>`,
		`<span class="hl-comment">&lt;b&gt; */</span> x := <span class="hl-literal">&#34;é&#34;</span> <span class="hl-comment">// &amp;</span>`,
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

func TestFindsTheLanguagesThatChromaFinds(t *testing.T) {
	nameOf := func(l chroma.Lexer) string {
		if l == nil {
			return ""
		}
		return l.Config().Name
	}
	names := append(lexers.Names(true), "GO", "h", "hpp", "yml", "main.rs", "Makefile", "inc", "pl", "m", "nothing")
	// Those of a definition that another has replaced may still be in force.
	for _, path := range chromaFiles(t, "embedded/*.xml") {
		config := chroma.MustNewXMLLexer(os.DirFS(filepath.Dir(path)), filepath.Base(path)).Config()
		names = append(append(names, config.Name), config.Aliases...)
	}
	for _, name := range names {
		if got, want := nameOf(lexerOf(name)), nameOf(lexers.Get(name)); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func chromaFiles(t testing.TB, pattern string) []string {
	t.Helper()
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/alecthomas/chroma/v2/lexers").Output()
	paths, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(folder)), pattern))
	if len(paths) == 0 {
		t.Fatalf("chroma's module lacks %s: %v", pattern, err)
	}
	return paths
}

// samples returns the code that chroma tests itself on, by language.
func samples(t testing.TB) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	for _, path := range append(chromaFiles(t, "testdata/*.actual"), chromaFiles(t, "testdata/*/*.actual")...) {
		name := filepath.Base(filepath.Dir(path))
		if name == "testdata" {
			name = strings.TrimSuffix(filepath.Base(path), ".actual")
		}
		code, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if l := lexerOf(name); l != nil {
			all[l.Config().Name] = append(all[l.Config().Name], string(code))
		}
	}
	return all
}

// coalesced is nil where a lexer emits empty tokens for ever, as some of chroma's do.
func coalesced(l chroma.Lexer, code string) (tokens []chroma.Token) {
	next, _ := l.Tokenise(nil, code)
	empty := 0
	for token := next(); token != chroma.EOF; token = next() {
		switch last := len(tokens) - 1; {
		case token.Value == "":
			if empty++; empty > 10*len(code)+1000 {
				return nil
			}
		case last >= 0 && tokens[last].Type == token.Type:
			tokens[last].Value += token.Value
		default:
			tokens = append(tokens, token)
		}
	}
	return tokens
}

func TestTokensAreChromas(t *testing.T) {
	const mixture = "# Title\n\nint f(x) { return x*2.5e3 + 'a' - \"b\\n\"; } // 注释 \xff\r\n<a href=\"é\">if</a>\n(defun car (x) nil)\n"
	all := samples(t)
	for language, code := range map[string]string{
		"Go":               "s := `a {{ if .X }}b{{ end }}`\n",
		"markdown":         "---\r\na: 1\n---\n# b\n```go\nfunc f()\n```\n```nothing\nx\n```\n",
		"HTTP":             "POST / HTTP/1.1\nContent-Type: application/a+json; b\n more\n\n{\"a\": 1}\n",
		"reStructuredText": ".. code:: python\n\n  def f(): pass\n\n.. code:: nothing\n\n  x\n",
		"Haxe":             "class A {\n#if a\nvar b = 1;\n#elseif (c)\nfunction f() {}\n#else\n#error \"no\"\n#end\n}\n",
		"PHTML":            "<p><?php echo 'a'; ?></p>\n",
	} {
		all[language] = append(all[language], code)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, language := range lexers.Names(false) {
		if language == "Raku" {
			continue
		}
		codes := append([]string{mixture}, all[language]...)
		for _, code := range all[language] { // fragments start in the middle of things
			from := random.IntN(len(code))
			codes = append(codes, code[from:min(from+400, len(code))])
		}
		for _, code := range codes {
			got, want := coalesced(lexerOf(language), code), coalesced(lexers.Get(language), code)
			if want == nil {
				t.Logf("%s: chroma never ends", language)
			} else if !slices.Equal(got, want) {
				i := 0
				for i < min(len(got), len(want)) && got[i] == want[i] {
					i++
				}
				t.Errorf("%s: from token %d, got %v, want %v", language, i, got[i:min(i+3, len(got))], want[i:min(i+3, len(want))])
			}
		}
	}
}

// Raku's stand-in rules (see extract) differ from chroma's within regexes, quoting constructs and Pod.
func TestOrdinaryRakuIsColouredAsChromaColoursIt(t *testing.T) {
	const code = "# sort\nsub halve(@a, Int $n = 2) {\n  return 'none' if @a.elems < 1.5;\n  say \"got {$n + 1} of $n\";\n}\nclass A is B { has $.x }\n"
	if got, want := Lines("raku", code), linesBy(lexers.Get("raku"), code); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, code := range samples(t)["Raku"] {
		if chroma.Stringify(tokensOf(lexerOf("raku"), nil, code)...) != code {
			t.Error("the tokens do not add up to the code")
		}
	}
}

func TestRulesThatGoRoundInCirclesLoseNothing(t *testing.T) {
	const code = "a {\n(<b"
	anything := grammar.Set{^uint64(0), ^uint64(0)}
	idle := newMachine(&grammar.Lexer{
		Rules:  []grammar.Rule{{Pattern: `\G`, Opening: [2]grammar.Set{anything, anything}}},
		States: map[string][]int{"root": {0}},
	})
	if got := strings.Join(linesBy(&lexer{tokenise: idle.tokenise}, code), "\n"); got != html.EscapeString(code) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkLines(b *testing.B) {
	all := samples(b)
	for _, language := range []string{"Go", "Python", "C++", "Java", "JavaScript"} {
		code := strings.Join(all[language], "\n")
		for name, l := range map[string]chroma.Lexer{"cleave": lexerOf(language), "chroma": lexers.Get(language)} {
			b.Run(language+"/"+name, func(b *testing.B) {
				b.SetBytes(int64(len(code)))
				for b.Loop() {
					linesBy(l, code)
				}
			})
		}
	}
}

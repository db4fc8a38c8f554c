package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"github.com/cleave/cleave/render/internal/encode/svg"
	"github.com/cleave/cleave/render/internal/lazy"
	"github.com/cleave/cleave/render/internal/site/output"
	"github.com/cleave/cleave/templates"
)

// assets are a page's style sheets, scripts and fonts: linked, or else written into it.
type assets struct {
	StyleAddresses, ScriptAddresses []string
	Style                           template.CSS
	Script                          template.JS

	files []output.File
}

// styleToCome holds the place of the page's own style, whose fonts depend on the rest of the page.
// No text can contain it once it is escaped.
const styleToCome = "<cleave-style>"

var examClass = lazy.Regexp(`class="(choices|page-break|cover)`)

var importedMarkup = lazy.Regexp(`class="(tabs|folded|untitled|titled-code|code-line|missing-output|key"|marked")`)

var commentLines = lazy.Regexp(`(?m)^[ \t]*(//.*|/\*([^*]|\*+[^*/])*\*+/)\n`)

// embedded joins our own files. Scripts and style sheets lose the comments that every single file would carry.
func embedded(names ...string) []byte {
	var joined []byte
	for _, name := range names {
		data, err := templates.Files.ReadFile(name)
		if err != nil {
			panic(err) // the names are constants
		}
		if extension := path.Ext(name); extension == ".js" || extension == ".css" {
			data = commentLines().ReplaceAll(data, nil)
		}
		if name == "stepper.css" || name == "pseudo.css" { // the nested sheets of pages
			data = []byte(unnest(string(data)))
		}
		joined = append(joined, data...)
	}
	return joined
}

// minified shrinks a script or style sheet of ours that every single file carries.
func minified(shrink minify.MinifierFunc, parts ...[]byte) []byte {
	var small bytes.Buffer
	if err := shrink(minify.New(), &small, bytes.NewReader(slices.Concat(parts...)), nil); err != nil {
		panic(err) // the sources are constants
	}
	return small.Bytes()
}

// joinedScript puts files in a scope of their own, with the helpers of dom.js. A page may even have the result twice.
func joinedScript(names ...string) []byte {
	return fmt.Appendf(nil, "(() => {\n\"use strict\";\n%s%s})();\n", embedded("dom.js"), embedded(names...))
}

var stepperFiles = []string{"stepper.js", "stepper-motion.js", "stepper-fit.js", "stepper-screen.js", "stepper-links.js"}

// Asset names a file by its content, so that pages can share it and browsers can keep it for ever.
func Asset(name string, data []byte) output.File {
	sum, extension := sha256.Sum256(data), path.Ext(name)
	stem := strings.TrimSuffix(path.Base(name), extension)
	return output.File{Path: fmt.Sprintf("assets/%s-%x%s", stem, sum[:5], extension), Data: data, Generated: true}
}

var (
	styleSheet = sync.OnceValue(func() output.File {
		rules := embedded("page.css", "blocks.css", "figure.css", "stepper.css", "exercise.css", "math.css", "print.css")
		return Asset("cleave.css", minified(css.Minify, []byte(svg.CSS()), rules))
	})
	script = sync.OnceValue(func() output.File {
		code := minified(js.Minify, joinedScript(slices.Concat([]string{"page.js"}, stepperFiles, []string{"download.js", "print.js"})...))
		return Asset("cleave.js", append(code, ";\n"...)) // more may be joined to it
	})
	tabsScript = sync.OnceValue(func() output.File { return Asset("tabs.js", joinedScript("tabs.js")) })
	siteStyle  = sync.OnceValue(func() output.File { return Asset("site.css", embedded("site.css")) })
	siteScript = sync.OnceValue(func() output.File {
		return Asset("site.js", joinedScript("site.js", "menu.js", "search.js", "language.js"))
	})
)

// BuiltIn returns the assets that are the same in every site.
var BuiltIn = sync.OnceValue(func() map[string]output.File {
	all := map[string]output.File{}
	bundles := []output.File{
		styleSheet(), script(), siteStyle(), siteScript(), deckStyle(), deckScript(), practiceStyle(), practiceScript(),
	}
	for _, file := range bundles {
		all[file.Path] = file
	}
	all[fontLicences().Path] = fontLicences()
	for _, font := range precut() {
		all[font.file.Path] = font.file
	}
	return all
})

func (p *Page) link(a *assets, file output.File) string {
	a.files = append(a.files, file)
	return Relative(p.Output, file.Path)
}

func (p *Page) styleAndScript() (output.File, output.File) {
	if p.isDeck {
		return deckStyle(), deckScript()
	}
	return styleSheet(), script()
}

// linkedAssets returns what a page needs whatever its text.
func (p *Page) linkedAssets(n Navigation) assets {
	a := assets{Style: styleToCome}
	style, code := p.styleAndScript()
	if p.settings.SingleFile {
		if a.Script = template.JS(code.Data); n.NotFound {
			a.Script += template.JS(embedded("notfound.js"))
		}
		if p.HasTabs && !p.isDeck {
			a.Script += template.JS(tabsScript().Data)
		}
		if p.hasPractice() {
			a.Script += template.JS(practiceScript().Data)
		}
		return a
	}
	a.StyleAddresses, a.ScriptAddresses = []string{p.link(&a, style)}, []string{p.link(&a, code)}
	if n.Contents != "" {
		a.StyleAddresses = append(a.StyleAddresses, p.link(&a, siteStyle()))
		a.ScriptAddresses = append(a.ScriptAddresses, p.link(&a, siteScript()))
	}
	if p.HasTabs && !p.isDeck {
		a.ScriptAddresses = append(a.ScriptAddresses, p.link(&a, tabsScript()))
	}
	if p.hasPractice() {
		a.StyleAddresses = append(a.StyleAddresses, p.link(&a, practiceStyle()))
		a.ScriptAddresses = append(a.ScriptAddresses, p.link(&a, practiceScript()))
	}
	if custom := p.settings.Customisation; custom != nil {
		for _, sheet := range custom.sheets {
			a.StyleAddresses = append(a.StyleAddresses, Relative(p.Output, sheet))
		}
	}
	return a
}

// finish adds the page's own style and its figures' glyphs, and returns the characters that no font has.
func (p *Page) finish(draft string, a *assets) (markup []byte, missing []rune) {
	head, rest, _ := strings.Cut(draft, styleToCome)
	glyphs := p.inline.Glyphs()
	markup = append(slices.Grow(markup, len(draft)+len(glyphs)+4<<10), head...)
	faces, missing := fontsFor(draft)
	markup = append(markup, p.fontNotice(a, faces)...)
	for _, face := range faces {
		var address string
		if p.settings.SingleFile {
			address = DataAddress(face.file.Path, face.file.Data)
		} else {
			address = p.link(a, face.file)
		}
		markup = fmt.Appendf(markup, "@font-face{font-family:\"cleave %s\";%ssrc:url(%s);unicode-range:%s}\n",
			face.family, face.style, address, face.ranges)
	}
	if p.Meta.Paper != "" && !p.isDeck {
		markup = fmt.Appendf(markup, "@page{size:%s}\n", p.Meta.Paper)
	}
	if strings.Contains(rest, "cv-pseudo") {
		rules := embedded("pseudo.css")
		if p.isDeck {
			rules = withoutPrintRules(rules)
		}
		markup = append(markup, rules...)
	}
	if importedMarkup.MatchString(rest) {
		markup = append(markup, embedded("imported.css")...)
	}
	if examClass.MatchString(rest) {
		markup = append(markup, embedded("exam.css")...)
	}
	if p.settings.SingleFile && p.hasPractice() {
		markup = append(markup, practiceStyle().Data...)
	}
	markup = append(markup, p.runningHead()...)
	if p.settings.SingleFile {
		style, _ := p.styleAndScript()
		if markup = append(markup, style.Data...); p.settings.Customisation != nil {
			markup = append(markup, p.settings.Customisation.inline...)
		}
	}
	end := strings.LastIndex(rest, "</body>")
	if end < 0 { // a layout may leave the tag out
		end = len(rest)
	}
	return append(append(append(markup, rest[:end]...), glyphs...), rest[end:]...), missing
}

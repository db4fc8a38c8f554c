package page

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"strings"
	"sync"

	"github.com/cleave/cleave/render/internal/doc/output"
	"github.com/cleave/cleave/render/internal/encode/svg"
	"github.com/cleave/cleave/templates"
)

// assets are a page's style sheet, script and fonts: linked, or else written into it.
type assets struct {
	StyleAddress, ScriptAddress string
	Style                       template.CSS
	Script                      template.JS

	files []output.File
}

var layouts = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(templates.Files, "*.html")) })

func execute(name string, data any) (string, error) {
	var b strings.Builder
	err := layouts().ExecuteTemplate(&b, name, data)
	return b.String(), err
}

func embedded(names ...string) []byte {
	var joined []byte
	for _, name := range names {
		data, err := templates.Files.ReadFile(name)
		if err != nil {
			panic(err) // the names are constants
		}
		joined = append(joined, data...)
	}
	return joined
}

var (
	styleSheet = sync.OnceValue(func() []byte {
		return append([]byte(svg.CSS()), embedded("page.css", "blocks.css", "figure.css", "exercise.css", "math.css", "print.css")...)
	})
	script = sync.OnceValue(func() []byte { return embedded("page.js", "stepper.js") })
)

// gatherAssets returns what the page's HTML needs, and the characters that no font has.
func (p *Page) gatherAssets(markup string) (assets, []rune) {
	var a assets
	// A name that holds its content's hash can be shared between pages and cached for ever.
	link := func(name string, data []byte) string {
		sum, extension := sha256.Sum256(data), path.Ext(name)
		file := output.File{Path: fmt.Sprintf("assets/%s-%x%s", strings.TrimSuffix(name, extension), sum[:5], extension), Data: data, Generated: true}
		a.files = append(a.files, file)
		return Relative(p.Output, file.Path)
	}
	var css strings.Builder
	faces, missing := fontsFor(markup)
	for _, face := range faces {
		address := "data:font/" + path.Ext(face.file)[1:] + ";base64,"
		if p.settings.SingleFile {
			address += base64.StdEncoding.EncodeToString(face.data)
		} else {
			address = link(face.file, face.data)
		}
		fmt.Fprintf(&css, "@font-face{font-family:\"cleave %s\";%ssrc:url(%s);unicode-range:%s}\n", face.family, face.style, address, face.ranges)
	}
	if p.Meta.Paper != "" {
		fmt.Fprintf(&css, "@page{size:%s}\n", p.Meta.Paper)
	}
	css.WriteString(p.runningHead())
	if p.settings.SingleFile {
		css.Write(styleSheet())
		a.Script = template.JS(script())
	} else {
		a.StyleAddress, a.ScriptAddress = link("cleave.css", styleSheet()), link("cleave.js", script())
	}
	a.Style = template.CSS(css.String())
	return a, missing
}

// Relative returns the address of one output path as seen from another.
func Relative(from, to string) string {
	up := ""
	for folder := path.Dir(from); folder != "."; folder = path.Dir(folder) {
		if rest, inside := strings.CutPrefix(to, folder+"/"); inside {
			to = rest
			break
		}
		up += "../"
	}
	return (&url.URL{Path: up + to}).String()
}

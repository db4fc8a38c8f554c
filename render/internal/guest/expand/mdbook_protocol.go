package expand

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/input"
	"github.com/cleave/cleave/render/internal/site/page"
)

// An object is JSON that is passed back whole, whatever fields a later mdBook adds to it.
type object = map[string]any

// A request is what mdBook writes to a preprocessor: its context, and then the book.
type request struct {
	optional bool // mdBook goes on where cleave is missing
	book     object
	chapters []object // those of the book that have a file, in reading order
	renderer string
	sources  string // the folder of the chapters

	renamesReadme, afterLinks bool // what mdBook's own preprocessors will do, and have done

	settings              page.Settings
	lang                  string
	maths, strict, drafts bool
}

func readRequest(in io.Reader) (*request, diag.List) {
	var problems diag.List
	var pair []object
	decoder := json.NewDecoder(in)
	decoder.UseNumber()
	err := decoder.Decode(&pair)
	hasBook := len(pair) == 2 && (list(pair[1], "items") != nil || list(pair[1], "sections") != nil)
	if err != nil || !hasBook {
		problem := diag.Pos{}.Errorf("the input is not a book from mdBook")
		if err != nil {
			problem.Message += ": " + err.Error()
		}
		const remedy = `mdBook runs this command itself: in book.toml, write [preprocessor.cleave] and command = "cleave mdbook"`
		return nil, diag.List{problem.Hintf(remedy)}
	}
	context, config := pair[0], field[object](pair[0], "config")
	root := field[string](context, "root")
	r := &request{book: pair[1], renderer: field[string](context, "renderer"), maths: true}
	if r.sources = cmp.Or(field[string](field[object](config, "book"), "src"), "src"); !filepath.IsAbs(r.sources) {
		r.sources = filepath.Join(root, r.sources)
	}
	r.collect(list(r.book, "items"))    // mdBook 0.5
	r.collect(list(r.book, "sections")) // mdBook 0.4
	// A book that names no language is said to be in English, so only Chinese is believed.
	if tag := field[string](field[object](config, "book"), "language"); strings.HasPrefix(strings.ToLower(tag), string(figure.Chinese)) {
		r.lang = string(figure.Chinese)
	}
	preprocessors := field[object](config, "preprocessor")
	defaults := field[object](config, "build")["use-default-preprocessors"] != false
	r.renamesReadme, r.afterLinks = defaults || preprocessors["index"] != nil, !defaults && preprocessors["links"] == nil
	problems.Add(r.configure(ownTable(preprocessors), diag.Pos{File: filepath.Join(root, "book.toml")}))
	return r, problems
}

// field returns the zero value for a field that is absent, or of another type.
func field[T any](of object, key string) T {
	value, _ := of[key].(T)
	return value
}

func list(of object, key string) []any { return field[[]any](of, key) }

func (r *request) collect(items []any) {
	for _, item := range items {
		wrapper, _ := item.(object) // a separator is only a string
		if chapter := field[object](wrapper, "Chapter"); chapter != nil {
			if field[string](chapter, "path") != "" {
				r.chapters = append(r.chapters, chapter)
			} else {
				makeDraft(chapter)
			}
			r.collect(list(chapter, "sub_items"))
		}
	}
}

// makeDraft leaves a chapter as mdBook's own drafts are: a name in the contents, with no page.
func makeDraft(chapter object) {
	chapter["content"], chapter["path"], chapter["source_path"] = "", nil, nil
}

// ownTable finds [preprocessor.cleave], or else a table of another name that runs this command.
func ownTable(preprocessors object) object {
	if table := field[object](preprocessors, "cleave"); table != nil {
		return table
	}
	for _, name := range slices.Sorted(maps.Keys(preprocessors)) {
		table := field[object](preprocessors, name)
		if command := field[string](table, "command"); strings.Contains(command, "cleave") && strings.HasSuffix(command, " mdbook") {
			return table
		}
	}
	return nil
}

func (r *request) configure(table object, pos diag.Pos) (problems diag.List) {
	switches := map[string]*bool{"solutions": &r.settings.Solutions, "maths": &r.maths, "strict": &r.strict, "drafts": &r.drafts}
	texts := map[string]*string{"lang": &r.lang, "encoding": &r.settings.Encoding}
	mdBooks := []string{"command", "renderers", "before", "after", "optional"}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		fits, wanted := true, ""
		switch {
		case switches[key] != nil:
			*switches[key], fits = table[key].(bool)
			wanted = "true or false"
		case texts[key] != nil:
			*texts[key], fits = table[key].(string)
			wanted = "text in quotes"
		case !slices.Contains(mdBooks, key):
			known := slices.Concat(slices.Sorted(maps.Keys(switches)), slices.Sorted(maps.Keys(texts)), mdBooks)
			problems.Add(pos.Warnf("[preprocessor.cleave] has no key %q", key).Suggest(key, known))
		}
		if !fits {
			problems.Add(pos.Errorf("%s in [preprocessor.cleave] must be %s", key, wanted))
		}
	}
	problems.AddAt(pos, input.CheckEncoding(r.settings.Encoding))
	if _, problem := figure.LanguageOf(r.lang); problem != nil {
		problems.AddAt(pos, problem)
		r.lang = string(figure.English)
	}
	r.optional = field[bool](table, "optional")
	r.afterLinks = r.afterLinks || slices.Contains(list(table, "after"), any("links"))
	return problems
}

func (r *request) reply(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r.book)
}

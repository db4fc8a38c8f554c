// Extract writes chroma's lexers as the archive that package highlight embeds.
//
// Importing them would have every run of cleave parse all their definitions before it starts.
package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

const archiveName = "lexers.zip"

func main() {
	if err := write(); err != nil {
		log.Fatal(err)
	}
}

func write() error {
	files, err := extract()
	if err != nil {
		return err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.Create(name)
		if err != nil {
			return err
		}
		if _, err := w.Write(files[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(archiveName, out.Bytes(), 0o666)
}

// extract returns the archive's files by name.
func extract() (map[string][]byte, error) {
	files := map[string][]byte{}
	var index grammar.Index
	for i, lexer := range lexers.GlobalLexerRegistry.Lexers {
		c := lexer.Config()
		// Of lexers that claim one alias, it belongs to the last that was registered.
		aliases := slices.DeleteFunc(slices.Clone(c.Aliases), func(alias string) bool { return lexers.Get(alias).Config().Name != c.Name })
		index = append(index, grammar.Language{
			Name: c.Name, Aliases: aliases, Filenames: c.Filenames, AliasFilenames: c.AliasFilenames, MimeTypes: c.MimeTypes, Priority: c.Priority,
		})
		converted, err := convertLexer(lexer)
		if err == nil {
			files[grammar.File(i)], err = json.Marshal(converted)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	var err error
	files[grammar.IndexFile], err = json.Marshal(index)
	return files, err
}

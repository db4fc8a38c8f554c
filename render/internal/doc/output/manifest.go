package output

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/diag"
)

const (
	// StateFolder holds what cleave keeps for itself in an output folder.
	StateFolder     = ".cleave"
	manifestVersion = 1
)

// A manifest lists what each source wrote.
type manifest struct {
	Version int                `json:"version"`
	Sources map[string]listing `json:"sources"`
	// Optional lists the paths that another source may take over.
	Optional []string `json:"optional,omitempty"`
}

// A listing maps each slash-separated path to the SHA-256 of its content. While a build moves
// its files in, a path lists both its old and its new content, so a killed build disowns nothing.
type listing map[string][]string

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func manifestPath(folder string) string { return filepath.Join(folder, StateFolder, "manifest.json") }

// readManifest starts afresh if there is none, or if it is damaged and force is set.
func readManifest(folder string, force bool) (manifest, error) {
	fresh := manifest{Version: manifestVersion, Sources: map[string]listing{}}
	data, err := os.ReadFile(manifestPath(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	} else if err != nil {
		return fresh, err
	}
	var m manifest
	pos := diag.Pos{File: manifestPath(folder)}
	switch err := json.Unmarshal(data, &m); {
	case m.Version > manifestVersion:
		return fresh, pos.Errorf("a newer cleave wrote this manifest (version %d)", m.Version).Hintf("upgrade cleave, or build into another folder")
	case err == nil && m.Version == manifestVersion && m.Sources != nil && m.staysInside():
		return m, nil
	case force:
		return fresh, nil
	}
	return fresh, pos.Errorf("the manifest is damaged, so cleave cannot tell which files are its own").Hintf("pass --force to replace the files that this build writes")
}

func (m manifest) staysInside() bool {
	for _, files := range m.Sources {
		for path := range files {
			if !filepath.IsLocal(filepath.FromSlash(path)) {
				return false
			}
		}
	}
	return true
}

func (m manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", " ") // maps of strings always marshal
	return append(data, '\n')
}

// owners returns the sources that wrote that content at a path, sorted.
func (m manifest) owners(path, content string) []string {
	var sources []string
	for source, files := range m.Sources {
		if slices.Contains(files[path], content) {
			sources = append(sources, source)
		}
	}
	slices.Sort(sources)
	return sources
}

// Sources returns the sources that have been built into a folder, if its manifest can be read.
func Sources(folder string) []string {
	m, _ := readManifest(folder, false)
	return slices.Sorted(maps.Keys(m.Sources))
}

// Written returns the files that a source wrote into a folder, and that are still as it wrote them.
func Written(folder, source string) []File {
	m, _ := readManifest(folder, false) // Commit reports a damaged one
	var files []File
	for _, path := range slices.Sorted(maps.Keys(m.Sources[source])) {
		data, err := os.ReadFile(filepath.Join(folder, filepath.FromSlash(path)))
		if err == nil && slices.Contains(m.Sources[source][path], digest(data)) {
			files = append(files, File{Path: path, Data: data, Generated: true})
		}
	}
	return files
}

// HandoutPrefix marks a handout in a manifest, where every other source is a site's.
const HandoutPrefix = "handout of "

// FindHandout returns a folder at or just below the given one that holds a handout, or "".
func FindHandout(folder string) string {
	for _, pattern := range []string{"", "*/", "*/*/"} {
		found, _ := fs.Glob(os.DirFS(folder), pattern+StateFolder) // fails only for a malformed pattern
		for _, state := range found {
			path := filepath.Join(folder, filepath.Dir(state))
			if slices.ContainsFunc(Sources(path), func(source string) bool { return strings.HasPrefix(source, HandoutPrefix) }) {
				return path
			}
		}
	}
	return ""
}

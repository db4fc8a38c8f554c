package output

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
)

const (
	// StateFolder holds what cleave keeps for itself in an output folder.
	StateFolder     = ".cleave"
	manifestVersion = 2
)

// A manifest lists what each source wrote.
type manifest struct {
	Version int               `json:"version"`
	Sources map[string]*claim `json:"sources"`
}

// A claim is what one source wrote.
type claim struct {
	Secrets
	// NamedByVersion1 is set until the source is built again. See nameInVersion1.
	NamedByVersion1 bool `json:"named_by_version_1,omitempty"`
	// MayHaveDrafts marks a build from version 1 whose Markdown has not been found, so that nothing tells whether it had drafts.
	MayHaveDrafts bool `json:"may_have_drafts,omitempty"`
	// Files has the SHA-256 of each slash-separated path. While a build moves its files in, a
	// path has both its old and its new one, so that a killed build disowns nothing.
	Files    map[string][]string `json:"files"`
	Optional []string            `json:"optional,omitempty"`
}

func newClaim() *claim { return &claim{Files: map[string][]string{}} }

func (c *claim) wrote(path, content string) bool { return slices.Contains(c.Files[path], content) }

func (c *claim) add(other *claim) {
	c.Secrets = c.And(other.Secrets)
	for path, contents := range other.Files {
		c.Files[path] = slices.Compact(slices.Concat(c.Files[path], contents))
	}
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func manifestPath(folder string) string { return filepath.Join(folder, StateFolder, "manifest.json") }

// readManifest starts afresh if there is none, or if it is damaged and force is set.
func readManifest(folder string, force bool) (manifest, error) {
	fresh := manifest{Version: manifestVersion, Sources: map[string]*claim{}}
	data, err := os.ReadFile(manifestPath(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	} else if err != nil {
		return fresh, err
	}
	var m manifest
	err = json.Unmarshal(data, &m)
	if m.Version == 1 {
		m, err = fromVersion1(folder, data)
	}
	pos := diag.Pos{File: manifestPath(folder)}
	switch {
	case m.Version > manifestVersion:
		return fresh, pos.Errorf("a newer cleave wrote this manifest (version %d)", m.Version).
			Hintf("upgrade cleave, or build into another folder")
	case err == nil && m.isSound():
		return m, nil
	case force:
		return fresh, nil
	}
	return fresh, pos.Errorf("the manifest is damaged, so cleave cannot tell which files are its own").
		Hintf("delete the folder and build again, or pass --force to replace the files that this build writes")
}

func (m manifest) isSound() bool {
	for _, c := range m.Sources {
		if c == nil || c.Files == nil {
			return false
		}
		for path := range c.Files {
			if !filepath.IsLocal(filepath.FromSlash(path)) {
				return false
			}
		}
	}
	return m.Version == manifestVersion && m.Sources != nil
}

func (m manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", " ") // maps of strings always marshal
	return append(data, '\n')
}

// HasBeenBuiltInto reports whether a folder has a manifest.
func HasBeenBuiltInto(folder string) bool {
	_, err := os.Stat(manifestPath(folder))
	return err == nil
}

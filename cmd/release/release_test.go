package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

// Listing a platform's packages also shows that none of them is ruled out there.
func TestEveryPlatformHasItsLicences(t *testing.T) {
	for _, p := range platforms() {
		files, err := p.licences()
		if err != nil {
			t.Fatal(p, err)
		}
		has := func(name string) bool {
			return slices.ContainsFunc(files, func(f file) bool { return f.name == name && len(f.data) > 0 })
		}
		for _, name := range []string{
			"LICENSE", "NOTICE", "licences/go/LICENSE", "licences/fonts/OFL.txt", "licences/fonts/LICENSE-DejaVu",
			"licences/github.com/alecthomas/chroma/v2/COPYING", "licences/go.yaml.in/yaml/v4/NOTICE",
		} {
			if !has(name) {
				t.Errorf("%v lacks %s", p, name)
			}
		}
		if has("licences/github.com/inconshreveable/mousetrap/LICENSE") != (p.os == "windows") {
			t.Errorf("%v has another platform's licences", p)
		}
		modules, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", mainPackage)
		if err != nil {
			t.Fatal(err)
		}
		notice := files[slices.IndexFunc(files, func(f file) bool { return f.name == "NOTICE" })].data
		for module := range strings.FieldsSeq(modules) {
			if !bytes.Contains(notice, []byte(module+" ")) {
				t.Errorf("NOTICE lacks %s, which %v links", module, p)
			}
		}
	}
}

func TestArchivesKeepNamesModesAndBytes(t *testing.T) {
	files := []file{{"cleave", 0o755, []byte("binary")}}
	data, _ := tarred("a", files)
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	r := tar.NewReader(unpacked)
	header, err := r.Next()
	if content, _ := io.ReadAll(r); err != nil || header.Name != "a/cleave" || header.Mode != 0o755 || string(content) != "binary" {
		t.Errorf("tar holds %+v, %q, %v", header, content, err)
	}
	data, _ = zipped("a", files)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if content, err := fs.ReadFile(archive, "a/cleave"); string(content) != "binary" {
		t.Errorf("zip holds %q, %v", content, err)
	}
}

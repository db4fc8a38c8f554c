// Command release builds cleave for every platform, and writes the archives and their checksums.
// The same source, version and Go toolchain give the same bytes.
//
//	go run ./cmd/release [-o DIR] VERSION
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

type platform struct{ os, arch string }

func platforms() (all []platform) {
	for _, system := range []string{"darwin", "linux", "windows"} {
		all = append(all, platform{system, "amd64"}, platform{system, "arm64"})
	}
	return all
}

func main() {
	folder := flag.String("o", filepath.Join("out", "release"), "the folder to write")
	flag.Parse()
	if flag.NArg() != 1 || !regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`).MatchString(flag.Arg(0)) {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release [-o DIR] VERSION, such as v0.2.0")
		os.Exit(2)
	}
	if err := release(*folder, flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(2)
	}
}

func release(folder, version string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms() {
		name, data, err := p.archive(version)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", p.os, p.arch, err)
		}
		if err := publish(filepath.Join(folder, name), data); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return publish(filepath.Join(folder, "cleave_"+version+"_SHA256SUMS"), sums)
}

func publish(path string, data []byte) error {
	if err := os.WriteFile(path+".part", data, 0o666); err != nil {
		return err
	}
	fmt.Println(path)
	return os.Rename(path+".part", path)
}

func (p platform) archive(version string) (name string, data []byte, err error) {
	files, err := p.licences()
	if err != nil {
		return "", nil, err
	}
	binary, err := p.build(version)
	if err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("cleave_%s_%s_%s", version, p.os, p.arch)
	if p.os == "windows" {
		data, err = zipped(name, append(files, file{"cleave.exe", 0o755, binary}))
		return name + ".zip", data, err
	}
	data, err = tarred(name, append(files, file{"cleave", 0o755, binary}))
	return name + ".tar.gz", data, err
}

const mainPackage = "github.com/cleave/cleave/cmd/cleave"

func (p platform) build(version string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "cleave-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	binary := filepath.Join(temp, "cleave")
	linking := "-ldflags=-s -w -X main.release=" + version
	if _, err := p.goTool("build", "-trimpath", "-buildvcs=false", linking, "-o", binary, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// goTool runs the go command for a platform, overriding the settings that would change what it builds.
func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch,
		"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly", "GOWORK=off")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

package picture

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/encode/png"
	"github.com/cleave/cleave/render/internal/encode/svg"
)

// FileFormat returns the format that a file's name ends with, or "" if it is neither .svg nor
// .png. Unless force is set, it is also an error if the file is one that cleave did not write.
func FileFormat(path string, force bool) (string, error) {
	pos := diag.Pos{Flag: "output"}
	format := strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), ".")
	switch {
	case format != "svg" && format != "png":
		return "", pos.Errorf("cannot tell the format of %s", path).Hintf("end its name with .svg or .png")
	case !force && isSomeoneElses(path):
		return format, pos.Errorf("%s exists, and cleave did not write it", path).
			Hintf("choose another name, or pass --force to replace it")
	}
	return format, nil
}

// WriteFile writes a file that FileFormat has allowed, atomically, and makes its folder.
// Unless force is set, it replaces only a picture that is known to be as cleave wrote it.
func WriteFile(path string, data []byte, force bool) error {
	if existing, _ := os.ReadFile(path); len(existing) > 0 && !force {
		if err := refuseEdited(path, withPlainLineEnds(existing), data); err != nil {
			return err
		}
	}
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = atomicfile.WriteFile(path, data)
	}
	if err != nil {
		return diag.Pos{Flag: "output"}.Errorf("%v", err)
	}
	return nil
}

func refuseEdited(path string, existing, replacement []byte) error {
	const hint = "choose another name, or pass --force to replace it"
	was, sealed := unseal(existing)
	switch now, _ := unseal(replacement); {
	case bytes.Equal(was, now), sealed && bytes.Equal(seal(was), existing):
		return nil
	case sealed:
		return diag.Pos{Flag: "output"}.Errorf("%s was edited after cleave wrote it", path).Hintf(hint)
	}
	return diag.Pos{Flag: "output"}.Errorf("%s may have been edited: it has no digest to show otherwise", path).Hintf(hint)
}

// isSomeoneElses reports whether replacing the file would lose something. An empty one is a
// placeholder, such as mktemp makes.
func isSomeoneElses(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return false
	}
	return !info.Mode().IsRegular() || !IsOurs(path)
}

// IsOurs reports whether the start of a file marks it as a picture that cleave wrote.
func IsOurs(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 512)) // what could not be read is not ours
	return bytes.Contains(start, []byte(svg.Signature)) || bytes.Contains(start, []byte(png.Signature))
}

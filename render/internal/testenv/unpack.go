package testenv

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// Unpack extracts a .zip.zst file into a new folder, which becomes the working folder.
// Every page of a stored output repeats the same fonts, and zstd keeps them once.
func Unpack(t testing.TB, archive string) {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	packed, err := os.ReadFile(archive)
	check(err)
	decoder, err := zstd.NewReader(bytes.NewReader(packed))
	check(err)
	defer decoder.Close()
	data, err := io.ReadAll(decoder)
	check(err)
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(err)
	t.Chdir(t.TempDir())
	check(os.CopyFS(".", files))
}

// Package atomicfile replaces files so that no reader, and no crash, sees half of one.
package atomicfile

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// WriteFile replaces a file in one move, so that no reader and no crash sees half of it.
func WriteFile(path string, data []byte) error {
	staged, err := stage(filepath.Dir(path), data)
	if err == nil {
		if err = os.Rename(staged, path); err != nil {
			_ = os.Remove(staged) // the first error is the one to report
		}
	}
	return CannotWrite(path, err)
}

// stage writes data to a new file in a folder. Unlike os.CreateTemp, it leaves the file's
// permissions to the user's umask.
func stage(folder string, data []byte) (string, error) {
	path := filepath.Join(folder, ".cleave-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
		return "", err
	}
	return path, nil
}

// CannotWrite names the file that the user asked for, rather than the staged one.
func CannotWrite(path string, err error) error {
	var onPath *fs.PathError
	var onLink *os.LinkError
	switch {
	case err == nil:
		return nil
	case errors.As(err, &onPath):
		err = onPath.Err
	case errors.As(err, &onLink):
		err = onLink.Err
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}

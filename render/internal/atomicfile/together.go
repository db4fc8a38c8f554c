package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// A Copy replaces the file To with the file From, or removes it if From is "".
type Copy struct{ From, To string }

// CopyAll makes every copy or none. It writes all aside first, so that a full disk changes nothing,
// and puts back what it has replaced if a later move fails.
func CopyAll(copies []Copy) error {
	staged, saved := make([]string, len(copies)), make([]string, len(copies))
	defer func() {
		for _, path := range append(staged, saved...) {
			_ = os.Remove(path) // most are "", or have been moved
		}
	}()
	for i, c := range copies {
		var err error
		if c.From != "" {
			staged[i], err = stageCopy(c.From, c.To)
		}
		if _, absence := os.Stat(c.To); err == nil && absence == nil {
			saved[i], err = stageCopy(c.To, c.To)
		}
		if err != nil {
			return CannotWrite(c.To, err)
		}
	}
	for i, c := range copies {
		if err := move(staged[i], c.To); err != nil {
			err = CannotWrite(c.To, err)
			for j := range i {
				err = errors.Join(err, move(saved[j], copies[j].To))
			}
			return err
		}
	}
	return nil
}

func stageCopy(from, beside string) (string, error) {
	data, err := os.ReadFile(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(beside), 0o777)
	}
	if err != nil {
		return "", err
	}
	return stage(filepath.Dir(beside), data)
}

func move(from, to string) error {
	if from == "" {
		return os.Remove(to)
	}
	return os.Rename(from, to)
}
